#pragma once

#include "core/analysis/findings/Collector.h"

namespace plumbline {

/// Joins a finding about the scans of a table with that table's own finding of the same fault, such as small files.
/// The scans tell what it costs, and the table how to mend it.
class TableJoins {
public:
    /// The table's finding is removed from `findings`, unless the user has marked it.
    TableJoins(Database& database, std::vector<OpenFinding*>& findings);

    /// Adds the table's measurement to the finding about its scans, and gives that the table's advice and fix.
    void describe(const OpenFinding& open, Finding& finding) const;

private:
    Database& m_database;
    std::unordered_map<const OpenFinding*, const OpenFinding*> m_tableOfScans;
};

} // namespace plumbline
