#pragma once

#include "core/report/Wording.h"
#include "core/store/Database.h"
#include "core/store/review/ReportChoice.h"

class QIODevice;

namespace plumbline {

/// What a report covers.
struct ReportScope {
    TimeRange range;
    std::vector<EntityId> jobs;
    std::vector<EntityId> queries;
    std::vector<EntityId> tables;
    /// False for a filter or a selection: Sources is then left out, and findings and changes are only those of its
    /// items.
    bool wholeCase = false;
    QString title;       ///< what the scope is, for people
    ReportChoice choice; ///< for text, HTML and PDF

    [[nodiscard]] bool hasOneItem() const { return jobs.size() + queries.size() + tables.size() == 1; }
    /// Its findings would be about other runs too, so its report has its details alone.
    [[nodiscard]] bool isOneOfMany() const { return hasOneItem() && !wholeCase; }
};

/// Every table, and every job and query that started in `range`.
ReportScope wholeCaseScope(Database& database, const TimeRange& range = {});
/// The same with that choice, whose period holds if `range` is open.
ReportScope chosenScope(Database& database, const ReportChoice& choice, const TimeRange& range = {});
/// The latest week, month or quarter that the case covers to its last day, or else the one of its last run. Open if
/// no run has a time.
TimeRange latestPeriod(Database& database, PeriodLength length);

/// Use it inside a Transaction.
struct Report {
    Database& database;
    const ReportScope& scope;
    const Wording& wording;
};

// JSON and CSV stream their output, one job or query at a time.
void writeJsonReport(const Report& report, QIODevice& out);
/// A row for each verdict or SQL issue.
void writeCsvReport(const Report& report, QIODevice& out);

} // namespace plumbline
