#include "core/report/Ticks.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace plumbline {
namespace {

constexpr std::array<std::int64_t, 19> timeSteps{
    secondMs,     2 * secondMs, 5 * secondMs,  10 * secondMs, 15 * secondMs, 30 * secondMs, minuteMs,
    2 * minuteMs, 5 * minuteMs, 10 * minuteMs, 15 * minuteMs, 30 * minuteMs, hourMs,        2 * hourMs,
    3 * hourMs,   6 * hourMs,   12 * hourMs,   dayMs,         2 * dayMs};

/// The least of 1, 2 or 5 times a power of ten that reaches `least`.
double decimalStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double digit : {1.0, 2.0, 5.0})
        if (digit * power >= least)
            return digit * power;
    return 10 * power;
}

double sizeStep(double least) {
    const double unit = std::pow(1024, std::floor(std::log2(std::max(least, 1.0)) / 10));
    const double step = decimalStep(std::max(least / unit, 1.0));
    return (step >= 500 ? step / 1000 * 1024 : step) * unit;
}

} // namespace

double durationStep(double least) {
    if (least <= secondMs)
        return decimalStep(std::max(least, 1.0));
    const auto found =
        std::ranges::find_if(timeSteps, [least](std::int64_t step) { return static_cast<double>(step) >= least; });
    return found != timeSteps.end() ? static_cast<double>(*found) : decimalStep(least / dayMs) * dayMs;
}

std::vector<double> valueTicks(double largest, Unit unit, int count) {
    const double top = largest > 0 && std::isfinite(largest) ? largest : 1;
    const double least = top / std::max(count, 1);
    const double hour = unit == Unit::MbMillis ? 1024.0 * hourMs : hourMs;
    const double step = unit == Unit::Millis                                  ? durationStep(least)
                        : unit == Unit::CoreMillis || unit == Unit::MbMillis  ? decimalStep(least / hour) * hour
                        : unit == Unit::Bytes || unit == Unit::BytesPerSecond ? sizeStep(least)
                        : unit == Unit::Count                                 ? decimalStep(std::max(least, 1.0))
                                                                              : decimalStep(least);
    std::vector<double> ticks{0};
    while (ticks.back() < top)
        ticks.push_back(step * static_cast<double>(ticks.size()));
    return ticks;
}

} // namespace plumbline
