#pragma once

#include "core/model/Basics.h"

namespace plumbline {

/// What an operator of a plan does, whichever engine runs it. `Scan` reads a table or files, `CacheScan` a cached
/// DataFrame, and `Source` rows that the program made. `Expand` makes several rows of one, and `Reuse` stands for an
/// exchange or a subquery that ran elsewhere in the plan.
enum class OperatorKind : std::uint8_t {
    Other,
    Scan,
    CacheScan,
    Source,
    Filter,
    Project,
    Expand,
    Join,
    Aggregation,
    Sort,
    Window,
    Limit,
    Union,
    Exchange,
    ShuffleRead,
    Coalesce,
    Subquery,
    Reuse,
    Python,
    Write,
    Command,
};

/// Where an exchange sends its rows: to every receiver, to a single one, or spread among them.
enum class Distribution : std::uint8_t { Unknown, Broadcast, Single, Hash, Range, RoundRobin };

/// What a job's checks need to know of an operator that ran in a stage.
struct StageOperator {
    std::int64_t id = 0; ///< in the plan of the stage's query
    OperatorKind kind = OperatorKind::Other;
    std::string title;
    std::string detail; ///< its keys or functions, as SQL
    std::string table;
    std::string location;
    Distribution distribution = Distribution::Unknown;
    bool feedsStage = false;      ///< an exchange that the stage reads, and not the one that it writes
    bool userRepartition = false; ///< an exchange whose partition count is in the code, where no setting changes it
    Figure files;
    Figure fileBytes;
    Figure rows;
    bool shuffledJoin = false; ///< a join whose two sides were shuffled
    bool fullOuter = false;
    PLUMBLINE_FIELDS(id, kind, title, detail, table, location, distribution, feedsStage, userRepartition, files,
                     fileBytes, rows, shuffledJoin, fullOuter)
};

} // namespace plumbline
