"""Each special function keeps its documented bound, by mpmath's values."""

import os

import pytest
from special_bounds import COMPLEX_BOUNDS, REAL_BOUNDS, Bound

import rill

pytestmark = pytest.mark.slow_on_pocl

# From each of a function's ranges.
SAMPLES = int(os.environ.get("RILL_TEST_SAMPLES", "8"))


def check(bound: Bound) -> None:
    arguments = bound.arguments(SAMPLES)
    found = getattr(rill.special, bound.name)(*map(rill.asarray, arguments))
    found = found if bound.result is None else found[bound.result]
    epsilons, place = bound.worst(arguments, rill.to_numpy(found))
    assert epsilons <= bound.epsilons, place


@pytest.mark.parametrize("bound", REAL_BOUNDS, ids=lambda bound: bound.name)
def test_real_arguments(bound: Bound) -> None:
    check(bound)


@pytest.mark.parametrize("bound", COMPLEX_BOUNDS, ids=lambda bound: bound.name)
def test_complex_arguments(bound: Bound) -> None:
    check(bound)
