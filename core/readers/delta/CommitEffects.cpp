#include "core/readers/delta/CommitEffects.h"

#include <algorithm>

namespace plumbline::delta {
namespace {

Figure sumOfBoth(Figure a, Figure b) {
    return a && b ? Figure(plus(*a, *b)) : std::nullopt;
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
        side = plus(side, std::abs(difference));
        flow.replacesVectors |= each.file.hasVector && before->second->hasVector;
        removed.erase(before);
    }
    for (const auto& [path, file] : removed) {
        flow.removed = sumOfBoth(flow.removed, file->liveRows());
        flow.removedBytes = plus(flow.removedBytes, file->bytes);
    }
    return flow;
}

// A DELETE's own metric is not used, as delta-rs 1.5.0 can log 0 wrongly.
Figure changedRowsOf(const CommitInfo& info, const RowFlow& flow) {
    if (info.operation == "DELETE") {
        if (!flow.deleted() || !flow.inserted())
            return std::nullopt;
        return std::max<std::int64_t>(*flow.deleted() - *flow.inserted(), 0);
    }
    if (const Figure updated = info.metric("numupdatedrows"))
        return updated;
    return sumOfBoth(info.metric("numtargetrowsupdated"), info.metric("numtargetrowsdeleted"));
}

// Change files have no statistics, so these come from the writer's metrics.
ChangeCounts countsOfChangeFiles(const Version& version) {
    const CommitInfo& info = version.info;
    if (info.operation == "MERGE")
        return {.inserted = info.metric("numtargetrowsinserted"),
                .updated = info.metric("numtargetrowsupdated"),
                .deleted = info.metric("numtargetrowsdeleted")};
    if (info.operation == "UPDATE")
        return {.inserted = 0, .updated = info.metric("numupdatedrows"), .deleted = 0};
    if (info.operation == "DELETE") {
        const Figure changed = version.edit ? version.edit->changedRows : std::nullopt;
        return {.inserted = 0, .updated = 0, .deleted = changed ? changed : info.metric("numdeletedrows")};
    }
    return {};
}

} // namespace

bool isIdleMerge(const CommitInfo& info) {
    return info.operation == "MERGE" && info.metric("numtargetrowsinserted") == 0 &&
           info.metric("numtargetrowsupdated") == 0 && info.metric("numtargetrowsdeleted") == 0;
}

void describeCommit(const std::vector<TouchedFile>& touched, Figure rowsBefore, Version& version) {
    for (const TouchedFile& each : touched) {
        switch (each.kind) {
        case FileAction::Kind::Add:
            ++version.addedFiles;
            version.addedBytes = plus(version.addedBytes, each.file.bytes);
            version.addsData |= each.changesData;
            break;
        case FileAction::Kind::Remove:
            ++version.removedFiles;
            version.removedBytes = plus(version.removedBytes, each.file.bytes);
            version.removesData |= each.changesData;
            break;
        case FileAction::Kind::Change: ++version.changeFiles; break;
        }
    }
    const RowFlow flow = rowFlowOf(touched);
    const std::string& operation = version.info.operation;
    if (version.removesData && (operation == "UPDATE" || operation == "DELETE" || operation == "MERGE"))
        version.edit = {.rowsBefore = rowsBefore,
                        .changedRows = changedRowsOf(version.info, flow),
                        .rewrittenRows = flow.removed,
                        .rewrittenBytes = flow.removedBytes};
    if (version.changeFiles > 0)
        version.changes = countsOfChangeFiles(version);
    else if (isIdleMerge(version.info))
        version.changes = {.inserted = 0, .updated = 0, .deleted = 0};
    else
        version.changes = {
            .inserted = flow.inserted(), .updated = 0, .deleted = flow.deleted(), .net = flow.replacesVectors};
}

} // namespace plumbline::delta
