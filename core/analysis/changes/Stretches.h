#pragma once

#include <span>
#include <vector>

namespace plumbline {

/// Neighbouring values that stay level or follow one straight line.
struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool sloped = false;
    double first = 0; ///< the fitted value at each end
    double last = 0;
};

/// The shortest stretch that counts as lasting.
inline constexpr std::size_t leastStretchLength = 3;

/// Covers `values` with the stretches that explain them best, after setting spikes of one or two values aside.
/// A boundary or a slope must explain far more than noise would. Takes time quadratic in the number of values.
std::vector<Stretch> fitStretches(std::span<const double> values);

} // namespace plumbline
