"""A log of 1,000,000 queries: its import, and the questions that the Queries and Overview pages then ask."""

import csv
import random
import sys
from pathlib import Path

from harness import BIN, MB, Results, fresh_import, run, scratch

QUERIES = 1_000_000
FIRST_MS = 1_772_323_200_000
MONTH_MS = 30 * 86_400_000


def write_log(path: Path) -> None:
    dice = random.Random(1)
    with path.open("w", newline="") as file:
        log = csv.writer(file)
        log.writerow(["query_id", "db_user", "db_name", "resource_pool", "query_status", "start_time_utc",
                      "total_time_ms", "bytes_read_total", "sql"])
        for number in range(QUERIES):
            where = f" where day = {dice.randrange(999)}" if dice.random() < 0.9 else ""
            log.writerow([f"{dice.getrandbits(64):016x}:{number:016x}", f"user{dice.randrange(200)}", "dw",
                          f"root.pool{dice.randrange(6)}", "OK" if dice.random() < 0.95 else "Cancelled",
                          FIRST_MS + number * MONTH_MS // QUERIES, round(dice.lognormvariate(7, 2)),
                          dice.randrange(2**32),
                          f"select c{dice.randrange(20)}, count(*) from events_{dice.randrange(500)}{where} "
                          "group by 1"])


def main() -> int:
    results = Results()
    with scratch() as folder:
        log, case = folder / "queries.csv", folder / "case.plumbline"
        write_log(log)
        imported = fresh_import(case, log)
        results.note("import", imported.seconds, "s")
        results.note("import, peak memory", imported.peak_mb, "MB")
        results.note("case file", case.stat().st_size / MB, "MB")
        for line in run([BIN / "plumbline-query-questions", case]).output.splitlines():
            name, rows, first, again = line.split("\t")
            if name == "list all":
                results.equal("queries listed", int(rows), QUERIES)
            opens_a_page = name in ("list all", "counts", "headline and timeline")
            results.at_most(f"{name} ({int(rows):,} rows)", int(first), 1000 if opens_a_page else 200, "ms")
            results.note("  asked again", int(again), "ms")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
