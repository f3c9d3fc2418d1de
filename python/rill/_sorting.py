"""Sorts, which are always stable and put NaN above every number, and arrays as sets.

A set ascends and has one axis, and the call waits for its size. Each NaN is a value of its own in
the Array API's `unique_` functions. In NumPy's, all NaNs are one.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias, Unpack, get_args

from . import _core
from ._arguments import along, weakly_typed
from ._constants import ASSUMPTIONS
from ._dtypes import PYTHON_TYPES
from ._errors import chosen
from ._typing import Array, ArrayLike, Options

Kind: TypeAlias = Literal["stable", "quicksort", "mergesort", "heapsort", None]
_KINDS = dict.fromkeys(get_args(Kind), 0)


def sort(
    x: ArrayLike,
    /,
    axis: int | None = -1,
    *,
    descending: bool = False,
    stable: bool = True,
    kind: Kind = None,
    **options: Unpack[Options],
) -> Array:
    """x in order along the axis. The sort is stable, whatever `stable` and NumPy's `kind` say."""
    if kind is not None:
        chosen("kind", kind, _KINDS)
    return _core.sort(*along(x, axis, options), descending, options)


def argsort(
    x: ArrayLike,
    /,
    axis: int | None = -1,
    *,
    descending: bool = False,
    stable: bool = True,
    kind: Kind = None,
    **options: Unpack[Options],
) -> Array:
    """The indices that put x in order along the axis."""
    if kind is not None:
        chosen("kind", kind, _KINDS)
    return _core.argsort(*along(x, axis, options), descending, options)


class UniqueAllResult(NamedTuple):
    """The distinct values, where each first is, each element's place among them, and counts."""

    values: Array
    indices: Array
    inverse_indices: Array
    counts: Array


class UniqueCountsResult(NamedTuple):
    """The distinct values, and how often each comes."""

    values: Array
    counts: Array


class UniqueInverseResult(NamedTuple):
    """The distinct values, and each element's place among them."""

    values: Array
    inverse_indices: Array


def unique_all(x: ArrayLike, /, **options: Unpack[Options]) -> UniqueAllResult:
    """The distinct values, with their first positions, the inverse and their counts."""
    return UniqueAllResult(*_core.unique(x, 0, None, options))


def unique_counts(x: ArrayLike, /, **options: Unpack[Options]) -> UniqueCountsResult:
    """The distinct values and their counts."""
    values, _, _, counts = _core.unique(x, 0, (True, False, False, True), options)
    return UniqueCountsResult(values, counts)


def unique_inverse(x: ArrayLike, /, **options: Unpack[Options]) -> UniqueInverseResult:
    """The distinct values, and the indices that rebuild x from them."""
    values, _, inverse, _ = _core.unique(x, 0, (True, False, True, False), options)
    return UniqueInverseResult(values, inverse)


def unique_values(
    x: ArrayLike, /, *, assume_sorted: bool = False, **options: Unpack[Options]
) -> Array:
    """The distinct values."""
    return _core.unique(x, _promises(assume_sorted, False), (True, False, False, False), options)[0]


def unique(
    x: ArrayLike,
    /,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    *,
    equal_nan: bool = True,
    **options: Unpack[Options],
) -> Array | tuple[Array, ...]:
    """NumPy's form: the distinct values alone, or in a tuple with what else is asked for."""
    nans = ASSUMPTIONS["equal_nan"] if equal_nan else 0
    results = _core.unique(x, nans, (True, return_index, return_inverse, return_counts), options)
    asked = tuple(result for result in results if result is not None)
    return asked if len(asked) > 1 else asked[0]


def _promises(assume_sorted: bool, assume_unique: bool) -> int:
    return ASSUMPTIONS["sorted"] * bool(assume_sorted) | ASSUMPTIONS["unique"] * bool(assume_unique)


def union1d(
    x1: ArrayLike,
    x2: ArrayLike,
    /,
    assume_unique: bool = False,
    *,
    assume_sorted: bool = False,
    **options: Unpack[Options],
) -> Array:
    """The values in either. The promises save work and are not checked."""
    if type(x1) in PYTHON_TYPES or type(x2) in PYTHON_TYPES:
        x1, x2 = weakly_typed([x1, x2], options)
    return _core.union1d(x1, x2, _promises(assume_sorted, assume_unique), options)


def intersect1d(
    x1: ArrayLike,
    x2: ArrayLike,
    /,
    assume_unique: bool = False,
    *,
    assume_sorted: bool = False,
    **options: Unpack[Options],
) -> Array:
    """The values in both. The promises save work and are not checked."""
    return _core.intersect1d(x1, x2, _promises(assume_sorted, assume_unique), options)


def setdiff1d(
    x1: ArrayLike,
    x2: ArrayLike,
    /,
    assume_unique: bool = False,
    *,
    assume_sorted: bool = False,
    **options: Unpack[Options],
) -> Array:
    """The values of x1 that are not in x2; with `assume_unique`, in x1's order.

    The promises save work and are not checked.
    """
    return _core.setdiff1d(x1, x2, _promises(assume_sorted, assume_unique), options)
