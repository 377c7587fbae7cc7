#pragma once

#include "core/model/Message.h"

namespace plumbline {

enum class FileStatus : std::uint8_t { Imported, Partial, Duplicate, Skipped, Failed };
constexpr auto namesOf(FileStatus) {
    return enumNames("imported", "partial", "duplicate", "skipped", "failed");
}

/// What the user said about an import. An empty text means not given.
struct ImportOptions {
    std::string environment;
    std::string timeZone; ///< an IANA name
    std::optional<Dialect> dialect;
    Figure asOfVersion; ///< Delta tables are opened at this version
    bool operator==(const ImportOptions&) const = default;
};

/// One file, folder or archive that the user opened.
struct Import {
    ImportId id{};
    std::string path;     ///< as the user gave it; every file's path starts with it
    std::string location; ///< absolute
    ImportOptions options;
};

/// One row of Sources. All the files of a Delta table are one.
struct SourceFile {
    ImportId import{};
    std::string path;
    std::string format;
    std::int64_t bytes = 0;
    FileStatus status = FileStatus::Skipped;
    Message message;
};

/// The kinds of thing that fragments add up to, in the order in which they are assembled.
enum class Family : std::uint8_t { SparkApplication, MapReduceJob, TezSession, TezDag, DeltaTable, Query, TableFacts };
constexpr auto namesOf(Family) {
    return enumNames("spark-application", "mapreduce-job", "tez-session", "tez-dag", "delta-table", "query",
                     "table-facts");
}

} // namespace plumbline
