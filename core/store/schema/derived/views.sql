-- For users' own SQL. Unlike the tables, these keep their names and columns in every later release.

CREATE VIEW job_runs AS
SELECT jobs.id, job_id, attempt, engine, name, jobs.group_name, jobs.environment, series.key AS series, user, queue,
       query_id, status, error, start_ms, end_ms, duration_ms, input_bytes, output_bytes,
       shuffle_bytes AS shuffle_read_bytes, task_attempts, task_ms, source
FROM jobs JOIN job_details USING (id) LEFT JOIN series ON series.id = series_id;

CREATE VIEW query_runs AS
SELECT id, query_id, engine, sql, fingerprint, statement_type, statement_class, user, pool, database, environment,
       status, error, start_ms, duration_ms, planning_ms, queued_ms, rows_produced, bytes_read, peak_memory_bytes, source
FROM queries JOIN query_details USING (id);

CREATE VIEW flagged_checks AS
SELECT subject_id AS id, check_id, result, impact_ms, stage, operator_id, host, tables FROM flags;
