#include "core/model/ErrorStatus.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline {
namespace {

struct ErrorOpening {
    std::string_view text;
    QueryStatus status;
    bool timeout = false;
};

constexpr std::array errorOpenings{
    ErrorOpening{"AnalysisException", QueryStatus::AnalysisException},
    ErrorOpening{"ParseException", QueryStatus::AnalysisException},
    ErrorOpening{"SemanticException", QueryStatus::AnalysisException},
    ErrorOpening{"AuthorizationException", QueryStatus::AuthorizationException},
    ErrorOpening{"HiveAccessControlException", QueryStatus::AuthorizationException},
    ErrorOpening{"Cancelled", QueryStatus::Cancelled},
    ErrorOpening{"UserCancelledException", QueryStatus::Cancelled},
    ErrorOpening{"expired due to", QueryStatus::Cancelled, true},
    ErrorOpening{"Memory limit exceeded", QueryStatus::ExceededMemoryLimit},
    ErrorOpening{"Failed to get minimum memory reservation", QueryStatus::ExceededMemoryLimit},
    ErrorOpening{"Rejected query from pool", QueryStatus::RejectedFromPool},
    ErrorOpening{"Admission for query exceeded timeout", QueryStatus::RejectedFromPool, true},
    ErrorOpening{"Session closed", QueryStatus::SessionClosed},
    ErrorOpening{"Session expired", QueryStatus::SessionClosed, true},
};

/// Drops "Query <id> " and "Query <id> failed:", and a Java package before an exception's name.
std::string_view causeOf(std::string_view error) {
    error = trimmed(error);
    // The coordinator puts this before the error of a host that could not start its fragments.
    if (const std::size_t failed = error.find(" failed:");
        error.starts_with("ExecQueryFInstances rpc") && failed != std::string_view::npos)
        error.remove_prefix(failed + 1);
    for (const std::string_view lead : {"Query ", "failed:", "FAILED:"}) {
        if (!error.starts_with(lead))
            continue;
        std::string_view rest = error.substr(lead.size());
        if (lead == "Query ") {
            const std::string_view id = rest.substr(0, rest.find(' '));
            if (!std::ranges::all_of(id, [](char c) { return isHexDigit(c) || c == ':'; }))
                continue;
            rest.remove_prefix(id.size());
        }
        error = trimmed(rest);
    }
    if (error.starts_with("org.") || error.starts_with("com."))
        error.remove_prefix(error.substr(0, error.find_first_of(": \n")).rfind('.') + 1);
    return error;
}

ErrorOpening openingOf(std::string_view error) {
    const std::string_view cause = causeOf(error);
    for (const ErrorOpening& opening : errorOpenings)
        if (cause.starts_with(opening.text))
            return opening;
    return {{}, QueryStatus::OtherFailure};
}

} // namespace

QueryStatus statusOfError(std::string_view error) {
    return openingOf(error).status;
}

bool isTimeoutError(std::string_view error) {
    return openingOf(error).timeout;
}

} // namespace plumbline
