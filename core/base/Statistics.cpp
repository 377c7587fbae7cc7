#include "core/base/Statistics.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

double medianOf(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

std::int64_t wholeOf(double value) {
    constexpr double largest = 0x1p60;
    return std::isnan(value) ? 0 : std::llround(std::clamp(value, -largest, largest));
}

CoveredTime::CoveredTime(std::vector<Interval> intervals) {
    std::ranges::sort(intervals, {}, &Interval::beginMs);
    for (const Interval& interval : intervals) {
        if (interval.endMs <= interval.beginMs)
            continue;
        if (!m_disjoint.empty() && interval.beginMs <= m_disjoint.back().endMs)
            m_disjoint.back().endMs = std::max(m_disjoint.back().endMs, interval.endMs);
        else
            m_disjoint.push_back(interval);
    }
    m_coveredBefore.reserve(m_disjoint.size());
    double covered = 0;
    for (const Interval& interval : m_disjoint) {
        m_coveredBefore.push_back(covered);
        covered += interval.endMs - interval.beginMs;
    }
}

double CoveredTime::within(Interval window) const {
    return std::max(0.0, before(window.endMs) - before(window.beginMs));
}

double CoveredTime::totalMs() const {
    return m_disjoint.empty() ? 0 : before(m_disjoint.back().endMs);
}

double CoveredTime::before(double timeMs) const {
    const auto next = std::ranges::upper_bound(m_disjoint, timeMs, {}, &Interval::beginMs);
    if (next == m_disjoint.begin())
        return 0;
    const auto last = static_cast<std::size_t>(next - m_disjoint.begin()) - 1;
    return m_coveredBefore[last] + std::min(timeMs, m_disjoint[last].endMs) - m_disjoint[last].beginMs;
}

} // namespace plumbline
