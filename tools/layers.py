"""Checks that includes point one way, and that each library stays in its place."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A folder may include itself and the rows above its own.
LAYERS = [
    ["core/base"],
    ["core/model"],
    ["core/bundle", "core/sql"],
    ["core/readers"],
    ["core/advice"],
    ["core/checks"],
    ["core/store"],
    ["core/analysis"],
    ["core/import", "core/report"],
    ["core/demo"],
    ["ui/print"],
    ["ui/theme"],
    ["ui/state"],
    ["ui/models"],
    ["ui/widgets"],
    ["ui/charts"],
    ["ui/profile"],
    ["ui/dialogs"],
    ["ui/pages"],
    ["ui/shell"],
    ["app"],
]

# Headers that match may be included only under these folders.
CONFINED: dict[str, list[str]] = {
    r"SQLiteCpp/(?!Exception).*|sqlite3\.h": ["core/store"],
    r"QtCharts.*|Q(Chart|ChartView|Legend|\w+Series|\w+Axis|BarSet)": ["ui/charts"],
    r"CLI/.*": ["app"],
    r"QtNetwork.*|QNetwork.*|Q\w+Socket": [],
}

# A format's headers are for its own folder and for the registry. These formats also build on another folder's.
FORMAT = re.compile(r"core/readers/(?!common/)(\w+)/.*")
SHARED_FORMATS = {"hadoop": ["hive", "mapreduce"], "impala": ["sql"]}

INCLUDE = re.compile(r'^#include ["<]([^">]+)[">]', re.MULTILINE)


def layer_of(path: str) -> tuple[int, str] | None:
    for level, folders in enumerate(LAYERS):
        for folder in folders:
            if path.startswith(folder + "/"):
                return level, folder
    return None


def may_include(source: str, included: str) -> bool:
    own, other = layer_of(source), layer_of(included)
    if own is None or (other is not None and other != own and other[0] >= own[0]):
        return False
    if header := FORMAT.fullmatch(included):
        users = [f"core/readers/{name}/" for name in [header[1], *SHARED_FORMATS.get(header[1], [])]]
        return source.startswith(("core/import/", *users))
    return all(any(source.startswith(folder + "/") for folder in folders)
               for pattern, folders in CONFINED.items() if re.fullmatch(pattern, included))


def check_layers(sources: list[Path]) -> bool:
    clean = True
    for path in sources:
        source = path.relative_to(ROOT).as_posix()
        for included in [] if source.startswith("tests/") else INCLUDE.findall(path.read_text()):
            if not may_include(source, included):
                print(f"{source}: may not include {included}; see tools/layers.py")
                clean = False
    return clean
