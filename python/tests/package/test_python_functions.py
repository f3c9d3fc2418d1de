"""The functions that call a user's Python function, against NumPy."""

import math

import numpy as np
import pytest

import rill
from support import compare, sample
from tables import cases


def stepped(x, limit=0):
    """A docstring."""
    return math.exp(x) if x > limit else -1.0


@cases(
    everywhere={
        "vectorize": lambda xp, x: xp.vectorize(stepped)(x, limit=x[0]),
        "piecewise": lambda xp, x: xp.piecewise(x, [x < 0, x > 1], [abs, 7, lambda v: v * 2]),
        "apply_along_axis": lambda xp, x: xp.apply_along_axis(lambda v: v[::-1] * 2, 0, x),
    },
    more={
        "the first result's type": lambda xp, x: [
            xp.vectorize(lambda v: 0 if v == x[0, 0] else v)(x),
            xp.vectorize(lambda v: v > 0, otypes=[float])(x),
            xp.vectorize(round)(x[0, 0]),
            xp.vectorize(abs, otypes="f")(x[:0]),
        ],
        "the library's own results": lambda xp, x: [
            xp.vectorize(xp.sin)(x),
            xp.vectorize(lambda v: xp.where(v > 0, True, False))(x),
            xp.vectorize(lambda v: xp.exp(1j * v))(x),
            *xp.vectorize(lambda v: (xp.sum(x > v), -v))(x),
        ],
        "excluded": lambda xp, x: [
            xp.vectorize(lambda p, v: xp.polyval(p, v), excluded={0})(x[0], x),
            xp.vectorize(excluded=["table"])(lambda i, table: table[i])([0, 2], table=x[1]),
        ],
        "signature": lambda xp, x: [
            xp.vectorize(xp.convolve, signature="(n),(m)->(k)")(x, [1, 2]),
            *xp.vectorize(lambda v: (v[v > -9].sum(), v * 2), signature="(n)->(),(n)")(x),
        ],
        "fromfunction": lambda xp, x: [
            xp.fromfunction(lambda i, j, by: i * by + j, (2, 3), by=10),
            xp.fromfunction(lambda i: x[i, i], (4,), dtype=int),
        ],
        "pieces": lambda xp, x: [
            xp.piecewise(x, [x > 0], [lambda v, by: v * by], 3),
            xp.piecewise(x[0], [True, False, True, False, False], [1, 2]),
            xp.piecewise(x[0], [x[0] > 9], [lambda v: 1 / 0]),
            xp.piecewise(3, [False, True], [1, lambda v: v / 2]),
            xp.piecewise(x[0, 0], x[0, 0] > 0, [1, 2]),
        ],
        "along an axis": lambda xp, x: [
            xp.apply_along_axis(lambda v: max(v) if v[0] > 0 else math.pi, 1, x),
            xp.apply_along_axis(xp.outer, 1, xp.stack([x, x], 2), [1, 2, 3]),
            xp.apply_along_axis(sorted, 0, x),
            xp.apply_along_axis(len, 0, x[0]),
            xp.apply_along_axis(lambda v: v.sort() or 1, 1, x),
        ],
        "over axes": lambda xp, x: [
            xp.apply_over_axes(xp.sum, x, [0, -1]),
            xp.apply_over_axes(xp.cumsum, x, 1),
        ],
    },
)
def test_against_numpy(steps):
    compare(steps, sample((4, 5), "float64"), ulps=8)


@pytest.mark.cpu_only
@pytest.mark.parametrize("cache", [False, True])
def test_vectorize_makes_numpys_calls(cache):
    def calls(xp):
        seen = []
        xp.vectorize(lambda v: seen.append(v) or v, cache=cache)(xp.arange(3))
        return [(type(v), v) for v in seen]

    assert calls(rill) == calls(np)
    function = rill.vectorize(stepped)
    assert (function.__name__, function.__doc__) == ("stepped", "A docstring.")


@pytest.mark.cpu_only
def test_strings_and_objects_come_back_in_numpy_arrays():
    x = rill.arange(1, 4)
    assert rill.vectorize(str)(x).tolist() == ["1", "2", "3"]
    assert rill.vectorize(len)(["a", "bc"]).tolist() == [1, 2]
    join = rill.frompyfunc(lambda a, b: a * 10 + b, 2, 1)
    assert join(x, 1).tolist() == [11, 21, 31]
    assert join.accumulate(x, dtype=object).tolist() == [1, 12, 123]
