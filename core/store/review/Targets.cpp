#include "core/store/review/Targets.h"

namespace plumbline {

SeriesTargets loadTargets(Database& database) {
    SeriesTargets targets;
    for (Rows rows = database.select("SELECT id, kind, ms, zone FROM series_targets CROSS JOIN series USING (subject, "
                                     "key, group_name, environment)");
         rows.next();)
        if (const TimeZone* zone = TimeZone::named(rows.get<std::string_view>(3)))
            targets[rows.get<SeriesId>(0)] = {rows.get<SeriesTarget::Kind>(1), rows.get<std::int64_t>(2), zone};
    return targets;
}

void saveTarget(Database& database, SeriesId series, std::optional<SeriesTarget> target) {
    if (target)
        database.execute(R"(
            INSERT OR REPLACE INTO series_targets
            SELECT subject, key, group_name, environment, ?, ?, ? FROM series WHERE id = ?)",
                         target->kind, target->ms, target->zone->name(), series);
    else
        database.execute(R"(
            DELETE FROM series_targets WHERE (subject, key, group_name, environment) =
                (SELECT subject, key, group_name, environment FROM series WHERE id = ?))",
                         series);
}

void saveGeneralTarget(Database& database, Subject subject, std::int64_t durationMs) {
    database.execute("INSERT OR REPLACE INTO general_targets VALUES (?, ?)", subject, durationMs);
}

Figure loadGeneralTarget(Database& database, Subject subject) {
    return database.value<std::int64_t>("SELECT ms FROM general_targets WHERE subject = ?", subject);
}

} // namespace plumbline
