#pragma once

#include "core/readers/common/Json.h"

#include <vector>

namespace plumbline::json {

/// The members of an object, such as a table's properties, in order of name and with credentials masked.
std::vector<Setting> keepableSettings(const Value& object);

} // namespace plumbline::json
