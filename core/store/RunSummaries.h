#pragma once

#include "core/store/Filter.h"

namespace plumbline {

/// A job or a query, as much of it as the Overview adds up.
struct RunSummary {

    Figure startMs;
    std::int64_t durationMs = -1; ///< these three are negative if unknown, which keeps a million runs small
    std::int64_t queuedMs = -1;
    std::int64_t taskMs = -1;
    std::uint32_t pool = 0; ///< into RunSummaries::pools
    Subject subject = Subject::Job;
    Engine engine = Engine::Spark;
    Outcome outcome = Outcome::Unknown;
    bool batch = false; ///< a query of Hive or of a Spark application, or one that writes: nobody waits at a screen
};

struct RunSummaries {
    std::vector<RunSummary> runs;
    std::vector<std::string> pools; ///< and queues; one may be empty
};

/// The jobs and queries that pass the filter, in no order.
RunSummaries loadRunSummaries(Database& database, const Filter& filter);

} // namespace plumbline
