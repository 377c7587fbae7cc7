#pragma once

#include "core/model/Basics.h"

#include <string_view>
#include <vector>

// Avro's binary encoding, as far as Iceberg's manifests need it.
namespace plumbline::demo {

/// An int, a long, an enum's symbol or a union's branch.
std::string avroLong(std::int64_t value);
/// A string or bytes.
std::string avroString(std::string_view text);
/// An array of items that are already encoded.
std::string avroArray(const std::vector<std::string>& items);

/// The start of a container file. Blocks follow it.
std::string avroHeader(const std::vector<Setting>& header);
std::string avroBlock(std::int64_t records, std::string_view bytes);

/// The bound of a `long` column.
std::string littleEndianBytes(std::int64_t value);

} // namespace plumbline::demo
