#pragma once

#include "core/readers/spark/Events.h"

namespace plumbline::spark {

struct ParsedChunk {
    std::vector<Piece> pieces; ///< a new one starts at each opening event
    std::int64_t lines = 0;
    std::int64_t badLines = 0;
    std::int64_t firstBadLine = 0; ///< from 1
    Figure firstLineNotUtf8;       ///< among those whose text is kept
    bool cutOff = false;           ///< the file ends within an event, which is not one of `badLines`
};

/// Digests whole lines of an event log. `text` is followed by a LineChunk's padding.
ParsedChunk parseChunk(std::string_view text);

} // namespace plumbline::spark
