#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

namespace plumbline::fuzz {

using Target = std::function<void(std::string_view input)>;
/// By name. Each registered reader is one, under its format's name.
std::map<std::string, Target> targets();

/// Reads `input` as a file, if it has that format, and then assembles and checks what it gave.
void readAndAssemble(std::string_view format, std::string_view input);
/// Several commits of a Delta log are one input, with this between them.
inline constexpr char commitSeparator = '\0';
/// So are the files of an Iceberg table. Each is its name, a line break and its bytes, and then this.
inline constexpr std::string_view fileSeparator = "<FILE>";

/// Writes a subfolder of first inputs for each target, from the files under `samples` and some of its own.
void writeSeeds(const std::string& folder, std::span<const std::string> samples);

} // namespace plumbline::fuzz
