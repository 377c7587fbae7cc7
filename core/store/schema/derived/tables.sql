-- Delta tables, at the version that was opened. Any other version is replayed from the fragments on demand.

-- `layout` has the partitions, statistics and removed files. `workload` is what the verdicts were last made with.
CREATE TABLE delta_tables (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL,
    location TEXT NOT NULL,
    name TEXT NOT NULL,
    workload BLOB,
    summary BLOB NOT NULL,
    layout BLOB NOT NULL
);

CREATE TABLE delta_versions (
    table_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    time_ms INTEGER,
    data BLOB NOT NULL,
    PRIMARY KEY (table_id, version)
);

-- The Delta table that jobs or queries mean by a name and location. Either may be empty.
CREATE TABLE delta_links (
    table_name TEXT NOT NULL,
    location TEXT NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (table_name, location, table_id)
) WITHOUT ROWID;

-- The rows of `table_accesses` that mean a Delta table.
CREATE VIEW delta_accesses AS
SELECT table_id, accesses.* FROM table_accesses AS accesses
JOIN delta_links AS links ON links.table_name = coalesce(accesses.table_name, '')
    AND links.location = coalesce(accesses.location, '');
