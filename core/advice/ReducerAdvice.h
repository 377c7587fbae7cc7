#pragma once

#include "core/advice/Remedy.h"
#include "core/model/Job.h"

#include <span>

// Advice on a MapReduce or Tez stage that reads a shuffle, from its keys, its operators and its counters.

namespace plumbline::advice {

/// For a reducer that got far more than the others.
Remedy evenReducers(const Job& job, const Stage& stage);
/// Why more reducers would not share the stage's work out. Empty if nothing says so.
Message limitOnReducers(const Job& job, const Stage& stage);
Remedy lightenShuffle(const Job& job, std::span<const Stage> stages, const Stage& stage);

} // namespace plumbline::advice
