"""`poly1d`, and the adapters of the functions that give one when they are given one."""

from __future__ import annotations

import numbers
import operator
from collections.abc import Callable, Iterator
from typing import Any

import numpy

from . import _core
from ._arguments import Call
from ._conversion import convert
from ._to_host import to_numpy
from ._typing import Array, ArrayLike


def _is_polynomial(value: object) -> bool:
    return isinstance(value, poly1d | numpy.poly1d)


def _coefficients(value: Any) -> Any:
    return value.coeffs if _is_polynomial(value) else value


def _is_number(value: object) -> bool:
    return isinstance(value, numbers.Number | numpy.generic)


class poly1d:
    """A polynomial, which can be called, and has arithmetic. Making one waits for its degree.

    c_or_r: The coefficients, with that of the highest power first, or the roots.
    r: Whether they are the roots.
    variable: The letter that it is printed with.
    """

    __hash__ = None  # type: ignore[assignment]

    def __init__(self, c_or_r: Any, r: bool = False, variable: str | None = None) -> None:
        self._variable: str = variable or getattr(c_or_r, "variable", "x")
        values = convert(_coefficients(c_or_r), 0)
        if r and not _is_polynomial(c_or_r):
            values = _core.poly(values, None)
        if values.ndim > 1:
            raise ValueError(f"the coefficients have shape {values.shape}, not that of a vector")
        values = values.reshape(-1)
        used = _core.flatnonzero(values, None)
        self._coeffs: Array = values[int(used[0]) :] if used.size else self._zeros(values, 1)

    @staticmethod
    def _zeros(like: Array, count: int) -> Array:
        return _core.zeros(like.dtype, count, like._device, None)

    @property
    def coeffs(self) -> Array:
        """The coefficients, with that of the highest power first."""
        return self._coeffs

    @coeffs.setter
    def coeffs(self, values: Array) -> None:
        if values is not self._coeffs:  # which `p.coeffs += 1` assigns
            raise AttributeError("the coefficients can be changed in place, and not replaced")

    @property
    def variable(self) -> str:
        """The letter that it is printed with."""
        return self._variable

    @property
    def order(self) -> int:
        """The highest power."""
        return self._coeffs.size - 1

    @property
    def roots(self) -> Array:
        """Where it is zero."""
        return _core.roots(self._coeffs, None)

    c = coef = coefficients = coeffs
    o = order
    r = roots

    def deriv(self, m: int = 1) -> poly1d:
        """The derivative of order `m`."""
        return poly1d(_core.polyder(self._coeffs, m, None))

    def integ(self, m: int = 1, k: ArrayLike = 0) -> poly1d:
        """The integral, taken `m` times, with the constant `k` or one of those for each time."""
        return poly1d(_core.polyint(self._coeffs, m, k, None))

    def __call__(self, x: Any) -> Any:
        if not _is_polynomial(x):
            return _core.polyval(self._coeffs, x, None)
        composed = poly1d(0)
        for coefficient in self._coeffs:
            composed = composed * x + coefficient
        return composed

    def _with(self, operation: Callable[..., Any], other: Any) -> Any:
        return operation(self._coeffs, _coefficients(other), None)

    def _reflected(self, operation: Callable[[Any, Any], Any], other: Any) -> Any:
        """As in NumPy, to an array on the left a polynomial is its coefficients."""
        if type(other) is _core.NdarrayBase:
            return operation(other, self._coeffs)
        return operation(poly1d(other), self)

    def __add__(self, other: Any) -> poly1d:
        return poly1d(self._with(_core.polyadd, poly1d(other)))

    def __sub__(self, other: Any) -> poly1d:
        return poly1d(self._with(_core.polysub, poly1d(other)))

    def __mul__(self, other: Any) -> poly1d:
        return poly1d(
            self._coeffs * other if _is_number(other) else self._with(_core.polymul, other)
        )

    def __truediv__(self, other: Any) -> Any:
        if _is_number(other):
            return poly1d(self._coeffs / other)
        return tuple(map(poly1d, self._with(_core.polydiv, poly1d(other))))

    def __radd__(self, other: Any) -> Any:
        return self._reflected(operator.add, other)

    def __rsub__(self, other: Any) -> Any:
        return self._reflected(operator.sub, other)

    def __rmul__(self, other: Any) -> Any:
        return self * other if _is_number(other) else self._reflected(operator.mul, other)

    def __rtruediv__(self, other: Any) -> Any:
        if _is_number(other):
            return poly1d(other / self._coeffs)
        return self._reflected(operator.truediv, other)

    def __pow__(self, power: int) -> poly1d:
        if not _is_number(power) or int(power) != power or power < 0:
            raise ValueError(f"the power is {power!r}, not a whole number from 0 up")
        product = poly1d(convert(1, self._coeffs._device))
        for _ in range(int(power)):
            product = self * product
        return product

    def __neg__(self) -> poly1d:
        return poly1d(-self._coeffs)

    def __pos__(self) -> poly1d:
        return self

    def __eq__(self, other: object) -> bool:
        if not _is_polynomial(other):
            return NotImplemented
        return bool(self._with(lambda a, b, _: _core.array_equal(a, b, False, None), other))

    def __len__(self) -> int:
        return self.order

    def __iter__(self) -> Iterator[Array]:
        return iter(self._coeffs)

    def __getitem__(self, power: int) -> Array:
        is_held = 0 <= power <= self.order
        return self._coeffs[self.order - power] if is_held else self._zeros(self._coeffs, 1)[0]

    def __setitem__(self, power: int, value: ArrayLike) -> None:
        if power < 0:
            raise ValueError(f"the power is {power}, which is negative")
        if power > self.order:
            self._coeffs = self._with(_core.polyadd, self._zeros(self._coeffs, power + 1))
        self._coeffs[self.order - power] = value

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self._coeffs.__array__(dtype, copy)

    def __repr__(self) -> str:
        return repr(numpy.poly1d(to_numpy(self._coeffs)))

    def __str__(self) -> str:
        return str(numpy.poly1d(to_numpy(self._coeffs), variable=self._variable))


def _run(call: Call, *names: str) -> Any:
    """The results are of the class `poly1d` if one of those arguments is."""
    given = [getattr(call, name) for name in names]
    for name, value in zip(names, given, strict=True):
        setattr(call, name, _coefficients(value))
    results = call()
    if not any(map(_is_polynomial, given)):
        return results
    return tuple(map(poly1d, results)) if isinstance(results, tuple) else poly1d(results)


def of_one(call: Call) -> Any:
    """A `poly1d` gives another."""
    return _run(call, "p")


def of_two(call: Call) -> Any:
    """The result is a `poly1d` if either is."""
    return _run(call, "a1", "a2")


def polydiv(call: Call) -> Any:
    """The results are the quotient and the remainder, each as a `poly1d` if `u` or `v` is one."""
    return _run(call, "u", "v")


def polyval(call: Call) -> Any:
    """If `x` is a `poly1d`, the result is the composition of the two."""
    call.p = _coefficients(call.p)
    return poly1d(call.p)(call.x) if _is_polynomial(call.x) else call()
