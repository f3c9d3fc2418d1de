"""Leaves out of a call's outcome what neither library promises, such as the values of `empty`."""

from typing import Any

import numpy
from calls import Call

# The legacy functions that give NumPy's own numbers.
SAME_DRAWS = [
    "bytes",
    "choice",
    "get_state",
    "normal",
    "permutation",
    "rand",
    "randint",
    "randn",
    "random",
    "random_integers",
    "random_sample",
    "ranf",
    "sample",
    "seed",
    "set_state",
    "shuffle",
    "standard_normal",
    "tomaxint",
    "uniform",
]


def _blank(value: Any) -> Any:
    """Only the types and the shapes."""
    if isinstance(value, list | tuple):
        return [_blank(item) for item in value]
    if isinstance(value, dict):
        return {key: _blank(item) for key, item in value.items()}
    if isinstance(value, numpy.ndarray | numpy.generic | int | float):
        return numpy.zeros_like(value)
    return len(value) if isinstance(value, bytes) else type(value).__name__


def _sorted_sides(values: numpy.ndarray, kth: Any, axis: int = -1, *_: Any, **__: Any) -> Any:
    """A partition may order each side as it likes."""
    if values.size == 0:
        return values
    axis = axis if values.ndim > 1 else 0
    places = numpy.unique(numpy.asarray(kth, int) % values.shape[axis])
    sides = numpy.split(values, numpy.stack([places, places + 1], 1).ravel(), axis)
    return numpy.concatenate([numpy.sort(side, axis) for side in sides], axis)


def _picked(x: Any, order: numpy.ndarray, axis: int = -1) -> numpy.ndarray:
    """Equal values may come in any order."""
    x = numpy.asarray(x)
    return numpy.take_along_axis(x, order, axis) if order.ndim > 1 else x.ravel()[order]


def specified_part(call: Call, result: Any, arguments: Any) -> list[Any]:
    owner, _, name = call.name.rpartition(".")
    positional, named = arguments
    if owner == "Generator" or (
        owner in ("RandomState", "numpy.random") and name not in SAME_DRAWS
    ):
        return [_blank(result), _blank(arguments)]
    modes = [x for x in (*positional, named.get("mode")) if isinstance(x, str)]
    if name in ("empty", "empty_like") or (name == "pad" and "empty" in modes):
        return [_blank(result), arguments]
    if name == "dumps":
        return [type(result), arguments]
    may_overwrite = any(named.get(f"overwrite_{word}") for word in ("input", "x", "data"))
    if may_overwrite or (owner == "scipy.fft" and any(x is True for x in positional[5:6])):
        return [result, _blank(arguments)]
    if name == "detrend":  # what it leaves may be only the rounding of what it takes away
        return [numpy.asarray(positional[0]) - result, arguments]
    is_ufunc = owner == "numpy" and isinstance(getattr(numpy, name), numpy.ufunc)
    if (
        is_ufunc
        and "where" in named
        and named.get("out") is None
        and len(positional) <= getattr(numpy, name).nin
    ):
        return [numpy.where(named["where"], result, _blank(result)), arguments]
    if name == "argsort":
        return [
            _picked(positional[0], result, *positional[1:2] or [named.get("axis", -1)]),
            arguments,
        ]
    if name == "argpartition":
        result = _picked(positional[0], result, *positional[2:3] or [named.get("axis", -1)])
    if name in ("partition", "argpartition"):
        is_in_place = result is None
        sides = _sorted_sides(positional[0] if is_in_place else result, *positional[1:], **named)
        return [sides, None if is_in_place else arguments]
    return [result, arguments]
