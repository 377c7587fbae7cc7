"""Imports a log of distinct TPC-DS statements, against sqlglot merely parsing them.

Usage: bench_sql.py [STATEMENTS].
"""

import contextlib
import csv
import random
import re
import sqlite3
import sys
from pathlib import Path

from harness import MB, Command, Results, Run, best_of, fresh_import, rival_python, run, scratch, shared

SAMPLE_STATEMENTS = 1000
SQLGLOT = """
import csv, itertools, sys, time, sqlglot
with open(sys.argv[1], newline="") as log:
    texts = [row["sql"] for row in itertools.islice(csv.DictReader(log), int(sys.argv[2]))]
sqlglot.parse_one(texts[0], read="spark")
began = time.process_time()
for text in texts:
    sqlglot.parse_one(text, read="spark")
print(len(texts) / (time.process_time() - began))
"""


def templates() -> list[str]:
    """The TPC-DS queries of the corpus that have a number to vary."""
    script = re.sub(r"--.*", "", shared("corpus/sql/spark-tpc.sql").read_text())
    texts = [text.strip() for text in script.split(";")]
    return [text for text in texts if "date_dim" in text and re.search(r"[=<>] \d+\b", text)]


def write_log(path: Path, count: int) -> None:
    """Each compared number is drawn afresh, and each statement has a CTE of its own name, so no two share even a
    fingerprint, and their subqueries and inline views mostly differ too."""
    draw = random.Random(count)
    texts = templates()
    with path.open("w", newline="") as log:
        rows = csv.writer(log)
        rows.writerow(["query_id", "user", "start_ms", "duration_ms", "engine", "sql"])
        for number in range(count):
            text = re.sub(r"(?<=[=<>] )\d+\b", lambda _: str(draw.randrange(100_000)), texts[number % len(texts)])
            own = f"WITH run{number} AS (SELECT 1)"
            text = f"{own},{text[4:]}" if text[:4].lower() == "with" else f"{own} {text}"
            rows.writerow([f"{draw.getrandbits(64):016x}:{draw.getrandbits(64):016x}", f"user{number % 50}",
                           1_700_000_000_000 + number * 10_000, draw.randrange(60_000), "spark", text])


def write_statistics(path: Path) -> None:
    """Facts that turn on the rules for large and partitioned tables."""
    path.write_text("table,rows,partitions,partition_columns,column,distinct_values\n"
                    "store_sales,2880000000,1824,ss_sold_date_sk,ss_customer_sk,12000000\n"
                    "catalog_sales,1440000000,1837,cs_sold_date_sk,,\n"
                    "web_sales,720000000,1824,ws_sold_date_sk,,\n"
                    "customer,12000000,,,c_customer_id,12000000\n"
                    "date_dim,73049,,,d_year,200\n")


def import_log(folder: Path, log: Path) -> Run:
    return fresh_import(folder / "case", folder / "statistics.csv", log)


def main() -> int:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 100_000
    python = rival_python("sqlglot", "28.10.1")
    if not python:
        sys.exit("This benchmark needs micromamba, or a Python with sqlglot named by PLUMBLINE_SQLGLOT_PYTHON.")
    results = Results()
    with scratch() as folder:
        log = folder / "log.csv"
        write_statistics(folder / "statistics.csv")
        write_log(log, count // 10)
        tenth = best_of(3, lambda: import_log(folder, log))
        write_log(log, count)
        rates: list[float] = []
        parse: Command = [python, "-c", SQLGLOT, log, SAMPLE_STATEMENTS]

        def after_sqlglot() -> Run:
            """In turns, as a shared machine's speed drifts. The best of each counts."""
            rates.append(float(run(parse).output))
            return import_log(folder, log)

        whole = best_of(3, after_sqlglot)
        sqlglot_rate = max(rates)
        with contextlib.closing(sqlite3.connect(folder / "case")) as case:
            parsed, shapes, flagged = case.execute(
                "SELECT sum(parsed), count(DISTINCT fingerprint), sum(sql_issues <> '') FROM queries").fetchone()
        results.note("log", log.stat().st_size / MB, "MB")
        results.note("case file", (folder / "case").stat().st_size / MB, "MB")
    results.equal("statements parsed", parsed, count)
    results.equal("distinct fingerprints", shapes, count)
    results.note("statements with an issue", flagged)
    results.note("import, with all issues", count / whole.seconds, "a second")
    results.note("processor time of the import", whole.cpu_seconds / count * 1e6, "us each")
    results.note(f"sqlglot parsing the first {SAMPLE_STATEMENTS}", sqlglot_rate, "a second")
    results.at_least("import against sqlglot", count / whole.seconds / sqlglot_rate, 50, "times")
    results.at_most("ten times the statements", whole.seconds / tenth.seconds, 12, "times")
    results.at_most("peak memory", whole.peak_mb, 300, "MB")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
