#pragma once

#include "core/analysis/activity/Activity.h"
#include "core/analysis/resources/UsageSum.h"

#include <map>
#include <vector>

namespace plumbline {

/// Sums runs by when they started, before it is known how long the slices of time will be.
class UsageTrend {
public:
    void add(std::int64_t startMs, const UsageSum& sum);

    /// None if no run was added.
    [[nodiscard]] TimeSlices slicesIn(const TimeRange& range) const;
    [[nodiscard]] std::vector<UsageSum> sumsOf(const TimeSlices& slices) const;

private:
    std::map<std::int64_t, UsageSum> m_byStart;
    std::size_t m_step = 0;
};

} // namespace plumbline
