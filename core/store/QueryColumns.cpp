#include "core/store/QueryColumns.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline {
namespace {

struct ColumnSource {
    enum class Kind : std::uint8_t { Number, Text, Order };
    std::string_view sql;
    Kind kind = Kind::Number;
    bool withPrevious = false;
};

constexpr auto columnSources = [] {
    using enum ColumnSource::Kind;
    return std::to_array<ColumnSource>({
        {"start_ms"},
        {"duration_ms", Number, true},
        {"bytes_read", Number, true},
        {"status", Text},
        {"checked", Number, true},
        {"fail_mask", Number, true},
        {"warn_mask", Number, true},
        {"issue_mask", Number, true},
        {"statement_type", Text, true},
        {"engine", Text},
        {"queued_ms"},
        {"rows_produced"},
        {"peak_memory_bytes"},
        {"user", Text},
        {"pool", Text},
        {"database", Text},
        {"query_id", Order},
        {"(SELECT lower(substr(coalesce(sql, label), 1, 64)) FROM query_details WHERE id = queries.id)", Order},
    });
}();

/// Numbers texts as they come, and puts them in order at the end.
class TextNumbers {
public:
    std::int64_t numberOf(std::string_view text) {
        if (text.empty())
            return QueryColumns::absent;
        if (!m_last || m_last->first != text) {
            const auto found = m_numbers.find(text);
            m_last = &*(found != m_numbers.end() ? found : m_numbers.emplace(text, m_numbers.size()).first);
        }
        return m_last->second;
    }

    void putInOrder(QueryColumns::Column& column, bool keepTexts) const {
        std::vector<std::pair<std::string_view, std::int64_t>> sorted(m_numbers.begin(), m_numbers.end());
        std::ranges::sort(sorted);
        std::vector<std::int64_t> places(sorted.size());
        for (std::int64_t place = 0; const auto& [text, number] : sorted) {
            places[number] = place++;
            if (keepTexts)
                column.texts.emplace_back(text);
        }
        for (std::int64_t& value : column.values)
            value = value == QueryColumns::absent ? value : places[value];
    }

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };
    std::unordered_map<std::string, std::int64_t, TextHash, std::equal_to<>> m_numbers;
    const std::pair<const std::string, std::int64_t>* m_last = nullptr;
};

} // namespace

const std::vector<EntityId>& QueryColumns::ids(Database& database) {
    const std::scoped_lock lock(m_idsMutex);
    if (!m_ids)
        m_ids = database.column<EntityId>("SELECT id FROM queries ORDER BY id");
    return *m_ids;
}

const QueryColumns::Column& QueryColumns::column(Database& database, Name name) {
    const auto wanted = static_cast<std::size_t>(name);
    std::size_t first = wanted;
    while (columnSources.at(first).withPrevious)
        --first;
    std::size_t end = wanted + 1;
    while (end < columnCount && columnSources.at(end).withPrevious)
        ++end;
    const std::scoped_lock lock(m_mutexes.at(first));
    if (!m_columns.at(wanted))
        load(database, first, end - first);
    return *m_columns.at(wanted);
}

void QueryColumns::load(Database& database, std::size_t first, std::size_t count) {
    const std::vector<EntityId>& known = ids(database);
    const std::span<const ColumnSource> sources = std::span(columnSources).subspan(first, count);
    std::string select = "SELECT id";
    for (const ColumnSource& source : sources)
        select.append(", ").append(source.sql);
    std::vector<Column> columns(count, {.values = std::vector(known.size(), absent)});
    std::vector<TextNumbers> texts(count);
    std::size_t place = 0;
    for (Rows rows = database.select(select + " FROM queries ORDER BY id"); rows.next();) {
        // An import may have added or removed rows since the ids were read.
        const auto id = rows.get<EntityId>(0);
        while (place < known.size() && known[place] < id)
            ++place;
        for (std::size_t i = 0; i < count && place < known.size() && known[place] == id; ++i) {
            const int at = static_cast<int>(i) + 1;
            columns[i].values[place] = sources[i].kind == ColumnSource::Kind::Number
                                           ? rows.get<Figure>(at).value_or(absent)
                                           : texts[i].numberOf(rows.get<std::string_view>(at));
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        if (sources[i].kind != ColumnSource::Kind::Number)
            texts[i].putInOrder(columns[i], sources[i].kind == ColumnSource::Kind::Text);
        m_columns.at(first + i) = std::move(columns[i]);
    }
}

} // namespace plumbline
