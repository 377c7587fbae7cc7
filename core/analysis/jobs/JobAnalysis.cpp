#include "core/analysis/jobs/JobAnalysis.h"

#include "core/analysis/hosts/HostEfforts.h"
#include "core/analysis/resources/UsageTally.h"
#include "core/checks/job/JobChecks.h"
#include "core/store/Jobs.h"
#include "core/store/Pending.h"
#include "core/store/Verdicts.h"
#include "core/store/analysis/SeriesRuns.h"
#include "core/store/columns/RunBlock.h"

namespace plumbline {
namespace {

std::vector<Verdict> verdictsWithoutSeries(const Thresholds& thresholds) {
    std::vector<Verdict> verdicts;
    verdicts.reserve(valuesOf<Metric>().size());
    for (const Metric metric : valuesOf<Metric>())
        verdicts.push_back(BaselineCheck(metric, thresholds)
                               .unknown(Message::tr("The job has no name of its own to find its other runs by.")));
    return verdicts;
}

void analyseJob(AnalysisContext& context, EntityId id) {
    Database& database = context.database;
    const std::optional<Job> job = loadJob(database, id);
    if (!job)
        return;
    const std::vector<Stage> stages = loadStages(database, id);
    // The checks read every stage's attempts, so the tallies share that reading.
    UsageTally usage(*job, stages);
    JobHostTally hosts(*job, stages.size());
    const auto tasksOf = [&](std::size_t position) {
        StageTasks attempts = loadTasks(database, id, static_cast<std::int64_t>(position));
        usage.add(position, attempts);
        hosts.add(position, attempts);
        return attempts;
    };
    const std::vector<Verdict> verdicts = checkJob(*job, stages, tasksOf, context.thresholds);
    saveVerdicts(database, id, VerdictSet::JobChecks, verdicts);
    saveJobUsage(database, id, usage.finish(verdicts));
    removeRunHosts(database, id);
    addRunHosts(database, id, hosts.hosts());
    markBlockStale(database, Subject::Job, id);

    // Saving a job may have dropped its baseline verdicts.
    removeBaselineDigest(database, id);
    if (const std::optional<SeriesId> series = loadRunName(database, id)->series)
        markPending(database, Work::Series, static_cast<std::int64_t>(*series));
    else
        saveVerdicts(database, id, VerdictSet::Baselines, verdictsWithoutSeries(context.thresholds));
}

} // namespace

void analyseJobs(AnalysisContext& context) {
    constexpr std::int64_t batchJobs = 32;
    for (;;) {
        const std::vector<std::int64_t> ids = takePending(context.database, Work::JobChecks, batchJobs);
        if (ids.empty())
            return;
        for (const std::int64_t id : ids)
            analyseJob(context, EntityId{id});
        context.endBatch();
    }
}

} // namespace plumbline
