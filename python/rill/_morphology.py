"""The functions of `rill.ndimage` that pick one element of each window.

A window is a box of `size`, or the nonzero places of a `footprint`, which is read on the host.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any, NamedTuple, Unpack

from . import _core, _dtypes
from . import _elementwise as xp
from ._arguments import as_arrays
from ._conversion import asarray
from ._convolution import as_number
from ._options import shorthand
from ._typing import Array, ArrayLike, Axes, DeviceLike, Number, Options
from ._windows import (
    Delivery,
    Ints,
    Mode,
    Modes,
    Output,
    ascending,
    axes_of,
    border,
    flatten,
    per_axis,
)


class _Window(NamedTuple):
    """In the order of the C arguments."""

    axes: list[int]
    sizes: list[int]
    footprint: list[Any] | None
    origins: list[int]

    def reversed(self) -> _Window:
        origins = [n % 2 - 1 - origin for n, origin in zip(self.sizes, self.origins, strict=True)]
        return _Window(self.axes, self.sizes, self.footprint and self.footprint[::-1], origins)

    def laid_over(self, x: Array) -> _Window:
        """As SciPy places a window that it does not take one axis at a time."""
        axes, origins = ascending(x, self.axes, self.origins)
        return self._replace(axes=axes, origins=origins)


def _window(x: Array, size: Ints | None, footprint: Any, origin: Ints, axes: Axes) -> _Window:
    along = axes_of(x, axes)
    origins = per_axis("origin", origin, along)
    if footprint is None:
        if size is None:
            raise ValueError("give a size or a footprint")
        return _Window(along, per_axis("size", size, along), None, origins)
    shape, values = flatten(footprint)
    if len(shape) != len(along):
        raise ValueError(f"the footprint has shape {tuple(shape)}, for {len(along)} axes")
    return _Window(along, shape, None if all(values) else values, origins)


def _is_fraction_for(x: Array, fill: Number) -> bool:
    return x.dtype.kind in "biu" and isinstance(fill, float) and 0 < fill % 1 < 1


def _fill(x: Array, cval: Number) -> Number:
    """SciPy truncates it for bool as it does for integers."""
    fill = as_number(cval)
    return int(fill.real) if _is_fraction_for(x, fill) else fill


def _extreme(
    function: Callable[..., Array],
    x: Array,
    window: _Window,
    mode: Modes,
    cval: Number,
    delivery: Delivery,
) -> Array:
    if window.footprint is not None:
        window = window.laid_over(x)
    elif _is_fraction_for(x, as_number(cval)) and not delivery.is_integral:
        # Only in a box does SciPy compare with the fill as it is.
        x = _core.copy(x, delivery.inexact, delivery.where)
    cval = _fill(x, cval)
    if isinstance(mode, str) or window.footprint is not None:
        beyond = border(mode, cval)
        return delivery.run(x.dtype, lambda options: function(x, *window, *beyond, options))

    def compute(x: Array, part: slice, mode: Mode, options: Options) -> Array:
        own = window.axes[part], window.sizes[part], None, window.origins[part]
        return function(x, *own, *border(mode, cval), options)

    return delivery.separably(x, x.dtype, per_axis("mode", mode, window.axes), compute)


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
    (x,) = as_arrays(input, options=options)
    window = _window(x, size, footprint, origin, axes)
    return _extreme(_core.minimum_filter, x, window, mode, cval, Delivery(x, output, options))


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
    (x,) = as_arrays(input, options=options)
    window = _window(x, size, footprint, origin, axes)
    return _extreme(_core.maximum_filter, x, window, mode, cval, Delivery(x, output, options))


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
    (x,) = as_arrays(input, options=options)
    along, *window = _window(x, size, footprint, origin, axes).laid_over(x)
    arguments = along, rank, *window, *border(mode, _fill(x, cval))
    delivery = Delivery(x, output, options)
    return delivery.run(x.dtype, lambda last: _core.rank_filter(x, *arguments, last))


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
    (x,) = as_arrays(input, options=options)
    arguments = (
        *_window(x, size, footprint, origin, axes).laid_over(x),
        *border(mode, _fill(x, cval)),
    )
    delivery = Delivery(x, output, options)
    return delivery.run(x.dtype, lambda last: _core.median_filter(x, *arguments, last))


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
    return minimum_filter(input, size, footprint, output, mode, cval, origin, axes=axes, **options)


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
    (x,) = as_arrays(input, options=options)
    window = _window(x, size, footprint, origin, axes).reversed()
    return _extreme(_core.maximum_filter, x, window, mode, cval, Delivery(x, output, options))


def _neighbours(rank: int, connectivity: int) -> list[bool]:
    steps = itertools.product((1, 0, 1), repeat=rank)
    return [sum(step) <= max(connectivity, 1) for step in steps]


@shorthand
def generate_binary_structure(
    rank: int, connectivity: int, *, device: DeviceLike = None, **options: Unpack[Options]
) -> Array:
    """The bool footprint of the neighbours that differ along at most `connectivity` axes."""
    return asarray(_neighbours(rank, connectivity), device=device, **options).reshape((3,) * rank)


def _structure(x: Array, structure: ArrayLike | None, origin: Ints, axes: Axes) -> _Window:
    if structure is not None:
        return _window(x, None, structure, origin, axes)
    box = _window(x, 3, None, origin, axes)
    return box._replace(footprint=_neighbours(len(box.axes), 1))


def _repeat(
    function: Callable[..., Array],
    x: Array,
    window: _Window,
    iterations: int,
    mask: ArrayLike | None,
    border_value: int,
    output: Output,
    options: Options,
) -> Array:
    where: Options = {**options, "out": None}
    window = window.laid_over(x)
    if x.dtype != _dtypes.bool:
        x = _core.copy(x, _dtypes.bool, where)
    if mask is not None:
        mask = as_arrays(x, mask)[1]
        if mask.shape != x.shape:
            raise ValueError(f"mask has shape {mask.shape}, and input has shape {x.shape}")

    def step(x: Array, options: Options) -> Array:
        y = function(
            x, *window, *border("constant", bool(border_value)), options if mask is None else where
        )
        return y if mask is None else xp.where(mask, y, x, **options)

    # SciPy gives bool whatever type is named.
    delivery = Delivery(
        x, None if isinstance(output, _dtypes.DType | type | str) else output, options
    )
    for _ in range(iterations - 1):
        x = step(x, where)
    while iterations < 1:
        before, x = x, step(x, where)
        if not _core.any(xp.not_equal(before, x, **where), None, False, where):
            break
    return delivery.run(x.dtype, lambda last: step(x, last))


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
    (x,) = as_arrays(input, options=options)
    window = _structure(x, structure, origin, axes)
    return _repeat(_core.minimum_filter, x, window, iterations, mask, border_value, output, options)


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
    (x,) = as_arrays(input, options=options)
    window = _structure(x, structure, origin, axes).reversed()
    return _repeat(_core.maximum_filter, x, window, iterations, mask, border_value, output, options)
