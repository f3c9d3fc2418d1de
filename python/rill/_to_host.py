"""From arrays to NumPy's arrays and Python's lists."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, TypeAlias, Unpack

import numpy

from . import _core
from ._conversion import as_buffer, convert
from ._dtypes import is_bfloat16
from ._layout import is_row_major
from ._typing import Array, Options

HostArray: TypeAlias = numpy.ndarray[Any, numpy.dtype[Any]]

# The gaps between a view's elements are copied unasked only while they are this few.
_SMALL_SPAN = 8192
_SPAN_FOR_EACH_ELEMENT = 4


def to_numpy(x: Array, /, **options: Unpack[Options]) -> HostArray:
    """Waits for x and copies it to a row-major NumPy array.

    x: The array.
    """
    x = convert(x, 0)
    result = numpy.empty(x.shape, x.dtype)
    _core.to_host(as_buffer(result), x, None, options)
    return result


def tolist(x: Array, /) -> Any:
    """Nested lists of Python numbers, or one number if there are no axes."""
    return to_numpy(x).tolist()


def _with_host_arrays(value: Any) -> Any:
    if isinstance(value, Array):
        return to_numpy(value)[()] if type(value) is _core.ScalarBase else to_numpy(value)
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(_with_host_arrays, value))
    if type(value) is dict:
        return {key: _with_host_arrays(item) for key, item in value.items()}
    return value


def call_on_host(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Calls it with NumPy's arrays and scalars in place of Rill's, in containers too."""
    __tracebackhide__ = True
    return function(*_with_host_arrays(args), **_with_host_arrays(kwargs))


def _with_own_strides(x: Array) -> HostArray:
    """A copy that `x.strides` describes, since code hands both to NumPy's `as_strided`.

    A sparse view, such as a wide matrix's column, is packed unless its strides were asked for.
    """
    reaches = [step * (length - 1) for step, length in zip(x._strides, x.shape, strict=True)]
    before, span = -sum(min(reach, 0) for reach in reaches), 1 + sum(map(abs, reaches))
    is_sparse = span > max(_SMALL_SPAN, _SPAN_FOR_EACH_ELEMENT * x.size)
    repeats = span < x.size  # so the copy's elements could not be written apart
    if x.size <= 1 or ((is_sparse or repeats) and not x._has_told_strides):
        return to_numpy(x)
    memory = to_numpy(_core.as_strided(x, span, 1, -before, None))
    strides = [step * x.itemsize for step in x._strides]
    result: HostArray = numpy.ndarray(x.shape, x.dtype, memory, before * x.itemsize, strides)
    result.flags.writeable = not repeats
    return result


def to_host_array(x: Array, /, dtype: Any = None, copy: bool | None = None) -> HostArray:
    """A NumPy array of x's values. With `copy=False` it shares x's memory, which is the CPU's."""
    if copy is not False:
        is_plain = copy or is_row_major(x)
        return numpy.asarray(to_numpy(x) if is_plain else _with_own_strides(x), dtype)
    if x.device.backend != "cpu" or is_bfloat16(x.dtype):
        raise ValueError(f"copy is False, and NumPy cannot share {x.dtype} memory on {x.device}")
    try:
        return numpy.asarray(numpy.from_dlpack(x, copy=False), dtype, copy=False)
    except BufferError as error:
        raise ValueError(str(error)) from None


def interface_for_pillow(x: Array, /) -> dict[str, Any]:
    """`Image.fromarray` needs `__array_interface__` for the layout, and then calls `tobytes`.

    Others must not see it: NumPy would prefer it to `__array__`, which alone can share memory.
    """
    if sys._getframe(1).f_globals.get("__name__") != "PIL.Image":
        raise AttributeError("Rill's arrays have no __array_interface__; use rill.to_numpy(x)")
    strides = tuple(step * x.itemsize for step in x._strides)
    return {"version": 3, "shape": x.shape, "typestr": x.dtype.str, "strides": strides}
