"""Records jobs with a known cause on real Spark 3.5 and 4, and counts those whose first finding names it.

Needs Java 17 or later. With a folder as the argument, the logs that are already in it are scored instead.
"""

import json
import sys
from pathlib import Path

from harness import CLI, ROOT, Results, rival_python, run, scratch

VERSIONS = {"pyspark35": "3.5.5", "pyspark": "4.1.2"}


def score(results: Results, logs: Path) -> None:
    for folder in sorted(logs.iterdir()):
        findings = json.loads(run([CLI, "report", folder, "--format", "json"]).output)["findings"]
        first = next((finding["check"] or finding["kind"] for finding in findings if not finding["minor"]), "healthy")
        results.equal(f"{logs.name}, {folder.name}: {first} comes first", folder.name.startswith(first), True)


def main() -> int:
    results = Results()
    if sys.argv[1:]:
        score(results, Path(sys.argv[1]))
        return results.status()
    for name, version in VERSIONS.items():
        python = rival_python("pyspark", version, name)
        if python is None:
            results.unmeasured(f"Spark {version}", "pyspark needs micromamba")
            continue
        with scratch() as folder:
            run(["env", f"PYSPARK_PYTHON={python}", python, ROOT / "tests/data/spark/record_other_causes.py",
                 folder / version], keep_output=False)
            score(results, folder / version)
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
