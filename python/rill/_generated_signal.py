"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import EllipsisType
from typing import Any, Literal, NamedTuple, Unpack, overload

from . import _arguments, _constants, _core, _readers, _ufuncs
from ._devices import device_value
from ._errors import chosen
from ._typing import *
from . import _signals

__all__ = ["convolve", "convolve2d", "correlate", "correlate2d", "fftconvolve", "hilbert",
    "oaconvolve", "upfirdn"]


class _convolve2d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x1, self.x2, self.overlap, self.border, self.fill, self.options)


class _correlate2d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x1, self.x2, self.overlap, self.border, self.fill, self.options)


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


def oaconvolve(in1: ArrayLike, in2: ArrayLike, mode: Literal["full", "same", "valid"] = "full",
    axes: Axes = None, **options: Unpack[Options]) -> Array:
    """`fftconvolve` in blocks, which is faster if there is one axis to convolve along and one
    array is far longer there. A NaN in that array then spoils only the blocks near it.

    in1: The first array.
    in2: The second, which has the same rank.
    mode: Which results are given, as for `convolve`.
    axes: Up to three axes to work along. The arrays broadcast along the others. None is all of
        them.
    """
    return _core.oaconvolve(in1, in2, chosen("mode", mode, _constants.OVERLAP), axes, options)


def convolve2d(in1: ArrayLike, in2: ArrayLike, mode: Literal["full", "same", "valid"] = "full",
    boundary: Literal['fill', 'wrap', 'circular', 'symm', 'symmetric'] = "fill",
    fillvalue: Number = 0, **options: Unpack[Options]) -> Array:
    """`convolve` for two axes, with a choice of what lies beyond the first array.

    in1: The image.
    in2: The weights, which are not empty.
    mode: Which results are given, as for `convolve`.
    boundary: What lies beyond the image.
    fillvalue: What lies there if the boundary is fill.
    """
    call = _convolve2d_call()
    call.function = _core.convolve2d
    call.x1 = in1
    call.x2 = in2
    call.overlap = chosen("mode", mode, _constants.OVERLAP)
    call.border = boundary
    call.fill = fillvalue
    call.options = options
    return _signals.over_plane(call, boundary=boundary)


def correlate2d(in1: ArrayLike, in2: ArrayLike, mode: Literal["full", "same", "valid"] = "full",
    boundary: Literal['fill', 'wrap', 'circular', 'symm', 'symmetric'] = "fill",
    fillvalue: Number = 0, **options: Unpack[Options]) -> Array:
    """`correlate` for two axes, with a choice of what lies beyond the first array. As in
    scipy.signal, the middle of an even length is one place later than for `correlate`, and valid
    results conjugate the smaller array.

    in1: The image.
    in2: The weights, which are not empty.
    mode: Which results are given, as for `convolve`.
    boundary: What lies beyond the image.
    fillvalue: What lies there if the boundary is fill.
    """
    call = _correlate2d_call()
    call.function = _core.correlate2d
    call.x1 = in1
    call.x2 = in2
    call.overlap = chosen("mode", mode, _constants.OVERLAP)
    call.border = boundary
    call.fill = fillvalue
    call.options = options
    return _signals.over_plane(call, boundary=boundary)


def upfirdn(h: ArrayLike, x: ArrayLike, up: int = 1, down: int = 1, axis: int = -1,
    mode: Literal["constant", "edge", "reflect", "symmetric", "wrap", "antisymmetric", "antireflect", "smooth", "line"] = "constant",
    cval: ArrayLike | None = 0, **options: Unpack[Options]) -> Array:
    """Puts `up - 1` zeros after each sample, convolves with `h`, and keeps one result in `down`.
    It computes only those, in the type that `h` and `x` promote to with float32.

    h: A vector with the filter's taps.
    x: The signals.
    up: The factor by which the rate rises.
    down: The factor by which it falls.
    axis: The axis of time.
    mode: What lies beyond the signals' ends.
    cval: A scalar for the constant extension to hold in place of zero.
    """
    up = _readers.whole(up)
    down = _readers.whole(down)
    return _core.upfirdn(h, x, up, down, axis, chosen("mode", mode, _constants.EXTENSION), cval,
        options)


def hilbert(x: ArrayLike, N: int | None = None, axis: int = -1,
    **options: Unpack[Options]) -> Array:
    """The analytic signal, whose real part is `x` and whose imaginary part is its Hilbert
    transform.

    x: The real signals.
    N: The length to which the axis is first cut or padded with zeros. By default it keeps its
        own.
    axis: The axis of time.
    """
    N = _readers.transform_length(N)
    return _core.hilbert(x, N, axis, options)
