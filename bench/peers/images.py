"""Times rotate, zoom and the distance transform against CuPy's, or SciPy's on the CPU.

It checks that the results agree.
"""

import argparse
import sys

import numpy as np
from compare import print_comparison
from filters import scipy_like_libraries
from workloads import Inputs, Workload


def all_workloads(side: int) -> list[Workload]:
    def image(length: int) -> Inputs:
        return (np.random.default_rng(0).random((length, length), np.float32),)

    def discs() -> Inputs:
        """Discs of many sizes, which overlap and cover about two thirds of the image."""
        mask, rng = np.zeros((side, side), bool), np.random.default_rng(0)
        for radius in rng.integers(1, max(side // 20, 2), 450):
            top, left = rng.integers(0, side - 2 * radius, 2)
            squares = np.arange(-radius, radius + 1) ** 2
            part = mask[top : top + 2 * radius + 1, left : left + 2 * radius + 1]
            part |= squares[:, None] + squares <= radius**2
        return (mask,)

    # A peer may work out the places for float32 in single precision. Those in a large image are
    # then off by 1e-4, and one on an edge may fall on either side, so the borders are mirrored.
    tolerance = 5e-3
    return [
        Workload(
            "rotate",
            lambda f, x: f.ndimage.rotate(x, 30, mode="mirror"),
            lambda: image(side),
            tolerance,
        ),
        Workload(
            "zoom",
            lambda f, x: f.ndimage.zoom(x, 1.5, mode="mirror"),
            lambda: image(side),
            tolerance,
        ),
        Workload("edt_discs", lambda f, x: f.ndimage.distance_transform_edt(x), discs, 1e-6),
        Workload(
            "edt_points",
            lambda f, x: f.ndimage.distance_transform_edt(x),
            lambda: (image(side)[0] > 0.01,),
            1e-6,
        ),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="+", help="Rill's; ratios are to the first")
    parser.add_argument("--side", type=int, help="of the images: 4096 on a GPU, else 1024")
    arguments = parser.parse_args()

    is_gpu = arguments.backends[0] != "cpu"
    workloads = all_workloads(arguments.side or (4096 if is_gpu else 1024))
    return print_comparison(workloads, scipy_like_libraries(arguments.backends))


if __name__ == "__main__":
    sys.exit(main())
