"""The adapter of `pad`, whose modes are several functions of the library."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

import numpy

from . import _core
from ._arguments import Call, as_arrays, as_list, checked_axis
from ._constants import PAD_MODE, PAD_STATISTIC
from ._errors import chosen
from ._options import delivered, placement
from ._typing import Array, Options

# The keyword that each mode takes.
_KEYWORDS = {
    **dict.fromkeys([*PAD_MODE, "empty"], ""),
    **dict.fromkeys(PAD_STATISTIC, "stat_length"),
    **dict.fromkeys(["reflect", "symmetric"], "reflect_type"),
    "constant": "constant_values",
    "linear_ramp": "end_values",
}


def _for_each_side(x: Array, given: Any) -> list[int]:
    """One number, one pair, or a number or a pair for each axis, as the library lists them."""
    if type(given) is int:
        return [given]
    if isinstance(given, Mapping):
        by_axis = {checked_axis(x, axis): as_list(width) for axis, width in given.items()}
        given = [numpy.broadcast_to(by_axis.get(axis, 0), 2) for axis in range(x.ndim)]
    return as_list(numpy.broadcast_to(given, (max(x.ndim, 1), 2)).ravel().tolist())


def _lengths(x: Array, given: Any) -> list[int]:
    """As in NumPy they are rounded, and None is the whole axis."""
    lengths = numpy.nan_to_num(numpy.asarray(given, float), nan=2.0**62)
    return _for_each_side(x, lengths.round().astype(int))


def _by_function(x: Array, widths: list[int], function: Callable[..., Any], given: Any) -> Array:
    options: Any = {name: given.pop(name) for name in Options.__annotations__ if name in given}
    padded = _core.pad(x, widths, PAD_MODE["constant"], None, placement(options))
    for axis in range(x.ndim):
        lines = _core.moveaxis(padded, axis, -1, None)
        pair = tuple(widths[(2 * axis + side) % len(widths)] for side in (0, 1))
        for place in numpy.ndindex(lines.shape[:-1]):
            function(lines[(*place, ...)], pair, axis, given)
    return delivered(padded, options)


def pad(
    call: Call,
    pad_width: object,
    mode: str | Callable[..., object],
    end_values: Any,
    stat_length: Any,
    reflect_type: str | None,
) -> Array:
    options, values = call.options, call.value
    x = as_arrays(call.x, *[values] * isinstance(values, Array), options=options)[0]
    widths = _for_each_side(x, pad_width)
    keywords = {
        "constant_values": values,
        "end_values": end_values,
        "stat_length": stat_length,
        "reflect_type": reflect_type,
    }
    given = {name: value for name, value in keywords.items() if value is not None}
    if callable(mode):
        return _by_function(x, widths, mode, given | options)
    if unused := given.keys() - {chosen("mode", mode, _KEYWORDS)}:  # type: ignore[arg-type]
        raise ValueError(f"mode {mode!r} takes no {unused.pop()}")
    if mode in PAD_STATISTIC:
        lengths = None if stat_length is None else _lengths(x, stat_length)
        return _core.pad_with_statistic(x, widths, PAD_STATISTIC[mode], lengths, options)
    if mode == "linear_ramp":
        return _core.pad_with_ramps(x, widths, given.get("end_values", 0), options)
    if chosen("reflect_type", reflect_type, {None: 0, "even": 0, "odd": 1}):
        return _core.pad_with_odd_reflection(x, widths, mode == "symmetric", options)
    if isinstance(values, list | tuple) or getattr(values, "ndim", 0) > 0:
        return _core.pad_with_values(x, widths, values, options)
    return _core.pad(x, widths, PAD_MODE.get(mode, PAD_MODE["constant"]), values, options)
