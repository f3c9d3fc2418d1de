"""The functions of `rill.ndimage` that are weighted sums."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Unpack

from . import _core
from ._arguments import as_arrays, checked_axes
from ._typing import Array, ArrayLike, Axes, DTypeLike, Number, Options
from ._windows import (
    Ints,
    Method,
    Mode,
    Modes,
    Output,
    border,
    borders,
    delivery,
    image_and_axes,
    method_code,
    per_axis,
)


def _summed(
    function: Callable[..., Array],
    arguments: tuple[Any, ...],
    output: Output,
    dtype: DTypeLike | None,
    options: Options,
) -> Array:
    output, options = delivery(output, options)
    return function(*arguments, output, dtype, options)


def correlate(
    input: ArrayLike,
    weights: ArrayLike,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The sum of each window times the conjugated weights. Weights up to 2^-52 are left out."""
    x, weights = as_arrays(input, weights, options=options)
    origins = per_axis("origin", origin, checked_axes(x, axes))
    arguments = x, weights, axes, origins, *border(mode, cval), method_code(method)
    return _summed(_core.ndimage_correlate, arguments, output, dtype, options)


def convolve(
    input: ArrayLike,
    weights: ArrayLike,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The sum of each window times the reversed weights. Weights up to 2^-52 are left out."""
    x, weights = as_arrays(input, weights, options=options)
    origins = per_axis("origin", origin, checked_axes(x, axes))
    arguments = x, weights, axes, origins, *border(mode, cval), method_code(method)
    return _summed(_core.ndimage_convolve, arguments, output, dtype, options)


def separable_filter(
    input: ArrayLike,
    weights: Sequence[ArrayLike],
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`correlate1d` along each axis in turn, with that axis's 1-D weights."""
    x, *lines = as_arrays(input, *weights, options=options)
    along = checked_axes(x, axes)
    lines, origins = per_axis("weights", lines, along), per_axis("origin", origin, along)
    arguments = x, lines, along, origins, *borders(mode, cval, along), method_code(method)
    return _summed(_core.ndimage_separable_filter, arguments, output, dtype, options)


def correlate1d(
    input: ArrayLike,
    weights: ArrayLike,
    axis: int = -1,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`correlate` along one axis, but zero weights take part."""
    arguments = input, weights, axis, origin, *border(mode, cval), method_code(method)
    return _summed(_core.ndimage_correlate1d, arguments, output, dtype, options)


def convolve1d(
    input: ArrayLike,
    weights: ArrayLike,
    axis: int = -1,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`convolve` along one axis, but zero weights take part."""
    arguments = input, weights, axis, origin, *border(mode, cval), method_code(method)
    return _summed(_core.ndimage_convolve1d, arguments, output, dtype, options)


def gaussian_filter(
    input: ArrayLike,
    sigma: float | Sequence[float],
    order: Ints = 0,
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    truncate: float = 4.0,
    *,
    radius: int | Sequence[int | None] | None = None,
    axes: Axes = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """Convolves with a Gaussian, or its derivative of an order, that ends at `truncate` sigmas."""
    x, along = image_and_axes(input, axes, options)
    sigmas = [float(each) for each in per_axis("sigma", sigma, along)]
    if not all(0 <= each < float("inf") for each in (*sigmas, truncate)):
        raise ValueError(f"sigma {sigma} and truncate {truncate} must be finite and not negative")
    radii = [
        int(truncate * spread + 0.5) if given is None else given
        for spread, given in zip(sigmas, per_axis("radius", radius, along), strict=True)
    ]
    orders = per_axis("order", order, along)
    arguments = x, sigmas, along, orders, radii, *borders(mode, cval, along)
    return _summed(_core.ndimage_gaussian_filter, arguments, output, dtype, options)


def gaussian_filter1d(
    input: ArrayLike,
    sigma: float,
    axis: int = -1,
    order: int = 0,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    truncate: float = 4.0,
    *,
    radius: int | None = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`gaussian_filter` along one axis."""
    return gaussian_filter(
        input,
        sigma,
        order,
        output,
        mode,
        cval,
        truncate,
        radius=radius,
        axes=axis,
        dtype=dtype,
        **options,
    )


def uniform_filter(
    input: ArrayLike,
    size: Ints = 3,
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The mean of a box."""
    x, along = image_and_axes(input, axes, options)
    sizes, origins = per_axis("size", size, along), per_axis("origin", origin, along)
    arguments = x, sizes, along, origins, *borders(mode, cval, along)
    return _summed(_core.ndimage_uniform_filter, arguments, output, dtype, options)


def uniform_filter1d(
    input: ArrayLike,
    size: int,
    axis: int = -1,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`uniform_filter` along one axis."""
    return uniform_filter(
        input, size, output, mode, cval, origin, axes=axis, dtype=dtype, **options
    )


def map_coordinates(
    input: ArrayLike,
    coordinates: ArrayLike,
    output: Output = None,
    order: int = 3,
    mode: Mode = "constant",
    cval: Number = 0.0,
    prefilter: bool = True,
    **options: Unpack[Options],
) -> Array:
    """The input at places between its elements. `coordinates` has shape (input.ndim, ...).

    Order 1 is linear and order 0 takes the nearest element. SciPy's default, a cubic spline, is
    refused. "constant" and "wrap" do not interpolate beyond the ends, and their "grid-" forms do.
    """
    arguments = input, coordinates, order, *border(mode, cval), mode.startswith("grid-")
    return _core.ndimage_map_coordinates(*arguments, *delivery(output, options))
