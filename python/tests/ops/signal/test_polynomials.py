"""Arithmetic on polynomials, `poly1d`, and what `polyfit` tells of a fit."""

import pickle

import numpy as np
import pytest

import rill
from support import compare, sample
from tables import cases, comparisons


@comparisons(
    of_any_type={
        "sums": lambda xp, x: [xp.polyadd(x[0], x[1, :2]), xp.polysub(2, x[1])],
        "polymul": lambda xp, x: [xp.polymul(x[0], x[1, :3]), xp.polymul([0, 0, 2], x[2])],
        "polydiv": lambda xp, x: [*xp.polydiv(x[0], [2, 1]), *xp.polydiv(x[0, :2], [1, 2, 3])],
        "polyint": lambda xp, x: [xp.polyint(x[0]), xp.polyint(x[0], 3, [1, 2, 3, 4])],
        "poly": lambda xp, x: xp.poly(x[0]),
    }
)
def test_against_numpy(comparison):
    comparison()


@cases(
    everywhere={"roots": lambda xp: xp.sort(xp.roots([0, 1, -3, 2, 0]))},
    more={
        "complex roots": lambda xp: [xp.sort(xp.roots(p)) for p in ([1, 0, 1], [1j, 2], [2.0, 1])],
        "no roots": lambda xp: [xp.roots(p) for p in ([], [0, 0], [3], [3, 0])],
        "conjugates": lambda xp: [xp.poly([1j, 2, -1j]), xp.poly([[1, 2], [-3, 4]]), xp.poly([])],
        "exact division": lambda xp: xp.polydiv([1, -3, 2], [1, -1]),
    },
)
def test_roots(steps):
    compare(steps, ulps=32)


@pytest.mark.many_kernels
def test_poly1d():
    def polynomials(xp):
        p, q = xp.poly1d([0, 3.0, -2, 1]), xp.poly1d([1, 2], r=True, variable="z")
        grown = xp.poly1d([1, 2])
        grown[3] = 5
        arithmetic = [p + q, 1 - p, [1, 2] + p, p * q, 2 * p, p / 2, *(p / q), p**3, -p, p - p]  # noqa: RUF005
        functions = [xp.polyadd(p, [1]), xp.polyder(p), xp.polyint(p), *xp.polydiv(p, [1, 1])]
        return [q, grown, p(q), p.deriv(2), p.integ(2, [1, 2]), *arithmetic, *functions]

    def values(xp):
        p = xp.poly1d([1.0, -3, 2])
        return [p(2.5), p([1, 4]), p[2], p[7], xp.sort(p.r), xp.polyval(p, 3), xp.ones(3) * p]

    for ours, theirs in zip(polynomials(rill), polynomials(np), strict=True):
        assert (str(ours), repr(ours), len(ours)) == (str(theirs), repr(theirs), len(theirs))
        assert pickle.loads(pickle.dumps(ours)) == ours != ours + 1
        np.testing.assert_allclose(ours, theirs)
    compare(values, ulps=8)


@pytest.mark.many_kernels
@pytest.mark.parametrize("shape", [(9,), (9, 2)])
def test_what_polyfit_tells(shape):
    def steps(xp, x, y):
        return [
            *xp.polyfit(x, y, 2, full=True)[:4],
            *xp.polyfit(x, y, 2, w=abs(x), cov=True),
            *xp.polyfit(x, y, 1, cov="unscaled"),
            *xp.polyfit(x, y, 3, 0.5, True)[:4],
        ]

    x, y = sample(9, "float64"), sample(shape, "float64", 1)
    compare(steps, x, y, ulps=256)
    assert rill.polyfit(x, y, 2, full=True)[4] == np.polyfit(x, y, 2, full=True)[4]


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    "call",
    [
        lambda xp: xp.poly(xp.ones((2, 3))),
        lambda xp: xp.roots(xp.ones((2, 2))),
        lambda xp: xp.poly1d(xp.ones((2, 2))),
        lambda xp: xp.poly1d([1, 2]) ** -1,
        lambda xp: xp.polyint([1, 2], 3, [1, 2]),
        lambda xp: xp.polyfit([1, 2], [1, 2], 1, cov=True),
    ],
)
def test_what_numpy_refuses(call):
    for xp in (np, rill):
        with pytest.raises(ValueError):
            call(xp)
