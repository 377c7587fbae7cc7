-- The tables whose log the case has, at the version that was opened. Other versions are replayed on demand.

-- `layout` has the partitions, statistics and removed files. `workload` is what the verdicts were last made with.
CREATE TABLE logged_tables (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL,
    location TEXT NOT NULL,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    dropped INTEGER NOT NULL, -- another table has its folder now
    borrows_from TEXT, -- the source of a shallow clone
    workload BLOB,
    summary BLOB NOT NULL,
    layout BLOB
);

CREATE TABLE table_versions (
    table_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    time_ms INTEGER,
    data BLOB NOT NULL,
    PRIMARY KEY (table_id, version)
);

-- The logged table that jobs or queries mean by a name and location. Either may be empty.
CREATE TABLE table_links (
    table_name TEXT NOT NULL,
    location TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (table_name, location, table_id)
) WITHOUT ROWID;
CREATE INDEX table_links_by_table ON table_links (table_id);

-- The rows of `table_accesses` that mean a logged table. The join is written so that both sides use their index.
CREATE VIEW linked_accesses AS
SELECT table_id, accesses.* FROM table_links AS links
CROSS JOIN table_accesses AS accesses ON accesses.table_name IS nullif(links.table_name, '')
    AND accesses.location IS nullif(links.location, '');
