"""An Iceberg table of 1,000 snapshots and 200,000 live files: the import beside a tenth of it, and beside pyiceberg.

Usage: bench_iceberg.py [SNAPSHOTS]

PLUMBLINE_PYICEBERG_PYTHON names a Python that has pyiceberg; without it, micromamba installs one. pyiceberg is timed
from inside, without starting Python or loading the library.
"""

import json
import sys

from harness import CLI, Results, best_of, fresh_import, rival_python, run, scratch
from iceberg_table import write_table

FILES_IN_SNAPSHOT = 200
PLAN_WITH_PYICEBERG = """
import json, sys, time
from pyiceberg.table import StaticTable
import pyiceberg.io.fsspec
began = time.perf_counter()
table = StaticTable.from_metadata(sys.argv[1], {"py-io-impl": "pyiceberg.io.fsspec.FsspecFileIO"})
files = sum(1 for _ in table.scan().plan_files())
print(json.dumps({"seconds": time.perf_counter() - began, "files": files}))
"""


def main() -> int:
    snapshots = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    results = Results()
    with scratch() as folder:
        table, tenth, case = folder / "table", folder / "tenth", folder / "case.plumbline"
        metadata, expected = write_table(table, snapshots, FILES_IN_SNAPSHOT)
        write_table(tenth, snapshots // 10, FILES_IN_SNAPSHOT)
        small = best_of(5, lambda: fresh_import(case, tenth))
        imported = best_of(5, lambda: fresh_import(case, table))
        reported = json.loads(run([CLI, "report", "--cache", case, "--format", "json"]).output)["tables"][0]
        history = json.loads(run([CLI, "history", table, "--format", "json"]).output)["versions"]
        for figure, value in expected.items():
            results.equal(figure, reported[figure], value)
        results.equal("snapshots in the history", len(history), snapshots)
        verdicts = [check["result"] for check in reported["checks"].values()]
        results.equal("checks with a result", len(verdicts) - verdicts.count("unknown"), 7)

        results.note("import of a tenth", small.seconds, "s")
        results.note("import, with checks and history", imported.seconds, "s")
        results.note("import, processor time", imported.cpu_seconds, "s")
        results.at_most("import against that of a tenth", imported.seconds / small.seconds, 12, "x")
        results.at_most("import, peak memory", imported.peak_mb, 300, "MB")

        python = rival_python("pyiceberg", "0.11.1")
        if not python:
            results.unmeasured("pyiceberg", "skipped, as it needs PLUMBLINE_PYICEBERG_PYTHON or micromamba")
            return results.status()
        theirs = run([python, "-c", PLAN_WITH_PYICEBERG, metadata])
        planned = json.loads(theirs.output)
        results.equal("pyiceberg, files", planned["files"], expected["files"])
        results.note("pyiceberg, planning a scan", planned["seconds"], "s")
        results.note("pyiceberg, peak memory", theirs.peak_mb, "MB")
        results.at_least("pyiceberg against the import", planned["seconds"] / imported.seconds, 10, "x")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
