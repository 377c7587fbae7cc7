#pragma once

#include "tests/support/MadeJob.h"

#include <cstdint>
#include <vector>

namespace plumbline::test {

/// Attempts of equal length that start at `startMs` and run `atOnce` at a time.
std::vector<Task> madeWaves(std::int64_t startMs, int tasks, int atOnce, std::int64_t taskMs);
/// Gives a finished Spark 3.5 job on YARN executors that it holds from its start to its end.
void holdExecutors(MadeJob& made, int executors, int coresEach);

} // namespace plumbline::test
