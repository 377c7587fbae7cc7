#include "core/report/UsageReport.h"

#include "core/analysis/resources/Breakdown.h"
#include "core/report/TerminalText.h"
#include "core/report/UsageWords.h"
#include "core/report/VerdictJson.h"
#include <cmath>
#include <functional>

namespace plumbline {
namespace {

UsageBreakdown usageOfScope(const Report& report, UsageLevel level, std::size_t most) {
    const ReportScope& scope = report.scope;
    Filter filter{.time = scope.range};
    if (!scope.wholeCase) {
        // An empty list would let every run through, so it starts with an id that none has.
        filter = {.ids = {EntityId{-1}}};
        filter.ids.insert(filter.ids.end(), scope.jobs.begin(), scope.jobs.end());
        filter.ids.insert(filter.ids.end(), scope.queries.begin(), scope.queries.end());
    }
    return breakDownUsage(report.database, {.filter = filter, .level = level, .depth = 1, .mostChildren = most});
}

std::vector<UsageMeasure> measuresIn(const UsageSum& sum) {
    std::vector<UsageMeasure> measures;
    for (const UsageMeasure measure : valuesOf<UsageMeasure>())
        if (sum[measure].runs > 0)
            measures.push_back(measure);
    return measures;
}

DocumentTable usageTotalsTable(const UsageBreakdown& usage, const Wording& wording) {
    const UsageSum& sum = usage.root.sum;
    const std::vector<UsageMeasure> measures = measuresIn(sum);
    DocumentTable table{.rows = {{wording(Text::tr("Capacity"))}}};
    for (const UsageMeasure measure : measures) {
        table.figureColumns += static_cast<int>(table.rows.front().size());
        table.rows.front() += wording(labelOf(measure));
    }
    const auto add = [&](const QString& title, bool always, const auto& partOf) {
        QStringList row{title};
        for (const UsageMeasure measure : measures) {
            const std::optional<double> part = partOf(sum[measure]);
            always = always || part > 0;
            row += wording(amountInWords(part, measure, usage.prices));
        }
        if (!always)
            return;
        table.rows += row;
        table.bars += partOf(sum[measures.front()]).value_or(0);
    };
    add(wording(Text::tr("Held")), true, std::mem_fn(&UsageTotal::held));
    add(wording(Text::tr("Used")), true, std::mem_fn(&UsageTotal::used));
    add(wording(Text::tr("Wasted")), true, std::mem_fn(&UsageTotal::wasted));
    for (const bool waste : {true, false})
        for (const CapacityUse use : valuesOf<CapacityUse>())
            if (use != CapacityUse::Used && isWaste(use) == waste)
                add((waste ? QStringLiteral("· ") : QString()) + wording(labelOf(use)), false,
                    [use](const UsageTotal& total) { return std::optional(total.parts[use]); });
    return table;
}

DocumentTable usageGroupsTable(const UsageBreakdown& usage, const Wording& wording) {
    constexpr qsizetype labelCharacters = 50;
    const std::vector<UsageMeasure> measures = measuresIn(usage.root.sum);
    QStringList header{wording(labelOf(usage.level)), wording(Text::tr("Runs"))};
    for (const UsageMeasure measure : measures)
        header << wording(labelOf(measure)) << wording(Text::tr("Wasted"));
    const Text caption = usage.level == UsageLevel::Team   ? Text::tr("By team")
                         : usage.level == UsageLevel::Pool ? Text::tr("By pool or queue")
                                                           : Text::tr("By recurring job or query");
    DocumentTable table{.rows = {header}, .caption = wording(caption)};
    for (int column = 1; column < header.size(); ++column)
        table.figureColumns += column;
    for (const UsageNode& group : usage.root.children) {
        QStringList row{inertLine(wording(group.label).simplified(), labelCharacters),
                        wording.figure(group.sum.runs, Unit::Count)};
        for (const UsageMeasure measure : measures) {
            const UsageTotal& total = group.sum[measure];
            row << wording(amountInWords(total.held(), measure, usage.prices))
                << wording.number(total.shareOf(total.wasted()).value_or(NAN), Unit::Share);
        }
        table.rows += row;
    }
    return table;
}

/// Goes by the first measure that the runs tell.
Message describeWaste(const UsageBreakdown& usage) {
    const UsageMeasure measure = measuresIn(usage.root.sum).front();
    const UsageTotal& total = usage.root.sum[measure];
    const std::optional<double> share = total.shareOf(total.wasted());
    if (!share)
        return {};
    return Message::tr("The runs held %1, and %2 of that was wasted: it was reserved, but did no useful work.")
        .message(amountInWords(total.held(), measure, usage.prices))
        .share(*share);
}

QJsonObject amountsJson(const UsageSum& sum, bool withRuns) {
    QJsonObject amounts{{"cpu_ms", figureJson(sum.cpuMs)}};
    for (const UsageMeasure measure : valuesOf<UsageMeasure>()) {
        const UsageTotal& total = sum[measure];
        QJsonObject causes;
        for (const CapacityUse use : valuesOf<CapacityUse>())
            if (isWaste(use) && total.parts[use] > 0)
                causes.insert(toQString(nameOf(use)), total.parts[use]);
        QJsonObject parts{{"held", numberJson(total.held())},
                          {"useful", numberJson(total.used())},
                          {"wasted", numberJson(total.wasted())},
                          {"unknown", total.parts[CapacityUse::Unknown]},
                          {"wasted_by_cause", causes}};
        if (withRuns)
            parts.insert("runs", figureJson(total.runs));
        amounts.insert(toQString(nameOf(measure)), total.runs > 0 ? parts : QJsonValue());
    }
    if (withRuns)
        amounts.insert("runs", figureJson(sum.runs));
    return amounts;
}

QJsonArray usageGroupsJson(const UsageBreakdown& usage, const Wording& wording) {
    QJsonArray groups;
    for (const UsageNode& group : usage.root.children) {
        QJsonObject object = amountsJson(group.sum, true);
        object.insert("name", textJson(wording.name(NameKind::Job, group.step.key)));
        groups.append(object);
    }
    return groups;
}

} // namespace

Message describeScatteredWaste(const Report& report) {
    const UsageBreakdown usage = usageOfScope(report, UsageLevel::Pool, 1);
    const UsageTotal& total = usage.root.sum[usage.measure];
    const std::optional<double> share = total.shareOf(total.wasted());
    if (!(share >= 0.5))
        return {};
    return Message::tr("The runs left %1 of their capacity unused. That comes to %2, of which no one run wasted enough "
                       "to be a finding; the section on resources has the causes.")
        .share(*share)
        .message(amountInWords(total.wasted(), usage.measure, usage.prices));
}

void composeUsage(const Report& report, Document& document) {
    const std::size_t shownGroups = document.isPaged() ? 6 : 10;
    if (report.scope.jobs.size() + report.scope.queries.size() < 2)
        return;
    const Wording& wording = report.wording;
    const UsageBreakdown bySeries = usageOfScope(report, UsageLevel::Series, shownGroups);
    const UsageSum& sum = bySeries.root.sum;
    std::vector<Message> coverage;
    for (const UsageMeasure measure : measuresIn(sum))
        coverage.push_back(Message::verbatim("%1: %2.")
                               .message({.pattern = labelOf(measure)})
                               .message(describeCoverage(sum, measure)));
    if (coverage.empty())
        return;
    coverage.push_back(describeUsageGaps(sum));
    document.section(wording(Text::tr("Resources")));
    document.paragraph(wording(describeWaste(bySeries)));
    document.table(usageTotalsTable(bySeries, wording));
    document.remark(wording(Message::sentences(std::move(coverage))));
    const UsageLevel owner = bySeries.teams.rules.empty() ? UsageLevel::Pool : UsageLevel::Team;
    if (const UsageBreakdown byOwner = usageOfScope(report, owner, shownGroups); byOwner.root.children.size() > 1)
        document.table(usageGroupsTable(byOwner, wording));
    if (bySeries.root.children.size() > 1)
        document.table(usageGroupsTable(bySeries, wording));
}

QJsonObject usageJson(const Report& report) {
    constexpr std::size_t everyGroup = SIZE_MAX / 2;
    const UsageBreakdown byPool = usageOfScope(report, UsageLevel::Pool, everyGroup);
    QJsonObject object = amountsJson(byPool.root.sum, true);
    object.insert("currency", textJson(toQString(byPool.prices.currency)));
    object.insert("pools", usageGroupsJson(byPool, report.wording));
    object.insert("teams", byPool.teams.rules.empty()
                               ? QJsonArray()
                               : usageGroupsJson(usageOfScope(report, UsageLevel::Team, everyGroup), report.wording));
    return object;
}

QJsonValue runUsageJson(const RunUsage& usage, const Prices& prices, std::string_view environment) {
    if (!usage.coreMs && !usage.memoryMbMs && !usage.cpuMs)
        return QJsonValue::Null;
    return amountsJson(UsageSum::ofRun(usage, prices, environment), false);
}

} // namespace plumbline
