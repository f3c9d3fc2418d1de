"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import EllipsisType
from typing import Any, Literal, NamedTuple, Unpack, overload

from . import _arguments, _constants, _core, _readers, _ufuncs
from ._devices import device_value
from ._errors import chosen
from ._typing import *
from . import _special

__all__ = ["beta", "betainc", "betaln", "binom", "digamma", "ellipe", "ellipk", "entr", "erf",
    "erfc", "erfcinv", "erfcx", "erfinv", "exp1", "expi", "expit", "gamma", "gammainc", "gammaincc",
    "gammaln", "gammasgn", "i0", "i0e", "i1", "i1e", "iv", "j0", "j1", "jv", "k0", "k1", "kl_div",
    "lambertw", "log_expit", "log_ndtr", "log_softmax", "logit", "logsumexp", "ndtr", "ndtri",
    "polygamma", "rel_entr", "sici", "softmax", "xlog1py", "xlogy", "y0", "y1", "zeta"]


class _lambertw_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.z, self.k, self.options)


class _logsumexp_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.a, self.axes, self.b, self.keepdims, self.options)


@_ufuncs.composed(1)
def gamma(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The gamma function.

    x: The values, real or complex.
    """
    return _core.special_gamma(x, options)


@_ufuncs.composed(1)
def gammaln(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`log(abs(gamma(x)))`.

    x: The values, which are real.
    """
    return _core.special_gammaln(x, options)


@_ufuncs.composed(1)
def gammasgn(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The sign of the gamma function.

    x: The values, which are real.
    """
    return _core.special_gammasgn(x, options)


@_ufuncs.composed(1)
def digamma(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The derivative of `log(gamma(x))`.

    x: The values, real or complex.
    """
    return _core.special_digamma(x, options)


def polygamma(n: ArrayLike, x: ArrayLike, **options: Unpack[Options]) -> Array:
    """A derivative of the digamma function.

    n: Which derivative, from 0.
    x: The values, which are real.
    """
    return _core.special_polygamma(n, x, options)


@_ufuncs.composed(1)
def beta(a: ArrayLike, b: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`gamma(a) * gamma(b) / gamma(a + b)`.

    a: The first real argument.
    b: The second.
    """
    return _core.special_beta(a, b, options)


@_ufuncs.composed(1)
def betaln(a: ArrayLike, b: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`log(abs(beta(a, b)))`.

    a: The first real argument.
    b: The second.
    """
    return _core.special_betaln(a, b, options)


@_ufuncs.composed(1)
def binom(n: ArrayLike, k: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The binomial coefficient of real numbers.

    n: How many there are to choose from.
    k: How many are chosen.
    """
    return _core.special_binom(n, k, options)


@_ufuncs.composed(1)
def gammainc(a: ArrayLike, x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The regularised lower incomplete gamma function, P.

    a: The shape, which is not negative.
    x: The limit of the integral, which is not negative.
    """
    return _core.special_gammainc(a, x, options)


@_ufuncs.composed(1)
def gammaincc(a: ArrayLike, x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`1 - gammainc(a, x)`, accurate where it is small.

    a: The shape, which is not negative.
    x: The limit of the integral, which is not negative.
    """
    return _core.special_gammaincc(a, x, options)


@_ufuncs.composed(1)
def betainc(a: ArrayLike, b: ArrayLike, x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The regularised incomplete beta function.

    a: The first shape, which is not negative.
    b: The second shape.
    x: The limit of the integral, from 0 to 1.
    """
    return _core.special_betainc(a, b, x, options)


@_ufuncs.composed(1)
def erf(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The error function.

    x: The values, real or complex.
    """
    return _core.special_erf(x, options)


@_ufuncs.composed(1)
def erfc(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`1 - erf(x)`, accurate for a large `x`.

    x: The values, real or complex.
    """
    return _core.special_erfc(x, options)


@_ufuncs.composed(1)
def erfcx(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`exp(x ** 2) * erfc(x)`, without needless overflow.

    x: The values, real or complex.
    """
    return _core.special_erfcx(x, options)


@_ufuncs.composed(1)
def erfinv(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The inverse of `erf`, from -1 to 1.

    x: The values, which are real.
    """
    return _core.special_erfinv(x, options)


@_ufuncs.composed(1)
def erfcinv(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The inverse of `erfc`, from 0 to 2.

    x: The values, which are real.
    """
    return _core.special_erfcinv(x, options)


@_ufuncs.composed(1)
def ndtr(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The distribution function of the standard normal distribution.

    x: The values, real or complex.
    """
    return _core.special_ndtr(x, options)


@_ufuncs.composed(1)
def ndtri(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The inverse of `ndtr`, from 0 to 1.

    x: The values, which are real.
    """
    return _core.special_ndtri(x, options)


@_ufuncs.composed(1)
def log_ndtr(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`log(ndtr(x))`, accurate in both tails.

    x: The values, real or complex.
    """
    return _core.special_log_ndtr(x, options)


@_ufuncs.composed(1)
def expit(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`1 / (1 + exp(-x))`.

    x: The values, which are real.
    """
    return _core.special_expit(x, options)


@_ufuncs.composed(1)
def logit(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`log(x / (1 - x))`, the inverse of `expit`.

    x: The values, which are real.
    """
    return _core.special_logit(x, options)


@_ufuncs.composed(1)
def log_expit(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`log(expit(x))`, accurate in both tails.

    x: The values, which are real.
    """
    return _core.special_log_expit(x, options)


@_ufuncs.composed(1)
def xlogy(x: ArrayLike, y: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`x * log(y)`, and 0 where `x` is 0 unless `y` is NaN.

    x: The factors, real or complex.
    y: The arguments of the logarithm.
    """
    return _core.special_xlogy(x, y, options)


@_ufuncs.composed(1)
def xlog1py(x: ArrayLike, y: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`x * log1p(y)`, and 0 where `x` is 0 unless `y` is NaN.

    x: The factors, real or complex.
    y: The arguments of the logarithm.
    """
    return _core.special_xlog1py(x, y, options)


@_ufuncs.composed(1)
def entr(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`-x * log(x)`, which is 0 at 0 and minus infinity below it.

    x: The values, which are real.
    """
    return _core.special_entr(x, options)


@_ufuncs.composed(1)
def rel_entr(x: ArrayLike, y: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`x * log(x / y)`, which is 0 where `x` is 0 and infinite where either is negative.

    x: The first real weights.
    y: The second.
    """
    return _core.special_rel_entr(x, y, options)


@_ufuncs.composed(1)
def kl_div(x: ArrayLike, y: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`rel_entr(x, y) - x + y`.

    x: The first real weights.
    y: The second.
    """
    return _core.special_kl_div(x, y, options)


@_ufuncs.composed(1)
def j0(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The Bessel function of the first kind and of order 0.

    x: The values, which are real.
    """
    return _core.special_j0(x, options)


@_ufuncs.composed(1)
def j1(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The Bessel function of the first kind and of order 1.

    x: The values, which are real.
    """
    return _core.special_j1(x, options)


@_ufuncs.composed(1)
def y0(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The Bessel function of the second kind and of order 0.

    x: The values, which are real.
    """
    return _core.special_y0(x, options)


@_ufuncs.composed(1)
def y1(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The Bessel function of the second kind and of order 1.

    x: The values, which are real.
    """
    return _core.special_y1(x, options)


@_ufuncs.composed(1)
def i0(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The modified Bessel function of the first kind and of order 0.

    x: The values, which are real.
    """
    return _core.special_i0(x, options)


@_ufuncs.composed(1)
def i1(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The modified Bessel function of the first kind and of order 1.

    x: The values, which are real.
    """
    return _core.special_i1(x, options)


@_ufuncs.composed(1)
def k0(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The modified Bessel function of the second kind and of order 0.

    x: The values, which are real.
    """
    return _core.special_k0(x, options)


@_ufuncs.composed(1)
def k1(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The modified Bessel function of the second kind and of order 1.

    x: The values, which are real.
    """
    return _core.special_k1(x, options)


@_ufuncs.composed(1)
def i0e(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`i0(x) * exp(-abs(x))`.

    x: The values, which are real.
    """
    return _core.special_i0e(x, options)


@_ufuncs.composed(1)
def i1e(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`i1(x) * exp(-abs(x))`.

    x: The values, which are real.
    """
    return _core.special_i1e(x, options)


@_ufuncs.composed(1)
def jv(v: ArrayLike, z: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The Bessel function of the first kind and of any order.

    v: The real orders.
    z: The values, real or complex.
    """
    return _core.special_jv(v, z, options)


@_ufuncs.composed(1)
def iv(v: ArrayLike, z: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The modified Bessel function of the first kind and of any order.

    v: The real orders.
    z: The values, real or complex.
    """
    return _core.special_iv(v, z, options)


@_ufuncs.composed(1)
def exp1(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The exponential integral E1.

    x: The values, real or complex.
    """
    return _core.special_exp1(x, options)


@_ufuncs.composed(1)
def expi(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The exponential integral Ei.

    x: The values, real or complex.
    """
    return _core.special_expi(x, options)


@_ufuncs.composed(2)
def sici(x: ArrayLike, /, **options: Unpack[Options]) -> tuple[Array, Array]:
    """The sine and the cosine integral.

    x: The values, real or complex.
    Result si: Si.
    Result ci: Ci. For a negative real `x` it is that of `-x`.
    """
    return _core.special_sici(x, None, options)


def zeta(x: ArrayLike, q: ArrayLike | None = None, out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """Riemann's zeta function, or Hurwitz's: the sum of `(q + n) ** -x` for n from 0.

    x: The exponents. They may be complex without `q`, and are above 1 with it.
    q: The first bases, which are real.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.special_zeta(x, q, with_out)


def lambertw(z: ArrayLike, k: ArrayLike = 0, tol: ArrayLike = 1e-08,
    **options: Unpack[Options]) -> Array:
    """The w of `w * exp(w) = z`, as complex128.

    z: The values, real or complex.
    k: The branches, which are whole numbers.
    tol: SciPy's tolerance. Only its shape counts, since every digit is computed.
    """
    if type(tol) is not float:
        call = _lambertw_call()
        call.function = _core.special_lambertw
        call.z = z
        call.k = k
        call.options = options
        return _special.lambertw(call, tol=tol)
    return _core.special_lambertw(z, k, options)


@_ufuncs.composed(1)
def ellipk(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The complete elliptic integral of the first kind, for a parameter up to 1.

    x: The values, which are real.
    """
    return _core.special_ellipk(x, options)


@_ufuncs.composed(1)
def ellipe(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The complete elliptic integral of the second kind, for a parameter up to 1.

    x: The values, which are real.
    """
    return _core.special_ellipe(x, options)


def softmax(x: ArrayLike, axis: Axes = None, **options: Unpack[Options]) -> Array:
    """`exp(x) / sum(exp(x))`, without needless overflow.

    x: The values.
    axis: The axes of each sum. None is all of them.
    """
    return _core.special_softmax(x, axis, options)


def log_softmax(x: ArrayLike, axis: Axes = None, **options: Unpack[Options]) -> Array:
    """`log(softmax(x))`, accurate where that is small.

    x: The values.
    axis: The axes of each sum. None is all of them.
    """
    return _core.special_log_softmax(x, axis, options)


def logsumexp(a: ArrayLike, axis: Axes = None, b: ArrayLike | None = None, keepdims: bool = False,
    return_sign: bool = False, **options: Unpack[Options]) -> Any:
    """`log(sum(b * exp(a)))`, without needless overflow. It is NaN for a negative real sum.

    a: The exponents.
    axis: The axes of each sum. None is all of them.
    b: The weights, which broadcast with `a`. A term of weight 0 does not count.
    keepdims: Whether the result keeps those axes, with length 1.
    return_sign: Whether the result is the logarithm of the sum's size, and the sum's sign.
    """
    call = _logsumexp_call()
    call.function = _core.special_logsumexp
    call.a = a
    call.axes = axis
    call.b = b
    call.keepdims = keepdims
    call.options = options
    return _special.logsumexp(call, return_sign=return_sign)
