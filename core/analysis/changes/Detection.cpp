#include "core/analysis/changes/Detection.h"

#include "core/analysis/changes/Stretches.h"
#include "core/base/Statistics.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

constexpr double leastRatio = 1.25;
constexpr std::size_t witnessRuns = 5;

double leastDifferenceOf(Metric metric, Subject subject) {
    if (metric == Metric::Duration)
        return 250;
    return metric == Metric::Output && subject == Subject::Query ? 100 : 64 * kilobyte;
}

/// Finds the changes of one metric.
class Detector {
public:
    Detector(std::span<const SeriesRun> runs, Metric metric, Subject subject) : m_metric(metric), m_subject(subject) {
        for (const SeriesRun& run : runs) {
            if (!run.completed() || !run.startMs || !run.values[metric])
                continue;
            m_runs.push_back(&run);
            m_values.push_back(static_cast<double>(*run.values[metric]));
        }
    }

    void addChanges(std::vector<Change>& changes) const {
        if (m_values.size() < 2 * leastStretchLength)
            return;
        const auto [lowest, highest] = std::ranges::minmax(m_values);
        if (!differs(lowest, highest))
            return;
        const std::vector<Stretch> stretches = findStretches();
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            if (i > 0 && isStep(stretches[i - 1], stretches[i]))
                changes.push_back(step(stretches, i));
            if (const auto change = drift(stretches[i]))
                changes.push_back(*change);
        }
    }

private:
    struct RunRange {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    [[nodiscard]] bool differs(double before, double after) const {
        return differsMaterially(before, after, m_metric, m_subject);
    }

    /// Noise grows with the level, and on this scale it does not.
    [[nodiscard]] double scaled(double value) const {
        return std::log(std::max(value, leastDifferenceOf(m_metric, m_subject) / 10));
    }

    [[nodiscard]] double medianIn(RunRange range) const {
        const auto values = std::span(m_values).subspan(range.begin, range.end - range.begin);
        return medianOf({values.begin(), values.end()});
    }

    /// A busy series is taken a third of a day's runs at a time, so that a daily rush hour is a spike and no step.
    [[nodiscard]] std::size_t bucketRuns() const {
        constexpr std::size_t fewRuns = 100;
        constexpr std::size_t mostBuckets = 400;
        constexpr std::size_t leastBuckets = 30;
        const std::size_t count = m_values.size();
        if (count <= fewRuns)
            return 1;
        const double spanMs =
            static_cast<double>(*m_runs.back()->startMs) - static_cast<double>(*m_runs.front()->startMs);
        const double perDay = static_cast<double>(count) / std::max(1.0, spanMs / dayMs);
        const auto thirdOfDay = static_cast<std::size_t>(std::ceil(perDay / 3));
        return std::max((count + mostBuckets - 1) / mostBuckets, std::min(thirdOfDay, count / leastBuckets));
    }

    [[nodiscard]] std::vector<Stretch> findStretches() const {
        const std::size_t size = bucketRuns();
        std::vector<double> buckets(m_values.size() / size);
        const auto edge = [&](std::size_t bucket) { return bucket * m_values.size() / buckets.size(); };
        for (std::size_t i = 0; i < buckets.size(); ++i)
            buckets[i] = scaled(medianIn({edge(i), edge(i + 1)}));
        std::vector<Stretch> stretches = fitStretches(buckets);
        for (Stretch& stretch : stretches) {
            stretch.begin = edge(stretch.begin);
            stretch.end = edge(stretch.end);
        }
        for (std::size_t i = 1; size > 1 && i < stretches.size(); ++i)
            sharpen(stretches[i - 1], stretches[i], size);
        return stretches;
    }

    /// Moves a boundary between buckets to the run where the level changed.
    void sharpen(Stretch& left, Stretch& right, std::size_t reach) const {
        const std::size_t begin = right.begin - reach;
        const std::size_t end = right.begin + reach;
        double cost = 0;
        double lowestCost = 0;
        left.end = begin;
        for (std::size_t i = begin; i < end; ++i) {
            const double value = scaled(m_values[i]);
            cost += std::abs(value - left.last) - std::abs(value - right.first);
            if (cost < lowestCost) {
                lowestCost = cost;
                left.end = i + 1;
            }
        }
        right.begin = left.end;
    }

    static std::size_t endLength(const Stretch& stretch) {
        return std::max(leastStretchLength, (stretch.end - stretch.begin) / 10);
    }
    /// The runs that show a stretch's level at its start, and at its end.
    static RunRange head(const Stretch& stretch) {
        return {stretch.begin, stretch.sloped ? stretch.begin + endLength(stretch) : stretch.end};
    }
    static RunRange tail(const Stretch& stretch) {
        return {stretch.sloped ? stretch.end - endLength(stretch) : stretch.begin, stretch.end};
    }

    /// How many runs are nearer to one level than to another.
    [[nodiscard]] std::size_t runsNearer(const Stretch& stretch, double level, double other) const {
        const auto values = std::span(m_values).subspan(stretch.begin, stretch.end - stretch.begin);
        return static_cast<std::size_t>(std::ranges::count_if(
            values, [&](double value) { return std::abs(scaled(value) - level) < std::abs(scaled(value) - other); }));
    }

    [[nodiscard]] bool isStep(const Stretch& left, const Stretch& right) const {
        // Where a slope merely begins or ends, the fitted values meet.
        constexpr double leastJump = 0.2;
        return std::abs(right.first - left.last) >= leastJump && differs(medianIn(tail(left)), medianIn(head(right))) &&
               runsNearer(left, left.last, right.first) >= leastStretchLength &&
               runsNearer(right, right.first, left.last) >= leastStretchLength;
    }

    [[nodiscard]] Change step(const std::vector<Stretch>& stretches, std::size_t index) const {
        const Stretch& left = stretches[index - 1];
        const Stretch& right = stretches[index];
        std::size_t last = index;
        while (last + 1 < stretches.size() && !isStep(stretches[last], stretches[last + 1]))
            ++last;
        Change change = changeOver(Change::Kind::Step, {right.begin, stretches[last].end}, tail(left), head(right));
        change.runsBefore = idsIn({left.end - std::min(witnessRuns, left.end - left.begin), left.end});
        change.runsAfter = idsIn({right.begin, std::min(right.begin + witnessRuns, right.end)});
        return change;
    }

    [[nodiscard]] std::optional<Change> drift(const Stretch& stretch) const {
        if (!stretch.sloped || !differs(std::exp(stretch.first), std::exp(stretch.last)))
            return std::nullopt;
        Change change = changeOver(Change::Kind::Drift, {stretch.begin, stretch.end}, head(stretch), tail(stretch));
        if (!differs(change.before, change.after))
            return std::nullopt;
        const std::size_t witnesses = std::min(witnessRuns, endLength(stretch));
        change.runsBefore = idsIn({stretch.begin, stretch.begin + witnesses});
        change.runsAfter = idsIn({stretch.end - witnesses, stretch.end});
        return change;
    }

    [[nodiscard]] Change changeOver(Change::Kind kind, RunRange lasting, RunRange before, RunRange after) const {
        return {.kind = kind,
                .metric = m_metric,
                .first = m_runs[lasting.begin]->id,
                .startMs = *m_runs[lasting.begin]->startMs,
                .before = medianIn(before),
                .after = medianIn(after),
                .runs = static_cast<std::int64_t>(lasting.end - lasting.begin),
                .ongoing = lasting.end == m_runs.size()};
    }

    [[nodiscard]] std::vector<EntityId> idsIn(RunRange range) const {
        std::vector<EntityId> ids;
        ids.reserve(range.end - range.begin);
        for (std::size_t i = range.begin; i < range.end; ++i)
            ids.push_back(m_runs[i]->id);
        return ids;
    }

    Metric m_metric;
    Subject m_subject;
    std::vector<const SeriesRun*> m_runs;
    std::vector<double> m_values;
};

} // namespace

bool differsMaterially(double before, double after, Metric metric, Subject subject) {
    const auto [smaller, larger] = std::minmax(before, after);
    return larger >= leastRatio * smaller && larger - smaller >= leastDifferenceOf(metric, subject);
}

std::vector<Change> detectChanges(std::span<const SeriesRun> runs, Subject subject) {
    std::vector<Change> changes;
    for (const Metric metric : valuesOf<Metric>())
        Detector(runs, metric, subject).addChanges(changes);
    return changes;
}

} // namespace plumbline
