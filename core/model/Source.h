#pragma once

#include "core/model/Message.h"

namespace plumbline {

enum class FileStatus : std::uint8_t { Imported, Partial, Duplicate, Skipped, Failed };
constexpr auto namesOf(FileStatus) {
    return enumNames("imported", "partial", "duplicate", "skipped", "failed");
}

/// The path and the location of what is read from standard input.
inline constexpr std::string_view standardInput = "-";

/// What the user said about an import. An empty text means not given.
struct ImportOptions {
    std::string environment;
    std::string timeZone; ///< an IANA name
    std::optional<Dialect> dialect;
    Figure asOfVersion;   ///< tables are opened at this version, or at the Iceberg snapshot with this id
    std::string encoding; ///< of SQL scripts and query logs that are not UTF-8
    bool operator==(const ImportOptions&) const = default;
};

/// What the readers of a release put into fragments. Add a value when they keep a new fact: checks that need the fact
/// compare `Fragment::revision` with it, and importing a file again replaces what an older revision read.
enum class ReaderRevision : std::uint8_t { Format2, Format3, Current = Format3 };

/// Counts the times that the user has imported into a case.
enum class Reading : std::int64_t {};

/// One file, folder or archive that the user opened. A location that was opened with several environments or time
/// zones has one of these for each.
struct Import {
    ImportId id{};
    std::string path;     ///< as the user gave it; every file's path starts with it
    std::string location; ///< absolute
    ImportOptions options;
};

/// One row of Sources. All the files of a table's log are one.
struct SourceFile {
    ImportId import{};
    std::string path;
    std::string format;
    std::int64_t bytes = 0;
    FileStatus status = FileStatus::Skipped;
    Message message;

    /// Whether the case lacks some or all of what the file held.
    [[nodiscard]] bool lostData() const { return status == FileStatus::Failed || status == FileStatus::Partial; }
};

/// The kinds of thing that fragments add up to.
enum class Family : std::uint8_t {
    SparkApplication,
    MapReduceJob,
    TezSession,
    TezDag,
    DeltaTable,
    Query,
    TableFacts,
    IcebergTable
};
constexpr auto namesOf(Family) {
    return enumNames("spark-application", "mapreduce-job", "tez-session", "tez-dag", "delta-table", "query",
                     "table-facts", "iceberg-table");
}

} // namespace plumbline
