#include "core/analysis/activity/Activity.h"

#include "core/base/RadixSort.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Times and durations are held to this, some 8,000 years, so that no sum of a few overflows.
constexpr std::int64_t farthestMs = 250'000'000'000'000;

std::int64_t clampedMs(std::int64_t ms) {
    return std::clamp<std::int64_t>(ms, 0, farthestMs);
}

bool startsIn(const RunSummary& run, const TimeRange& range) {
    if (!run.startMs)
        return range == TimeRange{};
    return run.startMs >= range.sinceMs && (!range.untilMs || run.startMs < range.untilMs);
}

/// From the first start to just after the last; open if there is none.
TimeRange extentOf(const RunSummaries& all) {
    TimeRange extent;
    for (const RunSummary& run : all.runs) {
        if (!run.startMs)
            continue;
        extent.sinceMs = std::min(extent.sinceMs.value_or(INT64_MAX), clampedMs(*run.startMs));
        extent.untilMs = std::max(extent.untilMs.value_or(0), clampedMs(*run.startMs) + 1);
    }
    return extent;
}

Figure p95Of(std::vector<std::int64_t>& durations) {
    if (durations.empty())
        return std::nullopt;
    const auto nearestRank = durations.begin() + (std::ssize(durations) * 95 + 99) / 100 - 1;
    std::ranges::nth_element(durations, nearestRank);
    return *nearestRank;
}

RunTotals totalsOf(const RunSummaries& all, Subject subject, const TimeRange& range) {
    RunTotals totals;
    std::vector<std::int64_t> durations;
    std::vector<std::int64_t> batchDurations;
    const auto known = [](std::int64_t ms) { return ms < 0 ? std::nullopt : Figure(ms); };
    for (const RunSummary& run : all.runs) {
        if (run.subject != subject || !startsIn(run, range))
            continue;
        ++totals.count;
        if (run.outcome != Outcome::Unknown)
            accumulate(totals.failed, run.outcome == Outcome::Failed ? 1 : 0);
        accumulate(totals.taskMs, known(run.taskMs));
        accumulate(totals.queuedMs, known(run.queuedMs));
        if (run.durationMs >= 0)
            (run.batch ? batchDurations : durations).push_back(run.durationMs);
    }
    totals.p95Ms = p95Of(durations);
    totals.batchP95Ms = p95Of(batchDurations);
    return totals;
}

PeriodFigures figuresOf(const RunSummaries& all, const TimeRange& range) {
    return {range, totalsOf(all, Subject::Job, range), totalsOf(all, Subject::Query, range)};
}

std::int64_t runsIn(const PeriodFigures& period) {
    return period.jobs.count + period.queries.count;
}

/// Counts starts by slice. Runs come mostly in order of time, so the calendar is asked only when the slice changes.
class StartCounter {
public:
    explicit StartCounter(const TimeSlices& slices) : m_slices(slices) {}

    void add(Starts& starts, const RunSummary& run) {
        starts.resize(m_slices.count);
        if (*run.startMs < m_sinceMs || *run.startMs >= m_untilMs) {
            const std::optional<std::size_t> slice = m_slices.sliceOf(*run.startMs);
            if (!slice)
                return;
            m_slice = *slice;
            m_sinceMs = m_slices.startOf(m_slice);
            m_untilMs = m_slices.startOf(m_slice + 1);
        }
        ++starts[m_slice].at(static_cast<std::size_t>(run.outcome));
    }

private:
    const TimeSlices& m_slices;
    std::size_t m_slice = 0;
    std::int64_t m_sinceMs = 0;
    std::int64_t m_untilMs = 0;
};

/// Spans of time, and how many of them overlap.
class Overlaps {
public:
    void add(std::int64_t beginMs, std::int64_t endMs) {
        if (endMs <= beginMs)
            return;
        m_begins.push_back(beginMs);
        m_ends.push_back(endMs);
        accumulate(m_totalMs, endMs - beginMs);
    }

    [[nodiscard]] std::int64_t totalMs() const { return m_totalMs.value_or(0); }

    std::vector<std::int64_t> peaks(const TimeSlices& slices) {
        radixSort(std::span(m_begins));
        radixSort(std::span(m_ends));
        auto begun = m_begins.begin();
        auto ended = m_ends.begin();
        const auto openAt = [&](std::int64_t timeMs) {
            const auto later = [timeMs](std::int64_t each) { return each > timeMs; };
            begun = std::find_if(begun, m_begins.end(), later);
            ended = std::find_if(ended, m_ends.end(), later);
            return (begun - m_begins.begin()) - (ended - m_ends.begin());
        };
        std::vector<std::int64_t> most(slices.count);
        for (std::size_t slice = 0; slice < slices.count; ++slice) {
            most[slice] = openAt(slices.startOf(slice));
            for (const std::int64_t endMs = slices.startOf(slice + 1); begun != m_begins.end() && *begun < endMs;)
                most[slice] = std::max<std::int64_t>(most[slice], openAt(*begun));
        }
        return most;
    }

private:
    std::vector<std::int64_t> m_begins;
    std::vector<std::int64_t> m_ends;
    Figure m_totalMs;
};

struct PoolUse {
    Overlaps running;
    Overlaps queued;
};
using PoolUses = std::map<std::pair<Subject, std::string_view>, PoolUse>;

std::vector<PoolLane> busiestPools(PoolUses& uses, const TimeSlices& slices, std::size_t most) {
    std::vector<PoolUses::value_type*> ranked;
    ranked.reserve(uses.size());
    for (PoolUses::value_type& entry : uses)
        ranked.push_back(&entry);
    std::ranges::stable_sort(ranked, std::greater(), [](const PoolUses::value_type* entry) {
        return std::pair(entry->second.queued.totalMs(), entry->second.running.totalMs());
    });
    ranked.resize(std::min(ranked.size(), most));
    std::vector<PoolLane> lanes;
    lanes.reserve(ranked.size());
    for (PoolUses::value_type* entry : ranked)
        lanes.push_back({.subject = entry->first.first,
                         .pool = std::string(entry->first.second),
                         .running = entry->second.running.peaks(slices),
                         .queued = entry->second.queued.peaks(slices)});
    return lanes;
}

} // namespace

Headline headlineOf(const RunSummaries& all, const TimeRange& range) {
    const TimeRange extent = extentOf(all);
    const bool chosen = range != TimeRange{};
    if (!extent.sinceMs)
        return {.current = figuresOf(all, range)};

    const std::int64_t until = clampedMs(range.untilMs.value_or(*extent.untilMs));
    const std::int64_t halfInDays = (*extent.untilMs - *extent.sinceMs) / (2 * dayMs);
    const std::int64_t since = chosen ? clampedMs(range.sinceMs.value_or(*extent.sinceMs))
                                      : until - std::min<std::int64_t>(halfInDays, 7) * dayMs;
    Headline headline{.current = figuresOf(all, chosen ? range : TimeRange{since, until})};
    // Against a period that the case only partly covers, everything would seem to have grown.
    const std::int64_t length = until - since;
    if (length > 0 && *extent.sinceMs <= since - length + length / 4)
        if (const PeriodFigures before = figuresOf(all, {since - length, since}); runsIn(before) > 0)
            headline.previous = before;
    const bool typical = headline.previous && 10 * std::min(runsIn(headline.current), runsIn(*headline.previous)) >=
                                                  std::min<std::int64_t>(std::ssize(all.runs), 1000);
    if (chosen)
        return headline;
    if (!typical)
        return {.current = figuresOf(all, {})};
    return {.current = figuresOf(all, {}), .recent = headline.current, .previous = headline.previous};
}

TimeSlices slicesOf(const RunSummaries& all, const TimeRange& range, std::size_t most) {
    const TimeRange extent = extentOf(all);
    if (!extent.sinceMs)
        return {};
    const std::int64_t since = clampedMs(range.sinceMs.value_or(*extent.sinceMs));
    const std::int64_t until = std::max(clampedMs(range.untilMs.value_or(*extent.untilMs)), since + 1);
    const std::int64_t least = (until - since - 1) / static_cast<std::int64_t>(most) + 1;
    constexpr std::array steps{secondMs,     5 * secondMs, 15 * secondMs, 30 * secondMs, minuteMs,
                               2 * minuteMs, 5 * minuteMs, 15 * minuteMs, 30 * minuteMs, hourMs,
                               2 * hourMs,   3 * hourMs,   6 * hourMs,    12 * hourMs};
    const auto* found = std::ranges::lower_bound(steps, least);
    const std::int64_t step = found != steps.end() ? *found : (least + dayMs - 1) / dayMs * dayMs;
    const std::int64_t first = roundedDown(since, step);
    return {
        .firstMs = first, .stepMs = step, .count = static_cast<std::size_t>(stepsBetween(first, until - 1, step) + 1)};
}

Starts queryStarts(const RunSummaries& all, const TimeRange& range, const TimeSlices& slices) {
    Starts starts(slices.count);
    StartCounter counter(slices);
    for (const RunSummary& run : all.runs)
        if (run.subject == Subject::Query && run.startMs && startsIn(run, range))
            counter.add(starts, run);
    return starts;
}

Activity activityOf(const RunSummaries& all, const TimeRange& range, const TimeSlices& slices, std::size_t mostPools) {
    std::array<bool, namesOf(Engine{}).size()> hasJobs{};
    for (const RunSummary& run : all.runs)
        hasJobs.at(std::to_underlying(run.engine)) |= run.subject == Subject::Job;

    std::map<std::pair<Subject, Engine>, Starts> starts;
    StartCounter counter(slices);
    const std::int64_t slicesEndMs = slices.endMs();
    PoolUses pools;
    std::vector<std::array<PoolUse*, 2>> usesByNumber(all.pools.size());
    for (const RunSummary& run : all.runs) {
        if (!run.startMs || (run.subject == Subject::Query && hasJobs.at(std::to_underlying(run.engine))))
            continue;
        if (startsIn(run, range))
            counter.add(starts[{run.subject, run.engine}], run);
        const std::int64_t begin = clampedMs(*run.startMs);
        const std::int64_t end = begin + clampedMs(run.durationMs);
        if (end <= std::max(begin, slices.firstMs) || begin >= slicesEndMs)
            continue;
        // Admission takes a moment even in an empty pool, which is no queueing.
        const std::int64_t admitted = run.queuedMs < secondMs ? begin : std::min(begin + clampedMs(run.queuedMs), end);
        PoolUse*& pool = usesByNumber[run.pool].at(run.subject == Subject::Job ? 0 : 1);
        pool = pool ? pool : &pools[{run.subject, all.pools[run.pool]}];
        pool->queued.add(begin, admitted);
        pool->running.add(admitted, end);
    }

    Activity activity{.slices = slices, .pools = busiestPools(pools, slices, mostPools)};
    activity.poolsLeftOut = pools.size() - activity.pools.size();
    for (auto& [key, each] : starts)
        activity.engines.push_back({.subject = key.first, .engine = key.second, .starts = std::move(each)});
    return activity;
}

} // namespace plumbline
