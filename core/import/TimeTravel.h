#pragma once

#include "core/model/ChangeFeed.h"
#include "core/model/Table.h"
#include "core/model/Verdict.h"
#include "core/store/Database.h"

#include <expected>

// What is worked out on demand from a table's log in the case, by the reader of the table's format.

namespace plumbline {

/// A table at one version, with the verdicts that it had then.
struct OpenedTable {
    Table table;
    std::vector<Verdict> verdicts;
};
std::expected<OpenedTable, Message> openTableVersion(Database& database, EntityId id, std::int64_t version);

/// One for each leaf of the schema at that version, or none if it cannot be opened.
std::vector<ColumnRange> loadColumnRanges(Database& database, EntityId id, std::int64_t version);

/// Only this needs the bundle, for the rows. Fails, naming the version, if the changes of one were not recorded.
std::expected<ChangeFeed, Message> openChangeFeed(Database& database, EntityId id, const ChangeRequest& request);

} // namespace plumbline
