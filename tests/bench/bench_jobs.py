"""The questions that the Jobs page asks of 100,000 jobs. Their rows are written straight into a case."""

import random
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from harness import BIN, Results, fresh_import, run, scratch

JOBS = 100_000


def add_jobs(case: Path) -> None:
    dice = random.Random(1)
    rows = [(f"application_1772323200000_{number:06}", "succeeded" if dice.random() < 0.95 else "failed",
             1_772_323_200_000 + dice.randrange(30 * 86_400_000), round(dice.lognormvariate(12, 1)),
             1 << dice.randrange(13) if dice.random() < 0.2 else 0, dice.randrange(2**36),
             f"nightly_load_{dice.randrange(3000)}", f"user{dice.randrange(200)}") for number in range(JOBS)]
    with closing(sqlite3.connect(case)) as database, database:
        database.executemany("INSERT INTO jobs (job_id, status, start_ms, duration_ms, fail_mask, input_bytes, name,"
                             " user, engine, queue) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'spark', 'root.etl')", rows)


def main() -> int:
    results = Results()
    with scratch() as folder:
        script, case = folder / "one.sql", folder / "case.plumbline"
        script.write_text("SELECT id FROM orders;\n")
        fresh_import(case, script)
        add_jobs(case)
        for line in run([BIN / "plumbline-job-questions", case]).output.splitlines():
            name, rows, milliseconds = line.split("\t")
            if name in ("list all", "counts"):
                results.equal(f"jobs in {name}", int(rows), JOBS)
            results.at_most(f"{name} ({int(rows):,} rows)", int(milliseconds), 200, "ms")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
