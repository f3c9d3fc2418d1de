"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Unpack

from . import _arguments, _constants, _core, _readers
from ._devices import device_value
from ._errors import chosen
from ._typing import Array, ArrayLike, Axes, DeviceLike, DTypeLike, HasHandle, Options, Shape

__all__ = ["convolve", "correlate", "fftconvolve"]


def convolve(in1: ArrayLike, in2: ArrayLike, mode: Literal["full", "same", "valid"] = "full",
    method: Literal["auto", "direct", "fft"] = "auto", *, axes: Axes = None,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The convolution of two arrays, as in scipy.signal. They promote to one type, unless the
    option `dtype` gives it, and integers wrap around.

    in1: The first array, which is not empty along the axes.
    in2: The second, which has the same rank and is not empty along the axes either.
    mode: Which results are given: full is wherever the arrays overlap, same is the middle ones
        in the shape of the first, and valid is where one lies wholly within the other.
    method: Whether the sums are direct, by FFT, or by whichever is faster.
    axes: Up to three axes to work along. The arrays broadcast along the others. None is all of
        them.
    dtype: The type to compute in.
    """
    return _core.convolve(in1, in2, axes, chosen("mode", mode, _constants.OVERLAP),
        chosen("method", method, _constants.CONVOLUTION_METHOD), dtype, options)


def correlate(in1: ArrayLike, in2: ArrayLike, mode: Literal["full", "same", "valid"] = "full",
    method: Literal["auto", "direct", "fft"] = "auto", *, axes: Axes = None,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """`convolve` with the second array reversed along the axes and conjugated.

    in1: The first array, which is not empty along the axes.
    in2: The second, which has the same rank and is not empty along the axes either.
    mode: Which results are given: full is wherever the arrays overlap, same is the middle ones
        in the shape of the first, and valid is where one lies wholly within the other.
    method: Whether the sums are direct, by FFT, or by whichever is faster.
    axes: Up to three axes to work along. The arrays broadcast along the others. None is all of
        them.
    dtype: The type to compute in.
    """
    return _core.correlate(in1, in2, axes, chosen("mode", mode, _constants.OVERLAP),
        chosen("method", method, _constants.CONVOLUTION_METHOD), dtype, options)


def fftconvolve(in1: ArrayLike, in2: ArrayLike, mode: Literal["full", "same", "valid"] = "full",
    axes: Axes = None, **options: Unpack[Options]) -> Array:
    """`convolve` by FFT alone, so one NaN spoils every result. As in scipy.signal, integers
    count as float64 and halves as float32, and an empty array gives an empty vector. Axes of
    length 1 broadcast, and if that leaves none to convolve along, the result is the plain
    product.

    in1: The first array.
    in2: The second, which has the same rank.
    mode: Which results are given, as for `convolve`.
    axes: Up to three axes to work along. The arrays broadcast along the others. None is all of
        them.
    """
    return _core.fftconvolve(in1, in2, chosen("mode", mode, _constants.OVERLAP), axes, options)
