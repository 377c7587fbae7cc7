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

CREATE VIEW stage_runs AS
SELECT job AS id, stage_id AS stage, attempt, name, status, start_ms, duration_ms, task_attempts, failed_attempts, task_ms,
       gc_ms, input_bytes, output_bytes, shuffle_read_bytes, shuffle_write_bytes, spilled_bytes
FROM stages;

CREATE VIEW query_operators AS
SELECT query AS id, operator_id, operator, table_name, rows_produced, estimated_rows, time_ms, peak_memory_bytes
FROM operators;

-- A query's text and its plan may name the same table, the plan with its database.
CREATE VIEW table_uses AS
SELECT subject_id AS id, CASE WHEN subject_id IN (SELECT id FROM jobs) THEN 'job' ELSE 'query' END AS subject, table_name,
       max(location) AS location, max(scans > 0 OR NOT written) AS read, max(written) AS written, sum(bytes_read) AS bytes_read
FROM table_accesses GROUP BY subject_id, table_name, CASE WHEN table_name IS NULL THEN location END
UNION ALL
SELECT query, 'query', known_name, NULL, max(read), max(written), NULL FROM query_tables AS named
WHERE NOT EXISTS (SELECT 1 FROM table_accesses AS planned WHERE subject_id = query
                  AND (planned.table_name IN (known_name, named.table_name)
                       OR substr(planned.table_name, -length(named.table_name) - 1) = '.' || named.table_name))
GROUP BY query, known_name;
