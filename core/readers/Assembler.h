#pragma once

#include "core/model/Source.h"

#include <exception>
#include <functional>
#include <span>

namespace plumbline {

struct Job;
struct QueryRecord;
struct Stage;
struct StageTasks;
struct Table;
struct TableFacts;

/// A stored fragment, without its bytes.
struct Fragment {
    FragmentId id{};
    std::string part;
    std::uint64_t hash = 0; ///< of its bytes: equal for copies
    FileId file{};          ///< for a fragment that an assembler made, that of its entity's first fragment
    std::string path;       ///< of that file
    ImportId import{};
    ImportOptions options;
    ReaderRevision revision = ReaderRevision::Current;
    Reading reading{}; ///< the last import that met its file: equal for files that were there at the same time

    /// An older reader made it, so it lacks some facts until its file is imported again.
    [[nodiscard]] bool outdated() const { return revision < ReaderRevision::Current; }
};

using FragmentLoader = std::function<std::string(const Fragment&)>;

/// Those fragments with one key that are the same run or table.
struct Namesake {
    /// Tells it from the others, and stays the same as its fragments come and go: a run's is its start time. It is
    /// empty if there is no such thing.
    std::string name;
    std::vector<FragmentId> fragments;
};

/// Ids repeat across clusters and paths are used again, so fragments with one key may be several entities. This puts
/// each fragment into exactly one, by the same rules as an `Assembly` follows. It is asked only if fragments differ.
using Separator = std::vector<Namesake> (*)(std::span<const Fragment> fragments, const FragmentLoader& load);

/// One entity being rebuilt: its fragments in, its facts out. What it gave before is already gone.
/// The outcome may depend on fragments' parts, bytes, paths and options, never on ids, which follow import order.
class Assembly {
public:
    virtual ~Assembly() = default;

    /// As the reader gave it, so namesakes share it.
    [[nodiscard]] virtual const std::string& key() const = 0;
    /// Never empty. In order of path, then part, then hash.
    [[nodiscard]] virtual std::span<const Fragment> fragments() const = 0;
    [[nodiscard]] virtual std::string load(const Fragment& fragment) = 0;
    /// Another entity's fragments, perhaps none; of several namesakes, the one whose files are nearest to this one's.
    /// This entity is rebuilt whenever those change.
    [[nodiscard]] virtual std::vector<Fragment> related(Family family, std::string_view key) = 0;

    /// Whether a later import of the same place and environment found a namesake there instead of this.
    [[nodiscard]] virtual bool wasReplaced() = 0;

    /// Says that a file is `Duplicate`, `Partial`, `Skipped` or `Failed` as far as this entity goes. The file is
    /// partial if one of its entities says so, and has one of the other statuses if all of them do.
    /// `Imported` only adds the message.
    virtual void markFile(FileId file, FileStatus status, Message why) = 0;

    /// Stages are shown in the order in which they are added.
    virtual void addStage(Stage stage, StageTasks tasks) = 0;
    /// At most once. The job's environment is the assembler's to set, from the fragments' options first.
    virtual void setJob(const Job& job) = 0;
    /// At most once, and not with `setJob`.
    virtual void setTable(const Table& table) = 0;
    /// These become fragments of the `Query` and `TableFacts` families, and last until this entity is rebuilt.
    virtual void addQuery(QueryRecord record) = 0;
    virtual void addTableFacts(const TableFacts& facts) = 0;
};

/// What Sources says of the files of an entity whose assembler threw. Left pending, one bad entity would stop every
/// later change to the case.
inline Message assemblyFailure(const std::exception& failure) {
    return Message::tr("Its contents could not be put together: %1").name(NameKind::Error, failure.what());
}

} // namespace plumbline
