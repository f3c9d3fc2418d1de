"""Times the first result of expressions whose kernels are new, and of the same from the disk cache.

Each figure comes from a process of its own, once its backend is up and its input is on the device.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

import numpy as np

import rill


def softmax(x: rill.Array) -> rill.Array:
    weights = rill.exp(x - rill.max(x, axis=1, keepdims=True))
    return weights / rill.sum(weights, axis=1, keepdims=True)


EXPRESSIONS: dict[str, Callable[[rill.Array], rill.Array]] = {
    "map": lambda x: rill.exp(-x * x) * 2 + 1,
    "reduction": lambda x: rill.sum((x - 0.5) ** 2),
    "softmax": softmax,
    "scan": lambda x: rill.cumulative_sum(rill.reshape(x * x, (-1,))),
}


def first_milliseconds(backend: str, name: str) -> float:
    rill.set_backend(backend)
    x = rill.asarray(np.random.default_rng(0).random((1024, 1024), np.float32))
    rill.synchronize()
    begin = time.perf_counter()
    rill.eval(EXPRESSIONS[name](x))
    rill.synchronize()
    return 1e3 * (time.perf_counter() - begin)


def in_new_process(backend: str, name: str, cache: str) -> float:
    command = [sys.executable, __file__, backend, "--here", name]
    return float(subprocess.check_output(command, env=os.environ | {"RILL_CACHE_DIR": cache}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backend")
    parser.add_argument("--here", choices=EXPRESSIONS, help="time one, in this process")
    arguments = parser.parse_args()
    if arguments.here:
        print(first_milliseconds(arguments.backend, arguments.here))
        return
    print("| First result | Compiled, ms | From disk, ms |\n|---|--:|--:|")
    for name in EXPRESSIONS:
        with tempfile.TemporaryDirectory() as cache:
            cold, from_disk = (in_new_process(arguments.backend, name, cache) for _ in range(2))
        print(f"| {name} | {cold:.0f} | {from_disk:.1f} |")


if __name__ == "__main__":
    main()
