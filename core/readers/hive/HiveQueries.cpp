#include "core/readers/hive/HiveQueries.h"

#include "core/model/QueryRecord.h"
#include "core/readers/hadoop/Conf.h"
#include "core/readers/hadoop/KeptText.h"
#include "core/readers/hive/HivePlan.h"

#include <algorithm>

namespace plumbline::hive {
namespace {

Query hiveQuery(std::string_view id) {
    return {.id = hadoop::keptWord(id), .engine = Engine::Hive, .dialect = Dialect::Hive};
}

/// The query's DAGs get its settings too, and its SQL and user where their own form lacks them.
void addQueryAndSurroundings(FragmentSink& sink, Form form, Query query, hadoop::RunRecord surroundings,
                             Plan plan = {}) {
    query.settings = hadoop::settingsOf(surroundings);
    query.durationMs = Stage{.startMs = query.startMs, .endMs = query.endMs}.durationMs();
    if (query.startMs) {
        surroundings.sql = query.sql;
        surroundings.user = query.user;
        surroundings.operators = operatorsByVertex(plan.operators);
        sink.add(Family::TezSession, sessionKeyOfQuery(query.id), nameOf(form), hadoop::encodeRun(surroundings));
    }
    QueryRecord record{form == Form::Protobuf ? QueryForm::Event : QueryForm::Timeline, std::move(query)};
    if (!plan.operators.empty() || !plan.hivePhases.empty())
        record.plan = std::move(plan);
    sink.addQuery(record.query.id, record);
}

/// Hive 3 spells its keys in capitals.
json::Value eitherCase(Statement& said, std::string_view upper, std::string_view lower) {
    const json::Value value = said.document(upper);
    return value.error() == simdjson::SUCCESS ? value : said.document(lower);
}

std::optional<QueryStatus> hookStatusOf(Statement& said) {
    if (bool succeeded = false; eitherCase(said, "STATUS", "status").get(succeeded) == simdjson::SUCCESS)
        return succeeded ? QueryStatus::Succeeded : QueryStatus::OtherFailure;
    return said.hasEvent("QUERY_COMPLETED") ? std::nullopt : std::optional(QueryStatus::Running);
}

} // namespace

void addHookedQuery(FragmentSink& sink, Form form, std::string_view id, Statement& said,
                    std::vector<TableAccess> tables) {
    Query query = hiveQuery(id);
    const json::Value submitted = eitherCase(said, "QUERY", "query");
    query.sql = hadoop::keptSql(json::text(submitted["queryText"]));
    Plan plan{.operators = readExplainedPlan(submitted["queryPlan"], query.sql)};
    const std::string_view asker = said.text("requestuser");
    query.user = hadoop::keptWord(asker.empty() ? said.text("user") : asker);
    query.pool = hadoop::keptWord(said.text("queue"));
    query.status = hookStatusOf(said);
    query.startMs = said.eventTime("QUERY_SUBMITTED");
    query.endMs = said.eventTime("QUERY_COMPLETED");
    plan.hivePhases = readPhases(said.document("PERF"));
    if (const auto compile = std::ranges::find(plan.hivePhases, "compile", &HivePhase::name);
        compile != plan.hivePhases.end())
        query.planningMs = compile->ms;
    query.tables = std::move(tables);
    addQueryAndSurroundings(sink, form, std::move(query), surroundingsIn(said.document("CONF")), std::move(plan));
}

bool addBundledQuery(FragmentSink& sink, const json::Value& root) {
    const json::Value said = root["query"];
    Query query = hiveQuery(json::text(said["queryId"]));
    if (query.id.empty())
        return false;
    query.sql = hadoop::keptSql(json::text(said["query"]));
    query.user = hadoop::keptWord(json::text(said["requestUser"]));
    query.pool = hadoop::keptWord(json::text(said["queueName"]));
    query.startMs = epochMsOf(json::figure(said["startTime"]));
    const std::string_view status = json::text(said["status"]);
    if (status == "SUCCESS" || status == "ERROR") {
        query.status = status == "SUCCESS" ? QueryStatus::Succeeded : QueryStatus::OtherFailure;
        query.endMs = epochMsOf(json::figure(said["endTime"]));
    } else if (status == "STARTED" || status == "RUNNING") {
        query.status = QueryStatus::Running;
    }
    addQueryAndSurroundings(sink, Form::DebugBundle, std::move(query),
                            surroundingsIn(root["queryDetails"]["configuration"]));
    return true;
}

} // namespace plumbline::hive
