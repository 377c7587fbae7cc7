-- What spans the runs of a series: baselines and changes.

-- A hash of all that a job's baseline verdicts were made from, so that they are written again only when it changes.
CREATE TABLE baseline_digests (id INTEGER PRIMARY KEY, digest INTEGER NOT NULL);

-- Ids are used again, so a digest must not outlive its entity.
CREATE TRIGGER forget_baseline_digest AFTER DELETE ON entities BEGIN
    DELETE FROM baseline_digests WHERE id = old.id;
END;

-- The steps and drifts of each series. `start_ms` is that of the first run after the change.
CREATE TABLE changes (series_id INTEGER NOT NULL, start_ms INTEGER NOT NULL, data BLOB NOT NULL);
CREATE INDEX changes_by_series ON changes (series_id);
