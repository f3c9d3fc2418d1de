"""Times solve, cholesky, eigh and svd against CuPy, or NumPy on the CPU, and checks each result."""

import argparse
import functools
import importlib
import statistics
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from compare import seconds_per_call
from libraries import CuPy, Library, NumPy, Rill
from numpy.typing import NDArray
from report import Row, table
from workloads import Array

FUNCTIONS = ["solve", "cholesky", "eigh", "svd"]
BATCH = (10_000, 16, 16)
# Few enough that a factorisation of seconds is timed once, after the call whose result is checked.
MOST_CALLS = 15
MOST_SECONDS = 1.0


def make_inputs(name: str, shape: tuple[int, ...], dtype: str) -> list[NDArray[Any]]:
    rng = np.random.default_rng(0)
    x = rng.standard_normal(shape).astype(dtype)
    if name == "solve":
        return [x, rng.standard_normal((*shape[:-1], 1)).astype(dtype)]
    if name == "svd":
        return [x]
    # The eigenvalues of x + x.mT lie within about 2.9 sqrt(n) of zero.
    shift = 6 * shape[-1] ** 0.5 if name == "cholesky" else 0
    return [x + x.mT + shift * np.eye(shape[-1], dtype=dtype)]


def backward_error(name: str, inputs: list[NDArray[Any]], parts: list[NDArray[Any]]) -> float:
    """The worst matrix's, in units of epsilon times n. The factors are tried on one vector."""
    a, n = inputs[0], inputs[0].shape[-1]
    probe = np.random.default_rng(1).standard_normal((n, 1))
    if name == "solve":
        probe, product = parts[0].astype(float), inputs[1]
    elif name == "cholesky":
        product = parts[0] @ (parts[0].mT @ probe)
    elif name == "eigh":
        product = parts[1] @ (parts[0][..., None] * (parts[1].mT @ probe))
    else:
        product = parts[0] @ (parts[1][..., None] * (parts[2] @ probe))
    size = functools.partial(np.linalg.norm, axis=(-2, -1))
    errors = size(a @ probe - product) / (size(a) / n**0.5 * size(probe))
    return float(errors.max() / (np.finfo(a.dtype).eps * n))


def measure(
    library: Library, name: str, inputs: list[NDArray[Any]], precision: str | None
) -> tuple[float, float]:
    """Gives the median milliseconds of a call that is waited for, and its error.

    `precision` is the type for Rill to compute in.
    """
    function = getattr(importlib.import_module(library.name.split()[0]).linalg, name)
    if isinstance(library, Rill):
        function = functools.partial(function, dtype=precision)
    start: Callable[[], Array] = functools.partial(function, *map(library.to_device, inputs))
    result = start()
    parts = [library.to_host(x) for x in (result if isinstance(result, tuple) else [result])]
    del result
    times: list[float] = []
    while len(times) < MOST_CALLS and sum(times) < MOST_SECONDS:
        times.append(seconds_per_call(library, start, 1))
    return 1e3 * statistics.median(times), backward_error(name, inputs, parts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backend")
    parser.add_argument("--only", nargs="+", choices=FUNCTIONS, default=FUNCTIONS)
    parser.add_argument("--side", type=int, help="default: 4096 on a GPU and 1024 on the CPU")
    parser.add_argument("--shapes", nargs="+", choices=["one", "batch"], default=["one", "batch"])
    parser.add_argument("--dtype", help="default: float32 on a GPU and float64 on the CPU")
    arguments = parser.parse_args()

    is_gpu = arguments.backend != "cpu"
    side = arguments.side or (4096 if is_gpu else 1024)
    dtype = arguments.dtype or ("float32" if is_gpu else "float64")
    libraries = [Rill(arguments.backend), CuPy() if is_gpu else NumPy()]
    # CuPy computes in the input's type, and NumPy in double precision, as Rill does by default.
    precision = dtype if is_gpu else None
    rows, failures = [], 0
    for shape in ((side, side) if word == "one" else BATCH for word in arguments.shapes):
        for name in arguments.only:
            inputs = make_inputs(name, shape, dtype)
            row = Row(f"{name}, {' x '.join(map(str, shape))}")
            for library, times in zip(libraries, (row.ours, row.peers), strict=True):
                times[library.name], error = measure(library, name, inputs, precision)
                verdict = "" if error < 10 else ", which is wrong"
                report = f"{library.name} {times[library.name]:.3g} ms, error {error:.2g} n eps"
                print(f"{row.name}: {report}{verdict}", file=sys.stderr)
                failures += bool(verdict)
            rows.append(row)
    print(table(rows))
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
