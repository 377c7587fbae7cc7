-- Queries. Times are epoch milliseconds in UTC; NULL is a value that the source lacks.

-- Narrow, so that lists scan it quickly. The columns from `series_id` to `sql_issues` come from the analysis of the SQL text.
CREATE TABLE queries (
    id INTEGER PRIMARY KEY,
    engine TEXT NOT NULL,
    status TEXT,
    start_ms INTEGER,
    duration_ms INTEGER,
    checked INTEGER NOT NULL DEFAULT 0, -- it has a profile, so health checks
    outcome TEXT NOT NULL, -- 'succeeded', 'failed' or 'unknown': see model/Outcome.h
    failed_checks TEXT NOT NULL DEFAULT '', -- ids, each followed by a comma: see checks/CheckSet.h
    warned_checks TEXT NOT NULL DEFAULT '',
    series_id INTEGER,
    fingerprint TEXT,
    parsed INTEGER,
    statement_type TEXT,
    statement_class TEXT,
    sql_issues TEXT NOT NULL DEFAULT '',
    ran_no_tasks INTEGER NOT NULL DEFAULT 0,
    planning_ms INTEGER,
    queued_ms INTEGER,
    rows_produced INTEGER,
    bytes_read INTEGER,
    peak_memory_bytes INTEGER,
    submitted_ms INTEGER, -- these four are of its admission: see model/Query.h
    released_ms INTEGER,
    admitted_bytes INTEGER,
    admitted_hosts INTEGER,
    cpu_ms INTEGER,
    memory_mb_ms_held INTEGER,
    memory_mb_ms_useful INTEGER,
    memory_mb_ms_wasted INTEGER,
    user TEXT,
    pool TEXT,
    database TEXT,
    environment TEXT,
    query_id TEXT NOT NULL
);
CREATE INDEX queries_by_query_id ON queries (query_id);
CREATE INDEX queries_by_start ON queries (start_ms);
-- Finds what still ran at a time, without reading all that started before it.
CREATE INDEX queries_that_ran_long ON queries (start_ms) WHERE duration_ms > 300000;
CREATE INDEX queries_that_are_commands ON queries (ran_no_tasks) WHERE ran_no_tasks;
CREATE INDEX queries_by_series ON queries (series_id, start_ms) WHERE series_id IS NOT NULL;
-- Has all that findings read of a query, as these rows are far apart in the table. So has `query_errors`.
CREATE INDEX queries_in_trouble
ON queries (start_ms, query_id, engine, series_id, duration_ms, status, outcome, pool, user, failed_checks, warned_checks)
WHERE failed_checks <> '' OR warned_checks <> '' OR outcome = 'failed';

-- `record_id` is the fragment with the plan and the profile; `rest` has the query's remaining fields.
CREATE TABLE query_details (
    id INTEGER PRIMARY KEY,
    record_id INTEGER NOT NULL,
    source TEXT NOT NULL,
    label TEXT,
    error TEXT,
    rest BLOB NOT NULL,
    sql TEXT
);
CREATE INDEX query_errors ON query_details (id, error) WHERE error IS NOT NULL;

-- The main figures of each plan's operators, for `query_operators` and the JSON report.
CREATE TABLE operators (
    query INTEGER NOT NULL,
    position INTEGER NOT NULL,
    operator_id INTEGER NOT NULL,
    operator TEXT NOT NULL,
    table_name TEXT,
    rows_produced INTEGER,
    estimated_rows INTEGER,
    time_ms REAL,
    peak_memory_bytes INTEGER,
    PRIMARY KEY (query, position)
) WITHOUT ROWID;

-- The tables that a job's or query's source names, by name or by location.
CREATE TABLE table_accesses (
    subject_id INTEGER NOT NULL,
    table_name TEXT,
    location TEXT,
    written INTEGER NOT NULL,
    scans INTEGER NOT NULL,
    bytes_read INTEGER,
    scans_without_disk_cache INTEGER
);
CREATE INDEX table_accesses_by_subject ON table_accesses (subject_id);
CREATE INDEX table_accesses_by_table ON table_accesses (table_name, location);
