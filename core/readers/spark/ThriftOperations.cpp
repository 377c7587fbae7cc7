#include "core/readers/spark/ThriftOperations.h"

#include "core/model/ErrorStatus.h"

namespace plumbline::spark {
namespace {

Query failedStatement(const ThriftOperation& start, const ThriftOperation& failure) {
    Query query{.id = start.id, .sql = start.text, .user = start.user, .error = failure.text, .startMs = start.timeMs};
    // With no execution it got no further than the analysis, and Spark 3.4 on gives only an error class.
    query.status = statusOfError(failure.text);
    if (query.status == QueryStatus::OtherFailure && failure.text.starts_with('['))
        query.status = QueryStatus::AnalysisException;
    query.durationMs = Stage{.startMs = start.timeMs, .endMs = failure.timeMs}.durationMs();
    return query;
}

} // namespace

void ThriftOperations::open(const std::vector<ThriftOperation>& events) {
    for (const ThriftOperation& event : events) {
        if (event.kind != ThriftOperation::Kind::Started || !m_open.try_emplace(event.id, Statement{event}).second)
            continue;
        m_idOfGroup[event.group] = event.id;
        m_idOfText[{event.text, event.timeMs}] = event.id;
    }
}

std::vector<Query> ThriftOperations::close(const std::vector<ThriftOperation>& events) {
    std::vector<Query> failed;
    for (const ThriftOperation& event : events) {
        const auto open = event.kind == ThriftOperation::Kind::Started ? m_open.end() : m_open.find(event.id);
        if (open == m_open.end())
            continue;
        const ThriftOperation& start = open->second.start;
        if (event.kind == ThriftOperation::Kind::Failed && !open->second.executed)
            failed.push_back(failedStatement(start, event));
        m_idOfGroup.erase(start.group);
        m_idOfText.erase({start.text, start.timeMs});
        m_open.erase(open);
    }
    return failed;
}

ThriftOperations::Statement* ThriftOperations::ofJobGroup(const std::string& group) {
    const auto id = m_idOfGroup.find(group);
    return id != m_idOfGroup.end() && !group.empty() ? &m_open.at(id->second) : nullptr;
}

ThriftOperations::Statement* ThriftOperations::ofText(const std::string& text, Figure timeMs) {
    if (m_idOfText.empty())
        return nullptr;
    auto id = m_idOfText.upper_bound({text, timeMs});
    return id != m_idOfText.begin() && (--id)->first.first == text ? &m_open.at(id->second) : nullptr;
}

} // namespace plumbline::spark
