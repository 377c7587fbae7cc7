#include "core/analysis/resources/UsageTrend.h"

#include "core/model/Calendar.h"

#include <utility>

namespace plumbline {
namespace {

constexpr std::size_t mostTrendSlices = 70;

} // namespace

// Starts are rounded down to ever longer steps, which keeps a million runs small. Each step divides the next, and any
// slice that the trend can then have.
void UsageTrend::add(std::int64_t startMs, const UsageSum& sum) {
    constexpr std::array steps{secondMs, minuteMs, hourMs, dayMs};
    const auto rounded = [&](std::int64_t ms) { return roundedDown(ms, steps.at(m_step)); };
    m_byStart[rounded(std::max<std::int64_t>(0, startMs))] += sum;
    while (m_step + 1 < steps.size() && m_byStart.rbegin()->first - m_byStart.begin()->first >
                                            static_cast<std::int64_t>(mostTrendSlices) * steps.at(m_step + 1)) {
        ++m_step;
        for (const auto& [ms, earlier] : std::exchange(m_byStart, {}))
            m_byStart[rounded(ms)] += earlier;
    }
}

TimeSlices UsageTrend::slicesIn(const TimeRange& range) const {
    if (m_byStart.empty())
        return {};
    const RunSummaries ends{.runs = {{.startMs = m_byStart.begin()->first}, {.startMs = m_byStart.rbegin()->first}}};
    const TimeSlices slices = slicesOf(ends, range, mostTrendSlices);
    // Nightly work would make a comb of half days.
    if (slices.stepMs >= 6 * hourMs && slices.stepMs < dayMs)
        return {startOfDay(dayOf(slices.firstMs)), dayMs,
                static_cast<std::size_t>(dayOf(slices.endMs() - 1) - dayOf(slices.firstMs) + 1)};
    return slices;
}

std::vector<UsageSum> UsageTrend::sumsOf(const TimeSlices& slices) const {
    std::vector<UsageSum> sums(slices.count);
    for (const auto& [ms, sum] : m_byStart)
        if (const auto slice = slices.sliceOf(ms))
            sums[*slice] += sum;
    return sums;
}

} // namespace plumbline
