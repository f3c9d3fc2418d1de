"""Runs mixed random operations across streams, checks each result, and fails if memory grows.

Usage: PYTHONPATH=build/python python bench/soak.py BACKEND [--seconds 300] [--seed 1] [--loop]

A device keeps each kernel that it has compiled, so the operations come from a fixed set, and the
clock starts once all have run. With --loop they are small writes, whose order and slices never
repeat and which nothing waits for between samples.
"""

import argparse
import ctypes
import gc
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import rill

MIB = 1 << 20
SAMPLES = 30
SHAPES = [(33, 20), (192, 640)]
# Of the last third's median over the middle third's. The pool settles in the first.
ALLOWED_GROWTH = {"resident": 4 * MIB, "driver": 4 * MIB, "reserved": 4 * MIB, "in_use": 0}

# Each takes NumPy or Rill and two matrices of whole numbers from 0 to 9, as float32.
FORMULAS: dict[str, Callable[[Any, Any, Any], Any]] = {
    "chain": lambda xp, a, b: xp.where(a > b, a * 2 + b, xp.sqrt(b) - a),
    "views": lambda xp, a, b: a.T[::-1] * b.T,
    "softmax": lambda xp, a, b: (e := xp.exp(a - b)) / e.sum(axis=1, keepdims=True),
    "column sums": lambda xp, a, b: (a * b).sum(axis=0),
    "argmax": lambda xp, a, b: xp.argmax(a - b),
    "scan": lambda xp, a, b: xp.cumulative_sum(a.reshape(-1)),
    "gather": lambda xp, a, b: xp.take_along_axis(a, xp.astype(b, xp.int32), axis=1),
    "choose": lambda xp, a, b: xp.choose(xp.astype(a > 4, xp.int32), [a, b]),
    "mask": lambda xp, a, b: a[b > 6],
    "sort": lambda xp, a, b: xp.sort(a, axis=1),
    "argsort": lambda xp, a, b: xp.argsort(a.reshape(-1), stable=True),
    "unique": lambda xp, a, b: xp.unique(a),
    "concat": lambda xp, a, b: xp.concat([a, b]),
    "matmul": lambda xp, a, b: a @ b.T,
    "fft": lambda xp, a, b: xp.fft.fft(a + 1j * b) / a.shape[1],
}


class Workload:
    """Keeps arrays with copies in NumPy, and leaves several results unread at any time."""

    def __init__(self, seed: int, folder: Path) -> None:
        self.random, self.numbers = random.Random(seed), np.random.default_rng(seed)
        self.path = folder / "array.npy"
        self.streams = [rill.Stream() for _ in range(3)]
        self.arrays = {shape: [self.upload(shape) for _ in range(4)] for shape in SHAPES}
        self.unread: list[tuple[str, rill.Array, np.ndarray]] = []
        others = [self.replace, self.update, self.any_length, self.replay, self.task, self.file]
        self.actions = [*map(self.formula, FORMULAS), *others, self.bad_index, self.new_stream]

    def upload(self, shape: tuple[int, ...]) -> tuple[rill.Array, np.ndarray]:
        values = self.numbers.integers(0, 10, shape).astype(np.float32)
        return rill.asarray(values), values

    def pick(self, shape: tuple[int, int], count: int = 1) -> list[Any]:
        return [part for pair in self.random.sample(self.arrays[shape], count) for part in pair]

    def formula(self, name: str) -> Callable[[tuple[int, int]], None]:
        def run(shape: tuple[int, int]) -> None:
            a, a_values, b, b_values = self.pick(shape, 2)
            result = FORMULAS[name](rill, a, b)
            rill.eval(result)
            self.unread.append((name, result, FORMULAS[name](np, a_values, b_values)))

        return run

    def replace(self, shape: tuple[int, int]) -> None:
        self.arrays[shape][self.random.randrange(4)] = self.upload(shape)

    def update(self, shape: tuple[int, int]) -> None:
        """The write must run the step that is still to read the old values."""
        a, a_values, b, b_values = self.pick(shape, 2)
        self.unread.append(("before an update", a + 1, a_values + 1))
        a[...] = (a + b) % 10
        a_values[...] = (a_values + b_values) % 10

    def any_length(self, shape: tuple[int, int]) -> None:
        x, values = self.upload((self.random.randrange(100, shape[0] * shape[1]),))
        result = x + 1
        rill.eval(result)
        self.unread.append(("any length", result, values + 1))

    def replay(self, shape: tuple[int, int]) -> None:
        a, values = self.pick(shape)
        rill.eval(a)
        graph = rill.capture(lambda x: x + 1, a)
        graph.replay()
        self.unread.append(("replay", graph.outputs[0], values + 1))

    def task(self, shape: tuple[int, int]) -> None:
        rill.submit_task(lambda frame: None, reads=self.pick(shape)[:1], workspace_bytes=4096)

    def file(self, shape: tuple[int, int]) -> None:
        a, values = self.pick(shape)
        rill.save(self.path, a)
        self.unread.append(("file", rill.load(self.path), values.copy()))

    def bad_index(self, shape: tuple[int, int]) -> None:
        try:
            self.pick(shape)[0][rill.asarray([shape[0]])].tolist()
        except IndexError:
            return
        sys.exit("FAILED: a bad index went unreported")

    def new_stream(self, _: tuple[int, int]) -> None:
        self.streams[self.random.randrange(3)] = rill.Stream()

    def run(self, action: Callable[[tuple[int, int]], None], shape: tuple[int, int]) -> None:
        with self.random.choice(self.streams):
            action(shape)
        self.check(keep=6)

    def warm_up(self) -> None:
        for shape in SHAPES:
            for action in self.actions:
                self.run(action, shape)

    def step(self) -> None:
        self.run(self.random.choice(self.actions), self.random.choice(SHAPES))

    def check(self, keep: int = 0) -> None:
        while len(self.unread) > keep:
            name, result, expected = self.unread.pop(self.random.randrange(len(self.unread)))
            with self.random.choice(self.streams):
                actual = rill.to_numpy(result)
            if actual.shape != expected.shape or not np.allclose(actual, expected, 1e-5, 1e-5):
                sys.exit(f"FAILED: '{name}' gave\n{actual}\nand NumPy\n{expected}")


class EndlessLoop:
    """Updates three squares of uint32, whose arithmetic is exact, and their copies in NumPy."""

    SIDE = 200

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        numbers = np.random.default_rng(seed)
        self.copies = [numbers.integers(0, 1 << 32, (self.SIDE,) * 2, np.uint32) for _ in range(3)]
        self.arrays = [rill.asarray(values) for values in self.copies]

    def warm_up(self) -> None:
        for _ in range(20_000):
            self.step()

    def step(self) -> None:
        to, source, kind = (self.random.randrange(count) for count in (3, 3, 5))
        i, j, length = (self.random.randrange(2, self.SIDE) for _ in range(3))
        squares: Any
        for squares in (self.arrays, self.copies):
            a, b = squares[to], squares[source]
            if kind == 0:
                a[i, :length] += b[j, -length:] * 3
            elif kind == 1:
                a[:length, j] ^= b[i, :length] + length
            elif kind == 2:
                a[i, j] = b[j, :length].sum(dtype=np.uint32)
            elif kind == 3:
                a[i - 2 : i, 1:length] -= b[j - 2 : j, : length - 1] >> 1
            else:
                a[i, j] = b[j, i] ^ length

    def check(self) -> None:
        if not all(map(np.array_equal, map(rill.to_numpy, self.arrays), self.copies)):
            sys.exit("FAILED: the loop's arrays are not NumPy's")


def driver_bytes() -> int | None:
    """What NVIDIA's driver counts for this process. A container may hide whose each count is."""
    if not shutil.which("nvidia-smi"):
        return None
    query = ["nvidia-smi", "--query-compute-apps=pid,used_memory", "--format=csv,noheader,nounits"]
    lines = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    rows = [row for line in lines if (row := line.split(", "))[-1].isdigit()]
    own = [row for row in rows if row[0] == str(os.getpid())] or rows
    return sum(int(row[1]) for row in own) * MIB if own else None


def measure(workload: Workload | EndlessLoop, backend: str) -> dict[str, int]:
    workload.check()
    gc.collect()
    rill.synchronize()
    ctypes.CDLL(None).malloc_trim(0)  # what malloc keeps for later comes and goes
    stats = rill.stats()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    memory = {
        "resident": pages * os.sysconf("SC_PAGE_SIZE"),
        "in_use": stats["bytes_in_use"],
        "reserved": stats["bytes_reserved"],
    }
    driver = None if backend == "cpu" else driver_bytes()
    return memory if driver is None else memory | {"driver": driver}


def has_grown(samples: list[dict[str, int]]) -> bool:
    middle, last = samples[SAMPLES // 3 : 2 * SAMPLES // 3], samples[2 * SAMPLES // 3 :]
    grown = False
    for name in samples[-1]:
        before, after = (
            statistics.median(each[name] for each in part if name in each)
            for part in (middle, last)
        )
        is_flat = after - before <= ALLOWED_GROWTH[name]
        print(
            f"{name}: {before / MIB:.1f} to {after / MIB:.1f} MiB, {'flat' if is_flat else 'GREW'}"
        )
        grown |= not is_flat
    return grown


def soak(workload: Workload | EndlessLoop, backend: str, seconds: float) -> bool:
    workload.warm_up()
    samples, count, start = [], 0, time.monotonic()
    for number in range(1, SAMPLES + 1):
        while time.monotonic() - start < seconds * number / SAMPLES:
            workload.step()
            count += 1
        samples.append(measure(workload, backend))
        memory = "  ".join(f"{name} {size / MIB:.1f}" for name, size in samples[-1].items())
        compiled = rill.stats()["kernels_compiled"]
        elapsed = time.monotonic() - start
        print(f"{elapsed:5.0f} s  {count:8} operations  {compiled} compiled  MiB: {memory}")
    return not has_grown(samples)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("backend")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--loop", action="store_true")
    options = parser.parse_args()
    rill.set_backend(options.backend)
    with tempfile.TemporaryDirectory() as folder:
        seed = options.seed
        workload = EndlessLoop(seed) if options.loop else Workload(seed, Path(folder))
        passed = soak(workload, options.backend, options.seconds)
    print("passed" if passed else "FAILED: memory grew")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
