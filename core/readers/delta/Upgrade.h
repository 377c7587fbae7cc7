#pragma once

#include "core/readers/OldFragment.h"

namespace plumbline::delta {

void upgradeFragment(OldFragment& fragment);

} // namespace plumbline::delta
