#pragma once

#include "core/base/Workers.h"
#include "core/bundle/InputFile.h"
#include "core/model/Source.h"

#include <expected>

namespace plumbline {

struct QueryRecord;
struct TableFacts;
namespace delta {
class HeldCheckpoints;
}

/// Takes what a reader finds. It compresses and stores it, and may be called from several threads at once.
/// Nothing given to it may hold a secret. The same bytes must give the same fragments, on any number of threads.
class FragmentSink {
public:
    virtual ~FragmentSink() = default;
    /// Adds one `part` of the entity that `family` and `key` name. Several fragments may have the same part.
    virtual void add(Family family, std::string_view key, std::string_view part, std::string_view bytes) = 0;

    /// Records with the same key are one query. The key is the query's id, unless ids are unique only within a file.
    void addQuery(std::string_view key, const QueryRecord& record);
    void addTableFacts(const TableFacts& facts);
};

struct ReadContext {
    FragmentSink& sink;
    Workers& workers;
    ImportOptions options;
    std::string location; ///< the file's path made absolute, for keys that must not depend on how it was named
    delta::HeldCheckpoints* checkpoints = nullptr; ///< the import's; without it, every checkpoint is decoded at once
};

struct ReadSummary {
    /// `Imported`, `Partial` or `Skipped`. The import itself adds a fault of the stream.
    FileStatus status = FileStatus::Imported;
    Message message;
    /// Files that name the same folder here are one row of Sources, with the skipped files under that folder.
    std::string folder;
    /// People edit this kind of file, so importing its path again replaces it. Any other file is replaced only by
    /// one that has grown and still holds what it did.
    bool editable = false;
    bool held = false; ///< `ReadContext::checkpoints` has it, and stores it when the walk has ended
};

/// An error means that nothing was usable; fragments already given are dropped.
using ReadResult = std::expected<ReadSummary, Message>;

/// How many bytes `Reader::recognizes` is shown.
inline constexpr std::size_t recognitionBytes = std::size_t{64} * 1024;

/// Turns one file into fragments. It knows nothing of archives, codecs, SQLite or other files.
struct Reader {
    std::string_view format; ///< as the report names it, such as "spark-event-log"
    /// By content. `path` is only for formats whose file names are part of the format.
    bool (*recognizes)(std::string_view head, std::string_view path);
    ReadResult (*read)(InputFile& file, ReadContext& context);
    /// Optional: asked when no reader recognised the head. It may peek further.
    bool (*recognizesLate)(InputFile& file) = nullptr;
};

} // namespace plumbline
