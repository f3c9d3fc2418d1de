"""Morphology, and the edge and Fourier filters, against SciPy's."""

import numpy as np
import pytest
from scipy_twin import check, speckled

import rill
from support import sample

pytestmark = pytest.mark.slow_on_pocl

SLANTED = np.array([[1, 1, 0], [0, 1, 0], [0, 1, 1]])
LOPSIDED = np.array([[1, 0, 1, 1], [0, 1, 1, 0], [1, 1, 0, 0]])


@pytest.mark.parametrize("structure", [None, np.ones((3, 3)), SLANTED, LOPSIDED, np.zeros((2, 3))])
def test_binary(structure: np.ndarray | None) -> None:
    x, seeds = speckled((30, 47), 0.45), ~speckled((30, 47), 0.01, 1)
    check("binary_opening", x, structure, 2, border_value=1, brute_force=True)
    check("binary_closing", x, structure, mask=~seeds, origin=(0, -1))
    check("binary_hit_or_miss", x, structure)
    check("binary_hit_or_miss", x, structure, [[1, 0]], origin2=(0, -1))
    check("binary_fill_holes", x, structure)
    check("binary_propagation", seeds, structure, x)
    check("binary_propagation", seeds, structure, border_value=1)


def test_holes_in_each_plane_and_grown_structures() -> None:
    check("binary_fill_holes", speckled((12, 3, 14), 0.4), axes=(2, 0))
    for iterations in 1, 3:
        check("iterate_structure", LOPSIDED, iterations, origin=-1)


@pytest.mark.parametrize("dtype", ["uint8", "int64", "float32"])
@pytest.mark.parametrize(
    "name",
    [
        "grey_erosion",
        "grey_dilation",
        "grey_opening",
        "grey_closing",
        "white_tophat",
        "black_tophat",
        "morphological_gradient",
        "morphological_laplace",
    ],
)
def test_grey(name: str, dtype: str) -> None:
    x, heights = sample((11, 14), dtype), 2 * sample((3, 4), "float64")
    check(name, x, (2, 3), mode="wrap")
    check(name, x, structure=heights, origin=(1, -1))
    check(name, x, None, LOPSIDED[::-1, ::-1], heights, mode="constant", cval=3)


def test_many_heights() -> None:
    x, heights = sample((11, 14), "int16"), 3 * sample((5, 6), "float64")
    check("grey_closing", x, None, speckled((5, 6), 0.3), heights)
    check("grey_erosion", x / 3, structure=heights, mode="mirror")


def test_bools_with_heights_pass_between_steps_as_bytes() -> None:
    for name in "white_tophat", "black_tophat":
        check(name, np.eye(7, dtype=bool), structure=np.ones((3, 3)))


@pytest.mark.parametrize("dtype", ["int16", "float64", "complex64"])
def test_edges(dtype: str) -> None:
    x, modes = 9 * sample((7, 8, 9), dtype), ["wrap", "constant", "mirror"]
    check("sobel", x, 1, mode=modes, cval=2, ulps=256)
    check("prewitt", x, ulps=256)
    check("laplace", x, mode=modes[:2], axes=(2, 0), ulps=256)
    if dtype != "int16":
        check("gaussian_laplace", x, (1, 0.7), axes=(2, 0), truncate=3, ulps=64)
        check("gaussian_gradient_magnitude", x.real, 0.8, mode=modes, ulps=64)


def test_percentiles() -> None:
    for percentile in 0, 35, 100, -20:
        check("percentile_filter", sample((9, 12)), percentile, footprint=LOPSIDED)
    with pytest.raises(ValueError, match="percentile is 101"):
        rill.ndimage.percentile_filter([1, 2], 101, 3)


@pytest.mark.parametrize("name", ["gaussian", "uniform", "ellipsoid", "shift"])
def test_fourier(name: str) -> None:
    check(f"fourier_{name}", sample(9, "int16"), 2.5, ulps=64)
    check(f"fourier_{name}", sample((6, 7), "float32"), (1.5, 2), ulps=2)
    check(f"fourier_{name}", sample((5, 4, 6), "complex128"), (3, 2, 1.5), 7, 1, ulps=256)
