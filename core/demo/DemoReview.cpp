#include "core/demo/DemoReview.h"

#include "core/analysis/findings/Findings.h"
#include "core/demo/Story.h"
#include "core/store/analysis/RunScans.h"
#include "core/store/resources/Teams.h"
#include "core/store/review/FixMarks.h"
#include "core/store/review/Targets.h"

#include <array>
#include <optional>
#include <string>
#include <utility>

namespace plumbline::demo {
namespace {

void addDemoTargets(Database& database) {
    using enum SeriesTarget::Kind;
    const auto targets = std::to_array<std::pair<std::string, SeriesTarget>>({
        {"nightly-etl", {FinishBy, 6 * hourMs}},
        {"sessionize-clicks", {Duration, 10 * minuteMs}},
        {"churn-features", {Duration, 8 * minuteMs}},
        {"daily ledger", {FinishBy, 3 * hourMs}},
    });
    for (const auto& [name, target] : targets) {
        std::optional<SeriesId> series;
        forEachRun(database, Subject::Job, {.search = name}, [&series](const GroupedRun& run) { series = run.series; });
        if (series)
            saveTarget(database, *series, target);
    }
}

/// Before the fix, the hot key is the costliest finding.
void addDemoFix(Database& database) {
    const std::int64_t fixedMs = timeOn(dayOfFix, 0);
    const RankedFindings ranked = rankFindings(database, {.untilMs = fixedMs}, 1);
    if (!ranked.findings.empty())
        saveFixMark(database, {ranked.findings.front().id, fixedMs, ranked.findings.front().title});
}

} // namespace

void addReviewEntries(Database& database) {
    if (!loadTeams(database).rules.empty() || !loadTargets(database).empty() || !loadFixTimes(database).empty())
        return;
    saveTeams(database, {{{.team = "Data platform", .users = {"etl", "ops"}},
                          {.team = "Data science", .queues = {"root.ml"}},
                          {.team = "Web and marketing", .users = {"web", "marketing"}},
                          {.team = "Finance", .users = {"finance", "risk"}},
                          {.team = "Logistics", .users = {"logistics"}},
                          {.team = "Analytics", .users = {"bi", "analyst", "support"}}}});
    addDemoTargets(database);
    addDemoFix(database);
}

} // namespace plumbline::demo
