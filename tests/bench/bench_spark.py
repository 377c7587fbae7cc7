"""Imports big and many Spark event logs, and checks their totals."""

import argparse
import contextlib
import json
import re
import shutil
import sqlite3
import sys
from collections.abc import Callable
from pathlib import Path

import harness

SMALL_LOG = "corpus/spark/apache/local-1426533911241"
TOTALS = ("task_attempts", "input_bytes", "output_bytes", "shuffle_read_bytes")
IDS = re.compile(rb'("(?:Job ID|Stage ID|Task ID|RDD ID|executionId|rootExecutionId|spark\.sql\.execution\.id)":"?'
                 rb'|"(?:Stage|Parent) IDs":\[)(\d[\d,]*\d|\d)')


def grow(megabytes: float, log: Path, widen: int = 1) -> dict[str, int]:
    """Returns the totals to expect."""
    source = next(harness.shared("corpus/spark/kubeflow").glob("eventlog_v2_*/events_1_*"))
    grown = harness.run([harness.shared("tools/grow-spark-log"), source, str(megabytes), log, "--widen", widen])
    return {name: value for name, value in json.loads(grown.output).items() if name in (*TOTALS, "stages")}


def totals_in(case: Path) -> dict[str, int]:
    with contextlib.closing(sqlite3.connect(case)) as database:
        sums = database.execute("SELECT sum(task_attempts), sum(input_bytes), sum(output_bytes), sum(shuffle_bytes) "
                                "FROM jobs").fetchone()
        return {**dict(zip(TOTALS, sums)), "stages": database.execute("SELECT count(*) FROM stages").fetchone()[0]}


def checked_import(results: harness.Results, label: str, path: Path, expected: dict[str, int],
                   runs: int) -> harness.Run:
    case = path.with_name("case.plumbline")
    run = harness.best_of(runs, lambda: harness.fresh_import(case, path))
    found = totals_in(case)
    results.equal(f"{label}: wrong totals", [name for name in expected if found[name] != expected[name]], [])
    results.note(f"{label}: import and all checks", run.seconds, "s")
    results.note(f"{label}: processor time", run.cpu_seconds, "s")
    return run


def one_log(results: harness.Results, folder: Path, scale: float, widen: int = 1) -> None:
    log = folder / "log"
    expected = grow(1024 * scale, log, widen)
    label = f"{1024 * scale:.0f} MB, {expected['stages']:,} stages"
    parsing = harness.best_of(3, lambda: harness.yardstick(log))
    plain = checked_import(results, label, log, expected, 3)
    results.note(f"{label}: simdjson only parsing", parsing.seconds, "s")
    results.at_most(f"{label}: against that", plain.seconds / parsing.seconds, 1 if widen == 1 else 0.75, "x")
    results.at_most(f"{label}: peak memory", plain.peak_mb, 200, "MB")

    packed = folder / "log.zstd"
    harness.run(["zstd", "-1", "-q", "--rm", log, "-o", packed])
    inflating = harness.best_of(3, lambda: harness.run(["zstd", "-dc", packed], keep_output=False))
    run = checked_import(results, "as zstd", packed, expected, 3)
    results.note("as zstd: zstd -dc", inflating.seconds, "s")
    results.at_most("as zstd: against the slower of that and plain",
                    run.seconds / max(inflating.seconds, plain.seconds), 1.5, "x")


def wide_log(results: harness.Results, folder: Path, scale: float) -> None:
    one_log(results, folder, scale, widen=20)


def history_server(results: harness.Results, folder: Path, scale: float) -> None:
    python = harness.rival_python("pyspark", "4.1.2")
    if not python or not shutil.which("java"):
        results.unmeasured("the History Server", "it needs pyspark and java")
        return
    log = folder / "log"
    expected = grow(1024 * scale, log, widen=20)
    ours = checked_import(results, "beside the History Server", log, expected, 3)
    server = json.loads(harness.run([python, harness.shared("tools/time-history-server"), log]).output)
    results.equal("the History Server: task attempts", server["tasks"], expected["task_attempts"])
    results.note("the History Server: replay", server["replay_s"], "s")
    results.note("the History Server: peak memory", server["peak_rss_mb"], "MB")
    results.at_least("faster than it", server["replay_s"] / ours.seconds, 25, "x")
    results.at_least("smaller than it", server["peak_rss_mb"] / ours.peak_mb, 6, "x")


def repeat_log(source: Path, copies: int, log: Path) -> None:
    """Repeats a log's jobs with a new prefix on every id, which is far quicker than growing it to the full size."""
    lines = source.read_bytes().splitlines(keepends=True)
    repeated = re.compile(rb'\{"Event":"(SparkListener(Job|Stage|Task)|org\.apache\.spark\.sql)')
    body = IDS.sub(lambda found: found[1] + b",".join(b"\0%07d" % int(n) for n in found[2].split(b",")),
                   b"".join(line for line in lines if repeated.match(line)))
    with log.open("wb") as out:
        out.writelines(line for line in lines[:-1] if not repeated.match(line))
        for copy in range(1, copies + 1):
            out.write(body.replace(b"\0", b"%d" % copy))
        out.write(lines[-1])


def judge_growth(results: harness.Results, label: str, tenth: harness.Run, whole: harness.Run) -> None:
    results.at_most(f"{label}: against a tenth of it", whole.seconds / tenth.seconds, 12, "x")
    results.at_most(f"{label}: peak memory", whole.peak_mb, 400, "MB")


def huge_log(results: harness.Results, folder: Path, scale: float) -> None:
    source, log = folder / "source", folder / "log"
    each = grow(32 * scale, source)
    runs = []
    for copies in (32, 320):
        repeat_log(source, copies, log)
        label = f"{log.stat().st_size / harness.MB:,.0f} MB"
        runs.append(checked_import(results, label, log, {name: total * copies for name, total in each.items()}, 2))
    judge_growth(results, label, *runs)


def write_small_logs(logs: Path, numbers: range) -> None:
    """Runs of 1,000 series, a little over a day apart, from 2026-02-21 on, on 40 hosts."""
    text = harness.shared(SMALL_LOG).read_bytes()
    for number in numbers:
        day, series = divmod(number, 1000)
        log = logs / f"day-{day}" / f"app-{number}"
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_bytes(text.replace(b"local-1426533911241", b"app-%d" % number)
                        .replace(b'"Host":"localhost"', b'"Host":"w%d"' % (number % 40))
                        .replace(b"Spark shell", b"job-%d" % series).replace(b":14265", b":%d" % (17716 + day)))


def many_logs(results: harness.Results, folder: Path, scale: float) -> None:
    logs = folder / "logs"
    harness.fresh_import(folder / "one.plumbline", harness.shared(SMALL_LOG))
    each = totals_in(folder / "one.plumbline")
    runs, written = [], 0
    for count in (round(10_000 * scale), round(100_000 * scale)):
        write_small_logs(logs, range(written, count))
        written, label = count, f"{count:,} logs"
        runs.append(checked_import(results, label, logs, {name: total * count for name, total in each.items()}, 1))
    judge_growth(results, label, *runs)
    command: harness.Command = [harness.CLI, "report", "--cache", folder / "case.plumbline", "--format", "json"]
    report = harness.best_of(2, lambda: harness.run(command, keep_output=False))
    results.note(f"{label}: JSON report", report.seconds, "s")
    results.at_most(f"{label}: JSON report against the import", report.seconds / runs[-1].seconds, 1 / 3, "x")


PARTS: dict[str, Callable[[harness.Results, Path, float], None]] = {
    "one": one_log, "wide": wide_log, "server": history_server, "huge": huge_log, "many": many_logs}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="huge needs 11 GB of disk")
    parser.add_argument("--scale", type=float, default=1, help="a share of the full sizes, for tuning")
    arguments = parser.parse_args()
    results = harness.Results()
    for part in arguments.only or PARTS:
        with harness.scratch() as folder:
            PARTS[part](results, folder, arguments.scale)
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
