#pragma once

#include "core/readers/Assembler.h"

namespace plumbline::delta {

/// The `Separator` of tables: one that was dropped and made again has the folder of the one before it.
std::vector<Namesake> separateTables(std::span<const Fragment> fragments, const FragmentLoader& load);

} // namespace plumbline::delta
