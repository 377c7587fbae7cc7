-- What each host did for a job, or for a query with an Impala profile. See hosts/RunHosts.h for the columns.
CREATE TABLE run_hosts (
    run INTEGER NOT NULL,
    host TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    failed_attempts INTEGER NOT NULL,
    own_failures INTEGER NOT NULL,
    task_ms INTEGER,
    compared INTEGER NOT NULL,
    slow INTEGER NOT NULL,
    executors INTEGER NOT NULL,
    lost_executors INTEGER NOT NULL,
    PRIMARY KEY (run, host)
) WITHOUT ROWID;

-- The same as lines of text, for the stored column "host-work". A task time of -1 is absent.
CREATE VIEW run_host_lines AS
SELECT run, printf('%d %d %d %d %d %d %d %d %s', attempts, failed_attempts, own_failures, coalesce(task_ms, -1),
                   compared, slow, executors, lost_executors, host) AS line
FROM run_hosts;

-- For users' own SQL, like the views of views.sql.
CREATE VIEW host_runs AS
SELECT run AS id, host, attempts AS task_attempts, failed_attempts, task_ms FROM run_hosts WHERE attempts > 0;
