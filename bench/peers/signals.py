"""Times Rill's sosfilt and welch against CuPy's, or SciPy's on the CPU, and checks the results."""

import argparse
import sys
from collections.abc import Callable

import numpy as np
import scipy.signal
from filters import compare_chosen
from workloads import Array, Functions, Inputs, Workload


def all_workloads(count: int) -> list[Workload]:
    sos = scipy.signal.ellip(8, 0.1, 80, 0.2, output="sos")

    def noise(dtype: type, rows: int = 1) -> Callable[[], Inputs]:
        shape = (rows, count // rows) if rows > 1 else (count,)
        return lambda: (
            np.random.default_rng(0).standard_normal(shape).astype(dtype),
            sos.astype(dtype),
        )

    def sosfilt(f: Functions, x: Array, sections: Array) -> Array:
        return f.signal.sosfilt(sections, x)

    def welch(f: Functions, x: Array, _: Array) -> Array:
        return f.signal.welch(x, nperseg=1024)[1]

    return [
        Workload("sosfilt_long", sosfilt, noise(np.float64), 1e-9),
        Workload("sosfilt_many", sosfilt, noise(np.float64, 1000), 1e-9),
        Workload("sosfilt_long_float32", sosfilt, noise(np.float32), 1e-3),
        Workload("welch_long", welch, noise(np.float64), 1e-9),
        Workload("welch_many_float32", welch, noise(np.float32, 64), 1e-4),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=16_000_000, help="of all signals together")
    return compare_chosen(parser, lambda arguments: all_workloads(arguments.samples))


if __name__ == "__main__":
    sys.exit(main())
