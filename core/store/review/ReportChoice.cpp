#include "core/store/review/ReportChoice.h"

#include "core/base/Codec.h"

namespace plumbline {

ReportChoice loadReportChoice(Database& database) {
    const auto bytes = database.value<std::string>("SELECT choice FROM report_choice WHERE id = 1");
    return bytes ? decode<ReportChoice>(*bytes) : ReportChoice{};
}

void saveReportChoice(Database& database, const ReportChoice& choice) {
    const std::string bytes = encode(choice);
    database.execute("INSERT OR REPLACE INTO report_choice VALUES (1, ?)", Blob{bytes});
}

std::pair<Figure, Figure> loadFirstAndLastStart(Database& database) {
    Rows row = database.select(R"(
        SELECT min(ms), max(ms) FROM (
            SELECT min(start_ms) AS ms FROM jobs UNION ALL SELECT max(start_ms) FROM jobs
            UNION ALL SELECT min(start_ms) FROM queries UNION ALL SELECT max(start_ms) FROM queries))");
    std::pair<Figure, Figure> starts;
    if (row.next())
        row.read(starts.first, starts.second);
    return starts;
}

std::vector<std::string> loadTablesNamedBy(Database& database, EntityId query) {
    return database.column<std::string>(
        "SELECT table_name FROM query_tables WHERE query = ? ORDER BY written DESC, table_name", query);
}

} // namespace plumbline
