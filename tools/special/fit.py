"""Fits the polynomials of the special functions with mpmath, and writes special_fits.inc.

Usage: fit.py. Each polynomial interpolates its function at Chebyshev's points, and keeps the terms
that count in double precision.
"""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from mpmath import mp

Real = Any
OUTPUT = Path(__file__).parents[2] / "src/backend/common/math/shared/special/special_fits.inc"
POINTS = 40
TOLERANCE = 2.0**-56
GAUSS_POINTS = 32


@dataclass
class Fit:
    name: str
    meaning: str
    function: Callable[[Real], Real]
    edges: Sequence[float]
    """Each neighbouring pair has a polynomial."""
    is_centred: bool = True
    """False keeps the powers of the argument itself, for a series whose terms are all positive."""


def chebyshev_series(function: Callable[[Real], Real], low: Real, high: Real) -> list[Real]:
    turns = [mp.mpf(2 * i + 1) / (2 * POINTS) for i in range(POINTS)]
    values = [function((low + high + (high - low) * mp.cospi(turn)) / 2) for turn in turns]
    series = [
        mp.fdot(values, (mp.cospi(n * turn) for turn in turns)) * (2 if n else 1) / POINTS
        for n in range(POINTS)
    ]
    sizes = list(map(abs, values))
    scale = min(sizes) if min(values) * max(values) > 0 else max(sizes) / 4
    length = max(n for n, term in enumerate(series) if abs(term) > TOLERANCE * scale) + 1
    assert length < POINTS - 4, "the interval is too wide"
    return series[:length]


def powers(series: list[Real], slope: Real, offset: Real) -> list[Real]:
    """The coefficients in t of a Chebyshev series in slope * t + offset."""
    total = [mp.zero] * len(series)
    before, current = [offset, slope], [mp.one]
    for term in series:
        for n, value in enumerate(current):
            total[n] += term * value
        sides = zip([0, *current], [*current, 0], [*before, 0, 0], strict=False)
        before, current = current, [2 * (slope * a + offset * b) - c for a, b, c in sides]
    return total


def number(value: Real) -> str:
    return repr(float(value))


def statement(text: str, depth: int) -> str:
    """A tilde is a space at which no line ends."""
    indent = "  " * depth
    lines = textwrap.wrap(
        text, 100, initial_indent=indent, subsequent_indent=indent + "    ", break_on_hyphens=False
    )
    return "\n".join(lines).replace("~", " ")


def horner(terms: list[Real]) -> str:
    return "~+~s~* (".join(map(number, terms)) + ")" * (len(terms) - 1)


def polynomial(fit: Fit, low: float, high: float) -> list[str]:
    """The odd and the even terms are two chains, which a processor runs side by side."""
    middle, radius = (mp.mpf(high) + low) / 2, (mp.mpf(high) - low) / 2
    centre = float(middle) if fit.is_centred else 0.0
    series = chebyshev_series(fit.function, mp.mpf(low), mp.mpf(high))
    terms = powers(series, 1 / radius, (centre - middle) / radius)
    shift = f" {'-' if centre > 0 else '+'} {abs(centre)!r}" if centre else ""
    return [
        f"const T t = v{shift};",
        "const T s = t * t;",
        f"const T odd = {horner(terms[1::2])};",
        f"const T even = {horner(terms[2::2])};",
        f"return {number(terms[0])} + t * (odd + t * even);",
    ]


def definition(fit: Fit) -> str:
    lines = [f"// {fit.meaning}, for v from {fit.edges[0]:.4g} to {fit.edges[-1]:.4g}."]
    lines.append(f"RILL_FUNCTION T fit_{fit.name}(T v) {{")
    *inner, last = pairwise(fit.edges)
    for low, high in inner:
        body = (statement(text, 2) for text in polynomial(fit, low, high))
        lines += [f"  if (v < {high!r}) {{", *body, "  }"]
    return "\n".join([*lines, *(statement(text, 1) for text in polynomial(fit, *last)), "}"])


def distance_from(name: str, root: Real) -> str:
    body = f"return (x - ({number(root)})) - ({number(root - float(root))});"
    return f"RILL_FUNCTION T fit_past_{name}(T x) {{\n{statement(body, 1)}\n}}"


def gauss_rule() -> Iterator[str]:
    nodes, weights = mp.gauss_quadrature(GAUSS_POINTS, "legendre01")
    for name, values in (("node", nodes), ("weight", weights)):
        table = f"const T values[{GAUSS_POINTS}] = {{{', '.join(map(number, values))}}};"
        yield (
            f"// A {name} of Gauss and Legendre's rule of {GAUSS_POINTS} points, from 0 to 1.\n"
            f"RILL_FUNCTION T fit_gauss_{name}(int i) {{\n{statement(table, 1)}\n"
            "  return values[i];\n}"
        )


def erfcx(x: Real) -> Real:
    return mp.exp(x * x) * mp.erfc(x)


def erfcinv_over_root(v: Real) -> Real:
    return mp.findroot(lambda x: mp.log(mp.erfc(x)) + v**4, v * v) / (v * v)


def hankel_factor(order: int, x: Real) -> Real:
    """P + iQ of DLMF 10.17.3."""
    phase = x - (2 * order + 1) * mp.pi / 4
    return mp.hankel1(order, x) * mp.sqrt(mp.pi * x / 2) * mp.expj(-phase)


def in_square(function: Callable[[Real], Real]) -> Callable[[Real], Real]:
    return lambda v: function(mp.sqrt(v))


def in_inverse(function: Callable[[Real], Real]) -> Callable[[Real], Real]:
    return lambda v: function(1 / v)


def bessel_fits(n: int) -> Iterator[Fit]:
    """The functions of order 1 are odd, and have a pole where those of order 0 have none."""
    over, pole = " / x" * n, ", less its pole" * n

    def j(x: Real) -> Real:
        return mp.besselj(n, x) / x**n

    def i(x: Real) -> Real:
        return mp.besseli(n, x) / x**n

    def y(x: Real) -> Real:
        return (mp.bessely(n, x) - 2 / mp.pi * (mp.log(x) * mp.besselj(n, x) - n / x)) / x**n

    def k(x: Real) -> Real:
        return (mp.besselk(n, x) + (-1) ** n * mp.log(x) * mp.besseli(n, x) - n / x) / x**n

    yield Fit(f"j{n}", f"J{n}(x){over} with v = x^2", in_square(j), (0, 6, 25))
    yield Fit(f"i{n}", f"I{n}(x){over} with v = x^2", in_square(i), (0, 64), is_centred=False)
    yield Fit(f"y{n}", f"Y{n}(x){over} less its logarithm{pole}; v = x^2", in_square(y), (0, 6, 25))
    yield Fit(f"k{n}", f"K{n}(x){over} less its logarithm{pole}; v = x^2", in_square(k), (0, 1))
    p = in_square(in_inverse(lambda x: hankel_factor(n, x).real))
    q = in_square(in_inverse(lambda x: hankel_factor(n, x).imag * x))
    yield Fit(f"p{n}", f"Hankel's P({n}, x) with v = 1 / x^2", p, (0, 0.04))
    yield Fit(f"q{n}", f"Hankel's Q({n}, x) x with v = 1 / x^2", q, (0, 0.04))
    far_i = in_inverse(lambda x: mp.besseli(n, x) * mp.sqrt(x) / mp.exp(x))
    far_k = in_inverse(lambda x: mp.besselk(n, x) * mp.sqrt(x) * mp.exp(x))
    yield Fit(f"far_i{n}", f"I{n}(x) sqrt(x) / exp(x) with v = 1 / x", far_i, (0, 0.125))
    yield Fit(f"far_k{n}", f"K{n}(x) sqrt(x) exp(x) with v = 1 / x", far_k, (0, 0.25, 1))


def integral_fits(root: Real) -> Iterator[Fit]:
    def expi(x: Real) -> Real:
        return (mp.ei(x) - mp.log(x / root)) / (x - root)

    def auxiliary(x: Real) -> Real:
        """g - if of DLMF 6.2.17 and 6.2.18."""
        return mp.e1(1j * x) * mp.expj(x)

    yield Fit("exp1", "E1(v) + log(v)", lambda x: mp.e1(x) + mp.log(x), (0, 1))
    far = in_inverse(lambda x: mp.e1(x) * x * mp.exp(x))
    yield Fit("far_exp1", "E1(x) x exp(x) with v = 1 / x", far, (0, 0.25, 1))
    yield Fit("expi", "(Ei(v) - log(v / root)) / (v - root)", expi, (0, 6), is_centred=False)
    far = in_inverse(lambda x: mp.ei(x) * x / mp.exp(x))
    yield Fit("far_expi", "Ei(x) x / exp(x) with v = 1 / x", far, (0, 0.025, 0.0625, 0.167))
    yield Fit("si", "Si(x) / x with v = x^2", in_square(lambda x: mp.si(x) / x), (0, 16))
    yield Fit("ci", "Ci(x) - log(x); v = x^2", in_square(lambda x: mp.ci(x) - mp.log(x)), (0, 16))
    f = in_square(in_inverse(lambda x: -auxiliary(x).imag * x))
    g = in_square(in_inverse(lambda x: auxiliary(x).real * x * x))
    yield Fit("sici_f", "The auxiliary f(x) x with v = 1 / x^2", f, (0, 0.01, 0.0625))
    yield Fit("sici_g", "The auxiliary g(x) x^2 with v = 1 / x^2", g, (0, 0.01, 0.0625))


def definitions() -> Iterator[str]:
    roots = {
        "digamma_root": mp.findroot(mp.digamma, 1.46),
        "negative_digamma_root": mp.findroot(mp.digamma, -0.504),
        "expi_root": mp.findroot(mp.ei, 0.37),
    }
    yield from (distance_from(*pair) for pair in roots.items())
    above, below, expi_root = roots.values()
    divided = "digamma(v) / (v - root)"
    scaled = "erfcx(x) (x + 1/2) with v = x / (x + 4)"
    central = in_square(lambda y: mp.erfinv(y) / y)
    fits = [
        Fit(
            "gamma", "(1 / gamma(1 + v) - 1) / v", lambda t: (mp.rgamma(1 + t) - 1) / t, (-0.5, 0.5)
        ),
        Fit("digamma", divided, lambda x: mp.digamma(x) / (x - above), (1, 2)),
        Fit("negative_digamma", divided, lambda x: mp.digamma(x) / (x - below), (-0.625, -0.375)),
        Fit(
            "erfcx",
            scaled,
            lambda v: erfcx(4 * v / (1 - v)) * (4 * v / (1 - v) + 0.5),
            (0, 0.25, 1),
        ),
        Fit("erfinv", "erfinv(y) / y with v = y^2", central, (0, 0.49)),
        Fit("erfcinv", "erfcinv(exp(-v^4)) / v^2", erfcinv_over_root, (1.04, 1.75, 3, 5.25)),
        *bessel_fits(0),
        *bessel_fits(1),
        *integral_fits(expi_root),
    ]
    yield from map(definition, fits)
    yield from gauss_rule()


if __name__ == "__main__":
    mp.dps = 40
    notice = "// Generated by tools/special/fit.py. Do not edit."
    OUTPUT.write_text("\n\n".join([notice, *definitions()]) + "\n")
