#include "core/report/Highlights.h"

#include <algorithm>
#include <set>

namespace plumbline {
namespace {

std::set<EntityId> everythingIn(const ReportScope& scope) {
    std::set<EntityId> ids;
    for (const auto* some : {&scope.jobs, &scope.queries, &scope.tables})
        ids.insert(some->begin(), some->end());
    return ids;
}

} // namespace

std::vector<Finding> findingsOf(const Report& report, std::size_t most) {
    const ReportScope& scope = report.scope;
    if (scope.wholeCase)
        return rankFindings(report.database, scope.range, most).findings;
    std::vector<Finding> findings = rankFindings(report.database, scope.range, SIZE_MAX).findings;
    const std::set<EntityId> ids = everythingIn(scope);
    std::erase_if(findings, [&ids](const Finding& finding) {
        return std::ranges::none_of(finding.items, [&ids](EntityId item) { return ids.contains(item); });
    });
    findings.resize(std::min(findings.size(), most));
    return findings;
}

std::vector<Change> changesOf(const Report& report) {
    std::vector<Change> changes = loadChanges(report.database, report.scope.range);
    if (report.scope.wholeCase)
        return changes;
    std::set<SeriesId> series;
    for (const EntityId id : everythingIn(report.scope))
        if (const auto run = loadRunName(report.database, id); run && run->series)
            series.insert(*run->series);
    std::erase_if(changes, [&series](const Change& change) { return !series.contains(change.series.id); });
    return changes;
}

} // namespace plumbline
