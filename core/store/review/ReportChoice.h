#pragma once

#include "core/model/CalendarPeriod.h"
#include "core/store/Database.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace plumbline {

/// How much room a part of a report gets. Only a finding or a change can be a `Line`, which is in the appendix.
enum class Placement : std::uint8_t { LeftOut, Line, Section };

/// How the user wants the report. Whatever it does not mention follows the defaults, so it also suits later data.
struct ReportChoice {
    std::string title;
    std::string customer;
    std::string summary;                ///< in place of the one that is written from the findings
    TimeRange summarySpan;              ///< from the first to the last run of the report that it was written for
    bool summaryLasts = false;          ///< it also holds for other runs than those
    std::optional<PeriodLength> period; ///< the latest whole one is reported on; absent for the whole case
    std::vector<std::string> order;     ///< the keys of parts; empty until the user moves one
    std::map<std::string, Placement> placements; ///< by a part's key
    PLUMBLINE_FIELDS(title, customer, summary, summarySpan, summaryLasts, period, order, placements)
    bool operator==(const ReportChoice&) const = default;
};

ReportChoice loadReportChoice(Database& database);
void saveReportChoice(Database& database, const ReportChoice& choice);

/// The start of the case's first run and that of its last. Both are absent if no run has one.
std::pair<Figure, Figure> loadFirstAndLastStart(Database& database);
/// The tables that a query's text names, with those that it writes first.
std::vector<std::string> loadTablesNamedBy(Database& database, EntityId query);

} // namespace plumbline
