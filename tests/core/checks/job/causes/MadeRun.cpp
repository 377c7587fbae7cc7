#include "tests/core/checks/job/causes/MadeRun.h"

#include "core/checks/job/JobChecks.h"
#include "core/report/Wording.h"

namespace plumbline::test {

MadeRun::MadeRun(int cores, Engine runtime) : MadeJob(runtime), m_cores(cores) {
    job.name = "etl";
    job.detail.engineVersion = "3.5.1";
    job.detail.clusterManager = ClusterManager::Yarn;
    job.detail.resources.peakCores = cores;
    if (runtime == Engine::Spark)
        job.detail.executors = {{.id = "1", .cores = cores, .addedMs = 0, .heapBytes = 8 * gigabyte}};
}

Stage& MadeRun::run(const EvenWork& work, const std::string& callSite) {
    const std::int64_t startMs = job.endMs.value_or(0);
    std::vector<Task> attempts;
    attempts.reserve(static_cast<std::size_t>(work.tasks));
    for (int i = 0; i < work.tasks; ++i) {
        Task& task = attempts.emplace_back(madeTask(startMs + i / m_cores * work.ms, work.ms));
        task.runMs = work.ms - work.overheadMs;
        task.inputRows = work.inputRows;
        task.inputBytes = work.inputBytes;
        task.shuffleReadRows = work.shuffleRows;
        task.shuffleReadBytes = work.shuffleBytes;
        task.resultBytes = work.resultBytes;
    }
    Stage& stage = addStage(std::to_string(stages.size()), std::move(attempts));
    const Totals more{.runMs = -work.overheadMs * work.tasks,
                      .resultBytes = work.resultBytes * work.tasks,
                      .inputRows = work.inputRows * work.tasks,
                      .shuffleReadRows = work.shuffleRows * work.tasks};
    stage.totals += more;
    job.totals += more;
    if (job.runtime != Engine::Spark)
        return stage;
    stage.name = stage.callSite = stage.signature = callSite;
    stage.isSql = true;
    stage.queryId = "query " + stage.id;
    stage.planSignature = stages.size();
    job.detail.executors.front().totals = job.totals;
    job.detail.actions.push_back({.queryId = stage.queryId,
                                  .callSite = callSite,
                                  .method = callSite.substr(0, callSite.find(' ')),
                                  .startMs = startMs,
                                  .endMs = stage.endMs,
                                  .sparkJobs = 1});
    return stage;
}

MadeRun& MadeRun::idle(std::int64_t ms) {
    accumulate(job.endMs, ms);
    return *this;
}

MadeRun& MadeRun::busyUntil(std::int64_t endMs) {
    if (const std::int64_t leftMs = endMs - job.endMs.value_or(0); leftMs > 0)
        run({.tasks = m_cores, .ms = leftMs}, "save at etl.py:99");
    return *this;
}

std::optional<Verdict> MadeRun::find(std::string_view check) const {
    for (Verdict& found : checkJob(job, stages, [this](std::size_t position) { return tasks[position]; }, {}))
        if (found.check == check)
            return std::move(found);
    return std::nullopt;
}

Verdict MadeRun::verdict(std::string_view check) const {
    return find(check).value();
}

QByteArray MadeRun::result(std::string_view check) const {
    const std::optional<Verdict> found = find(check);
    return found ? QByteArray::fromStdString(std::string(nameOf(found->result))) : "none";
}

StageOperator scanOf(const std::string& table, std::int64_t files, std::int64_t bytes) {
    return {.kind = OperatorKind::Scan, .title = "Scan", .table = table, .files = files, .fileBytes = bytes};
}

QString wordsOf(const Verdict& verdict) {
    return Wording::forPrograms()(Message::lines({verdict.message, verdict.advice, verdict.fix}));
}

} // namespace plumbline::test
