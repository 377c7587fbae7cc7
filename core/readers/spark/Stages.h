#pragma once

#include "core/readers/spark/Executions.h"

namespace plumbline::spark {

/// Follows the stages of one application, and stores each once no later batch mentions it.
/// Until then its attempts stay packed.
class Stages {
public:
    /// Batches are numbered through the whole log.
    Stages(Assembly& assembly, Executions& executions, std::map<StageKey, std::int64_t> lastBatchOfStage);

    void apply(Batch& batch, std::int64_t number);
    /// Stores the stages that are left, and gives the job its totals, executors and failures.
    void finish(Job& job);

    struct Failure {
        Figure endMs;
        std::string stage;
        std::string host;
    };
    /// The stage that failed last, with the host of its last failed attempt.
    [[nodiscard]] const Failure& lastFailure() const { return m_lastFailure; }

private:
    struct OpenStage {
        std::optional<StageStart> start;
        std::optional<StageEnd> end;
        std::vector<std::string> taskColumns;
        Figure root;
    };

    void noteStart(StageStart& start);
    void noteExecutor(const Executor& change);
    void storeSettled(std::int64_t batch);
    void store(const StageKey& key, OpenStage& open);
    void addToExecutors(const StageTasks& stage);

    Assembly& m_assembly;
    Executions& m_executions;
    std::map<StageKey, std::int64_t> m_lastBatch;
    std::map<StageKey, OpenStage> m_open;
    std::map<std::int64_t, std::int64_t> m_stageOfOutput;
    std::map<std::string, Executor> m_executors;
    std::map<std::pair<std::string, std::string>, FailureGroup> m_failures;
    Totals m_totals;
    Failure m_lastFailure;
};

} // namespace plumbline::spark
