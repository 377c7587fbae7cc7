DROP TRIGGER forget_run_marks;
CREATE TRIGGER forget_pin AFTER DELETE ON entities BEGIN
    DELETE FROM pinned_runs WHERE id = old.id;
END;

ALTER TABLE imports RENAME TO old_imports;
CREATE TABLE imports (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL,
    location TEXT NOT NULL,
    environment TEXT,
    time_zone TEXT,
    dialect TEXT,
    as_of_version INTEGER,
    encoding TEXT,
    reading INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX imports_by_location ON imports (location);
INSERT INTO imports SELECT *, NULL, 0 FROM old_imports;
DROP TABLE old_imports;

ALTER TABLE files ADD COLUMN location TEXT NOT NULL DEFAULT '';
ALTER TABLE files ADD COLUMN head_hash INTEGER;
ALTER TABLE files ADD COLUMN editable INTEGER NOT NULL DEFAULT 0;
ALTER TABLE files ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE files ADD COLUMN reading INTEGER NOT NULL DEFAULT 0;
ALTER TABLE files ADD COLUMN replaced BLOB;
UPDATE files SET location = imports.location || substr(files.path, length(imports.path) + 1)
FROM imports WHERE imports.id = import_id;
DROP INDEX files_by_path;
CREATE INDEX files_by_import ON files (import_id);
CREATE INDEX files_by_location ON files (location);

ALTER TABLE entities ADD COLUMN home_id INTEGER;
ALTER TABLE entities ADD COLUMN name TEXT;
CREATE INDEX entities_by_home ON entities (home_id) WHERE home_id IS NOT NULL;
-- Format 2 showed one of several runs with the same id. A pin stays with that one.
UPDATE entities SET name = (SELECT start_ms FROM jobs WHERE jobs.id = entities.id
                            UNION ALL SELECT start_ms FROM queries WHERE queries.id = entities.id)
WHERE id IN pinned_runs;
