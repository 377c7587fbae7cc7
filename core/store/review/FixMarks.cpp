#include "core/store/review/FixMarks.h"

#include "core/base/Codec.h"
#include "core/store/tables/Tables.h"

namespace plumbline {

std::vector<FixMark> loadFixMarks(Database& database) {
    std::vector<FixMark> marks;
    for (Rows rows =
             database.select("SELECT finding, fixed_ms, title FROM fixed_findings ORDER BY fixed_ms DESC, finding");
         rows.next();)
        marks.push_back(
            {rows.get<std::string>(0), rows.get<std::int64_t>(1), decode<Message>(rows.get<Blob>(2).bytes)});
    return marks;
}

std::map<std::string, std::int64_t> loadFixTimes(Database& database) {
    std::map<std::string, std::int64_t> times;
    for (Rows rows = database.select("SELECT finding, fixed_ms FROM fixed_findings"); rows.next();)
        times[rows.get<std::string>(0)] = rows.get<std::int64_t>(1);
    return times;
}

void saveFixMark(Database& database, const FixMark& mark) {
    database.execute("INSERT OR REPLACE INTO fixed_findings VALUES (?, ?, ?)", mark.finding, mark.fixedMs,
                     Blob{encode(mark.title)});
}

void removeFixMark(Database& database, std::string_view findingId) {
    database.execute("DELETE FROM fixed_findings WHERE finding = ?", findingId);
}

std::map<EntityId, TableAge> loadTableAges(Database& database) {
    std::map<EntityId, TableAge> ages;
    for (Rows rows = database.select("SELECT id, key FROM logged_tables JOIN entities USING (id)"); rows.next();) {
        const auto id = rows.get<EntityId>(0);
        ages[id] = {rows.get<std::string>(1), loadTableSummary(database, id).value_or(TableSummary{}).timeMs};
    }
    return ages;
}

} // namespace plumbline
