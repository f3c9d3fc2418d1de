"""Preparing coefficients, as in `numpy.polynomial.polyutils`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .._conversion import array, asarray
from .._dtypes import result_type
from .._generated_rill import flatnonzero
from .._typing import Array, ArrayLike

__all__ = ["as_series", "trimcoef", "trimseq"]


def _length_through_last(is_kept: Array) -> int:
    places = flatnonzero(is_kept)
    return int(places[-1]) + 1 if places.size else 0


def trimseq(seq: Any) -> Any:
    """A slice without the trailing zeros, which keeps the first element in any case. Waits.

    seq: A vector or a list.
    """
    return seq[: _length_through_last(asarray(seq)) or 1]


def as_series(alist: Iterable[ArrayLike], trim: bool = True) -> list[Array]:
    """Copies of vectors of coefficients, in one floating or complex type.

    alist: The vectors, of which a number is one of length 1.
    trim: Whether trailing zeros are dropped.
    """
    series = [array(c, copy=None, ndmin=1) for c in alist]
    for c in series:
        if c.ndim > 1 or c.size == 0 or c.dtype == bool:
            raise ValueError(f"{c.dtype} of shape {c.shape} is no vector of coefficients")
    dtype = result_type("f2", *(result_type(c, 1.0) for c in series))
    return [(trimseq(c) if trim else c).astype(dtype) for c in series]


def trimcoef(c: ArrayLike, tol: float = 0) -> Array:
    """A copy without the small trailing coefficients, or a single zero if all are small. Waits.

    c: The coefficients.
    tol: The greatest magnitude that counts as small.
    """
    if tol < 0:
        raise ValueError(f"tol is {tol}, and must not be negative")
    (series,) = as_series([c])
    length = _length_through_last(abs(series) > tol)
    return series[:length] if length else series[:1] * 0
