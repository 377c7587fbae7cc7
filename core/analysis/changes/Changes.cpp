#include "core/analysis/changes/Changes.h"

#include "core/analysis/compare/Causes.h"
#include "core/analysis/series/Trend.h"
#include "core/base/Statistics.h"
#include "core/model/Calendar.h"
#include "core/store/Queries.h"
#include "core/store/analysis/DateNotes.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline {
namespace {

Measure measureOf(const Change& change) {
    if (change.metric == Metric::Output)
        return change.series.subject == Subject::Query ? Measure::Rows : Measure::Output;
    return change.metric == Metric::Duration ? Measure::Duration : Measure::Input;
}

/// A Spark or Hive query runs as jobs, and their series then shows the same change.
void dropEchoesOfJobs(Database& database, std::vector<Change>& changes) {
    std::set<std::pair<std::string, Metric>> ofJobs;
    for (const Change& change : changes)
        if (const auto job = change.series.subject == Subject::Job ? loadRunName(database, change.first) : std::nullopt)
            ofJobs.emplace(job->id, change.metric);
    std::erase_if(changes, [&](const Change& change) {
        const auto query = change.series.subject == Subject::Query && !ofJobs.empty()
                               ? loadQuery(database, change.first)
                               : std::nullopt;
        return query && std::ranges::any_of(
                            query->jobIds, [&](const std::string& id) { return ofJobs.contains({id, change.metric}); });
    });
}

/// The notes from the day of the last run before the change to the day of its first run.
std::vector<Message> coincidingNotes(Database& database, const Change& change) {
    const auto before = change.runsBefore.empty() ? std::nullopt : loadRunName(database, change.runsBefore.back());
    const std::int64_t fromMs = std::min(change.startMs, before ? before->startMs.value_or(INT64_MAX) : INT64_MAX);
    std::vector<Message> causes;
    for (const DateNote& note : loadDateNotes(database))
        if (note.day >= dayOf(fromMs) && note.day <= dayOf(change.startMs))
            causes.push_back(Message::tr("Coincides with the note of %1: “%2”.")
                                 .text(plainDate(note.day).toStdString())
                                 .message(note.words()));
    return causes;
}

} // namespace

std::vector<Change> loadChanges(Database& database, const TimeRange& range) {
    std::vector<Change> changes = loadChangesStartedIn(database, range);
    dropEchoesOfJobs(database, changes);
    std::ranges::sort(changes, {}, [](const Change& change) {
        const double size = std::abs(change.after - change.before) / std::max(change.after, change.before);
        const SeriesInfo& series = change.series;
        return std::tuple_cat(
            std::tuple(-lostMs(change).value_or(0), -size, change.startMs, change.metric, change.kind),
            std::tie(series.subject, series.key, series.group, series.environment));
    });
    return changes;
}

Figure lostMs(const Change& change) {
    if (change.metric != Metric::Duration || change.after <= change.before)
        return std::nullopt;
    // A drift reaches its full size only with its last run.
    const double perRunMs = (change.after - change.before) / (change.kind == Change::Kind::Drift ? 2 : 1);
    return wholeOf(perRunMs * static_cast<double>(change.runs));
}

Message describeChange(const Change& change) {
    const bool rose = change.after > change.before;
    const Unit unit = unitOf(change.metric, change.series.subject);
    Message words = change.kind == Change::Kind::Step ? (rose ? Message::tr("%1 rose from %2 to %3 on %4.")
                                                              : Message::tr("%1 fell from %2 to %3 on %4."))
                                                      : Message::tr("%1 drifted from %2 to %3, starting on %4.");
    return std::move(words)
        .message({.pattern = titleOf(measureOf(change))})
        .number(change.before, unit)
        .number(change.after, unit)
        .time(change.startMs);
}

ChangeExplanation explainChange(Database& database, const Change& change) {
    const std::optional<RunProfile> before = loadTypicalProfile(database, change.runsBefore);
    const std::optional<RunProfile> after = loadTypicalProfile(database, change.runsAfter);
    const std::vector<Message> notes = coincidingNotes(database, change);
    if (!before || !after)
        return {.causes = notes};
    ChangeExplanation explanation{.causes = likelyCauses(database, *before, *after, measureOf(change))};
    // Short lists show only the first few causes, so the notes follow the likeliest.
    std::vector<Message>& causes = explanation.causes;
    causes.insert(causes.begin() + (causes.empty() ? 0 : 1), notes.begin(), notes.end());
    if (!lostMs(change))
        return explanation;
    if (change.kind == Change::Kind::Step)
        explanation.settings = settingsBehindSlowdown(*before, *after);
    const std::vector<PartComparison> parts = compareProfiles(*before, *after).parts;
    if (!parts.empty() && parts.front().isStage &&
        2 * parts.front().growth(Measure::Duration) >= change.after - change.before)
        explanation.stage = parts.front().afterId;
    return explanation;
}

std::vector<Message> causesOf(Database& database, const Change& change) {
    return explainChange(database, change).causes;
}

} // namespace plumbline
