#pragma once

#include "core/model/Basics.h"

#include <vector>

namespace plumbline {

/// The shortest round duration that reaches `least`.
double durationStep(double least);
/// Round values in that unit, from 0 to the first at or past `largest`: about `count` steps.
std::vector<double> valueTicks(double largest, Unit unit, int count = 4);

} // namespace plumbline
