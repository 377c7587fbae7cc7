#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Verdict.h"

// How every check of a cause is graded: by the time at fault, however odd the plan or the stage looks.

namespace plumbline::cause {

inline constexpr Limit warnMs{"warn-ms", secondMs, Unit::Millis, Text::tr("Time at fault that warns")};
inline constexpr Limit warnShare{"warn-share", 0.10, Unit::Share, Text::tr("Share of the run at fault that warns")};
inline constexpr Limit failShare{"fail-share", 0.25, Unit::Share, Text::tr("Share of the run at fault that fails")};

/// A run that succeeded did some work, so no fix wins all of its time.
inline constexpr double mostGainShare = 0.95;

/// A check's own limits, and then the three above.
inline std::vector<Limit> limitsWith(std::vector<Limit> own) {
    own.insert(own.end(), {warnMs, warnShare, failShare});
    return own;
}

inline Result grade(double faultMs, double runMs, const Limits& limits) {
    if (faultMs < limits[warnMs] || faultMs < limits[warnShare] * runMs)
        return Result::Pass;
    return faultMs >= limits[failShare] * runMs ? Result::Fail : Result::Warn;
}

} // namespace plumbline::cause
