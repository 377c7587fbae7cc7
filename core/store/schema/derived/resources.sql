-- What became of the capacity that each job held: a RunUsage, and its StageUsages. See model/Usage.h.
CREATE TABLE job_usage (id INTEGER PRIMARY KEY, usage BLOB NOT NULL, stages BLOB NOT NULL);

CREATE TRIGGER forget_job_usage AFTER DELETE ON jobs BEGIN
    DELETE FROM job_usage WHERE id = old.id;
END;
