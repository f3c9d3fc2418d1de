"""The page that sets NumPy's names against Rill's."""

import functools
import tomllib
from collections.abc import Iterator
from pathlib import Path

import rill
from markdown_text import names, paragraph, table
from rill._missing import REASONS

LISTED = tomllib.loads(Path(__file__).with_suffix(".toml").read_text())
INTRODUCTION = """This page sets the public names of NumPy 2.4 against Rill's, and counts those \
that CuPy 14.2 has. Of `numpy.testing` it takes the assertions. The \
[reference](python-reference.md) says what each name does, and [another page](differences.md) has \
the differences."""
OTHERWISE = "Call NumPy's on `rill.to_numpy(x)`, and `rill.asarray` on the result"


def rill_has(owner: str, name: str) -> bool:
    path = [*owner.split(".")[1:], name]
    return functools.reduce(lambda x, part: getattr(x, part, ...), path, rill) is not ...


def section(owner: str, present: list[str], lacking: list[str]) -> Iterator[str]:
    yield f"## {owner}"
    yield paragraph(f"Rill has {names(present)}.")
    by_reason: dict[str, list[str]] = {}
    for name in lacking:
        by_reason.setdefault(REASONS.get(name, OTHERWISE), []).append(name)
    if lacking:
        rows = ([names(group), f"{reason}."] for reason, group in sorted(by_reason.items()))
        yield table(["Rill lacks", "What to do"], rows)


def page() -> list[str]:
    counts, sections = [], []
    for owner, listed in LISTED.items():
        cupys = listed["cupy"].split()
        every = sorted(cupys + listed["other"].split())
        present = [name for name in every if rill_has(owner, name)]
        lacking = [name for name in every if name not in present]
        groups = (every, cupys, present, set(cupys) & set(lacking))
        counts.append([f"`{owner}`", *(str(len(group)) for group in groups)])
        sections += section(owner, present, lacking)
    heads = ["Names in", "NumPy", "CuPy", "Rill", "CuPy and not Rill"]
    return ["# NumPy's names", paragraph(INTRODUCTION), table(heads, counts), *sections]
