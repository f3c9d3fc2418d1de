"""Runs NumPy's ufuncs and their methods on Rill arrays as Rill's own."""

from __future__ import annotations

import sys
from typing import Any

import numpy

import rill

from ._numpy import with_host_scalars
from ._typing import Array

# The modules whose ufuncs of these names, or of any name, mean what Rill's functions do.
_UFUNC_HOMES = {
    "numpy._core.umath": None,
    "scipy.special._ufuncs": ("cbrt", "erf", "erfc", "exp2", "expm1", "log1p", "round"),
}
_OPERANDS = (Array, numpy.ndarray, numpy.generic, int, float, complex, list, tuple)


def _is_standard(ufunc: numpy.ufunc) -> bool:
    """Anyone's ufunc can have any name."""
    name = ufunc.__name__
    return any(
        getattr(sys.modules.get(module), name, None) is ufunc and (names is None or name in names)
        for module, names in _UFUNC_HOMES.items()
    )


def _is_plain(operand: Any) -> bool:
    """A masked array or a matrix would lose its meaning."""
    is_subclass = isinstance(operand, numpy.ndarray) and type(operand) is not numpy.ndarray
    return isinstance(operand, _OPERANDS) and not is_subclass


def _stand_in(host: Any, is_read: bool) -> Any:
    """For a NumPy array that is to be written."""
    if not isinstance(host, numpy.ndarray):
        return host
    if not host.flags.writeable:
        raise ValueError("the NumPy array that is to be written is read-only")
    return rill.array(host) if is_read else rill.empty(host.shape, host.dtype.newbyteorder("="))


def run_ufunc(
    x: Array, ufunc: numpy.ufunc, method: str, inputs: tuple[Any, ...], keywords: dict[str, Any]
) -> Any:
    """`__array_ufunc__`. New arrays go to x's device, and a NumPy `out` gets a copy of a result."""
    function: Any = getattr(rill, ufunc.__name__, None) if _is_standard(ufunc) else None
    outs = inputs[:1] if method == "at" else keywords.get("out", ())
    operands = inputs[::2] if method == "at" else inputs
    is_known = all(map(_is_plain, (*operands, *(out for out in outs if out is not None))))
    if method != "__call__":
        function = getattr(function, method, None)
    if function is None or not is_known:
        return with_host_scalars(getattr(ufunc, method), inputs, keywords)
    with x.device:
        written = tuple(_stand_in(out, method == "at" or "where" in keywords) for out in outs)
        if method == "at":
            inputs = (*written, *inputs[1:])
        elif outs:
            keywords = keywords | {"out": written if len(outs) > 1 else written[0]}
        results = function(*inputs, **keywords)
    for out, stand_in in zip(outs, written, strict=True):
        if out is not stand_in:
            out[...] = rill.to_numpy(stand_in)
    if method == "at" or not outs:
        return results
    if len(outs) == 1:
        return outs[0]
    return tuple(new if out is None else out for out, new in zip(outs, results, strict=True))
