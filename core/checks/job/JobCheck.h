#pragma once

#include "core/advice/JobAdviser.h"
#include "core/checks/Catalogue.h"
#include "core/checks/job/JobFacts.h"

// A job check is one function, and one row in the list at the end of its file.

namespace plumbline::jobchecks {

/// Nothing if the check cannot apply to the job.
using MaybeVerdict = std::optional<Verdict>;

struct JobCheck {
    CheckInfo info;
    MaybeVerdict (*evaluate)(const JobFacts& facts, const Limits& limits) = nullptr;
    bool hasStrictMode = false;
};

std::vector<JobCheck> failureChecks();
std::vector<JobCheck> memoryChecks();
std::vector<JobCheck> capacityChecks();
std::vector<JobCheck> skewChecks();
std::vector<JobCheck> hostChecks();

/// Warns past one limit and fails past both. Strict mode fails past either.
Result grade(bool pastFirst, bool pastSecond, const Limits& limits);
Verdict passed(Message why);
Verdict unknown(Message why);
/// For a job that an earlier release read without the facts that the check needs.
Verdict unknownUntilImportedAgain();

} // namespace plumbline::jobchecks
