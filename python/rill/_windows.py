"""Reads the arguments that the functions of `scipy.ndimage` share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

from ._arguments import as_arrays, checked_axes
from ._constants import BORDER, CONVOLUTION_METHOD
from ._errors import chosen
from ._readers import weak
from ._typing import Array, ArrayLike, Axes, DTypeLike, Number, Options

Mode: TypeAlias = Literal[
    "reflect", "constant", "nearest", "mirror", "wrap", "grid-constant", "grid-mirror", "grid-wrap"
]
Modes: TypeAlias = Mode | Sequence[Mode]
Output: TypeAlias = "Array | DTypeLike | None"
Ints: TypeAlias = int | Sequence[int]
Method: TypeAlias = Literal["auto", "direct", "fft"]

_BORDERS = BORDER | {
    "grid-constant": BORDER["constant"],
    "grid-mirror": BORDER["reflect"],
    "grid-wrap": BORDER["wrap"],
}


def image_and_axes(input: ArrayLike, axes: Axes, options: Options) -> tuple[Array, list[int]]:
    """The input as an array, and the axes to filter."""
    (x,) = as_arrays(input, options=options)
    return x, checked_axes(x, axes)


def per_axis(name: str, value: Any, axes: list[int]) -> list[Any]:
    """One value for all the axes, or one for each, as a list."""
    if isinstance(value, str) or getattr(value, "ndim", 1) == 0 or not hasattr(value, "__iter__"):
        return [value] * len(axes)
    values = list(value)
    if len(values) != len(axes):
        raise ValueError(f"{name} has {len(values)} values for {len(axes)} axes")
    return values


def border(mode: Modes, cval: Number) -> tuple[int, Number]:
    """The library's border and cval."""
    if not isinstance(mode, str):
        raise ValueError(f"mode is {mode!r}, and only a separable filter takes one for each axis")
    return chosen("mode", mode, _BORDERS), weak(cval)


def borders(mode: Modes, cval: Number, axes: list[int]) -> tuple[list[int], Number]:
    """The same, with a border for each axis."""
    return [border(each, cval)[0] for each in per_axis("mode", mode, axes)], weak(cval)


def method_code(method: Method) -> int:
    return chosen("method", method, CONVOLUTION_METHOD)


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


def delivery(output: Output, options: Options) -> tuple[DTypeLike | None, Options]:
    """The library's output and options. An array given as `output` is their `out`."""
    if output is not None and options.get("out") is not None:
        raise TypeError("give output or out, not both")
    if isinstance(output, Array):
        output, options = None, {**options, "out": output}
    if isinstance(out := options.get("out"), Array):
        return out.dtype, options
    if hasattr(output, "__array__") and not isinstance(output, type):
        raise TypeError(f"output is a {type(output).__name__}, not a rill.Array or a type")
    return output, options
