"""SciPy's spellings of linear filters, changes of rate, trends and running medians."""

from __future__ import annotations

import importlib
import math
import operator
import warnings
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, Unpack, overload

import numpy

from . import _core
from ._arguments import as_arrays, as_list, checked_axis
from ._constants import BORDER, EXTENSION, TREND
from ._errors import LinAlgError, chosen
from ._generated_fft import fftfreq, fftshift
from ._generated_ndimage import rank_filter
from ._generated_rill import arange, mean, median
from ._generated_rill import max as greatest
from ._generated_rill import min as least
from ._generated_signal import upfirdn
from ._options import delivered, placement
from ._readers import given_or, weak, whole
from ._to_host import to_numpy
from ._typing import Array, ArrayLike, Ints, Options, Placement
from ._windows import WindowName, named_window

__all__ = [
    "decimate",
    "detrend",
    "filtfilt",
    "lfilter",
    "lfilter_zi",
    "medfilt",
    "medfilt2d",
    "resample",
    "resample_poly",
    "savgol_filter",
    "sosfilt",
    "sosfiltfilt",
]

PadType: TypeAlias = Literal["odd", "even", "constant", None]

TRENDS = {word: TREND[name] for name in ("linear", "constant") for word in (name, name[0])}
_PAD_TYPES: dict[PadType, int] = {
    "odd": EXTENSION["antireflect"],
    "even": EXTENSION["reflect"],
    "constant": EXTENSION["edge"],
    None: EXTENSION["edge"],
}
_BACKGROUNDS: dict[str, Callable[..., Array]] = {
    "mean": mean,
    "median": median,
    "minimum": least,
    "maximum": greatest,
}


def _read(coefficients: ArrayLike) -> Any:
    """For a check. Those that come from the host need no wait."""
    return (
        to_numpy(coefficients) if isinstance(coefficients, Array) else numpy.asarray(coefficients)
    )


def _check_denominator(a: Any) -> None:
    if a.size > 1 and a.flat[0] == 0:
        raise ValueError("a[0] is 0, and the filter is divided by it")


def _check_sections(sos: Any) -> None:
    if sos.shape[-1:] == (6,) and (sos[..., 3] != 1).any():
        raise ValueError("sos[:, 3] must be all ones")


def _check_steady(a: Any) -> None:
    if a.size > 0 and (numpy.atleast_1d(a).sum(axis=-1) == 0).any():
        raise LinAlgError("the filter has a pole at 1, and so no steady state")


def _padding(padtype: PadType, padlen: int | None) -> tuple[int, int]:
    extension = chosen("padtype", padtype, _PAD_TYPES)
    if padtype is None or (padlen is not None and padlen < 0):
        return extension, 0
    return extension, given_or(padlen, -1)


@overload
def lfilter(
    b: ArrayLike,
    a: ArrayLike,
    x: ArrayLike,
    axis: int = -1,
    zi: None = None,
    **options: Unpack[Options],
) -> Array: ...
@overload
def lfilter(
    b: ArrayLike,
    a: ArrayLike,
    x: ArrayLike,
    axis: int = -1,
    *,
    zi: ArrayLike,
    **options: Unpack[Options],
) -> tuple[Array, Array]: ...
def lfilter(
    b: ArrayLike,
    a: ArrayLike,
    x: ArrayLike,
    axis: int = -1,
    zi: ArrayLike | None = None,
    **options: Unpack[Options],
) -> Any:
    """Filters by `a[0] y[n] + a[1] y[n - 1] + ... = b[0] x[n] + b[1] x[n - 1] + ...`.

    b: The numerator's coefficients.
    a: The denominator's.
    x: The signals.
    axis: The axis of time.
    zi: The states to start with, of which that axis has one fewer than the longer of `a` and `b`
        has coefficients. With them, the result is a pair that also has the states at the end.
    """
    _check_denominator(_read(a))
    found = _core.lfilter(b, a, x, axis, zi, options)
    return found[0] if zi is None else found


def lfilter_zi(b: ArrayLike, a: ArrayLike, **options: Unpack[Options]) -> Array:
    """The states of `lfilter` once an input of ones has gone on for ever.

    b: The numerator's coefficients.
    a: The denominator's. Any zeros in front are left out.
    """
    known = _read(a)
    _check_steady(known)
    if known.ndim == 1 and known.size > 0 and known[0] == 0:
        a = as_arrays(b, a, options=options)[1][int(numpy.flatnonzero(known)[0]) :]
    return _core.lfilter_zi(b, a, options)


def filtfilt(
    b: ArrayLike,
    a: ArrayLike,
    x: ArrayLike,
    axis: int = -1,
    padtype: PadType = "odd",
    padlen: int | None = None,
    method: Literal["pad", "gust"] = "pad",
    irlen: int | None = None,
    **options: Unpack[Options],
) -> Array:
    """`lfilter` forward and then backward, which shifts no phase.

    b: The numerator's coefficients.
    a: The denominator's.
    x: The signals.
    axis: The axis of time.
    padtype: How the signals are extended: by a reflection that is odd or even, by their ends, or
        not at all.
    padlen: The samples to add at each end. By default they are three for each coefficient.
    method: With "gust" nothing is added, and the first states are those of Gustafsson's method.
    irlen: For that method, the samples after which the filter's response may be ignored.
    """
    known = _read(a)
    _check_denominator(known)
    if chosen("method", method, {"pad": 0, "gust": 1}):
        return _core.filtfilt_gustafsson(b, a, x, axis, given_or(irlen, -1), options)
    _check_steady(known)
    return _core.filtfilt(b, a, x, axis, *_padding(padtype, padlen), options)


@overload
def sosfilt(
    sos: ArrayLike, x: ArrayLike, axis: int = -1, zi: None = None, **options: Unpack[Options]
) -> Array: ...
@overload
def sosfilt(
    sos: ArrayLike, x: ArrayLike, axis: int = -1, *, zi: ArrayLike, **options: Unpack[Options]
) -> tuple[Array, Array]: ...
def sosfilt(
    sos: ArrayLike,
    x: ArrayLike,
    axis: int = -1,
    zi: ArrayLike | None = None,
    **options: Unpack[Options],
) -> Any:
    """Filters by a cascade of second-order sections.

    sos: A row for each section, with its three `b` and then its three `a`, of which the first is 1.
    x: The signals.
    axis: The axis of time.
    zi: The states to start with: an axis for the sections, and then the shape of `x` with 2 along
        the axis of time. With them, the result is a pair that also has the states at the end.
    """
    _check_sections(_read(sos))
    found = _core.sosfilt(sos, x, axis, zi, options)
    return found[0] if zi is None else found


def sosfiltfilt(
    sos: ArrayLike,
    x: ArrayLike,
    axis: int = -1,
    padtype: PadType = "odd",
    padlen: int | None = None,
    **options: Unpack[Options],
) -> Array:
    """`sosfilt` forward and then backward, which shifts no phase.

    sos: A row for each section, with its three `b` and then its three `a`, of which the first is 1.
    x: The signals.
    axis: The axis of time.
    padtype: How the signals are extended, as for `filtfilt`.
    padlen: The samples to add at each end. By default they are three for each of the filter's taps.
    """
    known = _read(sos)
    _check_sections(known)
    if known.shape[-1:] == (6,):
        _check_steady(known[..., 3:])
    return _core.sosfiltfilt(sos, x, axis, *_padding(padtype, padlen), options)


def _low_pass(
    window: WindowName, length: int, factor: int, x: Array, dtype: Any, options: Options
) -> Array:
    taper = named_window(window, length, False, x._device, placement(options))
    return _core.firwin(taper, 1 / factor, placement(options)).astype(numpy.finfo(dtype).dtype)


def resample_poly(
    x: ArrayLike,
    up: int,
    down: int,
    axis: int = 0,
    window: WindowName | ArrayLike = ("kaiser", 5.0),
    padtype: str = "constant",
    cval: float | None = None,
    **options: Unpack[Options],
) -> Array:
    """Changes the rate by `up / down` with `upfirdn`, and undoes the filter's delay.

    x: The signals.
    up: The factor by which the rate rises.
    down: The factor by which it falls.
    axis: The axis of time.
    window: What `get_window` takes, to design the low-pass filter with; or that filter's taps.
    padtype: What lies beyond the ends: a mode of `upfirdn`, or the signal's "mean", "median",
        "minimum" or "maximum".
    cval: What lies there for "constant", in place of zero.
    """
    (signal,) = as_arrays(x, options=options)
    up, down = whole(up), whole(down)
    if cval is not None and padtype != "constant":
        raise ValueError(f"cval is for the padtype 'constant', not {padtype!r}")
    extension = chosen("padtype", padtype, EXTENSION | dict.fromkeys(_BACKGROUNDS, 0))
    if up == down or up < 1 or down < 1:
        return _core.resample_poly(signal, up, down, axis, None, extension, None, options)
    taps: Any = window
    if isinstance(window, str | tuple | int | float):
        factor = max(up, down) // math.gcd(up, down)
        dtype = signal.dtype if signal.dtype.kind in "fc" else float
        taps = _low_pass(window, 20 * factor + 1, factor, signal, dtype, options)
    if padtype not in _BACKGROUNDS:
        return _core.resample_poly(signal, up, down, axis, taps, extension, weak(cval), options)
    level = _BACKGROUNDS[padtype](signal, axis, keepdims=True, **placement(options))
    y = _core.resample_poly(signal - level, up, down, axis, taps, 0, None, placement(options))
    return delivered(y + level, options)


def resample(
    x: ArrayLike,
    num: int,
    t: ArrayLike | None = None,
    axis: int = 0,
    window: WindowName | ArrayLike | Callable[[Array], ArrayLike] | None = None,
    domain: Literal["time", "freq"] = "time",
    **options: Unpack[Options],
) -> Any:
    """Periodic signals with another count of samples, by cutting or padding their transforms.

    x: The signals.
    num: The samples of the result.
    t: The samples' evenly spaced times. With them, the result is a pair that has the new times too.
    axis: The axis of time.
    window: Weights for the terms: what `get_window` takes, an array in the order of `fft`, or a
        function that makes one from the frequencies.
    domain: With "freq", `x` is the transform already.
    """
    is_spectrum = bool(chosen("domain", domain, {"time": 0, "freq": 1}))
    (signal,) = as_arrays(x, options=options)
    axis = 0 if signal.ndim == 1 else axis
    length = signal.shape[checked_axis(signal, axis)]
    weights: Any = window
    if callable(window):
        weights = window(fftfreq(length, device=signal.device))
    elif isinstance(window, str | tuple | int | float):
        weights = fftshift(named_window(window, length, True, signal._device, placement(options)))
    y = _core.resample(signal, num, axis, weights, is_spectrum, options)
    if t is None:
        return y
    times = as_arrays(signal, t)[1]
    return y, times[0] + (times[1] - times[0]) * (length / num) * arange(num, device=signal.device)


def _by_system(system: Any, x: Array, factor: int, axis: int, zero_phase: bool) -> Array:
    """Decimates with one of SciPy's `dlti`, which has poles."""
    roots = system.to_zpk()
    if numpy.iscomplex([*roots.poles, roots.gain]).any():
        ratio = system.to_tf()
        y = (filtfilt if zero_phase else lfilter)(ratio.num, ratio.den, x, axis)
    else:
        sos = importlib.import_module("scipy.signal").zpk2sos(roots.zeros, roots.poles, roots.gain)
        y = (sosfiltfilt if zero_phase else sosfilt)(sos.astype(x.dtype), x, axis)
    return y[(slice(None),) * axis + (slice(None, None, factor),)]


def decimate(
    x: ArrayLike,
    q: int,
    n: int | None = None,
    ftype: Any = "iir",
    axis: int = -1,
    zero_phase: bool = True,
    **options: Unpack[Options],
) -> Array:
    """Keeps one sample in `q`, after a low-pass filter.

    x: The signals.
    q: How many samples give one.
    n: The filter's order, which by default is 8 for "iir" and `20 * q` for "fir".
    ftype: "iir" for a Chebyshev filter of type I, "fir" for a sinc in a Hamming window, or one of
        SciPy's `dlti`.
    axis: The axis of time.
    zero_phase: Whether the filter's delay is undone.
    """
    (signal,) = as_arrays(x, options=options)
    if ftype == "iir":
        return _core.decimate(signal, q, given_or(n, 8), axis, bool(zero_phase), options)
    if operator.index(q) < 1:
        raise ValueError(f"q is {q}, and must be 1 or more")
    axis = checked_axis(signal, axis)
    if signal.dtype.char not in "fdFD":
        signal = signal.astype(float)
    if ftype == "fir":
        taps = _low_pass("hamming", given_or(n, 20 * q) + 1, q, signal, signal.dtype, options)
    elif not hasattr(ftype, "to_zpk") or ftype.dt is None:
        raise ValueError(f"ftype is {ftype!r}, not 'iir', 'fir' or a dlti")
    elif len(ftype.poles) > 0:
        return delivered(_by_system(ftype, signal, q, axis, zero_phase), options)
    else:
        taps = ftype.to_tf().num / ftype.to_tf().den
    if zero_phase:
        return resample_poly(signal, 1, q, axis, taps, **options)
    y = upfirdn(taps, signal, 1, q, axis, **placement(options))
    return delivered(y[(slice(None),) * axis + (slice(-(-signal.shape[axis] // q)),)], options)


def detrend(
    data: ArrayLike,
    axis: int = -1,
    type: Literal["linear", "constant", "l", "c"] = "linear",
    bp: Ints = 0,
    overwrite_data: bool = False,
    **options: Unpack[Options],
) -> Array:
    """Signals without the line that fits them best, or without their mean.

    data: The signals.
    axis: The axis of time.
    type: Whether a line is taken away, or a constant.
    bp: The positions at which a new line starts.
    overwrite_data: It changes nothing, since the input is never written.
    """
    trend = chosen("type", type, TRENDS)
    breaks = as_list(bp) if trend == TREND["linear"] else None
    return _core.detrend(data, axis, trend, breaks, options)


def savgol_filter(
    x: ArrayLike,
    window_length: int,
    polyorder: int,
    deriv: int = 0,
    delta: float = 1.0,
    axis: int = -1,
    mode: Literal["interp", "mirror", "constant", "nearest", "wrap"] = "interp",
    cval: float = 0.0,
    **options: Unpack[Options],
) -> Array:
    """Smooths or differentiates by fitting a polynomial to the window about each sample.

    x: The signals.
    window_length: The samples of a window.
    polyorder: The polynomial's degree, which is less.
    deriv: Which of its derivatives is given.
    delta: How far apart the samples are.
    axis: The axis of time.
    mode: What lies beyond the ends, as in `ndimage`. With "interp" nothing does, and the results
        near an end come from the polynomial of the window at that end.
    cval: What lies there for "constant".
    """
    borders = {name: BORDER[name] for name in ("mirror", "constant", "nearest", "wrap")}
    border = chosen("mode", mode, {"interp": BORDER["constant"], **borders})
    return _core.savgol_filter(
        x, window_length, polyorder, deriv, delta, axis, mode == "interp", border, cval, options
    )


def medfilt(
    volume: ArrayLike, kernel_size: Ints | None = None, **options: Unpack[Placement]
) -> Array:
    """The median of the window about each element, with zeros beyond the ends.

    volume: Integers, float32 or float64.
    kernel_size: The window's odd length along each axis, or along all. It is 3 by default.
    """
    x = _core.atleast_1d(as_arrays(volume, options=placement(options))[0], None)
    if x.dtype.kind not in "iu" and x.dtype.char not in "fd":
        raise ValueError(f"volume is {x.dtype}, not of integers, float32 or float64")
    given = _read(3 if kernel_size is None else kernel_size)
    sizes = [whole(size) for size in (given.repeat(x.ndim) if given.ndim == 0 else given)]
    if len(sizes) != x.ndim or any(size % 2 != 1 for size in sizes):
        raise ValueError(
            f"kernel_size is {kernel_size}, not an odd length for each of {x.ndim} axes"
        )
    if any(map(operator.gt, sizes, x.shape)):
        warnings.warn("kernel_size exceeds volume extent, so zeros fill it", stacklevel=2)
    return rank_filter(x, math.prod(sizes) // 2, sizes, mode="constant", **options)


def medfilt2d(
    input: ArrayLike, kernel_size: Ints | None = 3, **options: Unpack[Placement]
) -> Array:
    """`medfilt` for an image.

    input: An array with two axes.
    kernel_size: The window's odd length along each axis, or along both.
    """
    (image,) = as_arrays(input, options=placement(options))
    if image.ndim != 2 and image.dtype.char in "Bfd":  # SciPy hands the other types to medfilt
        raise ValueError(f"input has shape {image.shape}, not two axes")
    return medfilt(image, kernel_size, **options)
