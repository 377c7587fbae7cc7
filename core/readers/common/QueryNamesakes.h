#pragma once

#include "core/readers/Assembler.h"

namespace plumbline {

/// The `Separator` of the `Query` family.
std::vector<Namesake> separateQueries(std::span<const Fragment> fragments, const FragmentLoader& load);

} // namespace plumbline
