#include "core/report/review/ReviewSections.h"

#include "core/analysis/review/FixResults.h"
#include "core/analysis/review/TargetResults.h"
#include "core/analysis/series/Trend.h"
#include "core/report/TerminalText.h"
#include "core/report/TrendSvg.h"
#include "core/report/VerdictJson.h"
#include "core/report/handover/Sections.h"
#include "core/report/review/ReviewWords.h"
#include "core/store/resources/Prices.h"

#include <QJsonObject>

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline {
namespace {

std::set<EntityId> itemsOfScope(const ReportScope& scope) {
    std::set<EntityId> ids;
    for (const auto* some : {&scope.jobs, &scope.queries, &scope.tables})
        ids.insert(some->begin(), some->end());
    return ids;
}

std::vector<TargetResult> targetsInScope(const Report& report) {
    std::vector<TargetResult> results = judgeTargets(report.database, report.scope.range);
    if (report.scope.wholeCase || results.empty())
        return results;
    const std::set<EntityId> ids = itemsOfScope(report.scope);
    std::erase_if(results, [&](const TargetResult& result) {
        return std::ranges::none_of(loadSeriesRuns(report.database, result.series),
                                    [&ids](const SeriesRun& run) { return ids.contains(run.id); });
    });
    return results;
}

std::vector<FixResult> fixesInScope(const Report& report) {
    std::vector<FixResult> fixes = measureFixes(report.database);
    if (report.scope.wholeCase || fixes.empty())
        return fixes;
    const std::set<EntityId> ids = itemsOfScope(report.scope);
    const auto inScope = [&ids](EntityId id) { return ids.contains(id); };
    std::erase_if(fixes, [&](const FixResult& fix) {
        return std::ranges::none_of(fix.runsSince, inScope) && std::ranges::none_of(fix.returns, inScope) &&
               !(fix.table && inScope(*fix.table));
    });
    return fixes;
}

QJsonValue fixEffectJson(const std::optional<FixEffect>& effect) {
    if (!effect)
        return {};
    return QJsonObject{{"before", effect->before}, {"after", effect->after}, {"saved", effect->saved()}};
}

QJsonObject fixSideJson(const FixResult::Side& side) {
    return {{"runs", figureJson(side.runs)},
            {"failures", figureJson(side.failures)},
            {"affected", figureJson(side.affected)}};
}

} // namespace

void composeTargets(const Report& report, Document& document) {
    constexpr qsizetype titleCharacters = 50;
    const Wording& wording = report.wording;
    const std::vector<TargetResult> results = targetsInScope(report);
    if (results.empty())
        return;
    DocumentTable table{.rows = {{wording(Text::tr("Recurring job or query")), wording(Text::tr("Target")),
                                  wording(Text::tr("Runs")), wording(Text::tr("Met")), wording(Text::tr("Misses")),
                                  wording(Text::tr("Worst overrun")), wording(Text::tr("Last miss"))}},
                        .figureColumns = {2, 3, 4, 5, 6}};
    for (const TargetResult& result : results)
        table.rows +=
            QStringList{inertLine(wording(result.series.label()).simplified(), titleCharacters),
                        wording(describeTarget(result.target)),
                        wording.figure(result.judged, Unit::Count),
                        wording.number(result.shareMet().value_or(NAN), Unit::Share),
                        wording.figure(std::ssize(result.misses), Unit::Count),
                        wording.figure(result.worstOverrunMs(), Unit::Millis),
                        wording.figure(result.misses.empty() ? Figure() : result.misses.back().startMs, Unit::Time)};
    document.section(wording(Text::tr("Targets")));
    document.table(table);
}

void composeFixes(const Report& report, Document& document) {
    const Wording& wording = report.wording;
    const std::vector<FixResult> fixes = fixesInScope(report);
    if (fixes.empty())
        return;
    const std::string currency = loadPrices(report.database).currency;
    document.section(wording(Text::tr("Did it work?")));
    for (const FixResult& fix : fixes) {
        QStringList sentences;
        for (const Message& sentence : describeFix(fix, currency))
            sentences += wording(sentence);
        const DocumentCard card{.result = resultOf(fix.state),
                                .badge = wording(labelOf(fix.state)),
                                .title = shortHeading(wording(fix.mark.title)),
                                .aside = wording(describeSaving(fix)),
                                .paragraphs = {wording(Message::tr("Marked as fixed on %1.").time(fix.mark.fixedMs)) +
                                               u' ' + sentences.front()},
                                .bullets = sentences.sliced(1)};
        document.card(card);
        if (const auto trend =
                fix.series && document.showsCharts() ? loadTrend(report.database, *fix.series) : std::nullopt)
            composeTrend(*trend, Metric::Duration, wording, document);
    }
}

QJsonArray targetsJson(const Report& report) {
    const Wording& wording = report.wording;
    QJsonArray targets;
    for (const TargetResult& result : targetsInScope(report)) {
        const SeriesInfo& series = result.series;
        QJsonArray misses;
        for (const TargetMiss& miss : result.misses)
            misses.append(QJsonObject{
                {"id", wording.name(NameKind::Job, loadRunName(report.database, miss.run).value_or(RunName{}).id)},
                {"start_ms", figureJson(miss.startMs)},
                {"overrun_ms", figureJson(miss.overrunMs)}});
        targets.append(QJsonObject{
            {"series", wording.name(series.subject == Subject::Job ? NameKind::Job : NameKind::Public, series.key)},
            {"title", wording(series.label())},
            {"environment", textJson(wording.name(NameKind::Job, series.environment))},
            {"kind", enumJson(result.target.kind)},
            {"target_ms", figureJson(result.target.ms)},
            {"runs", figureJson(result.judged)},
            {"share_met", numberJson(result.shareMet())},
            {"misses", misses}});
    }
    return targets;
}

QJsonArray fixesJson(const Report& report) {
    QJsonArray fixes;
    for (const FixResult& fix : fixesInScope(report))
        fixes.append(QJsonObject{{"finding", toQString(fix.mark.finding)},
                                 {"title", report.wording(fix.mark.title)},
                                 {"fixed_ms", figureJson(fix.mark.fixedMs)},
                                 {"state", enumJson(fix.state)},
                                 {"returned_ms", figureJson(fix.returnedMs)},
                                 {"before", fixSideJson(fix.before)},
                                 {"after", fixSideJson(fix.after)},
                                 {"duration_ms", fixEffectJson(fix.durationMs)},
                                 {"core_ms_held", fixEffectJson(fix.coreMsHeld)},
                                 {"memory_mb_ms_held", fixEffectJson(fix.memoryMbMsHeld)},
                                 {"money", fixEffectJson(fix.money)}});
    return fixes;
}

} // namespace plumbline
