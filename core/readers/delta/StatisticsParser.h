#pragma once

#include "core/readers/common/JsonStream.h"
#include "core/readers/delta/Statistics.h"

#include <map>

namespace plumbline::delta {

/// Reads the statistics of a block's files, one file at a time.
class StatisticsParser {
public:
    /// Forgets what was read and not kept.
    void clear();
    /// `add.stats`, which must be followed by simdjson's padding. Text that is not JSON gives no statistics.
    void readText(std::string_view text);
    /// `add.stats_parsed`. The object's document must last until `keep`.
    void read(jsonstream::JsonObject statistics);

    [[nodiscard]] Figure records() const { return m_records; }
    /// Keeps what was read as that action's. Returns its index among `block`'s coverages, if it has any column.
    std::optional<std::uint32_t> keep(std::uint32_t action, FileBlock& block);
    /// Ends the block, and names its columns in `block`.
    StatisticsBlock finish(FileBlock& block);

private:
    enum Kind : std::uint8_t { Minimum, Maximum, NullCount };
    struct Value {
        std::uint32_t column;
        Kind kind;
        std::string_view text;
    };
    struct Column {
        std::uint32_t parent = 0;
        std::string name;
        bool needsNoEscapes = false;
        bool isSecret = false;
        std::array<std::uint32_t, 3> follower{}; ///< the column that came next the last time, for each kind
        std::array<std::uint32_t, 3> lastAction{};
        std::array<StatisticList, 3> lists;
        std::uint32_t flags = 0; ///< of the file being kept
        std::string_view minimum;
    };

    void readValues(jsonstream::JsonObject values, Kind kind, std::uint32_t parent, int depth);
    std::uint32_t columnOf(simdjson::ondemand::field& field, Kind kind, std::uint32_t parent);
    void store(const Value& value, std::uint32_t action);
    void markCoverage();

    jsonstream::JsonParser m_parser;
    std::string m_mended;
    Figure m_records;
    std::vector<Value> m_values;
    std::uint32_t m_previous = 0;
    std::vector<Column> m_columns{1}; ///< the first is the root
    std::map<std::pair<std::uint32_t, std::string>, std::uint32_t> m_columnByName;
    Coverage m_coverage;
    std::map<Coverage, std::uint32_t> m_coverageIndexes;
};

} // namespace plumbline::delta
