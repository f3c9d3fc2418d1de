"""Times Rill's filters against CuPy's, or SciPy's on the CPU, and checks that the results agree."""

import argparse
import importlib
import sys
from collections.abc import Callable

import numpy as np
from compare import print_comparison
from libraries import CuPy, Library, NumPy, Rill
from workloads import Array, Inputs, Workload


def all_workloads(side: int) -> list[Workload]:
    def reals(*shapes: tuple[int, ...]) -> Callable[[], Inputs]:
        rng = np.random.default_rng(0)
        return lambda: tuple(rng.random(shape, np.float32) for shape in shapes)

    def named(module: str, name: str, *arguments: object) -> Callable[..., Array]:
        return lambda f, *inputs: getattr(getattr(f, module), name)(*inputs, *arguments)

    image, small = (side, side), (side // 4, side // 4)
    cube = (round(side ** (2 / 3)),) * 3
    convolve = named("ndimage", "convolve")
    return [
        Workload("convolve_5x5", convolve, reals(image, (5, 5))),
        Workload("gaussian_2", named("ndimage", "gaussian_filter", 2), reals(image)),
        Workload("gaussian_8", named("ndimage", "gaussian_filter", 8), reals(image)),
        Workload(
            "gaussian_colour",
            named("ndimage", "gaussian_filter", (2, 2, 0)),
            reals((side // 2, side // 2, 3)),
        ),
        Workload("convolve_3x3x3", convolve, reals(cube, (3, 3, 3))),
        Workload("convolve_15x15", convolve, reals(small, (15, 15))),
        Workload("convolve_long", named("signal", "convolve"), reals((side**2 // 16,), (20000,))),
        Workload("maximum_7x7", named("ndimage", "maximum_filter", 7), reals(image), 0),
        Workload("median_3x3", named("ndimage", "median_filter", 3), reals(small), 0),
        Workload("median_5x5", named("ndimage", "median_filter", 5), reals(small), 0),
    ]


def with_filters(library: Library, package: str) -> Library:
    for module in ("ndimage", "signal"):
        setattr(library.functions, module, importlib.import_module(f"{package}.{module}"))
    return library


def scipy_like_libraries(backends: list[str]) -> list[Library]:
    """Rill on each backend, and then the peer of the first."""
    libraries = [with_filters(Rill(backend), "rill") for backend in backends]
    if backends[0] == "cpu":
        return [*libraries, with_filters(NumPy(), "scipy")]
    return [*libraries, with_filters(CuPy(), "cupyx.scipy")]


def compare_chosen(
    parser: argparse.ArgumentParser, make: Callable[[argparse.Namespace], list[Workload]]
) -> int:
    """Adds the backends and `--only` to the parser's options, and times what they choose."""
    parser.add_argument("backends", nargs="+", help="Rill's; ratios are to the first")
    parser.add_argument("--only", nargs="+", metavar="WORKLOAD")
    arguments = parser.parse_args()
    workloads = {each.name: each for each in make(arguments)}
    if unknown := set(arguments.only or ()) - set(workloads):
        parser.error(f"no workload is named {', '.join(sorted(unknown))}")
    chosen = [workloads[name] for name in arguments.only or workloads]
    return print_comparison(chosen, scipy_like_libraries(arguments.backends))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=8192, help="of the largest image")
    return compare_chosen(parser, lambda arguments: all_workloads(arguments.side))


if __name__ == "__main__":
    sys.exit(main())
