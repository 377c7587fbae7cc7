#pragma once

#include "core/readers/OldFragment.h"

namespace plumbline::spark {

void upgradeFragment(OldFragment& fragment);

} // namespace plumbline::spark
