#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What the error text of a JVM engine, or of the Python program on it, comes down to.

namespace plumbline {

/// The line that names the root cause, without the wrapping of tasks, stages, tracebacks and outer exceptions.
std::string headlineOf(std::string_view error);
/// "etl.py:12 (parse)": the last frame of a Python traceback that is not in a library. Empty if there is none.
std::string lastPythonFrameOf(std::string_view error);
/// Equal for errors that differ only in ids, hosts, times and sizes.
std::string errorSignature(std::string_view error);
/// The same of the Java exception alone, so equal for all errors of Python. Cases of format 2 marked failures by it.
std::string javaErrorSignature(std::string_view error);

/// `Overhead` is a container killed for what it used beside the heap. `Terminated` is exit code 143, which on YARN
/// may be a JVM that ended itself for want of heap, or a container that was taken away.
enum class MemoryFault : std::uint8_t { None, Heap, Overhead, Terminated };
MemoryFault memoryFaultOf(std::string_view error);

} // namespace plumbline
