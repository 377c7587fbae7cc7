#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/OldFragment.h"

// What the registry needs for fragments that are a RunRecord.

namespace plumbline::hadoop {

/// The `Separator` of MapReduce jobs and Tez DAGs, which tells them apart by when they were submitted.
std::vector<Namesake> separateSubmissions(std::span<const Fragment> fragments, const FragmentLoader& load);
void upgradeFragment(OldFragment& fragment);

} // namespace plumbline::hadoop
