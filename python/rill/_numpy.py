"""Runs NumPy's functions on Rill arrays as Rill's own. What Rill lacks is a TypeError, so nothing
is computed on the host unasked."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import Any

import numpy

import rill

from ._missing import function_error
from ._scalar import on_host
from ._to_host import call_on_host
from ._typing import Array

# Their work is on the host anyway, and they may be given NumPy's strings beside Rill's numbers.
_WRITERS = ("save", "savez", "savez_compressed", "savetxt")
_RANGES = ("linspace", "logspace", "geomspace")
_EIG_IS_ALWAYS_COMPLEX = numpy.lib.NumpyVersion(numpy.__version__) >= "2.5.0.dev0"


def _real_if_possible(a: Array, *results: Array) -> list[Array]:
    """Before NumPy 2.5, eigenvalues and vectors of a real `a` are real if all the values are."""
    if _EIG_IS_ALWAYS_COMPLEX or a.dtype.kind == "c" or results[0].imag.any():
        return list(results)
    return [x.real.copy() for x in results]


def _broadcast_arrays(*operands: Any, subok: bool = False) -> tuple[Any, ...]:
    """What is no number stays NumPy's. Matplotlib broadcasts its styles with its data."""
    arrays: list[Any] = [x if isinstance(x, Array) else numpy.asarray(x) for x in operands]
    if not any(x.dtype.kind in "OSUTMm" for x in arrays):
        return tuple(rill.broadcast_arrays(*operands))
    shape = numpy.broadcast_shapes(*(x.shape for x in arrays))
    return tuple(numpy.broadcast_to(x, shape) for x in arrays)


# The rest have the same name in Rill.
_ADAPTED: dict[str, Callable[..., Any]] = {
    "broadcast_arrays": _broadcast_arrays,
    "linalg.eig": lambda a: rill.linalg.EigResult(*_real_if_possible(a, *rill.linalg.eig(a))),
    "linalg.eigvals": lambda a: _real_if_possible(a, rill.linalg.eigvals(a))[0],
}


def stand_in(host: Any, is_read: bool) -> Any:
    """For a NumPy array that is to be written."""
    if not isinstance(host, numpy.ndarray):
        return host
    if not host.flags.writeable:
        raise ValueError("the NumPy array that is to be written is read-only")
    return rill.array(host) if is_read else rill.empty(host.shape, host.dtype.newbyteorder("="))


def _call(x: Array, function: Any, operands: Iterable[Any], keywords: dict[str, Any]) -> Any:
    """Calls it with new arrays going to x's device. A NumPy `out` gets a copy of the result."""
    with x.device:
        if not isinstance(out := keywords.get("out"), numpy.ndarray):
            return function(*operands, **keywords)
        result = function(*operands, **keywords | {"out": stand_in(out, "where" in keywords)})
    out[...] = rill.to_numpy(result)
    return out


def with_host_scalars(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """A call that Rill lacks. A scalar is a number to it, as it is to `math`; an array is not."""
    kinds = set()

    def as_number(value: Any) -> Any:
        if type(value) in (list, tuple):
            return type(value)(map(as_number, value))
        kinds.add(type(value))
        return on_host(value) if type(value) is rill.Scalar else value

    numbers, keywords = as_number(args), {name: as_number(x) for name, x in kwargs.items()}
    if rill.ndarray in kinds or rill.Scalar not in kinds:
        return NotImplemented
    return function(*numbers, **keywords)


@functools.cache
def _own_function(name: str) -> Any:
    """Rill's for a name such as "linalg.inv", or None."""
    found: Any = rill
    for part in name.split("."):
        found = getattr(found, part, None)
    return _ADAPTED.get(name, found)


@functools.cache
def _parameters(function: Any) -> tuple[list[str], list[str]]:
    """The names of NumPy's positional parameters: its operands, and the optional ones after them.

    There are none if it takes any number, or is one that NumPy before 2.4 does not describe.
    """
    try:
        listed = inspect.signature(function).parameters.values()
    except ValueError:
        return [], []
    if any(x.kind == x.VAR_POSITIONAL for x in listed):
        return [], []
    positional = [x for x in listed if x.kind <= x.POSITIONAL_OR_KEYWORD]
    operands = [x.name for x in positional if x.default is x.empty or x.kind == x.POSITIONAL_ONLY]
    return operands, [x.name for x in positional[len(operands) :]]


def run_function(
    x: Array, function: Any, types: Iterable[type], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Any:
    """`__array_function__`. Operands go by position, since Rill's may have other names."""
    package, _, name = f"{function.__module__}.{function.__name__}".partition(".")
    is_known = all(issubclass(kind, Array) or kind is numpy.ndarray for kind in types)
    if package == "numpy" and name in _WRITERS:
        return call_on_host(function, *args, **kwargs)
    own = _own_function(name) if package == "numpy" and is_known else None
    # A library that is handed a scalar expects its own arrays to stay NumPy's.
    stays_on_host = rill.ndarray not in types and (numpy.ndarray in types or name in _RANGES)
    if own is None or stays_on_host:
        result = with_host_scalars(function, args, kwargs)
        if result is not NotImplemented or not is_known:
            return result
    if own is None:
        raise function_error(f"{package}.{name}")
    leading, optional = _parameters(function)
    count = len(leading) if optional else len(args)
    keywords = dict(zip(optional, args[count:], strict=False)) | kwargs
    operands = [*args[:count], *(keywords.pop(k) for k in leading[len(args) :] if k in keywords)]
    return _call(x, own, operands, keywords)
