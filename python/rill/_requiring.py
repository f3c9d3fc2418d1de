"""Arrays that meet some requirement, and questions about their memory."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from types import ModuleType
from typing import Any

import numpy

from . import _core, _elementwise
from ._arguments import as_arrays
from ._conversion import asarray
from ._layout import counts_by_columns
from ._typing import Array, ArrayLike, DTypeLike, Order

_REQUIREMENTS = {"CONTIGUOUS": "C", "FORTRAN": "F"} | {
    spelling: name[0]
    for name in ("C_CONTIGUOUS", "F_CONTIGUOUS", "ALIGNED", "WRITEABLE", "OWNDATA", "ENSUREARRAY")
    for spelling in (name, name[0])
}


def asarray_chkfinite(a: ArrayLike, dtype: DTypeLike | None = None, order: Order = None) -> Array:
    """`asarray`, but it waits, and raises ValueError if there is an infinity or a NaN.

    a: The values.
    dtype: The type. By default it is the one that NumPy would choose.
    order: Whether the result must be row-major (C) or column-major (F).
    """
    x = asarray(a, dtype, order)
    if not _elementwise.isfinite(x).all():
        raise ValueError("the array has an infinity or a NaN")
    return x


def require(
    a: ArrayLike,
    dtype: DTypeLike | None = None,
    requirements: Iterable[str] | None = None,
    *,
    like: ArrayLike | None = None,
) -> Array:
    """The array itself if it has a type and some flags, else a copy that has them.

    a: The values.
    dtype: The type, which is that of the values by default.
    requirements: Names of flags, or their first letters: C_CONTIGUOUS, F_CONTIGUOUS, WRITEABLE,
        OWNDATA, ALIGNED and ENSUREARRAY. The last two always hold.
    like: NumPy's way to choose a library. It changes nothing.
    """
    wanted = {_REQUIREMENTS[name.upper()] for name in requirements or ()}
    if wanted >= {"C", "F"}:
        raise ValueError("requirements has both C and F")
    order: Order = "F" if "F" in wanted else "C" if "C" in wanted else "A"
    x = asarray(a, dtype, order)
    falls_short = ("W" in wanted and not x.writable) or ("O" in wanted and x.base is not None)
    return x.copy(order) if falls_short else x


def isfortran(a: Array) -> bool:
    """Whether an array is column-major and not also row-major.

    a: The array.
    """
    return counts_by_columns(a, "A") if isinstance(a, Array) else numpy.isfortran(a)


def may_share_memory(a: ArrayLike, b: ArrayLike, /, max_work: int | None = 0) -> bool:
    """False only if the two have no element in common.

    a: One array.
    b: The other.
    max_work: With 0 or None the answer is quick, and with another number it is exact.
    """
    if max_work:
        return shares_memory(a, b)
    if not (isinstance(a, Array) or isinstance(b, Array)):
        return numpy.may_share_memory(a, b)
    a, b = as_arrays(a, b)
    return _core.may_share_memory(a._handle_value, b._handle_value)


def shares_memory(a: ArrayLike, b: ArrayLike, /, max_work: int | None = -1) -> bool:
    """Whether the two have an element in common. It waits if their strides interleave.

    max_work: With 0 the answer is that of `may_share_memory`, and otherwise it is exact.
    """
    if not (isinstance(a, Array) or isinstance(b, Array)):
        return numpy.shares_memory(a, b)
    return may_share_memory(a, b) and (max_work == 0 or bool(_core.shares_memory(a, b, None)))


def get_array_module(*args: Any) -> ModuleType:
    """`rill` if any argument is one of its arrays, else `numpy`, for code that takes either.

    args: Any objects.
    """
    return sys.modules["rill"] if any(isinstance(x, Array) for x in args) else numpy
