"""Writes the pages of the manual that need the built package. With --check, fails if one is stale.

PYTHONPATH=build/python .venv/bin/python tools/manual/generate.py [--check]
"""

import sys
from collections.abc import Iterator
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "generate"))

import numpy_names
import python_reference
import support_table

from outputs import update
from spec import ROOT
from text import source

NOTICE = "<!-- Generated from spec/ and the package by tools/manual/generate.py. Do not edit. -->"
MARK = "<!-- tools/manual/generate.py writes the rest of this page. -->"


def files() -> Iterator[tuple[str, str]]:
    for name, blocks in python_reference.pages():
        yield f"docs/{name}", source(NOTICE, *blocks)
    yield "docs/numpy-names.md", source(NOTICE, *numpy_names.page())
    start, _ = (ROOT / "docs/support.md").read_text(encoding="utf-8").split(MARK)
    yield "docs/support.md", source(start + MARK, *support_table.page())


if __name__ == "__main__":
    sys.exit(update(__doc__, files, "docs/reference/python"))
