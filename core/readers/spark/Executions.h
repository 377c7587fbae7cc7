#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/spark/OperatorStages.h"
#include "core/readers/spark/QueryOutcome.h"
#include "core/readers/spark/TableTally.h"
#include "core/readers/spark/ThriftOperations.h"

namespace plumbline::spark {

/// Follows the SQL executions of one application, and gives each root as a query once all its work has ended.
class Executions {
public:
    /// `common` holds what all the queries share, and its id is the start of theirs.
    Executions(Assembly& assembly, Query common, const JobDetail& application);

    /// Comes before the batch's stages.
    void apply(Batch& batch);

    /// Returns the root that the stage works for, which stays open until `closeStage`.
    Figure openStage(std::int64_t execution);
    void addMetrics(std::int64_t root, Figure stage, const MetricValues& metrics);
    /// Takes the stage's times and totals, and gives it its query, its operators and what follows from them.
    void closeStage(std::int64_t root, std::int64_t stageId, Stage& stage);
    [[nodiscard]] std::string queryId(std::int64_t root) const;

    void storeEnded();
    void storeAll();
    [[nodiscard]] std::vector<TableAccess> tables() const { return m_tables.accesses(); }

private:
    struct Root {
        ExecutionStart start;
        ExecutionEnding ending;
        std::string user;                            ///< a Thrift server's client
        std::map<std::int64_t, ExecutionPlan> plans; ///< by execution: its own and its children's
        MetricTotals metrics;
        std::vector<Stage> stages; ///< with only what the clock and the plan need
        std::vector<StoppedStage> stoppedStages;
        std::optional<MeasuredPlan> measured; ///< until a plan or a metric changes
        Figure inputBytes;
        std::int64_t openWork = 0; ///< executions, jobs and stages
    };

    Root* rootOf(std::int64_t execution);
    void begin(ExecutionStart& start);
    void noteJob(const JobEvent& job);
    static void takeStatement(Root& root, ThriftOperations::Statement* statement);
    static MeasuredPlan& measure(Root& root);
    void addTables(Query& query, const MeasuredPlan& plan);
    void store(Root& root);
    void storeFailedStatement(Query failed);

    Assembly& m_assembly;
    Query m_common;
    SparkRun m_commonRun;
    std::string m_diskCache;
    std::map<std::int64_t, Root> m_roots;
    std::map<std::int64_t, std::int64_t> m_rootOfExecution;
    std::map<std::int64_t, std::int64_t> m_executionOfJob;
    ThriftOperations m_thrift;
    TableTally m_tables;
};

} // namespace plumbline::spark
