-- For users' own SQL. Unlike the tables, these keep their names and columns in every later release.

CREATE VIEW job_runs AS
SELECT jobs.id, job_id, attempt, engine, name, jobs.group_name, jobs.environment, series.key AS series, user, queue,
       query_id, status, error, start_ms, end_ms, duration_ms, input_bytes, output_bytes,
       shuffle_bytes AS shuffle_read_bytes, task_attempts, task_ms, source,
       core_ms_held, core_ms_useful, core_ms_wasted, memory_mb_ms_held, memory_mb_ms_useful, memory_mb_ms_wasted,
       (SELECT coalesce(core_hour * core_ms_held + gb_hour * memory_mb_ms_held / 1024, core_hour * core_ms_held,
                        gb_hour * memory_mb_ms_held / 1024) / 3600000
        FROM prices WHERE prices.environment IN (jobs.environment, '') ORDER BY prices.environment DESC LIMIT 1) AS cost
FROM jobs JOIN job_details USING (id) LEFT JOIN series ON series.id = series_id;

CREATE VIEW query_runs AS
SELECT id, query_id, engine, sql, fingerprint, statement_type, statement_class, user, pool, database, environment,
       status, error, start_ms, duration_ms, planning_ms, queued_ms, rows_produced, bytes_read, peak_memory_bytes, source,
       cpu_ms, memory_mb_ms_held, memory_mb_ms_useful, memory_mb_ms_wasted,
       (SELECT gb_hour * memory_mb_ms_held / 1024 / 3600000
        FROM prices WHERE prices.environment IN (queries.environment, '') ORDER BY prices.environment DESC LIMIT 1) AS cost
FROM queries JOIN query_details USING (id);

CREATE VIEW flagged_checks AS
SELECT subject_id AS id, check_id, result, impact_ms, stage, operator_id, host, tables FROM flags;
