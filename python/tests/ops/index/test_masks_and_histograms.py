"""Writing by masks, coordinates and histograms, against NumPy."""

import numpy as np
import pytest

import rill
from support import compare, sample
from tables import cases, comparisons

RULES = ["auto", "fd", "doane", "scott", "stone", "rice", "sturges", "sqrt"]


def written(function):
    def steps(xp, x):
        function(xp, x)
        return x

    return steps


@cases(
    everywhere={
        "putmask": written(lambda xp, x: xp.putmask(x.T, x > 0, [1, 2, 3])),
        "place": written(lambda xp, x: xp.place(x, x > 0, x[0, ::-1].copy())),
        "histogram2d": lambda xp, x: xp.histogram2d(x[0], x[1], [[-2, 0, 2], [-2, -1, 2]]),
    },
    more={
        "place_one": written(lambda xp, x: xp.place(x, x > 0, 7)),
        "nothing": written(lambda xp, x: (xp.put(x, [1], []), xp.putmask(x, x > 0, []))),
        "copyto": written(lambda xp, x: xp.copyto(x, x[0] * 2, where=x[:, :1] > 0)),
        "wrap": written(lambda xp, x: xp.fill_diagonal(x.T[:, :2], [1, 2, 3], wrap=True)),
        "all_elements": written(lambda xp, x: xp.put_along_axis(x, xp.array([3, 9]), 5, None)),
        "from": lambda xp, x: [
            xp.tril_indices_from(x, 1),
            xp.triu_indices_from(x),
            xp.diag_indices_from(x[:, :3]),
            xp.mask_indices(3, xp.triu, 1),
        ],
    },
)
def test_on_a_matrix(steps):
    compare(steps, sample((3, 7)))


@comparisons(
    of_real_types={
        "histogramdd": lambda xp, x: [
            xp.histogramdd(x.T[:, :3], 2),
            xp.histogramdd([x[0], x[1]], (3, [-9, 0, 9]), [(-9, 9), None], True, abs(x[2]) + 1),
            xp.histogramdd(x[0], 3),
        ],
        "histogram2d": lambda xp, x: xp.histogram2d(x[0], x[1], [-9, -1, 0, 9], density=True),
        "edges": lambda xp, x: [xp.histogram_bin_edges(x, 4), xp.histogram_bin_edges(x, [1, 2])],
    },
    of_nothing={
        "orders": lambda xp: [
            xp.unravel_index([5, 22], (2, 3, 4), "F"),
            xp.ravel_multi_index(([1, 7], [-1, 2]), (2, 3), ("clip", "wrap"), "F"),
        ],
    },
)
def test_against_numpy(comparison):
    comparison()


@pytest.mark.many_kernels
@pytest.mark.filterwarnings("ignore:The number of bins estimated")
@pytest.mark.parametrize("dtype", ["float64", "float32", "int16"])
@pytest.mark.parametrize("rule", RULES)
def test_rules_choose_numpys_bins(rule, dtype):
    values = (np.random.default_rng(0).gamma(2, size=300) * 9).astype(dtype)
    compare(lambda xp, x: [xp.histogram(x, rule), xp.histogram(x, rule, (3, 20))], values, ulps=4)
    compare(lambda xp, x: [xp.histogram(x[:0], rule), xp.histogram(x * 0, rule)], values)


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda xp, x: xp.putmask(x, [True], 1)),
        (ValueError, lambda xp, x: xp.place(x, x > 0, [])),
        (ValueError, lambda xp, x: xp.histogram(x, "best")),
        (TypeError, lambda xp, x: xp.histogram(x, "auto", weights=x)),
        (ValueError, lambda xp, x: xp.histogram2d(x, x[1:])),
        (ValueError, lambda xp, x: xp.histogramdd([x, x], [2, [3, 1]])),
        (ValueError, lambda xp, x: xp.histogramdd([x, x], [2, 2, 2])),
    ],
)
def test_what_numpy_refuses(error, call):
    for xp in (np, rill):
        with pytest.raises(error):
            call(xp, xp.arange(4.0))
