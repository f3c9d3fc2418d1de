"""The adapters of transforms, convolutions and `interp`."""

from __future__ import annotations

from . import _core
from ._arguments import Call, as_arrays, as_list, checked_axis
from ._constants import BORDER
from ._errors import chosen
from ._options import check_unused, placement
from ._readers import weak
from ._typing import Array

_BORDERS = {
    "fill": BORDER["constant"],
    "symm": BORDER["reflect"],
    "symmetric": BORDER["reflect"],
    "wrap": BORDER["wrap"],
    "circular": BORDER["wrap"],
}


def _one_axis_at_a_time(call: Call, axes: list[int]) -> Array:
    """In NumPy's order. Only the last of the axes has a real side."""
    x, is_inverse = call.x, call.function in (_core.ifftn, _core.irfftn)
    lengths = [x.shape[n] for n in axes] if call.lengths is None else as_list(call.lengths)
    if len(lengths) != len(axes):
        raise ValueError(f"s has {len(lengths)} values, and axes has {len(axes)}")
    if call.lengths is None and call.function is _core.irfftn:
        lengths[-1] = 2 * (lengths[-1] - 1)
    functions = [_core.ifftn if is_inverse else _core.fftn] * (len(axes) - 1) + [call.function]
    passes = list(zip(functions, lengths, axes, strict=True))
    if call.function is not _core.irfftn:
        passes.reverse()
    for number, (function, length, axis) in enumerate(passes, 1):
        options = call.options if number == len(passes) else placement(call.options)
        x = function(x, call.x.shape[axis] if length == -1 else length, axis, call.norm, options)
    return x  # type: ignore[no-any-return]


def _with_default_lengths(call: Call) -> list[int]:
    """None stands for the length that the transform of that one axis has by default."""
    lengths = [-1 if n is None else n for n in call.lengths]
    if call.function is _core.irfftn and call.lengths[-1] is None:
        last = -1 if call.axes is None else as_list(call.axes)[-1]
        lengths[-1] = 2 * (call.x.shape[checked_axis(call.x, last)] - 1)
    return lengths


def along_axes(call: Call) -> Array:
    """As in NumPy, an axis may come more than once, and with none a complex transform gives its
    input."""
    (x,) = (call.x,) = as_arrays(call.x, options=call.options)
    if isinstance(call.lengths, list | tuple) and any(n is None for n in call.lengths):
        call.lengths = _with_default_lengths(call)
    axes = [] if call.axes is None else [checked_axis(x, n) for n in as_list(call.axes)]
    if len(set(axes)) < len(axes):
        return _one_axis_at_a_time(call, axes)
    if axes or call.function in (_core.rfftn, _core.irfftn):
        return call()
    counts = [len(as_list(given)) for given in (call.lengths, call.axes) if given is not None]
    if any(counts or [x.ndim]) or call.options.get("out") is not None:
        return call()
    check_unused(x._device, call.options)
    return x


def over_plane(call: Call, boundary: str) -> Array:
    call.border = chosen("boundary", boundary, _BORDERS)
    call.fill = weak(call.fill) if boundary == "fill" else None
    return call()


def interp(call: Call, period: float | None) -> Array:
    if period is None:
        return call()
    return _core.interp_periodic(call.x, call.xp, call.fp, period, call.dtype, call.options)
