#pragma once

#include "core/readers/Assembler.h"

namespace plumbline {

/// Fragments that are certainly of one run, such as those of one log file.
struct RunPart {
    std::vector<const Fragment*> fragments; ///< never empty
    Figure startMs;                         ///< of the run, if this part has it
    Figure timeMs;                          ///< else any time at which the run was going on
};

/// Whether the parts at two positions cannot be of one run.
using PartsConflict = std::function<bool(std::size_t, std::size_t)>;

/// For a `Separator` of runs. The parts that have a start go first, and those with no time last. Each joins the nearest
/// run that it has no conflict with, by its files and then by time, or else begins another.
std::vector<Namesake> separateRuns(std::span<const RunPart> parts, const PartsConflict& conflict);

/// Greater for two fragments that more likely belong together: by file, by folder, then by when they were imported.
std::int64_t nearnessOf(const Fragment& a, const Fragment& b);

} // namespace plumbline
