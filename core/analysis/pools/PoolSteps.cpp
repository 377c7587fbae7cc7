#include "core/analysis/pools/PoolSteps.h"

#include <algorithm>
#include <numeric>

namespace plumbline {

PoolSteps::PoolSteps(std::span<const PoolRun> runs) {
    m_timesMs.reserve(3 * runs.size());
    for (const PoolRun& run : runs)
        m_timesMs.insert(m_timesMs.end(), {run.arrivalMs, run.admittedMs, run.releasedMs});
    std::ranges::sort(m_timesMs);
    m_timesMs.erase(std::unique(m_timesMs.begin(), m_timesMs.end()), m_timesMs.end());
    const auto stepAt = [this](double timeMs) {
        return static_cast<std::size_t>(std::ranges::lower_bound(m_timesMs, timeMs) - m_timesMs.begin());
    };
    m_waits.reserve(runs.size());
    m_holds.reserve(runs.size());
    for (const PoolRun& run : runs) {
        const std::size_t admitted = stepAt(run.admittedMs);
        m_waits.push_back({stepAt(run.arrivalMs), admitted});
        m_holds.push_back({admitted, stepAt(run.releasedMs)});
    }
}

double PoolSteps::lengthMs(std::size_t step) const {
    return step + 1 < size() ? m_timesMs[step + 1] - m_timesMs[step] : 0;
}

PoolSteps::Levels PoolSteps::sum(const std::vector<Steps>& spans, const Weight& weight) const {
    Levels levels(size());
    for (std::size_t run = 0; run < spans.size(); ++run) {
        if (spans[run].first == spans[run].end)
            continue;
        const double value = weight(run);
        levels[spans[run].first] += value;
        levels[spans[run].end] -= value;
    }
    std::partial_sum(levels.begin(), levels.end(), levels.begin());
    return levels;
}

std::vector<double> PoolSteps::over(const std::vector<Steps>& spans, const Levels& levels) const {
    std::vector<double> before(size() + 1);
    for (std::size_t step = 0; step < size(); ++step)
        before[step + 1] = before[step] + levels[step] * lengthMs(step);
    std::vector<double> sums(spans.size());
    std::ranges::transform(spans, sums.begin(),
                           [&before](Steps span) { return before[span.end] - before[span.first]; });
    return sums;
}

PoolSteps::Levels PoolSteps::held(const Weight& weight) const {
    return sum(m_holds, weight);
}

PoolSteps::Levels PoolSteps::waiting(const Weight& weight) const {
    return sum(m_waits, weight);
}

std::vector<double> PoolSteps::overHolds(const Levels& levels) const {
    return over(m_holds, levels);
}

std::vector<double> PoolSteps::overWaits(const Levels& levels) const {
    return over(m_waits, levels);
}

PoolSteps::Levels PoolSteps::ratio(Levels part, const Levels& whole) {
    // Weights are whole slots or bytes, so less than one is what rounding left over.
    for (std::size_t step = 0; step < part.size(); ++step)
        part[step] = whole[step] >= 0.5 ? part[step] / whole[step] : 0;
    return part;
}

bool knowsAdmittedMemory(std::span<const PoolRun> runs) {
    // A statement that ends in an instant may have needed no admission.
    return std::ranges::any_of(runs, [](const PoolRun& run) { return run.memoryBytes.has_value(); }) &&
           std::ranges::all_of(runs, [](const PoolRun& run) { return run.memoryBytes || run.heldMs() < secondMs; });
}

std::vector<double> poolWeightsOf(std::span<const PoolRun> runs, bool byMemory) {
    std::vector<double> weights(runs.size(), 1);
    if (byMemory && knowsAdmittedMemory(runs))
        std::ranges::transform(runs, weights.begin(),
                               [](const PoolRun& run) { return static_cast<double>(run.memoryBytes.value_or(0)); });
    return weights;
}

std::vector<double> blameForWaits(const PoolSteps& steps, const std::vector<double>& weights,
                                  const PoolSteps::Weight& counts) {
    const PoolSteps::Levels held = steps.held([&weights](std::size_t run) { return weights[run]; });
    std::vector<double> blame = steps.overHolds(PoolSteps::ratio(steps.waiting(counts), held));
    std::ranges::transform(blame, weights, blame.begin(), std::multiplies());
    return blame;
}

} // namespace plumbline
