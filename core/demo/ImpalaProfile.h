#pragma once

#include "core/demo/Simulation.h"
#include <array>

namespace plumbline::demo {

struct ImpalaTable {
    std::string_view name;
    std::int64_t rows = 0;
    std::int64_t partitions = 1;
    std::string_view partitionColumn;
    bool hasStatistics = true;
};

/// A run of a query that joins some days of a fact table with a dimension, and aggregates.
struct ImpalaRun {
    std::string sql;
    std::string_view user;
    std::string_view pool;
    ImpalaTable facts;
    std::int64_t partitionsRead = 1;
    ImpalaTable dimension;
    std::string_view key;
    std::int64_t groups = 0;
    std::int64_t startMs = 0;
};

/// A query that waits this long is refused.
inline constexpr std::int64_t queueTimeoutMs = 60 * secondMs;

/// A pool that runs two queries at once, first come first served.
class ImpalaPool {
public:
    static constexpr std::size_t slotCount = 2;

    /// Returns the query's wait, which is `queueTimeoutMs` if it is refused. Queries come in order of arrival.
    std::int64_t admit(std::int64_t arrivalMs, std::int64_t heldMs);

private:
    std::array<std::int64_t, slotCount> m_freeMs{};
};

/// The text profile that Impala 4 would show.
std::string impalaProfile(const ImpalaRun& run, ImpalaPool& pool, Dice& dice);

} // namespace plumbline::demo
