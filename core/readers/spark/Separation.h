#pragma once

#include "core/readers/Assembler.h"

namespace plumbline::spark {

/// The `Separator` of applications. A run is its id, its attempt and its start time.
std::vector<Namesake> separateApplications(std::span<const Fragment> fragments, const FragmentLoader& load);

} // namespace plumbline::spark
