"""Elements and reductions are values, as NumPy's scalars are."""

import copy
import datetime
import math
import numbers
import operator
import pickle
from collections.abc import Iterable
from fractions import Fraction

import numpy as np
import pytest

import rill
from support import DTYPES, assert_matches, compare, sample


def test_a_running_total_keeps_its_history():
    total, history = 0, []
    for value in rill.array([3.0, 2, 1]):
        total += value
        history.append(total)
    assert history == [3, 5, 6]


def test_two_names_for_one_result_part_ways():
    low = high = rill.array([1.0, 3.0]).mean()
    low -= 1
    high += 1
    assert (low, high) == (1, 3)


def test_in_place_operators_widen():
    def steps(xp, narrow, wide):
        total, mean, spread = narrow[0], narrow.sum(), narrow[1]
        total += wide[0]
        mean /= 4
        spread += wide
        return total, mean, spread

    compare(steps, np.int32([1, 2]), np.int64([2**40, 1]))


def test_an_array_with_no_axes_stays_mutable():
    a = b = rill.zeros(())
    a += 1
    x = rill.arange(3.0)
    view = x[0, ...]
    view += 5
    made = rill.asarray(total := x.sum())
    made += 1
    assert (float(b), x.tolist(), float(total), float(made)) == (1, [5, 1, 2], 8, 9)


def test_a_scalar_keeps_its_value_when_its_array_changes():
    x = rill.arange(3.0)
    kept = [x[1], rill.unstack(x)[1], next(iter(x[1:])), x[1, ...][()], rill.einsum("", x[1, ...])]
    x[...] = 9
    assert kept == [1] * 5


@pytest.mark.parametrize(
    "view",
    [
        lambda s: s[...],
        lambda s: s[None],
        lambda s: s.reshape(1),
        lambda s: s.ravel(),
        lambda s: rill.broadcast_arrays(s)[0],
        lambda s: rill.expand_dims(s, 0),
        rill.asarray,
        rill.asanyarray,
        rill.ascontiguousarray,
        rill.atleast_2d,
    ],
)
def test_no_write_reaches_a_scalar(view):
    s = rill.arange(3.0).sum()
    view(s)[...] = 0
    assert s == 3


@pytest.mark.cpu_only
def test_a_scalar_refuses_writes():
    s = rill.arange(3.0).sum()
    for write in (
        lambda: operator.setitem(s, ..., 0),
        lambda: rill.add(1.0, 1.0, out=s),
        lambda: rill.copyto(s, 0),
        lambda: s.fill(0),
        lambda: rill.submit_task(print, writes=[s]),
    ):
        with pytest.raises(TypeError, match=r"[sS]calar"):
            write()
    np.from_dlpack(s)[...] = 0
    assert not np.asarray(s, copy=False).flags.writeable
    assert not rill.asarray(s, copy=False).writable
    assert s == 3


@pytest.mark.cpu_only
@pytest.mark.parametrize("dtype", DTYPES)
def test_python_sees_numpys_scalar(dtype):
    theirs = sample(2, dtype)[1]
    ours = rill.asarray(sample(2, dtype))[1]
    kinds = [
        float,
        int,
        complex,
        numbers.Integral,
        numbers.Real,
        np.generic,
        type(theirs),
        Iterable,
    ]
    assert [isinstance(ours, kind) for kind in kinds] == [isinstance(theirs, k) for k in kinds]
    assert isinstance(ours, rill.Array)
    assert not isinstance(ours, rill.ndarray)
    for look in (hash, str, repr, np.isscalar, lambda x: hasattr(x, "__len__"), "{}".format):
        assert look(ours) == look(theirs)
    for same in (copy.copy(ours), copy.deepcopy(ours), pickle.loads(pickle.dumps(ours))):
        assert type(same) is rill.Scalar
        assert_matches(same, theirs)


def test_scalars_are_keys():
    x = rill.array([2, 7, 2])
    assert set(x) == {2, 7}
    assert {7: "seven"}[x[1]] == "seven"
    assert {x[1]: "seven"}[7.0] == "seven"
    nan = rill.array([math.nan])[0]
    assert nan in {nan}


def test_scalars_work_as_python_numbers():
    n, half = rill.array([1, 3]).max(), rill.array([2.0, 3.0]).mean()
    assert ([0.0] * n, n * (1,), "ab" * n, list(range(n))) == (
        [0] * 3,
        (1,) * 3,
        "ababab",
        [0, 1, 2],
    )
    assert (round(half), math.floor(half), math.ceil(half), math.trunc(-half)) == (2, 2, 3, -2)
    assert_matches(round(half / 3, 2), np.float64(0.83))
    assert (half.is_integer(), Fraction(half), n * Fraction(1, 2)) == (False, 2.5, 1.5)
    assert half * datetime.timedelta(2) == datetime.timedelta(5)
    assert (n == None, n != "3") == (False, True)  # noqa: E711
    assert math.floor(rill.array([2**62 + 1])[0]) == 2**62 + 1
    with pytest.raises(TypeError):
        [0.0] * half


def test_numpy_takes_a_scalar_as_a_number_where_rill_lacks_the_function():
    x = rill.array([1.0, 3.0])
    assert np.linspace(x.min(), x.max(), 3).tolist() == [1, 2, 3]
    doubled = np.frompyfunc(lambda value: 2 * value, 1, 1)
    assert doubled(x[1]) == 6
    with pytest.raises(TypeError):
        doubled(x)


def test_a_scalar_index_gives_a_view():
    def steps(xp, a):
        a[a.sum(1).argmax()][0] = 9
        for i in xp.arange(2):
            a[i][1] = -1
            a[:, i][2] += 1
        row = a[xp.asarray(1)]  # an array with no axes gives a copy
        row[...] = 0
        return a[a[:, 0].argmin(), -1], a[xp.arange(1)[0], ...]

    compare(steps, sample((3, 3), "int32"))
    with pytest.raises(IndexError, match="index 5"):
        rill.ones((2, 2))[rill.arange(6).max()]


def test_making_scalars_waits_for_nothing():
    x = rill.arange(6.0)

    def steps(x):  # a capture refuses every wait
        total = x[0] + x[x.argmax()]
        total *= x.mean()
        assert isinstance(total, float)
        return total

    assert rill.capture(steps, x).replay()[0] == 12.5


@pytest.mark.parametrize(
    ("value", "dtype", "error"),
    [(np.nan, "int64", ValueError), (np.inf, "int32", OverflowError), (300, "int8", OverflowError)],
)
def test_a_scalar_that_does_not_fit_is_not_written(value, dtype, error):
    for xp in (np, rill):
        x = xp.ones(2, dtype)
        with pytest.raises(error):
            x[0] = xp.asarray([value])[0]
        x[1] = xp.asarray([-7.9])[0]
        assert x.tolist() == [1, -7]


def test_a_capture_writes_a_scalar_without_waiting():
    x, source = rill.zeros(2, "int32"), rill.asarray([2.5, 4.0])

    def write():
        x[0] = source.sum()

    rill.capture(write).replay()
    assert x.tolist() == [6, 0]


@pytest.mark.parametrize("draw", ["random", "uniform", "normal", "standard_normal"])
def test_one_draw_is_a_python_float(draw):
    value = getattr(rill.random.default_rng(3), draw)()
    assert type(value) is float
    assert value == getattr(rill.random.default_rng(3), draw)(size=1).item()
    assert (value * rill.ones(2, "float32")).dtype == rill.float32
