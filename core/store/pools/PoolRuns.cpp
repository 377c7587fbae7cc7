#include "core/store/pools/PoolRuns.h"

#include "core/model/Query.h"

#include <algorithm>

namespace plumbline {
namespace {

/// A query that took longer is in the index `queries_that_ran_long`.
constexpr double longQueryMs = 300'000;

// Only statements that run on the cluster go through admission control.
constexpr std::string_view selectPoolQueries = R"(
    SELECT pool, environment, id, series_id, start_ms, duration_ms, coalesce(submitted_ms, planning_ms), queued_ms,
           released_ms, admitted_bytes, admitted_hosts, peak_memory_bytes, status
    FROM queries WHERE engine = 'impala' AND pool IS NOT NULL AND start_ms IS NOT NULL AND duration_ms >= 0
    AND (queued_ms IS NOT NULL OR statement_class IS NULL OR statement_class IN ('QUERY', 'DML')) AND )";
constexpr std::string_view selectPoolJobs = R"(
    SELECT queue, environment, id, series_id, start_ms, duration_ms, NULL, queued_ms, NULL,
           CAST(1048576.0 * memory_mb_ms_held / nullif(duration_ms, 0) AS INTEGER), NULL, NULL, NULL
    FROM jobs WHERE queue IS NOT NULL AND start_ms IS NOT NULL AND duration_ms >= 0 AND )";

std::string selectPoolRuns(Subject subject, std::string_view condition) {
    return std::string(subject == Subject::Job ? selectPoolJobs : selectPoolQueries).append(condition);
}

Pool poolAt(const Rows& rows, Subject subject) {
    return {subject, rows.get<std::string>(0), rows.get<std::string>(1)};
}

PoolRun poolRunAt(const Rows& rows) {
    PoolRun run;
    std::string_view name;
    double startMs = 0;
    double durationMs = 0;
    double submittedMs = 0;
    std::optional<double> queuedMs;
    std::optional<double> releasedMs;
    std::optional<QueryStatus> status;
    rows.read(name, name, run.id, run.series, startMs, durationMs, submittedMs, queuedMs, releasedMs, run.memoryBytes,
              run.hosts, run.peakHostBytes, status);
    const bool refused = status == QueryStatus::RejectedFromPool;
    const double endMs = startMs + durationMs;
    run.arrivalMs = std::clamp(startMs + submittedMs, startMs, endMs);
    run.admittedMs = std::clamp(run.arrivalMs + queuedMs.value_or(refused ? durationMs : 0), run.arrivalMs, endMs);
    run.releasedMs = std::clamp(startMs + releasedMs.value_or(durationMs), run.admittedMs, endMs);
    const bool stopped = status == QueryStatus::Cancelled || status == QueryStatus::SessionClosed;
    if (refused || (stopped && run.waitMs() >= secondMs && run.heldMs() < secondMs && !run.peakHostBytes)) {
        // A query that is refused at once found the queue full, or could never fit.
        run.fate = refused && run.waitMs() >= secondMs ? PoolRun::Fate::TimedOut : PoolRun::Fate::Left;
        run.releasedMs = run.admittedMs;
    }
    if (run.memoryBytes <= 0)
        run.memoryBytes.reset();
    return run;
}

} // namespace

std::optional<std::pair<Pool, PoolRun>> loadPoolRun(Database& database, Subject subject, EntityId id) {
    static const std::string oneJob = selectPoolRuns(Subject::Job, "id = ?");
    static const std::string oneQuery = selectPoolRuns(Subject::Query, "id = ?");
    Rows rows = database.select(subject == Subject::Job ? oneJob : oneQuery, id);
    if (!rows.next())
        return std::nullopt;
    return std::pair(poolAt(rows, subject), poolRunAt(rows));
}

std::map<Pool, std::vector<PoolRun>> loadPoolRuns(Database& database, const std::map<Pool, CoveredTime>& times) {
    std::map<Pool, std::vector<PoolRun>> runs;
    const auto take = [&](Subject subject, Rows rows) {
        while (rows.next()) {
            const auto wanted = times.find(poolAt(rows, subject));
            if (wanted == times.end())
                continue;
            PoolRun run = poolRunAt(rows);
            run.arrivedEarlier = wanted->second.within({run.arrivalMs, run.arrivalMs + 1}) <= 0;
            if (wanted->second.within({run.arrivalMs, run.releasedMs + 1}) > 0)
                runs[wanted->first].push_back(run);
        }
    };
    for (const Subject subject : {Subject::Job, Subject::Query}) {
        std::vector<Interval> starts;
        for (const auto& [pool, covered] : times)
            for (const Interval& interval :
                 pool.subject == subject ? std::span(covered.intervals()) : std::span<const Interval>())
                starts.push_back({interval.beginMs - longQueryMs - 1, interval.endMs + 1});
        const CoveredTime searched(std::move(starts));
        if (searched.intervals().empty())
            continue;
        const std::string longOnes = selectPoolRuns(
            subject, subject == Subject::Job ? "start_ms < ? AND start_ms + duration_ms > ?"
                                             : "duration_ms > 300000 AND start_ms < ? AND start_ms + duration_ms > ?");
        take(subject,
             database.select(longOnes, searched.intervals().back().endMs, searched.intervals().front().beginMs));
        if (subject == Subject::Job)
            continue;
        const std::string shortOnes =
            selectPoolRuns(subject, "duration_ms <= 300000 AND start_ms >= ? AND start_ms < ?");
        for (const Interval& interval : searched.intervals())
            take(subject, database.select(shortOnes, interval.beginMs, interval.endMs));
    }
    for (auto& [pool, ofPool] : runs)
        std::ranges::sort(ofPool, {}, [](const PoolRun& run) {
            return std::tuple(run.arrivalMs, run.admittedMs, run.releasedMs, run.id);
        });
    return runs;
}

} // namespace plumbline
