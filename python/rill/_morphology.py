"""The functions of `rill.ndimage` that pick one element of each window.

A window is a box of `size`, or the nonzero places of a `footprint`, which is read on the host.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, Unpack

from . import _core
from ._dtypes import DType
from ._typing import Array, ArrayLike, Axes, Number, Options
from ._windows import (
    Ints,
    Mode,
    Modes,
    Output,
    border,
    borders,
    delivery,
    flatten,
    image_and_axes,
    per_axis,
)


class _Window(NamedTuple):
    """In the order of the library's arguments."""

    sizes: list[int]
    footprint: list[Any] | None
    axes: list[int]
    origins: list[int]


def _window(along: list[int], size: Ints | None, footprint: Any, origin: Ints) -> _Window:
    origins = per_axis("origin", origin, along)
    if footprint is None:
        if size is None:
            raise ValueError("give a size or a footprint")
        return _Window(per_axis("size", size, along), None, along, origins)
    shape, values = flatten(footprint)
    if len(shape) != len(along):
        raise ValueError(f"the footprint has shape {tuple(shape)}, for {len(along)} axes")
    return _Window(shape, values, along, origins)


def minimum_filter(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    **options: Unpack[Options],
) -> Array:
    """The least element of each window, or NaN if it has one."""
    x, along = image_and_axes(input, axes, options)
    arguments = *_window(along, size, footprint, origin), *borders(mode, cval, along)
    return _core.ndimage_minimum_filter(x, *arguments, *delivery(output, options))


def maximum_filter(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    **options: Unpack[Options],
) -> Array:
    """The greatest element of each window, or NaN if it has one."""
    x, along = image_and_axes(input, axes, options)
    arguments = *_window(along, size, footprint, origin), *borders(mode, cval, along)
    return _core.ndimage_maximum_filter(x, *arguments, *delivery(output, options))


def minimum_filter1d(
    input: ArrayLike,
    size: int,
    axis: int = -1,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    **options: Unpack[Options],
) -> Array:
    """`minimum_filter` along one axis."""
    return minimum_filter(input, size, None, output, mode, cval, origin, axes=axis, **options)


def maximum_filter1d(
    input: ArrayLike,
    size: int,
    axis: int = -1,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    **options: Unpack[Options],
) -> Array:
    """`maximum_filter` along one axis."""
    return maximum_filter(input, size, None, output, mode, cval, origin, axes=axis, **options)


def rank_filter(
    input: ArrayLike,
    rank: int,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    **options: Unpack[Options],
) -> Array:
    """Element `rank` of each sorted window, where NaN is last."""
    x, along = image_and_axes(input, axes, options)
    arguments = *_window(along, size, footprint, origin), *border(mode, cval)
    return _core.ndimage_rank_filter(x, rank, *arguments, *delivery(output, options))


def median_filter(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    **options: Unpack[Options],
) -> Array:
    """Element n // 2 of each sorted window of n, where NaN is last."""
    x, along = image_and_axes(input, axes, options)
    arguments = *_window(along, size, footprint, origin), *border(mode, cval)
    return _core.ndimage_median_filter(x, *arguments, *delivery(output, options))


def _check_flat(structure: None) -> None:
    if structure is not None:
        raise ValueError("Rill takes no structure of heights; give a size or a footprint")


def grey_erosion(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: None = None,
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    **options: Unpack[Options],
) -> Array:
    """`minimum_filter`."""
    _check_flat(structure)
    x, along = image_and_axes(input, axes, options)
    arguments = *_window(along, size, footprint, origin), *borders(mode, cval, along)
    return _core.grey_erosion(x, *arguments, *delivery(output, options))


def grey_dilation(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: None = None,
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    **options: Unpack[Options],
) -> Array:
    """`maximum_filter` with the window reversed."""
    _check_flat(structure)
    x, along = image_and_axes(input, axes, options)
    arguments = *_window(along, size, footprint, origin), *borders(mode, cval, along)
    return _core.grey_dilation(x, *arguments, *delivery(output, options))


def _binary(
    function: Callable[..., Array],
    input: ArrayLike,
    structure: ArrayLike | None,
    repetition: tuple[int, ArrayLike | None, int],
    origin: Ints,
    axes: Axes,
    output: Output,
    options: Options,
) -> Array:
    x, along = image_and_axes(input, axes, options)
    sizes, footprint, _, origins = _window(along, 3, structure, origin)
    # SciPy gives bool whatever type is named.
    _, options = delivery(None if isinstance(output, DType | type | str) else output, options)
    box = None if structure is None else sizes
    return function(x, box, footprint, *repetition, along, origins, options)


def binary_erosion(
    input: ArrayLike,
    structure: ArrayLike | None = None,
    iterations: int = 1,
    mask: ArrayLike | None = None,
    output: Output = None,
    border_value: int = 0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    **options: Unpack[Options],
) -> Array:
    """Whether all of each window is nonzero. The default structure is the nearest neighbours.

    Only elements under the mask change. With no positive `iterations` it goes on until nothing
    does, and waits after each.
    """
    repetition = iterations, mask, border_value
    return _binary(
        _core.binary_erosion, input, structure, repetition, origin, axes, output, options
    )


def binary_dilation(
    input: ArrayLike,
    structure: ArrayLike | None = None,
    iterations: int = 1,
    mask: ArrayLike | None = None,
    output: Output = None,
    border_value: int = 0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    **options: Unpack[Options],
) -> Array:
    """Whether any of each reversed window is nonzero. The rest is as for `binary_erosion`."""
    repetition = iterations, mask, border_value
    return _binary(
        _core.binary_dilation, input, structure, repetition, origin, axes, output, options
    )
