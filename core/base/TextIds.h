#pragma once

#include "core/base/Text.h"

#include <cstdint>
#include <vector>

namespace plumbline {

/// A hash of a pattern. Records hold this, and the case file lists each pattern once, so a message
/// saved by one release still reads in the next.
enum class TextId : std::uint64_t {};

/// These three are safe on any thread.
TextId internText(std::string_view english);
Text textOf(TextId id);
/// The patterns interned so far, in order, after the first `skipped`.
std::vector<Text> internedTexts(std::size_t skipped);

} // namespace plumbline
