"""The cosine and sine transforms of `scipy.fft`, and its fast lengths."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, Unpack

from . import _core
from ._arguments import as_arrays, as_list
from ._constants import FFT_NORM
from ._errors import chosen
from ._readers import transform_length
from ._typing import Array, ArrayLike, Axes, Ints, Options

__all__ = ["dct", "dctn", "dst", "dstn", "idct", "idctn", "idst", "idstn", "next_fast_len"]

Norm: TypeAlias = Literal["backward", "ortho", "forward", None]

_ONE_AXIS = """

    x: The values. The parts of complex ones are transformed separately.
    type: Which of the four transforms it is, from 1 to 4.
    n: The length to which the axis is first cut or padded with zeros.
    axis: The axis to transform."""
_SEVERAL_AXES = """

    x: The values. The parts of complex ones are transformed separately.
    type: Which of the four transforms it is, from 1 to 4.
    s: The length to which each axis is first cut or padded with zeros. With -1 it keeps its own.
    axes: The distinct axes to transform. By default they are the last ones, one for each length.
        With no lengths either, they are all of them."""
_SHARED = """
    norm: The direction that is divided by the period. With "ortho", both are divided by its root.
    overwrite_x: It changes nothing, since the input is never written.
    workers: It changes nothing.
    orthogonalize: Whether the end terms are weighted so that, with "ortho", the matrix is
        orthogonal. By default, and as in SciPy always for complex values, they are for that norm.
    """


def _transformed(
    function: Callable[..., Array],
    x: ArrayLike,
    kind: int,
    lengths: Any,
    axes: Axes,
    norm: Norm,
    workers: int | None,
    orthogonalize: bool | None,
    options: Options,
) -> Array:
    if workers == 0:
        raise ValueError("workers is 0")
    (values,) = as_arrays(x, options=options)
    if orthogonalize is None or values.dtype.kind == "c":
        orthogonalize = norm == "ortho"
    constant = chosen("norm", "backward" if norm is None else norm, FFT_NORM)
    lengths = None if lengths is None else as_list(lengths)
    return function(values, kind, lengths, axes, constant, bool(orthogonalize), options)


def _along_one(name: str, summary: str) -> Callable[..., Array]:
    function = getattr(_core, f"{name}n")

    def transform(
        x: ArrayLike,
        type: int = 2,
        n: int | None = None,
        axis: int = -1,
        norm: Norm = None,
        overwrite_x: bool = False,
        workers: int | None = None,
        orthogonalize: bool | None = None,
        **options: Unpack[Options],
    ) -> Array:
        length, axes = transform_length(n), [operator.index(axis)]
        return _transformed(function, x, type, length, axes, norm, workers, orthogonalize, options)

    transform.__name__ = transform.__qualname__ = name
    transform.__doc__ = summary + _ONE_AXIS + _SHARED
    return transform


def _along_several(name: str, summary: str) -> Callable[..., Array]:
    function = getattr(_core, name)

    def transform(
        x: ArrayLike,
        type: int = 2,
        s: Ints | None = None,
        axes: Axes = None,
        norm: Norm = None,
        overwrite_x: bool = False,
        workers: int | None = None,
        orthogonalize: bool | None = None,
        **options: Unpack[Options],
    ) -> Array:
        return _transformed(function, x, type, s, axes, norm, workers, orthogonalize, options)

    transform.__name__ = transform.__qualname__ = name
    transform.__doc__ = summary + _SEVERAL_AXES + _SHARED
    return transform


dct = _along_one("dct", "The cosine transform along one axis.")
idct = _along_one("idct", "The inverse of `dct`.")
dst = _along_one("dst", "The sine transform along one axis.")
idst = _along_one("idst", "The inverse of `dst`.")
dctn = _along_several("dctn", "The cosine transform along several axes.")
idctn = _along_several("idctn", "The inverse of `dctn`.")
dstn = _along_several("dstn", "The sine transform along several axes.")
idstn = _along_several("idstn", "The inverse of `dstn`.")


def next_fast_len(target: int, real: bool = False) -> int:
    """The least length from `target` up that has no prime factor above 11, as in SciPy.

    target: The length that is needed.
    real: Whether it is for real values, which allows no factor above 5.
    """
    target = operator.index(target)
    if not 0 <= target < 2**61:
        raise ValueError(f"target is {target}, which is no length of a transform")
    if target <= 1:
        return target
    odd_parts = [1]
    for prime in (3, 5) if real else (3, 5, 7, 11):
        for part in odd_parts:  # which grows meanwhile
            if part < target:
                odd_parts.append(part * prime)
    return min(part << ((target - 1) // part).bit_length() for part in odd_parts)
