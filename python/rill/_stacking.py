"""NumPy's shorthands for joining and splitting arrays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Unpack

from . import _core, _dtypes
from ._arguments import Call, along_each, as_arrays, checked_axis
from ._constants import GRID_INDEXING
from ._conversion import astype, convert
from ._options import check_unused, delivered, placement
from ._typing import Array, ArrayLike, Casting, Options


def raised(call: Call) -> Any:
    """Of several arrays, the result is a tuple."""
    pairs = ((x, call.function(x, None)) for x in as_arrays(*call.x))
    views = [x if view.ndim == x.ndim else view for x, view in pairs]
    return views[0] if len(views) == 1 else tuple(views)


def append(
    arr: ArrayLike, values: ArrayLike, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """An array and then the values, along the axis or with both flattened.

    arr: The array.
    values: What comes after it.
    axis: The axis to join along, or None to flatten both.
    """
    both = as_arrays(arr, values, options=options)
    return _core.concat(*along_each(both, axis, options), None, options)


def joined(call: Call, casting: Casting) -> Array:
    options, out = call.options, call.options.get("out")
    arrays = as_arrays(*call.arrays, options=options)
    if call.dtype is None:
        call.dtype = out.dtype if isinstance(out, Array) else _dtypes.result_type(*arrays)
    where = placement(options)
    call.arrays = [astype(x, call.dtype, "K", casting, copy=False, **where) for x in arrays]
    if call.function is _core.concat:
        call.arrays, call.axis = along_each(call.arrays, call.axis, options)
    return call()


def _leaves(nested: Any, depth: int = 0) -> list[tuple[Any, int]]:
    """What `block` joins, and how deep each lies."""
    if isinstance(nested, tuple):
        raise TypeError("block takes nested lists, and no tuples")
    if not isinstance(nested, list):
        return [(nested, depth)]
    if not nested:
        raise ValueError("block takes no empty list")
    return [leaf for item in nested for leaf in _leaves(item, depth + 1)]


def block(arrays: Any, **options: Unpack[Options]) -> Array:
    """One array from nested lists of blocks.

    arrays: The innermost lists are joined along the last axis, those around them along the one
        before, and so on.
    """
    leaves, depths = zip(*_leaves(arrays), strict=True)
    if len(set(depths)) > 1:
        raise ValueError(f"the blocks lie at depths {sorted(set(depths))} of the lists")
    blocks = as_arrays(*leaves, options=options)
    rank, remaining = max(depths[0], *(x.ndim for x in blocks)), iter(blocks)
    dtype, where = _dtypes.result_type(*blocks), placement(options)

    def join(nested: Any, depth: int) -> Array:
        if depth > 0:
            return _core.concat([join(item, depth - 1) for item in nested], -depth, dtype, where)
        x = next(remaining)
        return x.reshape((1,) * (rank - x.ndim) + x.shape)

    if depths[0] == 0:
        return _core.copy(blocks[0], None, options)
    return delivered(join(arrays, depths[0]), options)


def meshgrid(call: Call, copy: bool, sparse: bool) -> tuple[Array, ...]:
    """An input of any other rank counts as the vector of its elements."""
    options = call.options
    vectors = call.arrays = [x.reshape(-1) for x in as_arrays(*call.arrays, options=options)]
    if (copy and not sparse) or not vectors:
        return call()  # type: ignore[return-value]
    check_unused(vectors[0]._device, options)
    axes = list(range(len(vectors)))
    if call.indexing == GRID_INDEXING["xy"]:
        axes[:2] = axes[1::-1]
    lines = [
        x.reshape([x.size if n == axis else 1 for n in range(len(axes))])
        for x, axis in zip(vectors, axes, strict=True)
    ]
    if not sparse:
        return _core.broadcast_arrays(lines, None)
    return tuple(_core.copy(x, None, options) if copy else x for x in lines)


def parts(call: Call) -> list[Array]:
    if isinstance(call.sections, Sequence) or getattr(call.sections, "ndim", 0) > 0:
        call.function = _core.split_at
    return list(call())


def columns(call: Call) -> list[Array]:
    """The axis is the second, or the only one."""
    call.x = convert(call.x, 0)
    call.axis = 1 if call.x.ndim > 1 else 0
    return parts(call)


def rows(call: Call) -> list[Array]:
    """The axis is the first of two or more."""
    call.x = convert(call.x, 0)
    checked_axis(call.x, 1)
    return parts(call)


def layers(call: Call) -> list[Array]:
    """The axis is the third."""
    call.axis = 2
    return parts(call)
