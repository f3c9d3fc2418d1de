"""Arrays and numbers as text. NumPy lays it out, by its print options."""

from __future__ import annotations

import inspect
import sys
from typing import Any

import numpy

from . import _core
from ._conversion import convert
from ._to_host import call_on_host, to_numpy
from ._typing import Array, ArrayLike


def _text(x: Array, threshold: Any = None, edgeitems: Any = None, **layout: Any) -> str:
    """Reads only the elements that will show."""
    options = numpy.get_printoptions()
    edge = options["edgeitems"] if edgeitems is None else edgeitems
    is_cut = x.size > (options["threshold"] if threshold is None else threshold)
    for axis, length in enumerate(x.shape):
        # One more than shows, which NumPy then replaces with dots.
        if is_cut and length > 2 * edge + 1:
            before = (slice(None),) * axis
            ends = [x[(*before, slice(edge + 1))], x[(*before, slice(length - edge, None))]]
            x = _core.concat(ends, axis, None, None)
    threshold = 0 if is_cut else sys.maxsize
    return numpy.array2string(to_numpy(x), threshold=threshold, edgeitems=edge, **layout)


def array2string(a: ArrayLike, *args: Any, **kwargs: Any) -> str:
    """The values as text. It takes the arguments of `numpy.array2string`.

    a: The array.
    """
    layout = inspect.signature(numpy.array2string).bind(a, *args, **kwargs).arguments
    return _text(convert(layout.pop("a"), 0), **layout)


def array_str(
    a: ArrayLike,
    max_line_width: int | None = None,
    precision: int | None = None,
    suppress_small: bool | None = None,
) -> str:
    """The values alone, as `str` gives them. An argument that is None follows the print options.

    a: The array.
    max_line_width: The most characters in a line.
    precision: The most digits after the point.
    suppress_small: Whether tiny numbers show as zero, and not with an exponent.
    """
    x = convert(a, 0)
    if x.ndim == 0:
        return str(to_numpy(x))
    return _text(
        x, max_line_width=max_line_width, precision=precision, suppress_small=suppress_small
    )


def array_repr(arr: ArrayLike, *args: Any, **kwargs: Any) -> str:
    """NumPy's `repr` of a copy on the host. It takes the arguments of `array_str`.

    arr: The array.
    """
    return numpy.array_repr(to_numpy(convert(arr, 0)), *args, **kwargs)


def with_facts(x: Array) -> str:
    """An array's `repr`: the values, the shape if they do not show it, the type and the device."""
    options = numpy.get_printoptions()
    text = "Array(" + _text(x, separator=", ", prefix="Array(", suffix=",") + ","
    hides_shape = x.size > options["threshold"] or (x.size == 0 and x.ndim > 1)
    facts = (f"shape={x.shape}, " if hides_shape else "") + f"dtype={x.dtype}, device='{x.device}')"
    fits = len(text.rpartition("\n")[2]) + len(facts) < options["linewidth"]
    return text + (" " if fits else "\n      ") + facts


def base_repr(number: Any, *args: Any, **kwargs: Any) -> str:
    """An integer's digits in a base from 2 to 36. It takes the arguments of `numpy.base_repr`.

    number: The integer.
    """
    return str(call_on_host(numpy.base_repr, number, *args, **kwargs))


def binary_repr(num: Any, *args: Any, **kwargs: Any) -> str:
    """An integer's binary digits. It takes the arguments of `numpy.binary_repr`.

    num: The integer.
    """
    return str(call_on_host(numpy.binary_repr, num, *args, **kwargs))


def format_float_positional(x: Any, *args: Any, **kwargs: Any) -> str:
    """A float with no exponent. It takes the arguments of `numpy.format_float_positional`.

    x: The float.
    """
    return str(call_on_host(numpy.format_float_positional, x, *args, **kwargs))


def format_float_scientific(x: Any, *args: Any, **kwargs: Any) -> str:
    """A float with an exponent. It takes the arguments of `numpy.format_float_scientific`.

    x: The float.
    """
    return str(call_on_host(numpy.format_float_scientific, x, *args, **kwargs))
