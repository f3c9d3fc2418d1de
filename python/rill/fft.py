"""Discrete Fourier transforms of any length. They keep the input's precision and never change it.

`norm` names the direction that is divided by the length; "ortho" divides both by its root.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias, Unpack

from . import _core
from ._arguments import as_arrays, as_list
from ._constants import FFT_NORM
from ._errors import chosen
from ._generated_fft import (
    fft,
    fftfreq,
    fftshift,
    hfft,
    ifft,
    ifftshift,
    ihfft,
    irfft,
    irfft2,
    irfftn,
    rfft,
    rfft2,
    rfftfreq,
    rfftn,
)
from ._options import check_unused
from ._typing import Array, ArrayLike, Options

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


def _along_axes(
    function: Callable[..., Array],
    x: ArrayLike,
    s: Sequence[int] | None,
    axes: Sequence[int] | None,
    norm: _Norm,
    options: Options,
) -> Array:
    """With no axis to transform, NumPy gives x itself, where the library makes a complex copy."""
    code = chosen("norm", norm or "backward", FFT_NORM)
    (x,) = as_arrays(x, options=options)
    counts = [len(as_list(given)) for given in (s, axes) if given is not None] or [x.ndim]
    if any(counts) or options.get("out") is not None:
        return function(x, s, axes, code, options)
    check_unused(x._device, options)
    return x


def fftn(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The transform along several axes, or all, which are first cut or padded to lengths s."""
    return _along_axes(_core.fftn, x, s, axes, norm, options)


def ifftn(
    x: ArrayLike,
    /,
    s: Sequence[int] | None = None,
    axes: Sequence[int] | None = None,
    norm: _Norm = "backward",
    **options: Unpack[Options],
) -> Array:
    """The inverse of `fftn`."""
    return _along_axes(_core.ifftn, x, s, axes, norm, options)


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
