#pragma once

#include "core/readers/delta/Statistics.h"

namespace plumbline::delta {

/// What some whole lines of a commit or checkpoint hold.
struct ParsedActions {
    LogFile head;
    FileBlock files;
    StatisticsBlock statistics;
    std::int64_t lines = 0;
    std::int64_t actions = 0;
    bool endsInBadLine = false; ///< the last of `lines` is not a valid action, and what follows was not read
};

/// `text` must be followed by simdjson's padding.
ParsedActions parseActions(std::string_view text);

/// Reads any action of `line` that is not about a data file into `head`. Returns false if the line is not valid.
bool parseTableActions(std::string_view line, LogFile& head);
/// Reads a `.crc` file.
LogFile parseChecksum(std::string_view text);

} // namespace plumbline::delta
