"""Applies a user's Python function to the parts of an array, which stay on the device."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from typing import Any

from . import _generated_rill
from ._arguments import as_list, checked_axis
from ._conversion import asanyarray, convert
from ._typing import Array, ArrayLike, DTypeLike


def fromfunction(
    function: Callable[..., Any],
    shape: Sequence[int],
    *,
    dtype: DTypeLike = float,
    like: ArrayLike | None = None,
    **keywords: Any,
) -> Any:
    """What a function gives for the coordinates of a shape. It is called once, with whole arrays.

    function: It takes an array for each axis, and any further keywords.
    shape: The length of each axis.
    dtype: The type of the coordinates.
    like: NumPy's way to choose a library. It changes nothing.
    """
    return function(*_generated_rill.indices(tuple(shape), dtype), **keywords)


def piecewise(
    x: ArrayLike, condlist: Any, funclist: Sequence[Any], *arguments: Any, **keywords: Any
) -> Array:
    """An array of x's type and shape, of which each piece comes from a function of its own.

    x: The values.
    condlist: A mask for each piece. A later piece covers an earlier one, and the rest is zero.
    funclist: A number for each piece, or a function that takes its values and any further
        arguments. One more is for the values that are in no piece.
    """
    x = asanyarray(x)
    if not isinstance(condlist, list | tuple):
        condlist = convert(condlist, x._device)
    is_lone = getattr(condlist, "ndim", 1) == 0 or (
        x.ndim > 0 and convert(condlist[0], x._device).ndim == 0
    )
    masks = [
        convert(each, x._device).astype(bool) for each in ([condlist] if is_lone else condlist)
    ]
    if len(funclist) == len(masks) + 1:
        masks.append(~_generated_rill.stack(masks).any(axis=0))
    if len(funclist) != len(masks):
        raise ValueError(f"there are {len(funclist)} functions for {len(masks)} conditions")
    result = _generated_rill.zeros_like(x)
    for mask, piece in zip(masks, funclist, strict=True):
        if not callable(piece):
            result[mask] = piece
        elif (values := x[mask]).size > 0:
            result[mask] = piece(values, *arguments, **keywords)
    return result


def apply_along_axis(
    func1d: Callable[..., Any], axis: int, arr: ArrayLike, *arguments: Any, **keywords: Any
) -> Array:
    """What a function gives for each vector along an axis, in the type of its first result.

    func1d: It takes a view of one vector, and any further arguments.
    axis: The axis of the vectors. The axes of the function's results take its place.
    arr: The values.
    """
    x = asanyarray(arr)
    axis = checked_axis(x, axis)
    vectors = _generated_rill.moveaxis(x, axis, -1)
    outer = vectors.shape[:-1]
    if 0 in outer:
        raise ValueError(f"arr has shape {x.shape}, and so no vector to show the result's shape")
    places = itertools.product(*map(range, outer))
    origin = next(places)
    first = convert(func1d(vectors[origin], *arguments, **keywords), x._device)
    results = _generated_rill.empty((*outer, *first.shape), first.dtype, device=x.device)
    results[origin] = first
    for place in places:
        results[place] = func1d(vectors[place], *arguments, **keywords)
    own = range(len(outer), results.ndim)
    return _generated_rill.moveaxis(results, list(own), list(range(axis, axis + first.ndim)))


def apply_over_axes(func: Callable[[Array, int], Any], a: ArrayLike, axes: Any) -> Array:
    """Applies a function along each of some axes in turn. An axis that it drops is put back.

    func: It takes an array and an axis.
    a: The values.
    axes: One axis or several.
    """
    x = asanyarray(a)
    for axis in as_list(axes):
        axis = axis + x.ndim if axis < 0 else axis
        result = convert(func(x, axis), x._device)
        if result.ndim not in (x.ndim, x.ndim - 1):
            raise ValueError(f"func gave shape {result.shape} for an array of shape {x.shape}")
        x = result if result.ndim == x.ndim else _generated_rill.expand_dims(result, axis)
    return x
