#pragma once

#include "core/model/Message.h"
#include "core/model/TableExtras.h"
#include "core/model/TableSchema.h"

// What is kept of the files in `_delta_log`: the fragments of the `DeltaTable` family.

namespace plumbline::delta {

struct Metadata {
    std::string id;
    std::string name;
    std::vector<TableColumn> columns;
    std::vector<std::string> partitionColumns;
    std::vector<Setting> properties; ///< in order of name
    PLUMBLINE_FIELDS(id, name, columns, partitionColumns, properties)
};

/// Looks up one of a table's properties, whatever the case of its name.
std::optional<std::string_view> propertyOf(const std::vector<Setting>& properties, std::string_view name);
bool isOn(const std::vector<Setting>& properties, std::string_view name);
inline constexpr std::string_view changeFeedProperty = "delta.enableChangeDataFeed";

struct CommitInfo {
    Figure timeMs;
    std::string operation;
    std::string user;
    std::string engine;
    bool onCluster = false; ///< it has a Databricks cluster's id
    std::vector<Setting> parameters;
    std::vector<Setting> metrics;
    PLUMBLINE_FIELDS(timeMs, operation, user, engine, onCluster, parameters, metrics)
};

/// Looks up a commit's parameter or metric. `name` is in lower case without underscores, and matches any writer's
/// spelling.
std::string_view commitValue(const std::vector<Setting>& values, std::string_view name);

/// A log file without its file actions, which are in blocks of their own.
struct LogFile {
    Message trouble;                  ///< why it cannot be used, if so
    bool lacksReader = false;         ///< the trouble is this installation's, not the file's
    std::vector<std::int64_t> blocks; ///< each block's offset in the file
    std::optional<CommitInfo> info;
    std::optional<Metadata> metadata;
    std::optional<DeltaProtocol> protocol;
    /// The physical paths of the clustering columns, if the file sets or removes them.
    struct Clustering {
        std::vector<std::string> columns;
        PLUMBLINE_FIELDS(columns)
    };
    std::optional<Clustering> clustering;
    std::vector<std::string> sidecars;
    bool hasTransaction = false; ///< no longer read; it keeps the place of the fields after it
    Figure statedFiles;          ///< in a `.crc` file, the writer's own figures
    Figure statedBytes;
    bool passedOver = false; ///< a checkpoint or sidecar that was not decoded, as the commits give the same
    PLUMBLINE_FIELDS(trouble, lacksReader, blocks, info, metadata, protocol, clustering, sidecars, hasTransaction,
                     statedFiles, statedBytes, passedOver)
};

/// A hash of a file's path. Paths are not kept: they can hold credentials, and nothing needs their text.
enum class PathId : std::uint64_t {};

struct DeletionVector {
    std::uint64_t id = 0;   ///< a hash of its place
    std::string inlineText; ///< Z85, if it is stored in the log
    PathId file{};          ///< otherwise its file
    Figure offset;
    std::int64_t sizeBytes = 0;
    std::int64_t cardinality = 0;
    PLUMBLINE_FIELDS(id, inlineText, file, offset, sizeBytes, cardinality)
};

struct FileAction {
    enum class Kind : std::uint8_t { Add, Remove, Change };
    Kind kind = Kind::Add;
    bool changesData = false;
    PathId path{};
    Figure sizeBytes;
    Figure records;
    Figure timeMs;
    std::optional<std::uint32_t> partition; ///< an index into its block's
    std::optional<std::uint32_t> coverage;  ///< likewise
    std::optional<DeletionVector> vector;
    bool isOutside = false; ///< its path is absolute, as those of a shallow clone's source are
    PLUMBLINE_FIELDS(kind, changesData, path, sizeBytes, records, timeMs, partition, coverage, vector, isOutside)

    /// Of the path and the vector together.
    [[nodiscard]] std::uint64_t identity() const {
        return static_cast<std::uint64_t>(path) ^ (vector ? vector->id : 0);
    }
    [[nodiscard]] std::int64_t hiddenRows() const { return vector ? vector->cardinality : 0; }
};

/// Which statistics a file has: for each column that has any, its index times `columnStep` plus these flags.
struct Coverage {
    static constexpr std::uint32_t hasMinimum = 1;
    static constexpr std::uint32_t hasNullCount = 2;
    static constexpr std::uint32_t hasLongText = 4;
    static constexpr std::uint32_t columnStep = 8;
    std::vector<std::uint32_t> marks;
    PLUMBLINE_FIELDS(marks)
    auto operator<=>(const Coverage&) const = default;
};

/// Ends each name and each value in the text of a partition.
inline constexpr char partitionSeparator = '\x1f';

/// The file actions of about a megabyte of a log file.
struct FileBlock {
    std::vector<FileAction> actions;
    std::vector<std::string> partitions; ///< name, value, name, value… in order of name, without null values
    std::vector<std::string> columns;
    std::vector<Coverage> coverages;
    PLUMBLINE_FIELDS(actions, partitions, columns, coverages)
};

/// The value that a partition has for a column, or none for null.
std::optional<std::string_view> partitionValue(std::string_view partition, std::string_view physicalName);

/// `sum + part`, but never past the limits of the type, as a damaged log can hold any number.
constexpr std::int64_t saturatingSum(std::int64_t sum, std::int64_t part) {
    Figure total = sum;
    accumulate(total, part);
    return total.value_or(0);
}

/// The names of the fragments that hold a block and its statistics.
std::string blockPart(std::string_view logName, std::int64_t offset);
std::string statisticsPart(std::string_view logName, std::int64_t offset);
bool isStatisticsPart(std::string_view part);

} // namespace plumbline::delta
