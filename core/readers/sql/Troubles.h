#pragma once

#include "core/readers/Reader.h"
#include "core/readers/sql/Spelling.h"

#include <map>

namespace plumbline::sqlfiles {

/// What could not be read in a log or a statistics file: the first case of each kind, and how many more there are.
/// A row is a spreadsheet's row, or the line on which a JSON record starts.
class Troubles {
public:
    /// The cell's value. If it has none, the reason is noted.
    Figure settle(const Convention& convention, const CellValues& readings, Unit unit, std::int64_t row,
                  std::string_view cell);
    void mixedDates(std::int64_t row);
    void tooManyCells(std::int64_t row);
    void unclosedQuote(std::int64_t row);
    void cutOff(std::int64_t row);
    void badJson(std::int64_t row);
    /// Such as a row of totals or of units. These two do not make the file partial.
    void noSql(std::int64_t row);
    void noTable(std::int64_t row);

    /// `Imported` or `Partial` with the messages. If nothing was kept, an error or `Skipped` with `ifEmpty`.
    [[nodiscard]] ReadResult result(bool keptAny, Message ifEmpty, bool editable) const;

private:
    enum class Kind : std::uint8_t {
        Ending,
        Json,
        Cells,
        AmbiguousDate,
        MixedDates,
        BadDate,
        AmbiguousNumber,
        BadNumber,
        Remark,
    };
    struct Cases {
        Message first;
        std::int64_t count = 0;
    };
    void note(Kind kind, Message message);

    std::map<Kind, Cases> m_cases;
};

} // namespace plumbline::sqlfiles
