#pragma once

#include "core/model/QueryRecord.h"
#include "core/model/TableFacts.h"

#include <map>

// All that the readers of query logs use of this folder. A row is read into the Summary of a profile, so that it is
// measured and checked by the same code.

namespace plumbline::impala {

/// What a row of a query log says besides the fields of a `Query`. Times are in milliseconds.
struct LoggedRun {
    /// Texts under the keys that a profile's Summary has for them, such as "Plan" and "ExecSummary". The keys are
    /// constants.
    std::vector<std::pair<std::string_view, std::string>> summary;

    // Events, from the query's arrival. Impala writes 0 for one that did not happen.
    Figure submittedMs;
    Figure admittedMs;
    Figure startedMs;
    Figure rowsAvailableMs;
    Figure firstRowMs;
    Figure lastRowMs;
    Figure closedMs;

    Figure startupMs;
    Figure clientWaitMs;
    Figure materializationMs; ///< with the wait for rows
    Figure ioWaitMs;          ///< summed over the instances of all scans
    Figure estimatedHostBytes;
    Figure admittedBytes;
    Figure spilledBytes;
    Figure localBytesRead;
    Figure cacheBytesRead;
    Figure filesRead;
    Figure fileBytes;
    std::optional<bool> lackedStatistics;
    std::optional<bool> hadCorruptStatistics;
};

/// What the plans of one log say of its tables, by name.
class LoggedTables {
public:
    void add(const std::vector<TableFacts>& tables);
    [[nodiscard]] const std::map<std::string, TableFacts>& byName() const { return m_byName; }

private:
    std::map<std::string, TableFacts> m_byName;
};

/// Gives the record of a row its plan and measurements, and returns what the plan says of tables.
std::vector<TableFacts> addLoggedRun(QueryRecord& record, LoggedRun logged);

} // namespace plumbline::impala
