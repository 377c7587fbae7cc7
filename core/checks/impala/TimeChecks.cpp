#include "core/checks/query/QueryCheck.h"

#include <algorithm>
#include <cmath>

namespace plumbline::querychecks {
namespace {

constexpr Limit timeShare{"share", 0.2, Unit::Share, Text::tr("Share of the query's time")};
constexpr Limit planningShare{"share", 0.3, Unit::Share, Text::tr("Share of the query's time")};
constexpr Limit delayMs{"wait-ms", secondMs, Unit::Millis, Text::tr("Wait")};

/// `sentence` has the time as %1 and its share of `wholeMs` as %2.
Verdict shareVerdict(Message sentence, double ms, double wholeMs, double limit, std::string_view counter) {
    const double share = shareOf(ms, wholeMs);
    Verdict verdict{.message = std::move(sentence).millis(ms).share(std::min(share, 1.0)),
                    .evidence = evidenceOf(share, limit, Unit::Share, counter)};
    cite(verdict.evidence, "time_ms", ms, Unit::Millis);
    return verdict;
}

Verdict gradedShare(Verdict verdict, double ms, const QueryFacts& facts, const Limits& limits) {
    const bool past = verdict.evidence.value > verdict.evidence.limit;
    return gradedSlow(std::move(verdict), past, ms, {}, facts, limits);
}

Verdict gradedDelay(Verdict verdict, double ms, const QueryFacts& facts, const Limits& limits) {
    const bool past = verdict.evidence.value >= verdict.evidence.limit && ms >= limits[delayMs];
    return gradedAsDiagnosis(std::move(verdict), past, ms, facts, limits);
}

Outcome slowClient(const QueryFacts& facts, const Limits& limits) {
    const ImpalaTimes& times = facts.impala.times;
    if (!facts.impala.returnsRows)
        return std::nullopt;
    const Amount ms = std::max(times.clientWaitMs, times.clientCloseMs);
    if (!ms || !times.lastEventMs)
        return lacking(ms ? "Query Timeline" : "ClientFetchWaitTimer");
    if (facts.lacksCounters() && !times.clientWaitMs && shareOf(*ms, *times.lastEventMs) <= limits[timeShare])
        return lacking("ClientFetchWaitTimer");
    const bool closing = times.clientCloseMs > times.clientWaitMs;
    Verdict verdict = shareVerdict(
        closing ? Message::tr("The client kept the query open for %1 after its last row, %2 of the time.")
        : facts.isDatabricksRow() ? Message::tr("The client took %1 to fetch the result, %2 of the time.")
                                  : Message::tr("Impala waited %1 for the client to fetch rows, %2 of the time."),
        *ms, *times.lastEventMs, limits[timeShare], closing ? "Unregister query" : "ClientFetchWaitTimer");
    constexpr std::int64_t manyRows = 10'000;
    if (closing || facts.query.rowsProduced.value_or(manyRows) < manyRows)
        facts.impalaAdviser.endIdleQueries(*ms).applyTo(verdict);
    verdict = gradedShare(std::move(verdict), *ms, facts, limits);
    // Since 3.2 a query ends with its last row, so closing it sooner would make it no shorter.
    if (closing && verdict.impactMs && times.durationMs)
        verdict.impactMs = std::min<std::int64_t>(
            *verdict.impactMs,
            std::llround(std::max(*ms - std::max(*times.lastEventMs - *times.durationMs, 0.0), 0.0)));
    return verdict;
}

Outcome slowCodeGeneration(const QueryFacts& facts, const Limits& limits) {
    const ImpalaTimes& times = facts.impala.times;
    if (!times.generatesCode && !(facts.impala.cutOff && facts.impala.executed))
        return std::nullopt;
    if (!times.codeGenerationMs || !facts.timeMs)
        return lacking(times.codeGenerationMs ? "End Time" : "CodeGen");
    Verdict verdict = shareVerdict(Message::tr("Generating code took %1 in fragment %3, %2 of the query's time."),
                                   *times.codeGenerationMs, *facts.timeMs, limits[timeShare], "CompileTime");
    verdict.message = std::move(verdict.message).text(times.codeGenerationFragment);
    verdict.evidence.host = times.codeGenerationHost;
    facts.impalaAdviser.generateLessCode().applyTo(verdict);
    return gradedShare(std::move(verdict), *times.codeGenerationMs, facts, limits);
}

Outcome slowPlanning(const QueryFacts& facts, const Limits& limits) {
    const ImpalaTimes& times = facts.impala.times;
    if (!times.planningMs || !facts.timeMs)
        return lacking(times.planningMs ? "End Time" : "Planning finished");
    Verdict verdict = shareVerdict(Message::tr("Planning took %1, %2 of the query's time."), *times.planningMs,
                                   *facts.timeMs, limits[planningShare], "Planning finished");
    cite(verdict.evidence, "metadata_ms", times.metadataMs, Unit::Millis);
    const bool loadedMetadata = times.metadataMs > *times.planningMs / 2;
    if (loadedMetadata) {
        verdict.message = Message::sentences(
            {verdict.message, Message::tr("Loading metadata took %1 of that.").millis(*times.metadataMs)});
        verdict.advice = Message::tr("The first query on a table loads its metadata, and later ones find it cached. If "
                                     "this recurs, look for a script that runs INVALIDATE METADATA, and have it "
                                     "REFRESH the tables that it changed instead.");
    }
    verdict = gradedShare(std::move(verdict), *times.planningMs, facts, limits);
    if (loadedMetadata && verdict.impactMs)
        verdict.impactMs = std::min(verdict.impactMs, figureOf(times.metadataMs));
    return verdict;
}

Outcome slowMaterialization(const QueryFacts& facts, const Limits& limits) {
    const ImpalaTimes& times = facts.impala.times;
    if (!facts.impala.returnsRows)
        return std::nullopt;
    if (!times.materializationMs || !facts.timeMs)
        return lacking(times.materializationMs ? "End Time" : "RowMaterializationTimer");
    // A log's figure includes the wait for rows, so it can only show that all is well.
    if (facts.lacksCounters() && shareOf(*times.materializationMs, *facts.timeMs) > limits[timeShare])
        return lacking("RowBatchGetWaitTime");
    return gradedShare(shareVerdict(Message::tr("Preparing rows for the client took %1, %2 of the query's time."),
                                    *times.materializationMs, *facts.timeMs, limits[timeShare],
                                    "RowMaterializationTimer"),
                       *times.materializationMs, facts, limits);
}

Outcome admissionWait(const QueryFacts& facts, const Limits& limits) {
    const ImpalaTimes& times = facts.impala.times;
    if (!times.submittedForAdmission)
        return std::nullopt;
    if (!times.queuedMs || !facts.timeMs)
        return lacking(times.queuedMs ? "End Time" : "Completed admission");
    Verdict verdict = shareVerdict(Message::tr("The query waited %1 to be admitted, %2 of its time."), *times.queuedMs,
                                   *facts.timeMs, limits[timeShare], "Completed admission");
    if (!times.queueReason.empty())
        verdict.message = Message::sentences(
            {verdict.message, Message::tr("Impala's reason: %1").name(NameKind::Error, times.queueReason)});
    facts.impalaAdviser.shortenQueue().applyTo(verdict);
    return gradedDelay(std::move(verdict), *times.queuedMs, facts, limits);
}

Outcome slowStartup(const QueryFacts& facts, const Limits& limits) {
    const ImpalaTimes& times = facts.impala.times;
    if (!times.readyToStart)
        return std::nullopt;
    if (!times.startupMs || !facts.timeMs)
        return lacking(times.startupMs ? "End Time" : "All … started");
    Verdict verdict = shareVerdict(facts.isDatabricksRow()
                                       ? Message::tr("The query waited %1 for its compute to start, %2 of its time.")
                                       : Message::tr("Starting the fragments took %1, %2 of the query's time."),
                                   *times.startupMs, *facts.timeMs, limits[timeShare], "Ready to start");
    verdict.evidence.host = times.slowestToStart;
    if (!times.slowestToStart.empty())
        verdict.advice = Message::tr("%1 was the last to start. Check its load and its connection to the coordinator.")
                             .name(NameKind::Host, times.slowestToStart);
    return gradedDelay(std::move(verdict), *times.startupMs, facts, limits);
}

Outcome slowCatalogOperation(const QueryFacts& facts, const Limits& limits) {
    const ImpalaTimes& times = facts.impala.times;
    const std::optional<Operator>& sink = facts.impala.sink;
    const bool addsFiles = sink && sink->scan.storage == Storage::Files && facts.query.status == QueryStatus::Succeeded;
    // CREATE TABLE AS SELECT has both timers.
    Amount ms = times.metastoreUpdateMs;
    addTo(ms, times.catalogOperationMs);
    if (!ms && !addsFiles)
        return std::nullopt;
    if (!ms || !facts.timeMs)
        return lacking(ms ? "End Time" : "MetastoreUpdateTimer");
    Verdict verdict = shareVerdict(
        Message::tr("Updating the catalog and the metastore took %1, %2 of the statement's time."), *ms, *facts.timeMs,
        limits[timeShare],
        times.metastoreUpdateMs > times.catalogOperationMs ? "MetastoreUpdateTimer" : "CatalogOpExecTimer");
    verdict.advice = facts.impalaAdviser.storeFewerStatistics();
    if (sink) {
        constexpr double fewFiles = 100;
        const Amount files = sink->metrics.sum(OperatorMetric::FilesWritten);
        blameTable(verdict.evidence, *sink);
        cite(verdict.evidence, "files", files, Unit::Count);
        if (files && *files < fewFiles)
            verdict.advice =
                Message::tr("The statement wrote few files (%1), so it waited for something else. Look for a "
                            "REFRESH or other statement that held the table's lock, and at the metastore's load.")
                    .count(*files);
    }
    return gradedDelay(std::move(verdict), *ms, facts, limits);
}

Outcome queryWarnings(const QueryFacts& facts, const Limits& limits) {
    const std::vector<std::string>& tables = facts.impala.tablesMissingDiskIds;
    const std::string warnings = facts.impala.warnings.value_or("");
    const bool any = !warnings.empty() || !tables.empty();
    if (!any && !facts.impala.executed)
        return std::nullopt;
    if (!any && !facts.impala.warnings)
        return lacking("Errors");
    Verdict verdict{.message = Message::tr("Impala reported no warnings."),
                    .fix = statementsFor("REFRESH %1;", tables)};
    if (any)
        verdict.message = Message::sentences(
            {tables.empty() ? Message()
                            : Message::tr("The disks that hold %1 are not known.").names(NameKind::Table, tables),
             warnings.empty() ? Message() : Message::tr("Impala warned: %1").name(NameKind::Error, warnings)});
    verdict.evidence.counter = warnings.empty() ? "Tables With Missing Disk Ids" : "Errors";
    verdict.evidence.tables = tables;
    return gradedAsDiagnosis(std::move(verdict), any, {}, facts, limits);
}

} // namespace

std::vector<QueryCheck> timeChecks() {
    constexpr Text allOfIt = Text::tr("All of that time.");
    return {
        {{.id = "slow-client",
          .title = Text::tr("Slow client"),
          .description = Text::tr(
              "Warns when Impala waited for the client to fetch or close for much of the time, and fails if that "
              "is also long."),
          .advice = Text::tr("Return fewer rows with LIMIT, or fetch them in larger batches or with another client."),
          .impact = Text::tr("The part of that time before the query ended."),
          .limits = {timeShare, failMs, floorMs},
          .role = {.grouping = Grouping::User}},
         slowClient},
        {{.id = "slow-code-generation",
          .title = Text::tr("Slow code generation"),
          .description = Text::tr(
              "Warns when one fragment's code generation took much of the query's time, and fails if that is also "
              "long."),
          .advice =
              Text::tr("Simplify long expressions. A query that handles few rows is faster without code generation."),
          .impact = allOfIt,
          .limits = {timeShare, failMs, floorMs}},
         slowCodeGeneration},
        {{.id = "slow-query-planning",
          .title = Text::tr("Slow query planning"),
          .description = Text::tr("Warns when planning took much of the query's time, and fails if that is also long."),
          .advice = Text::tr("Simplify the query: fewer nested views, joins and partitions."),
          .impact = Text::tr("All of that time or, if most of it went to loading metadata, that part."),
          .limits = {planningShare, failMs, floorMs}},
         slowPlanning},
        {{.id = "slow-row-materialization",
          .title = Text::tr("Slow row materialization"),
          .description = Text::tr(
              "Warns when preparing rows for the client, waits aside, took much of the query's time, and fails if "
              "that is also long."),
          .advice = Text::tr("Return fewer columns or rows, and simplify the expressions in the select list."),
          .impact = allOfIt,
          .limits = {timeShare, failMs, floorMs}},
         slowMaterialization},
        {{.id = "admission-wait",
          .title = Text::tr("Admission wait"),
          .description = Text::tr("Fails when the query spent much of its time in its pool's queue."),
          .advice =
              Text::tr("Fix the slow queries that held the pool, or lower their MEM_LIMIT, before you enlarge it."),
          .impact = allOfIt,
          .limits = {timeShare, delayMs, failMs, failShare},
          .role = {.grouping = Grouping::Pool}},
         admissionWait,
         true},
        {{.id = "slow-startup",
          .title = Text::tr("Slow start-up"),
          .description = Text::tr("Fails when starting the fragments on their hosts took much of the query's time."),
          .advice =
              Text::tr("Look for an overloaded host. A plan with very many partitions or files is also slow to send."),
          .impact = allOfIt,
          .limits = {timeShare, delayMs, failMs, failShare}},
         slowStartup,
         true},
        {{.id = "slow-catalog-operation",
          .title = Text::tr("Slow catalog operation"),
          .description =
              Text::tr("Fails when a statement spent much of its time updating the catalog or the metastore."),
          .advice =
              Text::tr("Touch fewer partitions and files in one statement, and refresh single partitions in place of "
                       "whole tables. Check the load of the catalog server and the metastore."),
          .impact = allOfIt,
          .limits = {timeShare, delayMs, failMs, failShare}},
         slowCatalogOperation,
         true},
        {{.id = "query-warnings",
          .title = Text::tr("Query warnings"),
          .description =
              Text::tr("Warns when Impala reported a warning, or did not know which disks hold a table's files."),
          .advice = Text::tr("Read the warnings: rows may have been skipped or turned into NULL.")},
         queryWarnings,
         true},
    };
}

} // namespace plumbline::querychecks
