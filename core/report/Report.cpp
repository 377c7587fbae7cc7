#include "core/report/Report.h"

#include "core/store/Jobs.h"
#include "core/store/Queries.h"
#include "core/store/tables/Tables.h"

namespace plumbline {

ReportScope wholeCaseScope(Database& database, const TimeRange& range) {
    return {.range = range,
            .jobs = jobsStartedIn(database, range),
            .queries = queriesStartedIn(database, range),
            .tables = listLoggedTables(database),
            .wholeCase = true};
}

} // namespace plumbline
