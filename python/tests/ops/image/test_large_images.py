"""A large image goes through a weighted filter in slabs, whose seams must not show."""

from typing import Any

import numpy as np
import pytest
from scipy import ndimage

import rill
from support import assert_matches

pytestmark = pytest.mark.large

MODES = ["reflect", "constant", "nearest", "mirror", "wrap"]
# Sums of these are exact in any order.
WEIGHTS = np.array([[1, 2], [0, 3], [4, -1], [5, 2]]) / 16


def image(*shape: int) -> np.ndarray:
    """The first axis grows on a GPU, whose slabs are larger."""
    rows = shape[0] * (16 if rill.current_device().is_gpu else 1)
    return np.random.default_rng(0).integers(0, 256, (rows, *shape[1:]), np.uint8)


def check(name: str, x: np.ndarray, *args: Any, **keywords: Any) -> None:
    actual = getattr(rill.ndimage, name)(x, *args, **keywords)
    keywords.pop("method", None)
    assert_matches(actual, getattr(ndimage, name)(x, *args, **keywords))


@pytest.mark.parametrize("mode", MODES)
def test_every_border_and_origin(mode: str) -> None:
    x = image(801, 499)
    for origin in (-2, 0), (1, -1):
        check("correlate", x, WEIGHTS, mode=mode, cval=7, origin=origin)
    check("gaussian_filter", x, 1.5, mode=mode, cval=7.3)


@pytest.mark.many_kernels
def test_other_shapes_types_and_methods() -> None:
    x = image(801, 499)
    check("convolve", x.T[::-1], WEIGHTS, np.float32, "wrap")
    check("convolve", x, (WEIGHTS * 16).astype(int), mode="constant", cval=3, method="fft")
    check("convolve", x, WEIGHTS, mode="mirror", method="fft")
    check("convolve1d", x.ravel(), WEIGHTS.ravel(), mode="wrap")
    check("uniform_filter", x.reshape(3, -1, 499), (2, 4, 4), mode=["wrap", "mirror", "nearest"])
    expected = ndimage.correlate1d(ndimage.correlate1d(x, [1, 2, 1], 0), [1, 3], 1)
    assert_matches(rill.ndimage.separable_filter(x, [[1, 2, 1], [1, 3]]), expected)


def test_the_output_may_be_the_input() -> None:
    values = image(801, 499)
    x = rill.asarray(values)
    assert rill.ndimage.correlate(x, WEIGHTS, x, "wrap") is x
    assert_matches(x, ndimage.correlate(values, WEIGHTS, mode="wrap"))
