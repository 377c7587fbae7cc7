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
    std::string name;                           ///< what they call the table, if they name it
    std::string location;                       ///< else where they find it
    std::vector<std::string> filteredColumns;   ///< lower case, in order
    std::optional<UncachedScans> uncachedScans; ///< absent unless Databricks scans it
    PLUMBLINE_FIELDS(name, location, filteredColumns, uncachedScans)
};

} // namespace plumbline
