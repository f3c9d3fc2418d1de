"""The error bounds of docs/special.md, with mpmath's values and arguments to try them on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from mpmath import mp

Draw = Callable[[np.random.Generator], Any]
EPSILON, TINY, HUGE = 2.0**-52, np.finfo(float).tiny, np.finfo(float).max


def even(low: float, high: float) -> Draw:
    return lambda rng: rng.uniform(low, high)


def decades(low: float, high: float, around: float = 0, signs: tuple[int, ...] = (1,)) -> Draw:
    return lambda rng: around + rng.choice(signs) * 10 ** rng.uniform(low, high)


def signed(low: float, high: float, around: float = 0) -> Draw:
    return decades(low, high, around, (1, -1))


def negative(low: float, high: float, around: float = 0) -> Draw:
    return decades(low, high, around, (-1,))


def whole(low: int, high: int) -> Draw:
    return lambda rng: float(rng.integers(low, high))


def ring(low: float, high: float, around: float = 0) -> Draw:
    """Half of the points lie close to an axis."""

    def draw(rng: np.random.Generator) -> complex:
        beside_axis = rng.integers(4) * np.pi / 2 + signed(-9, -1)(rng)
        angle = beside_axis if rng.random() < 0.5 else rng.uniform(-np.pi, np.pi)
        return around + decades(low, high)(rng) * np.exp(1j * angle)

    return draw


def both(*draws: Draw) -> Draw:
    return lambda rng: tuple(draw(rng) for draw in draws)


def near_order(orders: Draw, ratios: Draw) -> Draw:
    return lambda rng: (v := orders(rng), abs(v) * ratios(rng))


def gamma_bell(rng: np.random.Generator) -> tuple[float, float]:
    a = 10 ** rng.uniform(1, 5)
    return a, abs(a + 4 * rng.normal() * a**0.5)


def beta_bell(rng: np.random.Generator) -> tuple[float, float, float]:
    a, b = 10 ** rng.uniform(0, 4, 2)
    odds = a / b * np.exp(3 * rng.normal() * (1 / a + 1 / b) ** 0.5)
    return a, b, odds / (1 + odds)


def erfcx(z: Any) -> Any:
    with mp.extraprec(2 * max(0, mp.mag(z))):
        return mp.exp(z * z) * mp.erfc(z)


def erfcinv(q: Any) -> Any:
    if q > 1e-3:
        return mp.erfinv(1 - q)
    return mp.findroot(lambda x: mp.log(mp.erfc(x) / q), mp.sqrt(-mp.log(q)))


def betainc(a: Any, b: Any, x: Any) -> Any:
    """DLMF 8.17.8, whose terms are positive."""
    if x > 0.9 and (1 - x) * (a + b) < b + 100:
        with mp.extraprec(400):
            return 1 - betainc(b, a, 1 - x)
    series = mp.hypsum(2, 1, "RRR", [a + b, mp.one, a + 1], x, maxterms=10**6)
    return x**a * (1 - x) ** b / (a * mp.beta(a, b)) * series


def hurwitz_zeta(s: Any, q: Any) -> Any:
    with mp.extraprec(int(s * max(0, mp.mag(q)))):  # mpmath's tolerance here is absolute
        return mp.zeta(s, q)


def exactly(function: Callable[..., Any]) -> Callable[..., Any]:
    """With enough bits for the sum of any two arguments."""

    def wide(*x: Any) -> Any:
        with mp.extraprec(sum(abs(mp.mag(value)) for value in x if value)):
            return function(*x)

    return wide


def of_any_order(function: Callable[..., Any]) -> Callable[..., Any]:
    """For a negative order, mpmath's series may stop before its terms grow again."""

    def bessel(v: Any, z: Any) -> Any:
        with mp.extraprec(int(max(0, -v))):
            return function(v, z, maxprec=40000, maxterms=10**5)

    return bessel


besselj, besseli = of_any_order(mp.besselj), of_any_order(mp.besseli)


def relative(y: Any, *_: Any) -> Any:
    return abs(y)


def or_one(y: Any, *_: Any) -> Any:
    return max(abs(y), 1)


def with_log(y: Any, *_: Any) -> Any:
    return abs(y) * (1 + abs(mp.log(abs(y)))) if y else 0


def wave(y: Any, x: Any) -> Any:
    return max(abs(y), 1 / mp.sqrt(abs(x))) if abs(x) > 0.5 else abs(y)


def with_square(y: Any, z: Any) -> Any:
    return abs(y) * (1 + abs(z) ** 2)


def bessel_scale(function: Callable[..., Any]) -> Callable[..., Any]:
    def scale(y: Any, v: Any, z: Any) -> Any:
        beside = function(v + 1, z) if abs(z) > 2 else 0
        return (8 + abs(v)) * max(abs(y), abs(beside))

    return scale


def zeta_scale(y: Any, s: Any) -> Any:
    size = max(abs(y), 1 if s.real > -0.125 else abs(y / mp.zeta(1 - s)))
    return size * (1 + abs(s) * mp.log(2 + abs(s)))


@dataclass
class Bound:
    name: str
    exact: Callable[..., Any]
    epsilons: float
    draws: list[Draw]
    scale: Callable[..., Any] = relative
    """What the epsilons are of, given the exact result and the arguments."""
    result: int | None = None

    def arguments(self, count: int) -> list[np.ndarray]:
        rng = np.random.default_rng(count)
        rows = [draw(rng) for draw in self.draws for _ in range(count)]
        columns = zip(*(row if isinstance(row, tuple) else (row,) for row in rows), strict=True)
        return [np.array(column) for column in columns]

    def worst(self, arguments: list[np.ndarray], found: np.ndarray) -> tuple[float, Any]:
        """The largest error in epsilons, and its arguments."""
        rows = list(zip(*(column.tolist() for column in arguments), strict=True))
        with mp.workprec(128):
            errors = list(map(self.error, rows, found.tolist()))
        return max(errors), rows[np.argmax(errors)]

    def error(self, row: tuple[Any, ...], found: complex) -> float:
        x = list(map(mp.mpmathify, row))
        y = self.exact(*x)
        if max(abs(y.real), abs(y.imag)) > HUGE:
            return 0 if np.isinf(found) else np.inf
        if not np.isfinite(found):
            return np.inf
        return float(abs(found - y) / (EPSILON * self.scale(y, *x) + TINY))


LINE = [even(-10, 10), even(-40, 40), signed(-300, 0), signed(0, 300)]
RAY = [even(0, 10), even(0, 60), decades(-300, 0), decades(0, 300)]
GROWING = [even(-10, 10), even(-720, 720), signed(-300, 0)]
FALLING = [even(0, 6), even(0, 60), even(0, 750), decades(-300, 0)]
UNIT = [even(0, 1), decades(-320, 0), negative(-16, 0, 1), signed(-16, -1, 0.5)]
PLANE = [ring(-1, 1), ring(-9, 0), ring(0.5, 2)]
PAIRS = [
    both(even(0, 12), even(0, 12)),
    both(even(-30, 30), even(-30, 30)),
    both(decades(-30, 3), decades(-3, 30)),
    both(even(-300, 300), even(-300, 300)),
    both(decades(1, 300), signed(-3, 1.3)),
]
GAMMAS = [
    both(even(0, 2), even(0, 3)),
    both(even(0, 30), even(0, 40)),
    both(decades(-30, 3), decades(-30, 3)),
    gamma_bell,
]
ORDERS = [
    both(even(-8, 8), even(0, 30)),
    both(whole(-40, 40), even(-60, 60)),
    both(even(-30, 30), decades(-20, 2.8)),
    near_order(even(-500, 500), even(0.3, 1.5)),
    near_order(signed(2.7, 3), even(0.3, 2.5)),
    near_order(signed(2.7, 3), signed(-4, -1, 1)),
]
COMPLEX_ORDERS = [both(even(-8, 8), ring(-2, 2)), both(even(-200, 200), ring(0, 2.7))]
RATIOS = [both(even(0, 2), even(0, 2)), both(decades(-300, 300), decades(-300, 300))]
PARAMETERS = [even(-3, 1), negative(-16, 300, 1), signed(-300, 0)]

REAL_BOUNDS = [
    Bound(
        "gamma", mp.gamma, 8, [even(-25, 25), even(-185, 172), signed(-300, 0), signed(-14, -1, -7)]
    ),
    Bound("gammaln", lambda x: mp.loggamma(x).real, 8, RAY, or_one),
    Bound(
        "digamma",
        mp.digamma,
        4,
        [*RAY, signed(-16, -1, 1.4616321449683623), signed(-16, -1, -0.5040830082644554)],
    ),
    Bound(
        "digamma",
        mp.digamma,
        8,
        [even(-20, 0), negative(-300, 12)],
        lambda y, x: abs(y) + mp.log(2 - x),
    ),
    Bound(
        "polygamma",
        lambda n, x: (-1) ** (n + 1) * mp.factorial(n) * hurwitz_zeta(n + 1, x),
        16,
        [both(whole(1, 20), decades(-3, 4))],
    ),
    Bound("beta", exactly(mp.beta), 16, PAIRS, with_log),
    Bound("betaln", exactly(lambda a, b: mp.log(abs(mp.beta(a, b)))), 32, PAIRS, or_one),
    Bound(
        "binom", exactly(mp.binomial), 16, [*PAIRS, both(whole(0, 200), whole(0, 100))], with_log
    ),
    Bound(
        "gammainc",
        lambda a, x: (
            mp.exp(a * mp.log(x) - x - mp.loggamma(a + 1)) * mp.hyp1f1(1, a + 1, x, maxterms=10**6)
        ),
        16,
        GAMMAS,
        with_log,
    ),
    Bound(
        "gammaincc", lambda a, x: mp.gammainc(a, x, mp.inf, regularized=True), 16, GAMMAS, with_log
    ),
    Bound(
        "betainc",
        betainc,
        32,
        [
            both(even(0, 3), even(0, 3), even(0, 1)),
            both(even(0, 30), even(0, 30), even(0, 1)),
            both(decades(-20, 3), decades(-20, 3), decades(-9, 0)),
            both(decades(-20, 3), decades(-20, 3), negative(-9, 0, 1)),
            beta_bell,
        ],
        with_log,
    ),
    Bound("erf", mp.erf, 4, LINE[:3]),
    Bound("erfc", mp.erfc, 5, LINE[:3]),
    Bound("erfcx", erfcx, 4, [*LINE[:3], decades(0, 100)]),
    Bound("erfinv", mp.erfinv, 4, [even(-1, 1), signed(-300, 0), negative(-16, 0, 1)]),
    Bound("erfcinv", erfcinv, 4, [*UNIT, even(0, 2)]),
    Bound("ndtr", mp.ncdf, 6, LINE[:3]),
    Bound("ndtri", lambda p: -mp.sqrt(2) * erfcinv(2 * p), 4, UNIT),
    Bound(
        "log_ndtr",
        lambda x: mp.log(mp.ncdf(x)) if x < 0 else mp.log1p(-mp.ncdf(-x)),
        6,
        [*LINE[:3], negative(0, 9)],
    ),
    Bound("expit", lambda x: 1 / (1 + mp.exp(-x)), 4, GROWING),
    Bound("logit", lambda p: mp.log(p / (1 - p)), 4, UNIT),
    Bound("log_expit", lambda x: -mp.log1p(mp.exp(-x)), 4, GROWING),
    Bound("xlogy", lambda x, y: x * mp.log(y), 4, RATIOS),
    Bound("xlog1py", lambda x, y: x * mp.log1p(y), 4, RATIOS),
    Bound("entr", lambda x: -x * mp.log(x), 4, RAY),
    Bound("rel_entr", lambda x, y: x * mp.log(x / y), 4, RATIOS),
    Bound(
        "kl_div",
        lambda x, y: x * mp.log(x / y) - x + y,
        4,
        RATIOS,
        lambda r, x, y: abs(r) + abs(x - y),
    ),
    Bound("j0", lambda x: mp.besselj(0, x), 4, LINE, wave),
    Bound("j1", lambda x: mp.besselj(1, x), 4, LINE, wave),
    Bound("y0", lambda x: mp.bessely(0, x), 4, RAY, wave),
    Bound("y1", lambda x: mp.bessely(1, x), 4, RAY, wave),
    Bound("i0", lambda x: mp.besseli(0, x), 6, GROWING),
    Bound("i1", lambda x: mp.besseli(1, x), 6, GROWING),
    Bound("i0e", lambda x: mp.besseli(0, x) * mp.exp(-abs(x)), 6, LINE),
    Bound("i1e", lambda x: mp.besseli(1, x) * mp.exp(-abs(x)), 6, LINE),
    Bound("k0", lambda x: mp.besselk(0, x), 4, FALLING),
    Bound("k1", lambda x: mp.besselk(1, x), 4, FALLING),
    Bound("jv", besselj, 4, [*ORDERS, both(signed(-1, 3), decades(3, 30))], bessel_scale(besselj)),
    Bound("iv", besseli, 4, ORDERS, bessel_scale(besseli)),
    Bound("exp1", mp.e1, 4, FALLING),
    Bound("expi", mp.ei, 6, [*GROWING, even(0, 50), signed(-16, -1, 0.3725074107813666)]),
    Bound("sici", mp.si, 4, LINE, result=0),
    Bound("sici", mp.ci, 16, RAY, lambda y, x: max(abs(y), 1 / (1 + x)), result=1),
    Bound("zeta", mp.zeta, 8, [even(1, 60), decades(-15, 0, 1)]),
    Bound(
        "zeta",
        mp.zeta,
        2,
        [even(-2, 1), even(-270, 0), signed(-300, 0)],
        lambda y, s: abs(y) * (32 - s),
    ),
    Bound(
        "zeta",
        hurwitz_zeta,
        2,
        [both(even(1, 8), even(0, 20)), both(decades(-9, 2, 1), decades(-3, 6))],
        lambda y, s, q: abs(y) * (4 + s),
    ),
    Bound("ellipk", mp.ellipk, 4, PARAMETERS),
    Bound("ellipe", mp.ellipe, 6, PARAMETERS),
]

COMPLEX_BOUNDS = [
    Bound(
        "gamma",
        mp.gamma,
        4,
        [*PLANE, ring(2, 2.7)],
        lambda y, z: abs(y) * (16 + abs(z) * mp.log(2 + abs(z))),
    ),
    Bound("digamma", mp.digamma, 8, PLANE, lambda y, z: abs(y) + mp.log(2 + abs(z))),
    Bound("erf", mp.erf, 8, PLANE, lambda y, z: with_square(max(abs(y), min(abs(z), 1)), z)),
    Bound("erfc", mp.erfc, 8, PLANE, lambda y, z: with_square(max(abs(y), z.real < 0), z)),
    Bound(
        "erfcx", erfcx, 8, PLANE, lambda y, z: abs(y) + with_square(mp.exp(z * z), z) * (z.real < 0)
    ),
    Bound(
        "ndtr",
        lambda z: mp.erfc(-z / mp.sqrt(2)) / 2,
        8,
        PLANE[:2],
        lambda y, z: with_square(max(abs(y), z.real > 0), z),
    ),
    Bound(
        "log_ndtr",
        lambda z: mp.log(mp.erfc(-z / mp.sqrt(2)) / 2),
        8,
        PLANE,
        lambda y, z: with_square(max(1, mp.exp(-y.real) * (z.real > 0)), z),
    ),
    Bound("jv", besselj, 4, COMPLEX_ORDERS, bessel_scale(besselj)),
    Bound("iv", besseli, 4, COMPLEX_ORDERS, bessel_scale(besseli)),
    Bound("exp1", mp.e1, 16, PLANE),
    Bound("expi", mp.ei, 16, PLANE, or_one),
    Bound("sici", mp.si, 16, PLANE, lambda y, z: max(abs(y), min(abs(z), 1)), result=0),
    Bound("sici", mp.ci, 16, PLANE, or_one, result=1),
    Bound("zeta", mp.zeta, 32, PLANE, zeta_scale),
    Bound(
        "lambertw",
        lambda z, k: mp.lambertw(z, int(k)),
        4,
        [both(z, whole(-2, 3)) for z in (ring(-1, 1), ring(-300, 300), ring(-15, 0, -1 / np.e))],
        lambda w, *_: abs(w) * (1 + 1 / abs(1 + w)),
    ),
]
