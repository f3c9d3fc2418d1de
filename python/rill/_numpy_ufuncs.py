"""Runs NumPy's ufuncs and their methods on Rill arrays as Rill's own."""

from __future__ import annotations

import functools
import sys
from typing import Any

import numpy

import rill

from ._missing import function_error
from ._numpy import stand_in, with_host_scalars
from ._typing import Array

# The modules whose ufuncs of these names, or of any name, mean what Rill's functions do.
_UFUNC_HOMES = {
    "numpy._core.umath": None,
    "scipy.special._ufuncs": ("cbrt", "exp2", "expm1", "log1p", "round"),
}
# The ufuncs behind SciPy's functions that are not ufuncs themselves.
_HIDDEN_SPECIAL = {"_lambertw": "lambertw", "_riemann_zeta": "zeta", "_zeta": "zeta"}
_OPERANDS = (Array, numpy.ndarray, numpy.generic, int, float, complex, list, tuple)


@functools.lru_cache(maxsize=256)
def _own_ufunc(ufunc: numpy.ufunc) -> Any:
    """Rill's that means the same, or None. Anyone's ufunc can have any name."""
    name = ufunc.__name__
    is_standard = any(
        getattr(sys.modules.get(module), name, None) is ufunc and (names is None or name in names)
        for module, names in _UFUNC_HOMES.items()
    )
    if is_standard:
        return getattr(rill, name, None)
    if getattr(sys.modules.get("scipy.special._ufuncs"), name, None) is ufunc:
        return getattr(rill.special, _HIDDEN_SPECIAL.get(name, name), None)
    return None


def _is_plain(operand: Any) -> bool:
    """A masked array or a matrix would lose its meaning."""
    is_subclass = isinstance(operand, numpy.ndarray) and type(operand) is not numpy.ndarray
    return isinstance(operand, _OPERANDS) and not is_subclass


def run_ufunc(
    x: Array, ufunc: numpy.ufunc, method: str, inputs: tuple[Any, ...], keywords: dict[str, Any]
) -> Any:
    """`__array_ufunc__`. New arrays go to x's device, and a NumPy `out` gets a copy of a result."""
    function = _own_ufunc(ufunc)
    if method == "__call__" and not keywords and function and all(map(_is_plain, inputs)):
        return function(*inputs)
    outs = inputs[:1] if method == "at" else keywords.get("out", ())
    operands = inputs[::2] if method == "at" else inputs
    is_known = all(map(_is_plain, (*operands, *(out for out in outs if out is not None))))
    if method != "__call__":
        function = getattr(function, method, None)
    if function is None or not is_known:
        result = with_host_scalars(getattr(ufunc, method), inputs, keywords)
        if result is NotImplemented and is_known:
            raise function_error(f"the ufunc {ufunc.__name__}")
        return result
    with x.device:
        written = tuple(stand_in(out, method == "at" or "where" in keywords) for out in outs)
        if method == "at":
            inputs = (*written, *inputs[1:])
        elif outs:
            keywords = keywords | {"out": written if len(outs) > 1 else written[0]}
        results = function(*inputs, **keywords)
    for out, values in zip(outs, written, strict=True):
        if out is not values:
            out[...] = rill.to_numpy(values)
    if method == "at" or not outs:
        return results
    if len(outs) == 1:
        return outs[0]
    return tuple(new if out is None else out for out, new in zip(outs, results, strict=True))
