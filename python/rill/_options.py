"""`out`, `stream` and `allocator` for the functions that are several calls of the C API."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from . import _core, _dtypes
from ._devices import device_for
from ._typing import Array, Options

_Function = TypeVar("_Function", bound=Callable[..., Any])
_NAMES = ("out", "stream", "allocator")


def placement(options: Options) -> Options:
    """The options for the steps before the one that writes `out`."""
    return {**options, "out": None}


def checked_device(device: int, options: Options) -> int:
    """That device, or for 0 the options' own. Refuses what any operation there would."""
    return _core.zeros(_dtypes.bool, (0,), device, placement(options))._device


def check_unused(device: int, options: Options) -> None:
    """For a call that has nothing to do."""
    if any(value is not None or name not in _NAMES for name, value in options.items()):
        checked_device(device, options)


def delivered(result: Array, options: Options) -> Array:
    """The result, or `out` once it holds that."""
    out = options.get("out")
    if out is None:
        return result
    if isinstance(out, Array) and out.shape != result.shape:
        raise ValueError(f"out has shape {out.shape}, and the result has {result.shape}")
    return _core.copy(result, None, options)


def _map_arrays(change: Callable[[Array], Array], value: Any) -> Any:
    if isinstance(value, Array):
        return change(value)
    if isinstance(value, list | tuple):
        return [change(x) if isinstance(x, Array) else x for x in value]
    return value


def _run(
    function: Callable[..., Any],
    arguments: tuple[Any, ...],
    keywords: dict[str, Any],
    options: Options,
) -> Any:
    where = placement(options)
    out, stream = options.get("out"), options.get("stream")
    if not isinstance(out, Array | None):
        raise TypeError(f"out is a {type(out).__name__}, not a rill.Array")
    devices = [x._device for x in (*arguments, out) if isinstance(x, Array)]
    has_place = devices or stream is not None or options.get("allocator") is not None
    device = checked_device(devices[0] if devices else 0, where) if has_place else 0
    check_unused(device, where)

    def moved(x: Array) -> Array:
        # A step takes its first input's allocator, and this copy is a step that fuses.
        if options.get("allocator") is not None:
            return _core.copy(x, None, where)
        check_unused(x._device, where)
        return x

    with contextlib.ExitStack() as stack:
        if device:
            stack.enter_context(device_for(device))
        if stream is not None:
            stack.enter_context(stream)
        inputs = [_map_arrays(moved, value) for value in arguments]
        results = function(*inputs, **keywords, **where)
        if isinstance(results, tuple) and not results:
            return results
        first, *rest = results if isinstance(results, tuple) else (results,)
        first = moved(first) if out is None else delivered(first, options)
        return (first, *map(moved, rest)) if isinstance(results, tuple) else first


def shorthand(function: _Function) -> _Function:
    """Applies the options to a function that is written with operators.

    Its own `options` never hold an `out`. It passes them to the steps that store their results, and
    to those that have no array among their inputs.
    """
    code = function.__code__
    own = set(code.co_varnames[code.co_posonlyargcount : code.co_argcount + code.co_kwonlyargcount])

    @functools.wraps(function)
    def with_options(*arguments: Any, **keywords: Any) -> Any:
        if not keywords or keywords.keys() <= own:
            return function(*arguments, **keywords)
        options: Any = {name: keywords.pop(name) for name in keywords.keys() - own}
        return _run(function, arguments, keywords, options)

    return cast(_Function, with_options)


def as_value(result: Array, options: Mapping[str, Any]) -> Array:
    """A result with no axes as a scalar, unless it is `out`."""
    has_no_axes = type(result) is _core.NdarrayBase and result.ndim == 0
    return result[()] if has_no_axes and options.get("out") is None else result
