"""Delivers results by NumPy's rules for `out`, `where`, `casting` and `order`."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from types import EllipsisType
from typing import Any

import numpy
from numpy.exceptions import ComplexWarning

from . import _core
from ._conversion import convert
from ._dtypes import DType, kind_of
from ._typing import Array, ArrayLike, Placement

_RISING_KINDS = "buifc"


def check_cast(source: DType, target: DType, casting: Any, name: str) -> None:
    if casting == "same_kind":  # NumPy does not know bfloat16's kind
        allowed = _RISING_KINDS.index(kind_of(source)) <= _RISING_KINDS.index(kind_of(target))
    else:
        allowed = numpy.can_cast(source, target, casting)
    if not allowed:
        raise TypeError(
            f"{name} needs a cast from {source} to {target}, and casting is {casting!r}"
        )


def cast(x: Array, dtype: DType, placement: Placement) -> Array:
    """NumPy's unsafe cast."""
    if x.dtype.kind == "c" and dtype.kind not in "bc":
        warnings.warn("the cast drops the imaginary parts", ComplexWarning, stacklevel=4)
        x = x.real
    return x if x.dtype == dtype else _core.astype(x, dtype, placement)


def as_mask(where: ArrayLike, device: int) -> Array | None:
    """None if it keeps everything. As in NumPy, a list may hold any numbers, and an array not."""
    if where is True:
        return None
    if not hasattr(where, "dtype"):
        return convert(where, device, bool)
    mask = where if isinstance(where, Array) else convert(where, device)
    if mask.dtype != bool:
        raise TypeError(f"where is {mask.dtype}, not bool")
    return mask


def as_outs(out: Any, count: int) -> tuple[Any, ...]:
    """An array, None or ... for each result. The last asks for an array even with no axes."""
    if out is None or out is ...:
        return (out,) * count
    if not isinstance(out, tuple) and count > 1:
        raise TypeError(f"out is a {type(out).__name__}, not a tuple with a place for each result")
    outs = out if isinstance(out, tuple) else (out,)
    if len(outs) != count:
        raise ValueError(f"out has {len(outs)} places, and there are {count} results")
    for each in outs:
        if type(each) is _core.ScalarBase:
            raise TypeError(
                "out is a scalar, which keeps its value; rill.array makes an array of it"
            )
        if each is not None and not isinstance(each, Array):
            raise TypeError(f"out is a {type(each).__name__}, not a rill.Array")
    return outs


def _new_result(
    result: Array, out: EllipsisType | None, by_columns: bool, placement: Placement
) -> Array:
    if by_columns and result.ndim > 1:
        return _core.copy(result.T, None, placement).T
    return result if result.ndim else result[() if out is None else ...]


def deliver(
    results: Sequence[Array],
    outs: Sequence[Any],
    placement: Placement,
    *,
    mask: Array | None = None,
    casting: str = "unsafe",
    broadcasts: bool = False,
    by_columns: bool = False,
) -> Any:
    """The result, or a tuple of several. Nothing is written unless every `out` fits."""
    written = [x for x in outs if isinstance(x, Array)]
    shape = results[0].shape
    if broadcasts:
        shape = numpy.broadcast_shapes(shape, *(x.shape for x in (*written, mask) if x is not None))
    for result, out in zip(results, outs, strict=True):
        if isinstance(out, Array):
            if out.shape != shape:
                raise ValueError(f"out has shape {out.shape}, and the result has {shape}")
            if not out.writable or out._device != result._device:
                raise ValueError("out is read-only, or on another device than the result")
            check_cast(result.dtype, out.dtype, casting, "out")
    select, values = _core.ufuncs["where"], []
    for result, out in zip(results, outs, strict=True):
        is_written = isinstance(out, Array)
        if is_written:
            result = cast(result, out.dtype, placement)
        elif result.shape != shape:
            result = _core.copy(_core.broadcast_to(result, shape, None), None, placement)
        if mask is not None:
            result = select(mask, result, out if is_written else False, **placement)
        values.append(result if is_written else _new_result(result, out, by_columns, placement))
    for place, out in enumerate(outs):
        if isinstance(out, Array):
            _core.assign(out, values[place], placement)
            values[place] = out
    return values[0] if len(values) == 1 else tuple(values)
