"""Discrete Fourier transforms of any length. They keep the input's precision and never change it.

`norm` names the direction that is divided by the length; "ortho" divides both by its root.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypeAlias, Unpack

from . import _core
from ._arguments import as_list
from ._devices import device_value
from ._errors import chosen
from ._typing import Array, ArrayLike, Axes, DeviceLike, DTypeLike, Options

__all__ = [
    "fft",
    "fft2",
    "fftfreq",
    "fftn",
    "fftshift",
    "hfft",
    "ifft",
    "ifft2",
    "ifftn",
    "ifftshift",
    "ihfft",
    "irfft",
    "irfft2",
    "irfftn",
    "rfft",
    "rfft2",
    "rfftfreq",
    "rfftn",
]

_Norm: TypeAlias = Literal["backward", "ortho", "forward"] | None
_NORMS: dict[_Norm, int] = {"backward": 0, "ortho": 1, "forward": 2, None: 0}


def _one_axis(n: int | None, axis: int, norm: _Norm) -> tuple[int, int, int]:
    if n is not None and n < 1:
        raise ValueError(f"n is {n}, and a transform needs at least one point")
    return -1 if n is None else n, axis, chosen("norm", norm, _NORMS)


def _many_axes(
    s: Sequence[int] | None, axes: Sequence[int] | None, norm: _Norm
) -> tuple[list[int] | None, Sequence[int] | None, int]:
    lengths = None if s is None else as_list(s)
    if lengths is not None:
        axes = list(range(-len(lengths), 0)) if axes is None else as_list(axes)
        if len(lengths) != len(axes):
            raise ValueError(f"s {s} and axes {axes} differ in length")
    return lengths, axes, chosen("norm", norm, _NORMS)


def fft(
    x: ArrayLike,
    /,
    n: int | None = None,
    axis: int = -1,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The transform along one axis, which is first cut or padded with zeros to length n."""
    return _core.fft(x, *_one_axis(n, axis, norm), options)


def ifft(
    x: ArrayLike,
    /,
    n: int | None = None,
    axis: int = -1,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The inverse of `fft`."""
    return _core.ifft(x, *_one_axis(n, axis, norm), options)


def rfft(
    x: ArrayLike,
    /,
    n: int | None = None,
    axis: int = -1,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The first n // 2 + 1 terms of the transform of a real x."""
    return _core.rfft(x, *_one_axis(n, axis, norm), options)


def irfft(
    x: ArrayLike,
    /,
    n: int | None = None,
    axis: int = -1,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The inverse of `rfft`: n real values, or 2 * (terms - 1)."""
    return _core.irfft(x, *_one_axis(n, axis, norm), options)


def hfft(
    x: ArrayLike,
    /,
    n: int | None = None,
    axis: int = -1,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The real transform of a Hermitian signal, given its first half."""
    return _core.hfft(x, *_one_axis(n, axis, norm), options)


def ihfft(
    x: ArrayLike,
    /,
    n: int | None = None,
    axis: int = -1,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The inverse of `hfft`."""
    return _core.ihfft(x, *_one_axis(n, axis, norm), options)


def fftn(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The transform along several axes, or all, which are first cut or padded to lengths s."""
    return _core.fftn(x, *_many_axes(s, axes, norm), options)


def ifftn(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The inverse of `fftn`."""
    return _core.ifftn(x, *_many_axes(s, axes, norm), options)


def rfftn(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """`fftn` of a real x, with the last of the axes halved as by `rfft`."""
    return _core.rfftn(x, *_many_axes(s, axes, norm), options)


def irfftn(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The inverse of `rfftn`."""
    return _core.irfftn(x, *_many_axes(s, axes, norm), options)


def fft2(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] = (-2, -1),
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """`fftn` along the last two axes."""
    return fftn(x, s, axes, norm, **options)


def ifft2(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] = (-2, -1),
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """`ifftn` along the last two axes."""
    return ifftn(x, s, axes, norm, **options)


def rfft2(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] = (-2, -1),
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """`rfftn` along the last two axes."""
    return rfftn(x, s, axes, norm, **options)


def irfft2(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] = (-2, -1),
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """`irfftn` along the last two axes."""
    return irfftn(x, s, axes, norm, **options)


def fftfreq(
    n: int,
    /,
    d: float = 1.0,
    *,
    dtype: DTypeLike | None = None,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """The frequency of each term of `fft`, for n samples that are d apart."""
    return _core.fftfreq(n, d, dtype, device_value(device), options)


def rfftfreq(
    n: int,
    /,
    d: float = 1.0,
    *,
    dtype: DTypeLike | None = None,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """The frequency of each term of `rfft`, for n samples that are d apart."""
    return _core.rfftfreq(n, d, dtype, device_value(device), options)


def fftshift(x: ArrayLike, /, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """Rolls frequency zero to the middle of the axes, or of all."""
    return _core.fftshift(x, axes, options)


def ifftshift(x: ArrayLike, /, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """The inverse of `fftshift`."""
    return _core.ifftshift(x, axes, options)
