#pragma once

#include "core/readers/iceberg/Records.h"

#include <map>

// Bounds and partition values: their order, and their text.
namespace plumbline::iceberg {

/// How the bounds of a type compare. Those of a type with no order here are not kept.
enum class BoundOrder : std::uint8_t { None, Integer, Real, Decimal, Text };
BoundOrder boundOrderOf(std::string_view type);

/// Replaces `kept` if `bound` lies further out. A bound that is malformed or not a number is left out.
void keepLower(std::optional<std::string>& kept, std::string_view bound, BoundOrder order);
void keepUpper(std::optional<std::string>& kept, std::string_view bound, BoundOrder order);

/// A string's bound or partition value as it may be stored: masked, and cut short.
std::string keepableText(std::string_view text);

/// Of four or eight bytes, the least significant first.
std::string realText(std::string_view bytes);
std::string boundText(std::string_view bound, std::string_view type);
/// As Iceberg spells it in a data file's path, such as "2024-01" for a month.
std::string partitionText(const TupleValue& value, std::string_view transform, std::string_view sourceType);

/// The columns that can have bounds, by their id.
std::map<std::int64_t, LeafColumn> leavesById(const std::vector<TableColumn>& columns);
std::int64_t idOfLeaf(const LeafColumn& leaf);

} // namespace plumbline::iceberg
