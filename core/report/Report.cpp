#include "core/report/Report.h"

#include "core/model/Calendar.h"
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

ReportScope chosenScope(Database& database, const ReportChoice& choice, const TimeRange& range) {
    ReportScope scope = wholeCaseScope(
        database, choice.period && range == TimeRange{} ? latestPeriod(database, *choice.period) : range);
    scope.choice = choice;
    return scope;
}

TimeRange latestPeriod(Database& database, PeriodLength length) {
    const auto [firstMs, lastMs] = loadFirstAndLastStart(database);
    if (!lastMs)
        return {};
    const TimeRange last = periodAround(*lastMs, length);
    if (dayOf(*lastMs) == dayOf(*last.untilMs - 1) || firstMs >= last.sinceMs)
        return last;
    const TimeRange before = periodAround(*last.sinceMs - 1, length);
    const bool hasRuns = !jobsStartedIn(database, before).empty() || !queriesStartedIn(database, before).empty();
    return hasRuns ? before : last;
}

} // namespace plumbline
