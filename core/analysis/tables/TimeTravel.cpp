#include "core/analysis/tables/TimeTravel.h"

#include "core/store/CaseFile.h"
#include "core/store/Fragments.h"
#include "core/store/delta/DeltaLinks.h"
#include "core/store/delta/DeltaTables.h"

namespace plumbline {

std::expected<delta::Replayed, Message> replayDeltaTable(Database& database, EntityId id,
                                                         const delta::ReplayOptions& options) {
    const std::optional<delta::TableSummary> stored = loadDeltaSummary(database, id);
    if (!stored)
        return std::unexpected(Message::tr("The table is no longer in the case."));
    std::vector<Fragment> fragments;
    for (StoredFragment& each : listFragments(database, id))
        fragments.push_back(std::move(each.fragment));
    const delta::StoredLog log(fragments,
                               [&database](const Fragment& each) { return loadFragment(database, each.id); });
    auto replayed = delta::replay(log, options);
    if (replayed) {
        delta::TableSummary& summary = replayed->table.summary;
        if (options.version > summary.version)
            return std::unexpected(summary.notes.front());
        summary.location = stored->location;
        summary.path = stored->path;
        summary.name = stored->name;
    }
    return replayed;
}

std::expected<OpenedTable, Message> openDeltaVersion(Database& database, EntityId id, std::int64_t version) {
    auto replayed = replayDeltaTable(database, id, {.version = version});
    if (!replayed)
        return std::unexpected(std::move(replayed.error()));
    std::vector<Verdict> verdicts =
        delta::checkTable(replayed->table, loadDeltaWorkload(database, id), loadThresholds(database));
    return OpenedTable{std::move(replayed->table), std::move(verdicts)};
}

} // namespace plumbline
