"""Minima, maxima and ranks of windows so large that their cost must not follow their size."""

import numpy as np
import pytest
import scipy.ndimage
from numpy.lib.stride_tricks import sliding_window_view

import rill
from support import assert_matches

pytestmark = pytest.mark.many_kernels

MODES = ["reflect", "constant", "nearest", "mirror", "wrap"]


def noise(shape, dtype="float64"):
    return (np.random.default_rng(0).random(shape) * 250).astype(dtype)


def check(name, values, *arguments, **keywords):
    actual = getattr(rill.ndimage, name)(rill.asarray(values), *arguments, **keywords)
    assert_matches(actual, getattr(scipy.ndimage, name)(values, *arguments, **keywords))


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("shape", "axis"), [((1000,), 0), ((90, 3), 0), ((3, 700, 2), 1)])
def test_extremes_at_every_border(shape, axis, mode):
    check("minimum_filter1d", noise(shape), 200, axis, mode=mode, cval=3, origin=-70)
    check("maximum_filter1d", noise(shape, "int64"), 151, axis, mode=mode, cval=249, origin=75)


@pytest.mark.cpu_only
@pytest.mark.parametrize(("shape", "axis"), [((600001,), 0), ((900, 700), 0), ((900, 700), 1)])
def test_extremes_over_several_slabs(shape, axis):
    check("maximum_filter1d", noise(shape, "float32"), 301, axis)
    check(
        "minimum_filter1d",
        noise(shape, "uint8") // 2 + noise(shape[-1], "uint8")[::-1] // 2,
        801,
        axis,
    )


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("shape", "axis"), [((1000,), 0), ((3, 150, 2), 1), ((600, 500), 0)])
def test_means_at_every_border(shape, axis, mode):
    values = noise(shape, "float32")
    keywords = {"mode": mode, "cval": 3, "origin": -20, "output": "float64"}
    means = rill.ndimage.uniform_filter1d(rill.asarray(values), 130, axis, **keywords)
    assert_matches(means, scipy.ndimage.uniform_filter1d(values, 130, axis, **keywords), ulps=64)


def test_a_nan_reaches_only_its_own_windows():
    values = noise(1000)
    values[400] = np.nan
    windows = sliding_window_view(np.pad(values, 100, "symmetric"), 201)
    x = rill.asarray(values)
    assert_matches(rill.ndimage.maximum_filter1d(x, 201), windows.max(1))
    assert_matches(rill.ndimage.uniform_filter1d(x, 201), windows.mean(1), ulps=16)
    assert_matches(rill.ndimage.rank_filter(x, 199, 201), np.sort(windows)[:, 199])


@pytest.mark.cpu_only
@pytest.mark.parametrize("dtype", ["uint8", "int16", "float32", "float64"])
def test_ranks_along_each_axis_and_in_footprints(dtype):
    check("median_filter", noise(9000, dtype), 1500)
    check("rank_filter", noise((300, 5), dtype), 7, (201, 1), mode="wrap", origin=(9, 0))
    check("median_filter", noise((50, 110), dtype), (15, 13), mode="constant", cval=9)
    check("rank_filter", noise((9, 12, 14), dtype), -1, 7, mode="nearest")
    check("median_filter", noise((40, 40), dtype), footprint=noise((19, 21)) > 60)


@pytest.mark.cpu_only
def test_a_median_that_jumps_across_the_other_values():
    flicker = np.tile([0.0, 1000.0], 6000)
    check("median_filter", np.concatenate([flicker, noise(12000) + 1, flicker]), 9001)
