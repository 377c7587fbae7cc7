#pragma once

#include <string>
#include <string_view>

namespace plumbline {

/// Replaces what schedulers put into a job's name with `*`: each UUID, each date with any time after it, and each
/// run of 8 or more hex digits that includes a digit. Short numbers stay.
std::string maskRunIds(std::string_view name);

} // namespace plumbline
