#pragma once

#include "core/model/Message.h"

#include <array>
#include <numeric>
#include <optional>
#include <string>
#include <tuple>

// What became of the cores and the memory that runs held. docs/resources.md defines each part.

namespace plumbline {

/// All but `Used` and `Unknown` are causes of waste.
enum class CapacityUse : std::uint8_t {
    Used,
    Unknown,
    IdleExecutors,
    DriverAlone,
    Stragglers,
    FailedWork,
    OversizedMemory,
    OffCpu,
};
constexpr auto namesOf(CapacityUse) {
    return enumNames("used", "unknown", "idle_executors", "driver_alone", "stragglers", "failed_and_repeated_work",
                     "oversized_memory", "containers_off_cpu");
}

constexpr bool isWaste(CapacityUse use) {
    return use != CapacityUse::Used && use != CapacityUse::Unknown;
}

/// An amount that was held, as the parts that it consists of.
template <class Number> struct ByUse {
    std::array<Number, namesOf(CapacityUse{}).size()> parts{};
    bool operator==(const ByUse&) const = default;

    auto fields() {
        return std::apply([](auto&... part) { return std::tie(part...); }, parts);
    }
    [[nodiscard]] auto fields() const {
        return std::apply([](auto&... part) { return std::tie(part...); }, parts);
    }

    Number& operator[](CapacityUse use) { return parts[std::to_underlying(use)]; }
    Number operator[](CapacityUse use) const { return parts[std::to_underlying(use)]; }
    [[nodiscard]] Number held() const { return std::accumulate(parts.begin(), parts.end(), Number{}); }

    /// These two are absent where the log tells none of that part, and leaves room for it.
    [[nodiscard]] std::optional<Number> used() const { return ifTold((*this)[CapacityUse::Used]); }
    [[nodiscard]] std::optional<Number> wasted() const {
        Number sum{};
        for (const CapacityUse use : valuesOf<CapacityUse>())
            sum += isWaste(use) ? (*this)[use] : Number{};
        return ifTold(sum);
    }

    template <class Other> ByUse& operator+=(const ByUse<Other>& other) {
        for (std::size_t i = 0; i < parts.size(); ++i)
            parts[i] += static_cast<Number>(other.parts[i]);
        return *this;
    }

private:
    [[nodiscard]] std::optional<Number> ifTold(Number part) const {
        return part == 0 && (*this)[CapacityUse::Unknown] > 0 ? std::nullopt : std::optional(part);
    }
};

using HeldTime = ByUse<std::int64_t>;

/// Each is absent if the source does not say what was held.
struct RunUsage {
    std::optional<HeldTime> coreMs;
    std::optional<HeldTime> memoryMbMs;
    bool memorySizeUnknown = false; ///< the log cannot tell whether its memory was oversized
    Figure cpuMs;                   ///< of an Impala query, which uses cores and holds none
    PLUMBLINE_FIELDS(coreMs, memoryMbMs, memorySizeUnknown, cpuMs)
};

/// The part of a job's usage that falls to the stages that do one thing.
struct StageUsage {
    std::string key;   ///< the same in other runs of the series
    std::string stage; ///< the id of the largest of them; empty for what falls to no one stage
    Message label;
    RunUsage usage;
    PLUMBLINE_FIELDS(key, stage, label, usage)
};

/// The levels of the drill-down, from the top. A `Part` is a stage or an operator.
enum class UsageLevel : std::uint8_t { Team, Pool, User, Series, Part };

/// One choice on the way down.
struct UsageStep {
    UsageLevel level = UsageLevel::Team;
    std::string key;
    bool operator==(const UsageStep&) const = default;
};

} // namespace plumbline
