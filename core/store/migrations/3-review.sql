-- What the user asks of a series. It is named as in `series`, so that the target outlasts the removal of its runs.
CREATE TABLE series_targets (
    subject TEXT NOT NULL,
    key TEXT NOT NULL,
    group_name TEXT NOT NULL,
    environment TEXT NOT NULL,
    kind TEXT NOT NULL, -- 'duration' or 'finish-by'
    ms INTEGER NOT NULL, -- for 'finish-by', since midnight in `zone`
    zone TEXT NOT NULL,
    PRIMARY KEY (subject, key, group_name, environment)
) WITHOUT ROWID;

-- The duration that Groups holds all other jobs, or queries, to.
CREATE TABLE general_targets (subject TEXT PRIMARY KEY, ms INTEGER NOT NULL) WITHOUT ROWID;

-- The findings that the user marked as fixed, with the title that each had then.
CREATE TABLE fixed_findings (finding TEXT PRIMARY KEY, fixed_ms INTEGER NOT NULL, title BLOB NOT NULL) WITHOUT ROWID;
