#pragma once

#include "core/report/Wording.h"
#include "core/store/Database.h"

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
    QString title; ///< what the scope is, for people
};

/// Every table, and every job and query that started in `range`.
ReportScope wholeCaseScope(Database& database, const TimeRange& range = {});

/// Use it inside a Transaction.
struct Report {
    Database& database;
    const ReportScope& scope;
    const Wording& wording;
};

// Each streams its output, one job or query at a time.
void writeJsonReport(const Report& report, QIODevice& out);
void writeTextReport(const Report& report, QIODevice& out);
/// One file with inline charts and no script. QTextDocument can print it.
void writeHtmlReport(const Report& report, QIODevice& out);
/// A row for each verdict or SQL issue.
void writeCsvReport(const Report& report, QIODevice& out);

} // namespace plumbline
