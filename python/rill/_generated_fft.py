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


class _rfftn_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.lengths, self.axes, self.norm, self.options)


class _rfft2_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.lengths, self.axes, self.norm, self.options)


class _irfftn_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.lengths, self.axes, self.norm, self.options)


class _irfft2_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.lengths, self.axes, self.norm, self.options)


def fft(a: ArrayLike, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The Fourier transform along one axis.

    a: The values.
    n: The length to which the axis is first cut or padded with zeros. By default it keeps its
        own.
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    n = _readers.transform_length(n)
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.fft(a, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), with_out)


def ifft(a: ArrayLike, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The inverse of `fft`.

    a: The terms.
    n: The length to which the axis is first cut or padded with zeros. By default it keeps its
        own.
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    n = _readers.transform_length(n)
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.ifft(a, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), with_out)


def rfft(a: ArrayLike, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The first n / 2 + 1 terms, rounded down, of the Fourier transform of n real values.

    a: The real values.
    n: The length to which the axis is first cut or padded with zeros. By default it keeps its
        own.
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    n = _readers.transform_length(n)
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.rfft(a, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), with_out)


def ihfft(a: ArrayLike, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The inverse of `hfft`.

    a: The real values.
    n: The length to which the axis is first cut or padded with zeros. By default it keeps its
        own.
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    n = _readers.transform_length(n)
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.ihfft(a, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM),
        with_out)


def irfft(a: ArrayLike, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The inverse of `rfft`, which gives real values.

    a: The terms.
    n: The number of real values along the axis. By default it is 2 * (terms - 1).
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    n = _readers.transform_length(n)
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.irfft(a, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM),
        with_out)


def hfft(a: ArrayLike, n: int | None = None, axis: int = -1,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The Fourier transform of a Hermitian signal, which is real.

    a: The first half of the signal.
    n: The number of real values along the axis. By default it is 2 * (terms - 1).
    axis: The axis to transform.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    n = _readers.transform_length(n)
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.hfft(a, n, axis, chosen("norm", norm or "backward", _constants.FFT_NORM), with_out)


def fftn(a: ArrayLike, s: int | Sequence[int] | None = None, axes: Axes = None,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The Fourier transform along several axes.

    As in NumPy, an axis may come more than once, and with none a complex transform gives its
    input.

    a: The values.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _fftn_call()
    call.function = _core.fftn
    call.x = a
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = with_out
    return _signals.along_axes(call)


def fft2(a: ArrayLike, s: int | Sequence[int] | None = None, axes: Axes = (-2, -1),
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The Fourier transform along several axes.

    As in NumPy, an axis may come more than once, and with none a complex transform gives its
    input.

    a: The values.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _fft2_call()
    call.function = _core.fftn
    call.x = a
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = with_out
    return _signals.along_axes(call)


def ifftn(a: ArrayLike, s: int | Sequence[int] | None = None, axes: Axes = None,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The inverse of `fftn`.

    As in NumPy, an axis may come more than once, and with none a complex transform gives its
    input.

    a: The terms.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _ifftn_call()
    call.function = _core.ifftn
    call.x = a
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = with_out
    return _signals.along_axes(call)


def ifft2(a: ArrayLike, s: int | Sequence[int] | None = None, axes: Axes = (-2, -1),
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The inverse of `fftn`.

    As in NumPy, an axis may come more than once, and with none a complex transform gives its
    input.

    a: The terms.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _ifft2_call()
    call.function = _core.ifftn
    call.x = a
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = with_out
    return _signals.along_axes(call)


def rfftn(a: ArrayLike, s: int | Sequence[int] | None = None, axes: Axes = None,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The Fourier transform of real values along several axes, of which the last is halved as by
    `rfft`.

    As in NumPy, an axis may come more than once, and with none a complex transform gives its
    input.

    a: The real values.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _rfftn_call()
    call.function = _core.rfftn
    call.x = a
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = with_out
    return _signals.along_axes(call)


def rfft2(a: ArrayLike, s: int | Sequence[int] | None = None, axes: Axes = (-2, -1),
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The Fourier transform of real values along several axes, of which the last is halved as by
    `rfft`.

    As in NumPy, an axis may come more than once, and with none a complex transform gives its
    input.

    a: The real values.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _rfft2_call()
    call.function = _core.rfftn
    call.x = a
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = with_out
    return _signals.along_axes(call)


def irfftn(a: ArrayLike, s: int | Sequence[int] | None = None, axes: Axes = None,
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The inverse of `rfftn`. Without lengths, the last of the axes gets 2 * (terms - 1) real
    values.

    As in NumPy, an axis may come more than once, and with none a complex transform gives its
    input.

    a: The terms.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _irfftn_call()
    call.function = _core.irfftn
    call.x = a
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = with_out
    return _signals.along_axes(call)


def irfft2(a: ArrayLike, s: int | Sequence[int] | None = None, axes: Axes = (-2, -1),
    norm: Literal["backward", "ortho", "forward"] | None = "backward", out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The inverse of `rfftn`. Without lengths, the last of the axes gets 2 * (terms - 1) real
    values.

    As in NumPy, an axis may come more than once, and with none a complex transform gives its
    input.

    a: The terms.
    s: The length to which each of the axes is first cut or padded with zeros. With -1, or if the
        list is left out, an axis keeps its own.
    axes: The distinct axes to transform. If they are left out, they are the last ones, as many
        as there are lengths, or without lengths all.
    norm: The direction that is divided by the length. With ortho, both are divided by its root.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _irfft2_call()
    call.function = _core.irfftn
    call.x = a
    call.lengths = s
    call.axes = axes
    call.norm = chosen("norm", norm or "backward", _constants.FFT_NORM)
    call.options = with_out
    return _signals.along_axes(call)


def fftfreq(n: int, d: float = 1.0, device: DeviceLike = None, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The frequency of each term of `fft`.

    n: The number of samples.
    d: How far apart the samples are.
    device: Where the result goes. The default is the current device.
    dtype: A real float type, which is float64 by default.
    """
    return _core.fftfreq(n, d, dtype, device_value(device), options)


def rfftfreq(n: int, d: float = 1.0, device: DeviceLike = None, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The frequency of each term of `rfft`.

    n: The number of samples.
    d: How far apart the samples are.
    device: Where the result goes. The default is the current device.
    dtype: A real float type, which is float64 by default.
    """
    return _core.rfftfreq(n, d, dtype, device_value(device), options)


def fftshift(x: ArrayLike, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """`x` with frequency zero rolled to the middle.

    x: The terms.
    axes: The axes to roll. None is all of them.
    """
    return _core.fftshift(x, axes, options)


def ifftshift(x: ArrayLike, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """The inverse of `fftshift`.

    x: The terms.
    axes: The axes to roll. None is all of them.
    """
    return _core.ifftshift(x, axes, options)
