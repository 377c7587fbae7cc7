#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/spark/Operators.h"

namespace plumbline::spark {

/// Follows the SQL executions of one application, and gives each root as a query once all its work has ended.
class Executions {
public:
    /// `common` holds what all the queries share, and its id is the start of theirs. `diskCache` is as for appendPlan.
    Executions(Assembly& assembly, Query common, std::optional<std::string> diskCache);

    /// Comes before the batch's stages.
    void apply(Batch& batch);

    /// Returns the root that the stage works for, which stays open until `closeStage`.
    Figure openStage(std::int64_t execution);
    void addMetrics(std::int64_t root, Figure stage, const MetricValues& metrics);
    void closeStage(std::int64_t root, Figure inputBytes);
    [[nodiscard]] std::string queryId(std::int64_t root) const;

    void storeEnded();
    void storeAll();
    [[nodiscard]] std::vector<TableAccess> tables() const { return m_tables.accesses(); }

private:
    struct Root {
        ExecutionStart start;
        std::optional<ExecutionEnd> end;
        std::map<std::int64_t, std::vector<PlanNode>> plans; ///< by execution: its own and its children's
        MetricTotals metrics;
        std::optional<JobEvent> failedJob;
        bool lastJobCancelled = false;
        Figure inputBytes;
        std::int64_t openWork = 0; ///< executions, jobs and stages
    };

    Root* rootOf(std::int64_t execution);
    void begin(ExecutionStart& start);
    void noteJob(const JobEvent& job);
    void store(Root& root);

    Assembly& m_assembly;
    Query m_common;
    std::optional<std::string> m_diskCache;
    std::map<std::int64_t, Root> m_roots;
    std::map<std::int64_t, std::int64_t> m_rootOfExecution;
    std::map<std::int64_t, std::int64_t> m_executionOfJob;
    TableTally m_tables;
};

} // namespace plumbline::spark
