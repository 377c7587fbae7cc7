#pragma once

#include <string>
#include <string_view>

namespace plumbline {

/// An error as it may be kept (see keepableError). Most frames of a Java or Python stack are dropped first, so that the
/// root cause, which comes last, is never cut off.
std::string keepableTrace(std::string_view text);

} // namespace plumbline
