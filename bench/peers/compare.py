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
from report import Row, draw_chart, table
from workloads import Array, Inputs, Sizes, Workload, all_workloads

BATCHES = 5
BATCH_SECONDS = 0.02


def seconds_per_call(library: Library, start: Callable[[], Array], calls: int) -> float:
    begin = time.perf_counter()
    for _ in range(calls):
        result = None  # frees the last result first, as a loop that drops it would
        result = start()
    library.wait(result)
    return (time.perf_counter() - begin) / calls


def measure(library: Library, workload: Workload, inputs: Inputs) -> tuple[float, NDArray[Any]]:
    """Gives the median milliseconds of a call, and its result."""
    start = library.prepare(workload, [library.to_device(array) for array in inputs])
    result = library.to_host(start())
    warm = min(seconds_per_call(library, start, 1) for _ in range(2))
    calls = max(1, round(BATCH_SECONDS / warm))
    times = [seconds_per_call(library, start, calls) for _ in range(BATCHES)]
    return 1e3 * statistics.median(times), result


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
        if workload.needs and not hasattr(library.functions, workload.needs):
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


def installed_peers(is_gpu: bool, names: list[str] | None) -> list[Library]:
    # JAX would otherwise take most of the GPU's memory at once.
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="+", help="Rill's; ratios are to the first")
    parser.add_argument("--odd", action="store_true", help="sizes that are not powers of two")
    parser.add_argument("--only", nargs="+", metavar="WORKLOAD")
    parser.add_argument("--peers", nargs="*", metavar="PEER", help="default: all installed")
    parser.add_argument("--output", type=Path, metavar="STEM", help="writes STEM.md and STEM.png")
    arguments = parser.parse_args()

    is_gpu = arguments.backends[0] != "cpu"
    workloads = {each.name: each for each in all_workloads(Sizes.for_device(is_gpu, arguments.odd))}
    if unknown := set(arguments.only or ()) - set(workloads):
        parser.error(f"no workload is named {', '.join(sorted(unknown))}")
    libraries: list[Library] = [Rill(backend) for backend in arguments.backends]
    libraries += installed_peers(is_gpu, arguments.peers)

    rows, failures = [], 0
    for name in arguments.only or workloads:
        row, all_agree = run_workload(workloads[name], libraries)
        times = (f"{who} {ms:.3g}" for who, ms in (row.ours | row.peers).items())
        print(f"{name}: {', '.join(times)}", file=sys.stderr)
        rows.append(row)
        failures += not all_agree
    print(table(rows))
    if arguments.output:
        arguments.output.with_suffix(".md").write_text(table(rows))
        if importlib.util.find_spec("matplotlib") is None:
            print("no chart: matplotlib is not installed", file=sys.stderr)
        else:
            draw_chart(rows, libraries[0].name, arguments.output.with_suffix(".png"))
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
