#pragma once

#include "core/readers/spark/Executions.h"

namespace plumbline::spark {

/// Lists the calls that the program made: its root SQL executions, and the Spark jobs outside any.
class Actions {
public:
    explicit Actions(const Executions& executions) : m_executions(executions) {}

    void apply(const Batch& batch);
    /// In the order in which they started.
    [[nodiscard]] std::vector<Action> take();

private:
    /// From an id to a position in the list. Entries go when what they name ends.
    using Positions = std::map<std::int64_t, std::size_t>;

    void noteExecution(const ExecutionStart& start);
    void noteJob(const JobEvent& event);
    void noteStage(const StageStart& stage);
    [[nodiscard]] bool isFull() const;

    const Executions& m_executions;
    std::vector<Action> m_actions;
    Positions m_ofExecution;
    Positions m_ofJob;
    Positions m_ofFinalStage;
};

} // namespace plumbline::spark
