"""The elementwise functions that are several steps, against NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import rill
from support import assert_matches, compare, sample
from tables import INF, NAN, comparisons


@comparisons(
    of_any_type={
        "isclose": lambda xp, x: [xp.isclose(x, x[0]), xp.isclose(x, 1, 0.5, 0.25)],
        "isreal": lambda xp, x: [xp.isreal(x), xp.iscomplex(x)],
        "angle": lambda xp, x: [xp.angle(x), xp.angle(x, deg=True)],
        "sinc": lambda xp, x: xp.sinc(x),
        "float_power": lambda xp, x: [xp.float_power(x, -2), xp.float_power(2, x)],
        "round": lambda xp, x: [xp.round(x, 1), xp.around(x * 7, -1), x.round(2), xp.round(x)],
        "select": lambda xp, x: xp.select([x.real > 1, x.real > 0], [x, 2], -1),
    },
    of_real_types={
        "angles": lambda xp, x: [xp.deg2rad(x), xp.rad2deg(x), xp.radians(x), xp.degrees(x)],
        "exp2": lambda xp, x: [xp.exp2(x), xp.fabs(x), xp.fix(x)],
        "fmod": lambda xp, x: [xp.fmod(x, 3), xp.fmod(x[:, None], x)],
        "divmod": lambda xp, x: xp.divmod(x, 3),
        "heaviside": lambda xp, x: xp.heaviside(x, 0.5),
    },
    of_odd_values={
        "isclose": lambda xp, x: [
            xp.isclose(x[:, None], x, equal_nan=flag) for flag in (False, True)
        ],
        "infinities": lambda xp, x: [xp.isposinf(x), xp.isneginf(x)],
        "pairs": lambda xp, x: [
            f(x[:, None], x) for f in (xp.fmax, xp.fmin, xp.fmod, xp.heaviside)
        ],
        "nan_to_num": lambda xp, x: [
            xp.nan_to_num(x),
            xp.nan_to_num(x.astype("f4"), nan=1, posinf=2, neginf=3),
            xp.nan_to_num(x.astype("c16")),
            xp.nan_to_num(xp.arange(3)),
        ],
        "nan_to_num in place": lambda xp, x: xp.nan_to_num(x, copy=False),
        "sinc": lambda xp, x: [xp.sinc(x), xp.round(x, 3)],
    },
)
def test_against_numpy(comparison: Callable[[], None]) -> None:
    comparison()


@pytest.mark.many_kernels
def test_real_functions_keep_bfloat16_and_refuse_complex() -> None:
    x = rill.asarray([-2, 3], rill.bfloat16)
    for function in [rill.deg2rad, rill.rad2deg, rill.fabs, lambda x: rill.heaviside(x, 1)]:
        assert function(x).dtype == rill.bfloat16
        with pytest.raises(TypeError, match="complex128"):
            function([1j])
    assert rill.exp2(x).dtype == rill.bfloat16
    compare(lambda xp, z: xp.exp2(z), sample(5, "complex128"), ulps=8)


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


X = np.ones((2, 3))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: rill.select([X > 0], []), "choices has 0 values, and conditions has 1"),
    ],
)
def test_bad_input(call: Callable[[], Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        call()


@pytest.mark.parametrize(
    ("number", "steps"),
    [
        (np.int8(-1), lambda xp, decimals: xp.round([15, 25], decimals)),
    ],
)
def test_a_numpy_integer_counts_as_its_value(number, steps):
    assert_matches(steps(rill, number), steps(np, int(number)))


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (TypeError, lambda xp: xp.select([xp.asarray([0, 2])], [xp.ones(2)])),
        (TypeError, lambda xp: xp.round(xp.ones(2, bool), -1)),
    ],
)
def test_what_numpy_refuses(error, call):
    for xp in (np, rill):
        with pytest.raises(error):
            call(xp)
