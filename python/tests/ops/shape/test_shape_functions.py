"""Making, joining and rearranging arrays, against NumPy."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np
import pytest

import rill
from support import assert_matches, compare, sample
from tables import Steps, cases, comparisons


@cases(
    everywhere={
        "arange": lambda xp: xp.arange(2, 20, 3),
        "linspace": lambda xp: xp.linspace(0, 1, 5),
        "full": lambda xp: xp.full((2, 3), 1.5, dtype=xp.float32),
    },
    more={
        "zeros": lambda xp: (xp.zeros(3), xp.ones((2, 0), int), xp.eye(3, 4, k=1)),
        "like": lambda xp: (
            xp.zeros_like([1, 2]),
            xp.ones_like([[1.0]], shape=3),
            xp.full_like([1, 2], 2.5),
            xp.empty_like([1], shape=0),
        ),
        "ranges": lambda xp: (xp.arange(np.int64(3)), xp.linspace(1, 2j, 4, endpoint=False)),
        "far_diagonal": lambda xp: xp.eye(2, k=2**63),
        "meshgrid": lambda xp: xp.meshgrid(xp.arange(2), xp.arange(3)),
    },
)
def test_creation(steps: Steps) -> None:
    compare(steps)


@cases(
    everywhere={
        "concat": lambda xp, x: xp.concat([x, x[:1]]),
    },
    more={
        "joining": lambda xp, x: (xp.stack([x, x], -1), xp.concat([x, x[0]], axis=None)),
        "roll": lambda xp, x: (xp.roll(x, 7), xp.roll(x, 1, (0, 1)), xp.roll(x, (1, -2), (0, 2))),
        "pad": lambda xp, x: (
            xp.pad(x, 1, constant_values=4),
            xp.pad(x, (1, 2), "reflect"),
            xp.pad(x, [(0, 1), (2, 0), (1, 1)], "wrap"),
        ),
        "triangles": lambda xp, x: (xp.tril(x, 1), xp.triu(x), xp.diff(x, 2, 1)),
    },
)
def test_on_integers(steps: Steps) -> None:
    compare(steps, sample((3, 4, 5), "int32"))


@comparisons(
    of_any_type={
        "hstack": lambda xp, x: [xp.hstack([x, x[:, :1]]), xp.hstack((x[0], x[0, 0], [1.5]))],
        "vstack": lambda xp, x: [xp.vstack([x, x[0]]), xp.dstack([x, x]), xp.dstack([x[0], x[1]])],
        "column_stack": lambda xp, x: xp.column_stack([x[:, 0], x]),
        "append": lambda xp, x: [xp.append(x, x[0]), xp.append(x, x[:1], 0)],
        "diag": lambda xp, x: [xp.diag(y, k) for y in (x, x[0], x[0, :0]) for k in (-2, 0, 1)],
        "fill_diagonal": lambda xp, x: [
            xp.fill_diagonal(x, 1) or x.copy(),
            xp.fill_diagonal(x.T, x[0, 1:4].copy()) or x,
        ],
    },
    of_nothing={
        "identity": lambda xp: [
            xp.identity(3),
            xp.identity(2, "int8"),
            xp.tri(3),
            xp.tri(2, 4, 1, bool),
        ],
        "indices": lambda xp: [xp.indices((2, 3)), xp.indices((2, 3, 1), "int8", sparse=True)],
        "grids": lambda xp: [
            xp.mgrid[:2, 1:7:2],
            xp.mgrid[0:1:5j],
            xp.ogrid[-1:1:3j, :2, 0:1:0.25],
        ],
        "ndmin": lambda xp: xp.array([1, 2], ndmin=3),
        "logspace": lambda xp: [xp.logspace(-1, 2, 7), xp.logspace(0, 3, 3, False, 2, "float32")],
        "geomspace": lambda xp: [xp.geomspace(3, 0.07, 5), xp.geomspace(-1, -8, 3, False)],
        "windows": lambda xp: [
            window(n)
            for window in (xp.hanning, xp.hamming, xp.blackman, xp.bartlett)
            for n in (0, 1, 6)
        ],
    },
)
def test_against_numpy(comparison: Callable[[], None]) -> None:
    comparison()


@pytest.mark.parametrize("dtype", ["uint8", "int8", "float32"])
def test_the_ends_of_diff_widen_it(dtype):
    x = np.array([1, 0, 1], dtype)
    compare(lambda xp, x: [xp.diff(x, prepend=0), xp.diff(x, append=0.1)], x)


@pytest.mark.parametrize("window", ["hanning", "hamming", "blackman", "bartlett"])
def test_a_window_of_an_unsigned_length(window):
    compare(lambda xp: getattr(xp, window)(np.uint8(10)), ulps=4)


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


def test_pad_takes_widths_by_axis():
    widths = [{0: (1, 2), 1: 3}, {-1: 1}, {}]
    compare(lambda xp, x: [xp.pad(x, width) for width in widths], np.ones((2, 2)))
    with pytest.raises(rill.AxisError):
        rill.pad(rill.ones(2), {1: 1})


def test_copyto_casts_as_asked():
    def steps(xp, x):
        xp.copyto(x[:2], 7)
        xp.copyto(x[2:], xp.asarray([1.5]), casting="unsafe")
        return x

    compare(steps, np.zeros(3, "uint8"))


X = np.ones((2, 3))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: rill.diag(X[None]), "neither a vector nor a matrix"),
        (lambda: rill.fill_diagonal(rill.ones((2, 2, 3)), 0), "nor a cube"),
        (lambda: rill.geomspace(-1, 1), "zero"),
    ],
)
def test_bad_input(call: Callable[[], Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        call()


def test_numbers_are_weak_only_where_numpy_joins_them_so():
    def steps(xp, x):
        joined = [xp.concatenate([x, 0.1], axis=None), xp.union1d(x, 2)]
        return [*joined, xp.append(x, 0.1), xp.hstack([x, 0.1]), xp.stack([x[0], 0.1])]

    compare(steps, np.float32([1, 3]))


@pytest.mark.parametrize(
    ("number", "steps"),
    [
        (np.uint8(200), lambda xp, k: xp.diag(xp.ones(100), k)),
        (np.int8(-128), lambda xp, k: xp.diag(xp.ones(2), k)),
        (np.uint8(0), lambda xp, n: xp.geomspace(1, 2, n)),
    ],
)
def test_a_numpy_integer_counts_as_its_value(number, steps):
    assert_matches(steps(rill, number), steps(np, int(number)))


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (TypeError, lambda xp: xp.copyto(xp.ones(2, int), 1.5)),
        (TypeError, lambda xp: xp.copyto(xp.ones(2, "uint8"), xp.asarray([-1, 1]))),
        (TypeError, lambda xp: xp.concatenate([xp.ones(2)], dtype=int)),
        (TypeError, lambda xp: xp.stack(1)),
        (TypeError, lambda xp: xp.indices([2.5])),
        (ValueError, lambda xp: xp.indices([-1])),
        (ValueError, lambda xp: xp.array([1], copy="never")),
        (ValueError, lambda xp: xp.array([1], copy=np.False_)),
        (ValueError, lambda xp: xp.array(np.float32(1), copy=False)),
    ],
)
def test_what_numpy_refuses(error, call):
    for xp in (np, rill):
        with pytest.raises(error):
            call(xp)
