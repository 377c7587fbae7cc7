"""Change detection from Spark logs to the report, and the cost of analysing a large case."""

import datetime
import json
import random
import sys
from pathlib import Path

from harness import BIN, CLI, Results, run, scratch, shared

RUNS = 30
FIRST_SLOW_RUN = 19
JOBS = 100_000


def grow_series(folder: Path, name: str, step: float, seed: int) -> None:
    """A nightly job with the date in its name. A grown log lasts in proportion to its size."""
    source = next(shared("corpus/spark/kubeflow").glob("eventlog_v2_*/events_1_*"))
    noise = random.Random(seed)
    for night in range(RUNS):
        megabytes = 4 * (step if night >= FIRST_SLOW_RUN else 1) * noise.gauss(1, 0.1)
        day = datetime.date(2026, 3, 1) + datetime.timedelta(days=night)
        run([shared("tools/grow-spark-log"), source, f"{megabytes:.3f}", folder / f"{name}-{night}", "--seed", night,
             "--app-id", f"{name}-{night}", "--name", f"{name}_{day}", "--shift-hours", 24 * night])


def check_changes(results: Results) -> None:
    with scratch() as folder:
        grow_series(folder, "stepped", 1.5, seed=1)
        grow_series(folder, "level", 1, seed=2)
        changes = json.loads(run([CLI, "report", folder, "--format", "json"]).output)["changes"]
    steps = [change for change in changes if change["metric"] == "duration" and change["kind"] == "step"]
    results.equal("steps in duration", len(steps), 1)
    for step in steps:
        results.at_most("runs between the step and where it was found",
                        abs(int(step["first_id"].split("-")[-1]) - FIRST_SLOW_RUN), 1)
    results.equal("changes in the level series", sum(change["first_id"].startswith("level") for change in changes), 0)


def time_analysis(jobs: int) -> dict[str, float]:
    with scratch() as folder:
        lines = run([BIN / "plumbline-analysis-scale", folder / "case", jobs]).output.splitlines()
    return {name: float(seconds) for name, seconds in (line.split("\t") for line in lines)}


def main() -> int:
    results = Results()
    check_changes(results)
    small, large = time_analysis(JOBS // 10), time_analysis(JOBS)
    for name, seconds in large.items():
        results.note(name, seconds, "s")
        results.note("  against a tenth of the case", seconds / small[name], "x")
    results.at_most(f"one more job in a series of {JOBS:,}", large["one more job"], 1, "s")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
