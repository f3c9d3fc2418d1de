"""The names of `numpy.typing`, so that annotations which use them still run."""

from numpy.typing import ArrayLike, DTypeLike, NDArray

__all__ = ["ArrayLike", "DTypeLike", "NDArray"]
