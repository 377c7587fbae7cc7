#include "core/analysis/resources/UsageSum.h"

namespace plumbline {

UsageSum& UsageSum::operator+=(const UsageSum& other) {
    for (std::size_t i = 0; i < totals.size(); ++i) {
        totals[i].parts += other.totals[i].parts;
        totals[i].runs += other.totals[i].runs;
    }
    runs += other.runs;
    runsWithoutCores += other.runsWithoutCores;
    unknownMemorySizes += other.unknownMemorySizes;
    accumulate(cpuMs, other.cpuMs);
    return *this;
}

UsageSum UsageSum::ofRun(const RunUsage& usage, const Prices& prices, std::string_view environment) {
    UsageSum sum{.runs = 1, .unknownMemorySizes = usage.memorySizeUnknown ? 1 : 0, .cpuMs = usage.cpuMs};
    const auto add = [&sum](UsageMeasure measure, const std::optional<HeldTime>& time,
                            std::optional<double> costOfOne) {
        if (!time)
            return;
        sum[measure].parts += *time;
        sum[measure].runs = 1;
        if (!costOfOne)
            return;
        UsageTotal& cost = sum[UsageMeasure::Cost];
        cost.runs = 1;
        for (const CapacityUse use : valuesOf<CapacityUse>())
            cost.parts[use] += *costOfOne * sum[measure].parts[use];
    };
    add(UsageMeasure::Cores, usage.coreMs, prices.costOf(environment, 1.0, std::nullopt));
    add(UsageMeasure::Memory, usage.memoryMbMs, prices.costOf(environment, std::nullopt, 1.0));
    return sum;
}

} // namespace plumbline
