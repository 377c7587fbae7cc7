#pragma once

#include <cstdint>
#include <vector>

namespace plumbline {

/// Of an even number of values, the mean of the middle two. `values` must not be empty.
double medianOf(std::vector<double> values);

/// The nearest whole number, held within ±2^60 so that a few can be added safely. NaN gives 0.
std::int64_t wholeOf(double value);

/// From `beginMs` up to `endMs`.
struct Interval {
    double beginMs = 0;
    double endMs = 0;
};

/// The time that a set of intervals covers, with overlaps counted once.
class CoveredTime {
public:
    explicit CoveredTime(std::vector<Interval> intervals);
    [[nodiscard]] double within(Interval window) const;
    [[nodiscard]] double totalMs() const;
    /// In order of time, with no overlap.
    [[nodiscard]] const std::vector<Interval>& intervals() const { return m_disjoint; }

private:
    [[nodiscard]] double before(double timeMs) const;

    std::vector<Interval> m_disjoint;
    std::vector<double> m_coveredBefore;
};

} // namespace plumbline
