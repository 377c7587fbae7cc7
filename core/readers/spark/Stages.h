#pragma once

#include "core/readers/spark/Executions.h"
#include "core/readers/spark/Executors.h"
#include "core/readers/spark/Streams.h"

namespace plumbline::spark {

/// The parts of an application's assembly that its stages report to or ask.
struct StageContext {
    Assembly& assembly;
    Executions& executions;
    Executors& executors;
    const Streams& streams;
    const ApplicationFacts& application;
};

/// What the stages show to be missing or wrong in the log.
struct LogFlaws {
    std::int64_t missingTaskEnds = 0;
    std::int64_t tasksWithNegativeMetrics = 0;
};

/// Follows the stages of one application, and stores each once no later batch mentions it.
/// Until then its attempts stay packed.
class Stages {
public:
    /// Batches are numbered through the whole log.
    Stages(const StageContext& context, std::map<StageKey, std::int64_t> lastBatchOfStage);

    void apply(Batch& batch, std::int64_t number);
    /// Stores the stages that are left, and gives the job its totals and failures.
    void finish(Job& job);
    /// Gives a job that a stage failed that stage and its host, and puts the first error before any that followed.
    void explainFailure(Job& job) const;
    [[nodiscard]] const LogFlaws& flaws() const { return m_flaws; }

private:
    struct OpenStage {
        std::optional<StageStart> start;
        std::optional<StageEnd> end;
        std::vector<std::string> taskColumns;
        std::optional<FailureGroup> firstFailure;
        Figure root;
    };

    struct FailedStage {
        Figure endMs;
        std::string id;
        std::string error;
        std::string host; ///< of its last failed attempt
        std::optional<FailureGroup> firstFailure;
    };

    void noteStart(StageStart& start);
    void noteTasks(TaskRun& run);
    void storeSettled(std::int64_t batch);
    void store(const StageKey& key, OpenStage& open);
    void takeStart(Stage& stage, StageStart& start) const;
    void noteMissingTasks(const Stage& stage);

    StageContext m_context;
    std::map<std::string, std::string> m_settings; ///< the job's
    std::vector<Setting> m_startingSettings;       ///< what those that the session changed were before that
    std::map<StageKey, std::int64_t> m_lastBatch;
    std::map<StageKey, OpenStage> m_open;
    std::map<std::int64_t, std::int64_t> m_stageOfOutput;
    std::map<std::pair<std::string, std::string>, FailureGroup> m_failures;
    std::vector<FailedStage> m_failedStages; ///< the last few
    Totals m_totals;
    LogFlaws m_flaws;
};

} // namespace plumbline::spark
