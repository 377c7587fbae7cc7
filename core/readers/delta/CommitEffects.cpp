#include "core/readers/delta/CommitEffects.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace plumbline::delta {
namespace {

Figure metricOf(const Commit& commit, std::string_view name) {
    const Figure value = parseFigure(commitValue(commit.metrics, name));
    return value >= 0 ? value : std::nullopt;
}

Version::Kind kindOf(std::string_view operation) {
    if (operation == "OPTIMIZE" || operation == "REORG")
        return Version::Kind::Compaction;
    if (operation == "VACUUM START")
        return Version::Kind::Cleanup;
    return operation == "STREAMING UPDATE" ? Version::Kind::StreamWrite : Version::Kind::Other;
}

Figure sumOfBoth(Figure a, Figure b) {
    return a && b ? Figure(saturatingSum(*a, *b)) : std::nullopt;
}

/// The rows of the files that a commit adds and removes as data.
struct RowFlow {
    Figure added = 0;
    Figure removed = 0;
    // Of the files that it both removes and adds, with another deletion vector.
    std::int64_t newlyHidden = 0;
    std::int64_t shownAgain = 0;
    bool replacesVectors = false;
    std::int64_t removedBytes = 0;

    [[nodiscard]] Figure inserted() const { return sumOfBoth(added, shownAgain); }
    [[nodiscard]] Figure deleted() const { return sumOfBoth(removed, newlyHidden); }
};

RowFlow rowFlowOf(const std::vector<TouchedFile>& touched) {
    std::unordered_map<PathId, const DataFile*> removed;
    for (const TouchedFile& each : touched)
        if (each.changesData && each.kind == FileAction::Kind::Remove)
            removed.emplace(each.file.path, &each.file);
    RowFlow flow;
    for (const TouchedFile& each : touched) {
        if (!each.changesData || each.kind != FileAction::Kind::Add)
            continue;
        const auto before = removed.find(each.file.path);
        if (before == removed.end()) {
            flow.added = sumOfBoth(flow.added, each.file.liveRows());
            continue;
        }
        const std::int64_t difference = each.file.hiddenRows - before->second->hiddenRows;
        std::int64_t& side = difference > 0 ? flow.newlyHidden : flow.shownAgain;
        side = saturatingSum(side, std::abs(difference));
        flow.replacesVectors |= each.file.hasVector && before->second->hasVector;
        removed.erase(before);
    }
    for (const auto& [path, file] : removed) {
        flow.removed = sumOfBoth(flow.removed, file->liveRows());
        flow.removedBytes = saturatingSum(flow.removedBytes, file->bytes);
    }
    return flow;
}

// A DELETE's own metric is not used, as delta-rs 1.5.0 can log 0 wrongly.
Figure changedRowsOf(const Commit& commit, const RowFlow& flow) {
    if (commit.operation == "DELETE") {
        if (!flow.deleted() || !flow.inserted())
            return std::nullopt;
        return std::max<std::int64_t>(*flow.deleted() - *flow.inserted(), 0);
    }
    if (const Figure updated = metricOf(commit, "numupdatedrows"))
        return updated;
    return sumOfBoth(metricOf(commit, "numtargetrowsupdated"), metricOf(commit, "numtargetrowsdeleted"));
}

// Change files have no statistics, so these come from the writer's metrics.
ChangeCounts countsOfChangeFiles(const Version& version) {
    const Commit& commit = version.commit;
    if (commit.operation == "MERGE")
        return {.inserted = metricOf(commit, "numtargetrowsinserted"),
                .updated = metricOf(commit, "numtargetrowsupdated"),
                .deleted = metricOf(commit, "numtargetrowsdeleted")};
    if (commit.operation == "UPDATE")
        return {.inserted = 0, .updated = metricOf(commit, "numupdatedrows"), .deleted = 0};
    if (commit.operation == "DELETE") {
        const Figure changed = version.edit ? version.edit->changedRows : std::nullopt;
        return {.inserted = 0, .updated = 0, .deleted = changed ? changed : metricOf(commit, "numdeletedrows")};
    }
    return {};
}

} // namespace

bool isIdleMerge(const Commit& commit) {
    return commit.operation == "MERGE" && metricOf(commit, "numtargetrowsinserted") == 0 &&
           metricOf(commit, "numtargetrowsupdated") == 0 && metricOf(commit, "numtargetrowsdeleted") == 0;
}

void describeCommit(const std::vector<TouchedFile>& touched, Figure rowsBefore, Version& version) {
    for (const TouchedFile& each : touched) {
        switch (each.kind) {
        case FileAction::Kind::Add:
            ++version.addedFiles;
            version.addsData |= each.changesData;
            break;
        case FileAction::Kind::Remove:
            ++version.removedFiles;
            version.removesData |= each.changesData;
            break;
        case FileAction::Kind::Change: ++version.delta.changeFiles; break;
        }
    }
    const RowFlow flow = rowFlowOf(touched);
    const std::string& operation = version.commit.operation;
    version.kind = kindOf(operation);
    if (version.removesData && (operation == "UPDATE" || operation == "DELETE" || operation == "MERGE"))
        version.edit = {.rowsBefore = rowsBefore,
                        .changedRows = changedRowsOf(version.commit, flow),
                        .rewrittenRows = flow.removed,
                        .rewrittenBytes = flow.removedBytes};
    if (version.delta.changeFiles > 0)
        version.changes = countsOfChangeFiles(version);
    else if (isIdleMerge(version.commit))
        version.changes = {.inserted = 0, .updated = 0, .deleted = 0};
    else
        version.changes = {
            .inserted = flow.inserted(), .updated = 0, .deleted = flow.deleted(), .net = flow.replacesVectors};
}

} // namespace plumbline::delta
