#pragma once

// Include this in sources only: simdjson is slow to compile.

#include "core/readers/common/JsonStream.h"

// The JSON of an event log's lines.

namespace plumbline::spark {

using BadLine = jsonstream::BadJson;
using jsonstream::eachField;
using jsonstream::eachItem;
using jsonstream::figureOf;
using jsonstream::figuresOf;
using jsonstream::fits;
using jsonstream::isTrue;
using jsonstream::JsonObject;
using jsonstream::JsonValue;
using jsonstream::optionalText;
using jsonstream::realOf;
using jsonstream::require;
using jsonstream::textOf;

/// Spark writes 0 or -1 for a time that has not come.
Figure timeOf(JsonValue& value);

/// One line, open for reading. A thread has one at a time.
class EventLine {
public:
    /// `line` lies in a padded chunk.
    explicit EventLine(std::string_view line);
    /// The concatenation of `pieces`, which may lie anywhere.
    explicit EventLine(std::initializer_list<std::string_view> pieces);
    EventLine(const EventLine&) = delete;
    EventLine& operator=(const EventLine&) = delete;
    ~EventLine();

    /// Visits the event's fields, and checks that nothing follows them.
    template <class Visit> void read(Visit visit) {
        jsonstream::readWhole(m_document, [&visit](JsonObject& root) { eachField(root, visit); });
    }

private:
    void open(std::string_view padded);
    void openCopy(std::initializer_list<std::string_view> pieces);

    simdjson::ondemand::document m_document;
};

} // namespace plumbline::spark
