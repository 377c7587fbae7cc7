#pragma once

#include "core/model/Verdict.h"
#include "core/readers/delta/Replay.h"
#include "core/store/Database.h"

namespace plumbline {

/// Replays a table's log from the case. The bundle is not needed.
std::expected<delta::Replayed, Message> replayDeltaTable(Database& database, EntityId id,
                                                         const delta::ReplayOptions& options);

/// A table at one version, with the verdicts that it had then.
struct OpenedTable {
    delta::Table table;
    std::vector<Verdict> verdicts;
};
std::expected<OpenedTable, Message> openDeltaVersion(Database& database, EntityId id, std::int64_t version);

} // namespace plumbline
