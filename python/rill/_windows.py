"""Turns the arguments of `scipy.ndimage` into those of the C filters."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias

from . import _core, _dtypes
from . import _elementwise as xp
from ._arguments import checked_axes
from ._convolution import as_number
from ._dtypes import DType, as_dtype, kind_of, promote_types, result_type
from ._errors import chosen
from ._options import placement
from ._typing import Array, Axes, DTypeLike, Number, Options

Mode: TypeAlias = Literal[
    "reflect", "constant", "nearest", "mirror", "wrap", "grid-constant", "grid-mirror", "grid-wrap"
]
Modes: TypeAlias = Mode | Sequence[Mode]
Output: TypeAlias = "Array | DTypeLike | None"
Ints: TypeAlias = int | Sequence[int]

_BORDERS: dict[Mode, int] = {
    "reflect": 0,
    "constant": 1,
    "nearest": 2,
    "mirror": 3,
    "wrap": 4,
    "grid-constant": 1,
    "grid-mirror": 0,
    "grid-wrap": 4,
}


def axes_of(x: Array, axes: Axes) -> list[int]:
    """The axes to filter, counted from the first."""
    return checked_axes(x, axes)


def per_axis(name: str, value: Any, axes: list[int]) -> list[Any]:
    """One value for all the axes, or one for each, as a list."""
    if isinstance(value, str) or getattr(value, "ndim", 1) == 0 or not hasattr(value, "__iter__"):
        return [value] * len(axes)
    values = list(value)
    if len(values) != len(axes):
        raise ValueError(f"{name} has {len(values)} values for {len(axes)} axes")
    return values


def ascending(x: Array, axes: list[int], origins: list[int]) -> tuple[list[int], list[int]]:
    """The axes and origins that go with the axes of weights or of a footprint.

    SciPy lays those over x's axes in ascending order, however `axes` lists them. The origins follow
    `axes` only if that leaves some out.
    """
    if len(axes) < x.ndim:
        origins = [origins[axes.index(axis)] for axis in sorted(axes)]
    return sorted(axes), origins


def border(mode: Modes, cval: Number) -> tuple[int, Number | None]:
    """The C border and fill. A whole number becomes an integer, which widens no type."""
    if not isinstance(mode, str):
        raise ValueError(f"mode is {mode!r}, and only a separable filter takes one for each axis")
    code, fill = chosen("mode", mode, _BORDERS), as_number(cval)
    if code != _BORDERS["constant"] or fill == 0:
        return code, None
    is_whole = isinstance(fill, float) and fill.is_integer() and abs(fill) < 2**63
    return code, int(fill.real) if is_whole else fill


def flatten(footprint: Any) -> tuple[list[int], list[Any]]:
    """The shape and the values, on the host."""
    values = [footprint.tolist() if hasattr(footprint, "tolist") else footprint]
    shape: list[int] = []
    while values and hasattr(values[0], "__len__"):
        shape.append(len(values[0]))
        if any(not hasattr(row, "__len__") or len(row) != shape[-1] for row in values):
            raise ValueError("the rows of the footprint differ in length")
        values = [value for row in values for value in row]
    return shape, values


class Delivery:
    """Gives a result the type that `output` asks for, by default the input's.

    `inexact` is the type to ask the library for, which is `precision` if that is given.
    """

    def __init__(
        self,
        x: Array,
        output: Output,
        options: Options,
        is_complex: bool = False,
        precision: DTypeLike | None = None,
    ) -> None:
        self.out = options.get("out")
        if output is not None and self.out is not None:
            raise TypeError("give output or out, not both")
        if not isinstance(self.out, Array | None):
            raise TypeError(f"out is a {type(self.out).__name__}, not a rill.Array")
        if isinstance(output, Array):
            self.out = output
        elif hasattr(output, "__array__") and not isinstance(output, type):
            raise TypeError(f"output is a {type(output).__name__}, not a rill.Array or a type")
        self.where = placement(options)
        self.options: Options = {**options, "out": self.out}
        if self.out is not None:
            self.dtype: DType = self.out.dtype
        elif output is not None:
            self.dtype = as_dtype(output)
        else:
            self.dtype = promote_types(x.dtype, _dtypes.complex64) if is_complex else x.dtype
        if (is_complex or x.dtype.kind == "c") and self.dtype.kind != "c":
            raise TypeError(f"output is {self.dtype}, and the result is complex")
        self.is_integral = kind_of(self.dtype) not in "fc"
        self.inexact = as_dtype(float) if self.is_integral else result_type(x, self.dtype)
        if precision is not None:
            self.inexact = as_dtype(precision)

    def run(self, dtype: DType, compute: Callable[[Options], Array]) -> Array:
        """`compute` gives that type."""
        if dtype == self.dtype:
            return compute(self.options)
        return _core.copy(self.converted(compute(self.where)), self.dtype, self.options)

    def converted(self, y: Array) -> Array:
        """Integers are truncated and wrap around, but 99.99999999999999 is taken for 100."""
        where = self.where
        if kind_of(y.dtype) == "f" and self.is_integral:
            whole = xp.round(y, **where)
            slack = xp.multiply(xp.add(xp.abs(whole, **where), 1, **where), 2.0**-44, **where)
            is_whole = xp.less(xp.abs(xp.subtract(y, whole, **where), **where), slack, **where)
            y = xp.where(is_whole, whole, y, **where)
            if self.dtype == _dtypes.uint64:
                wrapped = _core.copy(_core.copy(y, _dtypes.int64, where), self.dtype, where)
                return xp.where(
                    xp.less(y, 0, **where), wrapped, _core.copy(y, self.dtype, where), **where
                )
            y = _core.copy(y, _dtypes.int64, where)
        return y if y.dtype == self.dtype else _core.copy(y, self.dtype, where)

    def separably(
        self, x: Array, dtype: DType, modes: list[Mode], compute: Callable[..., Array]
    ) -> Array:
        """Calls compute(x, part, mode, options) for slices of the axes that cover them all.

        As in SciPy, the values take the output's type after each axis.
        """
        is_stepwise = len(set(modes)) > 1 or (dtype != self.dtype and kind_of(dtype) in "fc")
        last = len(modes) - 1 if is_stepwise and modes else 0
        for index in range(last):
            x = self.converted(compute(x, slice(index, index + 1), modes[index], self.where))
        mode = modes[-1] if modes else "reflect"
        return self.run(dtype, lambda options: compute(x, slice(last, None), mode, options))
