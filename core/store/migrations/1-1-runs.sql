-- Jobs, queries and their verdicts. Times are epoch milliseconds in UTC; NULL is a value that the source lacks.

-- Runs that are compared with each other: jobs by name, queries by fingerprint.
CREATE TABLE series (
    id INTEGER PRIMARY KEY,
    subject TEXT NOT NULL, -- 'job' or 'query'
    key TEXT NOT NULL,
    group_name TEXT NOT NULL,
    environment TEXT NOT NULL,
    title TEXT NOT NULL,
    UNIQUE (subject, key, group_name, environment)
);

-- Narrow, so that lists scan it quickly. Masks have a bit for each check, in the catalogue's order.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY,
    job_id TEXT NOT NULL,
    attempt INTEGER,
    engine TEXT NOT NULL,
    status TEXT NOT NULL,
    start_ms INTEGER,
    duration_ms INTEGER,
    fail_mask INTEGER NOT NULL DEFAULT 0,
    warn_mask INTEGER NOT NULL DEFAULT 0,
    series_id INTEGER,
    input_bytes INTEGER,
    output_bytes INTEGER,
    shuffle_bytes INTEGER, -- read
    task_attempts INTEGER,
    task_ms INTEGER,
    queued_ms INTEGER,
    name TEXT,
    group_name TEXT,
    environment TEXT,
    user TEXT,
    queue TEXT,
    query_id TEXT
);
CREATE INDEX jobs_by_job_id ON jobs (job_id);
CREATE INDEX jobs_by_start ON jobs (start_ms);
CREATE INDEX jobs_by_series ON jobs (series_id, start_ms);
CREATE INDEX jobs_by_query ON jobs (query_id) WHERE query_id IS NOT NULL;

CREATE TABLE job_details (
    id INTEGER PRIMARY KEY,
    runtime TEXT NOT NULL,
    series_key TEXT,
    strict_series_key TEXT,
    series_title TEXT,
    source TEXT NOT NULL,
    error TEXT,
    end_ms INTEGER,
    totals BLOB NOT NULL,
    detail BLOB NOT NULL
);

-- `tasks` holds the stage's attempts as compressed columns.
CREATE TABLE stages (
    job INTEGER NOT NULL,
    position INTEGER NOT NULL,
    stage BLOB NOT NULL,
    tasks BLOB NOT NULL,
    PRIMARY KEY (job, position)
);

-- Narrow too. The columns from `series_id` to `issue_mask` come from the analysis of the SQL text.
CREATE TABLE queries (
    id INTEGER PRIMARY KEY,
    engine TEXT NOT NULL,
    status TEXT,
    start_ms INTEGER,
    duration_ms INTEGER,
    checked INTEGER NOT NULL DEFAULT 0, -- it has a profile, so health checks
    fail_mask INTEGER NOT NULL DEFAULT 0,
    warn_mask INTEGER NOT NULL DEFAULT 0,
    series_id INTEGER,
    fingerprint TEXT,
    parsed INTEGER,
    statement_type TEXT,
    statement_class TEXT,
    issue_mask INTEGER NOT NULL DEFAULT 0,
    planning_ms INTEGER,
    queued_ms INTEGER,
    rows_produced INTEGER,
    bytes_read INTEGER,
    peak_memory_bytes INTEGER,
    user TEXT,
    pool TEXT,
    database TEXT,
    environment TEXT,
    query_id TEXT NOT NULL
);
CREATE INDEX queries_by_query_id ON queries (query_id);
CREATE INDEX queries_by_start ON queries (start_ms);
CREATE INDEX queries_by_series ON queries (series_id, start_ms) WHERE series_id IS NOT NULL;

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

CREATE TABLE verdicts (
    subject_id INTEGER NOT NULL,
    verdict_set INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (subject_id, verdict_set)
);

-- The verdicts that warn or fail, as rows. `tables` lists the tables to blame, separated by commas.
CREATE TABLE flags (
    subject_id INTEGER NOT NULL,
    verdict_set INTEGER NOT NULL,
    check_id TEXT NOT NULL,
    result TEXT NOT NULL,
    impact_ms INTEGER,
    stage TEXT,
    operator_id INTEGER,
    host TEXT,
    tables TEXT,
    PRIMARY KEY (subject_id, verdict_set, check_id)
) WITHOUT ROWID;
