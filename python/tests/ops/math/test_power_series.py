"""rill.polynomial against numpy.polynomial."""

import pytest

import rill
from support import compare, sample

pytestmark = pytest.mark.many_kernels

# Each gets the two modules, a matrix, and coefficients that end in zeros.
CASES = {
    "polyval": lambda p, u, x, c: [p.polyval(x, c), p.polyval(2, c), p.polyval([1, 2], x)],
    "broadcast": lambda p, u, x, c: [f(x[0], x, False) for f in (p.polyval, p.polyvalfromroots)],
    "from roots": lambda p, u, x, c: [p.polyvalfromroots(x, c), p.polyvalfromroots(0.5, x)],
    "polyvander": lambda p, u, x, c: [p.polyvander(x, 3), p.polyvander(2, 0)],
    "polycompanion": lambda p, u, x, c: [p.polycompanion(c), p.polycompanion([1, 2])],
    "as_series": lambda p, u, x, c: [*u.as_series([c, x[0, 0]]), *u.as_series([c, [1]], False)],
    "trimming": lambda p, u, x, c: [u.trimseq(c), u.trimseq(c * 0), u.trimcoef(c, 1)],
    "all small": lambda p, u, x, c: u.trimcoef(c, 99),
}


@pytest.mark.parametrize("dtype", ["int8", "float32", "complex128"])
@pytest.mark.parametrize("name", CASES)
def test_a_case(name, dtype):
    def steps(xp, x):
        c = xp.asarray([2, 0, -3, 1, 0, 0], dtype)
        return CASES[name](xp.polynomial.polynomial, xp.polynomial.polyutils, x, c)

    compare(steps, sample((2, 3), dtype), ulps=16)


def test_bad_arguments():
    p, u = rill.polynomial.polynomial, rill.polynomial.polyutils
    for call in (
        lambda: p.polyvander([1], -1),
        lambda: p.polycompanion([1, 0]),
        lambda: p.polyvalfromroots([1, 2], [1, 2], tensor=False),
        lambda: u.as_series([[]]),
        lambda: u.as_series([[[1]]]),
        lambda: u.trimcoef([1], -1),
    ):
        with pytest.raises(ValueError):
            call()
