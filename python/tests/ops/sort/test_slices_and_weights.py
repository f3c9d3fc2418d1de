"""Distinct slices, further sets, complex orders and weighted quantiles, against NumPy."""

import numpy as np
import pytest

import rill
from support import compare, sample
from tables import NAN, cases, comparisons

BY_WEIGHT = {"method": "inverted_cdf"}
WEIGHTS = np.array([0, 3, 1, 0, 2])
COMPLEX = np.array([1j, 1, complex(NAN, 1), 0, complex(1, NAN), 1 + 1j, complex(NAN, NAN), 1])


@cases(
    everywhere={
        "rows": lambda xp, x: xp.unique(x[:, :2, 0], axis=0),
        "weights": lambda xp, x: xp.quantile(x, [0, 0.5], -1, weights=WEIGHTS, **BY_WEIGHT),
    },
    more={
        "slices": lambda xp, x: [xp.unique(x, True, True, True, axis) for axis in range(3)],
        "bools": lambda xp, x: xp.unique(x[:, 0] > 0, True, True, True, 0),
        "no_columns": lambda xp, x: xp.unique(x[:, :0], return_counts=True, axis=0),
        "nans": lambda xp, x: xp.unique(xp.where(x[:, :, 0] > 0, NAN, 1), True, axis=0),
    },
)
def test_on_few_values(steps):
    compare(steps, sample((9, 2, 5), "int32") % 2)


@comparisons(
    of_any_type={
        "setxor1d": lambda xp, x: [xp.setxor1d(x[:3], x[1:]), xp.setxor1d(x[:0], x[:0])],
        "indices": lambda xp, x: xp.intersect1d(x[:3], x[::-1], return_indices=True),
        "sort_complex": lambda xp, x: xp.sort_complex(x),
        "median": lambda xp, x: [xp.median(x.copy(), 0, None, True), xp.nanmedian(x, 1)],
    },
    of_real_types={
        "weights": lambda xp, x: [
            xp.quantile(x, 0.3, weights=abs(x), **BY_WEIGHT),
            xp.percentile(x, [[0], [100]], 1, keepdims=True, weights=WEIGHTS, **BY_WEIGHT),
            xp.quantile(x, 0.6, (1, 0), weights=abs(x.T), **BY_WEIGHT),
        ],
        "idle_keywords": lambda xp, x: [
            xp.sort(x, 0, "mergesort", None),
            xp.partition(x, 0, -1, "introselect")[:, 0],
            xp.isin(x, x[0], False, True, kind="sort"),
            xp.quantile(x, 0.5, None, None, False, "lower", weights=None),
        ],
    },
    of_odd_values={
        "weights": lambda xp, x: [
            function(x, [0.2, 1], weights=np.arange(1, 9), **BY_WEIGHT)
            for function in (xp.quantile, xp.nanquantile)
        ],
    },
)
def test_against_numpy(comparison):
    comparison()


@pytest.mark.many_kernels
@pytest.mark.parametrize("side", ["left", "right"])
def test_searching_complex_numbers(side):
    compare(lambda xp, x: xp.searchsorted(xp.sort(x), x, side), COMPLEX)


@pytest.mark.cpu_only
@pytest.mark.parametrize("weights", [[1, -1, 1], [0, 0, 0], [1, np.inf, 1], [1, NAN, 1], [1, 1]])
def test_bad_weights(weights):
    with pytest.raises(ValueError, match="weights"):
        rill.quantile([1, 2, 3], 0.5, 0, weights=weights, **BY_WEIGHT)
