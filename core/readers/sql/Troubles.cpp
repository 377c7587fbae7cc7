#include "core/readers/sql/Troubles.h"

#include "core/base/Strings.h"
#include "core/readers/common/Secrets.h"

namespace plumbline::sqlfiles {

Figure Troubles::settle(const Convention& convention, const CellValues& readings, Unit unit, std::int64_t row,
                        std::string_view cell) {
    if (const Figure value = convention.choose(readings))
        return value;
    const auto noteCell = [&](Kind kind, Message pattern) {
        constexpr std::size_t shownBytes = 40;
        note(kind, std::move(pattern).plain(row).name(NameKind::Error, shortened(keepableError(cell), shownBytes)));
    };
    if (unit == Unit::Time && readings.ambiguous())
        noteCell(Kind::AmbiguousDate, Message::tr("Row %1: the date “%2” may have the day or the month first, so it is "
                                                  "left empty. Save dates as year-month-day."));
    else if (unit == Unit::Time)
        noteCell(Kind::BadDate, Message::tr("Row %1: “%2” is not a time that can be read, so it is left empty. Write "
                                            "times like 2026-04-03 14:30:00+02:00."));
    else if (readings.ambiguous())
        noteCell(Kind::AmbiguousNumber, Message::tr("Row %1: “%2” may have decimals or grouped digits, so it is left "
                                                    "empty. Save numbers without grouping."));
    else
        noteCell(Kind::BadNumber, Message::tr("Row %1: “%2” is not a count, size or duration, so it is left empty."));
    return std::nullopt;
}

void Troubles::mixedDates(std::int64_t row) {
    note(Kind::MixedDates, Message::tr("Row %1 has the day and the month in another order than the rows above, so "
                                       "their dates may be wrong. Save dates as year-month-day.")
                               .plain(row));
}

void Troubles::tooManyCells(std::int64_t row) {
    note(Kind::Cells, Message::tr("Row %1 has more cells than the header and is left out. Put quotes around text that "
                                  "holds the separator.")
                          .plain(row));
}

void Troubles::unclosedQuote(std::int64_t row) {
    note(Kind::Ending, Message::tr("Row %1 opens a quote that is never closed, so the rest is left out.").plain(row));
}

void Troubles::cutOff(std::int64_t row) {
    note(Kind::Ending, Message::tr("The file ends in the middle of row %1, which is left out.").plain(row));
}

void Troubles::badJson(std::int64_t row) {
    note(Kind::Json, Message::tr("The JSON at line %1 is cut off or not valid, and is left out.").plain(row));
}

void Troubles::noSql(std::int64_t row) {
    note(Kind::Remark, Message::tr("Row %1 has no SQL and is left out.").plain(row));
}

void Troubles::noTable(std::int64_t row) {
    note(Kind::Remark, Message::tr("Row %1 names no table and is left out.").plain(row));
}

void Troubles::note(Kind kind, Message message) {
    Cases& cases = m_cases[kind];
    if (cases.count++ == 0)
        cases.first = std::move(message);
}

ReadResult Troubles::result(bool keptAny, Message ifEmpty, bool editable) const {
    std::vector<Message> parts;
    for (const auto& [kind, cases] : m_cases) {
        parts.push_back(cases.first);
        if (cases.count > 1)
            parts.push_back(cases.count == 2 ? Message::tr("There is 1 more such case.")
                                             : Message::tr("There are %1 more such cases.").count(cases.count - 1));
    }
    const bool lost = !m_cases.empty() && m_cases.begin()->first != Kind::Remark;
    if (!keptAny && !lost)
        return ReadSummary{.status = FileStatus::Skipped, .message = std::move(ifEmpty)};
    Message message = parts.empty() ? Message{} : Message::sentences(std::move(parts));
    if (!keptAny)
        return std::unexpected(std::move(message));
    return ReadSummary{.status = lost ? FileStatus::Partial : FileStatus::Imported,
                       .message = std::move(message),
                       .editable = editable};
}

} // namespace plumbline::sqlfiles
