#pragma once

#include "core/store/Database.h"

#include <functional>

namespace plumbline {

/// "PLMB", in the header of every case file.
inline constexpr std::uint32_t caseApplicationId = 0x504C4D42;

/// The format of a case is its `user_version`. An empty file has format 0.
inline constexpr int oldestCaseFormat = 2;
inline constexpr int currentCaseFormat = 3;

int caseFormatOf(Database& database);

/// Rewrites what SQL cannot, such as the records inside blobs. It sees the current schema, with no derived rows.
using RecordUpgrade = std::function<void(Database& database, int fromFormat)>;

/// Gives the file the current format, in one transaction. An empty one is made from `schema/`. In an older one, the
/// scripts `migrations/<format>-<name>.sql` change the kept tables and `upgrade` their records, and the derived tables
/// are made anew, with every entity due to be assembled.
void migrate(Database& database, const RecordUpgrade& upgrade);

/// After a migration, rewrites the file so that nothing that it deleted or masked remains in free pages or in the
/// write-ahead log. Otherwise it does nothing. Call it outside a transaction, when no work is pending.
void eraseMigratedBytes(Database& database);

} // namespace plumbline
