#include "core/readers/delta/DeltaTable.h"

#include "core/model/TableNames.h"
#include "core/readers/delta/Feed.h"
#include "core/readers/delta/Paths.h"
#include "core/readers/delta/Replay.h"

#include <set>

namespace plumbline::delta {
namespace {

Figure versionToOpen(std::span<const Fragment> fragments) {
    Figure lowest;
    for (const Fragment& fragment : fragments)
        if (const Figure asked = fragment.options.asOfVersion; asked && (!lowest || asked < lowest))
            lowest = asked;
    return lowest;
}

// Each import has its own row for the table in Sources, and one marked file speaks for that row.
void markTable(Assembly& assembly, FileStatus status, const Message& why) {
    std::set<ImportId> marked;
    for (const Fragment& fragment : assembly.fragments())
        if (marked.insert(fragment.import).second)
            assembly.markFile(fragment.file, status, why);
}

class DeltaLog final : public TableLog {
public:
    DeltaLog(std::vector<Fragment> fragments, StoredLog::Load load)
        : m_fragments(std::move(fragments)), m_log(m_fragments, std::move(load)) {}

    [[nodiscard]] std::expected<Table, Message> open(std::int64_t version) const override {
        auto replayed = replayExactly(m_log, {.version = version});
        if (!replayed)
            return std::unexpected(std::move(replayed.error()));
        return std::move(replayed->table);
    }

    [[nodiscard]] std::vector<ColumnRange> columnRanges(std::int64_t version) const override {
        auto replayed = replayExactly(m_log, {.version = version, .withRanges = true});
        return replayed ? std::move(replayed->ranges) : std::vector<ColumnRange>();
    }

    [[nodiscard]] std::expected<ChangeFeed, Message> changes(const std::vector<Version>& history,
                                                             const ChangeRequest& request,
                                                             const WalkTableFolder& walk) const override {
        return openFeed(m_log, history, request, walk);
    }

private:
    std::vector<Fragment> m_fragments;
    StoredLog m_log;
};

} // namespace

void assembleTable(Assembly& assembly) {
    const std::span<const Fragment> fragments = assembly.fragments();
    const StoredLog log(fragments, [&assembly](const Fragment& fragment) { return assembly.load(fragment); });
    auto replayed = replay(log, {.version = versionToOpen(fragments)});
    if (!replayed) {
        markTable(assembly, FileStatus::Failed, replayed.error());
        return;
    }
    TableSummary& summary = replayed->table.summary;
    summary.location = assembly.key();
    summary.path = shownFolderOf(fragments.front().path);
    if (summary.name.empty())
        summary.name = tableNameOfFolder(summary.location);
    summary.dropped = assembly.wasReplaced();
    if (summary.dropped)
        summary.notes.push_back(Message::tr("The table was dropped and made again since an earlier import. The "
                                            "earlier table is kept apart, and is not checked."));
    markTable(assembly, summary.partial ? FileStatus::Partial : FileStatus::Imported,
              Message::sentences(summary.notes));
    if (!summary.dropped)
        assembly.addTableFacts(factsOf(summary));
    assembly.setTable(replayed->table);
}

std::unique_ptr<TableLog> openTableLog(std::vector<Fragment> fragments, StoredLog::Load load) {
    return std::make_unique<DeltaLog>(std::move(fragments), std::move(load));
}

} // namespace plumbline::delta
