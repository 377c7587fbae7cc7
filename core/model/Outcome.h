#pragma once

#include "core/model/Job.h"
#include "core/model/Query.h"

#include <cstdint>
#include <optional>

namespace plumbline {

/// How a job or query fared. The case stores it, and every count, group, filter and baseline goes by it.
/// `Failed` includes killed and cancelled. `Unknown` is a run that had not ended, or whose source gives no status.
enum class Outcome : std::uint8_t { Succeeded, Failed, Unknown };
constexpr auto namesOf(Outcome) {
    return enumNames("succeeded", "failed", "unknown");
}

constexpr Outcome outcomeOf(JobStatus status) {
    if (status == JobStatus::Incomplete)
        return Outcome::Unknown;
    return status == JobStatus::Succeeded ? Outcome::Succeeded : Outcome::Failed;
}

constexpr Outcome outcomeOf(std::optional<QueryStatus> status) {
    if (!status || status == QueryStatus::Running)
        return Outcome::Unknown;
    return isFailure(*status) ? Outcome::Failed : Outcome::Succeeded;
}

} // namespace plumbline
