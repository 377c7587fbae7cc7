-- What the user has said about the case.

-- The jobs and queries that the user chose as the baseline of their series.
CREATE TABLE pinned_runs (id INTEGER PRIMARY KEY);

-- Ids are used again, so a pin must not outlive its entity.
CREATE TRIGGER forget_pin AFTER DELETE ON entities BEGIN
    DELETE FROM pinned_runs WHERE id = old.id;
END;

-- `finding` names a cause, not its runs, so a mark also holds for later imports.
CREATE TABLE finding_marks (finding TEXT PRIMARY KEY, muted INTEGER NOT NULL, note TEXT NOT NULL) WITHOUT ROWID;

-- Filters that the user saved under a name.
CREATE TABLE saved_views (
    name TEXT PRIMARY KEY,
    subject TEXT NOT NULL, -- 'job' or 'query'
    filter BLOB NOT NULL
) WITHOUT ROWID;

-- Runs that are compared with each other: jobs by name, queries by fingerprint. Saved views hold their ids.
CREATE TABLE series (
    id INTEGER PRIMARY KEY,
    subject TEXT NOT NULL, -- 'job' or 'query'
    key TEXT NOT NULL,
    group_name TEXT NOT NULL,
    environment TEXT NOT NULL,
    title TEXT NOT NULL,
    UNIQUE (subject, key, group_name, environment)
);
