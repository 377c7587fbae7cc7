#pragma once

#include <span>
#include <vector>

namespace plumbline {

/// A stretch of values that stays level or follows one straight line.
struct Segment {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool sloped = false;
    double first = 0; ///< the fitted value at each end
    double last = 0;
};

/// The shortest stretch that counts as lasting.
inline constexpr std::size_t leastSegmentLength = 3;

/// Covers `values` with the segments that explain them best, after setting spikes of one or two values aside.
/// A boundary or a slope must explain far more than noise would. Takes time quadratic in the number of values.
std::vector<Segment> fitSegments(std::span<const double> values);

} // namespace plumbline
