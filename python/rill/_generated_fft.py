"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import EllipsisType
from typing import Any, Literal, NamedTuple, Unpack, overload

from . import _arguments, _constants, _core, _readers
from ._devices import device_value
from ._errors import chosen
from ._typing import *
from . import _signals

__all__ = ["fft", "fft2", "fftfreq", "fftn", "fftshift", "hfft", "ifft", "ifft2", "ifftn",
    "ifftshift", "ihfft", "irfft", "irfft2", "irfftn", "rfft", "rfft2", "rfftfreq", "rfftn"]


class _fftn_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.lengths, self.axes, self.norm, self.options)


class _fft2_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.lengths, self.axes, self.norm, self.options)


class _ifftn_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.lengths, self.axes, self.norm, self.options)


class _ifft2_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.lengths, self.axes, self.norm, self.options)


def fft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The Fourier transform along one axis.

    x: The values.
    n: The length to which the axis is first cut or padded with zeros. By default it keeps its
        own.
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    n = _readers.transform_length(n)
    return _core.fft(x, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), options)


def ifft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The inverse of `fft`.

    x: The terms.
    n: The length to which the axis is first cut or padded with zeros. By default it keeps its
        own.
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    n = _readers.transform_length(n)
    return _core.ifft(x, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), options)


def rfft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The first n / 2 + 1 terms, rounded down, of the Fourier transform of n real values.

    x: The real values.
    n: The length to which the axis is first cut or padded with zeros. By default it keeps its
        own.
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    n = _readers.transform_length(n)
    return _core.rfft(x, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), options)


def ihfft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The inverse of `hfft`.

    x: The real values.
    n: The length to which the axis is first cut or padded with zeros. By default it keeps its
        own.
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    n = _readers.transform_length(n)
    return _core.ihfft(x, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), options)


def irfft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The inverse of `rfft`, which gives real values.

    x: The terms.
    n: The number of real values along the axis. By default it is 2 * (terms - 1).
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    n = _readers.transform_length(n)
    return _core.irfft(x, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), options)


def hfft(x: ArrayLike, /, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The Fourier transform of a Hermitian signal, which is real.

    x: The first half of the signal.
    n: The number of real values along the axis. By default it is 2 * (terms - 1).
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    n = _readers.transform_length(n)
    return _core.hfft(x, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), options)


def fftn(x: ArrayLike, /, s: int | Sequence[int] | None = None, axes: Axes = None,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The Fourier transform along several axes.

    As in NumPy, with no axis to transform the result is `x` itself.

    x: The values.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    call = _fftn_call()
    call.function = _core.fftn
    call.x = x
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = options
    return _signals.along_axes(call)


def fft2(x: ArrayLike, /, s: int | Sequence[int] | None = None, axes: Axes = (-2, -1),
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The Fourier transform along several axes.

    As in NumPy, with no axis to transform the result is `x` itself.

    x: The values.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    call = _fft2_call()
    call.function = _core.fftn
    call.x = x
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = options
    return _signals.along_axes(call)


def ifftn(x: ArrayLike, /, s: int | Sequence[int] | None = None, axes: Axes = None,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The inverse of `fftn`.

    As in NumPy, with no axis to transform the result is `x` itself.

    x: The terms.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    call = _ifftn_call()
    call.function = _core.ifftn
    call.x = x
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = options
    return _signals.along_axes(call)


def ifft2(x: ArrayLike, /, s: int | Sequence[int] | None = None, axes: Axes = (-2, -1),
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The inverse of `fftn`.

    As in NumPy, with no axis to transform the result is `x` itself.

    x: The terms.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    call = _ifft2_call()
    call.function = _core.ifftn
    call.x = x
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = options
    return _signals.along_axes(call)


def rfftn(x: ArrayLike, /, s: int | Sequence[int] | None = None, axes: Axes = None,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The Fourier transform of real values along several axes, of which the last is halved as by
    `rfft`.

    x: The real values.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    return _core.rfftn(x, s, axes, chosen("norm", norm or "backward", _constants.FFT_NORM), options)


def rfft2(x: ArrayLike, /, s: int | Sequence[int] | None = None, axes: Axes = (-2, -1),
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The Fourier transform of real values along several axes, of which the last is halved as by
    `rfft`.

    x: The real values.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    return _core.rfftn(x, s, axes, chosen("norm", norm or "backward", _constants.FFT_NORM), options)


def irfftn(x: ArrayLike, /, s: int | Sequence[int] | None = None, axes: Axes = None,
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The inverse of `rfftn`. Without lengths, the last of the axes gets 2 * (terms - 1) real
    values.

    x: The terms.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    return _core.irfftn(x, s, axes, chosen("norm", norm or "backward", _constants.FFT_NORM),
        options)


def irfft2(x: ArrayLike, /, s: int | Sequence[int] | None = None, axes: Axes = (-2, -1),
    norm: Literal["backward", "ortho", "forward"] | None = "backward",
    **options: Unpack[Options]) -> Array:
    """The inverse of `rfftn`. Without lengths, the last of the axes gets 2 * (terms - 1) real
    values.

    x: The terms.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    """
    return _core.irfftn(x, s, axes, chosen("norm", norm or "backward", _constants.FFT_NORM),
        options)


def fftfreq(n: int, /, d: float = 1.0, *, dtype: DTypeLike | None = None, device: DeviceLike = None,
    **options: Unpack[Options]) -> Array:
    """The frequency of each term of `fft`.

    n: The number of samples.
    d: How far apart the samples are.
    dtype: A real float type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    """
    return _core.fftfreq(n, d, dtype, device_value(device), options)


def rfftfreq(n: int, /, d: float = 1.0, *, dtype: DTypeLike | None = None,
    device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The frequency of each term of `rfft`.

    n: The number of samples.
    d: How far apart the samples are.
    dtype: A real float type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    """
    return _core.rfftfreq(n, d, dtype, device_value(device), options)


def fftshift(x: ArrayLike, /, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """`x` with frequency zero rolled to the middle.

    x: The terms.
    axes: The axes to roll. None is all of them.
    """
    return _core.fftshift(x, axes, options)


def ifftshift(x: ArrayLike, /, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """The inverse of `fftshift`.

    x: The terms.
    axes: The axes to roll. None is all of them.
    """
    return _core.ifftshift(x, axes, options)
