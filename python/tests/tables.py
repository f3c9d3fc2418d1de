"""Turns tables of steps into the cases of a test, each of which compares Rill with NumPy."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pytest

import rill
from support import assert_matches, compare, sample

NAN, INF = np.nan, np.inf
ODD = np.array([NAN, INF, -INF, 0.0, -0.0, 2.5, -3.5, 1e-9])
TIMES = np.array([0.0, 0.5, 2.0, 2.25, 4.0])

Steps = Callable[..., Any]


def cases(*, everywhere: dict[str, Steps], more: dict[str, Steps]) -> pytest.MarkDecorator:
    """Gives a test its `steps`. Those of `more` need too many kernels for a quick run on a GPU."""
    marked = [pytest.param(s, id=name, marks=pytest.mark.many_kernels) for name, s in more.items()]
    plain = [pytest.param(s, id=name) for name, s in everywhere.items()]
    return pytest.mark.parametrize("steps", plain + marked)


def _through_numpy(steps: Steps) -> None:
    x = sample((4, 5), "float64")
    assert_matches(steps(np, rill.asarray(x)), steps(np, x), ulps=32)


def comparisons(**tables: dict[str, Steps]) -> pytest.MarkDecorator:
    """Gives a test a `comparison` to call for each of the steps and each input.

    The steps `of_any_type` and `of_real_types` get an x of shape (4, 5), and also run through
    NumPy's dispatch. Those `of_odd_values` get ODD, and those `of_nothing` get no array.
    """
    reals = ["int32", "float32", "float64"]
    inputs = {
        "of_any_type": ({x: [sample((4, 5), x)] for x in [*reals, "complex128"]}, 32),
        "of_real_types": ({x: [sample((4, 5), x)] for x in reals}, 32),
        "of_odd_values": ({"odd": [ODD]}, 4),
        "of_nothing": ({"alone": []}, 8),
    }
    found = []
    for kind, table in tables.items():
        arrays, ulps = inputs[kind]
        for name, steps in table.items():
            calls = {key: partial(compare, steps, *x, ulps=ulps) for key, x in arrays.items()}
            if "float64" in arrays:
                calls["numpy"] = partial(_through_numpy, steps)
            found += [
                pytest.param(call, id=f"{name}-{key}", marks=pytest.mark.many_kernels)
                for key, call in calls.items()
            ]
    return pytest.mark.parametrize("comparison", found)
