#include "core/analysis/findings/Failures.h"

#include "core/advice/FailureAdvice.h"
#include "core/advice/JobAdviser.h"
#include "core/checks/job/StageWords.h"
#include "core/model/ErrorStatus.h"
#include "core/model/ErrorText.h"
#include "core/store/Jobs.h"
#include "core/store/Queries.h"

#include <algorithm>

namespace plumbline {
namespace {

/// Says which job failed, when and where, and gives the advice that its engine has for want of memory.
advice::Remedy describeJob(Database& database, Finding& finding, std::string_view error) {
    const Job job = loadJob(database, finding.worst).value_or(Job{});
    const std::vector<Stage> stages = loadStages(database, finding.worst);
    const auto found = std::ranges::find_if(stages, [&job](const Stage& stage) {
        return job.detail.failedStage.empty() ? stage.status == JobStatus::Failed : stage.id == job.detail.failedStage;
    });
    const Stage* stage = found != stages.end() ? &*found : nullptr;
    Message words = !job.durationMs() ? Message::tr("%1 did not finish.")
                    : stage           ? Message::tr("%1 stopped after %2, in %3.")
                                      : Message::tr("%1 stopped after %2.");
    words = std::move(words).name(NameKind::Job, job.title());
    if (job.durationMs())
        words = std::move(words).millis(*job.durationMs());
    if (job.durationMs() && stage) {
        words = std::move(words).message(jobchecks::stageInWords(*stage, stages));
        jobchecks::blameStage(finding.example.evidence, *stage);
    }
    finding.example.message = std::move(words);

    const MemoryFault fault = memoryFaultOf(error);
    const auto adviser = advice::adviserFor(job, stages);
    if (fault == MemoryFault::Heap && stage)
        return advice::Remedy(Message::tr("The tasks ran out of heap.")).add(adviser->moreHeap(stage, 2));
    if (fault == MemoryFault::Overhead && stage)
        return advice::Remedy(Message::tr("The tasks' containers were killed for their memory use."))
            .add(adviser->moreOverhead(stage));
    return {};
}

void describeQuery(Database& database, Finding& finding) {
    const Query query = loadQuery(database, finding.worst).value_or(Query{});
    finding.example.evidence.callSite = query.callSite;
    Message name =
        query.callSite.empty()
            ? Message::verbatim("%1").name(NameKind::Job, query.id)
            : Message::verbatim("%1 (%2)").name(NameKind::Job, query.id).name(NameKind::Path, query.callSite);
    finding.example.message =
        query.durationMs ? Message::tr("Query %1 stopped after %2.").message(std::move(name)).millis(*query.durationMs)
                         : Message::tr("Query %1 did not finish.").message(std::move(name));
}

Message titleOfFailures(const Finding& finding) {
    const bool jobs = finding.subject == Subject::Job;
    const bool one = finding.items.size() == 1;
    switch (finding.kind) {
    case Finding::Kind::Cancel: return jobs ? Message::tr("Killed jobs") : Message::tr("Cancelled queries");
    case Finding::Kind::Timeout: return jobs ? Message::tr("Jobs timed out") : Message::tr("Queries timed out");
    default: break;
    }
    if (jobs)
        return one ? Message::tr("Failed job") : Message::tr("Failed jobs");
    return one ? Message::tr("Failed query") : Message::tr("Failed queries");
}

Message causeInStatus(std::string_view status) {
    switch (fromName<QueryStatus>(status).value_or(QueryStatus::OtherFailure)) {
    case QueryStatus::AnalysisException: return Message::tr("Analysis exception");
    case QueryStatus::AuthorizationException: return Message::tr("Authorization exception");
    case QueryStatus::ExceededMemoryLimit: return Message::tr("Exceeded memory limit");
    case QueryStatus::RejectedFromPool: return Message::tr("Rejected from pool");
    default: return Message::tr("no error was recorded");
    }
}

} // namespace

Finding::Kind failureKindOf(const TroubledRun& run) {
    if (isTimeoutError(run.error))
        return Finding::Kind::Timeout;
    const bool stopped = run.status == nameOf(JobStatus::Killed) || run.status == nameOf(QueryStatus::Cancelled) ||
                         run.status == nameOf(QueryStatus::SessionClosed);
    return stopped ? Finding::Kind::Cancel : Finding::Kind::Failure;
}

void describeFailures(Database& database, Finding& finding, std::string_view status, std::string_view error,
                      Engine engine) {
    const std::string headline = headlineOf(error);
    finding.title = titleOfFailures(finding);
    if (finding.kind != Finding::Kind::Cancel && !headline.empty())
        finding.title = Message::verbatim("%1: %2").message(finding.title).name(NameKind::Error, headline);
    finding.lacksError = error.empty() && finding.kind == Finding::Kind::Failure;
    if (finding.lacksError && finding.subject == Subject::Query)
        finding.title = Message::verbatim("%1: %2").message(finding.title).message(causeInStatus(status));

    advice::Remedy forMemory;
    if (finding.subject == Subject::Job)
        forMemory = describeJob(database, finding, error);
    else
        describeQuery(database, finding);
    Verdict& example = finding.example;
    const std::string frame = lastPythonFrameOf(error);
    example.message = Message::sentences(
        {finding.items.size() > 1 ? Message::tr("%1 runs ended this way.").count(finding.items.size()) : Message{},
         example.message,
         frame.empty() ? Message{} : Message::tr("Python raised the error at %1.").name(NameKind::Path, frame),
         error.empty() ? Message::tr("The log records no error text.") : Message{}});
    if (finding.kind == Finding::Kind::Cancel) {
        example.advice = Message::tr("A user or a scheduler stopped them. If it was for taking too long, their own "
                                     "findings say why they did.");
    } else if (finding.kind == Finding::Kind::Timeout) {
        example.advice = Message::tr("Fix what made them slow or kept them queued before you raise the time limit.");
    } else {
        forMemory.applyTo(example);
        if (example.advice.empty())
            example.advice = advice::adviceOnError(error, fromName<QueryStatus>(status), engine);
    }
}

} // namespace plumbline
