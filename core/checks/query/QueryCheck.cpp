#include "core/checks/query/QueryCheck.h"

#include "core/sql/Lexer.h"

#include <algorithm>
#include <set>

namespace plumbline::querychecks {
namespace {

auto severityOf(const Verdict& verdict, Worse direction) {
    constexpr std::array order{Result::Pass, Result::Unknown, Result::Warn, Result::Fail};
    const Amount value = verdict.evidence.value;
    return std::tuple(std::ranges::find(order, verdict.result) - order.begin(), verdict.failsInStrictMode,
                      verdict.impactMs, value && direction == Worse::Lower ? Amount(-*value) : value);
}

const ImpalaRun noImpalaRun;
const SparkRun noSparkRun;

/// A client such as Hue leaves a finished query open for minutes, and older releases count that in its duration.
Amount workingTimeMs(const ImpalaTimes& times) {
    const Amount idleMs = std::max(times.clientWaitMs, times.clientCloseMs);
    if (!times.durationMs || !idleMs)
        return times.durationMs;
    const double afterEndMs = std::max(times.lastEventMs.value_or(0) - *times.durationMs, 0.0);
    const double workingMs = *times.durationMs - std::max(*idleMs - afterEndMs, 0.0);
    return std::min(std::max(workingMs, times.rowsAvailableMs.value_or(0)), *times.durationMs);
}

/// In a whole profile or log, an operator that reported nothing did nothing.
bool neverRan(const Operator& node, const QueryFacts& facts) {
    if (facts.plan.spark)
        return node.stages.empty();
    return !facts.impala.cutOff && !facts.lacksCounters() && !node.metrics.sum(OperatorMetric::RowsReturned);
}

void blameOperator(Evidence& evidence, const Operator& node) {
    if (!evidence.operatorId) {
        evidence.operatorId = node.id;
        if (evidence.stage.empty() && !node.stages.empty())
            evidence.stage = node.stages.front();
    }
    if (evidence.tables.empty())
        blameTable(evidence, node);
}

} // namespace

QueryFacts::QueryFacts(const Query& ofQuery, const Plan& ofPlan)
    : query(ofQuery), plan(ofPlan), index(ofPlan.operators), impala(ofPlan.impala ? *ofPlan.impala : noImpalaRun),
      spark(ofPlan.spark ? *ofPlan.spark : noSparkRun), impalaAdviser(query, impala, plan.operators),
      m_sparkAdviser(query, spark, index) {
    Amount stagesMs;
    for (const PlanStage& each : spark.stages) {
        m_stages.emplace(each.id, &each);
        addTo(stagesMs, each.wallMs);
    }
    if (impala.source == RunSource::Printout)
        for (const Operator& node : plan.operators)
            addTo(timeMs, node.timeMs);
    else if (plan.impala)
        timeMs = workingTimeMs(impala.times);
    else
        timeMs = query.durationMs ? Amount(*query.durationMs) : stagesMs;
}

const advice::PlanAdviser& QueryFacts::adviser() const {
    if (plan.impala)
        return impalaAdviser;
    return m_sparkAdviser;
}

const PlanStage* QueryFacts::stage(std::string_view id) const {
    const auto found = m_stages.find(id);
    return found != m_stages.end() ? found->second : nullptr;
}

void addRemark(Verdict& verdict, Message remark) {
    verdict.message = Message::sentences({std::move(verdict.message), std::move(remark)});
}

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
    // A client is as slow with any build.
    const bool blamesClient =
        verdict.evidence.counter == "ClientFetchWaitTimer" || verdict.evidence.counter == "Unregister query";
    if (!facts.impala.debugBuild || blamesClient)
        return verdict;
    addRemark(verdict, Message::tr("This is a debug build of Impala, which is slow."));
    if (verdict.advice.empty())
        verdict.advice = Message::tr("Run the query on a release build before you change it.");
    return verdict;
}

Verdict gradedAsDiagnosis(Verdict verdict, bool past, Amount faultMs, const QueryFacts& facts, const Limits& limits) {
    verdict = gradedOnce(std::move(verdict), past, faultMs);
    const Amount duration = facts.timeMs;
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
                                   .message(labelOf(node, facts))
                                   .millis(node.metrics.perInstance(ms))
                                   .count(rows)
                                   .number(rate, Unit::RowsPerSecond),
                    .evidence = evidenceOf(rate, limit, Unit::RowsPerSecond, counter)};
    if (ms <= 0) {
        verdict.message = Message::tr("%1 took no measurable time.").message(labelOf(node, facts));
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

Verdict lacking(std::string_view counter, const Operator& node, const QueryFacts& facts) {
    return unknownAs(Message::tr("The profile has no “%1” for %2.").text(counter).message(labelOf(node, facts)));
}

Verdict lackingFigure(std::string_view impalaCounter, std::string_view sparkMetric, const Operator& node,
                      const QueryFacts& facts) {
    if (facts.plan.impala)
        return lacking(impalaCounter, node, facts);
    return unknownAs(Message::tr("The log has no “%1” for %2.").text(sparkMetric).message(labelOf(node, facts)));
}

void keepWorse(Outcome& worst, Outcome other, Worse direction) {
    if (other && (!worst || severityOf(*other, direction) > severityOf(*worst, direction)))
        worst = std::move(other);
}

Outcome worstOperator(const QueryFacts& facts, const std::function<Outcome(const Operator&)>& judge, Worse direction) {
    if (!facts.impala.executed && facts.impala.source != RunSource::Printout && facts.spark.stages.empty() &&
        !facts.spark.failedBroadcast)
        return std::nullopt;
    Outcome worst;
    Outcome idle;
    for (const Operator* each : facts.index.operators()) {
        const Operator& node = *each;
        Outcome outcome = judge(node);
        if (!outcome)
            continue;
        if (facts.spark.lacksMetrics)
            return unknownAs(
                Message::tr("An earlier release read this log and did not keep what this check needs. Import the "
                            "bundle again."));
        blameOperator(outcome->evidence, node);
        // An operator that did nothing casts no doubt on the others.
        const bool didNothing = outcome->result == Result::Unknown && neverRan(node, facts);
        keepWorse(didNothing ? idle : worst, std::move(outcome), direction);
    }
    return worst ? worst : idle;
}

Outcome worstFileScan(const QueryFacts& facts, const std::function<Outcome(const Operator&)>& judge, Worse direction) {
    if (facts.impala.allScans)
        return judge(*facts.impala.allScans);
    return worstOperator(
        facts, [&](const Operator& node) { return node.scansFiles() ? judge(node) : std::nullopt; }, direction);
}

Outcome judgeSink(const QueryFacts& facts, Storage storage, const std::function<Verdict(const Operator&)>& judge) {
    const std::optional<Operator>& sink = facts.impala.sink;
    if (!sink || sink->scan.storage != storage)
        return std::nullopt;
    if (sink->metrics.instances > 0)
        return judge(*sink);
    return facts.impala.cutOff ? Outcome(lacking(storage == Storage::Kudu ? "KuduTableSink" : "HdfsTableSink"))
                               : std::nullopt;
}

Verdict judgeJoinSides(const Operator& join, const QueryFacts& facts,
                       const std::function<Verdict(double built, double probed)>& judge) {
    const Amount built = buildRowsOf(join, facts);
    const Amount probed = join.metrics.sum(OperatorMetric::ProbeRows);
    if (!built || !probed)
        return lackingFigure(built ? "ProbeRows" : "BuildRows", "number of output rows", join, facts);
    Verdict verdict = judge(*built, *probed);
    cite(verdict.evidence, "build_rows", built, Unit::Count);
    cite(verdict.evidence, "probe_rows", probed, Unit::Count);
    return verdict;
}

Message labelOf(const Operator& node, const QueryFacts& facts) {
    const bool numbered = facts.plan.impala && node.kind != OperatorKind::Write && !facts.impala.allScans;
    const std::string name =
        numbered ? (node.id < 10 ? "0" : "") + std::to_string(node.id) + ":" + node.title : node.title;
    if (!node.table.empty())
        return Message::verbatim("%1 (%2)").text(name).name(NameKind::Table, node.table);
    if (!node.location.empty())
        return Message::verbatim("%1 (%2)").text(name).name(NameKind::Path, node.location);
    return Message::verbatim("%1").text(name);
}

void blameTable(Evidence& evidence, const Operator& node) {
    if (!node.table.empty() || !node.location.empty())
        evidence.tables = {node.table.empty() ? node.location : node.table};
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

Amount partOf(Amount ms, double share) {
    return ms ? Amount(*ms * share) : ms;
}

Amount scanningMs(const Operator& scan, double share) {
    if (!scan.impala.ownMs)
        return std::nullopt;
    return share * scan.metrics.perInstance(std::max(*scan.impala.ownMs - scan.impala.filterWaitMs.value_or(0), 0.0));
}

Message statementsFor(const char* pattern, const std::vector<std::string>& tables) {
    std::vector<Message> statements;
    statements.reserve(tables.size());
    for (const std::string& table : tables)
        statements.push_back(Message::verbatim(pattern).name(NameKind::Table, sql::quotedName(table)));
    return Message::lines(std::move(statements));
}

bool lostRowsToFilters(const Operator& scan) {
    const auto droppedMuch = [](const RuntimeFilter& filter) {
        return filter.filesRejected > 0 || filter.rowsRejected > filter.rowsProcessed / 2;
    };
    return scan.impala.expectsFilters &&
           (scan.scan.storage == Storage::Kudu || std::ranges::any_of(scan.impala.filters, droppedMuch));
}

bool suggestStatistics(Verdict& verdict, const Operator& node, const QueryFacts& facts) {
    // Runtime filters and a LIMIT drop rows that no estimate allows for.
    const auto matchesItsEstimate = [](const Operator& scan) {
        constexpr double factor = 2;
        return scan.rows && scan.estimatedRows && *scan.rows <= factor * std::max(*scan.estimatedRows, 1.0) &&
               (factor * *scan.rows >= *scan.estimatedRows || lostRowsToFilters(scan) || scan.stoppedEarly);
    };
    std::set<std::string> all;
    std::set<std::string> misjudged;
    std::set<std::string> doubtful;
    for (const Operator* below : facts.index.subtree(node)) {
        const std::string& table = below->table;
        if (table.empty())
            continue;
        all.insert(table);
        if (below == &node || !matchesItsEstimate(*below))
            misjudged.insert(table);
        if (std::ranges::binary_search(facts.impala.tablesMissingStatistics, table) ||
            std::ranges::binary_search(facts.impala.tablesWithCorruptStatistics, table))
            doubtful.insert(table);
    }
    const std::set<std::string>& tables = !doubtful.empty() ? doubtful : !misjudged.empty() ? misjudged : all;
    verdict.evidence.tables.assign(tables.begin(), tables.end());
    if (doubtful.empty() && misjudged.empty() && !all.empty())
        return false;
    verdict.fix = statementsFor("COMPUTE STATS %1;", verdict.evidence.tables);
    return true;
}

Amount buildRowsOf(const Operator& join, const QueryFacts& facts) {
    const auto once = [&](const Operator& node, OperatorMetric rows) {
        return join.join.distribution == Distribution::Broadcast ? node.metrics.largest(rows) : node.metrics.sum(rows);
    };
    const Amount built = once(join, OperatorMetric::BuildRows);
    // The separate builder of Impala's nested loop join does not say whose it is.
    const Operator* right = facts.index.input(join, 1);
    return built || !right ? built : once(*right, OperatorMetric::RowsReturned);
}

Amount buildMsOf(const Operator& join) {
    Amount ms = join.metrics.largest(OperatorMetric::BuildPartitionTime);
    addTo(ms, join.metrics.largest(OperatorMetric::HashTableTime));
    return ms ? ms : join.metrics.largest(OperatorMetric::BuildTime);
}

} // namespace plumbline::querychecks
