#include "core/store/analysis/RunScans.h"

namespace plumbline {

GroupedRuns::GroupedRuns(RunBlock& block)
    : m_ids(block["entity"]), m_series(block["series"]), m_starts(block["start"]), m_durations(block["duration"]),
      m_ended(block["ended"]), m_taskTimes(block.has("task-time") ? &block["task-time"] : nullptr), m_outcomes(block) {
    for (std::size_t i = 0; i < m_capacity.size(); ++i)
        m_capacity[i] = block.has(capacityColumns[i]) ? &block[capacityColumns[i]] : nullptr;
}

GroupedRun GroupedRuns::operator[](std::uint32_t row) const {
    GroupedRun run{.id = EntityId{m_ids.values[row]},
                   .series = m_series.figure(row).transform([](std::int64_t id) { return SeriesId{id}; }),
                   .outcome = m_outcomes[row],
                   .ended = m_ended.values[row] != 0,
                   .startMs = m_starts.figure(row),
                   .durationMs = m_durations.figure(row),
                   .taskMs = m_taskTimes ? m_taskTimes->figure(row) : std::nullopt};
    for (std::size_t i = 0; i < m_capacity.size(); ++i)
        if (m_capacity[i])
            run.capacity[i] = m_capacity[i]->figure(row);
    return run;
}

void forEachRun(Database& database, Subject subject, const Filter& filter,
                const std::function<void(const GroupedRun&)>& visit) {
    scanRuns(database, subject, filter, [&](RunBlock& block, const BlockRows& rows) {
        const GroupedRuns runs(block);
        for (const std::uint32_t row : rows)
            visit(runs[row]);
    });
}

std::string statementStartOf(Database& database, EntityId query) {
    return database.value<std::string>("SELECT substr(sql, 1, 2000) FROM query_details WHERE id = ?", query)
        .value_or("");
}

std::vector<std::string> tablesReadBy(Database& database, EntityId query) {
    return database.column<std::string>("SELECT table_name FROM query_tables WHERE query = ? AND read ORDER BY 1",
                                        query);
}

} // namespace plumbline
