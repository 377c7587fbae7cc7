#pragma once

#include "core/model/Basics.h"

#include <vector>

namespace plumbline {

/// What the jobs and queries of a case add to a table's log.
struct TableWorkload {
    /// The application that scanned the table most often with the Databricks disk cache off.
    struct UncachedScans {
        std::string application;
        std::int64_t scans = 0;
        Figure bytes;
        PLUMBLINE_FIELDS(application, scans, bytes)
    };
    std::string name;                           ///< what they call the table, if they agree on a name
    std::string location;                       ///< else where they find it
    std::vector<std::string> filteredColumns;   ///< lower case, in order
    std::optional<UncachedScans> uncachedScans; ///< absent unless Databricks scans it
    bool hasRivalNames = false;                 ///< its name could stand for several tables
    std::vector<std::string> borrowers;         ///< the tables in the case that use its files, as a shallow clone does
    std::optional<Dialect> dialect;             ///< of the engine that uses an Iceberg table most
    std::vector<std::string> tenants;           ///< the other Iceberg tables that lie in its folder
    PLUMBLINE_FIELDS(name, location, filteredColumns, uncachedScans, hasRivalNames, borrowers, dialect, tenants)
};

} // namespace plumbline
