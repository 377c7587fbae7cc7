#pragma once

#include "core/advice/JobAdviser.h"

namespace plumbline::advice {

/// Both also serve Hive, which sets the same things with statements and has some settings of its own.
std::unique_ptr<JobAdviser> mapReduceAdviser(const Job& job);
std::unique_ptr<JobAdviser> tezAdviser(const Job& job);

} // namespace plumbline::advice
