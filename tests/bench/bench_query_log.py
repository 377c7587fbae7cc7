"""Imports an export of sys.impala_query_log whose rows have plans and exec summaries.

Usage: bench_query_log.py [ROWS].
"""

import contextlib
import csv
import datetime
import random
import re
import sqlite3
import sys
from pathlib import Path

from harness import MB, Results, best_of, fresh_import, scratch, shared

EVENTS = ["planning_finished", "submit_for_admission", "completed_admission", "all_backends_started",
          "rows_available", "first_row_fetched", "last_row_fetched", "unregister_query"]


def samples() -> list[tuple[str, str, str]]:
    """The SQL, plan and exec summary of each profile in the sample that has all three."""
    found = []
    for profile in shared("corpus/impala/v5-stats.txt").read_text().split("Query (id=")[1:]:
        sql = re.search(r"Sql Statement: (.*?)\n    Coordinator:", profile, re.DOTALL)
        plan = re.search(r"Plan: \n(-{16}\n.*?\n-{16})\n", profile, re.DOTALL)
        summary = re.search(r"ExecSummary: \n(Operator.*?)\n    \S+:", profile, re.DOTALL)
        if sql and plan and summary:
            found.append((sql[1], plan[1], summary[1]))
    return found


def write_log(path: Path, count: int) -> None:
    """A query starts every ten seconds, in one of five pools. One in twenty waits long to be admitted."""
    draw = random.Random(count)
    texts = samples()
    first = datetime.datetime(2026, 1, 1, tzinfo=datetime.timezone.utc)
    with path.open("w", newline="") as log:
        rows = csv.writer(log)
        rows.writerow(["query_id", "db_user", "query_status", "query_state", "query_type", "start_time_utc",
                       "total_time_ms", "resource_pool", "per_host_mem_estimate", "cluster_memory_admitted",
                       "exec_summary", "row_materialization_time_ms", "compressed_bytes_spilled",
                       *(f"event_{event}" for event in EVENTS), "pernode_peak_mem_max", "sql", "plan"])
        for number in range(count):
            sql, plan, summary = texts[number % len(texts)]
            admitted = 30 + (draw.randrange(60_000) if number % 20 == 0 else 0)
            ready = admitted + 1000 + draw.randrange(30_000)
            events = [20, 25, admitted, admitted + 10, ready, ready + 1, ready + 5, ready + 9]
            start = first + datetime.timedelta(seconds=10 * number)
            rows.writerow([f"{draw.getrandbits(64):016x}:{draw.getrandbits(32):08x}00000000", f"user{number % 50}",
                           "OK", "FINISHED", "QUERY", f"{start:%Y-%m-%d %H:%M:%S}", f"{ready + 5}.000",
                           f"root.pool{number % 5}", 1 << 29, 3 << 29, summary, "4.000", 0,
                           *(f"{event}.000" for event in events), draw.randrange(1 << 28, 1 << 29), sql, plan])


def main() -> int:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    results = Results()
    with scratch() as folder:
        log, case = folder / "queries.csv", folder / "case.plumbline"
        write_log(log, count // 10)
        tenth = best_of(3, lambda: fresh_import(case, log))
        write_log(log, count)
        whole = best_of(2, lambda: fresh_import(case, log))
        with contextlib.closing(sqlite3.connect(case)) as database:
            (checked,) = database.execute("SELECT sum(checked) FROM queries").fetchone()
        results.note("log", log.stat().st_size / MB, "MB")
        results.note("case file", case.stat().st_size / MB, "MB")
    results.equal("rows with health checks", checked, count)
    results.note("import", count / whole.seconds, "a second")
    results.at_most("ten times the rows", whole.seconds / tenth.seconds, 12, "times")
    results.at_most("peak memory", whole.peak_mb, 400, "MB")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
