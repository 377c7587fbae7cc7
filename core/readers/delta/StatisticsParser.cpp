#include "core/readers/delta/StatisticsParser.h"

#include "core/readers/common/Secrets.h"

#include <algorithm>

namespace plumbline::delta {

using namespace jsonstream;

namespace {

constexpr int maxStatisticsDepth = 32;
constexpr std::size_t maxStatisticBytes = 64;
constexpr std::size_t maxColumnNameBytes = 255;
// Spark cuts a string's minimum and maximum to this many characters.
constexpr std::ptrdiff_t cutCharacters = 32;

bool isLongText(std::string_view text) {
    return std::ssize(text) >= cutCharacters &&
           std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }) >= cutCharacters;
}

} // namespace

void StatisticsParser::clear() {
    m_records.reset();
    m_values.clear();
}

void StatisticsParser::readText(std::string_view text) {
    if (!readOrMend(m_parser, text, m_mended, [this](JsonObject statistics) { read(statistics); }))
        clear();
}

void StatisticsParser::read(JsonObject statistics) {
    clear();
    for (simdjson::ondemand::field field : statistics) {
        const simdjson::ondemand::raw_json_string key = field.key();
        m_previous = 0;
        if (key == "numRecords")
            m_records = amountOf(field.value());
        else if (!isObject(field.value()))
            continue;
        else if (key == "minValues")
            readValues(field.value(), Minimum, 0, 0);
        else if (key == "maxValues")
            readValues(field.value(), Maximum, 0, 0);
        else if (key == "nullCount")
            readValues(field.value(), NullCount, 0, 0);
    }
}

void StatisticsParser::readValues(JsonObject values, Kind kind, std::uint32_t parent, int depth) {
    for (simdjson::ondemand::field field : values) {
        const std::uint32_t column = columnOf(field, kind, parent);
        if (const auto text = scalarOf(field.value()))
            m_values.push_back({column, kind, *text});
        else if (isObject(field.value()) && depth < maxStatisticsDepth)
            readValues(field.value(), kind, column, depth + 1);
    }
}

std::uint32_t StatisticsParser::columnOf(simdjson::ondemand::field& field, Kind kind, std::uint32_t parent) {
    // Files nearly always list the same columns in the same order.
    const std::uint32_t expected = m_columns[m_previous].follower[kind];
    if (const Column& column = m_columns[expected];
        column.needsNoEscapes && column.parent == parent && field.key().unsafe_is_equal(column.name))
        return m_previous = expected;

    const std::string name(shortened(field.unescaped_key().value(), maxColumnNameBytes));
    const auto [place, isNew] = m_columnByName.try_emplace({parent, name}, m_columns.size());
    if (isNew)
        m_columns.push_back({.parent = parent,
                             .name = name,
                             .needsNoEscapes = name.find_first_of("\"\\") == std::string::npos,
                             .isSecret = m_columns[parent].isSecret || looksSecret(name)});
    m_columns[m_previous].follower[kind] = place->second;
    return m_previous = place->second;
}

std::optional<std::uint32_t> StatisticsParser::keep(std::uint32_t action, FileBlock& block) {
    if (m_values.empty())
        return std::nullopt;
    for (const Value& value : m_values)
        store(value, action);
    markCoverage();
    const auto [place, isNew] = m_coverageIndexes.try_emplace(m_coverage, block.coverages.size());
    if (isNew)
        block.coverages.push_back(m_coverage);
    return place->second;
}

void StatisticsParser::store(const Value& value, std::uint32_t action) {
    Column& column = m_columns[value.column];
    const std::uint32_t gap = action - std::exchange(column.lastAction[value.kind], action);
    StatisticList& list = column.lists[value.kind];
    if (value.kind == NullCount) {
        list.append(gap, value.text.substr(0, maxStatisticBytes));
        return;
    }
    if (column.isSecret)
        list.append(gap, "***");
    else if (std::ranges::any_of(value.text, [](char c) { return c == '=' || c == '@' || c == '?'; }))
        list.append(gap, shortened(scrubSecrets(value.text), maxStatisticBytes));
    else
        list.append(gap, value.text.size() > maxStatisticBytes ? shortened(value.text, maxStatisticBytes) : value.text);
}

void StatisticsParser::markCoverage() {
    for (const Value& value : m_values) {
        Column& column = m_columns[value.column];
        if (value.kind == Minimum) {
            column.flags |= Coverage::hasMinimum;
            column.minimum = value.text;
        } else if (value.kind == NullCount) {
            column.flags |= Coverage::hasNullCount;
        }
    }
    for (const Value& value : m_values) {
        Column& column = m_columns[value.column];
        if (value.kind == Maximum && isLongText(value.text) && (column.flags & Coverage::hasMinimum) != 0 &&
            isLongText(column.minimum) && column.minimum != value.text)
            column.flags |= Coverage::hasLongText;
    }
    m_coverage.marks.clear();
    for (const Value& value : m_values)
        if (const std::uint32_t flags = std::exchange(m_columns[value.column].flags, 0))
            m_coverage.marks.push_back(value.column * Coverage::columnStep + flags);
}

StatisticsBlock StatisticsParser::finish(FileBlock& block) {
    StatisticsBlock statistics;
    block.columns.reserve(m_columns.size());
    for (Column& column : m_columns) {
        std::string path = column.parent == 0 ? std::string() : block.columns[column.parent] + physicalNameSeparator;
        path += column.name;
        auto& [minima, maxima, nullCounts] = column.lists;
        if (!minima.bytes.empty() || !maxima.bytes.empty() || !nullCounts.bytes.empty())
            statistics.columns.push_back({path, std::move(minima), std::move(maxima), std::move(nullCounts)});
        block.columns.push_back(std::move(path));
    }
    return statistics;
}

} // namespace plumbline::delta
