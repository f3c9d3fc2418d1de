"""Reading and writing elements by position.

An index out of range is an IndexError. A write raises it at once, and writes nothing. So does a
read by a number, a list or a NumPy array. Otherwise it comes no later than the first use of the
result on the host, or the next `synchronize`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias, Unpack

from . import _core
from ._arguments import along, as_arrays
from ._dtypes import PYTHON_TYPES, kind_of, result_type
from ._errors import chosen
from ._typing import Array, ArrayLike, DTypeLike, Options

Mode: TypeAlias = Literal["raise", "wrap", "clip"]
_MODES = {"raise": 0, "wrap": 1, "clip": 2}
_KINDS = "buifc"


def _positions(indices: ArrayLike) -> ArrayLike:
    """An empty list has no type of its own, and would become float64."""
    is_empty = isinstance(indices, list | tuple | range) and len(indices) == 0
    return memoryview(b"").cast("q") if is_empty else indices


def take(
    x: ArrayLike,
    indices: ArrayLike,
    /,
    axis: int | None = None,
    *,
    mode: Mode = "raise",
    **options: Unpack[Options],
) -> Array:
    """The elements at those positions along the axis, which the indices' axes replace."""
    x, axis = along(x, axis, options)
    return _core.take(x, _positions(indices), axis, chosen("mode", mode, _MODES), options)


def take_along_axis(
    x: ArrayLike, indices: ArrayLike, /, axis: int | None = -1, **options: Unpack[Options]
) -> Array:
    """`take` with its own indices for each row along the axis, as `argsort` gives them."""
    x, axis = along(x, axis, options)
    return _core.take_along_axis(x, indices, axis, options)


def put(
    x: Array,
    indices: ArrayLike,
    values: ArrayLike,
    /,
    mode: Mode = "raise",
    **options: Unpack[Options],
) -> None:
    """Writes the values at those row-major positions. They repeat if there are too few."""
    _core.put(x, _positions(indices), values, chosen("mode", mode, _MODES), options)


def put_along_axis(
    x: Array, indices: ArrayLike, values: ArrayLike, /, axis: int, **options: Unpack[Options]
) -> None:
    """Writes the elements that `take_along_axis` reads."""
    _core.put_along_axis(x, indices, values, axis, options)


def scatter_add(
    x: Array,
    indices: ArrayLike,
    values: ArrayLike,
    /,
    *,
    axis: int = 0,
    mode: Mode = "raise",
    **options: Unpack[Options],
) -> None:
    """Adds to the elements that `take` reads, once for each time that an index comes."""
    _core.scatter_add(x, _positions(indices), values, axis, chosen("mode", mode, _MODES), options)


def copyto(
    destination: Array,
    source: ArrayLike,
    /,
    casting: Literal["same_kind", "unsafe"] = "same_kind",
    **options: Unpack[Options],
) -> None:
    """`destination[...] = source`, with a choice of stream and allocator.

    Unless `casting` is "unsafe", the source may not be of a higher kind, as floats are to integers.
    """
    if chosen("casting", casting, {"same_kind": 1, "unsafe": 0}) and isinstance(destination, Array):
        is_weak = type(source) in PYTHON_TYPES
        if not is_weak:
            source = as_arrays(destination, source)[1]
        given: Any = source
        dtype = result_type(destination, given) if is_weak else given.dtype
        if _KINDS.index(kind_of(dtype)) > _KINDS.index(kind_of(destination.dtype)):
            raise TypeError(
                f'{dtype} does not cast to {destination.dtype} without casting="unsafe"'
            )
    _core.assign(destination, source, options)


def choose(
    index: ArrayLike,
    choices: Sequence[ArrayLike] | Array,
    /,
    *,
    mode: Mode = "raise",
    **options: Unpack[Options],
) -> Array:
    """Each element from the choice that `index` names there. All of them broadcast together."""
    code = chosen("mode", mode, _MODES)
    if isinstance(choices, list | tuple):
        return _core.choose(index, choices, code, options)
    return _core.choose_stacked(index, choices, code, options)


def subset_sum(
    subset: ArrayLike,
    a: ArrayLike,
    /,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The sum of a's elements at the row-major positions in `subset`, with no temporary."""
    return _core.subset_sum(subset, a, dtype, options)


def subset_min(subset: ArrayLike, a: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The least of a's elements at those positions."""
    return _core.subset_min(subset, a, options)


def subset_max(subset: ArrayLike, a: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The greatest of a's elements at those positions."""
    return _core.subset_max(subset, a, options)


def subset_dot(
    subset: ArrayLike,
    a: ArrayLike,
    b: ArrayLike,
    /,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The sum of a * b at those positions. Neither is conjugated."""
    return _core.subset_dot(subset, a, b, dtype, options)
