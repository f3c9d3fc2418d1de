"""The adapters of transforms, convolutions and `interp`."""

from __future__ import annotations

from . import _core
from ._arguments import Call, as_arrays, as_list
from ._constants import BORDER
from ._errors import chosen
from ._options import check_unused
from ._readers import weak
from ._typing import Array

_BORDERS = {
    "fill": BORDER["constant"],
    "symm": BORDER["reflect"],
    "symmetric": BORDER["reflect"],
    "wrap": BORDER["wrap"],
    "circular": BORDER["wrap"],
}


def along_axes(call: Call) -> Array:
    """As in NumPy, with no axis to transform the result is `x` itself."""
    (x,) = (call.x,) = as_arrays(call.x, options=call.options)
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
