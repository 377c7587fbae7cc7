#include "core/store/analysis/RunScans.h"

#include "core/store/columns/RunScan.h"

namespace plumbline {
namespace {

using RunVisitor = std::function<void(const GroupedRun&)>;

void forEachRunOf(RunBlock& block, const BlockRows& rows, ColumnId groupBy, const RunVisitor& visit) {
    const StoredColumn& keys = block[groupBy];
    const StoredColumn& ids = block["entity"];
    const StoredColumn& series = block["series"];
    const StoredColumn& starts = block["start"];
    const StoredColumn& durations = block["duration"];
    const StoredColumn& ended = block["ended"];
    const StoredColumn* taskTimes = block.has("task-time") ? &block["task-time"] : nullptr;
    const BlockOutcomes outcomes(block);
    const bool numbered = groupBy->type == ColumnType::Number;
    std::array<const StoredColumn*, capacityColumns.size()> held{};
    for (std::size_t i = 0; i < held.size(); ++i)
        held[i] = block.has(capacityColumns[i]) ? &block[capacityColumns[i]] : nullptr;
    for (const std::uint32_t row : rows) {
        CapacityFigures capacity;
        for (std::size_t i = 0; i < held.size(); ++i)
            capacity[i] = held[i] ? held[i]->figure(row) : std::nullopt;
        const Figure seriesId = series.figure(row);
        const std::string number = numbered && keys.figure(row) ? std::to_string(keys.values[row]) : "";
        visit({.id = EntityId{ids.values[row]},
               .series = seriesId ? std::optional(SeriesId{*seriesId}) : std::nullopt,
               .outcome = outcomes[row],
               .ended = ended.values[row] != 0,
               .startMs = starts.figure(row),
               .durationMs = durations.figure(row),
               .taskMs = taskTimes ? taskTimes->figure(row) : std::nullopt,
               .groupKey = numbered ? std::string_view(number) : keys.text(row),
               .capacity = capacity});
    }
}

} // namespace

void forEachRun(Database& database, Subject subject, const Filter& filter, ColumnId groupBy, const RunVisitor& visit) {
    scanRuns(database, subject, filter,
             [&](RunBlock& block, const BlockRows& rows) { forEachRunOf(block, rows, groupBy, visit); });
}

std::vector<std::string> tablesReadBy(Database& database, EntityId query) {
    return database.column<std::string>("SELECT table_name FROM query_tables WHERE query = ? AND read ORDER BY 1",
                                        query);
}

} // namespace plumbline
