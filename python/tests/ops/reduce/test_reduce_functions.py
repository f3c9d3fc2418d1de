"""Reductions, scans and calculus, against NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as shapes

import rill
from support import DTYPES, assert_matches, compare, sample
from tables import INF, NAN, ODD, TIMES, Steps, cases, comparisons


@cases(
    everywhere={
        "sum": lambda xp, x: (x.sum(), xp.sum(x, axis=(0, 2), keepdims=True)),
        "argmax": lambda xp, x: x.argmax(axis=1),
        "cumsum": lambda xp, x: x.cumsum(axis=1),
    },
    more={
        "reductions": lambda xp, x: (
            *(x.min(0), x.max(), x.prod(2), x.all(1), x.any(), x.argmin()),
            xp.count_nonzero(x, axis=0),
            x.sum(dtype=xp.int8),
        ),
        "scans": lambda xp, x: (
            x.cumsum(),
            x.cumprod(0),
            xp.cumulative_sum(x, axis=1, include_initial=True),
            xp.cumulative_prod(x[0, 0]),
        ),
    },
)
def test_on_integers(steps: Steps) -> None:
    compare(steps, sample((3, 4, 5), "int32"))


@cases(
    everywhere={
        "softmax": lambda xp, x: (e := xp.exp(x - x.max(1, keepdims=True))) / e.sum(1)[:, None],
        "std": lambda xp, x: x.std(axis=0, ddof=1),
    },
    more={
        "moments": lambda xp, x: (x.mean(), xp.var(x, axis=1, correction=1)),
    },
)
def test_on_floats(steps: Steps) -> None:
    compare(steps, sample((6, 8)), ulps=32)


@pytest.mark.many_kernels
@given(st.data(), shapes.array_shapes(max_dims=4), st.sampled_from(DTYPES[:9]), st.booleans())
def test_reductions(data: st.DataObject, shape: tuple[int, ...], dtype: str, keeps: bool) -> None:
    axes = data.draw(st.none() | shapes.valid_tuple_axes(len(shape)))
    name = data.draw(st.sampled_from(["sum", "prod", "min", "max", "all", "any"]))
    compare(
        lambda xp, x: getattr(xp, name)(x[::-1], axis=axes, keepdims=keeps), sample(shape, dtype)
    )


@comparisons(
    of_any_type={
        "gradient": lambda xp, x: [xp.gradient(x), xp.gradient(x, 0.5), xp.gradient(x[0, :2])],
        "gradient at positions": lambda xp, x: [
            xp.gradient(x, 2, TIMES, edge_order=2),
            xp.gradient(x, TIMES[:4], axis=0),
        ],
        "trapezoid": lambda xp, x: [
            xp.trapezoid(x),
            xp.trapezoid(x, dx=0.5, axis=0),
            xp.trapezoid(x.T, TIMES, axis=0),
            xp.trapezoid(x, x * x),
        ],
        "polyval": lambda xp, x: [xp.polyval(x[0], x), xp.polyval([1, 0, 2], x), xp.polyval([], x)],
        "polyder": lambda xp, x: [xp.polyder(x[0]), xp.polyder(x[0], 2)],
        "vander": lambda xp, x: [xp.vander(x[0]), xp.vander(x[0], 3, True), xp.vander(x[0], 0)],
    },
    of_real_types={
        "ptp": lambda xp, x: [xp.ptp(x), xp.ptp(x, 1, keepdims=True), xp.amax(x), xp.amin(x, 0)],
        "unwrap": lambda xp, x: [
            xp.unwrap(x * 3),
            xp.unwrap(x, axis=0, period=4),
            xp.unwrap(x * 3, 5),
        ],
    },
)
def test_against_numpy(comparison: Callable[[], None]) -> None:
    comparison()


@pytest.mark.many_kernels
def test_questions() -> None:
    x = rill.asarray(ODD)
    assert rill.array_equal(x, ODD, equal_nan=True) and not rill.array_equal(x, ODD)
    assert rill.allclose(x[1:], ODD[1:] * (1 + 1e-6)) and not rill.allclose(x[1:], ODD[1:] * 1.1)
    assert (rill.shape([[1, 2]]), rill.ndim(1), rill.size([[1, 2]], -1)) == ((1, 2), 0, 2)
    assert rill.iscomplexobj(1j) and rill.isrealobj(x) and isinstance(x, rill.ndarray)
    assert rill.geomspace(3, 0.07, 5)[::4].tolist() == [3, 0.07]


@pytest.mark.parametrize("edge_order", [1, 2])
@pytest.mark.parametrize("values", [[1, NAN, 9], [1, INF, 9], [INF, 1, 2, 4, -INF]])
def test_gradient_leaves_out_what_has_no_weight(values, edge_order):
    def steps(xp, f):
        return [xp.gradient(f, step, edge_order=edge_order) for step in (range(len(f)), 2)]

    compare(steps, np.array(values))


@pytest.mark.filterwarnings("ignore:Degrees of freedom")
@pytest.mark.parametrize("name", ["var", "std", "nanvar", "nanstd"])
@pytest.mark.parametrize("dtype", ["int32", "float32"])
def test_spreads_with_no_freedom_left(name, dtype):
    x = np.array([[1, 2], [3, 3]], dtype)
    compare(lambda xp, x: [getattr(xp, name)(x, 1, ddof=ddof) for ddof in (2, 3)], x)
    assert rill.isnan(getattr(rill, name)(x, 1, correction=2)).all()  # as the Array API asks


def test_a_variance_has_the_complex_type_asked_for():
    compare(lambda xp, x: [xp.var(x), xp.var(x, dtype="complex64")], np.complex64([1j, 2]), ulps=2)


X = np.ones((2, 3))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: rill.gradient(X, edge_order=2), "needs 3 values"),
        (lambda: rill.gradient(X, [1, 2], axis=1), "for 3 values"),
    ],
)
def test_bad_input(call: Callable[[], Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        call()


@pytest.mark.parametrize(
    ("number", "steps"),
    [
        (np.uint8(4), lambda xp, period: xp.unwrap([0, 1, 2, -1, 0, 2], period=period)),
    ],
)
def test_a_numpy_integer_counts_as_its_value(number, steps):
    assert_matches(steps(rill, number), steps(np, int(number)))


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda xp: xp.var(xp.ones(3), ddof=1, correction=0)),
    ],
)
def test_what_numpy_refuses(error, call):
    for xp in (np, rill):
        with pytest.raises(error):
            call(xp)


def test_unwrap_takes_differences_in_the_integer_type():
    compare(lambda xp, p: xp.unwrap(p), np.array([200, 3, 250, 1, 90], np.uint8), ulps=8)
