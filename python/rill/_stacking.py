"""NumPy's shorthands for joining and splitting arrays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Unpack

from . import _core
from ._arguments import as_arrays, checked_axis
from ._conversion import convert
from ._manipulation import concat
from ._typing import Array, ArrayLike, Options


def _raised(arrays: Sequence[ArrayLike], rank: int, raise_one: Callable[..., Array]) -> Any:
    raised = [x if x.ndim >= rank else raise_one(x, None) for x in as_arrays(*arrays)]
    return raised[0] if len(raised) == 1 else tuple(raised)


def atleast_1d(*arrays: ArrayLike) -> Any:
    """A view of each with one axis or more; a tuple of those if there are several."""
    return _raised(arrays, 1, _core.atleast_1d)


def atleast_2d(*arrays: ArrayLike) -> Any:
    """A view of each with two axes or more. A vector becomes a row."""
    return _raised(arrays, 2, _core.atleast_2d)


def atleast_3d(*arrays: ArrayLike) -> Any:
    """A view of each with three axes or more: (1, n, 1) for a vector, (m, n, 1) for a matrix."""
    return _raised(arrays, 3, _core.atleast_3d)


def append(
    x: ArrayLike, /, values: ArrayLike, axis: int | None = None, **options: Unpack[Options]
) -> Array:
    """x and then the values, along the axis or with both flattened."""
    return concat(as_arrays(x, values, options=options), axis, **options)


def _parts(
    x: ArrayLike, cuts: int | ArrayLike, axis: int, in_sections: Callable[..., tuple[Array, ...]]
) -> list[Array]:
    are_positions = isinstance(cuts, Sequence) or getattr(cuts, "ndim", 0) > 0
    return list((_core.split_at if are_positions else in_sections)(x, cuts, axis, None))


def array_split(
    x: ArrayLike, /, indices_or_sections: int | ArrayLike, axis: int = 0
) -> list[Array]:
    """Views of x cut at those indices, or in that many parts whose lengths differ by at most 1."""
    return _parts(x, indices_or_sections, axis, _core.array_split)


def split(x: ArrayLike, /, indices_or_sections: int | ArrayLike, axis: int = 0) -> list[Array]:
    """`array_split`, but a number of sections must divide the length."""
    return _parts(x, indices_or_sections, axis, _core.split)


def hsplit(x: ArrayLike, /, indices_or_sections: int | ArrayLike) -> list[Array]:
    """`split` along the second axis, or along the only one."""
    x = convert(x, 0)
    return split(x, indices_or_sections, 1 if x.ndim > 1 else 0)


def vsplit(x: ArrayLike, /, indices_or_sections: int | ArrayLike) -> list[Array]:
    """`split` along the first of two or more axes."""
    x = convert(x, 0)
    checked_axis(x, 1)
    return split(x, indices_or_sections, 0)
