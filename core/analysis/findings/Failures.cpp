#include "core/analysis/findings/Failures.h"

#include "core/base/Strings.h"
#include "core/checks/job/Remedy.h"
#include "core/model/ErrorStatus.h"

#include <algorithm>

namespace plumbline {
namespace {

bool isErrorWordPart(char c) {
    return isLetter(c) || isDigit(c) || c == '.' || c == '_' || c == '-' || c == '$';
}

/// Where the first name such as `java.io.IOException:` starts.
std::size_t firstExceptionIn(std::string_view text) {
    std::size_t first = std::string_view::npos;
    for (const std::string_view suffix : {"Exception:", "Error:"}) {
        for (std::size_t at = text.find(suffix); at < first; at = text.find(suffix, at + 1)) {
            std::size_t start = at;
            while (start > 0 && isErrorWordPart(text[start - 1]))
                --start;
            if (start < at)
                first = start;
        }
    }
    return first;
}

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
    if (known == QueryStatus::ExceededMemoryLimit || jobchecks::blamesMemory(error))
        return Message::tr("Look for missing statistics or skew first. If there is none, raise the memory limit.");
    return Message::tr("Open the longest of them for the whole error and where it arose.");
}

} // namespace

std::string_view headlineOf(std::string_view error) {
    constexpr std::string_view cause = "Caused by: ";
    constexpr std::string_view taskEnd = "): ";
    constexpr std::size_t mostBytes = 200;
    if (const std::size_t at = error.rfind(cause); at != std::string_view::npos)
        error.remove_prefix(at + cause.size());
    // Spark: "…, most recent failure: Lost task 3.3 in stage 1.0 (TID 7) (host executor 1): <the error>".
    if (const std::size_t at = error.find(taskEnd, error.find("most recent failure")); at != std::string_view::npos)
        error.remove_prefix(at + taskEnd.size());
    else if (const std::size_t exception = firstExceptionIn(error); exception != std::string_view::npos)
        error.remove_prefix(exception);
    error = trimmed(error);
    return trimmed(shortened(error.substr(0, error.find('\n')), mostBytes));
}

std::string errorSignature(std::string_view error) {
    constexpr std::size_t mostBytes = 80;
    constexpr std::array units{"B", "KB", "MB", "GB", "TB", "KiB", "MiB", "GiB"};
    std::string signature;
    for (std::string_view rest = headlineOf(error); !rest.empty() && signature.size() < mostBytes;) {
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(rest, isErrorWordPart) - rest.begin());
        const std::string_view word = rest.substr(0, std::max<std::size_t>(length, 1));
        const bool varies = std::ranges::any_of(word, isDigit) ||
                            std::ranges::find(units, word.substr(0, word.find('.'))) != units.end();
        signature += varies ? "#" : word;
        rest.remove_prefix(word.size());
    }
    return signature;
}

Finding::Kind failureKindOf(const TroubledRun& run) {
    if (isTimeoutError(run.error))
        return Finding::Kind::Timeout;
    const bool stopped = run.status == nameOf(JobStatus::Killed) || run.status == nameOf(QueryStatus::Cancelled) ||
                         run.status == nameOf(QueryStatus::SessionClosed);
    return stopped ? Finding::Kind::Cancel : Finding::Kind::Failure;
}

void describeFailures(Finding& finding, std::string_view status, std::string_view error) {
    const bool jobs = finding.subject == Subject::Job;
    const std::string_view headline = headlineOf(error);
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
