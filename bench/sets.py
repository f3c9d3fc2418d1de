"""Times sets of 64-bit keys, and long complex sorts, beside CuPy on a GPU and NumPy elsewhere.

Usage: sets.py [BACKEND [KEYS]]. With another PYTHONPATH it times an older build.
Each figure is the median of the milliseconds that a call and its work take.
"""

import functools
import importlib.util
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy

import rill

SETS = ("union1d", "intersect1d", "setdiff1d")


def milliseconds(call: Callable[[], object], finish: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 3 or (len(times) < 21 and sum(times[1:]) < 0.05):
        start = time.perf_counter()
        call()
        finish()
        times.append(time.perf_counter() - start)
    return 1e3 * statistics.median(times[1:])


def main(backend: str = "cuda", keys: str = str(2**24)) -> None:
    rill.set_backend(backend)
    on_gpu = rill.current_device().is_gpu and importlib.util.find_spec("cupy")
    peer: Any = importlib.import_module("cupy") if on_gpu else numpy
    finish_peer = peer.cuda.Device().synchronize if on_gpu else lambda: None
    print(f"{'':48}{'rill':>9}{peer.__name__:>9}")

    def time_both(label: str, name: str, inputs: list[Any], **promises: bool) -> None:
        ours = functools.partial(getattr(rill, name), *map(rill.asarray, inputs), **promises)
        row = f"{name + ', ' + label:48}{milliseconds(ours, rill.synchronize):9.3f}"
        if not promises:
            theirs = functools.partial(getattr(peer, name), *map(peer.asarray, inputs))
            row += f"{milliseconds(theirs, finish_peer):9.3f}"
        print(row, flush=True)

    random = numpy.random.default_rng(0)
    for count in (int(keys) // 64, int(keys)):
        # Each list has two of every three keys, so half of its own are in the other.
        pool = numpy.cumsum(random.integers(1, 2**62 // count, count * 3 // 2)) - 2**61
        owner = random.integers(0, 3, len(pool), "int8")
        lists = [pool[owner != 0], pool[owner != 1]]
        # A prime step visits every place in an order that is nothing like theirs.
        shuffled = [x[numpy.arange(len(x)) * 1_000_000_007 % len(x)] for x in lists]
        for name in SETS:
            time_both(f"{count} sorted", name, lists)
            time_both(f"{count} promised sorted", name, lists, assume_sorted=True)
            time_both(f"{count} shuffled", name, shuffled)
        parts = random.random(2 * count)
        time_both(f"{count} complex128", "sort", [parts.view("complex128")])
        time_both(f"{count} complex64", "sort", [parts.astype("float32").view("complex64")])


if __name__ == "__main__":
    main(*sys.argv[1:])
