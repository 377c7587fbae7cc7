#include "core/checks/query/QueryCheck.h"

#include "core/sql/Lexer.h"

#include <algorithm>
#include <set>

namespace plumbline::querychecks {
namespace {

void addRemark(Verdict& verdict, Message remark) {
    verdict.message = Message::sentences({std::move(verdict.message), std::move(remark)});
}

auto severityOf(const Verdict& verdict, Worse direction) {
    constexpr std::array order{Result::Pass, Result::Unknown, Result::Warn, Result::Fail};
    const Amount value = verdict.evidence.value;
    return std::tuple(std::ranges::find(order, verdict.result) - order.begin(), verdict.failsInStrictMode,
                      verdict.impactMs, value && direction == Worse::Lower ? Amount(-*value) : value);
}

const ImpalaRun noImpalaRun;
const SparkRun noSparkRun;

} // namespace

QueryFacts::QueryFacts(const Query& ofQuery, const Plan& ofPlan)
    : query(ofQuery), plan(ofPlan), index(ofPlan.operators), impala(ofPlan.impala ? *ofPlan.impala : noImpalaRun),
      spark(ofPlan.spark ? *ofPlan.spark : noSparkRun) {}

Verdict gradedOnce(Verdict verdict, bool past, Amount faultMs) {
    verdict.result = past ? Result::Fail : Result::Pass;
    verdict.failsInStrictMode = past;
    if (past && faultMs)
        verdict.impactMs = wholeOf(std::max(*faultMs, 0.0));
    return verdict;
}

Verdict gradedSlow(Verdict verdict, bool past, double faultMs, Amount rows, const QueryFacts& facts,
                   const Limits& limits) {
    verdict = gradedOnce(std::move(verdict), past, faultMs);
    if (past && !limits.strict && faultMs < limits[failMs]) {
        const bool noise = faultMs < limits[floorMs] || (rows && *rows < limits[floorRows]);
        verdict.result = noise ? Result::Pass : Result::Warn;
        if (noise)
            addRemark(verdict, Message::tr("That is too little work to matter."));
    }
    if (facts.impala.debugBuild)
        addRemark(verdict, Message::tr("This is a debug build of Impala, which is slow."));
    return verdict;
}

Verdict gradedFurther(Verdict verdict, bool past, Amount faultMs, const QueryFacts& facts, const Limits& limits) {
    verdict = gradedOnce(std::move(verdict), past, faultMs);
    const Amount duration = facts.impala.times.durationMs;
    if (past && !(faultMs >= limits[failMs] && duration && *faultMs >= limits[failShare] * *duration))
        verdict.result = Result::Warn;
    verdict.failsInStrictMode = verdict.result == Result::Fail;
    return verdict;
}

Verdict rateVerdict(const Operator& node, double rows, double ms, std::string_view counter, double limit,
                    const QueryFacts& facts, const Limits& limits) {
    // Where no time was measured, any rate is reached.
    const double rate = ms > 0 ? rows * secondMs / ms : limit;
    Verdict verdict{.message = Message::tr("%1 took %2 for %3 rows: %4 a thread.")
                                   .message(labelOf(node))
                                   .millis(node.metrics.perInstance(ms))
                                   .count(rows)
                                   .number(rate, Unit::RowsPerSecond),
                    .evidence = evidenceOf(rate, limit, Unit::RowsPerSecond, counter)};
    if (ms <= 0) {
        verdict.message = Message::tr("%1 took no measurable time.").message(labelOf(node));
        verdict.evidence.value.reset();
    }
    verdict.evidence.host = node.impala.slowestHost;
    cite(verdict.evidence, "rows", rows, Unit::Count);
    return gradedSlow(std::move(verdict), rate < limit, node.metrics.perInstance(ms - shareOf(rows * secondMs, limit)),
                      rows, facts, limits);
}

Verdict unknownAs(Message why) {
    return {.result = Result::Unknown, .message = std::move(why)};
}

Verdict lacking(std::string_view counter) {
    return unknownAs(Message::tr("The profile has no “%1”.").text(counter));
}

Verdict lacking(std::string_view counter, const Operator& node) {
    return unknownAs(Message::tr("The profile has no “%1” for %2.").text(counter).message(labelOf(node)));
}

void keepWorse(Outcome& worst, Outcome other, Worse direction) {
    if (other && (!worst || severityOf(*other, direction) > severityOf(*worst, direction)))
        worst = std::move(other);
}

Outcome worstOperator(const QueryFacts& facts, const std::function<Outcome(const Operator&)>& judge, Worse direction) {
    if (!facts.impala.executed)
        return std::nullopt;
    Outcome worst;
    Outcome idle;
    for (const Operator* each : facts.index.operators()) {
        const Operator& node = *each;
        Outcome outcome = judge(node);
        if (!outcome)
            continue;
        if (!outcome->evidence.operatorId)
            outcome->evidence.operatorId = node.id;
        if (!node.table.empty() && outcome->evidence.tables.empty())
            outcome->evidence.tables = {node.table};
        // In a whole profile, an operator that reported nothing did nothing, and casts no doubt on the others.
        const bool didNothing = !facts.impala.cutOff && !node.metrics.sum(OperatorMetric::RowsReturned) &&
                                outcome->result == Result::Unknown;
        keepWorse(didNothing ? idle : worst, std::move(outcome), direction);
    }
    return worst ? worst : idle;
}

Message labelOf(const Operator& node) {
    const std::string name = (node.id < 10 ? "0" : "") + std::to_string(node.id) + ":" + node.title;
    if (node.table.empty())
        return Message::verbatim("%1").text(name);
    return Message::verbatim("%1 (%2)").text(name).name(NameKind::Table, node.table);
}

Evidence evidenceOf(double value, double limit, Unit unit, std::string_view counter) {
    return {.value = value, .limit = limit, .unit = unit, .counter = std::string(counter)};
}

void cite(Evidence& evidence, const char* key, Amount value, Unit unit) {
    if (value)
        evidence.more.push_back({key, *value, unit});
}

double shareOf(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

Message statementsFor(const char* pattern, const std::vector<std::string>& tables) {
    std::vector<Message> statements;
    statements.reserve(tables.size());
    for (const std::string& table : tables)
        statements.push_back(Message::verbatim(pattern).name(NameKind::Table, sql::quotedName(table)));
    return Message::lines(std::move(statements));
}

void suggestStatistics(Verdict& verdict, const Operator& node, const QueryFacts& facts) {
    std::set<std::string> all;
    std::set<std::string> doubtful;
    for (const Operator* below : facts.index.subtree(node)) {
        const std::string& table = below->table;
        if (table.empty())
            continue;
        all.insert(table);
        if (std::ranges::binary_search(facts.impala.tablesMissingStatistics, table) ||
            std::ranges::binary_search(facts.impala.tablesWithCorruptStatistics, table))
            doubtful.insert(table);
    }
    const std::set<std::string>& tables = doubtful.empty() ? all : doubtful;
    verdict.evidence.tables.assign(tables.begin(), tables.end());
    verdict.fix = statementsFor("COMPUTE STATS %1;", verdict.evidence.tables);
}

Amount buildRowsOf(const Operator& join) {
    return join.join.distribution == Distribution::Broadcast ? join.metrics.largest(OperatorMetric::BuildRows)
                                                             : join.metrics.sum(OperatorMetric::BuildRows);
}

Amount buildMsOf(const Operator& join) {
    Amount ms = join.metrics.largest(OperatorMetric::BuildPartitionTime);
    addTo(ms, join.metrics.largest(OperatorMetric::HashTableTime));
    return ms ? ms : join.metrics.largest(OperatorMetric::BuildTime);
}

} // namespace plumbline::querychecks
