#include "core/store/RunSummaries.h"

#include "core/sql/StatementType.h"
#include "core/store/columns/RunScan.h"

namespace plumbline {
namespace {

class SummaryLoader {
public:
    SummaryLoader(RunSummaries& all, bool hasSparkJobs) : m_all(all), m_hasSparkJobs(hasSparkJobs) {}

    void add(RunBlock& block, const BlockRows& rows) {
        const StoredColumn& starts = block["start"];
        const StoredColumn& durations = block["duration"];
        const StoredColumn& queued = block["queued"];
        const StoredColumn* taskTimes = block.has("task-time") ? &block["task-time"] : nullptr;
        const StoredColumn& pool = block["pool"];
        const StoredColumn& engine = block["engine"];
        const auto pools = pool.byText([this](std::string_view name) { return poolNumber(name); });
        const auto engines = engine.byText(fromName<Engine>);
        const BlockOutcomes outcomes(block);
        const StoredColumn* type = block.has("type") ? &block["type"] : nullptr;
        const std::vector<bool> writing = type ? type->byText(isWriting) : std::vector<bool>();
        for (const std::uint32_t row : rows)
            m_all.runs.push_back(
                {.startMs = starts.figure(row),
                 .durationMs = durations.figure(row).value_or(-1),
                 .queuedMs = queued.figure(row).value_or(-1),
                 .taskMs = taskTimes ? taskTimes->figure(row).value_or(-1) : -1,
                 .pool = pools[pool.values[row]],
                 .subject = block.subject(),
                 .engine = engines[engine.values[row]].value_or(Engine::Sql),
                 .outcome = outcomes[row],
                 .batch = type && (writing[type->values[row]] || runsBatches(engines[engine.values[row]]))});
    }

private:
    static bool isWriting(std::string_view typeName) {
        const auto type = fromName<sql::StatementType>(typeName);
        return type && (classOf(*type) == sql::StatementClass::Dml || classOf(*type) == sql::StatementClass::Ddl);
    }

    /// Spark queries without applications come from the query history of a SQL warehouse.
    [[nodiscard]] bool runsBatches(std::optional<Engine> engine) const {
        return engine == Engine::Hive || (engine == Engine::Spark && m_hasSparkJobs);
    }

    std::uint32_t poolNumber(std::string_view pool) {
        auto number = m_poolNumbers.find(pool);
        if (number == m_poolNumbers.end()) {
            number = m_poolNumbers.emplace(pool, m_all.pools.size()).first;
            m_all.pools.emplace_back(pool);
        }
        return number->second;
    }

    RunSummaries& m_all;
    bool m_hasSparkJobs;
    std::map<std::string, std::uint32_t, std::less<>> m_poolNumbers;
};

} // namespace

RunSummaries loadRunSummaries(Database& database, const Filter& filter) {
    RunSummaries all;
    // At least as many as there are runs. What stays unused is never touched, so it costs nothing.
    all.runs.reserve(database.value<std::size_t>("SELECT max(id) FROM entities").value_or(0));
    SummaryLoader loader(all, database.value<bool>("SELECT 1 FROM jobs WHERE engine = ?", Engine::Spark).has_value());
    for (const Subject subject : {Subject::Job, Subject::Query})
        scanRuns(database, subject, filter, std::bind_front(&SummaryLoader::add, &loader));
    return all;
}

} // namespace plumbline
