"""The adapters of the filters of `rill.ndimage`, and what reads SciPy's arguments for them all."""

from __future__ import annotations

from typing import Any

from ._arguments import Call, as_arrays, checked_axes
from ._constants import BORDER
from ._dtypes import DType
from ._errors import chosen
from ._readers import weak
from ._typing import Array, DTypeLike, Modes, Options

_BORDERS = BORDER | {
    "grid-constant": BORDER["constant"],
    "grid-mirror": BORDER["reflect"],
    "grid-wrap": BORDER["wrap"],
}


def per_axis(name: str, value: Any, axes: list[int]) -> list[Any]:
    """One value for all the axes, or one for each, as a list."""
    if isinstance(value, str) or getattr(value, "ndim", 1) == 0 or not hasattr(value, "__iter__"):
        return [value] * len(axes)
    values = list(value)
    if len(values) != len(axes):
        raise ValueError(f"{name} has {len(values)} values for {len(axes)} axes")
    return values


def _border(mode: Modes) -> int:
    if not isinstance(mode, str):
        raise ValueError(f"mode is {mode!r}, and only a separable filter takes one for each axis")
    return chosen("mode", mode, _BORDERS)


def flattened(footprint: Any) -> tuple[list[int], list[Any]]:
    """The shape and the values, on the host."""
    values = [footprint.tolist() if hasattr(footprint, "tolist") else footprint]
    shape: list[int] = []
    while values and hasattr(values[0], "__len__"):
        shape.append(len(values[0]))
        if any(not hasattr(row, "__len__") or len(row) != shape[-1] for row in values):
            raise ValueError("the rows of the footprint differ in length")
        values = [value for row in values for value in row]
    return shape, values


def given_array(output: Array | DTypeLike | None, options: Options) -> Options:
    """The options of a function for which SciPy ignores an `output` that is a type."""
    return delivery(None if isinstance(output, DType | type | str) else output, options)[1]


def read_neighbours(call: Call) -> None:
    """A footprint of length 3 along each axis of the image."""
    (call.x,) = as_arrays(call.x, options=call.options)
    if call.footprint is not None:
        shape, call.footprint = flattened(call.footprint)
        if shape != [3] * call.x.ndim:
            raise ValueError(f"the structure has shape {tuple(shape)}, not {(3,) * call.x.ndim}")


def delivery(
    output: Array | DTypeLike | None, options: Options
) -> tuple[DTypeLike | None, Options]:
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


def read_axes(call: Call) -> None:
    (call.x,) = as_arrays(call.x, options=call.options)
    call.axes = checked_axes(call.x, call.axes)
    if hasattr(call, "origins"):
        call.origins = per_axis("origin", call.origins, call.axes)


def read_footprint(call: Call) -> None:
    call.sizes, call.footprint = flattened(call.footprint)
    if len(call.sizes) != len(call.axes):
        raise ValueError(f"the footprint has shape {tuple(call.sizes)}, for {len(call.axes)} axes")


def filtered(call: Call) -> Array:
    if hasattr(call, "borders"):
        call.borders = list(map(_border, per_axis("mode", call.borders, call.axes)))
    else:
        call.border = _border(call.border)
    if hasattr(call, "cval"):
        call.cval = weak(call.cval)
    call.output, call.options = delivery(call.output, call.options)
    return call()


def weighted(call: Call) -> Array:
    call.x, call.weights = as_arrays(call.x, call.weights, options=call.options)
    read_axes(call)
    return filtered(call)


def separable(call: Call) -> Array:
    call.x, *lines = as_arrays(call.x, *call.weights, options=call.options)
    read_axes(call)
    call.weights = per_axis("weights", lines, call.axes)
    return filtered(call)


def _read_gaussians(call: Call, sigma: object, truncate: float, axes: list[int]) -> None:
    call.sigmas = [float(each) for each in per_axis("sigma", sigma, axes)]
    if not all(0 <= each < float("inf") for each in (*call.sigmas, truncate)):
        raise ValueError(f"sigma {sigma} and truncate {truncate} must be finite and not negative")
    pairs = zip(call.sigmas, per_axis("radius", call.radii, axes), strict=True)
    call.radii = [
        int(truncate * each + 0.5) if radius is None else radius for each, radius in pairs
    ]


def gaussian(call: Call, sigma: object, truncate: float) -> Array:
    read_axes(call)
    _read_gaussians(call, sigma, truncate, call.axes)
    call.orders = per_axis("order", call.orders, call.axes)
    return filtered(call)


def gaussian_derivatives(call: Call, sigma: object, truncate: float) -> Array:
    read_axes(call)
    _read_gaussians(call, sigma, truncate, list(range(call.x.ndim)))
    return filtered(call)


def gaussian_along_axes(call: Call, sigma: object, truncate: float) -> Array:
    read_axes(call)
    sigmas = per_axis("sigma", sigma, call.axes)
    if len(call.axes) < call.x.ndim:
        given = dict(zip(call.axes, sigmas, strict=True))
        sigmas = [given.get(axis, 0) for axis in range(call.x.ndim)]
    return gaussian_derivatives(call, sigmas, truncate)


def edges(call: Call) -> Array:
    call.axes = None
    return summed(call)


def summed(call: Call) -> Array:
    read_axes(call)
    return filtered(call)


def fourier(call: Call) -> Array:
    (call.x,) = as_arrays(call.x, options=call.options)
    call.widths = per_axis("the width or shift", call.widths, list(range(call.x.ndim)))
    call.output, call.options = delivery(call.output, call.options)
    return call()


def uniform(call: Call) -> Array:
    read_axes(call)
    call.sizes = per_axis("size", call.sizes, call.axes)
    return filtered(call)


def picking(call: Call) -> Array:
    read_axes(call)
    if call.footprint is not None:
        read_footprint(call)
        if not all(call.footprint) and not isinstance(getattr(call, "borders", ""), str):
            raise ValueError("only a separable filter takes a mode for each axis")
    elif call.sizes is not None:
        call.sizes = per_axis("size", call.sizes, call.axes)
    else:
        raise ValueError("give a size or a footprint")
    return filtered(call)
