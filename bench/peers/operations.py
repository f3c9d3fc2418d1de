"""Times every operation of spec/ beside NumPy and SciPy, or CuPy, and checks the results."""

import argparse
import csv
import fnmatch
import importlib
import itertools
import os
import random
import statistics
import sys
import time
import tracemalloc
import warnings
from collections.abc import Callable
from dataclasses import astuple, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from libraries import CuPy, Library, NumPy, Rill
from operation_calls import Call, calls_by_operation
from operation_inputs import MAKERS, SHAPES, SPREADS, TYPES, Inputs, Setting
from report import markdown

CPU_ENVIRONMENT = {
    # The peer keeps its pages, as Rill's pool does.
    "GLIBC_TUNABLES": "glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=17179869184"
    ":glibc.malloc.arena_max=1",
    # OpenBLAS's threads would otherwise spin through the calls that follow, and take their cores.
    "OPENBLAS_THREAD_TIMEOUT": "18",
}
# A slower call is not repeated, and is not tried on ten times the data.
SLOW_SECONDS = 0.05
MOST_GROWTH = 15
MOST_MEMORY = 2
# Below this, a peak is mostly fixed workspace.
LEAST_PEAK_BYTES = 2**20


@dataclass
class Measure:
    seconds: float
    peak_bytes: int


@dataclass
class Row:
    operation: str
    call: Call
    setting: Setting
    ours: Measure
    peer: Measure

    @property
    def speedup(self) -> float:
        return self.peer.seconds / self.ours.seconds


def changed(function: Callable[..., Any], target: Any, *arguments: Any, **keywords: Any) -> Any:
    function(target, *arguments, **keywords)
    return target


def arrays_in(result: Any) -> list[Any]:
    return list(result) if isinstance(result, tuple | list) else [result]


class Runner:
    """Evaluates calls in one library, whose copies of one setting's inputs it keeps."""

    def __init__(self, library: Library, package: str, extras: str) -> None:
        self.library = library
        self.is_ours = isinstance(library, Rill)
        self.xp = xp = importlib.import_module(package)
        modules = ("ndimage", "signal", "linalg") + ("special",) * (not self.is_ours)
        self.modules = {name: importlib.import_module(f"{extras}.{name}") for name in modules}
        label = xp.label if self.is_ours else self.modules["ndimage"].label
        self.fixed = {"xp": xp, "changed": changed, "ndimage_label": lambda x: label(x)[0]}
        self.names: dict[str, Any] = {}

    def forget_inputs(self) -> None:
        self.names = {"rng": self.xp.random.default_rng(0), **self.fixed, **self.modules}

    def placed(self, value: Any) -> Any:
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

    def measure(self, call: Call, inputs: Inputs, repeats: int) -> tuple[Measure, Any]:
        code = compile(call.text if self.is_ours else call.peer_text or call.text, "call", "eval")
        for name in set(code.co_names) & set(MAKERS) - set(self.names):
            self.names[name] = self.placed(inputs[name])

        def run() -> Any:
            result = eval(code, self.names)
            if self.is_ours:
                self.xp.eval(*(x for x in arrays_in(result) if isinstance(x, self.xp.Array)))
            self.library.wait(result)
            return result

        kept: list[Any] = []
        peak = self.peak_of(lambda: kept.append(run()))
        result = self.on_host(kept.pop())
        times: list[float] = []
        while len(times) < repeats and sum(times) < SLOW_SECONDS:
            begin = time.perf_counter()
            run()
            times.append(time.perf_counter() - begin)
        return Measure(min(times), peak), result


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


class Survey:
    def __init__(self, backend: str, repeats: int) -> None:
        self.ours = Runner(Rill(backend), "rill", "rill")
        is_gpu = self.ours.library.is_gpu
        self.peer = (
            Runner(CuPy(), "cupy", "cupyx.scipy") if is_gpu else Runner(NumPy(), "numpy", "scipy")
        )
        self.repeats = repeats
        self.rows: list[Row] = []
        self.refused: list[str] = []
        self.wrong: list[str] = []

    def run(self, setting: Setting, calls: list[tuple[str, Call]]) -> list[Row]:
        inputs = Inputs(setting)
        self.ours.forget_inputs()
        self.peer.forget_inputs()
        rows = []
        for operation, call in calls:
            where = f"`{call.text}`, {', '.join(map(str, astuple(setting)))}"
            try:
                peer, expected = self.peer.measure(call, inputs, self.repeats)
            except (TypeError, ValueError, AttributeError, NotImplementedError):
                continue  # the peer lacks the function, or this type for it
            try:
                ours, result = self.ours.measure(call, inputs, self.repeats)
            except (TypeError, ValueError, NotImplementedError) as error:
                self.refused.append(f"{where}: {error}")
                continue
            if not gives_the_same(call, inputs, result, expected):
                self.wrong.append(where)
            rows.append(Row(operation, call, setting, ours, peer))
        self.rows += rows
        return rows


def listing(title: str, figure: str, rows: list[tuple[float, Row]], total: int) -> str:
    """Each call once, with the first of its rows."""
    by_call: dict[Call, list[tuple[float, Row]]] = {}
    for value, row in rows:
        by_call.setdefault(row.call, []).append((value, row))
    lines = [
        [
            f"`{row.call.text}`",
            *map(str, astuple(row.setting)),
            f"{1e3 * row.ours.seconds:.3g}",
            f"{value:.2f}",
            str(1 + len(others)),
        ]
        for (value, row), *others in by_call.values()
    ]
    headings = ["Call", "Type", "Shape", "Data", "Size", "Rill, ms", figure, "Rows"]
    return f"\n{title}: {len(rows)} of {total}\n" + (
        "\n" + markdown(headings, lines) if lines else ""
    )


def summary(rows: list[Row], target: float) -> str:
    def worst_first(pairs: list[tuple[float, Row]], sign: int) -> list[tuple[float, Row]]:
        return sorted(pairs, key=lambda pair: sign * pair[0])

    text = ""
    for size in sorted({row.setting.size for row in rows}):
        speedups = [row.speedup for row in rows if row.setting.size == size]
        text += (
            f"Size {size}: {len(speedups)} rows, median {statistics.median(speedups):.2f}, "
            f"{sum(speedup < target for speedup in speedups)} under {target}\n"
        )
    slow = [(row.speedup, row) for row in rows if row.speedup < target]
    text += listing(f"Rows under {target}", "Peer / Rill", worst_first(slow, 1), len(rows))
    larger = {(row.call, replace(row.setting, size=row.setting.size // 10)): row for row in rows}
    pairs = [(row, larger[key]) for row in rows if (key := (row.call, row.setting)) in larger]
    growths = [(large.ours.seconds / small.ours.seconds, large) for small, large in pairs]
    steep = [pair for pair in growths if pair[0] > MOST_GROWTH]
    text += listing(f"Growth over {MOST_GROWTH}", "Growth", worst_first(steep, -1), len(pairs))
    peaks = [
        (row.ours.peak_bytes / max(row.peer.peak_bytes, LEAST_PEAK_BYTES), row) for row in rows
    ]
    high = [pair for pair in peaks if pair[0] > MOST_MEMORY]
    title = f"Peaks over {MOST_MEMORY} times the peer's"
    return text + listing(title, "Rill / peer", worst_first(high, -1), len(rows))


def write_rows(rows: list[Row], path: Path) -> None:
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(
            [
                "operation",
                "call",
                "type",
                "shape",
                "data",
                "size",
                "seconds",
                "peak",
                "peer_seconds",
                "peer_peak",
            ]
        )
        for row in rows:
            figures = (*astuple(row.setting), *astuple(row.ours), *astuple(row.peer))
            writer.writerow([row.operation, row.call.text, *figures])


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
    options = parser.parse_args()
    if options.size is None:
        options.size = 200_000 if options.backend == "cpu" else 2_500_000
    if options.size < 2000 or options.size % 200 != 0:
        parser.error("--size must be a multiple of 200, from 2000 up")
    if options.repeats < 1 or (options.variants is not None and options.variants < 1):
        parser.error("--repeats and --variants must be positive")
    return options


def matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatch.fnmatch(name, pattern) for pattern in patterns)


def main() -> int:
    options = parse_options()
    if options.backend == "cpu" and CPU_ENVIRONMENT.keys() - os.environ.keys():
        os.execve(sys.executable, sys.orig_argv, CPU_ENVIRONMENT | dict(os.environ))
    chosen = {
        name: calls
        for name, calls in calls_by_operation().items()
        if matches(name, options.only) and not matches(name, options.skip)
    }
    plan: dict[Setting, list[tuple[str, Call]]] = {}
    for operation, calls in chosen.items():
        for call in calls:
            for setting in settings_of(call, options):
                plan.setdefault(setting, []).append((operation, call))

    warnings.simplefilter("ignore", RuntimeWarning)
    survey = Survey(options.backend, options.repeats)
    for setting, planned in plan.items():
        rows = survey.run(setting, planned)
        quick = [x for x in rows if max(x.ours.seconds, x.peer.seconds) < SLOW_SECONDS]
        if not options.one_size:
            survey.run(
                replace(setting, size=10 * setting.size), [(x.operation, x.call) for x in quick]
            )
    if not survey.rows:
        sys.exit("no row was timed; --only takes the names of operations in spec/")

    if options.output:
        write_rows(survey.rows, options.output)
    timed = {row.operation for row in survey.rows}
    print(f"{len(timed)} operations. Not timed: {', '.join(sorted(set(chosen) - timed)) or 'none'}")
    print(summary(survey.rows, 0.9 if survey.ours.library.is_gpu else 0.8))
    for title, lines in (("Rill refused", survey.refused), ("The results differ", survey.wrong)):
        for line in lines:
            print(f"{title}: {line}")
    return 1 if survey.wrong else 0


if __name__ == "__main__":
    sys.exit(main())
