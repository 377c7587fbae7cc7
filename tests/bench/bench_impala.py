"""Imports a profile log of 4,000 queries, against one thread that merely decodes and inflates it."""

import base64
import contextlib
import sqlite3
import sys
import time
import zlib
from pathlib import Path

from harness import MB, Results, best_of, fresh_import, scratch, shared

RUNS = 3


def write_log(path: Path, profiles: int) -> None:
    """Repeats the sample's profiles, each with an id of its own."""
    lines = [line.split() for line in shared("corpus/impala/v5-stats.log").read_bytes().splitlines()]
    samples = [(logged, query_id, zlib.decompress(base64.b64decode(text))) for logged, query_id, text in lines]
    with path.open("wb") as log:
        for number in range(profiles):
            logged, query_id, tree = samples[number % len(samples)]
            old, new = query_id[:16], b"%016x" % (number + 1)
            text = base64.b64encode(zlib.compress(tree.replace(old, new)))
            log.write(b" ".join([logged, query_id.replace(old, new), text]) + b"\n")


def seconds_to_inflate(path: Path) -> float:
    began = time.perf_counter()
    with path.open("rb") as log:
        for line in log:
            zlib.decompress(base64.b64decode(line.split(b" ", 2)[2]))
    return time.perf_counter() - began


def main() -> int:
    profiles = int(sys.argv[1]) if len(sys.argv) > 1 else 4000
    results = Results()
    with scratch() as folder:
        log, case = folder / "impala_profile_log_1.1-0", folder / "case.plumbline"
        write_log(log, profiles)
        floor = min(seconds_to_inflate(log) for _ in range(RUNS))
        imported = best_of(RUNS, lambda: fresh_import(case, log))
        with contextlib.closing(sqlite3.connect(case)) as database:
            checked = database.execute("SELECT count(DISTINCT subject_id) FROM verdicts").fetchone()[0]
        results.note("profile log", log.stat().st_size / MB, "MB")
        results.equal("queries with verdicts", checked, profiles)
        results.note("decoding and inflating on one thread", floor, "s")
        results.note("import", imported.seconds, "s")
        results.note("import, CPU time", imported.cpu_seconds, "s")
        results.at_most("import against decoding and inflating", imported.seconds / floor, 2, "x")
        results.at_most("peak memory", imported.peak_mb, 200, "MB")
        results.at_most("case file against the log", case.stat().st_size / log.stat().st_size, 1.5, "x")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
