"""The distributions that `Generator` and `RandomState` both draw on the device."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, Unpack

import numpy

from . import _core
from ._devices import device_value
from ._errors import chosen
from ._manipulation import broadcast_shapes
from ._typing import (
    Array,
    ArrayLike,
    DeviceLike,
    DTypeLike,
    HasHandle,
    Number,
    Options,
    Placement,
    Shape,
)

Size: TypeAlias = "Shape | None"


class Placed(Options, total=False):
    device: DeviceLike


class PlacedBesideOut(Placement, total=False):
    device: DeviceLike


def with_out(options: PlacedBesideOut | Placement, out: Array | None) -> Any:
    return options if out is None else {**options, "out": out}


def shape_of(x: Any) -> tuple[int, ...]:
    return x.shape if isinstance(x, Array) else numpy.shape(x)


def drawn_shape(size: Size, options: Options, *parameters: Any) -> Any:
    if size is not None:
        return size
    if isinstance(out := options.get("out"), Array):
        return out.shape
    shapes = [shape_of(x) for x in parameters if not isinstance(x, Number)]
    return broadcast_shapes(*shapes) if shapes else ()


class Distributions:
    def _source(self) -> HasHandle:
        """The generator of the next draw."""
        raise NotImplementedError

    def _call(
        self, operation: Callable[..., Array], arguments: list[Any], options: Placed
    ) -> Array:
        device = device_value(options.get("device"))
        rest = {name: value for name, value in options.items() if name != "device"}
        # The library checks a Python number with no wait for the device.
        plain = (x.item() if issubclass(type(x), numpy.number) else x for x in arguments)
        return operation(self._source(), *plain, device, rest)

    def _draw(
        self,
        operation: Callable[..., Array],
        parameters: list[Any],
        size: Size,
        options: Placed,
        *dtype: DTypeLike | None,
    ) -> Any:
        shape = drawn_shape(size, options, *parameters)
        values = self._call(operation, [*parameters, *dtype, shape], options)
        return values.item() if size is None and not options and values.ndim == 0 else values

    def beta(self, a: ArrayLike, b: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Beta values from 0 to 1, whose two shape parameters are above 0."""
        return self._draw(_core.random_beta, [a, b], size, options)

    def binomial(
        self, n: ArrayLike, p: ArrayLike, size: Size = None, **options: Unpack[Placed]
    ) -> Any:
        """The number of successes in `n` trials that each succeed with probability `p`."""
        return self._draw(_core.random_binomial, [n, p], size, options)

    def chisquare(self, df: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Chi-square values with `df` degrees of freedom."""
        return self._draw(_core.random_chisquare, [df], size, options)

    def exponential(
        self, scale: ArrayLike = 1.0, size: Size = None, **options: Unpack[Placed]
    ) -> Any:
        """Exponential values whose mean is `scale`."""
        return self._draw(_core.random_exponential, [scale], size, options, None)

    def f(
        self, dfnum: ArrayLike, dfden: ArrayLike, size: Size = None, **options: Unpack[Placed]
    ) -> Any:
        """F values, with those degrees of freedom in the numerator and the denominator."""
        return self._draw(_core.random_f, [dfnum, dfden], size, options)

    def gamma(
        self, shape: ArrayLike, scale: ArrayLike = 1.0, size: Size = None, **options: Unpack[Placed]
    ) -> Any:
        """Gamma values, whose mean is `shape * scale`."""
        return self._draw(_core.random_gamma, [shape, scale], size, options, None)

    def geometric(self, p: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Any:
        """The number of trials up to and including the first success."""
        return self._draw(_core.random_geometric, [p], size, options)

    def gumbel(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Size = None,
        **options: Unpack[Placed],
    ) -> Any:
        """Gumbel values, whose mode is `loc`."""
        return self._draw(_core.random_gumbel, [loc, scale], size, options)

    def hypergeometric(
        self,
        ngood: ArrayLike,
        nbad: ArrayLike,
        nsample: ArrayLike,
        size: Size = None,
        **options: Unpack[Placed],
    ) -> Any:
        """The number of good items among `nsample` that are drawn without replacement."""
        return self._draw(_core.random_hypergeometric, [ngood, nbad, nsample], size, options)

    def laplace(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Size = None,
        **options: Unpack[Placed],
    ) -> Any:
        """Laplace values, which are exponential on both sides of `loc`."""
        return self._draw(_core.random_laplace, [loc, scale], size, options)

    def logistic(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Size = None,
        **options: Unpack[Placed],
    ) -> Any:
        """Logistic values, whose mean is `loc`."""
        return self._draw(_core.random_logistic, [loc, scale], size, options)

    def lognormal(
        self,
        mean: ArrayLike = 0.0,
        sigma: ArrayLike = 1.0,
        size: Size = None,
        **options: Unpack[Placed],
    ) -> Any:
        """Values whose logarithm is normal, with that mean and standard deviation."""
        return self._draw(_core.random_lognormal, [mean, sigma], size, options)

    def logseries(self, p: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Counts from 1 up, in which the probability of k goes as `p ** k / k`."""
        return self._draw(_core.random_logseries, [p], size, options)

    def negative_binomial(
        self, n: ArrayLike, p: ArrayLike, size: Size = None, **options: Unpack[Placed]
    ) -> Any:
        """The number of failures before there are `n` successes."""
        return self._draw(_core.random_negative_binomial, [n, p], size, options)

    def noncentral_chisquare(
        self, df: ArrayLike, nonc: ArrayLike, size: Size = None, **options: Unpack[Placed]
    ) -> Any:
        """Chi-square values with the noncentrality `nonc`."""
        return self._draw(_core.random_noncentral_chisquare, [df, nonc], size, options)

    def noncentral_f(
        self,
        dfnum: ArrayLike,
        dfden: ArrayLike,
        nonc: ArrayLike,
        size: Size = None,
        **options: Unpack[Placed],
    ) -> Any:
        """F values whose numerator has the noncentrality `nonc`."""
        return self._draw(_core.random_noncentral_f, [dfnum, dfden, nonc], size, options)

    def pareto(self, a: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Pareto values of the second kind, which start at 0."""
        return self._draw(_core.random_pareto, [a], size, options)

    def poisson(self, lam: ArrayLike = 1.0, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Poisson counts, whose mean is `lam`."""
        return self._draw(_core.random_poisson, [lam], size, options)

    def power(self, a: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Values from 0 to 1, which are below x with probability `x ** a`."""
        return self._draw(_core.random_power, [a], size, options)

    def rayleigh(self, scale: ArrayLike = 1.0, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Rayleigh values, whose mode is `scale`."""
        return self._draw(_core.random_rayleigh, [scale], size, options)

    def standard_cauchy(self, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Cauchy values, whose quartiles are -1, 0 and 1."""
        return self._draw(_core.random_cauchy, [], size, options)

    def standard_t(self, df: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Values of Student's t with `df` degrees of freedom."""
        return self._draw(_core.random_student_t, [df], size, options)

    def triangular(
        self,
        left: ArrayLike,
        mode: ArrayLike,
        right: ArrayLike,
        size: Size = None,
        **options: Unpack[Placed],
    ) -> Any:
        """Values whose density rises from `left` to `mode`, and falls to `right`."""
        return self._draw(_core.random_triangular, [left, mode, right], size, options)

    def vonmises(
        self, mu: ArrayLike, kappa: ArrayLike, size: Size = None, **options: Unpack[Placed]
    ) -> Any:
        """Angles from -pi to pi around `mu`, with the concentration `kappa`."""
        return self._draw(_core.random_vonmises, [mu, kappa], size, options)

    def wald(
        self, mean: ArrayLike, scale: ArrayLike, size: Size = None, **options: Unpack[Placed]
    ) -> Any:
        """Wald, or inverse Gaussian, values."""
        return self._draw(_core.random_wald, [mean, scale], size, options)

    def weibull(self, a: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Weibull values, which are above x with probability `exp(-x ** a)`."""
        return self._draw(_core.random_weibull, [a], size, options)

    def zipf(self, a: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Any:
        """Counts from 1 up, in which the probability of k goes as `k ** -a`."""
        return self._draw(_core.random_zipf, [a], size, options)

    def standard_exponential(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        method: Literal["zig", "inv"] = "zig",
        out: Array | None = None,
        **options: Unpack[PlacedBesideOut],
    ) -> Any:
        """Exponential values whose mean is 1. `method` changes nothing."""
        return self._draw(_core.random_exponential, [1.0], size, with_out(options, out), dtype)

    def standard_gamma(
        self,
        shape: ArrayLike,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Array | None = None,
        **options: Unpack[PlacedBesideOut],
    ) -> Any:
        """Gamma values whose scale is 1."""
        return self._draw(_core.random_gamma, [shape, 1.0], size, with_out(options, out), dtype)

    def dirichlet(self, alpha: ArrayLike, size: Size = None, **options: Unpack[Placed]) -> Array:
        """Vectors that add up to 1, along a last axis that is as long as `alpha`."""
        return self._call(_core.random_dirichlet, [alpha, () if size is None else size], options)

    def multinomial(
        self, n: ArrayLike, pvals: ArrayLike, size: Size = None, **options: Unpack[Placed]
    ) -> Array:
        """How many of `n` trials fall in each class, along the last axis of `pvals`."""
        shape = broadcast_shapes(shape_of(n), shape_of(pvals)[:-1]) if size is None else size
        return self._call(_core.random_multinomial, [n, pvals, shape], options)

    def multivariate_normal(
        self,
        mean: ArrayLike,
        cov: ArrayLike,
        size: Size = None,
        check_valid: Literal["warn", "raise", "ignore"] = "warn",
        tol: float = 1e-8,
        *,
        method: Literal["svd", "eigh", "cholesky"] = "svd",
        **options: Unpack[Placed],
    ) -> Array:
        """Normal vectors with that mean and covariance, along a last axis.

        check_valid: What to do if `cov` is not symmetric and positive semidefinite, within `tol`.
        method: "cholesky" always raises for such a `cov`. Each method gives the same values.
        """
        strictness = chosen("check_valid", check_valid, {"ignore": 0, "warn": 1, "raise": 2})
        strictness = max(strictness, chosen("method", method, {"svd": 0, "eigh": 0, "cholesky": 2}))

        def draw(tolerance: float) -> Array:
            arguments = [mean, cov, tolerance, () if size is None else size]
            return self._call(_core.random_multivariate_normal, arguments, options)

        try:
            return draw(tol if strictness else math.inf)
        except numpy.linalg.LinAlgError as error:
            if strictness == 2 or vars(error)["details"].kind != "not_positive_definite":
                raise
        warnings.warn("covariance is not symmetric positive-semidefinite.", RuntimeWarning, 2)
        return draw(math.inf)
