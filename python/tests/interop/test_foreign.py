"""Other libraries' objects as operands, and Rill's arrays in other libraries."""

import dataclasses
import operator
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import scipy.special

import rill
from support import assert_matches, compare, sample

COMPARISONS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]


@dataclasses.dataclass
class Record:
    value: int


@pytest.mark.parametrize("other", [None, "text", object(), Record(1), {1}, int])
def test_nothing_equals_what_is_no_number(other):
    x = rill.ones((2, 1))
    assert_matches(
        [x == other, x != other, other == x], [np.full((2, 1), k) for k in (False, True, False)]
    )
    with pytest.raises(TypeError):
        operator.lt(x, other)


@pytest.mark.many_kernels
@pytest.mark.parametrize("dtype", ["bool", "uint8", "int64", "float16", "float32", "float64"])
def test_fractions_and_decimals_compare_exactly(dtype):
    host = np.array([0, 0.1, 0.5, 1, 1 / 3, 200]).astype(dtype)
    x = rill.asarray(host)
    others = [Fraction(1, 2), Fraction(1, 3), Fraction(-1), Fraction(10**400), Decimal("0.1")]
    for other in [*others, Fraction(1), Fraction(-(10**400)), Decimal("inf")]:
        for relation in COMPARISONS:
            assert_matches(relation(x, other), relation(host, other))
            assert_matches(relation(other, x), relation(other, host))


def test_an_object_with_its_own_equality_decides_or_is_refused():
    class Anything:
        def __eq__(self, other):
            return True

    x = rill.array([1.0, 2.0])
    assert x == pytest.approx([1, 2])
    assert x[0] == pytest.approx(1)
    with pytest.raises(TypeError, match="Anything"):
        operator.eq(x, Anything())


@pytest.mark.parametrize("relation", COMPARISONS)
def test_comparing_with_a_series_gives_a_series(relation):
    host, series = np.array([1.0, 2, 3]), pd.Series([3.0, 2, 1], index=[*"abc"])
    x = rill.asarray(host)
    pd.testing.assert_series_equal(relation(x, series), relation(host, series))
    pd.testing.assert_series_equal(relation(x[1], series), relation(host[1], series))
    pd.testing.assert_series_equal(relation(series, x), relation(series, host))
    pd.testing.assert_series_equal(relation(series, x[1]), relation(series, host[1]))


def test_a_reduction_does_not_count_what_pandas_skips():
    assert rill.mean(pd.Series([1.0, 3.0])) == 2
    holed = pd.Series([1.0, np.nan])
    assert rill.isnan(holed).tolist() == [False, True]
    for reduce in (rill.sum, rill.mean, rill.max, rill.argmin, rill.std, rill.cumsum):
        with pytest.raises(TypeError, match="skips"):
            reduce(holed)


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_a_subclass_with_a_meaning_is_refused_except_by_asarray():
    class Plain(np.ndarray):
        pass

    class Quantity(np.ndarray):
        def __array_ufunc__(self, *arguments, **keywords):
            return NotImplemented

    masked = np.ma.array([1, 2, 1e9], mask=[0, 0, 1])
    for special in (masked, np.matrix([[1.0, 2, 3]]), np.ones(3).view(Quantity)):
        for call in (rill.sum, rill.asanyarray, lambda a: rill.ones(3) * a):
            with pytest.raises(TypeError, match=type(special).__name__):
                call(special)
        assert_matches(rill.asarray(special), np.asarray(special))
    assert rill.sum(np.ones(3).view(Plain)) == 3


def test_a_ufunc_is_known_by_identity_and_not_by_name():
    class Impostor:
        __name__ = "sigmoid"
        signature = None

        def __call__(self, *inputs):
            raise AssertionError

    x = rill.array([0.5])
    with pytest.raises(TypeError, match=r"Rill lacks the ufunc sigmoid.*to_numpy"):
        x.__array_ufunc__(Impostor(), "__call__", x)
    assert_matches(scipy.special._ufuncs.erf(x), scipy.special.erf(np.array([0.5])), ulps=4)


def test_python_integers_of_any_size():
    def steps(xp, ints):
        return xp.array([1, 2**63]) - 2, ints / 10**20, 10**20 / ints, xp.hypot(ints, 2**70)

    compare(steps, np.int64([1, 5]), ulps=2)
    assert_matches(rill.array([10**20, 1], dtype=float), np.array([1e20, 1]))
    for call in (lambda: rill.array([10**20, 1]), lambda: rill.arange(2) + 10**20):
        with pytest.raises(OverflowError):
            call()


@pytest.mark.cpu_only
def test_types_are_numpys():
    x = rill.zeros(2, "<f8")
    assert (x.dtype, rill.float32, rill.dtype) == (np.dtype(float), np.float32, np.dtype)
    assert x.dtype == "<f8"
    assert isinstance(x.dtype, rill.DType)
    assert isinstance(rill.float32, rill.DType)
    assert not isinstance(float, rill.DType)
    assert (rill.float32(0.1), rill.finfo(rill.float32).tiny) == (np.float32(0.1), 2.0**-126)
    assert rill.issubdtype(x.dtype, rill.floating)
    with pytest.raises(TypeError, match=">f8"):
        x.astype(">f8")


def test_printing_follows_numpys_options():
    host = sample((40, 50), "float64")
    with np.printoptions(precision=2, edgeitems=2, linewidth=40):
        assert str(rill.asarray(host)) == str(host)


@pytest.mark.parametrize("name", ["add", "maximum", "fmax", "heaviside"])
def test_series_are_paired_only_if_their_labels_agree(name):
    left = pd.Series([1.0, 0.0], [0, 1])
    same, other = pd.Series([10.0, -20.0], [0, 1]), pd.Series([10.0, -20.0], [1, 0])
    assert_matches(getattr(rill, name)(left, same), getattr(np, name)(left, same).to_numpy())
    with pytest.raises(ValueError, match="different labels"):
        getattr(rill, name)(left, other)
