#pragma once

#include "core/store/findings/TroubledRuns.h"

namespace plumbline {

/// Why one run was slow, wasteful or failed, with the verdicts that only show the same thing folded in.
struct RunCause {
    const TroubledRun* item = nullptr; ///< the job or query that it is found on
    const Flag* flag = nullptr;        ///< null for a failure that no check explains
    bool endedRun = false;
    Figure gainMs;
    Figure wasteCoreMs;
    Figure wasteMemoryMbMs;
    std::vector<std::string_view> symptoms; ///< check ids
};

struct RunDiagnosis {
    std::vector<RunCause> causes;
    std::int64_t lostMs = 0; ///< by all causes, with time that two of them would win counted once
};

/// Folds the flags of a run, and of its queries if it is a Spark job, by the roles of their checks. The result points
/// into the run.
RunDiagnosis diagnose(const TroubledRun& run);

} // namespace plumbline
