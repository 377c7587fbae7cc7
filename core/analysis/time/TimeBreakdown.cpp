#include "core/analysis/time/TimeBreakdown.h"

#include "core/store/Jobs.h"

#include <algorithm>
#include <unordered_map>

namespace plumbline {
namespace {

/// A stage's time, cut to the job's.
struct StageSpan {
    std::int64_t beginMs = 0;
    std::int64_t endMs = 0;
    std::size_t position = 0;
};

/// Walks back from a job's end, each time to the stage that the previous one was waiting for.
class PathFinder {
public:
    PathFinder(std::span<const Stage> stages, std::int64_t beginMs, std::int64_t endMs)
        : m_stages(stages), m_beginMs(beginMs), m_endMs(endMs) {
        for (std::size_t position = 0; position < stages.size(); ++position) {
            const Stage& stage = stages[position];
            const StageSpan span{std::max(beginMs, stage.startMs.value_or(endMs)),
                                 std::min(endMs, stage.endMs.value_or(endMs)), position};
            if (span.beginMs < span.endMs)
                m_spans.push_back(span);
        }
        std::ranges::stable_sort(m_spans, {}, &StageSpan::beginMs);
        m_lastEnding.reserve(m_spans.size());
        for (const StageSpan& span : m_spans) {
            const bool later = m_lastEnding.empty() || span.endMs > m_lastEnding.back()->endMs;
            m_lastEnding.push_back(later ? &span : m_lastEnding.back());
            m_byId.emplace(stages[span.position].id, &span);
        }
    }

    /// Slices of stages, and of the driver between them, in order of time.
    [[nodiscard]] std::vector<TimeSlice> path() const {
        std::vector<TimeSlice> slices;
        const StageSpan* parent = nullptr;
        for (std::int64_t cursor = m_endMs; cursor > m_beginMs;) {
            const bool justEnded = parent && cursor - parent->endMs <= secondMs;
            const StageSpan* span = justEnded ? parent : lastEndingBegunBefore(cursor);
            const std::int64_t endMs = span ? std::min(span->endMs, cursor) : m_beginMs;
            if (endMs < cursor)
                slices.push_back({TimeSlice::Kind::DriverOnly, endMs, cursor});
            if (!span)
                break;
            // A stage that started before its parent ended, as reducers do, could not finish without it.
            parent = lastParentOf(*span, endMs);
            cursor = parent ? std::max(parent->endMs, span->beginMs) : span->beginMs;
            slices.push_back({TimeSlice::Kind::Stage, cursor, endMs, span->position});
        }
        std::ranges::reverse(slices);
        return slices;
    }

private:
    [[nodiscard]] const StageSpan* lastEndingBegunBefore(std::int64_t timeMs) const {
        const auto begun = std::ranges::lower_bound(m_spans, timeMs, {}, &StageSpan::beginMs) - m_spans.begin();
        return begun > 0 ? m_lastEnding[static_cast<std::size_t>(begun) - 1] : nullptr;
    }

    [[nodiscard]] const StageSpan* lastParentOf(const StageSpan& span, std::int64_t beforeMs) const {
        const StageSpan* last = nullptr;
        for (const std::string& id : m_stages[span.position].parents) {
            const auto [first, end] = m_byId.equal_range(id);
            for (auto attempt = first; attempt != end; ++attempt)
                if (attempt->second->endMs < beforeMs && (!last || attempt->second->endMs > last->endMs))
                    last = attempt->second;
        }
        return last;
    }

    std::span<const Stage> m_stages;
    std::int64_t m_beginMs;
    std::int64_t m_endMs;
    std::vector<StageSpan> m_spans;             ///< in order of start
    std::vector<const StageSpan*> m_lastEnding; ///< of the spans up to each one
    std::unordered_multimap<std::string_view, const StageSpan*> m_byId;
};

/// Splits a stage's slice where none of its tasks ran although one was still to come.
std::vector<TimeSlice> splitByWaiting(const TimeSlice& slice, const StageTasks& stage) {
    std::vector<std::pair<std::int64_t, std::int64_t>> attempts;
    attempts.reserve(stage.tasks.size());
    for (const Task& task : stage.tasks)
        if (task.startMs)
            attempts.emplace_back(*task.startMs, task.endMs.value_or(slice.endMs));
    std::ranges::sort(attempts);

    std::vector<TimeSlice> parts;
    std::int64_t runningSinceMs = slice.beginMs;
    std::int64_t busyUntilMs = slice.beginMs;
    for (const auto& [startMs, endMs] : attempts) {
        const std::int64_t resumedMs = std::min(startMs, slice.endMs);
        if (resumedMs > busyUntilMs) {
            parts.push_back({TimeSlice::Kind::Stage, runningSinceMs, busyUntilMs, slice.stage});
            parts.push_back({TimeSlice::Kind::Waiting, busyUntilMs, resumedMs, slice.stage});
            runningSinceMs = resumedMs;
        }
        busyUntilMs = std::max({busyUntilMs, resumedMs, endMs});
    }
    parts.push_back({TimeSlice::Kind::Stage, runningSinceMs, slice.endMs, slice.stage});
    return parts;
}

void addSlice(TimeBreakdown& breakdown, const TimeSlice& slice, std::span<const Stage> stages) {
    const std::int64_t lengthMs = slice.endMs - slice.beginMs;
    if (lengthMs <= 0)
        return;
    breakdown.slices.push_back(slice);
    if (slice.kind != TimeSlice::Kind::Stage) {
        (slice.kind == TimeSlice::Kind::Waiting ? breakdown.waitingMs : breakdown.driverOnlyMs) += lengthMs;
        return;
    }
    breakdown.stagesMs += lengthMs;
    std::vector<PathStage>& path = breakdown.criticalPath;
    const Stage& stage = stages[*slice.stage];
    if (path.empty() || path.back().position != slice.stage)
        path.push_back({.position = *slice.stage, .id = stage.id, .attempt = stage.attempt, .name = stage.name});
    path.back().runningMs += lengthMs;
}

Figure lastKnownMs(const Job& job, std::span<const Stage> stages) {
    if (job.endMs)
        return job.endMs;
    Figure last;
    for (const Stage& stage : stages)
        last = std::max({last, stage.startMs, stage.endMs});
    return last;
}

} // namespace

std::optional<TimeBreakdown> breakDownTime(const Job& job, std::span<const Stage> stages, const TaskLoader& loadTasks) {
    const Figure endMs = lastKnownMs(job, stages);
    if (!job.startMs || !endMs || *job.startMs < 0 || *endMs < *job.startMs)
        return std::nullopt;
    TimeBreakdown breakdown{.wallMs = *endMs - *job.startMs};
    const std::int64_t launchMs = std::clamp(job.detail.launchMs.value_or(0), *job.startMs, *endMs);
    addSlice(breakdown, {TimeSlice::Kind::Waiting, *job.startMs, launchMs}, stages);
    for (const TimeSlice& slice : PathFinder(stages, launchMs, *endMs).path()) {
        // Where the log lost task events, a gap between the others need not be waiting.
        if (!slice.stage || job.detail.lacksTaskEvents || slice.endMs - slice.beginMs < breakdown.wallMs / 100) {
            addSlice(breakdown, slice, stages);
            continue;
        }
        for (const TimeSlice& part : splitByWaiting(slice, loadTasks(*slice.stage)))
            addSlice(breakdown, part, stages);
    }
    return breakdown;
}

std::optional<TimeBreakdown> loadTimeBreakdown(Database& database, EntityId job) {
    const std::optional<Job> loaded = loadJob(database, job);
    if (!loaded)
        return std::nullopt;
    return breakDownTime(*loaded, loadStages(database, job), [&](std::size_t position) {
        return loadTasks(database, job, static_cast<std::int64_t>(position));
    });
}

} // namespace plumbline
