"""NumPy's spellings of finding positions and of crossing them."""

from __future__ import annotations

from typing import Any, Unpack, overload

from . import _core, _elementwise
from ._arguments import as_arrays
from ._generated_rill import nonzero
from ._typing import Array, ArrayLike, DTypeLike, Options


@overload
def where(condition: ArrayLike, /, **options: Unpack[Options]) -> tuple[Array, ...]: ...
@overload
def where(
    condition: ArrayLike,
    x1: ArrayLike,
    x2: ArrayLike,
    /,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array: ...
def where(condition: Any, x1: Any = None, x2: Any = None, /, **options: Any) -> Any:
    """where(condition, x1, x2) is x1 where the condition is true, else x2, element by element.

    where(condition) is `nonzero`.
    """
    if x1 is None and x2 is None:
        return nonzero(condition, **options)
    if x1 is None or x2 is None:
        raise ValueError("where takes both x1 and x2, or neither")
    return _elementwise.where(condition, x1, x2, **options)


def ix_(*vectors: ArrayLike) -> tuple[Array, ...]:
    """Indices that pick every combination of the vectors' positions, or of their true ones."""
    # An empty list has no type of its own.
    arrays = [
        x if x.size or hasattr(given, "dtype") else x.astype("int64")
        for given, x in zip(vectors, as_arrays(*vectors), strict=True)
    ]
    return _core.ix(arrays, None)
