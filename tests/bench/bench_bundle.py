"""Imports a 2 GB zip of every kind of input, as the window does. Usage: bench_bundle.py [MEGABYTES]."""

import contextlib
import itertools
import random
import sqlite3
import sys
import zipfile
from pathlib import Path

import bench_impala
import bench_mapreduce
import bench_spark
import bench_sql
from harness import BIN, MB, Results, run, scratch, shared

PROFILES, MAPREDUCE_JOBS, STATEMENTS = 2000, 1000, 20_000


def write_zip(folder: Path, path: Path, megabytes: int) -> int:
    """Every other Spark log is stored as it is, which makes the size. Returns how many there are."""
    loose = folder / "loose"
    loose.mkdir()
    bench_impala.write_log(loose / "impala_profile_log_1.1-0", PROFILES)
    bench_mapreduce.write_small_jobs(loose / "done", MAPREDUCE_JOBS)
    bench_sql.write_log(loose / "queries.csv", STATEMENTS)
    run([sys.executable, shared("tools/grow-delta-log"), loose / "table", "--commits", 200, "--files", 40_000])
    bench_spark.grow(64, folder / "spark", widen=20)
    log = (folder / "spark").read_bytes()
    others = sorted(file for file in loose.rglob("*") if file.is_file())
    random.Random(1).shuffle(others)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bundle:
        for number in itertools.count():
            if not others and path.stat().st_size >= megabytes * MB:
                break
            bundle.writestr(f"spark/app-{number}", log.replace(b"-grown1", b"-grown%d" % number),
                            zipfile.ZIP_STORED if number % 2 else zipfile.ZIP_DEFLATED)
            for file in others[:200]:
                bundle.write(file, file.relative_to(loose))
            del others[:200]
    return number


def main() -> int:
    results = Results()
    with scratch() as folder:
        bundle, case = folder / "bundle.zip", folder / "case.plumbline"
        spark_logs = write_zip(folder, bundle, int(sys.argv[1]) if len(sys.argv) > 1 else 2048)
        results.note("zip", bundle.stat().st_size / MB, "MB")
        with zipfile.ZipFile(bundle) as packed:
            results.note("its members", sum(member.file_size for member in packed.infolist()) / MB, "MB")
        imported = run([BIN / "plumbline-first-rows", bundle, case])
        with contextlib.closing(sqlite3.connect(case)) as database:
            def count(rows: str) -> int:
                return int(database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])

            results.equal("jobs", count("jobs"), spark_logs + MAPREDUCE_JOBS)
            results.equal("profiles and statements", count("queries WHERE query_id NOT LIKE 'spark-%'"),
                          PROFILES + STATEMENTS)
            results.equal("Delta tables", count("logged_tables"), 1)
    results.note("import", imported.seconds, "s")
    results.at_most("first rows", float(imported.output), 2, "s")
    results.at_most("peak memory", imported.peak_mb, 500, "MB")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
