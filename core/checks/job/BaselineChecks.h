#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Verdict.h"

namespace plumbline {

/// What a series is followed by. A query's output is the rows that it produced.
enum class Metric : std::uint8_t { Duration, Input, Output };
constexpr auto namesOf(Metric) {
    return enumNames("duration", "input", "output");
}

/// One value for each metric.
template <class T> struct ByMetric {
    std::array<T, 3> values{};
    T& operator[](Metric metric) { return values[static_cast<std::size_t>(metric)]; }
    const T& operator[](Metric metric) const { return values[static_cast<std::size_t>(metric)]; }
};

/// The runs that a baseline takes, and the fewest that it needs unless they are pinned.
inline constexpr std::size_t baselineRuns = 30;
inline constexpr std::size_t leastBaselineRuns = 3;

/// What one run is measured against, for one metric.
struct Baseline {
    std::optional<double> median; ///< absent with too few runs
    std::int32_t runs = 0;
    bool pinned = false;
};

/// The baseline check of one metric, with its limits looked up once.
class BaselineCheck {
public:
    BaselineCheck(Metric metric, const Thresholds& thresholds);

    [[nodiscard]] Result judge(Figure value, const Baseline& baseline) const;
    /// How far from the median a value can be and still pass.
    [[nodiscard]] double tolerance(double median) const;
    [[nodiscard]] Verdict verdict(Figure value, const Baseline& baseline) const;
    [[nodiscard]] Verdict unknown(Message why) const;

private:
    [[nodiscard]] Message advice(bool grew) const;

    Metric m_metric;
    bool m_strict;
    double m_share = 0;
    double m_difference = 0;
    double m_floor = 0;
};

/// In the order of the metrics.
std::span<const CheckInfo> baselineRows();
std::string_view baselineCheckId(Metric metric);

} // namespace plumbline
