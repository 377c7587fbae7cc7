#pragma once

#include <string>
#include <string_view>

namespace plumbline::spark {

/// Where the user's code called Spark, such as "collect at etl.py:12". `shortForm` is a stage's name or an execution's
/// description, and `stack` its details. Empty if they name only frames of Spark, py4j, a thread pool or the like.
std::string userCallSite(std::string_view shortForm, std::string_view stack);

/// The method of Spark's that the program called, such as "collect". Empty if neither text tells.
std::string calledMethod(std::string_view shortForm, std::string_view stack);

} // namespace plumbline::spark
