#pragma once

#include "core/model/Basics.h"

#include <functional>

// A retailer's cluster through February and March, most of it healthy. Until 17 February a job has a hot key,
// which is then fixed. On the evening of Monday 23 March a backfill adds 1,200 small
// files to the Delta table sales.orders, and the nightly ETL is deployed with a quarter of its shuffle partitions.
// From Tuesday the ETL spills and takes three times as long. The backfill also makes sales.order_lines anew, and nobody
// computes its statistics, so Impala broadcasts it: the morning's dashboards slow down, queue and time out.
// Apart from that, stock levels are counted twice a day from March, one job has a hot key on some nights, and another
// fails once on a host that is short of memory. On that Monday evening a stream also falls behind its input.
// Cancelled shipments are deleted from the Iceberg table supply.shipments every night, and nobody maintains it.

namespace plumbline::demo {

inline constexpr int firstDay = -28;
inline constexpr int endDay = 31; ///< the one after the last
inline constexpr int dayOfFix = -12;
inline constexpr int badTuesday = 23;

/// Day 0 is Sunday 1 March 2026. Times are UTC.
constexpr std::int64_t timeOn(int day, int hour, int minute = 0) {
    constexpr std::int64_t firstOfMarchMs = 1'772'323'200'000;
    return firstOfMarchMs + day * dayMs + hour * hourMs + minute * minuteMs;
}

/// The part of YARN's ids that says when it started.
inline constexpr std::int64_t clusterStartMs = timeOn(firstDay - 11, 9, 14) + 27'318;
inline constexpr int hostCount = 6;
inline constexpr std::string_view warehouse = "hdfs://lake/warehouse";

inline constexpr std::int64_t ordersFirstFiles = 190;
inline constexpr std::int64_t ordersFileBytes = 128 * megabyte;
inline constexpr std::int64_t ordersDailyBytes = 72 * megabyte;
inline constexpr std::int64_t backfillFiles = 1200;
inline constexpr std::int64_t backfillFileBytes = 7 * megabyte;

using AddFile = std::function<void(const std::string& path, const std::string& bytes)>;

void writeSparkJobs(const AddFile& add);
void writeMapReduceJobs(const AddFile& add);
void writeHiveJobs(const AddFile& add);
void writeImpalaQueries(const AddFile& add);
void writeDeltaTables(const AddFile& add);
void writeIcebergTables(const AddFile& add);
void writeSqlFiles(const AddFile& add);
void writeJunk(const AddFile& add);

} // namespace plumbline::demo
