"""NumPy's functions that are a few steps of Python each, against NumPy."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import rill
from support import assert_matches, compare, sample

pytestmark = pytest.mark.many_kernels

NAN, INF = np.nan, np.inf
ODD = np.array([NAN, INF, -INF, 0.0, -0.0, 2.5, -3.5, 1e-9])
TIMES = np.array([0.0, 0.5, 2.0, 2.25, 4.0])

# x has shape (4, 5).
OF_ANY_TYPE: dict[str, Callable[[Any, Any], Any]] = {
    "inner": lambda xp, x: [xp.inner(x, x[:2]), xp.inner(x[0], x[1]), xp.inner(x[0, 0], x)],
    "vdot": lambda xp, x: xp.vdot(x, x.T),
    "trace": lambda xp, x: x.trace(1),
    "matvec": lambda xp, x: [xp.matvec(x, x[:2]), xp.vecmat(x[:, 0], x)],
    "kron": lambda xp, x: [xp.kron(x, x[:2, :3]), xp.kron(x[0], x), xp.kron(x[0, 0], x[0, 1])],
    "atleast": lambda xp, x: [
        raised(x[0, 0], x[0], x, x[None])
        for raised in (xp.atleast_1d, xp.atleast_2d, xp.atleast_3d)
    ],
    "hstack": lambda xp, x: [xp.hstack([x, x[:, :1]]), xp.hstack((x[0], x[0, 0], [1.5]))],
    "vstack": lambda xp, x: [xp.vstack([x, x[0]]), xp.dstack([x, x]), xp.dstack([x[0], x[1]])],
    "column_stack": lambda xp, x: xp.column_stack([x[:, 0], x]),
    "append": lambda xp, x: [xp.append(x, x[0]), xp.append(x, x[:1], 0)],
    "insert": lambda xp, x: [
        xp.insert(x, 3, 7),
        xp.insert(x, -1, [7, 8]),
        xp.insert(x[0], [5, 0, -1, 0], x[1, :4]),
        xp.insert(x[0], [], 1),
        xp.insert(x, 1, x[:, 0], 1),
        xp.insert(x, [1], x[:, :2], 1),
        xp.insert(x, [0, 4], x[0], 0),
    ],
    "where": lambda xp, x: xp.where(x.real > 0),
    "delete": lambda xp, x: [
        xp.delete(x, obj, axis)
        for obj in (1, -1, [0, 3, 0], (1, 2), [], slice(1, None, 2))
        for axis in (None, 0, -1)
    ],
    "split": lambda xp, x: [xp.split(x, 2), xp.split(x, [1, 3, 9], -1), xp.array_split(x, 3, 1)],
    "hsplit": lambda xp, x: [xp.hsplit(x, [2]), xp.hsplit(x[0], 5), xp.vsplit(x, 2)],
    "flips": lambda xp, x: [xp.flipud(x), xp.fliplr(x)],
    "rot90": lambda xp, x: [
        xp.rot90(x, k, axes) for k in range(-1, 4) for axes in ((0, 1), (1, 0))
    ],
    "diag": lambda xp, x: [xp.diag(y, k) for y in (x, x[0], x[0, :0]) for k in (-2, 0, 1)],
    "fill_diagonal": lambda xp, x: [
        xp.fill_diagonal(x, 1) or x.copy(),
        xp.fill_diagonal(x.T, x[0, 1:4].copy()) or x,
    ],
    "isclose": lambda xp, x: [xp.isclose(x, x[0]), xp.isclose(x, 1, 0.5, 0.25)],
    "isreal": lambda xp, x: [xp.isreal(x), xp.iscomplex(x)],
    "angle": lambda xp, x: [xp.angle(x), xp.angle(x, deg=True)],
    "sinc": lambda xp, x: xp.sinc(x),
    "round": lambda xp, x: [xp.round(x, 1), xp.around(x * 7, -1), x.round(2), xp.round(x)],
    "select": lambda xp, x: xp.select([x.real > 1, x.real > 0], [x, 2], -1),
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
    "polyfit": lambda xp, x: [
        xp.polyfit(TIMES, x.T, 2),
        xp.polyfit(TIMES, x[0], 1, w=[1, 4, 2, 0.5, 1]),
    ],
    "polyder": lambda xp, x: [xp.polyder(x[0]), xp.polyder(x[0], 2)],
    "vander": lambda xp, x: [xp.vander(x[0]), xp.vander(x[0], 3, True), xp.vander(x[0], 0)],
    "nonzero": lambda xp, x: [xp.flatnonzero(x.real > 0), xp.argwhere(x), xp.argwhere(x[0, 0])],
    "compress": lambda xp, x: [xp.compress([0, 1, 1], x, 1), xp.compress([1, 0, 1], x)],
    "extract": lambda xp, x: xp.extract(x.real > 0, x),
    "ix_": lambda xp, x: x[xp.ix_([3, 1], x[0].real > 0)],
}
OF_REAL_TYPES: dict[str, Callable[[Any, Any], Any]] = {
    "ptp": lambda xp, x: [xp.ptp(x), xp.ptp(x, 1, keepdims=True), xp.amax(x), xp.amin(x, 0)],
    "angles": lambda xp, x: [xp.deg2rad(x), xp.rad2deg(x), xp.radians(x), xp.degrees(x)],
    "exp2": lambda xp, x: [xp.exp2(x), xp.fabs(x), xp.fix(x)],
    "fmod": lambda xp, x: [xp.fmod(x, 3), xp.fmod(x[:, None], x)],
    "divmod": lambda xp, x: xp.divmod(x, 3),
    "heaviside": lambda xp, x: xp.heaviside(x, 0.5),
    "unwrap": lambda xp, x: [xp.unwrap(x * 3), xp.unwrap(x, axis=0, period=4), xp.unwrap(x * 3, 5)],
    "digitize": lambda xp, x: [
        xp.digitize(x, bins, right) for bins in ([-1, 0, 0, 3], [3, 0.5, -1]) for right in (0, 1)
    ],
    "lexsort": lambda xp, x: [xp.lexsort(x > 0), xp.lexsort((x, x > 0), axis=0)],
    "partition": lambda xp, x: [
        xp.partition(x, 2)[:, 2],
        xp.sort(x.ravel()[xp.argpartition(x, [3, -1], None)[:3]]),
    ],
}
OF_ODD_VALUES: dict[str, Callable[[Any, Any], Any]] = {
    "isclose": lambda xp, x: [xp.isclose(x[:, None], x, equal_nan=flag) for flag in (False, True)],
    "infinities": lambda xp, x: [xp.isposinf(x), xp.isneginf(x)],
    "pairs": lambda xp, x: [f(x[:, None], x) for f in (xp.fmax, xp.fmin, xp.fmod, xp.heaviside)],
    "nan_to_num": lambda xp, x: [
        xp.nan_to_num(x),
        xp.nan_to_num(x.astype("f4"), nan=1, posinf=2, neginf=3),
        xp.nan_to_num(x.astype("c16")),
        xp.nan_to_num(xp.arange(3)),
    ],
    "nan_to_num in place": lambda xp, x: xp.nan_to_num(x, copy=False),
    "sinc": lambda xp, x: [xp.sinc(x), xp.round(x, 3)],
}
OF_NOTHING: dict[str, Callable[[Any], Any]] = {
    "identity": lambda xp: [
        xp.identity(3),
        xp.identity(2, "int8"),
        xp.tri(3),
        xp.tri(2, 4, 1, bool),
    ],
    "indices": lambda xp: [xp.indices((2, 3)), xp.indices((2, 3, 1), "int8", sparse=True)],
    "grids": lambda xp: [xp.mgrid[:2, 1:7:2], xp.mgrid[0:1:5j], xp.ogrid[-1:1:3j, :2, 0:1:0.25]],
    "ndmin": lambda xp: xp.array([1, 2], ndmin=3),
    "logspace": lambda xp: [xp.logspace(-1, 2, 7), xp.logspace(0, 3, 3, False, 2, "float32")],
    "geomspace": lambda xp: [xp.geomspace(3, 0.07, 5), xp.geomspace(-1, -8, 3, False)],
    "windows": lambda xp: [
        window(n)
        for window in (xp.hanning, xp.hamming, xp.blackman, xp.bartlett)
        for n in (0, 1, 6)
    ],
    "triangles": lambda xp: [xp.tril_indices(3), xp.triu_indices(3, 1, 4), xp.diag_indices(2, 3)],
    "unravel_index": lambda xp: xp.unravel_index(np.int8([7, 100]), (3, 200)),
    "ravel_multi_index": lambda xp: xp.ravel_multi_index(([1, 2], 3), (3, 4)),
}


@pytest.mark.parametrize("dtype", ["int32", "float32", "float64", "complex128"])
@pytest.mark.parametrize("name", OF_ANY_TYPE)
def test_of_any_type(name: str, dtype: str) -> None:
    compare(OF_ANY_TYPE[name], sample((4, 5), dtype), ulps=32)


@pytest.mark.parametrize("dtype", ["int32", "float32", "float64"])
@pytest.mark.parametrize("name", OF_REAL_TYPES)
def test_of_real_types(name: str, dtype: str) -> None:
    compare(OF_REAL_TYPES[name], sample((4, 5), dtype), ulps=32)


@pytest.mark.parametrize("name", OF_ODD_VALUES)
def test_of_odd_values(name: str) -> None:
    compare(OF_ODD_VALUES[name], ODD, ulps=4)


@pytest.mark.parametrize("name", OF_NOTHING)
def test_of_nothing(name: str) -> None:
    compare(OF_NOTHING[name], ulps=8)


@pytest.mark.parametrize("steps", [*OF_ANY_TYPE.values(), *OF_REAL_TYPES.values()])
def test_numpy_hands_them_to_rill(steps: Callable[[Any, Any], Any]) -> None:
    x = sample((4, 5), "float64")
    assert_matches(steps(np, rill.asarray(x)), steps(np, x), ulps=32)


def test_real_functions_keep_bfloat16_and_refuse_complex() -> None:
    x = rill.asarray([-2, 3], rill.bfloat16)
    for function in [rill.deg2rad, rill.rad2deg, rill.fabs, lambda x: rill.heaviside(x, 1)]:
        assert function(x).dtype == rill.bfloat16
        with pytest.raises(TypeError, match="complex128"):
            function([1j])
    assert rill.exp2(x).dtype == rill.bfloat16
    compare(lambda xp, z: xp.exp2(z), sample(5, "complex128"), ulps=8)


def test_questions() -> None:
    x = rill.asarray(ODD)
    assert rill.array_equal(x, ODD, equal_nan=True) and not rill.array_equal(x, ODD)
    assert rill.allclose(x[1:], ODD[1:] * (1 + 1e-6)) and not rill.allclose(x[1:], ODD[1:] * 1.1)
    assert (rill.shape([[1, 2]]), rill.ndim(1), rill.size([[1, 2]], -1)) == ((1, 2), 0, 2)
    assert rill.iscomplexobj(1j) and rill.isrealobj(x) and isinstance(x, rill.ndarray)
    assert rill.geomspace(3, 0.07, 5)[::4].tolist() == [3, 0.07]


X = np.ones((2, 3))
REFUSED: list[tuple[Callable[[], Any], str]] = [
    (lambda: rill.split(X, 2, 1), "3 does not split into 2"),
    (lambda: rill.array_split(X, 0), "sections is 0"),
    (lambda: rill.delete(X, True), "mask"),
    (lambda: rill.where(X, 1), "both x1 and x2"),
    (lambda: rill.rot90(X, 0, (0, 0)), "twice"),
    (lambda: rill.diag(X[None]), "neither a vector nor a matrix"),
    (lambda: rill.fill_diagonal(rill.ones((2, 2, 3)), 0), "nor a cube"),
    (lambda: rill.matvec(X, X[0, :1]), "do not multiply"),
    (lambda: rill.gradient(X, edge_order=2), "needs 3 values"),
    (lambda: rill.gradient(X, [1, 2], axis=1), "for 3 values"),
    (lambda: rill.geomspace(-1, 1), "zero"),
    (lambda: rill.digitize(X, [1, 3, 2]), "neither rises nor falls"),
    (lambda: rill.unravel_index(6, (2, 3)), "out of range"),
    (lambda: rill.ravel_multi_index((1, -1), (2, 3)), "out of range"),
    (lambda: rill.partition(X, 3), "kth has 3"),
    (lambda: rill.select([X > 0], []), "1 conditions and 0 choices"),
]


@pytest.mark.parametrize(("call", "words"), REFUSED)
def test_bad_input(call: Callable[[], Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        call()
