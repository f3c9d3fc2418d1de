"""Convolution and correlation along up to three axes, as in `scipy.signal`.

`mode` chooses the results: "full" wherever the inputs overlap, "same" the middle ones in the shape
of the first, and "valid" those where one lies wholly within the other.

The "auto" method takes the FFT for large inputs, and then sums directly each result that the FFT
may have spoiled. Integers are exact by every method.
"""

from __future__ import annotations

from typing import Literal, TypeAlias, Unpack

from . import _core
from ._constants import BORDER, OVERLAP
from ._errors import chosen
from ._generated_signal import convolve, correlate, fftconvolve
from ._readers import weak
from ._typing import Array, ArrayLike, Number, Options

__all__ = ["convolve", "convolve2d", "correlate", "correlate2d", "fftconvolve"]

_Boundary: TypeAlias = Literal["fill", "wrap", "circular", "symm", "symmetric"]
_Overlap: TypeAlias = Literal["full", "same", "valid"]
_BORDERS: dict[_Boundary, int] = {
    "fill": BORDER["constant"],
    "symm": BORDER["reflect"],
    "symmetric": BORDER["reflect"],
    "wrap": BORDER["wrap"],
    "circular": BORDER["wrap"],
}


def _plane(mode: _Overlap, boundary: _Boundary, fill: Number) -> tuple[int, int, Number | None]:
    """The library's overlap, border and fill."""
    border = chosen("boundary", boundary, _BORDERS)
    return chosen("mode", mode, OVERLAP), border, weak(fill) if boundary == "fill" else None


def convolve2d(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: _Overlap = "full",
    boundary: _Boundary = "fill",
    fillvalue: Number = 0,
    **options: Unpack[Options],
) -> Array:
    """`convolve` for two axes, with a choice of what lies beyond in1."""
    return _core.convolve2d(in1, in2, *_plane(mode, boundary, fillvalue), options)


def correlate2d(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: _Overlap = "full",
    boundary: _Boundary = "fill",
    fillvalue: Number = 0,
    **options: Unpack[Options],
) -> Array:
    """`correlate` for two axes, with a choice of what lies beyond in1."""
    return _core.correlate2d(in1, in2, *_plane(mode, boundary, fillvalue), options)
