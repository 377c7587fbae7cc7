"""The real window on a case of 100,000 jobs and 1,000,000 queries, and one more log into that case."""

import csv
import random
import sys
from pathlib import Path

from bench_spark import write_small_logs
from harness import BIN, CLI, MB, Results, fresh_import, run, scratch

JOBS = 100_000
QUERIES = 1_000_000
FIRST_MS = 1_772_323_200_000
MONTH_MS = 30 * 86_400_000


def write_log(path: Path, queries: int) -> None:
    dice = random.Random(queries)
    with path.open("w", newline="") as file:
        log = csv.writer(file)
        log.writerow(["query_id", "db_user", "db_name", "resource_pool", "query_status", "start_time_utc",
                      "total_time_ms", "bytes_read_total", "sql"])
        for number in range(queries):
            where = f" where day = {dice.randrange(999)}" if dice.random() < 0.9 else ""
            log.writerow([f"{dice.getrandbits(64):016x}:{number:016x}", f"user{dice.randrange(200)}", "dw",
                          f"root.pool{dice.randrange(6)}", "OK" if dice.random() < 0.95 else "Cancelled",
                          FIRST_MS + number * MONTH_MS // queries, round(dice.lognormvariate(7, 2)),
                          dice.randrange(2**32),
                          f"select c{dice.randrange(20)}, count(*) from events_{dice.randrange(500)}{where} "
                          "group by 1"])


def judge_window(results: Results, lines: list[str]) -> None:
    for line in lines:
        step, milliseconds, stall, rows = line.split("\t")
        if step.startswith("import"):
            results.note(step, int(milliseconds), "ms")
        else:
            results.at_most(f"{step} ({int(rows):,} rows)", int(milliseconds), 200 if ":" in step else 1000, "ms")
        results.at_most("  longest stall", int(stall), 50, "ms")
        if step.startswith("hosts: open") or step.endswith(("hour:9-10", "group by host")):
            results.equal("  has rows", int(int(rows) > 0), 1)
        if expected := {"open Jobs": JOBS + 1, "open Queries": QUERIES + 100}.get(step):
            results.equal("  rows", int(rows), expected)


def main() -> int:
    results = Results()
    with scratch() as folder:
        case = folder / "case.plumbline"
        write_small_logs(folder / "bundle", range(JOBS))
        write_log(folder / "bundle" / "queries.csv", QUERIES)
        imported = fresh_import(case, folder / "bundle")
        results.note("import", imported.seconds, "s")
        results.note("import, peak memory", imported.peak_mb, "MB")
        results.note("case file", case.stat().st_size / MB, "MB")

        write_small_logs(folder / "one-job", range(JOBS, JOBS + 1))
        write_log(folder / "few.csv", 100)
        for name, path in (("Spark log", "one-job"), ("log of 100 queries", "few.csv")):
            results.at_most(f"one more {name}", run([CLI, "import", folder / path, "--cache", case]).seconds, 1, "s")

        write_small_logs(folder / "more", range(JOBS + 1, JOBS + 10_000))
        write_log(folder / "more" / "queries.csv", QUERIES // 10)
        window = run([BIN / "plumbline-window-scale", case, folder / "more"])
        judge_window(results, window.output.splitlines())
        results.note("the window's peak memory", window.peak_mb, "MB")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
