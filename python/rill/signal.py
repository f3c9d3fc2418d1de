"""Convolution and correlation along up to three axes, as in `scipy.signal`.

`mode` chooses the results: "full" wherever the inputs overlap, "same" the middle ones in the shape
of the first, and "valid" those where one lies wholly within the other.

The "auto" method takes the FFT for large inputs, and then sums directly each result that the FFT
may have spoiled. Integers are exact by every method.
"""

from __future__ import annotations

from typing import Literal, TypeAlias, Unpack

from . import _core
from ._arguments import as_arrays, as_list, checked_axes
from ._convolution import Method, Overlap, as_number, sum_codes
from ._dtypes import float32, float64, kind_of, result_type
from ._errors import chosen
from ._generated_rill import conj_view
from ._options import placement
from ._typing import Array, ArrayLike, Axes, DTypeLike, Number, Options

__all__ = ["convolve", "convolve2d", "correlate", "correlate2d", "fftconvolve"]

_Boundary: TypeAlias = Literal["fill", "wrap", "circular", "symm", "symmetric"]
_PAD_MODES: dict[_Boundary, int] = {"fill": 0, "symm": 3, "symmetric": 3, "wrap": 4, "circular": 4}


def convolve(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: Overlap = "full",
    method: Method = "auto",
    *,
    axes: Axes = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The convolution of two arrays of one rank. They broadcast along all but `axes`."""
    return _core.convolve(in1, in2, axes, *sum_codes(mode, method), dtype, options)


def correlate(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: Overlap = "full",
    method: Method = "auto",
    *,
    axes: Axes = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The convolution with in2 reversed along `axes` and conjugated."""
    return _core.correlate(in1, in2, axes, *sum_codes(mode, method), dtype, options)


def fftconvolve(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: Overlap = "full",
    axes: Axes = None,
    **options: Unpack[Options],
) -> Array:
    """`convolve` by FFT alone, so one NaN spoils every result.

    Integers count as float64 and halves as float32. Axes of length 1 broadcast, and if that leaves
    none to convolve along, the result is the plain product.
    """
    a, b = as_arrays(in1, in2, options=options)
    if a.ndim != b.ndim:
        raise ValueError(f"in1 and in2 have shapes {a.shape} and {b.shape}, not one rank")
    if 0 in (a.size, b.size):
        return _core.zeros(float64, (0,), a._device, options)
    if a.ndim and axes is not None and not as_list(axes):
        raise ValueError("axes is empty")
    along = [axis for axis in checked_axes(a, axes) if 1 not in (a.shape[axis], b.shape[axis])]
    if mode == "same":
        # The result has in1's shape, so only the middle is left of an axis where in1 broadcasts.
        middles = [slice((n - 1) // 2, (n + 1) // 2) for n in b.shape]
        b = b[
            (
                *(cut if n == 1 else slice(None) for n, cut in zip(a.shape, middles, strict=True)),
                ...,
            )
        ]
    dtype = result_type(float32, *(x if kind_of(x.dtype) in "fc" else float64 for x in (a, b)))
    return convolve(a, b, mode, "fft", axes=along, dtype=dtype if along else None, **options)


def _over_plane(
    is_correlation: bool,
    inputs: list[Array],
    mode: Overlap,
    boundary: _Boundary,
    fill: Number,
    options: Options,
) -> Array:
    a, b = inputs
    if a.ndim != 2 or b.ndim != 2 or b.size == 0:
        raise ValueError(f"in1 and in2 have shapes {a.shape} and {b.shape}, not two axes each")
    function = _core.correlate if is_correlation else _core.convolve
    codes = sum_codes(mode, "auto")
    pad_mode = chosen("boundary", boundary, _PAD_MODES)
    # SciPy puts the middle of an even length one place later for correlate2d alone.
    is_shifted = is_correlation and mode == "same" and any(n % 2 == 0 for n in b.shape)
    # SciPy conjugates the smaller input in "valid" mode, whichever that is.
    if is_correlation and mode == "valid" and b.size > a.size:
        a, b = conj_view(a), conj_view(b)
    # It also multiplies a fill of 0, which makes NaN of a weight that is not finite.
    is_fill_idle = boundary == "fill" and fill == 0 and b.dtype.kind in "biu"
    if mode == "valid" or (is_fill_idle and not is_shifted):
        return function(a, b, None, *codes, None, options)
    widths = []
    for n in b.shape:
        before = (n - 1) // 2 if is_correlation else n // 2
        widths += [n - 1, n - 1] if mode == "full" else [before, n - 1 - before]
    where = placement(options)
    a = _core.ascontiguousarray(a, result_type(a, b), where)
    padded = _core.pad(a, widths, pad_mode, as_number(fill) if boundary == "fill" else None, where)
    return function(padded, b, None, *sum_codes("valid", "auto"), None, options)


def convolve2d(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: Overlap = "full",
    boundary: _Boundary = "fill",
    fillvalue: Number = 0,
    **options: Unpack[Options],
) -> Array:
    """`convolve` for two axes, with a choice of what lies beyond in1."""
    return _over_plane(
        False, as_arrays(in1, in2, options=options), mode, boundary, fillvalue, options
    )


def correlate2d(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: Overlap = "full",
    boundary: _Boundary = "fill",
    fillvalue: Number = 0,
    **options: Unpack[Options],
) -> Array:
    """`correlate` for two axes, with a choice of what lies beyond in1."""
    return _over_plane(
        True, as_arrays(in1, in2, options=options), mode, boundary, fillvalue, options
    )
