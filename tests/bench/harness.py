"""What every benchmark shares: paths, a scratch folder, timed runs and the table of results."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "build" / "bin"
CLI = BIN / "plumbline-cli"
SHARED = ROOT.parent / "shared"
MB = 2**20

Command = Sequence[str | Path | int]

# A process starts with its parent's peak memory as its own, so a small launcher stands between the two.
_LAUNCHER = """
import os, sys, time
began = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
seconds = time.perf_counter() - began
peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
with open(sys.argv[1], "w") as figures:
    print(seconds, usage.ru_utime + usage.ru_stime, peak, file=figures)
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    peak_mb: float
    output: str


@contextlib.contextmanager
def scratch() -> Iterator[Path]:
    """A folder that is removed afterwards. TMPDIR says where."""
    with tempfile.TemporaryDirectory(prefix="plumbline-bench-") as folder:
        yield Path(folder)


def shared(relative: str) -> Path:
    """A path in the test data beside the checkout. Ends the benchmark if it is missing."""
    path = SHARED / relative
    if not path.exists():
        sys.exit(f"This benchmark needs {path}.")
    return path


def run(command: Command, keep_output: bool = True, statuses: Sequence[int] = (0,)) -> Run:
    """Runs a command once. Ends the benchmark if its exit status is not one of `statuses`."""
    words = [str(word) for word in command]
    with scratch() as folder:
        figures = folder / "figures"
        done = subprocess.run([sys.executable, "-S", "-c", _LAUNCHER, str(figures), *words], check=False,
                              stdout=subprocess.PIPE if keep_output else subprocess.DEVNULL, stderr=subprocess.PIPE,
                              encoding="utf-8", errors="replace")
        if done.returncode not in statuses or not figures.exists():
            sys.exit(f"{' '.join(words)} ended with status {done.returncode}:\n{done.stderr[-2000:]}")
        seconds, cpu_seconds, peak_bytes = map(float, figures.read_text().split())
    return Run(seconds, cpu_seconds, peak_bytes / MB, done.stdout or "")


def rival_python(package: str, version: str, name: str = "") -> Path | None:
    """A Python that has a program to compare with: the one that PLUMBLINE_<NAME>_PYTHON names, or else one that
    micromamba installs from conda-forge. The name is the package's, unless a second version of it is wanted."""
    name = name or package
    if named := os.environ.get(f"PLUMBLINE_{name.upper()}_PYTHON"):
        return Path(named)
    python = ROOT / "build" / name / "bin" / "python"
    if not python.exists() and shutil.which("micromamba"):
        run(["micromamba", "create", "-y", "-p", python.parents[1], "-c", "conda-forge", f"{package}={version}",
             *(["pandas<3", "pyarrow", "python=3.11"] if package == "pyspark" else [])])
    return python if python.exists() else None


def best_of(times: int, measure: Callable[[], Run]) -> Run:
    """The quickest of several runs, with the highest peak memory of any."""
    runs = [measure() for _ in range(times)]
    best = min(runs, key=lambda one: one.seconds)
    return Run(best.seconds, best.cpu_seconds, max(one.peak_mb for one in runs), best.output)


def fresh_import(case: Path, *arguments: str | Path) -> Run:
    """Imports into a new case file, which is left for the caller to check."""
    for suffix in ("", "-wal", "-shm"):
        Path(f"{case}{suffix}").unlink(missing_ok=True)
    return run([CLI, "import", *arguments, "--cache", case])


def yardstick(*paths: Path) -> Run:
    """One thread of simdjson's DOM parser merely parsing the lines of these files or folders."""
    return run([BIN / "plumbline-simdjson-yardstick", *paths])


class Results:
    """Prints each row as it is measured. Return `status()` from the benchmark."""

    def __init__(self) -> None:
        self._missed = 0
        self._row("measure", "figure", "target", "")

    def note(self, measure: str, figure: float, unit: str = "") -> None:
        self._row(measure, _shown(figure, unit), "", "")

    def at_most(self, measure: str, figure: float, target: float, unit: str = "") -> None:
        self._judge(measure, _shown(figure, unit), f"<= {_shown(target, unit)}", figure <= target)

    def at_least(self, measure: str, figure: float, target: float, unit: str = "") -> None:
        self._judge(measure, _shown(figure, unit), f">= {_shown(target, unit)}", figure >= target)

    def equal(self, measure: str, figure: object, target: object) -> None:
        self._judge(measure, str(figure), str(target), figure == target)

    def unmeasured(self, measure: str, why: str) -> None:
        self._missed += 1
        self._row(measure, "", "", f"NOT MEASURED: {why}")

    def status(self) -> int:
        """1 if a target was missed."""
        return 1 if self._missed else 0

    def _judge(self, measure: str, figure: str, target: str, met: bool) -> None:
        self._missed += not met
        self._row(measure, figure, target, "met" if met else "MISSED")

    @staticmethod
    def _row(measure: str, figure: str, target: str, outcome: str) -> None:
        print(f"{measure:<60} {figure:>16} {target:>16}  {outcome}".rstrip(), flush=True)


def _shown(figure: float, unit: str) -> str:
    digits = f"{figure:,.0f}" if abs(figure) >= 100 else f"{figure:.3g}"
    return f"{digits} {unit}".rstrip()
