#include "core/analysis/findings/Attribution.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Checks of one family measure the same time, whichever stage or operator each blames.
enum class Overlap : std::uint8_t { None, Statistics, BadPlan, Stragglers, Failures, Everything };

struct CheckRole {
    std::string_view check;
    Overlap overlap = Overlap::None;
};

/// Causes come before their symptoms. The row with no id stands for all other checks.
constexpr std::array checkRoles{
    CheckRole{"missing-table-statistics", Overlap::Statistics},
    CheckRole{"corrupt-table-statistics", Overlap::Statistics},
    CheckRole{"cardinality-underestimate", Overlap::BadPlan},
    CheckRole{"join-order", Overlap::BadPlan},
    CheckRole{"large-broadcast", Overlap::BadPlan},
    CheckRole{"hashjoin-spilled-partitions", Overlap::BadPlan},
    CheckRole{"aggregation-spilled-partitions"},
    CheckRole{"sort-spilled"},
    CheckRole{"exploding-join"},
    CheckRole{"insufficient-partitioning"},
    CheckRole{"small-files"},
    CheckRole{"lost-executors", Overlap::Failures},
    CheckRole{"failing-host", Overlap::Failures},
    CheckRole{"slow-host", Overlap::Stragglers},
    CheckRole{"bytes-read-skew", Overlap::Stragglers},
    CheckRole{"skew-shuffle-input", Overlap::Stragglers},
    CheckRole{"skew-input-data", Overlap::Stragglers},
    CheckRole{"skew-output-data", Overlap::Stragglers},
    CheckRole{""},
    CheckRole{"slow-hash-join", Overlap::BadPlan},
    CheckRole{"task-retries", Overlap::Failures},
    CheckRole{"host-time-skew", Overlap::Stragglers},
    CheckRole{"skew-task-duration", Overlap::Stragglers},
    CheckRole{"skew-processing-speed", Overlap::Stragglers},
    CheckRole{"baseline-duration", Overlap::Everything},
};

const CheckRole* overlapRoleOf(std::string_view check) {
    const auto* const role = std::ranges::find(checkRoles, check, &CheckRole::check);
    return role != checkRoles.end() ? role : overlapRoleOf("");
}

struct Claim {
    const Flag* flag = nullptr;
    const CheckRole* role = nullptr;
    Figure wantedMs;
    Figure* grantedMs = nullptr;
};

bool overlaps(const Claim& earlier, const Claim& later) {
    const Overlap family = later.role->overlap;
    if (family == Overlap::Everything || (!later.flag->place.empty() && later.flag->place == earlier.flag->place))
        return true;
    if (earlier.role->overlap == Overlap::Statistics)
        return family == Overlap::Statistics || family == Overlap::BadPlan || !later.flag->place.empty();
    return family == earlier.role->overlap && (family == Overlap::Stragglers || family == Overlap::Failures);
}

} // namespace

bool blamesStatistics(std::string_view check) {
    return overlapRoleOf(check)->overlap == Overlap::Statistics;
}

bool followsFromStatistics(std::string_view check) {
    return overlapRoleOf(check)->overlap == Overlap::BadPlan;
}

std::vector<Figure> attributeLostTime(std::span<const Flag> flags, Figure budgetMs) {
    std::vector<Figure> granted(flags.size());
    std::vector<Claim> claims;
    claims.reserve(flags.size());
    Figure badPlanMs;
    for (std::size_t i = 0; i < flags.size(); ++i) {
        claims.push_back({&flags[i], overlapRoleOf(flags[i].check), flags[i].impactMs, &granted[i]});
        if (claims.back().role->overlap == Overlap::BadPlan)
            badPlanMs = std::max(badPlanMs, flags[i].impactMs);
    }
    std::ranges::sort(claims, [](const Claim& a, const Claim& b) {
        return std::tie(a.role, b.wantedMs, a.flag->check) < std::tie(b.role, a.wantedMs, b.flag->check);
    });

    std::int64_t leftMs = std::max<std::int64_t>(0, budgetMs.value_or(INT64_MAX));
    for (auto claim = claims.begin(); claim != claims.end(); ++claim) {
        // What a bad plan cost is put down to the statistics that the planner lacked.
        if (claim->role->overlap == Overlap::Statistics)
            claim->wantedMs = std::max(claim->wantedMs, badPlanMs);
        if (!claim->wantedMs)
            continue;
        std::int64_t unexplainedMs = std::max<std::int64_t>(0, *claim->wantedMs);
        for (const Claim& earlier : std::span(claims.begin(), claim))
            unexplainedMs -= overlaps(earlier, *claim) ? earlier.grantedMs->value_or(0) : 0;
        *claim->grantedMs = std::clamp<std::int64_t>(unexplainedMs, 0, leftMs);
        leftMs -= **claim->grantedMs;
    }
    return granted;
}

} // namespace plumbline
