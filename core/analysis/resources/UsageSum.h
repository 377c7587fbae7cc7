#pragma once

#include "core/model/Usage.h"
#include "core/store/resources/Prices.h"

namespace plumbline {

enum class UsageMeasure : std::uint8_t { Cost, Cores, Memory };
constexpr auto namesOf(UsageMeasure) {
    return enumNames("cost", "core_ms", "memory_mb_ms");
}

constexpr Unit unitOf(UsageMeasure measure) {
    return measure == UsageMeasure::Cost    ? Unit::Money
           : measure == UsageMeasure::Cores ? Unit::CoreMillis
                                            : Unit::MbMillis;
}

/// One measure, summed over the runs that have it.
struct UsageTotal {
    ByUse<double> parts;
    std::int64_t runs = 0;

    /// Each is absent if no run tells it.
    [[nodiscard]] std::optional<double> held() const { return runs > 0 ? std::optional(parts.held()) : std::nullopt; }
    [[nodiscard]] std::optional<double> used() const { return runs > 0 ? parts.used() : std::nullopt; }
    [[nodiscard]] std::optional<double> wasted() const { return runs > 0 ? parts.wasted() : std::nullopt; }
    /// Of what was held.
    [[nodiscard]] std::optional<double> shareOf(std::optional<double> part) const {
        return part && held() > 0 ? std::optional(*part / parts.held()) : std::nullopt;
    }
};

struct UsageSum {
    std::array<UsageTotal, namesOf(UsageMeasure{}).size()> totals;
    std::int64_t runs = 0;
    std::int64_t runsWithoutCores = 0; ///< Impala's queries, which hold none
    std::int64_t unknownMemorySizes = 0;
    Figure cpuMs; ///< of Impala's queries

    UsageTotal& operator[](UsageMeasure measure) { return totals[std::to_underlying(measure)]; }
    const UsageTotal& operator[](UsageMeasure measure) const { return totals[std::to_underlying(measure)]; }
    UsageSum& operator+=(const UsageSum& other);
    /// The runs that could have a figure for the measure.
    [[nodiscard]] std::int64_t runsHolding(UsageMeasure measure) const {
        return runs - (measure == UsageMeasure::Cores ? runsWithoutCores : 0);
    }

    static UsageSum ofRun(const RunUsage& usage, const Prices& prices, std::string_view environment);
};

} // namespace plumbline
