#pragma once

#include "core/model/Query.h"
#include "core/readers/spark/SqlRecords.h"

namespace plumbline::spark {

/// Follows the statements that clients send to a Thrift server, which runs them all under its own account.
class ThriftOperations {
public:
    struct Statement {
        ThriftOperation start;
        bool executed = false;
    };

    /// Takes the starts among a batch's events. It comes before the batch's executions, and `close` after them.
    void open(const std::vector<ThriftOperation>& events);
    /// Returns the statements that failed before they had an execution. Each has its operation's id.
    std::vector<Query> close(const std::vector<ThriftOperation>& events);

    /// Null if there is none.
    Statement* ofJobGroup(const std::string& group);
    /// The latest with that text that had started by then. A command runs no Spark job, so no group points to it.
    Statement* ofText(const std::string& text, Figure timeMs);

private:
    std::map<std::string, Statement> m_open; ///< by id, which the other two give
    std::map<std::string, std::string> m_idOfGroup;
    std::map<std::pair<std::string, Figure>, std::string> m_idOfText;
};

} // namespace plumbline::spark
