#pragma once

#include <string>
#include <string_view>

namespace plumbline {

/// The options that size and tune a JVM, such as -Xmx4g and -XX:+UseG1GC. Others can hold credentials and are left out,
/// which a closing " ..." shows. Empty if none is kept.
std::string harmlessJavaOptions(std::string_view options);

} // namespace plumbline
