"""Times Rill and each installed peer on the 25 workloads, and checks that their results agree."""

import argparse
import importlib.util
import os
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from libraries import Library, Rill, peer_makers
from numpy.typing import NDArray
from precompile import precompile
from report import Growth, Row, draw_chart, growth_table, memory_table, table
from resident import resident_growth
from workloads import Array, Inputs, Sizes, Workload, all_workloads

BATCHES = 5
BATCH_SECONDS = 0.02
# Slower calls are timed only three times, or once.
SLOW_SECONDS = 0.1
VERY_SLOW_SECONDS = 0.5


def seconds_per_call(library: Library, start: Callable[[], Array], calls: int) -> float:
    begin = time.perf_counter()
    for _ in range(calls):
        result = None  # frees the last result first, as a loop that drops it would
        result = start()
    library.wait(result)
    return (time.perf_counter() - begin) / calls


def median_milliseconds(library: Library, start: Callable[[], Array]) -> float:
    first = seconds_per_call(library, start, 1)
    if first > VERY_SLOW_SECONDS:
        return 1e3 * first
    second = seconds_per_call(library, start, 1)
    warm = min(first, second)
    if warm > SLOW_SECONDS:
        return 1e3 * statistics.median([first, second, seconds_per_call(library, start, 1)])
    calls = max(1, round(BATCH_SECONDS / warm))
    return 1e3 * statistics.median(seconds_per_call(library, start, calls) for _ in range(BATCHES))


def measure(library: Library, workload: Workload, inputs: Inputs) -> tuple[float, NDArray[Any]]:
    """Gives the median milliseconds of a call, and its result."""
    start = library.prepare(workload, [library.to_device(array) for array in inputs])
    result = library.to_host(start())
    return median_milliseconds(library, start), result


def measure_peaks(workload: Workload, libraries: list[Library]) -> dict[str, int]:
    inputs = workload.make_inputs()
    return {
        library.name: library.peak_bytes(workload, [library.to_device(array) for array in inputs])
        for library in libraries
        if library.supports(workload)
    }


def agree(result: NDArray[Any], expected: NDArray[Any], tolerance: float) -> bool:
    if result.shape != expected.shape or tolerance == 0:
        return np.array_equal(result, expected)
    return bool(np.abs(result - expected).max() <= tolerance * np.abs(expected).max())


def run_workload(workload: Workload, libraries: list[Library]) -> tuple[Row, bool]:
    """Gives the times, and whether every result agreed with the first."""
    inputs = workload.make_inputs()
    row = Row(workload.name)
    expected = None
    all_agree = True
    for library in libraries:
        if not library.supports(workload):
            continue
        milliseconds, result = measure(library, workload, inputs)
        (row.ours if isinstance(library, Rill) else row.peers)[library.name] = milliseconds
        if expected is None:
            expected = result
        elif not agree(result, expected, workload.tolerance):
            print(
                f"{workload.name}: {library.name} and {libraries[0].name} differ", file=sys.stderr
            )
            all_agree = False
    return row, all_agree


def print_comparison(workloads: list[Workload], libraries: list[Library]) -> int:
    """Gives the exit status, which is 1 if any results differ."""
    outcomes = [run_workload(workload, libraries) for workload in workloads]
    print(table([row for row, _ in outcomes]))
    return 0 if all(agreed for _, agreed in outcomes) else 1


def installed_peers(is_gpu: bool, names: list[str] | None) -> list[Library]:
    makers = peer_makers(is_gpu)
    peers = []
    for name in makers if names is None else names:
        if name not in makers:
            sys.exit(f"no peer is named {name}; there are {', '.join(makers)}")
        try:
            peers.append(makers[name]())
        except ImportError as error:
            print(f"skipping {name}: {error}", file=sys.stderr)
    return peers


def by_name(sizes: Sizes) -> dict[str, Workload]:
    return {workload.name: workload for workload in all_workloads(sizes)}


def measure_growth(name: str, sizes: Sizes, libraries: list[Library]) -> Growth:
    row = Growth(name)
    for workload in (by_name(sizes)[name], by_name(sizes.scaled(10))[name]):
        inputs = workload.make_inputs()
        row.input_bytes.append(sum(array.nbytes for array in inputs))
        for library in libraries:
            start = library.prepare(workload, [library.to_device(array) for array in inputs])
            library.wait(start())
            row.times.setdefault(library.name, []).append(median_milliseconds(library, start))
    return row


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="+", help="Rill's; ratios are to the first")
    parser.add_argument("--odd", action="store_true", help="sizes that are not powers of two")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the amount of data")
    parser.add_argument("--only", nargs="+", metavar="WORKLOAD")
    parser.add_argument("--peers", nargs="*", metavar="PEER", help="default: all installed")
    parser.add_argument(
        "--precompile", type=int, metavar="N", help="first compiles the peers' code in N processes"
    )
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--no-timing", action="store_true", help="stops after --precompile")
    mode.add_argument("--memory", action="store_true", help="adds a table of peak memory")
    mode.add_argument("--growth", action="store_true", help="times Rill alone, on 10x the data too")
    parser.add_argument("--output", type=Path, metavar="STEM", help="writes STEM.md and STEM.png")
    arguments = parser.parse_args()
    known = list(by_name(Sizes.for_device(False, False)))
    if unknown := set(arguments.only or ()) - set(known):
        parser.error(f"no workload is named {', '.join(sorted(unknown))}")
    arguments.only = arguments.only or known
    return arguments


def publish(text: str, stem: Path | None) -> None:
    print(text)
    if stem:
        stem.with_suffix(".md").write_text(text)


def main() -> int:
    arguments = parse_arguments()
    is_gpu = arguments.backends[0] != "cpu"
    sizes = Sizes.for_device(is_gpu, arguments.odd).scaled(arguments.scale)
    if not is_gpu:
        # Else torch.compile starts CUDA, which does not survive the forks of --precompile.
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
    if arguments.precompile:
        precompile(is_gpu, sizes, arguments.only, arguments.peers, arguments.precompile)
    if arguments.no_timing:
        return 0
    libraries: list[Library] = [Rill(backend) for backend in arguments.backends]
    if arguments.growth:
        growths = [measure_growth(name, sizes, libraries) for name in arguments.only]
        publish(growth_table(growths), arguments.output)
        return 0
    if arguments.memory and not is_gpu:
        try:
            resident_growth(lambda: None)
        except OSError as error:
            sys.exit(f"--memory cannot be measured here: {error}")
    libraries += installed_peers(is_gpu, arguments.peers)

    workloads = by_name(sizes)
    rows, failures = [], 0
    for name in arguments.only:
        row, all_agree = run_workload(workloads[name], libraries)
        if arguments.memory:
            row.peaks = measure_peaks(workloads[name], libraries)
        times = (f"{who} {ms:.3g}" for who, ms in (row.ours | row.peers).items())
        print(f"{name}: {', '.join(times)}", file=sys.stderr)
        rows.append(row)
        failures += not all_agree
    publish(table(rows) + ("\n" + memory_table(rows) if arguments.memory else ""), arguments.output)
    if arguments.output:
        if importlib.util.find_spec("matplotlib") is None:
            print("no chart: matplotlib is not installed", file=sys.stderr)
        else:
            draw_chart(rows, libraries[0].name, arguments.output.with_suffix(".png"))
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
