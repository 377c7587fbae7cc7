#pragma once

#include "core/store/columns/RunColumns.h"

#include <expected>
#include <string>
#include <string_view>

// The values of terms on numbers: amounts with their units, times of day, and days.

namespace plumbline {

inline constexpr std::int64_t minutesInDay = dayMs / minuteMs;

/// Fills in the term's relation and numbers, or gives a hint.
std::expected<FieldTerm, Message> parseNumberTerm(ColumnId column, TermRelation relation, std::string_view value);
/// What follows the sign in the typed form of a term.
std::string typedNumbersOf(ColumnId column, const FieldTerm& term);
/// A term on the column, as it is typed.
std::string exampleTermOf(ColumnId column);

/// "09:30"
std::string clockTextOf(std::int64_t minuteOfDay);

/// The hour, the day or the band of sizes that a value is grouped into.
FieldTerm bandAround(ColumnId column, std::int64_t value);

} // namespace plumbline
