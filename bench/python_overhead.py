"""Times what the Python package adds: recording one step, and importing up to a first result.

Usage: PYTHONPATH=build/python python bench/python_overhead.py
"""

import os
import subprocess
import sys
import time
import timeit

import rill

STEPS = ["x * y", "x * 0.5", "rill.sqrt(x)", "x[1:]"]
FIRST_RESULT = """
import time
start = time.perf_counter()
import rill
assert float(rill.ones(10).sum()) == 10
print(time.perf_counter() - start)
"""


def step_seconds(step: str) -> float:
    """The thread's own time to record the step and to drop it again; the best of many batches."""
    x, y = rill.ones(1000, rill.float32), rill.ones(1000, rill.float32)
    rill.eval(x, y)
    timer = timeit.Timer(step, timer=time.thread_time, globals={"rill": rill, "x": x, "y": y})
    return min(timer.repeat(repeat=25, number=4000)) / 4000


def first_result_seconds() -> float:
    """Wall time on the CPU backend; the best of five new processes."""
    environment = {**os.environ, "RILL_BACKEND": "cpu"}
    command = [sys.executable, "-c", FIRST_RESULT]
    return min(float(subprocess.check_output(command, env=environment)) for _ in range(5))


def main() -> None:
    for step in STEPS:
        print(f"{step:<28}{step_seconds(step) * 1e6:8.2f} us")
    print(f"{'import and first result':<28}{first_result_seconds() * 1e3:8.0f} ms")


if __name__ == "__main__":
    main()
