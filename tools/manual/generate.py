"""Rewrites the generated parts of the manual. With --check, fails instead if one is stale.

PYTHONPATH=build/python .venv/bin/python tools/manual/generate.py [--check]
"""

import argparse
import difflib
import sys

import c_reference
import python_reference
import support_table
from markdown_text import ROOT

MARK = "<!-- tools/manual/generate.py writes the rest of this page. -->\n"
PAGES = {
    "c-reference.md": c_reference.page,
    "python-reference.md": python_reference.page,
    "support.md": support_table.page,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_checks = parser.parse_args().check
    stale = []
    for name, blocks in PAGES.items():
        path = ROOT / "docs" / name
        old = path.read_text(encoding="utf-8")
        new = old[: old.index(MARK)] + MARK + "".join(f"\n{block}\n" for block in blocks())
        if new != old and only_checks:
            lines = old.splitlines(keepends=True), new.splitlines(keepends=True)
            sys.stdout.writelines(difflib.unified_diff(*lines, name, "generated", n=0))
            stale.append(name)
        elif new != old:
            path.write_text(new, encoding="utf-8")
            print(f"wrote docs/{name}")
    if stale:
        print(f"stale: {', '.join(stale)}; run tools/manual/generate.py", file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
