#include "core/store/resources/RunUsage.h"

#include "core/base/Codec.h"
#include "core/base/Statistics.h"
#include "core/model/Outcome.h"
#include "core/store/Packing.h"
#include "core/store/columns/RunBlock.h"

#include <algorithm>

namespace plumbline {
namespace {

struct StoredStageUsage {
    std::vector<StageUsage> stages;
    PLUMBLINE_FIELDS(stages)
};

std::optional<HeldTime> heldForUnknownUse(Figure held) {
    if (!held)
        return std::nullopt;
    HeldTime time;
    time[CapacityUse::Unknown] = *held;
    return time;
}

/// From its admission until it gave its memory back.
double admittedMsOf(const Query& query) {
    const auto real = [](Figure ms) { return static_cast<double>(std::max<std::int64_t>(0, ms.value_or(0))); };
    const Admission& admission = query.admission;
    const double fromMs = real(admission.submittedMs ? admission.submittedMs : query.planningMs) + real(query.queuedMs);
    const double untilMs = std::min(real(admission.releasedMs.value_or(INT64_MAX)), real(query.durationMs));
    return std::max(0.0, untilMs - fromMs);
}

} // namespace

void saveJobUsage(Database& database, EntityId job, const JobUsage& usage) {
    const RunUsage& whole = usage.whole;
    database.execute("INSERT OR REPLACE INTO job_usage VALUES (?, ?, ?)", job, Blob{encode(whole)},
                     Blob{pack(encode(StoredStageUsage{usage.stages}))});
    database.execute("UPDATE jobs SET core_ms_useful = ?, core_ms_wasted = ?, memory_mb_ms_useful = ?, "
                     "memory_mb_ms_wasted = ? WHERE id = ?",
                     whole.coreMs.and_then(&HeldTime::used), whole.coreMs.and_then(&HeldTime::wasted),
                     whole.memoryMbMs.and_then(&HeldTime::used), whole.memoryMbMs.and_then(&HeldTime::wasted), job);
    markBlockStale(database, Subject::Job, job);
}

RunUsage loadJobUsage(Database& database, EntityId job) {
    Rows rows = database.select("SELECT usage, core_ms_held, memory_mb_ms_held "
                                "FROM jobs LEFT JOIN job_usage USING (id) WHERE id = ?",
                                job);
    if (!rows.next())
        return {};
    if (const Blob stored = rows.get<Blob>(0); !stored.bytes.empty())
        return decode<RunUsage>(stored.bytes);
    return {.coreMs = heldForUnknownUse(rows.get<Figure>(1)), .memoryMbMs = heldForUnknownUse(rows.get<Figure>(2))};
}

JobUsageReader::JobUsageReader(Database& database, EntityId first)
    : m_database(database), m_rows(database.select("SELECT id, usage FROM job_usage WHERE id >= ? ORDER BY id", first)),
      m_hasRow(m_rows.next()) {}

RunUsage JobUsageReader::usageOf(EntityId job) {
    while (m_hasRow && m_rows.get<EntityId>(0) < job)
        m_hasRow = m_rows.next();
    return m_hasRow && m_rows.get<EntityId>(0) == job ? decode<RunUsage>(m_rows.get<Blob>(1).bytes)
                                                      : loadJobUsage(m_database, job);
}

std::vector<StageUsage> loadStageUsage(Database& database, EntityId job) {
    Rows rows = database.select("SELECT stages FROM job_usage WHERE id = ?", job);
    if (!rows.next())
        return {};
    return decode<StoredStageUsage>(unpack(rows.get<Blob>(0).bytes)).stages;
}

QueryUsageColumns QueryUsageColumns::of(const Query& query, Figure cpuMs) {
    QueryUsageColumns columns{.cpuMs = cpuMs};
    if (query.engine != Engine::Impala || query.admission.memoryBytes <= 0 || !query.durationMs ||
        query.status == QueryStatus::RejectedFromPool)
        return columns;
    const double admittedMs = admittedMsOf(query);
    const std::int64_t held = wholeOf(static_cast<double>(*query.admission.memoryBytes) / megabyte * admittedMs);
    columns.heldMbMs = held;
    // Clients also cancel a query once they have the rows that they want.
    const bool stopped = query.status == QueryStatus::Cancelled || query.status == QueryStatus::SessionClosed;
    if (held == 0 || (outcomeOf(query.status) == Outcome::Failed && !stopped)) {
        columns.usedMbMs = 0;
    } else if (query.peakMemoryBytes > 0 && query.admission.hosts > 0 && query.status != QueryStatus::Running) {
        // Every host is given the same limit, so the busiest one decides.
        constexpr double margin = 1.3;
        const double neededMb = margin * static_cast<double>(*query.peakMemoryBytes) / megabyte *
                                static_cast<double>(*query.admission.hosts);
        columns.usedMbMs = std::clamp<std::int64_t>(wholeOf(neededMb * admittedMs), 1, held);
    }
    if (columns.usedMbMs)
        columns.wastedMbMs = held - *columns.usedMbMs;
    return columns;
}

RunUsage QueryUsageColumns::usage() const {
    RunUsage usage{.memoryMbMs = heldForUnknownUse(heldMbMs), .cpuMs = cpuMs};
    if (!heldMbMs || !usedMbMs || !wastedMbMs)
        return usage;
    HeldTime time;
    time[CapacityUse::Used] = *usedMbMs;
    time[usedMbMs == 0 ? CapacityUse::FailedWork : CapacityUse::OversizedMemory] = *wastedMbMs;
    usage.memoryMbMs = time;
    return usage;
}

RunUsage loadQueryUsage(Database& database, EntityId query) {
    QueryUsageColumns columns;
    Rows rows = database.select(
        "SELECT cpu_ms, memory_mb_ms_held, memory_mb_ms_useful, memory_mb_ms_wasted FROM queries WHERE id = ?", query);
    if (rows.next())
        rows.read(columns.cpuMs, columns.heldMbMs, columns.usedMbMs, columns.wastedMbMs);
    return columns.usage();
}

} // namespace plumbline
