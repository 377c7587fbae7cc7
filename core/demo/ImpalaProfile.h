#pragma once

#include "core/demo/Simulation.h"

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
    std::int64_t queuedMs = 0;
};

/// A query that waits this long is refused.
inline constexpr std::int64_t queueTimeoutMs = 60 * secondMs;

/// The text profile that Impala 4 would show.
std::string impalaProfile(const ImpalaRun& run, Dice& dice);

} // namespace plumbline::demo
