"""Runs clang-tidy on the unity build's batches, skipping each whose inputs it has already passed."""

import hashlib
import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TREE = ROOT / "build" / "lint"
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "plumbline" / "tidy"
TIDY = "clang-tidy-19"
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)


def configure() -> list[dict[str, str]]:
    """Returns the compile commands of a tree in which only moc has run."""
    subprocess.run(["cmake", "--preset", "lint", "--log-level=WARNING"], cwd=ROOT, check=True,
                   stdout=subprocess.DEVNULL)
    for info in TREE.rglob("AutogenInfo.json"):
        subprocess.run(["cmake", "-E", "cmake_autogen", info, ""], check=True)
    commands: list[dict[str, str]] = json.loads((TREE / "compile_commands.json").read_text())
    return commands


@cache
def includes_of(path: Path) -> list[Path]:
    found = [ROOT / name for name in INCLUDE.findall(path.read_text())]
    return [included for included in found if included.is_file() and not included.is_relative_to(TREE)]


def sources_of(unit: Path) -> list[Path]:
    if not unit.is_relative_to(TREE):
        return [unit]
    return includes_of(unit) if unit.parent.name == "Unity" else []


def key_of(command: dict[str, str], salt: bytes) -> str:
    inputs = set(sources_of(Path(command["file"])))
    waiting = list(inputs)
    while waiting:
        fresh = set(includes_of(waiting.pop())) - inputs
        inputs |= fresh
        waiting += fresh
    digest = hashlib.sha256(salt + command["command"].replace(str(ROOT), "").encode())
    for path in sorted(inputs):
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    return digest.hexdigest()


def tidy_unit(command: dict[str, str], salt: bytes) -> bool:
    stamp = PASSED / key_of(command, salt)
    if stamp.exists():
        return True
    run = subprocess.run([TIDY, "--quiet", "-p", TREE, f"--config-file={ROOT / '.clang-tidy'}", command["file"],
                          "--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-fno-caret-diagnostics"],
                         capture_output=True, text=True)
    if run.returncode == 0:
        stamp.touch()
    else:
        print(run.stdout.replace(f"{ROOT}/", "") or run.stderr, end="", flush=True)
    return run.returncode == 0


def tidy(folders: list[Path]) -> bool:
    PASSED.mkdir(parents=True, exist_ok=True)
    salt = subprocess.run([TIDY, "--version"], check=True, capture_output=True).stdout
    salt += (ROOT / ".clang-tidy").read_bytes()
    wanted = [command for command in configure()
              if any(source.is_relative_to(folder) for source in sources_of(Path(command["file"]))
                     for folder in folders)]
    with ThreadPoolExecutor(int(os.environ.get("LINT_JOBS") or os.cpu_count() or 1)) as pool:
        results = list(pool.map(lambda command: tidy_unit(command, salt), wanted))
    print(f"clang-tidy: {sum(results)} of {len(results)} batches are clean")
    return bool(results) and all(results)
