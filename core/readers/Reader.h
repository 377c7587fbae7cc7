#pragma once

#include "core/base/Workers.h"
#include "core/bundle/InputFile.h"
#include "core/model/Source.h"

#include <atomic>
#include <expected>
#include <functional>

namespace plumbline {

struct QueryRecord;
struct TableFacts;
class HeldFiles;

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
    std::string location;      ///< the file's path made absolute, for keys that must not depend on how it was named
    HeldFiles* held = nullptr; ///< what the reader's own format made for this walk, if anything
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
    bool held = false; ///< `ReadContext::held` has it, and stores it when the walk has ended
};

/// An error means that nothing was usable; fragments already given are dropped.
using ReadResult = std::expected<ReadSummary, Message>;

/// A format's end-of-walk step, for files that can only be judged once all the others have been seen.
class HeldFiles {
public:
    /// Stores the fragments that `read` gives as those of one file. It may be called on several threads at once.
    using Store = std::function<void(const std::string& path, std::string_view format, std::int64_t bytes,
                                     const std::function<ReadSummary(FragmentSink&)>& read)>;

    virtual ~HeldFiles() = default;
    /// Stores every file that was held.
    virtual void release(Workers& workers, const std::atomic<bool>& cancelled, const Store& store) = 0;
};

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
