"""Corners in which a value or its type is easily other than NumPy's, with no error to show it."""

from fractions import Fraction

import numpy as np
import pytest

import rill
from support import assert_matches, compare

NAN, INF = np.nan, np.inf


@pytest.mark.parametrize("dtype", ["uint8", "int8", "float32"])
def test_the_ends_of_diff_widen_it(dtype):
    x = np.array([1, 0, 1], dtype)
    compare(lambda xp, x: [xp.diff(x, prepend=0), xp.diff(x, append=0.1)], x)


def test_the_bounds_of_clip_promote():
    def steps(xp, x, y):
        return [
            xp.clip(x, [300], [400]),
            xp.clip(x, np.int16(-1), np.int16(100)),
            xp.clip(x, -5, 300),
            xp.clip(y, np.float64(0.1), 1),
            xp.clip(y, 0.1, 1),
        ]

    compare(steps, np.uint8([1, 200]), np.float32([0, 0.5, 2]))
    with pytest.raises(OverflowError, match="300"):
        rill.clip(rill.ones(2, rill.uint8), 300, 400)


def test_a_sought_number_is_not_rounded():
    def steps(xp, x):
        places = [xp.searchsorted(x, value, "right") for value in (0.1, 0.5, 2**24 + 1)]
        return [*places, xp.isin(x, 0.1), xp.isin(x, 0.5), xp.isin(x, 2**24 + 1)]

    compare(steps, np.float32([0.1, 0.5, 2**24]))


def test_numbers_are_weak_only_where_numpy_joins_them_so():
    def steps(xp, x):
        joined = [xp.concatenate([x, 0.1], axis=None), xp.union1d(x, 2)]
        return [*joined, xp.append(x, 0.1), xp.hstack([x, 0.1]), xp.stack([x[0], 0.1])]

    compare(steps, np.float32([1, 3]))


@pytest.mark.parametrize("window", ["hanning", "hamming", "blackman", "bartlett"])
def test_a_window_of_an_unsigned_length(window):
    compare(lambda xp: getattr(xp, window)(np.uint8(10)), ulps=4)


@pytest.mark.parametrize(
    ("number", "steps"),
    [
        (np.uint8(0), lambda xp, k: xp.triu_indices(3, k)),
        (np.uint8(200), lambda xp, k: xp.diag(xp.ones(100), k)),
        (np.int8(-128), lambda xp, k: xp.diag(xp.ones(2), k)),
        (np.uint8(1), lambda xp, n: xp.tensordot(xp.eye(2), xp.ones((2, 3)), n)),
        (np.uint8(0), lambda xp, n: xp.geomspace(1, 2, n)),
        (np.uint8(4), lambda xp, period: xp.interp([3.0, 5], [0, 2], [1, 3], period=period)),
        (np.uint8(4), lambda xp, period: xp.unwrap([0, 1, 2, -1, 0, 2], period=period)),
        (np.int8(-1), lambda xp, decimals: xp.round([15, 25], decimals)),
    ],
)
def test_a_numpy_integer_counts_as_its_value(number, steps):
    assert_matches(steps(rill, number), steps(np, int(number)))


def test_random_integers_over_all_of_uint64():
    drawn = rill.random.default_rng(7).integers(0, 2**64, 64, dtype=rill.uint64)
    same = rill.random.default_rng(7).integers(0, 2**64 - 1, 64, rill.uint64, endpoint=True)
    assert drawn.tolist() == same.tolist() and min(drawn.tolist()) < 2**63 < max(drawn.tolist())
    with pytest.raises(OverflowError):
        rill.random.default_rng(7).integers(0, 2**64, dtype=rill.int64)


@pytest.mark.parametrize(
    ("dtype", "values"),
    [
        ("int64", [1700000000123456789, -1700000000123456500, 500, 1500, -2500, -501, 0]),
        ("uint64", [2**63 + 1501, 14999999999999999999]),
        ("int8", [15, 25, -15, -124, 51]),
    ],
)
@pytest.mark.parametrize("decimals", [2, -1, -3, -19, -400])
def test_integers_round_exactly(dtype, values, decimals):
    expected = np.array([round(value, decimals) for value in values], dtype)
    assert_matches(rill.round(rill.asarray(values, dtype), decimals), expected)


@pytest.mark.parametrize(
    ("dtype", "value", "decimals", "expected"),
    [
        ("float16", 700, 2, 700),
        ("float16", 2.0**-20, 5, 0),
        ("float16", 700, -5, 0),
        ("float32", 3e38, 2, 3e38),
        ("float32", 2.5, 100, 2.5),
        ("float64", 1e308, 2, 1e308),
        ("float64", 2.5, 400, 2.5),
        ("float64", 2.5, -400, 0),
    ],
)
def test_round_does_not_overflow_on_the_way(dtype, value, decimals, expected):
    rounded = rill.round(rill.asarray([value, 0, -INF, NAN], dtype), decimals)
    assert_matches(rounded, np.array([expected, 0, -INF, NAN], dtype))


@pytest.mark.parametrize("side", ["left", "right"])
def test_searches_between_signed_and_unsigned_are_exact(side):
    unsigned, signed = [0, 2**53, 2**53 + 1, 2**63, 2**64 - 1], [-(2**63), -1, 2**53 + 1, 2**63 - 1]
    pairs = [(unsigned, "uint64"), (signed, "int64")]
    for (listed, list_type), (sought, sought_type) in (pairs, pairs[::-1]):
        found = rill.searchsorted(
            rill.asarray(listed, list_type), rill.asarray(sought, sought_type), side
        )
        assert_matches(found, np.searchsorted(np.array(listed, object), sought, side))


@pytest.mark.parametrize(
    ("start", "stop", "dtype"),
    [(0, 2**53 + 1, "int64"), (2**63 - 1, -(2**63), "int64"), (3, 2**64 - 1, "uint64")],
)
@pytest.mark.parametrize(("count", "endpoint"), [(2, True), (8, True), (7, False), (1, True)])
def test_linspace_of_large_integers_is_exact(start, stop, dtype, count, endpoint):
    step = Fraction(stop - start, max(count - endpoint, 1))
    expected = np.array([(start + i * step) // 1 for i in range(count)], dtype)
    assert_matches(rill.linspace(start, stop, count, dtype=dtype, endpoint=endpoint), expected)


def test_ranges_follow_the_types_of_their_ends():
    def steps(xp):
        return [
            xp.linspace(np.float32(1), 2, 5),
            xp.logspace(np.float32(1), 2, 3),
            xp.linspace(np.int8(-100), np.int8(100), 3),
            xp.geomspace(np.complex128(1j), np.complex128(1000j), 4),
            xp.geomspace(-1 + 0j, 1, 5),
            xp.geomspace(-1, -8, 4, dtype=complex),
            xp.geomspace(-1, 1, 3, dtype=complex),
        ]

    compare(steps, ulps=8)


def test_linspace_whose_step_underflows():
    compare(lambda xp: xp.linspace(0, 4 * 5e-324, 11))


def test_arange_of_floats_into_integers():
    bounds = [(0, 5, 0.5), (-3, 3, 1.5), (5, 0, -1.5), (0.5, 4), (2.5, 3), (1.5, 0)]
    compare(lambda xp: [xp.arange(*given, dtype="int16") for given in bounds])
    with pytest.raises(OverflowError):
        rill.arange(-3, 3, 1.5, dtype=rill.uint8)


@pytest.mark.parametrize("source", ["float16", "float32", "float64"])
@pytest.mark.parametrize("dtype", ["int8", "uint8", "uint16", "uint32", "uint64"])
def test_floats_wrap_as_they_become_integers(source, dtype):
    values = np.array([-1, 300, -0.5, 255.5, -200.5, 40000], source)
    expected = values.astype("int64").astype(dtype)
    assert_matches(rill.asarray(values).astype(dtype), expected)
    written = rill.zeros(6, dtype)
    written[:] = rill.asarray(values)
    assert_matches(written, expected)


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
def test_all_nans_are_one_value_in_numpys_sets(dtype):
    def steps(xp, x, y):
        return [
            xp.unique(x),
            xp.unique(x, True, True, True),
            xp.unique(x, equal_nan=False),
            xp.unique(x[:1]),
            xp.union1d(x, y),
            xp.intersect1d(x, y),
            xp.setdiff1d(x, y),
            xp.unique_counts(x),
        ]

    compare(steps, np.array([NAN, 2, NAN, 1, 2], dtype), np.array([1, NAN], dtype))


def test_a_difference_of_unique_values_keeps_their_order():
    def steps(xp, x):
        return [xp.setdiff1d(x, others, True) for others in ([20], [], [20.0, 0.5], x)]

    compare(steps, np.array([30, 10, 20]))


def test_pad_takes_widths_by_axis():
    widths = [{0: (1, 2), 1: 3}, {-1: 1}, {}]
    compare(lambda xp, x: [xp.pad(x, width) for width in widths], np.ones((2, 2)))
    with pytest.raises(rill.AxisError):
        rill.pad(rill.ones(2), {1: 1})


@pytest.mark.parametrize("edge_order", [1, 2])
@pytest.mark.parametrize("values", [[1, NAN, 9], [1, INF, 9], [INF, 1, 2, 4, -INF]])
def test_gradient_leaves_out_what_has_no_weight(values, edge_order):
    def steps(xp, f):
        return [xp.gradient(f, step, edge_order=edge_order) for step in (range(len(f)), 2)]

    compare(steps, np.array(values))


def test_interp_with_one_point():
    compare(lambda xp: xp.interp([NAN, 0, 1, 2], [1.0], [2.0], left=7))


@pytest.mark.parametrize("dtype", ["bool", "int8", "uint8", "int64"])
def test_reciprocal_of_integers_is_an_integer(dtype):
    compare(lambda xp, x: xp.reciprocal(x), np.array([1, -1, 2, -128]).astype(dtype))


def test_types_of_functions_of_bool():
    compare(lambda xp, x: [xp.conj(x), x.conj(), xp.round(x), xp.angle(x)], np.array([True, False]))


@pytest.mark.parametrize("name", ["hypot", "copysign", "nextafter", "heaviside"])
@pytest.mark.parametrize("bits", [8, 16])
def test_a_float_function_of_both_signs_takes_the_narrowest_float(name, bits):
    operands = np.array([3, 0], f"int{bits}"), np.array([4, 1], f"uint{bits}")
    compare(lambda xp, a, b: getattr(xp, name)(a, b), *operands)


def test_a_first_power_keeps_infinite_parts():
    assert (rill.asarray([complex(1, INF)]) ** 1).tolist() == [complex(1, INF)]


@pytest.mark.filterwarnings("ignore:Degrees of freedom")
@pytest.mark.parametrize("name", ["var", "std", "nanvar", "nanstd"])
@pytest.mark.parametrize("dtype", ["int32", "float32"])
def test_spreads_with_no_freedom_left(name, dtype):
    x = np.array([[1, 2], [3, 3]], dtype)
    compare(lambda xp, x: [getattr(xp, name)(x, 1, ddof=ddof) for ddof in (2, 3)], x)
    assert rill.isnan(getattr(rill, name)(x, 1, correction=2)).all()  # as the Array API asks


def test_a_variance_has_the_complex_type_asked_for():
    compare(lambda xp, x: [xp.var(x), xp.var(x, dtype="complex64")], np.complex64([1j, 2]), ulps=2)


def test_histogram_edges_have_numpys_precision():
    def steps(xp, half, single):
        above_one = np.array([1 + 2.0**-52, 2])
        return [
            xp.histogram(half, 7),
            xp.histogram(half, 3, (0, 1)),
            xp.histogram(single, 1, above_one),
        ]

    compare(steps, np.linspace(0.1, 3, 50).astype("float16"), np.float32([1, 1.5]))


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda xp: xp.histogram(xp.asarray([1, 1 + 2e-16]), 10)),
        (ValueError, lambda xp: xp.histogram(xp.ones(2, "float32"), 1000, (1, 1.00001))),
        ((IndexError, ValueError), lambda xp: xp.quantile(xp.ones(0), 0.5)),
        (TypeError, lambda xp: xp.copyto(xp.ones(2, int), 1.5)),
        (TypeError, lambda xp: xp.copyto(xp.ones(2, "uint8"), xp.asarray([-1, 1]))),
        (TypeError, lambda xp: xp.concatenate([xp.ones(2)], dtype=int)),
        (TypeError, lambda xp: xp.stack(1)),
        (TypeError, lambda xp: xp.select([xp.asarray([0, 2])], [xp.ones(2)])),
        (TypeError, lambda xp: xp.round(xp.ones(2, bool), -1)),
        (TypeError, lambda xp: xp.indices([2.5])),
        (ValueError, lambda xp: xp.indices([-1])),
        (ValueError, lambda xp: xp.var(xp.ones(3), ddof=1, correction=0)),
        (ValueError, lambda xp: xp.ravel_multi_index(([1], [1]), (2**62, 4))),
        (ValueError, lambda xp: xp.unravel_index(1, (2**62, 4))),
        (ValueError, lambda xp: xp.unravel_index([0], ())),
        (ValueError, lambda xp: xp.array([1], copy="never")),
        (ValueError, lambda xp: xp.array([1], copy=np.False_)),
        (ValueError, lambda xp: xp.array(np.float32(1), copy=False)),
    ],
)
def test_what_numpy_refuses(error, call):
    for xp in (np, rill):
        with pytest.raises(error):
            call(xp)


def test_copyto_casts_as_asked():
    def steps(xp, x):
        xp.copyto(x[:2], 7)
        xp.copyto(x[2:], xp.asarray([1.5]), casting="unsafe")
        return x

    compare(steps, np.zeros(3, "uint8"))


def test_shapes_and_types_of_small_helpers():
    compare(lambda xp, x: [xp.ascontiguousarray(x.sum()), xp.ix_(x[:0], [])], np.int8([1]))
