"""Every static check. With folders as arguments, only the checks of their sources."""

import subprocess
import sys
from pathlib import Path

from layers import check_layers
from tidy import ROOT, tidy
from translations import check_translations
from type_names import check_type_names


def passes(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def check_scripts() -> bool:
    shell = [path for name in ("dev", ".ci/run", "app/parquet/fetch-duckdb", "tests/fuzz/run", "tools/fresh-root")
             if (path := ROOT / name).exists()]
    return all([passes("shellcheck", *shell),
                passes("flake8", "--max-line-length=120", "tools", "tests"),
                passes("mypy", "--strict", "--cache-dir=build/mypy", "tools", "tests/bench")])


def check_generated_docs() -> bool:
    page = subprocess.run([ROOT / "build/bin/plumbline-cli", "checks", "--format", "markdown"], check=True,
                          capture_output=True).stdout
    fresh = page == (ROOT / "docs/checks.md").read_bytes()
    if not fresh:
        print("docs/checks.md is stale: run ./dev docs")
    return fresh


def main() -> int:
    folders = [Path(name).resolve() for name in sys.argv[1:]]
    whole = not folders
    folders = folders or [ROOT / name for name in ("app", "core", "ui", "tests")]
    sources = sorted(path for folder in folders for path in folder.rglob("*") if path.suffix in (".cpp", ".h"))
    if not sources:
        sys.exit("There are no sources in those folders.")
    results = {"clang-format": passes("clang-format-19", "--dry-run", "--Werror", *sources),
               "includes": check_layers(sources),
               "type names": check_type_names(sources)}
    if whole:
        results["scripts"] = check_scripts()
        results["translations"] = check_translations()
        results["generated docs"] = check_generated_docs()
    results["clang-tidy"] = tidy(folders)
    for name, clean in results.items():
        print(f"lint: {name}: {'clean' if clean else 'FAILED'}")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
