"""Times what the Python package adds: one step beside NumPy's, and importing up to a first result.

Usage: PYTHONPATH=build/python python bench/python_overhead.py
"""

import os
import subprocess
import sys
import time
import timeit
from typing import Any

import numpy

import rill

STEPS = [
    "x * y",
    "x * 0.5",
    "xp.sqrt(x)",
    "x[1:]",
    "x[1:9] = y[:8]",
    "float(a[1, 2])",
    "a[1, 2] = 0.5",
]
FIRST_RESULT = """
import time
start = time.perf_counter()
import rill
assert float(rill.ones(10).sum()) == 10
print(time.perf_counter() - start)
"""


def step_seconds(step: str, xp: Any) -> float:
    """The thread's own time to record the step and to drop it again; the best of many batches."""
    names = {"xp": xp, "x": xp.ones(1000, "f4"), "y": xp.ones(1000, "f4"), "a": xp.ones((4, 4))}
    rill.synchronize()
    timer = timeit.Timer(step, timer=time.thread_time, globals=names)
    return min(timer.repeat(repeat=25, number=4000)) / 4000


def first_result_seconds() -> float:
    """Wall time on the CPU backend; the best of five new processes."""
    environment = {**os.environ, "RILL_BACKEND": "cpu"}
    command = [sys.executable, "-c", FIRST_RESULT]
    return min(float(subprocess.check_output(command, env=environment)) for _ in range(5))


def main() -> None:
    for step in STEPS:
        ours, numpys = (step_seconds(step, xp) * 1e6 for xp in (rill, numpy))
        print(f"{step:<28}{ours:8.2f} us, and in NumPy {numpys:.2f} us")
    print(f"{'import and first result':<28}{first_result_seconds() * 1e3:8.0f} ms")


if __name__ == "__main__":
    main()
