"""Applies each setting that a finding offers to the slow job on real Spark, and checks that it helps.

Needs Java 17 or later. With arguments, only those scenarios are tried.
"""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import CLI, Results, rival_python, run, scratch, shared

Report = dict[str, Any]
Settings = dict[str, str]


@dataclass(frozen=True)
class Outcome:
    failed: bool
    duration_ms: int
    spilled_bytes: int
    memory_held_mb: float

    @staticmethod
    def of(report: Report) -> "Outcome":
        job = report["jobs"][0]
        return Outcome(job["status"] != "succeeded", job["duration_ms"], job["spilled_bytes"] or 0,
                       (job["memory_mb_ms_held"] or 0) / job["duration_ms"])


def report_on(log: Path) -> Report:
    report: Report = json.loads(run([CLI, "report", log, "--format", "json"]).output)
    return report


def offered(report: Report) -> dict[str, Settings]:
    """The settings that are offered, by check. A minor finding offers none, but the job's own verdict still does."""
    verdicts = [*report["jobs"][0]["checks"].items(),
                *(verdict for query in report["queries"] for verdict in query["checks"].items())]
    causes = {finding["check"] for finding in report["findings"]}
    return {check: verdict["settings"] for check, verdict in verdicts if verdict.get("settings") and check in causes}


class Spark:
    def __init__(self, python: Path, folder: Path) -> None:
        self._python = python
        self._folder = folder

    def slow_run(self, scenario: str, settings: Settings) -> Outcome:
        options = [word for name, value in settings.items() for word in ("--conf", f"{name}={value}")]
        run([self._python, shared("tools/plant-spark-problems"), self._folder / "logs", scenario, "--slow-only",
             "--scratch", self._folder / "data", *options], keep_output=False)
        return Outcome.of(report_on(self._folder / "logs" / scenario / "slow.zstd"))


def judge(results: Results, name: str, check: str, before: Outcome, after: Outcome) -> None:
    if before.failed or after.failed:
        results.equal(f"{name}: fails", after.failed, False)
    elif check == "disk-spillage":
        results.at_most(f"{name}: spilled", after.spilled_bytes / before.spilled_bytes, 0, "x")
    elif check == "oversized-memory":
        results.at_most(f"{name}: memory held", after.memory_held_mb / before.memory_held_mb, 0.9, "x")
    else:
        results.at_most(f"{name}: duration", after.duration_ms / before.duration_ms, 0.9, "x")


def main() -> int:
    results = Results()
    python = rival_python("pyspark", "4.1.2")
    if python is None:
        results.unmeasured("advice", "pyspark needs micromamba")
        return results.status()
    with scratch() as folder:
        spark = Spark(python, folder)
        for log in sorted(shared("corpus/diagnosis").glob("*/slow.zstd")):
            scenario = log.parent.name
            if sys.argv[1:] and scenario not in sys.argv[1:]:
                continue
            fixes = offered(report_on(log))
            before = spark.slow_run(scenario, {}) if fixes else None
            for check, settings in fixes.items():
                assert before is not None
                print(" ".join(f"{name}={value}" for name, value in settings.items()))
                judge(results, f"{scenario}, {check}", check, before, spark.slow_run(scenario, settings))
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
