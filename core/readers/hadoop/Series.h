#pragma once

#include "core/readers/hadoop/RunRecord.h"

namespace plumbline::hadoop {

/// Sets the job's group and its series' keys and title, seeing through what Hive and schedulers put into names.
void nameSeries(Job& job, const RunRecord& run);

} // namespace plumbline::hadoop
