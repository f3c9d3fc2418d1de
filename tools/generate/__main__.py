"""Writes everything that follows from spec/. With --check, fails if any of it is stale.

Usage: python3 tools/generate [--check]
"""

import sys
from collections.abc import Iterator

import c_api
import c_reference
import cpp_layer
import entry_points
import fortran_layer
import julia_layer
import python_layer
import rust_layer
import samples
from outputs import update
from spec import SpecError, load


def files() -> Iterator[tuple[str, str]]:
    spec = load()
    languages = cpp_layer, python_layer, rust_layer, fortran_layer, julia_layer
    for layer in (c_api, entry_points, *languages, samples, c_reference):
        yield from layer.files(spec)


if __name__ == "__main__":
    try:
        sys.exit(update(__doc__, files, "docs/reference/c"))
    except SpecError as error:
        sys.exit(f"spec: {error}")
