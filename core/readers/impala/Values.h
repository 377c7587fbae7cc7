#pragma once

#include "core/base/Statistics.h"
#include "core/model/OperatorMetric.h"
#include "core/readers/impala/Profile.h"

// Reads numbers as Impala prints them.

namespace plumbline::impala {

/// "1s809ms" or "79.066ms", in nanoseconds. "3.82ms" is 3.082 ms, as old releases do not pad the fraction.
Amount parseNanos(std::string_view text);
/// "199.48MB" or "4.01 MB".
Amount parseSize(std::string_view text);
/// "53.81K"; both B and G are a billion.
Amount parseCount(std::string_view text);
/// A counter's value in any unit, without a name. An exact value in brackets wins.
std::optional<ProfileCounter> parseCounterValue(std::string_view text);
/// `value` in the unit that Thrift numbers so. A real number is given as its bits.
ProfileCounter inImpalaUnit(std::int64_t unit, std::int64_t value);
inline constexpr std::int64_t realUnitNumber = 6;

/// What follows the first `mark`, up to any of `ends`; empty without the mark.
std::string_view textAfter(std::string_view text, std::string_view mark, std::string_view ends = " \n");
/// The digits after the first `mark`.
Figure numberAfter(std::string_view text, std::string_view mark);

} // namespace plumbline::impala
