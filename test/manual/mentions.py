"""Checks that the manual's links, files and names exist, and that the README lists each page."""

import functools
import os
import re
import sys
from collections.abc import Iterator

from pages import BLOCK, ROOT, read_pages

import rill

SOURCES = (
    "CMakeLists.txt",
    "bench",
    "bindings",
    "cmake",
    "include",
    "python",
    "scripts",
    "src",
    "test",
)


def known_c_names() -> set[str]:
    """Functions and types from the headers; constants, variables and options from anywhere."""
    known: set[str] = set()
    for source in SOURCES:
        for path in [ROOT / source, *(ROOT / source).rglob("*")]:
            if path.is_file() and path.suffix != ".pyc":
                name = r"(?:rill|RILL)_\w+" if source in ("include", "bindings") else r"RILL_\w+"
                known |= set(re.findall(name, path.read_text(errors="replace")))
    return known


@functools.cache
def anchors(text: str) -> set[str]:
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", text), re.MULTILINE)
    return {re.sub(r"\]\(.*\)|[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def is_in_package(name: str) -> bool:
    if name.split(".")[1] in ("h", "hpp", "pc", "dask"):
        return True
    return functools.reduce(lambda x, part: getattr(x, part, ...), name.split(".")[1:], rill) != ...


def faults(page: str, pages: dict[str, str], c_names: set[str]) -> Iterator[str]:
    text = BLOCK.sub("", pages[page])
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", re.sub("`.*?`", "", text)):
        target = os.path.normpath(os.path.join(os.path.dirname(page), path)) if path else page
        if not (ROOT / target).exists() or (anchor and anchor not in anchors(pages[target])):
            yield f"no link target {path}#{anchor}"
    for path in re.findall(rf"`((?:{'|'.join(SOURCES)}|examples|tools)/[\w/.-]*)`", text):
        if not (ROOT / path).exists():
            yield f"no file {path}"
    for name in re.findall(r"\b(?:rill_[a-z0-9_]+|RILL_[A-Z0-9_]+)\b", re.sub(r"#\S+\)", "", text)):
        if name not in c_names:
            yield f"no name {name}"
    for name in re.findall(r"`(rill(?:\.\w+)+)", text):
        if not is_in_package(name):
            yield f"no name {name}"
    # The pages of the references are listed by the generated ones that lead to them.
    if os.path.dirname(page) == "docs" and f"]({page})" not in pages["README.md"]:
        yield "the README has no link to it"


def main() -> int:
    pages, c_names = read_pages(), known_c_names()
    found = [f"{page}: {fault}" for page in pages for fault in faults(page, pages, c_names)]
    print(*found, f"{len(found)} faults in {len(pages)} pages", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
