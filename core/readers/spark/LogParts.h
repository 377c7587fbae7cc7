#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/spark/Digest.h"

namespace plumbline::spark {

struct LogPart {
    Fragment origin; ///< its summary's fragment
    Summary summary;
    std::map<std::int64_t, Fragment> batches;
};

/// The one log that an application's fragments add up to.
struct ChosenLog {
    std::vector<LogPart> logParts; ///< in order; empty if another entity takes them
    Message gap;                   ///< the first stretch that is missing
};

/// Chooses among copies, orders the parts, and marks the files that are left out or that border a gap.
ChosenLog chooseLog(Assembly& assembly);

} // namespace plumbline::spark
