"""The command line of a generator."""

import argparse
from collections.abc import Callable, Iterable

from spec import ROOT


def update(usage: str, files: Callable[[], Iterable[tuple[str, str]]], own_folder: str) -> int:
    """Writes the files that are stale, and removes any others from `own_folder`."""
    parser = argparse.ArgumentParser(description=usage)
    parser.add_argument("--check", action="store_true", help="write nothing")
    only_checks = parser.parse_args().check
    wanted = dict.fromkeys((ROOT / own_folder).glob("*.md"))
    wanted |= {ROOT / name: text.encode() for name, text in files()}
    stale = [
        path for path, text in wanted.items() if not path.exists() or path.read_bytes() != text
    ]
    for path in stale:
        print(f"{'stale' if only_checks else 'updated'}: {path.relative_to(ROOT)}")
        if only_checks:
            continue
        if (text := wanted[path]) is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
    return int(only_checks and bool(stale))
