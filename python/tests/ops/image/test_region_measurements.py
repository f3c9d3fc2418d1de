"""Labels and the statistics of their regions against SciPy's."""

from typing import Any

import numpy as np
import pytest
from scipy import ndimage
from scipy_twin import check, speckled

import rill
from support import assert_matches, sample

pytestmark = pytest.mark.slow_on_pocl

LABELS = sample((13, 17), "int16", 1)


@pytest.mark.parametrize("shape", [(), (40,), (60, 70), (9, 1, 30), (4, 5, 6, 7)])
def test_labels_with_any_neighbours(shape: tuple[int, ...]) -> None:
    mask = np.asarray(speckled(shape, 0.55))
    check("label", mask)
    for seed in range(3):
        half = speckled((3,) * len(shape), 0.7, seed)
        check("label", mask, half | np.flip(half), np.uint16)


def test_label_refuses_and_writes_nothing() -> None:
    output = rill.zeros(600, rill.uint8)
    with pytest.raises(OverflowError, match="300 regions"):
        rill.ndimage.label(np.arange(600) % 2, output=output)
    assert not output.any()
    with pytest.raises(ValueError, match="not symmetric"):
        rill.ndimage.label([1, 1], [1, 1, 0])


@pytest.mark.parametrize(
    "name",
    [
        "sum_labels",
        "mean",
        "variance",
        "standard_deviation",
        "minimum",
        "maximum",
        "median",
        "extrema",
        "minimum_position",
        "maximum_position",
        "center_of_mass",
    ],
)
def test_statistics(name: str) -> None:
    # No two are equal, since SciPy's positions then depend on its sort.
    x = np.random.default_rng(0).permutation(LABELS.size).reshape(LABELS.shape) + 1
    for where in (), (LABELS,), (LABELS, -3), (LABELS, [4, -9, 77, 0, 4]), (LABELS / 2, [0.5, 2]):
        check(name, x.astype(np.uint8), *where, ulps=8)
    if "position" not in name and name != "center_of_mass":
        check(name, x / 7, LABELS[0], [LABELS[0, 0], LABELS[0, 3]], ulps=8)


def test_nan_is_the_greatest_value_of_a_listed_region() -> None:
    x, labels = np.float32([1, np.nan, 3, 4, 5]), [1, 1, 1, 2, 2]
    for name in "minimum", "maximum", "median", "mean":
        check(name, x, labels, [1, 2])
        check(name, x, labels, 1)


def test_histograms() -> None:
    x = sample(LABELS.shape, "uint8")
    for where in (), (LABELS,), (LABELS, 2), (LABELS, 77):
        check("histogram", x, 1, 7, 4, *where)
    *found, missing = rill.ndimage.histogram(x, 1, 7, 4, LABELS, [3, -2, 77])
    assert_matches(found, list(ndimage.histogram(x, 1, 7, 4, LABELS, [3, -2])))
    assert missing is None


def test_objects_and_values() -> None:
    for x in LABELS, np.int8([0, 3, 3, 1]), np.array(1), LABELS > 3:
        check("find_objects", x, 0 if x.dtype != bool else 2)
    check("value_indices", LABELS)
    check("value_indices", LABELS.T, ignore_value=0)
    check("value_indices", np.zeros(3, int), ignore_value=0)


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("minimum", [[0, 0, 0]], "no element"),
        ("mean", [[1, 2]], "broadcast"),
        ("histogram", [2, 1, 3], "no finite range"),
        ("histogram", [1, 2, 0], "bins is 0"),
    ],
)
def test_refuses(name: str, arguments: list[Any], message: str) -> None:
    with pytest.raises(ValueError, match=message):
        getattr(rill.ndimage, name)([1, 2, 3], *arguments)
