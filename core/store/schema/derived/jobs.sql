-- Jobs. Times are epoch milliseconds in UTC; NULL is a value that the source lacks.

-- Narrow, so that lists scan it quickly.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY,
    job_id TEXT NOT NULL,
    attempt INTEGER,
    engine TEXT NOT NULL,
    status TEXT NOT NULL,
    start_ms INTEGER,
    duration_ms INTEGER,
    outcome TEXT NOT NULL, -- 'succeeded', 'failed' or 'unknown': see model/Outcome.h
    failed_checks TEXT NOT NULL DEFAULT '', -- ids, each followed by a comma: see checks/CheckSet.h
    warned_checks TEXT NOT NULL DEFAULT '',
    series_id INTEGER,
    input_bytes INTEGER,
    output_bytes INTEGER,
    shuffle_bytes INTEGER, -- read
    task_attempts INTEGER,
    task_ms INTEGER,
    queued_ms INTEGER,
    core_ms_held INTEGER,
    core_ms_useful INTEGER, -- the useful and wasted parts come from the analysis: see job_usage
    core_ms_wasted INTEGER,
    memory_mb_ms_held INTEGER,
    memory_mb_ms_useful INTEGER,
    memory_mb_ms_wasted INTEGER,
    lacks_task_events INTEGER NOT NULL,
    title TEXT NOT NULL,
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

-- `stage` is the whole record, and `tasks` its attempts as compressed columns. The columns before them are for `stage_runs`.
CREATE TABLE stages (
    job INTEGER NOT NULL,
    position INTEGER NOT NULL,
    stage_id TEXT NOT NULL,
    attempt INTEGER NOT NULL,
    name TEXT,
    status TEXT NOT NULL,
    start_ms INTEGER,
    duration_ms INTEGER,
    task_attempts INTEGER,
    failed_attempts INTEGER,
    task_ms INTEGER,
    gc_ms INTEGER,
    input_bytes INTEGER,
    output_bytes INTEGER,
    shuffle_read_bytes INTEGER,
    shuffle_write_bytes INTEGER,
    spilled_bytes INTEGER,
    stage BLOB NOT NULL,
    tasks BLOB NOT NULL,
    PRIMARY KEY (job, position)
);
