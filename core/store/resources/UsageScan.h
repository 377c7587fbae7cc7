#pragma once

#include "core/model/Usage.h"
#include "core/store/Filter.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

/// A job or query, as much of it as the sums of capacity need. Its texts last until the next one.
struct UsageRow {
    EntityId id{};
    Subject subject = Subject::Job;
    Figure startMs;
    std::optional<SeriesId> series;
    std::string_view user;
    std::string_view pool;
    std::string_view environment;
    std::string_view title; ///< only if asked for
    bool canHoldCores = true;
    RunUsage usage;
};

/// Visits the jobs and then the queries that pass the filter. It leaves out statements that never ran, and the
/// queries of an engine that has jobs in the case, as those run inside its jobs.
void scanUsage(Database& database, const Filter& filter, bool withTitles,
               const std::function<void(const UsageRow&)>& visit);

/// Those of all jobs and queries, in order.
std::vector<std::string> loadEnvironments(Database& database);

} // namespace plumbline
