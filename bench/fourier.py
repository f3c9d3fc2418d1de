"""Times the CPU's Fourier transforms beside scipy.fft, and measures the errors of both.

Usage: RILL_BACKEND=cpu PYTHONPATH=build/python python bench/fourier.py [WORD...]

Words pick the rows whose names hold them all. SciPy gets a worker for each core. A time is the best
of several batches, which the two libraries take in turn. An error is the distance from SciPy's
result in a wider type, relative to that result's norm, in units of the type's epsilon.
"""

import os
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy.fft

import rill

ROUNDS = 4
BATCH_SECONDS = 0.004

# Each is the last axes of an array, with how many such blocks it has.
BLOCKS: dict[str, list[tuple[int, tuple[int, ...]]]] = {
    "one row": [(1, (n,)) for n in (64, 1000, 4096, 65536, 3**11, 10**6, 2**20)],
    "one prime row": [(1, (n,)) for n in (1009, 65537, 262147)],
    "many rows": [(2**18 // n, (n,)) for n in (8, 60, 243, 1024, 16384)],
    "many prime rows": [(2**18 // n, (n,)) for n in (13, 97, 251, 4099)],
    "two axes": [(1, (n, n)) for n in (64, 509, 512, 1950)] + [(256, (32, 32)), (1, (30000, 6))],
    "three axes": [(1, (n, n, n)) for n in (32, 61, 100)],
}


@dataclass(frozen=True)
class Case:
    group: str
    function: str
    precision: str
    count: int
    lengths: tuple[int, ...]

    def __str__(self) -> str:
        lengths = "x".join(map(str, self.lengths))
        return f"{self.function} {self.precision} {self.count} of {lengths}"

    def values(self) -> np.ndarray:
        rng = np.random.default_rng(0)
        *outer, last = self.lengths
        if self.function == "rfftn":
            return rng.random((self.count, *outer, last)).astype(self.precision) - 0.5
        terms = last // 2 + 1 if self.function == "irfftn" else last
        parts = rng.random((self.count, *outer, 2 * terms)).astype(self.precision) - 0.5
        return parts.view(np.result_type(self.precision, np.complex64))

    def transform(self, library: Any, x: Any, **options: int) -> Callable[[], Any]:
        function = getattr(library, self.function)
        axes = tuple(range(1, len(self.lengths) + 1))
        return lambda: function(x, self.lengths, axes, **options)


def all_cases() -> list[Case]:
    return [
        Case(group, function, precision, count, lengths)
        for group, blocks in BLOCKS.items()
        for count, lengths in blocks
        for function in ("fftn", "rfftn", "irfftn")
        for precision in ("float32", "float64")
    ]


def on_rill(case: Case, values: np.ndarray) -> Callable[[], rill.ndarray]:
    transform = case.transform(rill.fft, rill.asarray(values))

    def run() -> rill.ndarray:
        result: rill.ndarray = transform()
        rill.eval(result)
        rill.synchronize()
        return result

    return run


def on_scipy(case: Case, values: np.ndarray) -> Callable[[], np.ndarray]:
    return case.transform(scipy.fft, values, workers=len(os.sched_getaffinity(0)))


def seconds(call: Callable[[], object]) -> float:
    calls, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < BATCH_SECONDS or calls == 0:
        call()
        calls += 1
    return elapsed / calls


def measure(case: Case) -> tuple[float, ...]:
    """Rill's and SciPy's times, and then their errors."""
    values = case.values()
    calls = on_rill(case, values), on_scipy(case, values)
    wide = np.float64 if case.precision == "float32" else np.longdouble
    exact = on_scipy(case, values.astype(np.result_type(values, wide)))()
    unit = np.linalg.norm(exact) * np.finfo(case.precision).eps
    errors = [float(np.linalg.norm(np.asarray(call()) - exact) / unit) for call in calls]
    rounds = [[seconds(call) for call in calls] for _ in range(ROUNDS)]
    return *map(min, zip(*rounds, strict=True)), *errors


def main(words: list[str]) -> None:
    ratios: dict[str, list[float]] = {}
    print(f"{'':<36}{'Rill, us':>10}{'SciPy, us':>11}{'Ratio':>7}{'Error':>7}{'Theirs':>8}")
    for case in all_cases():
        if not set(words) <= set(str(case).split()):
            continue
        ours, theirs, error, their_error = measure(case)
        ratios.setdefault(case.group, []).append(theirs / ours)
        times = f"{ours * 1e6:10.1f}{theirs * 1e6:11.1f}{theirs / ours:7.2f}"
        print(f"{case!s:<36}{times}{error:7.2f}{their_error:8.2f}", flush=True)
    ratios["all"] = [ratio for group in ratios.values() for ratio in group]
    for group, each in ratios.items():
        print(
            f"{group}: geometric mean {statistics.geometric_mean(each):.2f}, least {min(each):.2f}"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
