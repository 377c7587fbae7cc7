"""Many tables: ten times as many may take at most twelve times as long.

Usage: bench_tables.py [SCALE], where a scale below 1 makes every case smaller.
"""

import json
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from harness import CLI, Results, Run, best_of, fresh_import, run, scratch

START_MS = 1_700_000_000_000
SCHEMA = json.dumps({"type": "struct", "fields": [{"name": "id", "type": "long"}, {"name": "day", "type": "date"}]})
EXECUTION = "org.apache.spark.sql.execution.ui.SparkListenerSQLExecution"


def write_lines(path: Path, lines: list[dict[str, object]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))


def write_tables(folder: Path, names: list[tuple[str, str]]) -> None:
    """Delta tables, and a Spark log that scans each of them."""
    events: list[dict[str, object]] = [
        {"Event": "SparkListenerLogStart", "Spark Version": "3.5.1"},
        {"Event": "SparkListenerApplicationStart", "App Name": "reader", "App ID": "app-1", "Timestamp": START_MS}]
    for number, (database, table) in enumerate(names):
        write_lines(folder / f"{database}.db" / table / "_delta_log" / f"{0:020}.json", [
            {"commitInfo": {"timestamp": START_MS, "operation": "WRITE"}},
            {"protocol": {"minReaderVersion": 1, "minWriterVersion": 2}},
            {"metaData": {"id": f"table-{number}", "schemaString": SCHEMA, "partitionColumns": []}},
            {"add": {"path": "part-0.parquet", "size": 1000, "dataChange": True, "stats": '{"numRecords":10}'}}])
        location = f"PreparedDeltaFileIndex(1 paths)[s3://lake/{database}.db/{table}]"
        scan = {"nodeName": f"Scan parquet spark_catalog.{database}.{table}", "simpleString": "FileScan parquet",
                "children": [], "metadata": {"Location": location}}
        events += [{"Event": EXECUTION + "Start", "executionId": number, "time": START_MS + number,
                    "sparkPlanInfo": scan},
                   {"Event": EXECUTION + "End", "executionId": number, "time": START_MS + number + 1}]
    events.append({"Event": "SparkListenerApplicationEnd", "Timestamp": START_MS + len(names)})
    write_lines(folder / "eventlog", events)


def read_by_spark(folder: Path, count: int) -> None:
    write_tables(folder, [("sales", f"table_{number}") for number in range(count)])


def namesakes_in_sql(folder: Path, count: int) -> None:
    folder.mkdir()
    (folder / "tenants.sql").write_text("".join(
        f"CREATE TABLE tenant_{number}.orders (id BIGINT) PARTITIONED BY (day DATE);\n"
        f"SELECT id FROM tenant_{number}.orders WHERE id = 1;\nSELECT id FROM orders WHERE id = {number};\n"
        for number in range(count)))


def namesakes_with_logs(folder: Path, count: int) -> None:
    namesakes_in_sql(folder, count)
    write_tables(folder, [(f"tenant_{number}", "orders") for number in range(count)])


def measure(write: Callable[[Path, int], None], count: int) -> tuple[Run, Run, int]:
    """The import, the report, and the number of tables that runs are linked to."""
    with scratch() as folder:
        bundle, case = folder / "bundle", folder / "case.plumbline"
        write(bundle, count)
        imported = best_of(3, lambda: fresh_import(case, bundle))
        reported = best_of(3, lambda: run([CLI, "report", "--cache", case], keep_output=False))
        with closing(sqlite3.connect(case)) as database:
            (linked,) = database.execute("SELECT count(DISTINCT table_id) FROM table_links").fetchone()
        return imported, reported, linked


def main() -> int:
    scale = float(sys.argv[1]) if len(sys.argv) > 1 else 1
    results = Results()
    for title, write, most, have_logs in [("Delta tables that Spark reads", read_by_spark, 5000, True),
                                          ("one name in many databases", namesakes_in_sql, 10_000, False),
                                          ("one name, each with a Delta log", namesakes_with_logs, 10_000, True)]:
        tenth = round(most * scale / 10)
        small_import, small_report, _ = measure(write, tenth)
        large_import, large_report, linked = measure(write, 10 * tenth)
        results.equal(f"{title}: linked tables", linked, 10 * tenth if have_logs else 0)
        results.note(f"{title}: import of {tenth:,}", small_import.seconds, "s")
        results.note(f"{title}: import of {10 * tenth:,}", large_import.seconds, "s")
        results.at_most(f"{title}: growth of the import", large_import.seconds / small_import.seconds, 12, "x")
        results.at_most(f"{title}: growth of the report", large_report.seconds / small_report.seconds, 12, "x")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
