#pragma once

#include "core/model/Basics.h"

#include <vector>

// What only the tables of one format have. Its reader works these out from the log, with the format's defaults.

namespace plumbline {

struct DeltaProtocol {
    std::int64_t readerVersion = 0;
    Figure writerVersion;
    std::vector<std::string> readerFeatures;
    std::vector<std::string> writerFeatures;
    PLUMBLINE_FIELDS(readerVersion, writerVersion, readerFeatures, writerFeatures)
};

/// How long a Delta table keeps either its log or its removed files.
struct RetentionPeriod {
    /// A property whose name is close to the real one, and which therefore has no effect.
    struct Misspelling {
        std::string name;
        Figure meantMs;
        PLUMBLINE_FIELDS(name, meantMs)
    };
    std::string property;
    Figure ms; ///< the default if the property is not set; absent if it cannot be parsed
    bool isSet = false;
    std::vector<Misspelling> misspellings;
    PLUMBLINE_FIELDS(property, ms, isSet, misspellings)
};

struct DeltaRetention {
    static constexpr std::int64_t defaultLogMs = 30 * dayMs;
    static constexpr std::int64_t defaultFilesMs = 7 * dayMs;

    RetentionPeriod log;
    RetentionPeriod files;
    bool keepsLogForGood = false; ///< the cleanup of expired commits is turned off
    Figure lastVacuumVersion;
    Figure lastVacuumRetentionMs;
    Figure vacuumedUntilMs; ///< files that were removed before this time are gone
    PLUMBLINE_FIELDS(log, files, keepsLogForGood, lastVacuumVersion, lastVacuumRetentionMs, vacuumedUntilMs)
};

/// Which columns the writers of a Delta table collect statistics for.
struct DeltaStatistics {
    static constexpr std::int64_t defaultLeadingColumns = 32;

    std::int64_t leadingColumns = defaultLeadingColumns; ///< the first so many leaves; negative for all
    bool isChosen = false;                               ///< the table lists the columns instead
    std::vector<std::string> columns;                    ///< the leaves that this comes to, as physical paths in order
    PLUMBLINE_FIELDS(leadingColumns, isChosen, columns)

    [[nodiscard]] bool covers(const std::string& physicalPath) const;
};

struct DeltaExtra {
    DeltaProtocol protocol;
    DeltaRetention retention;
    DeltaStatistics statistics;
    Figure lastCheckpoint;
    std::int64_t checkpointInterval = 0; ///< the table's own, else its writer's default
    bool onDatabricks = false;           ///< the newest commit was made there
    bool isCatalogManaged = false;
    bool isClustered = false;
    bool hasChangeFeed = false;
    bool writesDeletionVectors = false;
    bool optimizesWrites = false;
    bool compactsAfterWrites = false;
    std::string otherReadersProperty; ///< a property that is on so that other formats' readers can read the files
    std::string borrowsFrom;          ///< the name or location of the table whose files a shallow clone still uses
    bool ownFilesUnknown =
        false; ///< a clone that an older reader read, which did not tell its files from borrowed ones
    PLUMBLINE_FIELDS(protocol, retention, statistics, lastCheckpoint, checkpointInterval, onDatabricks,
                     isCatalogManaged, isClustered, hasChangeFeed, writesDeletionVectors, optimizesWrites,
                     compactsAfterWrites, otherReadersProperty, borrowsFrom, ownFilesUnknown)
};

} // namespace plumbline
