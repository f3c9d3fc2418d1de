"""A result is a view, a copy or a scalar just where NumPy's is."""

import contextlib
import operator

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided

import rill
from support import assert_matches, compare, sample

LAYOUTS = {
    "no axes": lambda b: b[3, ...],
    "scalar": lambda b: b[3],
    "vector": lambda b: b[:4],
    "every other": lambda b: b[::2],
    "backward": lambda b: b[::-1],
    "matrix": lambda b: b[:9].reshape(3, 3),
    "transposed": lambda b: b[:9].reshape(3, 3).T,
    "column": lambda b: b.reshape(4, 3)[:, :1],
}
ONE_OPERAND = """abs angle argmax array asanyarray asarray atleast_1d atleast_2d average copy cumsum
deg2rad diag diagonal exp flip fliplr imag isreal max mean median nan_to_num nansum positive ptp
ravel real rint rot90 round sinc sort squeeze std sum trace transpose unstack zeros_like"""
TWO_OPERANDS = "add dot fmax fmod heaviside inner isclose isin kron matmul tensordot vdot vecdot"
CALLS = {
    **{name: lambda xp, x, f=name: getattr(xp, f)(x) for name in ONE_OPERAND.split()},
    **{name: lambda xp, x, f=name: getattr(xp, f)(x, x) for name in TWO_OPERANDS.split()},
    **{name: lambda xp, x, f=name: getattr(x, f)() for name in ("conj", "copy", "flatten")},
    "astype": lambda xp, x: x.astype(x.dtype, copy=False),
    "diff": lambda xp, x: xp.diff(x, 0),
    "einsum": lambda xp, x: xp.einsum("...", x),
    "ravel F": lambda xp, x: xp.ravel(x, "F"),
    "ravel K": lambda xp, x: xp.ravel(x, "K"),
    "reshape": lambda xp, x: x.reshape(-1),
    "round to tenths": lambda xp, x: xp.round(x, 1),
    "select": lambda xp, x: xp.select([x > 0], [x]),
    "subscript ()": lambda xp, x: x[()],
    "subscript ...": lambda xp, x: x[...],
    "where": lambda xp, x: xp.where(x > 0, x, x),
}


def describe(xp, result, base):
    if isinstance(result, tuple):
        return [describe(xp, part, base) for part in result]
    if not isinstance(result, xp.ndarray):
        assert np.isscalar(result)
        assert not xp.may_share_memory(result, base)
        return "scalar"
    is_writable = result.writable if xp is rill else result.flags.writeable
    return result.shape, bool(xp.may_share_memory(result, base)), is_writable


@pytest.mark.cpu_only
@pytest.mark.parametrize("name", CALLS)
def test_results_are_of_numpys_kind(name):
    theirs, expected = sample(12, "float64"), {}
    ours = rill.asarray(theirs)
    for layout, view in LAYOUTS.items():
        with contextlib.suppress(ValueError, TypeError, IndexError):  # it takes no such rank
            expected[layout] = describe(np, CALLS[name](np, view(theirs)), theirs)
    assert expected
    assert {
        k: describe(rill, CALLS[name](rill, LAYOUTS[k](ours)), ours) for k in expected
    } == expected


def test_a_raveled_column_is_a_copy():
    def steps(xp, x):
        y = x[:, 0].ravel()
        y -= 1
        return y

    compare(steps, sample((3, 2)))


def test_a_diagonal_is_read_only_and_follows_its_matrix():
    m = rill.eye(2)
    d = rill.diag(m)
    with pytest.raises(ValueError, match="read-only"):
        d += 1
    rill.einsum("ii->i", m)[...] = 3
    assert d.tolist() == [3, 3]


@pytest.mark.parametrize("order", "CFAK")
def test_ravel_has_every_order(order):
    host = sample((2, 3, 4))
    x = rill.asarray(host)
    for view in (lambda a: a, np.transpose, lambda a: a.swapaxes(1, 2)[::-1], lambda a: a[:, :1].T):
        assert_matches(np.ravel(view(x), order=order), np.ravel(view(host), order=order))


@pytest.mark.cpu_only
def test_a_write_to_a_foreign_array_is_refused():
    host = np.array([[np.nan]])
    for write in (
        lambda: rill.nan_to_num(host, copy=False),
        lambda: rill.copyto(host, 1),
        lambda: rill.put(host, 0, 1),
        lambda: rill.fill_diagonal(host, 1),
        lambda: rill.add(host, 1, out=host),
    ):
        with pytest.raises((TypeError, ValueError), match="ndarray"):
            write()


def test_an_in_place_operator_writes_whatever_the_operand():
    class Other:
        def __array__(self, dtype=None, copy=None):
            return np.ones(2)

        def __radd__(self, left):
            return "a new object"

    x = rill.zeros(2)
    assert operator.iadd(x, Other()) is x
    assert x.tolist() == [1, 1]


@pytest.mark.parametrize(
    "view",
    [
        lambda b: b[:8:2],
        lambda b: b[::-3],
        lambda b: b.reshape(200, 100).T,
        lambda b: b.reshape(20, 1000)[:, 3],
        lambda b: b.reshape(20, 1000)[::-2, 1:3],
    ],
)
def test_numpy_gets_the_strides_that_an_array_reports(view):
    host = np.arange(20000.0)
    x = view(rill.arange(20000.0))
    assert x.strides == view(host).strides
    np.testing.assert_array_equal(as_strided(x, x.shape, x.strides), view(host))


def test_numpy_gets_strides_that_repeat_or_come_from_a_relative():
    wide = rill.broadcast_to(rill.arange(3.0), (2, 3))
    assert as_strided(wide, wide.shape, wide.strides).tolist() == [[0, 1, 2]] * 2
    a = rill.arange(8.0)[::2]
    assert as_strided(a[1:], (2, 2), a.strides * 2).tolist() == [[2, 4], [4, 6]]


def test_a_column_reaches_numpy_without_its_matrix():
    column = np.asarray(rill.zeros((1000, 1000))[:, 0])
    assert (column.base, column.nbytes) == (None, 8000)
