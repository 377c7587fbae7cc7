#include "core/store/Invalidation.h"

#include "core/base/Codec.h"
#include "core/model/Source.h"
#include "core/store/CaseFile.h"
#include "core/store/Jobs.h"
#include "core/store/Pending.h"

#include <algorithm>

namespace plumbline {

void invalidateEverything(Database& database) {
    database.execute("INSERT OR IGNORE INTO pending SELECT ?, id FROM entities", Work::Assemble);
}

void saveThresholds(Database& database, const Thresholds& thresholds) {
    const Thresholds before = loadThresholds(database);
    saveCaseValue(database, CaseValue::Thresholds, encode(thresholds));
    const auto limitsChanged = [&](Subject subject) {
        return std::ranges::any_of(catalogue(subject), [&](const CheckInfo& check) {
            return before.limitsOf(check.id).changed != thresholds.limitsOf(check.id).changed;
        });
    };
    const bool modeChanged = before.strict != thresholds.strict;
    if (modeChanged)
        regroupJobs(database, thresholds.strict);
    if (modeChanged || limitsChanged(Subject::Job)) {
        database.execute("INSERT OR IGNORE INTO pending SELECT ?, id FROM jobs", Work::JobChecks);
        database.execute("INSERT OR IGNORE INTO pending SELECT ?, id FROM series", Work::Series);
    }
    if (modeChanged || limitsChanged(Subject::Query))
        database.execute("INSERT OR IGNORE INTO pending SELECT ?, id FROM queries WHERE checked", Work::QueryChecks);
    if (limitsChanged(Subject::Sql))
        database.execute("INSERT OR IGNORE INTO pending SELECT ?, id FROM queries", Work::QuerySql);
    if (limitsChanged(Subject::Table))
        database.execute("INSERT OR IGNORE INTO pending SELECT ?, id FROM logged_tables", Work::TableChecks);
}

} // namespace plumbline
