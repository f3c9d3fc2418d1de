"""The adapters of `rill.ndimage`, which read SciPy's arguments."""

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


def _per_axis(name: str, value: Any, axes: list[int]) -> list[Any]:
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


def _flatten(footprint: Any) -> tuple[list[int], list[Any]]:
    """The shape and the values, on the host."""
    values = [footprint.tolist() if hasattr(footprint, "tolist") else footprint]
    shape: list[int] = []
    while values and hasattr(values[0], "__len__"):
        shape.append(len(values[0]))
        if any(not hasattr(row, "__len__") or len(row) != shape[-1] for row in values):
            raise ValueError("the rows of the footprint differ in length")
        values = [value for row in values for value in row]
    return shape, values


def _delivery(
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


def _read_axes(call: Call) -> None:
    (call.x,) = as_arrays(call.x, options=call.options)
    call.axes = checked_axes(call.x, call.axes)
    if hasattr(call, "origins"):
        call.origins = _per_axis("origin", call.origins, call.axes)


def _read_footprint(call: Call) -> None:
    call.sizes, call.footprint = _flatten(call.footprint)
    if len(call.sizes) != len(call.axes):
        raise ValueError(f"the footprint has shape {tuple(call.sizes)}, for {len(call.axes)} axes")


def filtered(call: Call) -> Array:
    if hasattr(call, "borders"):
        call.borders = list(map(_border, _per_axis("mode", call.borders, call.axes)))
    else:
        call.border = _border(call.border)
    call.cval = weak(call.cval)
    call.output, call.options = _delivery(call.output, call.options)
    return call()


def weighted(call: Call) -> Array:
    call.x, call.weights = as_arrays(call.x, call.weights, options=call.options)
    _read_axes(call)
    return filtered(call)


def separable(call: Call) -> Array:
    call.x, *lines = as_arrays(call.x, *call.weights, options=call.options)
    _read_axes(call)
    call.weights = _per_axis("weights", lines, call.axes)
    return filtered(call)


def gaussian(call: Call, sigma: object, truncate: float) -> Array:
    _read_axes(call)
    call.sigmas = [float(each) for each in _per_axis("sigma", sigma, call.axes)]
    if not all(0 <= each < float("inf") for each in (*call.sigmas, truncate)):
        raise ValueError(f"sigma {sigma} and truncate {truncate} must be finite and not negative")
    pairs = zip(call.sigmas, _per_axis("radius", call.radii, call.axes), strict=True)
    call.radii = [
        int(truncate * each + 0.5) if radius is None else radius for each, radius in pairs
    ]
    call.orders = _per_axis("order", call.orders, call.axes)
    return filtered(call)


def uniform(call: Call) -> Array:
    _read_axes(call)
    call.sizes = _per_axis("size", call.sizes, call.axes)
    return filtered(call)


def picking(call: Call, structure: None = None) -> Array:
    if structure is not None:
        raise ValueError("Rill takes no structure of heights; give a size or a footprint")
    _read_axes(call)
    if call.footprint is not None:
        _read_footprint(call)
    elif call.sizes is not None:
        call.sizes = _per_axis("size", call.sizes, call.axes)
    else:
        raise ValueError("give a size or a footprint")
    return filtered(call)


def binary(call: Call, output: Array | DTypeLike | None) -> Array:
    _read_axes(call)
    if call.footprint is not None:
        _read_footprint(call)
    is_type = isinstance(output, DType | type | str)
    _, call.options = _delivery(None if is_type else output, call.options)
    return call()


def sampled(call: Call, mode: str) -> Array:
    """SciPy's default order, a cubic spline, is refused. The modes "constant" and "wrap" do not
    interpolate beyond the ends, and their "grid-" forms do."""
    call.grid = isinstance(mode, str) and mode.startswith("grid-")
    return filtered(call)
