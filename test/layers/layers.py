"""Checks that each folder includes only what it may use, so that dependencies run one way.

Usage: layers.py [ROOT]
"""

import os
import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

CORE = "base runtime graph schedule"
TOPICS = (
    "common view math shape reduce index sort linalg random special signal image "
    "spatial interpolate sparse"
)
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)', re.MULTILINE)
SEARCHED = ("src", "src/backend", "include")


def in_order(parent: str, names: str, beneath: list[str]) -> dict[str, list[str]]:
    """Each of these folders may use those before it."""
    folders = [f"{parent}/{name}" for name in names.split()]
    return {folder: [*beneath, *folders[:place]] for place, folder in enumerate(folders)}


# What plugins share with the library: their ABI, and the tables and constants that it refers to.
PLUGIN_ABI = ["include/rill:plugin", "include/rill:tables", "include/rill:types"]
C_API = ["include/rill", "include/rill:tables", "include/rill:types"]
BASE = [*C_API, *PLUGIN_ABI]
ALL_CORE = list(in_order("src/core", CORE, []))
ALL_OPS = list(in_order("src/ops", TOPICS, []))

# Each part may use itself, and these others.
MAY_USE = {
    "include/rill:types": [],
    "include/rill:tables": ["include/rill:types"],
    "include/rill:plugin": PLUGIN_ABI,
    "include/rill": C_API,
    "include/rill/cpp": C_API,
    **in_order("src/core", CORE, BASE),
    "src/io": [*BASE, *ALL_CORE],
    **in_order("src/ops", TOPICS, [*BASE, *ALL_CORE]),
    "src/api": [*BASE, *ALL_CORE, *ALL_OPS, "src/io"],
    "src/backend/common": PLUGIN_ABI,
    **{
        f"src/backend/{name}": [*PLUGIN_ABI, "src/backend/common"]
        for name in ("cpu", "cuda", "opencl")
    },
    "python/src": C_API,
}

# The parts of include/rill that are not just the C API.
PUBLIC_PARTS = {
    "include/rill:types": ["types.h", "dlpack.h"],  # a plugin gives DLPack's name for its devices
    "include/rill:tables": ["*.def", "type_rule.hpp"],
    "include/rill:plugin": ["plugin.h", "primitive.h", "primitives/*.h", "program.h"],
    "include/rill/cpp": ["rill.hpp", "thrust.hpp", "boost_compute.hpp"],
}


def part_of(file: Path) -> str | None:
    """A header beside a folder of its name, as src/ops/view.hpp is, belongs to that folder."""
    for part, patterns in PUBLIC_PARTS.items():
        if any(fnmatch(str(file), f"include/rill/{pattern}") for pattern in patterns):
            return part
    return next((str(x) for x in (file.with_suffix(""), *file.parents) if str(x) in MAY_USE), None)


def included_files(root: Path, file: Path) -> Iterator[Path]:
    """Those of the project. The others are a library's, or are made by the build."""
    for quote, name in INCLUDE.findall((root / file).read_text()):
        folders = [file.parent] * (quote == '"') + [Path(x) for x in SEARCHED]
        paths = (Path(os.path.normpath(folder / name)) for folder in folders)
        if found := next((path for path in paths if (root / path).is_file()), None):
            yield found


def violations(root: Path) -> Iterator[str]:
    paths = [path for top in ("include", "src", "python/src") for path in (root / top).rglob("*")]
    if not paths:
        yield f"{root} has no sources"
    for path in sorted(paths):
        if not path.is_file() or path.suffix in (".txt", ".cmake", ".md"):
            continue
        file = path.relative_to(root)
        part = part_of(file)
        if part is None:
            yield f"{file} is in no folder of the table"
            continue
        for included in included_files(root, file):
            if part_of(included) not in (part, *MAY_USE[part]):
                yield f"{file} may not include {included}"


if __name__ == "__main__":
    given = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[2]
    sys.exit("\n".join(violations(given)) or 0)
