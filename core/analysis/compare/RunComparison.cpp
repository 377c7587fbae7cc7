#include "core/analysis/compare/RunComparison.h"

#include "core/analysis/compare/Causes.h"
#include "core/analysis/series/Baselines.h"
#include "core/base/Strings.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

struct MeasureInfo {
    Text title;
    Unit unit = Unit::Count;
};

constexpr std::array<MeasureInfo, namesOf(Measure{}).size()> measureInfos{{
    {Text::tr("Duration"), Unit::Millis},
    {Text::tr("Waiting"), Unit::Millis},
    {Text::tr("Planning"), Unit::Millis},
    {Text::tr("Driver-only time"), Unit::Millis},
    {Text::tr("Task time"), Unit::Millis},
    {Text::tr("GC time"), Unit::Millis},
    {Text::tr("Input"), Unit::Bytes},
    {Text::tr("Output"), Unit::Bytes},
    {Text::tr("Shuffle read"), Unit::Bytes},
    {Text::tr("Spill"), Unit::Bytes},
    {Text::tr("Peak memory"), Unit::Bytes},
    {Text::tr("Rows")},
    {Text::tr("Task attempts")},
    {Text::tr("Failed attempts")},
    {Text::tr("Executors")},
    {Text::tr("Cores")},
    {Text::tr("Files read")},
    {Text::tr("Partitions read")},
    {Text::tr("Rows read")},
    {Text::tr("Files written")},
    {Text::tr("On the critical path"), Unit::Millis},
}};

std::expected<RunComparison, Message> explainedComparison(Database& database, const std::optional<RunProfile>& before,
                                                          const std::optional<RunProfile>& after) {
    if (!before || !after)
        return std::unexpected(Message::tr("The run is no longer in the case."));
    if (before->subject != after->subject)
        return std::unexpected(Message::tr("A job cannot be compared with a query. Choose two jobs or two queries."));
    RunComparison comparison = compareProfiles(*before, *after);
    if (std::abs(comparison.total(Measure::Duration).share().value_or(0)) >= comparisonNoise)
        comparison.causes = likelyCauses(database, *before, *after, Measure::Duration);
    return comparison;
}

std::optional<EntityId> findJobAttempt(Database& database, std::string_view id) {
    const std::size_t separator = id.rfind('_');
    const Figure attempt = separator != std::string_view::npos ? parseFigure(id.substr(separator + 1)) : std::nullopt;
    if (attempt)
        for (const EntityId job : findJobs(database, id.substr(0, separator)))
            if (loadRunName(database, job)->attempt == attempt)
                return job;
    return std::nullopt;
}

} // namespace

Text titleOf(Measure measure) {
    return measureInfos.at(static_cast<std::size_t>(measure)).title;
}

Unit unitOf(Measure measure) {
    return measureInfos.at(static_cast<std::size_t>(measure)).unit;
}

Message PartComparison::label() const {
    const std::string& id = afterCount > 0 ? afterId : beforeId;
    if (!isStage)
        return Message::tr("Operator %1 %2").text(id).message(name);
    if (name == Message::verbatim("%1").text(id))
        return Message::tr("Stage %1").text(id);
    return Message::tr("Stage %1 (%2)").text(id).message(name);
}

std::expected<RunComparison, Message> compareRuns(Database& database, EntityId before, EntityId after) {
    return explainedComparison(database, loadRunProfile(database, before), loadRunProfile(database, after));
}

bool startsAfter(Database& database, EntityId first, EntityId second) {
    const auto startOf = [&database](EntityId run) { return loadRunName(database, run).value_or(RunName{}).startMs; };
    const Figure secondStartMs = startOf(second);
    return secondStartMs && startOf(first) > secondStartMs;
}

std::expected<RunComparison, Message> compareWithBaseline(Database& database, EntityId run) {
    const std::optional<RunName> name = loadRunName(database, run);
    const std::optional<SeriesInfo> series = name && name->series ? loadSeries(database, *name->series) : std::nullopt;
    const std::vector<SeriesRun> runs = series ? loadSeriesRuns(database, *series) : std::vector<SeriesRun>();
    const auto place = std::ranges::find(runs, run, &SeriesRun::id);
    if (place == runs.end())
        return std::unexpected(Message::tr("The run has no baseline, as it belongs to no series of runs."));
    const std::vector<EntityId> members = baselineMembers(runs, static_cast<std::size_t>(place - runs.begin()));
    if (members.empty())
        return std::unexpected(
            Message::tr("The run has no baseline: that needs %1 earlier successful runs.").count(leastBaselineRuns));
    return explainedComparison(database, loadTypicalProfile(database, members), loadRunProfile(database, run));
}

std::expected<EntityId, Message> findRun(Database& database, std::string_view id) {
    if (const std::vector<EntityId> jobs = findJobs(database, id); !jobs.empty())
        return jobs.back();
    if (const std::vector<EntityId> queries = findQueries(database, id); !queries.empty())
        return queries.front();
    if (const std::optional<EntityId> job = findJobAttempt(database, id))
        return *job;
    return std::unexpected(Message::tr("The case has no job or query with the id %1.").text(id));
}

} // namespace plumbline
