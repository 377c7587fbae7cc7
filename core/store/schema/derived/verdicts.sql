-- The results of the checks.

CREATE TABLE verdicts (
    subject_id INTEGER NOT NULL,
    verdict_set INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (subject_id, verdict_set)
);

-- The verdicts that warn or fail, as rows. `tables` lists the tables to blame, separated by commas.
CREATE TABLE flags (
    subject_id INTEGER NOT NULL,
    verdict_set INTEGER NOT NULL,
    check_id TEXT NOT NULL,
    result TEXT NOT NULL,
    impact_ms INTEGER,
    stage TEXT,
    operator_id INTEGER,
    host TEXT,
    tables TEXT,
    other_stages TEXT, -- one on each line
    waste_core_ms INTEGER,
    waste_memory_mb_ms INTEGER,
    caused_failure INTEGER NOT NULL,
    PRIMARY KEY (subject_id, verdict_set, check_id)
) WITHOUT ROWID;
