#pragma once

#include "core/model/Basics.h"

#include <string_view>

namespace plumbline {

/// The bytes of a size as Spark and Java write it, such as "512m" or "4GB". A bare number counts `bareUnit` bytes each.
Figure parseMemorySize(std::string_view text, std::int64_t bareUnit = 1);
/// The bytes of the last -Xmx among Java options, as that is the one that Java uses.
Figure heapOfJavaOptions(std::string_view options);

} // namespace plumbline
