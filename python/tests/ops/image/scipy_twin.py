"""Calls a function of rill.ndimage and of scipy.ndimage, and compares what they give."""

from typing import Any

import numpy as np
from scipy import ndimage

import rill
from support import assert_matches


def assert_same(actual: Any, expected: Any, ulps: int) -> None:
    if isinstance(expected, dict):
        assert list(actual) == list(expected)
        assert_same(list(actual.values()), list(expected.values()), ulps)
    elif isinstance(expected, tuple | list):
        assert type(actual) is type(expected)
        for one, other in zip(actual, expected, strict=True):
            assert_same(one, other, ulps)
    elif isinstance(actual, rill.Array | np.generic):
        assert_matches(rill.asarray(actual), expected, ulps)
    else:
        assert (type(actual), actual) == (type(expected), expected), f"{actual} for {expected}"


def check(name: str, x: np.ndarray, *args: Any, ulps: int = 0, **keywords: Any) -> None:
    own = rill.asarray(x)
    with np.errstate(invalid="ignore"):
        expected = getattr(ndimage, name)(x, *args, **keywords)
    assert_same(getattr(rill.ndimage, name)(own, *args, **keywords), expected, ulps)
    assert_matches(own, x)


def speckled(shape: tuple[int, ...], zeros: float, seed: int = 0) -> np.ndarray:
    """A mask with about that share of zeros."""
    return np.random.default_rng(seed).random(shape) >= zeros
