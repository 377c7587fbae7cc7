#include "core/readers/delta/DeltaTable.h"

#include "core/model/TableNames.h"
#include "core/readers/common/TableAssembly.h"
#include "core/readers/delta/Feed.h"
#include "core/readers/delta/Paths.h"
#include "core/readers/delta/Replay.h"

namespace plumbline::delta {
namespace {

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
        publishTable(assembly, std::unexpected(std::move(replayed.error())));
        return;
    }
    TableSummary& summary = replayed->table.summary;
    summary.location = assembly.key();
    summary.path = shownFolderOf(fragments.front().path);
    if (summary.name.empty())
        summary.name = tableNameOfFolder(summary.location);
    publishTable(assembly, std::move(replayed->table));
}

std::unique_ptr<TableLog> openTableLog(std::vector<Fragment> fragments, StoredLog::Load load) {
    return std::make_unique<DeltaLog>(std::move(fragments), std::move(load));
}

} // namespace plumbline::delta
