#pragma once

#include "core/store/Filter.h"

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace plumbline {

/// What one host did for one job or query.
struct HostEffort {
    std::int64_t attempts = 0; ///< task attempts, however they ended
    std::int64_t failedAttempts = 0;
    std::int64_t ownFailures = 0; ///< distinct tasks that failed there, unless by a lost executor or a failed fetch
    Figure taskMs;
    std::int64_t compared = 0; ///< successful attempts, or Impala's operators, that other hosts ran too
    std::int64_t slow = 0;     ///< of those
    std::int64_t executors = 0;
    std::int64_t lostExecutors = 0;
    bool operator==(const HostEffort&) const = default;

    HostEffort& operator+=(const HostEffort& other);
};

using HostEfforts = std::map<std::string, HostEffort, std::less<>>;

/// For a run that has none stored. The caller marks its block as stale.
void addRunHosts(Database& database, EntityId run, const HostEfforts& hosts);
void removeRunHosts(Database& database, EntityId run);

struct NamedHostEffort {
    std::string_view host;
    HostEffort effort;
};

/// Visits each run that passes the filter and names hosts. The names last until the next run.
void scanRunHosts(Database& database, Subject subject, const Filter& filter,
                  const std::function<void(EntityId, std::span<const NamedHostEffort>)>& visit);

} // namespace plumbline
