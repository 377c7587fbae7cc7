#pragma once

#include "core/readers/delta/Log.h"

namespace plumbline::delta {

/// What the name of a file in `_delta_log` says of it.
struct LogName {
    enum class Kind : std::uint8_t { Commit, Checkpoint, Sidecar, Checksum };
    Kind kind = Kind::Commit;
    std::int64_t version = 0;
    std::int64_t part = 1; ///< of a checkpoint in `parts` files
    std::int64_t parts = 1;
    bool isParquet = false;
};

/// `name` is relative to the log's folder. Gives nothing for the files that replay ignores.
std::optional<LogName> parseLogName(std::string_view name);

/// A path cut at the log's folder.
struct LogPlace {
    std::string_view table; ///< the folder that holds `_delta_log`, or the log's own if it has another name
    std::string_view name;  ///< relative to the log's folder
    bool inNamedLog = false;
};
LogPlace logPlaceOf(std::string_view path);
/// The table's folder as Sources shows it, from the path of a file of its log.
std::string shownFolderOf(std::string_view path);

/// The last part of a path.
std::string_view baseName(std::string_view path);

/// Of a path as the log spells it: a URI, relative to the table or not.
PathId pathIdOfUri(std::string_view uri);
/// Of a file that lies at `relativePath` in the table's folder. No absolute path or URI has the same id.
PathId pathIdOfFile(std::string_view relativePath);

} // namespace plumbline::delta
