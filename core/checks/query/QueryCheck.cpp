#include "core/checks/query/QueryCheck.h"

#include "core/readers/impala/Values.h"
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

} // namespace

Verdict gradedOnce(Verdict verdict, bool past, Amount faultMs) {
    verdict.result = past ? Result::Fail : Result::Pass;
    verdict.failsInStrictMode = past;
    if (past && faultMs)
        verdict.impactMs = impala::wholeOf(std::max(*faultMs, 0.0));
    return verdict;
}

Verdict gradedSlow(Verdict verdict, bool past, double faultMs, Amount rows, const ProfileFacts& facts,
                   const Limits& limits) {
    verdict = gradedOnce(std::move(verdict), past, faultMs);
    if (past && !limits.strict && faultMs < limits[failMs]) {
        const bool noise = faultMs < limits[floorMs] || (rows && *rows < limits[floorRows]);
        verdict.result = noise ? Result::Pass : Result::Warn;
        if (noise)
            addRemark(verdict, Message::tr("That is too little work to matter."));
    }
    if (facts.debugBuild)
        addRemark(verdict, Message::tr("This is a debug build of Impala, which is slow."));
    return verdict;
}

Verdict gradedFurther(Verdict verdict, bool past, Amount faultMs, const ProfileFacts& facts, const Limits& limits) {
    verdict = gradedOnce(std::move(verdict), past, faultMs);
    const Amount duration = facts.times.durationMs;
    if (past && !(faultMs >= limits[failMs] && duration && *faultMs >= limits[failShare] * *duration))
        verdict.result = Result::Warn;
    verdict.failsInStrictMode = verdict.result == Result::Fail;
    return verdict;
}

Verdict rateVerdict(const OperatorFacts& node, double rows, double ms, std::string_view counter, double limit,
                    const ProfileFacts& facts, const Limits& limits) {
    // Where no time was measured, any rate is reached.
    const double rate = ms > 0 ? rows * secondMs / ms : limit;
    Verdict verdict{.message = Message::tr("%1 took %2 for %3 rows: %4 a thread.")
                                   .message(labelOf(node))
                                   .millis(node.counters.perInstance(ms))
                                   .count(rows)
                                   .number(rate, Unit::RowsPerSecond),
                    .evidence = evidenceOf(rate, limit, Unit::RowsPerSecond, counter)};
    if (ms <= 0) {
        verdict.message = Message::tr("%1 took no measurable time.").message(labelOf(node));
        verdict.evidence.value.reset();
    }
    verdict.evidence.host = node.slowestHost;
    cite(verdict.evidence, "rows", rows, Unit::Count);
    return gradedSlow(std::move(verdict), rate < limit, node.counters.perInstance(ms - shareOf(rows * secondMs, limit)),
                      rows, facts, limits);
}

Verdict unknownAs(Message why) {
    return {.result = Result::Unknown, .message = std::move(why)};
}

Verdict lacking(std::string_view counter) {
    return unknownAs(Message::tr("The profile has no “%1”.").text(counter));
}

Verdict lacking(std::string_view counter, const OperatorFacts& node) {
    return unknownAs(Message::tr("The profile has no “%1” for %2.").text(counter).message(labelOf(node)));
}

void keepWorse(Outcome& worst, Outcome other, Worse direction) {
    if (other && (!worst || severityOf(*other, direction) > severityOf(*worst, direction)))
        worst = std::move(other);
}

Outcome worstOperator(const ProfileFacts& facts, const std::function<Outcome(const OperatorFacts&)>& judge,
                      Worse direction) {
    if (!facts.executed)
        return std::nullopt;
    Outcome worst;
    Outcome idle;
    for (const OperatorFacts& node : facts.operators) {
        Outcome outcome = judge(node);
        if (!outcome)
            continue;
        if (!outcome->evidence.operatorId)
            outcome->evidence.operatorId = node.id;
        if (!node.scan.table.empty() && outcome->evidence.tables.empty())
            outcome->evidence.tables = {node.scan.table};
        // In a whole profile, an operator that reported nothing did nothing, and casts no doubt on the others.
        const bool didNothing =
            !facts.cutOff && !node.counters.sum(Metric::RowsReturned) && outcome->result == Result::Unknown;
        keepWorse(didNothing ? idle : worst, std::move(outcome), direction);
    }
    return worst ? worst : idle;
}

Message labelOf(const OperatorFacts& node) {
    const std::string name = (node.id < 10 ? "0" : "") + std::to_string(node.id) + ":" + node.name;
    if (node.scan.table.empty())
        return Message::verbatim("%1").text(name);
    return Message::verbatim("%1 (%2)").text(name).name(NameKind::Table, node.scan.table);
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

std::vector<const OperatorFacts*> subtreeOf(const OperatorFacts& top, const ProfileFacts& facts) {
    std::vector<const OperatorFacts*> nodes{&top};
    std::set<std::int64_t> seen{top.id};
    for (std::size_t i = 0; i < nodes.size(); ++i)
        for (const std::int64_t id : nodes[i]->inputs)
            if (const OperatorFacts* input = facts.find(id); input && seen.insert(id).second)
                nodes.push_back(input);
    return nodes;
}

Message statementsFor(const char* pattern, const std::vector<std::string>& tables) {
    std::vector<Message> statements;
    statements.reserve(tables.size());
    for (const std::string& table : tables)
        statements.push_back(Message::verbatim(pattern).name(NameKind::Table, sql::quotedName(table)));
    return Message::lines(std::move(statements));
}

void suggestStatistics(Verdict& verdict, const OperatorFacts& node, const ProfileFacts& facts) {
    std::set<std::string> all;
    std::set<std::string> doubtful;
    for (const OperatorFacts* below : subtreeOf(node, facts)) {
        const std::string& table = below->scan.table;
        if (table.empty())
            continue;
        all.insert(table);
        if (std::ranges::binary_search(facts.tablesMissingStatistics, table) ||
            std::ranges::binary_search(facts.tablesWithCorruptStatistics, table))
            doubtful.insert(table);
    }
    const std::set<std::string>& tables = doubtful.empty() ? all : doubtful;
    verdict.evidence.tables.assign(tables.begin(), tables.end());
    verdict.fix = statementsFor("COMPUTE STATS %1;", verdict.evidence.tables);
}

Amount buildRowsOf(const OperatorFacts& join) {
    return join.broadcast ? join.counters.largest(Metric::BuildRows) : join.counters.sum(Metric::BuildRows);
}

Amount buildMsOf(const OperatorFacts& join) {
    Amount ms = join.counters.largest(Metric::BuildRowsPartitionTime);
    impala::addTo(ms, join.counters.largest(Metric::HashTablesBuildTime));
    return ms ? ms : join.counters.largest(Metric::BuildTime);
}

} // namespace plumbline::querychecks
