#include "core/readers/hive/TezEntities.h"

#include "core/base/Strings.h"
#include "core/readers/hadoop/Conf.h"
#include "core/readers/hadoop/Counters.h"
#include "core/readers/hadoop/KeptText.h"
#include "core/readers/hadoop/Reading.h"

#include <algorithm>

namespace plumbline::hive {
namespace {

using hadoop::keptWord;
using hadoop::RunRecord;

void update(std::string& known, std::string said) {
    if (!said.empty())
        known = std::move(said);
}

template <class T> void update(std::optional<T>& known, std::optional<T> said) {
    if (said)
        known = std::move(said);
}

Figure firstOf(std::initializer_list<Figure> times) {
    const auto* time = std::ranges::find_if(times, [](Figure candidate) { return candidate.has_value(); });
    return time == times.end() ? std::nullopt : *time;
}

std::optional<JobStatus> endStatusOf(const Statement& said) {
    const std::string_view status = said.text("status");
    if (status == "SUCCEEDED")
        return JobStatus::Succeeded;
    if (status == "FAILED" || status == "ERROR")
        return JobStatus::Failed;
    if (status == "KILLED")
        return JobStatus::Killed;
    return std::nullopt;
}

/// Protobuf events have no `endTime`, and a debug bundle's have no time of their own.
Figure endTimeOf(const Statement& said, std::string_view endEvent) {
    Figure implied = said.time("startTime");
    if (implied)
        accumulate(implied, hadoop::realTime(said.figure("timeTaken")));
    return firstOf({said.time("endTime"), said.eventTime(endEvent), implied});
}

/// Absent if there are no counters at all. `listed` may be null.
std::optional<hadoop::Measures> readCounters(Statement& said, std::vector<Counter>* listed) {
    std::optional<hadoop::Measures> measures;
    json::forEachItem(said.document("counters")["counterGroups"], [&](const json::Value& group) {
        const std::string_view groupName = json::text(group["counterGroupName"]);
        json::forEachItem(group["counters"], [&](const json::Value& counter) {
            const std::string_view name = json::text(counter["counterName"]);
            const std::int64_t value = json::figure(counter["counterValue"]).value_or(0);
            if (!measures && listed)
                listed->clear();
            // An attempt that only the application master counted for has reported nothing.
            if (!measures && (listed || !groupName.ends_with(".DAGCounter")))
                measures = hadoop::Measures{};
            if (measures)
                hadoop::measure(*measures, groupName, name, value);
            if (listed)
                hadoop::listCounter(*listed, groupName, name, value);
        });
    });
    return measures;
}

void readCaller(RunRecord& dag, std::string_view type, std::string_view id) {
    if (type != "HIVE_QUERY_ID")
        return;
    dag.isHive = true;
    update(dag.queryId, keptWord(id));
}

/// Before DAGs had callers, Hive named them `<user>_<14 digits>_<UUID>:<n>`, after the query's id.
void readName(RunRecord& dag, std::string_view name) {
    constexpr std::string_view shape = "_00000000000000_00000000-0000-0000-0000-000000000000";
    update(dag.name, hadoop::keptLine(name));
    const std::string_view id = name.substr(0, name.rfind(':'));
    const auto fits = [](char wanted, char c) { return wanted == '0' ? isHexDigit(c) : c == wanted; };
    if (dag.queryId.empty() && id.size() > shape.size() && id.size() < name.size() &&
        std::ranges::equal(shape, id.substr(id.size() - shape.size()), fits))
        readCaller(dag, "HIVE_QUERY_ID", id);
}

void readPlan(RunRecord& dag, const json::Value& plan) {
    if (!plan.is_object())
        return;
    if (dag.name.empty())
        readName(dag, json::text(plan["dagName"]));
    const json::Value caller = plan["dagContext"];
    readCaller(dag, json::text(caller["callerType"]), json::text(caller["callerId"]));
    simdjson::dom::parser parser;
    const json::Value info = json::parse(parser, json::text(plan["dagInfo"]));
    dag.isHive |= equalsIgnoringCase(json::text(info["context"]), "hive");
    if (dag.isHive) {
        const std::string_view sql = json::text(caller["description"]);
        update(dag.sql, hadoop::keptSql(sql.empty() ? json::text(info["description"]) : sql));
    }

    json::forEachItem(plan["vertices"], [&](const json::Value& vertex) {
        const std::string name = keptWord(json::text(vertex["vertexName"]));
        dag.parents[name] = {};
        dag.inputs.erase(name);
        json::forEachItem(vertex["additionalInputs"], [&](const json::Value& input) {
            dag.inputs[name].push_back(keptWord(json::text(input["name"])));
        });
    });
    json::forEachItem(plan["edges"], [&](const json::Value& edge) {
        dag.parents[keptWord(json::text(edge["outputVertexName"]))].push_back(
            keptWord(json::text(edge["inputVertexName"])));
    });
}

void readDag(RunRecord& dag, Statement& said) {
    readCaller(dag, said.text("callerType"), said.text("callerId"));
    readName(dag, said.text("dagName"));
    update(dag.user, keptWord(said.text("user")));
    update(dag.queue, keptWord(said.text("queueName")));
    update(dag.submitMs, said.eventTime("DAG_SUBMITTED"));
    update(dag.launchMs, firstOf({said.time("startTime"), said.eventTime("DAG_STARTED")}));
    readPlan(dag, said.document("dagPlan"));
    json::forEachMember(said.document("vertexNameIdMapping"), [&](std::string_view name, const json::Value& id) {
        hadoop::IdParts parts(json::text(id));
        parts.word();
        parts.numbers(3);
        if (const Figure vertex = parts.number()) {
            dag.stages[*vertex].name = keptWord(name);
            dag.parents.try_emplace(keptWord(name));
        }
    });
    update(dag.measures, readCounters(said, &dag.counters));
    if (const auto status = endStatusOf(said)) {
        dag.status = status;
        update(dag.endMs, endTimeOf(said, "DAG_FINISHED"));
        update(dag.error, hadoop::keptDiagnostics(said.text("diagnostics")));
    }
}

void readVertex(hadoop::StageRecord& vertex, Statement& said) {
    update(vertex.name, keptWord(said.text("vertexName")));
    update(vertex.startMs, firstOf({said.time("startTime"), said.eventTime("VERTEX_STARTED")}));
    update(vertex.measures, readCounters(said, &vertex.counters));
    if (const auto status = endStatusOf(said)) {
        vertex.status = status;
        update(vertex.endMs, endTimeOf(said, "VERTEX_FINISHED"));
        update(vertex.error, hadoop::keptDiagnostics(said.text("diagnostics")));
    }
}

void readAttempt(hadoop::AttemptRecord& attempt, Statement& said) {
    update(attempt.host, hadoop::keptHost(said.text("nodeId")));
    update(attempt.container, keptWord(said.text("containerId")));
    update(attempt.createdMs, said.time("creationTime"));
    update(attempt.startMs, firstOf({said.time("startTime"), said.eventTime("TASK_ATTEMPT_STARTED")}));
    const auto status = endStatusOf(said);
    if (!status)
        return;
    const TaskOutcome unsuccessful = status == JobStatus::Failed ? TaskOutcome::Failed : TaskOutcome::Killed;
    hadoop::setOutcome(attempt, status == JobStatus::Succeeded ? TaskOutcome::Succeeded : unsuccessful,
                       said.text("diagnostics"), said.text("taskAttemptErrorEnum"));
    update(attempt.endMs, endTimeOf(said, "TASK_ATTEMPT_FINISHED"));
    update(attempt.measures, readCounters(said, nullptr));
}

RunRecord sessionIn(Statement& said) {
    RunRecord session = surroundingsIn(said.document("config"));
    session.settings.erase("hive.query.name");
    session.engineVersion = keptWord(json::text(said.document("tezVersion")["version"]));
    session.user = keptWord(said.text("user"));
    return session;
}

} // namespace

Figure epochMsOf(Figure time) {
    const bool inSeconds = time >= 1'000'000'000 && time < 10'000'000'000;
    return inSeconds ? Figure(*time * secondMs) : hadoop::realTime(time);
}

void Statement::addEvent(std::string_view type, Figure timeMs) {
    m_events.emplace_back(type, epochMsOf(timeMs));
}

void Statement::addPair(std::string_view key, std::string_view text) {
    m_pairs.push_back({key, text});
}

void Statement::addPair(std::string_view key, const json::Value& value) {
    if (value.error() == simdjson::SUCCESS && !value.is_null())
        m_pairs.push_back({key, json::text(value), value});
}

void Statement::clear() {
    m_pairs.clear();
    m_events.clear();
}

const Statement::Pair& Statement::find(std::string_view key) const {
    static const Pair missing;
    const auto pair = std::ranges::find(m_pairs.rbegin(), m_pairs.rend(), key, &Pair::key);
    return pair == m_pairs.rend() ? missing : *pair;
}

std::string_view Statement::text(std::string_view key) const {
    return find(key).text;
}

Figure Statement::figure(std::string_view key) const {
    const Pair& pair = find(key);
    return pair.text.empty() ? json::figure(pair.value) : parseFigure(pair.text);
}

Figure Statement::time(std::string_view key) const {
    return epochMsOf(figure(key));
}

json::Value Statement::document(std::string_view key) {
    const Pair& pair = find(key);
    return pair.text.empty() ? pair.value : json::parse(m_parser, pair.text);
}

bool Statement::hasEvent(std::string_view type) const {
    return std::ranges::any_of(m_events, [&](const auto& event) { return event.first == type; });
}

Figure Statement::eventTime(std::string_view type) const {
    Figure latest;
    for (const auto& [name, timeMs] : m_events)
        if (name == type)
            latest = std::max(latest, timeMs);
    return latest;
}

void TezEntities::add(std::string_view id, Statement& statement) {
    hadoop::IdParts parts(id.starts_with("tez_") ? id.substr(4) : id);
    const std::string_view kind = parts.word();
    const std::string numbers(parts.numbers(kind == "application" ? 2 : 3));
    if (numbers.empty())
        return;
    if (kind == "application") {
        m_sawSession = true;
        hadoop::overlay(m_sessions["application_" + numbers], sessionIn(statement));
        return;
    }
    const Figure vertex = parts.number();
    const Figure task = parts.number();
    const Figure attempt = parts.number();
    const bool isAttempt = kind == "attempt" && vertex && task && attempt;
    const bool isTask = kind == "task" && vertex && task;
    if (kind != "dag" && !(kind == "vertex" && vertex) && !isTask && !isAttempt)
        return;
    m_sawDag = true;
    RunRecord& dag = m_dags["dag_" + numbers];
    if (kind == "dag")
        readDag(dag, statement);
    else if (kind == "vertex")
        readVertex(dag.stages[*vertex], statement);
    else
        update(dag.scheduledMs[{*vertex, *task}], statement.time("scheduledTime"));
    if (isAttempt)
        readAttempt(dag.attempts[{*vertex, *task, *attempt}], statement);
}

void TezEntities::append(TezEntities later) {
    for (auto& [id, dag] : later.m_dags)
        hadoop::overlay(m_dags[id], std::move(dag));
    for (auto& [id, session] : later.m_sessions)
        hadoop::overlay(m_sessions[id], std::move(session));
    m_sawDag |= later.m_sawDag;
    m_sawSession |= later.m_sawSession;
}

void TezEntities::flushFinished(FragmentSink& sink, Form form) {
    std::erase_if(m_dags, [&](const auto& entry) {
        if (entry.second.status)
            sink.add(Family::TezDag, entry.first, nameOf(form), hadoop::encodeRun(entry.second));
        return entry.second.status.has_value();
    });
}

void TezEntities::flushAll(FragmentSink& sink, Form form) {
    for (const auto& [id, dag] : std::exchange(m_dags, {}))
        sink.add(Family::TezDag, id, nameOf(form), hadoop::encodeRun(dag));
    for (const auto& [id, session] : std::exchange(m_sessions, {}))
        sink.add(Family::TezSession, id, nameOf(form), hadoop::encodeRun(session));
}

RunRecord surroundingsIn(const json::Value& configuration) {
    RunRecord all;
    json::forEachMember(configuration, [&](std::string_view name, const json::Value& value) {
        hadoop::applyProperty(all, name, json::text(value));
    });
    return {.group = std::move(all.group), .settings = std::move(all.settings)};
}

} // namespace plumbline::hive
