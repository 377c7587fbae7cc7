#include "core/store/analysis/FindingMarks.h"

namespace plumbline {

std::map<std::string, FindingMark> loadFindingMarks(Database& database) {
    std::map<std::string, FindingMark> marks;
    for (Rows rows = database.select("SELECT finding, muted, note FROM finding_marks"); rows.next();)
        marks[rows.get<std::string>(0)] = {rows.get<bool>(1), rows.get<std::string>(2)};
    return marks;
}

void muteFinding(Database& database, std::string_view findingId, bool muted) {
    database.execute("INSERT INTO finding_marks VALUES (?1, ?2, '') ON CONFLICT DO UPDATE SET muted = ?2", findingId,
                     muted);
}

void noteFinding(Database& database, std::string_view findingId, std::string_view note) {
    database.execute("INSERT INTO finding_marks VALUES (?1, 0, ?2) ON CONFLICT DO UPDATE SET note = ?2", findingId,
                     std::string(note));
}

} // namespace plumbline
