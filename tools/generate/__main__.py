"""Writes everything that follows from spec/. With --check, fails if any of it is stale.

Usage: python3 tools/generate [--check]
"""

import argparse
import sys

import c_api
import cpp_layer
import entry_points
import python_layer
import samples
from spec import ROOT, SpecError, load


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    only_checks = parser.parse_args().check
    try:
        spec = load()
        layers = (c_api, entry_points, cpp_layer, python_layer, samples)
        wanted = {ROOT / name: text for layer in layers for name, text in layer.files(spec)}
    except SpecError as error:
        sys.exit(f"spec: {error}")
    stale = [path for path, text in wanted.items() if not path.exists() or path.read_text() != text]
    for path in stale:
        print(f"{'stale' if only_checks else 'wrote'}: {path.relative_to(ROOT)}")
        if not only_checks:
            path.parent.mkdir(exist_ok=True)
            path.write_text(wanted[path])
    return int(only_checks and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
