-- What spans many runs: baselines, changes, and the user's marks on findings.

-- A hash of all that a job's baseline verdicts were made from, so that they are written again only when it changes.
CREATE TABLE baseline_digests (id INTEGER PRIMARY KEY, digest INTEGER NOT NULL);

-- The jobs and queries that the user chose as the baseline of their series.
CREATE TABLE pinned_runs (id INTEGER PRIMARY KEY);

-- Ids are used again, so these must not outlive their entity.
CREATE TRIGGER forget_run_marks AFTER DELETE ON entities BEGIN
    DELETE FROM baseline_digests WHERE id = old.id;
    DELETE FROM pinned_runs WHERE id = old.id;
END;

-- The steps and drifts of each series. `start_ms` is that of the first run after the change.
CREATE TABLE changes (series_id INTEGER NOT NULL, start_ms INTEGER NOT NULL, data BLOB NOT NULL);
CREATE INDEX changes_by_series ON changes (series_id);

-- `finding` names a cause, not its runs, so a mark also holds for later imports.
CREATE TABLE finding_marks (finding TEXT PRIMARY KEY, muted INTEGER NOT NULL, note TEXT NOT NULL) WITHOUT ROWID;
