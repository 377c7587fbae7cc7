#include "core/analysis/findings/Failures.h"

#include "core/base/Strings.h"
#include "core/model/ErrorStatus.h"
#include "core/model/ErrorText.h"

#include <algorithm>

namespace plumbline {
namespace {

Message failureAdvice(const Finding& finding, std::string_view status, std::string_view error) {
    if (finding.kind == Finding::Kind::Cancel)
        return Message::tr("If users gave up waiting, see the health checks of these runs.");
    if (finding.kind == Finding::Kind::Timeout)
        return Message::tr("See what made them slow or kept them queued before you raise the time limit.");
    const std::optional<QueryStatus> known = fromName<QueryStatus>(status);
    if (known == QueryStatus::AnalysisException)
        return Message::tr("Correct the statement, or restore the table or column that it names.");
    if (known == QueryStatus::AuthorizationException)
        return Message::tr("Grant the privilege that the error names, or run the statement as a user who has it.");
    if (known == QueryStatus::RejectedFromPool)
        return Message::tr("Raise the pool's queue or memory limit, or move other work out of it.");
    if (known == QueryStatus::ExceededMemoryLimit || memoryFaultOf(error) != MemoryFault::None)
        return Message::tr("Look for missing statistics or skew first. If there is none, raise the memory limit.");
    return Message::tr("Open the longest of them for the whole error and where it arose.");
}

} // namespace

Finding::Kind failureKindOf(const TroubledRun& run) {
    if (isTimeoutError(run.error))
        return Finding::Kind::Timeout;
    const bool stopped = run.status == nameOf(JobStatus::Killed) || run.status == nameOf(QueryStatus::Cancelled) ||
                         run.status == nameOf(QueryStatus::SessionClosed);
    return stopped ? Finding::Kind::Cancel : Finding::Kind::Failure;
}

void describeFailures(Finding& finding, std::string_view status, std::string_view error) {
    const bool jobs = finding.subject == Subject::Job;
    const std::string headline = headlineOf(error);
    if (finding.kind == Finding::Kind::Cancel) {
        finding.title = jobs ? Message::tr("Killed jobs") : Message::tr("Cancelled queries");
    } else {
        finding.title = finding.kind == Finding::Kind::Timeout
                            ? (jobs ? Message::tr("Jobs timed out") : Message::tr("Queries timed out"))
                            : (jobs ? Message::tr("Failed jobs") : Message::tr("Failed queries"));
        if (!headline.empty())
            finding.title = Message::verbatim("%1: %2").message(finding.title).name(NameKind::Error, headline);
    }
    finding.example.message = headline.empty()
                                  ? Message::tr("The log records no error text.")
                                  : Message::tr("The longest ended with: %1").name(NameKind::Error, headline);
    finding.example.advice = failureAdvice(finding, status, error);
}

} // namespace plumbline
