#pragma once

#include <string>
#include <string_view>

namespace plumbline {

/// Compresses a blob for the case file: a byte 0 and the bytes, or a byte 1 and a zstd frame.
std::string pack(std::string_view bytes);
/// Throws if the blob is damaged.
std::string unpack(std::string_view packed);

} // namespace plumbline
