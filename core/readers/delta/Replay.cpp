#include "core/readers/delta/Replay.h"

#include "core/base/Strings.h"
#include "core/readers/delta/CommitEffects.h"
#include "core/readers/delta/Properties.h"

#include <algorithm>

namespace plumbline::delta {
namespace {

constexpr std::size_t maxTableNotes = 5;
constexpr std::int64_t lastTimeMs = 253'402'300'799'999; // the end of the year 9999

std::int64_t boundedTime(std::int64_t timeMs) {
    return std::clamp<std::int64_t>(timeMs, 0, lastTimeMs);
}

bool isKnownReaderFeature(std::string_view feature) {
    constexpr std::array<std::string_view, 11> known{"columnMapping",
                                                     "deletionVectors",
                                                     "v2Checkpoint",
                                                     "timestampNtz",
                                                     "vacuumProtocolCheck",
                                                     "typeWidening",
                                                     "typeWidening-preview",
                                                     "variantType",
                                                     "variantType-preview",
                                                     "variantShredding",
                                                     "variantShredding-preview"};
    return std::ranges::find(known, feature) != known.end();
}

Message protocolTrouble(const DeltaProtocol& protocol) {
    constexpr std::int64_t newestReaderVersion = 3;
    if (protocol.readerVersion > newestReaderVersion)
        return Message::tr(
                   "The table needs reader version %1, which is unknown to Plumbline, so its figures may be wrong.")
            .plain(protocol.readerVersion);
    std::vector<Message> troubles;
    std::vector<std::string> unknown;
    for (const std::string& feature : protocol.readerFeatures) {
        if (isCatalogFeature(feature))
            troubles.push_back(
                Message::tr("A catalog manages the table (%1), and may hold newer commits.").text(feature));
        else if (!isKnownReaderFeature(feature))
            unknown.push_back(feature);
    }
    if (!unknown.empty())
        troubles.push_back(
            Message::tr(
                "The table uses reader features that are unknown to Plumbline (%1), so its figures may be wrong.")
                .names(NameKind::Public, unknown));
    return Message::sentences(std::move(troubles));
}

/// The table that the newest CLONE copied, as that commit names it.
std::string cloneSourceOf(const std::vector<Version>& history) {
    const auto clone = std::find_if(history.rbegin(), history.rend(),
                                    [](const Version& version) { return version.commit.operation == "CLONE"; });
    std::string source(clone != history.rend() ? commitValue(clone->commit.parameters, "source") : "");
    std::erase(source, '`');
    return source;
}

/// Goes through the versions once, oldest first. The state comes from commits wherever they are unbroken, and is
/// taken afresh from a checkpoint after a hole and at the newest checkpoint.
class Replayer {
public:
    Replayer(const StoredLog& log, const ReplayOptions& options) : m_log(log), m_options(options) {}
    std::expected<Replayed, Message> run() &&;

private:
    using VersionFiles = StoredLog::VersionFiles;

    void findNewestCheckpoint();
    bool step(std::int64_t number, const VersionFiles& files);
    void noteHole(std::int64_t first, std::int64_t last);
    void stopAt(std::int64_t number, Message trouble);
    void applyCommit(StoredLog::File file, LogFile head, Version& version);
    void applyCheckpoint(const VersionFiles& files);
    void applyTableActions(LogFile& head);
    void listFeedFiles(const Version& version, std::vector<FeedFile> files);
    void describeTable();
    void noteTroubles();
    void compareWithChecksum();
    void note(Message message);

    const StoredLog& m_log;
    const ReplayOptions& m_options;
    Replayed m_result;
    TableSummary& m_summary = m_result.table.summary;
    std::vector<Version>& m_history = m_result.table.history;
    LiveFiles m_files;
    std::optional<Metadata> m_metadata;
    std::optional<DeltaProtocol> m_protocol;
    std::vector<std::string> m_clustering;
    Figure m_lastCheckpoint; ///< the newest that an engine could use, even if it was not decoded here
    Figure m_newestUsableCheckpoint;
    Figure m_previous;      ///< the last version that was looked at
    bool m_isWhole = false; ///< the state is that of `m_previous`
};

std::expected<Replayed, Message> Replayer::run() && {
    const auto& versions = m_log.versions();
    if (versions.empty())
        return std::unexpected(Message::tr("The log has no commit and no complete checkpoint."));
    if (m_options.version > versions.rbegin()->first)
        return std::unexpected(Message::tr("There is no version %1: the newest is %2.")
                                   .plain(*m_options.version)
                                   .plain(versions.rbegin()->first));
    if (m_options.version && *m_options.version < versions.begin()->first)
        return std::unexpected(Message::tr("Version %1 is no longer in the log, which starts at %2.")
                                   .plain(*m_options.version)
                                   .plain(versions.begin()->first));
    findNewestCheckpoint();
    for (const auto& [number, files] : versions)
        if (number > m_options.version.value_or(number) || !step(number, files))
            break;
    if (m_isWhole && !m_summary.partial && m_options.version > m_previous)
        stopAt(*m_previous + 1, {});

    if (!m_isWhole || !m_metadata || !m_protocol) {
        m_summary.notes.push_back(
            m_isWhole ? Message::tr("The log lacks the table's metaData or protocol.")
                      : Message::tr("The log has no usable starting point: it needs commit 0 or a checkpoint."));
        return std::unexpected(Message::sentences(std::move(m_summary.notes)));
    }
    describeTable();
    noteTroubles();
    return std::move(m_result);
}

void Replayer::findNewestCheckpoint() {
    const auto& versions = m_log.versions();
    for (auto each = std::make_reverse_iterator(versions.upper_bound(m_options.version.value_or(INT64_MAX)));
         each != versions.rend(); ++each) {
        for (const StoredLog::Checkpoint& checkpoint : each->second.checkpoints) {
            auto files = m_log.filesOf(checkpoint);
            // An engine can use a checkpoint that only we cannot read.
            const bool passedOver = !files && files.error().empty();
            if (!m_lastCheckpoint && (files || passedOver || m_log.head(checkpoint.front()).lacksReader))
                m_lastCheckpoint = each->first;
            if (files) {
                m_newestUsableCheckpoint = each->first;
                return;
            }
            if (!passedOver)
                note(Message::tr("The checkpoint at version %1 was not used. %2")
                         .plain(each->first)
                         .message(std::move(files.error())));
        }
    }
}

// Returns false where the log breaks off for good.
bool Replayer::step(std::int64_t number, const VersionFiles& files) {
    const bool checkpointFollows = m_newestUsableCheckpoint >= number;
    if (m_previous && number > *m_previous + 1) {
        if (!checkpointFollows) {
            stopAt(*m_previous + 1, {});
            return false;
        }
        noteHole(*m_previous + 1, number - 1);
        m_isWhole = false;
    }
    LogFile head = files.commit ? m_log.head(files.commit) : LogFile{};
    Version version{.number = number,
                    .hasCommit = files.commit && head.trouble.empty(),
                    .delta = {.hasCheckpoint = !files.checkpoints.empty()}};
    if (!version.hasCommit && !checkpointFollows) {
        stopAt(number, std::move(head.trouble));
        return false;
    }
    m_isWhole = version.hasCommit && (m_isWhole || number == 0);
    if (!m_isWhole) {
        m_files.clear();
        m_metadata.reset();
    }
    if (version.hasCommit)
        applyCommit(files.commit, std::move(head), version);
    if (!m_isWhole || number == m_newestUsableCheckpoint)
        applyCheckpoint(files);
    m_previous = number;

    if (!version.hasCommit && !m_isWhole) {
        noteHole(number, number);
        return true;
    }
    if (m_metadata)
        version.delta.hasChangeFeed = isOn(m_metadata->properties, changeFeedProperty);
    if (m_isWhole) {
        version.files = m_files.totals().files;
        version.bytes = m_files.totals().bytes;
        version.rows = m_files.totals().rows();
    }
    m_history.push_back(std::move(version));
    return true;
}

void Replayer::noteHole(std::int64_t first, std::int64_t last) {
    if (!m_history.empty() && m_history.back().holeEnd)
        m_history.back().holeEnd = last;
    else
        m_history.push_back({.number = first, .holeEnd = last});
}

void Replayer::stopAt(std::int64_t number, Message trouble) {
    m_summary.partial = true;
    Message what = trouble.empty()
                       ? Message::tr("Commit %1 is missing.").plain(number)
                       : Message::tr("Commit %1 cannot be read. %2").plain(number).message(std::move(trouble));
    m_summary.notes.insert(
        m_summary.notes.begin(),
        Message::sentences({std::move(what), m_isWhole
                                                 ? Message::tr("The table is shown at version %1.").plain(number - 1)
                                                 : Message()}));
}

void Replayer::applyCommit(StoredLog::File file, LogFile head, Version& version) {
    const Figure rowsBefore = m_isWhole ? m_files.totals().rows() : std::nullopt;
    const bool listsFeed = m_options.changesFrom && version.number >= *m_options.changesFrom;
    std::vector<TouchedFile> touched;
    std::vector<FeedFile> feedFiles;
    Figure newestFileMs;
    m_files.beginCommit();
    m_files.read(m_log, file, head, [&](const FileAction& action, DataFile data) {
        if (action.kind == FileAction::Kind::Add) {
            m_files.add(action.identity(), data);
        } else if (action.kind == FileAction::Kind::Remove) {
            data = m_files.remove(action.identity()).value_or(data);
        }
        newestFileMs = std::max(newestFileMs, action.timeMs);
        touched.push_back({action.kind, action.changesData, action.timeMs, action.sizeBytes, data});
        if (listsFeed && (action.changesData || action.kind == FileAction::Kind::Change)) {
            feedFiles.push_back({version.number, action, m_files.partition(data.partition)});
            feedFiles.back().action.records = data.records;
        }
    });

    CommitInfo info = std::move(head.info).value_or(CommitInfo{});
    version.commit = {std::move(info.operation), std::move(info.user), std::move(info.engine),
                      std::move(info.parameters), std::move(info.metrics)};
    version.delta.onDatabricks = info.onCluster || lowered(version.commit.engine).contains("databricks");
    if (const Figure stated = info.timeMs ? info.timeMs : newestFileMs)
        version.timeMs = boundedTime(*stated);
    if (m_summary.timeMs && version.timeMs <= m_summary.timeMs)
        version.timeMs = *m_summary.timeMs + 1;
    m_summary.timeMs = version.timeMs;

    for (const TouchedFile& each : touched)
        if (const Figure timeMs = each.timeMs ? each.timeMs : version.timeMs;
            timeMs && each.kind == FileAction::Kind::Remove && !each.file.isOutside)
            m_files.noteRemoval(each.file.path, boundedTime(*timeMs), each.statedBytes.value_or(0));
    applyTableActions(head);
    describeCommit(touched, rowsBefore, version);
    listFeedFiles(version, std::move(feedFiles));
}

void Replayer::listFeedFiles(const Version& version, std::vector<FeedFile> files) {
    if (version.delta.changeFiles == 0 && isIdleMerge(version.commit))
        return;
    for (FeedFile& file : files)
        if (version.delta.changeFiles == 0 || file.action.kind == FileAction::Kind::Change)
            m_result.feedFiles.push_back(std::move(file));
}

void Replayer::applyCheckpoint(const VersionFiles& files) {
    for (const StoredLog::Checkpoint& checkpoint : files.checkpoints) {
        const auto parts = m_log.filesOf(checkpoint);
        if (!parts)
            continue;
        m_files.clear();
        for (const StoredLog::File part : *parts) {
            LogFile head = m_log.head(part);
            m_files.read(m_log, part, head, [this](const FileAction& action, const DataFile& data) {
                if (action.kind == FileAction::Kind::Add)
                    m_files.add(action.identity(), data);
                else if (action.kind == FileAction::Kind::Remove && action.timeMs && !action.isOutside)
                    m_files.noteRemoval(action.path, boundedTime(*action.timeMs), data.bytes);
            });
            applyTableActions(head);
        }
        m_isWhole = true;
        return;
    }
}

void Replayer::applyTableActions(LogFile& head) {
    if (head.metadata)
        m_metadata = std::move(head.metadata);
    if (head.protocol)
        m_protocol = std::move(head.protocol);
    if (head.clustering)
        m_clustering = std::move(head.clustering->columns);
}

void Replayer::describeTable() {
    const FileTotals& totals = m_files.totals();
    m_summary.format = TableFormat::Delta;
    m_summary.id = std::move(m_metadata->id);
    m_summary.name = lowered(m_metadata->name);
    m_summary.version = *m_previous;
    m_summary.earliestVersion = std::ranges::find_if(m_history, &Version::canBeOpened)->number;
    m_summary.schema = {std::move(m_metadata->columns), std::move(m_metadata->partitionColumns)};
    m_summary.properties = std::move(m_metadata->properties);
    m_summary.files = totals.files;
    m_summary.bytes = totals.bytes;
    m_summary.rows = totals.rows();
    m_summary.deletedRows = totals.hiddenRows;
    m_summary.filesWithDeletionVectors = totals.filesWithVectors;
    m_summary.delta = {.protocol = std::move(*m_protocol),
                       .lastCheckpoint =
                           m_lastCheckpoint > m_summary.version ? m_newestUsableCheckpoint : m_lastCheckpoint};

    const std::vector<LeafColumn> leaves = m_summary.schema.leaves();
    for (const std::string& column : m_clustering)
        if (const auto leaf = std::ranges::find(leaves, column, &LeafColumn::physicalPath); leaf != leaves.end())
            m_summary.schema.clusteringColumns.push_back(leaf->path());
    applyProperties(m_summary, m_history);

    m_result.table.layout = m_files.layout(m_summary.schema, !m_summary.delta->statistics.columns.empty());
    // An older reader did not note which files lie outside the table, so any clone may still borrow them.
    const bool outdated = m_log.hasOutdatedFiles();
    if (totals.filesOutside > 0 || outdated)
        m_summary.delta->borrowsFrom = cloneSourceOf(m_history);
    m_summary.delta->ownFilesUnknown = outdated && !m_summary.delta->borrowsFrom.empty();
    m_summary.partitions =
        m_summary.schema.partitionColumns.empty() ? 0 : std::ssize(m_result.table.layout->partitions);
    if (m_options.withRanges)
        m_result.ranges = m_files.ranges(m_log, leaves);
}

void Replayer::noteTroubles() {
    if (Message trouble = protocolTrouble(m_summary.delta->protocol); !trouble.empty()) {
        m_summary.partial = true;
        m_summary.notes.push_back(std::move(trouble));
    }
    for (const Version& version : m_history)
        if (version.holeEnd)
            note(
                version.holeEnd == version.number
                    ? Message::tr("The history lacks commit %1.").plain(version.number)
                    : Message::tr("The history lacks commits %1 to %2.").plain(version.number).plain(*version.holeEnd));
    compareWithChecksum();
}

void Replayer::compareWithChecksum() {
    const StoredLog::File file = m_log.versions().at(m_summary.version).checksum;
    const LogFile stated = file ? m_log.head(file) : LogFile{};
    if (stated.statedFiles && stated.statedBytes &&
        (stated.statedFiles != m_summary.files || stated.statedBytes != m_summary.bytes))
        note(Message::tr("The writer's checksum for this version disagrees with the log: it has %1 files and %2.")
                 .count(*stated.statedFiles)
                 .bytes(*stated.statedBytes));
}

void Replayer::note(Message message) {
    if (m_summary.notes.size() < maxTableNotes)
        m_summary.notes.push_back(std::move(message));
}

} // namespace

std::expected<Replayed, Message> replay(const StoredLog& log, const ReplayOptions& options) {
    return Replayer(log, options).run();
}

std::expected<Replayed, Message> replayExactly(const StoredLog& log, const ReplayOptions& options) {
    auto replayed = replay(log, options);
    if (replayed && options.version > replayed->table.summary.version)
        return std::unexpected(replayed->table.summary.notes.front());
    return replayed;
}

} // namespace plumbline::delta
