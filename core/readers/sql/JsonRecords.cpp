#include "core/readers/sql/JsonRecords.h"

#include "core/base/Strings.h"
#include "core/readers/sql/Spelling.h"

#include <algorithm>

namespace plumbline::sqlfiles {

void JsonRecords::feed(std::string_view bytes) {
    for (const char* at = bytes.data(); at != bytes.data() + bytes.size(); ++at) {
        if (m_inString && !m_escaped) {
            const char* stop = std::find_if(at, bytes.data() + bytes.size(),
                                            [](char c) { return c == '"' || c == '\\' || c == '\n'; });
            m_record.append(at, stop);
            at = stop;
            if (at == bytes.data() + bytes.size())
                return;
        }
        if (m_skippingLine)
            m_skippingLine = *at != '\n' && *at != '\r';
        else if (m_inString)
            inString(*at);
        else if (m_depth > 0)
            inRecord(*at);
        else
            betweenRecords(*at);
        m_line += *at == '\n' ? 1 : 0;
    }
}

void JsonRecords::finish() {
    if (m_depth == 0)
        m_recordLine = m_line;
    if (m_depth > 0 ? m_place != Place::AfterNamedList : m_place != Place::Top)
        m_take(m_record, m_recordLine);
}

void JsonRecords::inString(char c) {
    m_record += c;
    const bool escaped = std::exchange(m_escaped, !m_escaped && c == '\\');
    if (c == '\n' && m_place == Place::Top) // a line that was cut off
        end();
    else if (c == '"' && !escaped)
        m_inString = false;
}

void JsonRecords::inRecord(char c) {
    if (c == '{' && m_place == Place::Top && m_record.ends_with('\n')) { // the line before was cut off
        end();
        return begin();
    }
    if (c == '[' && m_place == Place::Top && m_depth == 1 && m_record.size() - m_stringStart < 64) {
        const std::string key = columnKey(std::string_view(m_record).substr(m_stringStart));
        if (key == "queries" || key == "history") {
            m_place = Place::NamedList;
            m_depth = 0;
            return m_record.clear();
        }
    }
    if (c == '}' && trimmed(m_record).ends_with(',')) // a comma after the last member, as people leave it
        m_record.erase(m_record.rfind(','));
    if (c == '"') {
        m_inString = true;
        m_stringStart = m_record.size();
    }
    m_record += c;
    if (c == '{' || c == '[')
        ++m_depth;
    else if ((c == '}' || c == ']') && --m_depth == 0)
        end();
}

void JsonRecords::betweenRecords(char c) {
    if (c == '{') {
        begin();
    } else if (c == '[' && m_place == Place::Top) {
        m_place = Place::TopList;
    } else if (c == ']' && m_place == Place::NamedList) {
        m_place = Place::AfterNamedList; // the rest of the enclosing object is read like a record, and dropped
        m_depth = 1;
    } else if (c == ']') {
        m_place = Place::Top;
    } else if (!isSpace(c) && c != ',' && m_place == Place::Top) {
        m_skippingLine = true;
        if (c != '/' && c != '#' && c != '`') // comments and code fences hold no record
            m_take({}, m_line);
    }
}

void JsonRecords::begin() {
    m_record = "{";
    m_stringStart = 0;
    m_depth = 1;
    m_recordLine = m_line;
}

void JsonRecords::end() {
    if (m_place == Place::AfterNamedList)
        m_place = Place::Top;
    else
        m_take(m_record, m_recordLine);
    m_record.clear();
    m_depth = 0;
    m_inString = false;
    m_escaped = false;
}

} // namespace plumbline::sqlfiles
