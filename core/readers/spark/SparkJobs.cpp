#include "core/readers/spark/SparkJobs.h"

#include <algorithm>
#include <span>

namespace plumbline::spark {
namespace {

bool isJobStart(const JobEvent& event) {
    return event.kind == JobEvent::Kind::Started;
}

} // namespace

bool SparkJobs::OpenJob::isLeftOver(Figure cancelledMs) const {
    if (!executionEnd)
        return false;
    // Before Spark 3.4 an execution's end names no error, and one that a shutdown brought about comes after it.
    return executionEnd->error ? executionEnd->error->empty() : !cancelledMs || executionEnd->endMs < cancelledMs;
}

void SparkJobs::apply(const Batch& batch) {
    for (const JobEvent& event : batch.jobs) {
        m_latestMs = std::max(m_latestMs, event.timeMs);
        if (isJobStart(event))
            m_open[event.id] = {.start = event};
    }
    std::map<Figure, const ExecutionEnd*> executionEnds;
    for (const ExecutionEnd& end : batch.executionEnds)
        executionEnds[end.id] = &end;
    std::map<Figure, bool> stageSucceeded;
    for (const StageEnd& end : batch.stageEnds)
        stageSucceeded[end.key.id] = !end.failure;
    for (auto& [id, job] : m_open) {
        if (const auto end = executionEnds.find(job.start.execution); end != executionEnds.end())
            job.executionEnd = *end->second;
        if (const auto stage = stageSucceeded.find(job.start.finalStage); stage != stageSucceeded.end())
            job.stagesCompleted = stage->second;
    }
    for (const JobEvent& event : batch.jobs)
        if (!isJobStart(event))
            noteEnd(event);
    noteStreamEnds(batch);
}

void SparkJobs::noteEnd(const JobEvent& end) {
    const auto open = m_open.extract(end.id);
    const bool isLeftOver = !open.empty() && open.mapped().isLeftOver(end.timeMs);
    const bool ranBesideFatal = m_fatal && !open.empty() && open.mapped().start.timeMs < m_fatal->timeMs;
    if (end.kind == JobEvent::Kind::Succeeded) {
        m_fatal.reset();
    } else if (end.kind == JobEvent::Kind::ShutDown && !isLeftOver) {
        m_shutDown = end;
    } else if (end.kind == JobEvent::Kind::Failed) {
        ++m_failed;
        // Of Spark jobs that ran at once, the first to fail brings the others down.
        if (!ranBesideFatal)
            m_fatal = end;
    }
}

void SparkJobs::noteStreamEnds(const Batch& batch) {
    if (std::ranges::any_of(batch.jobs, isJobStart))
        m_streamError.clear();
    for (const StreamEvent& event : batch.streamEvents) {
        if (event.stream.error.empty() || !m_streamError.empty())
            continue;
        const auto before = std::clamp<std::int64_t>(event.jobEventsBefore, 0, std::ssize(batch.jobs));
        if (std::ranges::none_of(std::span(batch.jobs).subspan(static_cast<std::size_t>(before)), isJobStart))
            m_streamError = event.stream.error;
    }
}

bool SparkJobs::anyRunning() const {
    return std::ranges::any_of(
        m_open, [](const auto& open) { return !open.second.stagesCompleted && !open.second.isLeftOver({}); });
}

std::int64_t SparkJobs::lostEnds() const {
    return std::ranges::count_if(m_open, [](const auto& open) { return open.second.stagesCompleted; });
}

void SparkJobs::conclude(Job& job, const ApplicationFacts& application) const {
    // Databricks stops a cluster without logging the application's end.
    if (!application.ended && (job.detail.service != Service::Databricks || anyRunning()))
        return;
    job.endMs = application.endMs ? application.endMs : application.latestMs;
    const bool badExit = application.exitCode.value_or(0) != 0;
    if (badExit)
        job.detail.notes.push_back(Message::tr("The driver exited with code %1.").plain(*application.exitCode));
    if (m_fatal || badExit || !m_streamError.empty()) {
        job.status = JobStatus::Failed;
        job.error = m_fatal ? m_fatal->error : m_streamError;
    } else if (m_shutDown || anyRunning()) {
        job.status = JobStatus::Killed;
        job.error = m_shutDown ? m_shutDown->error : "";
    } else {
        job.status = JobStatus::Succeeded;
    }
    if (m_failed > 0 && !m_fatal)
        job.detail.notes.push_back(
            m_failed == 1 ? Message::tr("1 Spark job failed before the application went on.")
                          : Message::tr("%1 Spark jobs failed before the application went on.").count(m_failed));
}

} // namespace plumbline::spark
