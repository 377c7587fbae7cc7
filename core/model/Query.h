#pragma once

#include "core/model/Job.h"

namespace plumbline {

enum class QueryStatus : std::uint8_t {
    Succeeded,
    AnalysisException,
    AuthorizationException,
    Cancelled,
    ExceededMemoryLimit,
    RejectedFromPool,
    SessionClosed,
    OtherFailure,
    Running,
};
constexpr auto namesOf(QueryStatus) {
    return enumNames("succeeded", "analysis-exception", "authorization-exception", "cancelled", "exceeded-memory-limit",
                     "rejected-from-pool", "session-closed", "other-failure", "running");
}

constexpr bool isFailure(QueryStatus status) {
    return status != QueryStatus::Succeeded && status != QueryStatus::Running;
}

/// Where a record of a query came from. Of several records a finished one wins, then the later form here.
/// `Job` records, one from each of a Hive query's jobs, are joined into one that spans them.
enum class QueryForm : std::uint8_t { Script, Log, Job, Timeline, Event, TextProfile, JsonProfile, ThriftProfile };

/// What Impala's admission control did with a query. Times are from the query's start.
struct Admission {
    Figure submittedMs; ///< when it joined its pool's queue; if absent, when planning ended
    Figure releasedMs;  ///< when it gave its place and its memory back; if absent, when it ended
    Figure memoryBytes; ///< reserved for it, on all hosts together
    Figure hosts;
    std::string reason; ///< why it was queued, in the engine's words
    PLUMBLINE_FIELDS(submittedMs, releasedMs, memoryBytes, hosts, reason)
};

/// One statement, run or only written. An empty text means absent.
struct Query {
    std::string id;
    Engine engine = Engine::Sql;
    std::string sql;
    std::string label; ///< what to call it if there is no SQL
    std::optional<Dialect> dialect;
    std::string user;
    std::string pool;
    std::string database;
    std::string environment; ///< what the source says; the import's environment overrides it
    std::string source;      ///< filled in when the record is chosen
    std::optional<QueryStatus> status;
    std::string error;
    Figure startMs;
    /// Set if the source has a local time and `startMs` rests on a guess: the wall clock read as UTC.
    /// A time zone named for the import then replaces the guess.
    Figure localStartMs;
    Figure durationMs;
    Figure planningMs;
    Figure queuedMs;
    Figure rowsProduced;
    Figure bytesRead;
    Figure peakMemoryBytes;
    std::string statementTypeHint;   ///< the engine's own word, as the catalogue spells it, for SQL that does not parse
    std::vector<TableAccess> tables; ///< those that the source names; the SQL text adds its own
    std::vector<std::string> jobIds;
    std::vector<Message> notes;
    std::string engineVersion;
    std::vector<Setting> settings;
    Figure endMs;            ///< for a record that has only the end; another record's start then gives the duration
    std::string callSite;    ///< the line of the user's code that ran it
    bool ranNoTasks = false; ///< a Spark command that succeeded on the driver alone, which lists may hide
    Admission admission;
    PLUMBLINE_FIELDS(id, engine, sql, label, dialect, user, pool, database, environment, source, status, error, startMs,
                     localStartMs, durationMs, planningMs, queuedMs, rowsProduced, bytesRead, peakMemoryBytes,
                     statementTypeHint, tables, jobIds, notes, engineVersion, settings, endMs, callSite, ranNoTasks,
                     admission)
};

} // namespace plumbline
