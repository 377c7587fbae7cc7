#include "core/analysis/changes/Stretches.h"

#include "core/base/Statistics.h"

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

/// Values are logarithms, so this is 2%: even a series that repeats itself exactly is allowed that much noise.
constexpr double leastNoise = 0.02;
constexpr std::size_t leastSlopeLength = 8;

/// The deviation of the noise, from the distances between neighbours, which steps and slopes hardly affect.
double noiseOf(std::span<const double> values) {
    std::vector<double> distances(values.size() - 1);
    for (std::size_t i = 0; i < distances.size(); ++i)
        distances[i] = std::abs(values[i + 1] - values[i]);
    // The median distance of Gaussian noise is 0.95 deviations. It is robust but coarse, so it only sets the cut.
    const double cut = 4 * medianOf(distances);
    double squares = 0;
    double count = 0;
    for (const double distance : distances) {
        squares += distance <= cut ? distance * distance : 0;
        count += distance <= cut ? 1 : 0;
    }
    return std::max(leastNoise, std::sqrt(squares / count / 2));
}

/// Replaces a value that is far from the median of the five around it. That keeps any level that lasts for three.
std::vector<double> withoutSpikes(std::span<const double> values, double noise) {
    constexpr std::size_t width = 5;
    std::vector<double> calm(values.begin(), values.end());
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto window = values.subspan(std::min(i - std::min(i, width / 2), values.size() - width), width);
        const double median = medianOf({window.begin(), window.end()});
        if (std::abs(values[i] - median) > 3.5 * noise)
            calm[i] = median;
    }
    return calm;
}

/// Least-squares fits of any stretch in constant time, with their cost in units of the noise's variance.
class Fitter {
public:
    struct Fit {
        Stretch stretch;
        double cost = 0;
    };

    Fitter(std::span<const double> values, double noise, double slopeCost)
        : m_variance(noise * noise), m_slopeCost(slopeCost), m_sums(values.size() + 1) {
        for (std::size_t i = 0; i < values.size(); ++i)
            m_sums[i + 1] = {m_sums[i].values + values[i], m_sums[i].squares + values[i] * values[i],
                             m_sums[i].weighted + static_cast<double>(i) * values[i]};
    }

    [[nodiscard]] Fit fit(std::size_t begin, std::size_t end) const {
        const auto count = static_cast<double>(end - begin);
        const double sum = m_sums[end].values - m_sums[begin].values;
        const double mean = sum / count;
        const double levelCost = (m_sums[end].squares - m_sums[begin].squares - sum * mean) / m_variance;
        const double middle = static_cast<double>(begin + end - 1) / 2;
        const double covariance = m_sums[end].weighted - m_sums[begin].weighted - middle * sum;
        const double slope = covariance / (count * (count * count - 1) / 12);
        const double gain = slope * covariance / m_variance - m_slopeCost;
        if (end - begin < leastSlopeLength || gain <= 0)
            return {{begin, end, false, mean, mean}, levelCost};
        const double half = slope * (count - 1) / 2;
        return {{begin, end, true, mean - half, mean + half}, levelCost - gain};
    }

private:
    struct Sums {
        double values = 0;
        double squares = 0;
        double weighted = 0;
    };

    double m_variance;
    double m_slopeCost;
    std::vector<Sums> m_sums;
};

} // namespace

std::vector<Stretch> fitStretches(std::span<const double> values) {
    const std::size_t count = values.size();
    if (count < 2 * leastStretchLength)
        return {};
    const double noise = noiseOf(values);
    // A boundary can be put anywhere, so it costs more in a longer series, and more than a slope.
    const double boundaryCost = 6 + 3 * std::log(static_cast<double>(count));
    const Fitter fitter(withoutSpikes(values, noise), noise, boundaryCost - 4);

    // best[end] is the cheapest cover of the values before `end`, and its last stretch.
    std::vector<Fitter::Fit> best(count + 1, {.cost = INFINITY});
    best[0].cost = 0;
    for (std::size_t end = leastStretchLength; end <= count; ++end) {
        for (std::size_t begin = 0; begin + leastStretchLength <= end; ++begin) {
            Fitter::Fit fit = fitter.fit(begin, end);
            fit.cost += best[begin].cost + boundaryCost;
            if (fit.cost < best[end].cost)
                best[end] = fit;
        }
    }
    std::vector<Stretch> stretches;
    for (std::size_t end = count; end > 0; end = best[end].stretch.begin)
        stretches.push_back(best[end].stretch);
    std::ranges::reverse(stretches);
    return stretches;
}

} // namespace plumbline
