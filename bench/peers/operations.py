"""Times every operation of spec/ beside NumPy and SciPy, or CuPy, and checks the results."""

import argparse
import fnmatch
import importlib
import itertools
import os
import random
import sys
import time
import tracemalloc
import warnings
from collections import deque
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from libraries import CuPy, Library, NumPy, Rill
from operation_calls import SLOW_FOR_CUPY, Call, calls_by_operation
from operation_inputs import MAKERS, SHAPES, SPREADS, TYPES, Inputs, Setting
from operation_rows import (
    AS_NUMPY,
    DIFFERS,
    SAME,
    Measure,
    Row,
    append_row,
    described,
    read_rows,
    start_file,
    summary,
)
from turns import Turns

CPU_ENVIRONMENT = {
    # The peer keeps its pages, as Rill's pool does.
    "GLIBC_TUNABLES": "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=17179869184"
    ":glibc.malloc.arena_max=1",
    # OpenBLAS's threads would otherwise spin through the calls that follow, and take their cores.
    "OPENBLAS_THREAD_TIMEOUT": "18",
}
# A slower call is not repeated, and is not tried on ten times the data.
SLOW_SECONDS = 0.05
# A shard prepares calls until it has taken so long or holds settings of so many elements.
BATCH_SECONDS = 12
BATCH_ELEMENTS = 40_000_000


def changed(function: Callable[..., Any], target: Any, *arguments: Any, **keywords: Any) -> Any:
    function(target, *arguments, **keywords)
    return target


def arrays_in(result: Any) -> list[Any]:
    return list(result) if isinstance(result, tuple | list) else [result]


@dataclass
class Warm:
    """A call that one library has made once."""

    run: Callable[[], Any]
    peak_bytes: int
    first_seconds: float

    def measure(self, repeats: int) -> Measure:
        times: list[float] = []
        while len(times) < repeats and sum(times) < SLOW_SECONDS:
            begin = time.perf_counter()
            self.run()
            times.append(time.perf_counter() - begin)
        return Measure(min(times), self.peak_bytes, self.first_seconds)


class Runner:
    """Evaluates calls in one library, whose copies of the inputs it keeps."""

    def __init__(self, library: Library, package: str, extras: str) -> None:
        self.library = library
        self.is_ours = isinstance(library, Rill)
        self.xp = xp = importlib.import_module(package)
        modules = ("ndimage", "signal", "linalg") + ("special",) * (not self.is_ours)
        self.modules = {name: importlib.import_module(f"{extras}.{name}") for name in modules}
        label = xp.label if self.is_ours else self.modules["ndimage"].label
        self.fixed = {"xp": xp, "changed": changed, "ndimage_label": lambda x: label(x)[0]}
        self.names: dict[Setting, dict[str, Any]] = {}

    def placed(self, value: Any) -> Any:
        if isinstance(value, list) and self.library.is_gpu:
            # Each upload would wait for its turn on a shared GPU.
            return list(self.placed(np.stack(value)))
        if isinstance(value, list):
            return [self.placed(piece) for piece in value]
        return self.library.to_device(value) if isinstance(value, np.ndarray) else value

    def on_host(self, result: Any) -> Any:
        if isinstance(result, tuple | list):
            return [self.on_host(part) for part in result]
        return np.asarray(result) if np.isscalar(result) else self.library.to_host(result)

    def peak_of(self, call: Callable[[], None]) -> int:
        """What the library's allocator hands out, since both keep their pages."""
        if self.is_ours:
            self.xp.reset_peak_bytes()
            before = self.xp.stats()["bytes_in_use"]
            call()
            return int(self.xp.stats()["peak_bytes_in_use"] - before)
        if self.library.is_gpu:
            return self.library.peak_of(call)
        tracemalloc.start()
        try:
            call()
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    def prepared(self, call: Call, inputs: Inputs) -> Callable[[], Any]:
        """A function that makes the call and waits for it."""
        code = compile(call.text if self.is_ours else call.peer_text or call.text, "call", "eval")
        if inputs.setting not in self.names:
            rng = self.xp.random.default_rng(0)
            self.names[inputs.setting] = {"rng": rng, **self.fixed, **self.modules}
        names = self.names[inputs.setting]
        for name in set(code.co_names) & set(MAKERS) - set(names):
            names[name] = self.placed(inputs[name])

        def run() -> Any:
            result = eval(code, names)
            if self.is_ours:
                self.xp.eval(*(x for x in arrays_in(result) if isinstance(x, self.xp.Array)))
            self.library.wait(result)
            return result

        return run

    def warm_up(self, call: Call, inputs: Inputs) -> tuple[Warm, Any]:
        run = self.prepared(call, inputs)
        kept: list[Any] = []
        begin = time.perf_counter()
        peak = self.peak_of(lambda: kept.append(run()))
        return Warm(run, peak, time.perf_counter() - begin), self.on_host(kept.pop())


def agree(ours: Any, theirs: Any, is_narrow: bool) -> bool:
    if isinstance(theirs, list):
        return len(ours) == len(theirs) and all(
            map(agree, ours, theirs, itertools.repeat(is_narrow))
        )
    if ours.shape != theirs.shape:
        return False
    if np.array_equal(ours, theirs):
        return True
    if theirs.dtype.kind not in "fc":
        return False
    # NumPy's running sums of float32 keep about half of its digits, and a long one fewer.
    digits = min(np.finfo(theirs.dtype).precision, 6 if is_narrow else 15)
    scale = np.abs(theirs[np.isfinite(theirs)]).max(initial=0)
    tolerance = {3: 2e-3, 6: 1e-2}.get(digits, 1e-9) * scale
    return bool(np.allclose(ours, theirs, rtol=0, atol=tolerance, equal_nan=True))


def are_drawn_alike(ours: Any, theirs: Any) -> bool:
    """Whether about as many of both lie below the peer's quartiles."""
    marks = np.quantile(theirs.ravel()[:9999], [0.25, 0.5, 0.75])
    shares = [np.mean(ours <= mark) - np.mean(theirs <= mark) for mark in marks]
    return ours.shape == theirs.shape and max(map(abs, shares)) < 5 / ours.size**0.5


def gives_the_same(call: Call, inputs: Inputs, ours: Any, theirs: Any) -> bool:
    if "rng" in call.names:
        return are_drawn_alike(ours, theirs)
    code = compile(call.compared, "compared", "eval")
    names = {"np": np} | {name: inputs[name] for name in code.co_names if name in MAKERS}
    ours, theirs = (eval(code, names | {"r": result}) for result in (ours, theirs))
    return agree(ours, theirs, inputs.setting.dtype == "float32")


def settings_of(call: Call, options: argparse.Namespace) -> list[Setting]:
    """With `--variants`, the first few of an order in which each type and shape comes soon."""
    types, shapes, spreads = (
        random.Random(call.text + str(own)).sample(each, len(each))
        for own, asked in [
            (call.types, options.types),
            (call.shapes, options.shapes),
            (SPREADS, options.spreads),
        ]
        for each in [[name for name in own if name in asked]]
    )
    if not (types and shapes and spreads):
        return []
    turns = range(max(len(types), len(shapes), len(spreads)))
    first = [tuple(each[turn % len(each)] for each in (types, shapes, spreads)) for turn in turns]
    every = list(dict.fromkeys([*first, *itertools.product(types, shapes, spreads)]))
    return [Setting(*each, options.size) for each in every[: options.variants]]


@dataclass(frozen=True)
class Job:
    operation: str
    call: Call
    setting: Setting


@dataclass
class Checked:
    job: Job
    ours: Warm
    peer: Warm
    verdict: str


class Survey:
    """Warms up and checks a batch of calls beside the other shards, and then times it alone."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.turns = Turns()
        with self.turns.together():
            self.ours = Runner(Rill(options.backend), "rill", "rill")
            is_gpu = self.ours.library.is_gpu
            self.numpy = Runner(NumPy(), "numpy", "scipy")
            self.peer = Runner(CuPy(), "cupy", "cupyx.scipy") if is_gpu else self.numpy
        self.inputs: dict[Setting, Inputs] = {}
        self.rows: list[Row] = []

    def run(self, jobs: deque[Job]) -> None:
        while jobs:
            with self.turns.together():
                batch = self.check_batch(jobs)
            with self.turns.alone():
                for checked in batch:
                    jobs += self.measure(checked)

    def check_batch(self, jobs: deque[Job]) -> list[Checked]:
        for setting in set(self.inputs) - {jobs[0].setting}:
            del self.inputs[setting]
            for runner in (self.ours, self.peer, self.numpy):
                runner.names.pop(setting, None)
        end = time.monotonic() + (BATCH_SECONDS if self.options.shard[1] > 1 else 0)
        batch = []
        while jobs:
            batch.append(self.check(jobs.popleft()))
            is_full = sum(setting.size for setting in self.inputs) >= BATCH_ELEMENTS
            if is_full or time.monotonic() >= end or self.turns.is_awaited():
                break
        return [checked for checked in batch if checked]

    def check(self, job: Job) -> Checked | None:
        inputs = self.inputs.setdefault(job.setting, Inputs(job.setting))
        try:
            peer, expected = self.peer.warm_up(job.call, inputs)
        except (TypeError, ValueError, AttributeError, NotImplementedError):
            return None  # the peer lacks the function, or this type for it
        except Exception as error:
            print(f"The peer failed: {described(job.call.text, job.setting)}: {error}", flush=True)
            return None
        try:
            ours, result = self.ours.warm_up(job.call, inputs)
        except (TypeError, ValueError, NotImplementedError) as error:
            print(f"Rill refused: {described(job.call.text, job.setting)}: {error}", flush=True)
            return None
        if gives_the_same(job.call, inputs, result, expected):
            return Checked(job, ours, peer, SAME)
        # CuPy computes some results in float32, such as its windows, where NumPy uses float64.
        expected = self.numpy.on_host(self.numpy.prepared(job.call, inputs)())
        is_numpys = gives_the_same(job.call, inputs, result, expected)
        return Checked(job, ours, peer, AS_NUMPY if is_numpys else DIFFERS)

    def measure(self, checked: Checked) -> list[Job]:
        """Gives the job for ten times the data, if there is one."""
        job, options = checked.job, self.options
        peer, ours = checked.peer.measure(options.repeats), checked.ours.measure(options.repeats)
        self.rows.append(
            Row(job.operation, job.call.text, job.setting, ours, peer, checked.verdict)
        )
        if options.output:
            append_row(options.output, self.rows[-1])
        is_slow = max(ours.seconds, peer.seconds) >= SLOW_SECONDS
        if is_slow or options.one_size or job.setting.size != options.size:
            return []
        return [replace(job, setting=replace(job.setting, size=10 * options.size))]


def shard(text: str) -> tuple[int, int]:
    number, count = map(int, text.split("/"))
    if not 1 <= number <= count:
        raise ValueError(text)
    return number, count


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backend")
    parser.add_argument(
        "--only", nargs="+", default=["*"], metavar="PATTERN", help="names in spec/"
    )
    parser.add_argument("--skip", nargs="+", default=[], metavar="PATTERN")
    for name, choices in (("types", TYPES), ("shapes", SHAPES), ("spreads", SPREADS)):
        parser.add_argument(f"--{name}", nargs="+", choices=choices, default=choices)
    parser.add_argument(
        "--variants", type=int, help="the most types, shapes and spreads for a call"
    )
    parser.add_argument("--size", type=int, help="the smaller count of elements, a multiple of 200")
    parser.add_argument("--one-size", action="store_true", help="leave out ten times that size")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--output", type=Path, help="a CSV file for all the rows")
    parser.add_argument(
        "--quick", action="store_true", help="one size and variant, and nothing slow for CuPy"
    )
    parser.add_argument(
        "--shard", type=shard, default=(1, 1), metavar="K/N", help="every Nth call, from the Kth"
    )
    parser.add_argument(
        "--summarise", nargs="+", type=Path, metavar="CSV", help="read these rows, and time nothing"
    )
    options = parser.parse_args()
    if options.quick:
        options.one_size, options.variants = True, 1
        options.skip += SLOW_FOR_CUPY
    if options.size is None:
        options.size = 200_000 if options.backend == "cpu" else 2_500_000
    if options.size < 2000 or options.size % 200 != 0:
        parser.error("--size must be a multiple of 200, from 2000 up")
    if options.repeats < 1 or (options.variants is not None and options.variants < 1):
        parser.error("--repeats and --variants must be positive")
    return options


def matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatch.fnmatch(name, pattern) for pattern in patterns)


def surveyed(calls: list[tuple[str, Call]], options: argparse.Namespace) -> list[Row]:
    if options.backend == "cpu" and CPU_ENVIRONMENT.keys() - os.environ.keys():
        os.execve(sys.executable, sys.orig_argv, CPU_ENVIRONMENT | dict(os.environ))
    jobs = [Job(*named, setting) for named in calls for setting in settings_of(named[1], options)]
    if options.output:
        start_file(options.output)
    warnings.simplefilter("ignore", RuntimeWarning)
    survey = Survey(options)
    survey.run(deque(sorted(jobs, key=lambda job: astuple(job.setting))))
    return survey.rows


def main() -> int:
    options = parse_options()
    chosen = {
        name: calls
        for name, calls in calls_by_operation().items()
        if matches(name, options.only) and not matches(name, options.skip)
    }
    number, count = options.shard
    calls = [(name, call) for name in chosen for call in chosen[name]][number - 1 :: count]
    if options.summarise:
        rows = [row for path in options.summarise for row in read_rows(path)]
    else:
        rows = surveyed(calls, options)
    if not rows:
        sys.exit("no row was timed; --only takes the names of operations in spec/")

    timed = {row.operation for row in rows}
    wanted = set(chosen) if count == 1 else {name for name, _ in calls}
    print(f"{len(timed)} operations. Not timed: {', '.join(sorted(wanted - timed)) or 'none'}")
    print(summary(rows, 0.8 if options.backend == "cpu" else 0.9))
    return 1 if any(row.verdict == DIFFERS for row in rows) else 0


if __name__ == "__main__":
    sys.exit(main())
