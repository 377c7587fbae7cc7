#pragma once

#include "core/model/Basics.h"

#include <string_view>

namespace plumbline::sqlfiles {

/// What a cell means under each of two conventions: a decimal point or comma, the day or the month first.
/// A reading that cannot be right is absent.
struct CellValues {
    Figure first;
    Figure second;
    Figure likely;            ///< what to take if the file never shows its convention; absent if that would be a guess
    bool isLocalTime = false; ///< it has no offset, and was read as UTC

    [[nodiscard]] bool unreadable() const { return !first && !second; }
    [[nodiscard]] bool ambiguous() const { return first && second && *first != *second; }
};

/// The convention of one file, learnt from its cells that can be read in only one way.
class Convention {
public:
    void learn(const CellValues& cell);
    [[nodiscard]] bool known() const { return m_sawFirst || m_sawSecond; }
    [[nodiscard]] bool mixed() const { return m_sawFirst && m_sawSecond; }
    /// Absent if the cell is unreadable or stays ambiguous.
    [[nodiscard]] Figure choose(const CellValues& cell) const;

private:
    bool m_sawFirst = false;
    bool m_sawSecond = false;
};

/// A `Count`, `Bytes` or `Millis`, rounded. It may have grouped digits, an exponent and a unit such as GB or s.
/// `decimalCommaLikely` is for files separated by semicolons.
CellValues readNumber(std::string_view cell, Unit unit, bool decimalCommaLikely = false);

/// A date with an optional time and offset, a time since the epoch, or a spreadsheet's serial day, as epoch
/// milliseconds. Without an offset it is UTC.
CellValues readTime(std::string_view cell);

/// A column's or member's name in lower case, with only its letters and digits.
std::string columnKey(std::string_view name);
/// Without the white space, no-break spaces and NUL padding around it.
std::string_view bareCell(std::string_view cell);
bool isNullCell(std::string_view bare);
/// Valid UTF-8 whose lines end in "\n".
std::string cleanText(std::string_view bytes);

} // namespace plumbline::sqlfiles
