#pragma once

#include "core/checks/Catalogue.h"
#include "core/model/Verdict.h"
#include "core/readers/delta/Table.h"

namespace plumbline::delta {

/// What the jobs and queries of a case add to a table's log.
struct Workload {
    /// The application that scanned the table most often with the Databricks disk cache off.
    struct UncachedScans {
        std::string application;
        std::int64_t scans = 0;
        Figure bytes;
        PLUMBLINE_FIELDS(application, scans, bytes)
    };
    std::string name;                           ///< what they call the table, if they name it
    std::string location;                       ///< else where they find it
    std::vector<std::string> filteredColumns;   ///< lower case
    std::optional<UncachedScans> uncachedScans; ///< absent unless Databricks scans it
    PLUMBLINE_FIELDS(name, location, filteredColumns, uncachedScans)
};

/// The verdicts of the checks that apply, in the catalogue's order.
std::vector<Verdict> checkTable(const Table& table, const Workload& workload, const Thresholds& thresholds);

/// The table as a statement names it, quoted where needed.
Message statementName(const TableSummary& table, const Workload& workload);

} // namespace plumbline::delta
