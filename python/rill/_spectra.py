"""SciPy's spellings of the spectra over a signal's segments."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, Unpack

import numpy

from . import _core
from ._arguments import as_arrays, checked_axis
from ._constants import SEGMENT_AVERAGE, SPECTRUM_SCALING, TREND
from ._errors import chosen
from ._generated_fft import fftfreq, rfftfreq
from ._generated_rill import angle, arange, moveaxis, pad, unwrap, zeros
from ._options import placement
from ._time_series import TRENDS
from ._typing import Array, ArrayLike, Placement
from ._windows import WindowName, named_window
from .lib.stride_tricks import sliding_window_view

__all__ = ["csd", "istft", "periodogram", "spectrogram", "stft", "welch"]

Window: TypeAlias = "WindowName | ArrayLike"
Detrend: TypeAlias = "Literal['constant', 'linear', False] | Callable[[Array], ArrayLike]"
Scaling: TypeAlias = Literal["density", "spectrum"]
Average: TypeAlias = Literal["mean", "median"]

_STFT_SCALINGS = {"spectrum": SPECTRUM_SCALING["spectrum"], "psd": SPECTRUM_SCALING["density"]}
_BOUNDARIES: dict[str, dict[str, Any]] = {
    "zeros": {},
    "constant": {"mode": "edge"},
    "even": {"mode": "reflect"},
    "odd": {"mode": "reflect", "reflect_type": "odd"},
}


class _Segments:
    """How a signal is cut. A named window shrinks to a signal's length, if that is given."""

    def __init__(
        self,
        x: Array,
        longest: int | None,
        window: Window,
        nperseg: int | None,
        noverlap: int | None,
        nfft: int | None,
        options: Placement,
        overlap_divisor: int = 2,
    ) -> None:
        self.options = placement(options)
        if isinstance(window, str | tuple):
            self.size = 256 if nperseg is None else int(nperseg)
            if longest is not None and self.size > longest:
                text = (
                    f"nperseg = {self.size} is greater than the signal's length, so it is {longest}"
                )
                warnings.warn(text, stacklevel=3)
                self.size = longest
            self.window = named_window(window, self.size, True, x._device, self.options)
        else:
            self.window = as_arrays(x, window)[1]
            self.size = self.window.size if nperseg is None else int(nperseg)
            if self.window.shape != (self.size,):
                raise ValueError(f"window has shape {self.window.shape}, not ({self.size},)")
        self.hop = self.size - (self.size // overlap_divisor if noverlap is None else int(noverlap))
        self.length = self.size if nfft is None else int(nfft)
        if self.hop < 1:
            raise ValueError(f"noverlap is {noverlap}, and must be less than nperseg, {self.size}")
        if self.length < self.size:
            raise ValueError(f"nfft is {nfft}, and must be no less than nperseg, {self.size}")

    def arguments(
        self, signals: list[Array], fs: float, detrend: Detrend, axis: int, moves_axis: bool = False
    ) -> tuple[Any, ...]:
        """The first ones of the library's functions. Segments that a function has detrended go to
        it end to end."""
        if not callable(detrend):
            trend = chosen("detrend", detrend, TRENDS) if detrend else TREND["absent"]
            return *signals, self.window, self.hop, self.length, fs, trend
        joined = []
        for x in signals:
            segments = sliding_window_view(moveaxis(x, axis, -1), self.size, -1)[
                ..., :: self.hop, :
            ]
            place = axis if moves_axis else -1
            (level,) = as_arrays(detrend(moveaxis(segments, -1, place).copy()))
            level = moveaxis(level, place, -1).astype(numpy.result_type(x.dtype, numpy.float32))
            joined.append(moveaxis(level.reshape(*segments.shape[:-2], -1), -1, axis))
        return *joined, self.window, self.size, self.length, fs, TREND["absent"]

    def frequencies(self, fs: float, is_one_sided: bool) -> Array:
        listed = rfftfreq if is_one_sided else fftfreq
        return listed(self.length, 1 / fs, self.window.device, **self.options)

    def times(self, count: int, first: float, fs: float) -> Array:
        return (arange(count, device=self.window.device) * self.hop + first) / float(fs)


def _padded(x: Array, axis: int, before: int, after: int, **how: Any) -> Array:
    widths = [(0, 0)] * x.ndim
    widths[axis] = (before, after)
    return pad(x, widths, **how) if before or after else x


def _nothing(x: Array, count: int) -> Any:
    return (zeros(x.shape, device=x.device),) * count


def _is_one_sided(x: Array, asked: bool) -> bool:
    if asked and x.dtype.kind == "c":
        warnings.warn("Input data is complex, switching to return_onesided=False", stacklevel=3)
    return bool(asked) and x.dtype.kind != "c"


def welch(
    x: ArrayLike,
    fs: float = 1.0,
    window: Window = "hann_periodic",
    nperseg: int | None = None,
    noverlap: int | None = None,
    nfft: int | None = None,
    detrend: Detrend = "constant",
    return_onesided: bool = True,
    scaling: Scaling = "density",
    axis: int = -1,
    average: Average = "mean",
    **options: Unpack[Placement],
) -> tuple[Array, Array]:
    """The frequencies, and the power at each as an average over segments.

    x: The signals.
    fs: The samples in a unit of time.
    window: What `get_window` takes, or a real vector.
    nperseg: The samples of a segment, which by default are 256 or those of the vector.
    noverlap: How many of them it shares with the next, which by default is half.
    nfft: The length to which it is padded with zeros.
    detrend: What is first taken away from it, or a function that does so along the last axis.
    return_onesided: Whether a real signal's negative frequencies are joined to the positive ones.
    scaling: Whether the result is the power for each unit of frequency, or that of a tone.
    axis: The axis of time, whose place the frequencies take.
    average: How the segments are joined.
    """
    (signal,) = as_arrays(x, options=placement(options))
    if signal.size == 0:
        return _nothing(signal, 2)  # type: ignore[no-any-return]
    length = signal.shape[checked_axis(signal, axis)]
    cut = _Segments(signal, length, window, nperseg, noverlap, nfft, options)
    is_one_sided = bool(return_onesided) and signal.dtype.kind != "c"
    power = _core.welch(
        *cut.arguments([signal], fs, detrend, axis),
        is_one_sided,
        chosen("scaling", scaling, SPECTRUM_SCALING),
        axis,
        chosen("average", average, SEGMENT_AVERAGE),
        options,
    )
    return cut.frequencies(fs, is_one_sided), power


def csd(
    x: ArrayLike,
    y: ArrayLike,
    fs: float = 1.0,
    window: Window = "hann_periodic",
    nperseg: int | None = None,
    noverlap: int | None = None,
    nfft: int | None = None,
    detrend: Detrend = "constant",
    return_onesided: bool = True,
    scaling: Scaling = "density",
    axis: int = -1,
    average: Average = "mean",
    **options: Unpack[Placement],
) -> tuple[Array, Array]:
    """The frequencies, and the cross spectrum of two signals at each. It is real if `y` is `x`.

    x: The signals whose terms are conjugated.
    y: Others, which broadcast with them. The shorter are padded with zeros.
    fs: The samples in a unit of time.
    window: What `get_window` takes, or a real vector.
    nperseg: The samples of a segment, which by default are 256 or those of the vector.
    noverlap: How many of them it shares with the next, which by default is half.
    nfft: The length to which it is padded with zeros.
    detrend: What is first taken away from it, or a function that does so along the last axis.
    return_onesided: Whether real signals' negative frequencies are joined to the positive ones.
    scaling: Whether the result is the power for each unit of frequency, or that of a tone.
    axis: The axis of time, whose place the frequencies take.
    average: How the segments are joined.
    """
    if y is x:
        rest = (detrend, return_onesided, scaling, axis, average)
        return welch(x, fs, window, nperseg, noverlap, nfft, *rest, **options)
    given = as_arrays(x, y, options=placement(options))
    pair = [moveaxis(each, axis, -1) for each in given]
    outer = numpy.broadcast_shapes(*(each.shape[:-1] for each in pair))
    shorter, longer = sorted(each.shape[-1] for each in pair)
    if any(each.size == 0 for each in pair):
        nothing = moveaxis(zeros((*outer, shorter), device=pair[0].device), -1, axis)
        return nothing, nothing
    cut = _Segments(pair[0], longer, window, nperseg, noverlap, nfft, options)
    is_one_sided = bool(return_onesided) and all(each.dtype.kind != "c" for each in pair)
    pair = [each[(None,) * (len(outer) + 1 - each.ndim)] for each in pair]
    pair = [_padded(each, -1, 0, longer - each.shape[-1]) for each in pair]
    power = _core.csd(
        *cut.arguments(pair, fs, detrend, -1),
        is_one_sided,
        chosen("scaling", scaling, SPECTRUM_SCALING),
        -1,
        chosen("average", average, SEGMENT_AVERAGE),
        options,
    )
    return cut.frequencies(fs, is_one_sided), moveaxis(power, -1, axis)


def periodogram(
    x: ArrayLike,
    fs: float = 1.0,
    window: Window | None = "boxcar",
    nfft: int | None = None,
    detrend: Detrend = "constant",
    return_onesided: bool = True,
    scaling: Scaling = "density",
    axis: int = -1,
    **options: Unpack[Placement],
) -> tuple[Array, Array]:
    """The frequencies, and the power at each: `welch` with the whole signal as one segment.

    x: The signals.
    fs: The samples in a unit of time.
    window: What `get_window` takes, or a real vector.
    nfft: The length to which the signals are cut, or padded with zeros.
    detrend: What is first taken away, or a function that does so along the last axis.
    return_onesided: Whether a real signal's negative frequencies are joined to the positive ones.
    scaling: Whether the result is the power for each unit of frequency, or that of a tone.
    axis: The axis of time, whose place the frequencies take.
    """
    (signal,) = as_arrays(x, options=placement(options))
    if signal.size == 0:
        return _nothing(signal, 2)  # type: ignore[no-any-return]
    axis = checked_axis(signal, axis)
    if nfft is not None and nfft < 1:
        raise ValueError(f"nfft is {nfft}, and a transform needs at least one point")
    signal = signal[(slice(None),) * axis + (slice(nfft),)]
    taper = "boxcar" if window is None else window
    rest = (detrend, return_onesided, scaling, axis)
    return welch(signal, fs, taper, signal.shape[axis], 0, nfft, *rest, **options)


def spectrogram(
    x: ArrayLike,
    fs: float = 1.0,
    window: Window = ("tukey_periodic", 0.25),
    nperseg: int | None = None,
    noverlap: int | None = None,
    nfft: int | None = None,
    detrend: Detrend = "constant",
    return_onesided: bool = True,
    scaling: Scaling = "density",
    axis: int = -1,
    mode: Literal["psd", "complex", "magnitude", "angle", "phase"] = "psd",
    **options: Unpack[Placement],
) -> tuple[Array, Array, Array]:
    """The frequencies, the times of the segments' middles, and the spectrum of each segment.

    x: The signals.
    fs: The samples in a unit of time.
    window: What `get_window` takes, or a real vector.
    nperseg: The samples of a segment, which by default are 256 or those of the vector.
    noverlap: How many of them it shares with the next, which by default is an eighth.
    nfft: The length to which it is padded with zeros.
    detrend: What is first taken away from it, or a function that does so.
    return_onesided: Whether a real signal's negative frequencies are left out.
    scaling: Whether squares are the power for each unit of frequency, or that of a tone.
    axis: The axis of time, whose place the frequencies take. The segments are a new last axis.
    mode: Whether the result is the power, the terms, their magnitudes, their angles, or those
        angles unwrapped along the frequencies.
    """
    chosen("mode", mode, dict.fromkeys(("psd", "complex", "magnitude", "angle", "phase"), 0))
    (signal,) = as_arrays(x, options=placement(options))
    along = checked_axis(signal, axis)
    cut = _Segments(signal, signal.shape[along], window, nperseg, noverlap, nfft, options, 8)
    if signal.size == 0:
        return _nothing(signal, 3)  # type: ignore[no-any-return]
    is_one_sided = _is_one_sided(signal, return_onesided)
    found = (_core.spectrogram if mode == "psd" else _core.stft)(
        *cut.arguments([signal], fs, detrend, axis, moves_axis=True),
        is_one_sided,
        chosen("scaling", scaling, SPECTRUM_SCALING),
        axis,
        options,
    )
    if mode == "magnitude":
        found = abs(found)
    elif mode in ("angle", "phase"):
        found = angle(found) if mode == "angle" else unwrap(angle(found), axis=along)
    return cut.frequencies(fs, is_one_sided), cut.times(found.shape[-1], cut.size / 2, fs), found


def stft(
    x: ArrayLike,
    fs: float = 1.0,
    window: Window = "hann_periodic",
    nperseg: int | None = 256,
    noverlap: int | None = None,
    nfft: int | None = None,
    detrend: Detrend = False,
    return_onesided: bool = True,
    boundary: Literal["zeros", "constant", "even", "odd", None] = "zeros",
    padded: bool = True,
    axis: int = -1,
    scaling: Literal["spectrum", "psd"] = "spectrum",
    **options: Unpack[Placement],
) -> tuple[Array, Array, Array]:
    """The frequencies, the times of the segments' middles, and the transform of each segment.

    x: The signals.
    fs: The samples in a unit of time.
    window: What `get_window` takes, or a real vector.
    nperseg: The samples of a segment.
    noverlap: How many of them it shares with the next, which by default is half.
    nfft: The length to which it is padded with zeros.
    detrend: What is first taken away from it, or a function that does so.
    return_onesided: Whether a real signal's negative frequencies are left out.
    boundary: How half a segment is added at each end, if it is.
    padded: Whether zeros fill up the last segment.
    axis: The axis of time, whose place the frequencies take. The segments are a new last axis.
    scaling: Whether squares are the power of a tone, or that for each unit of frequency.
    """
    measure = chosen("scaling", scaling, _STFT_SCALINGS)
    chosen("boundary", boundary, dict.fromkeys([*_BOUNDARIES, None], 0))
    (signal,) = as_arrays(x, options=placement(options))
    if signal.size == 0:
        return _nothing(signal, 3)  # type: ignore[no-any-return]
    length = signal.shape[checked_axis(signal, axis)]
    cut = _Segments(signal, length, window, nperseg, noverlap, nfft, options)
    if cut.size > length:
        raise ValueError(f"window has {cut.size} samples, and x has only {length}")
    half = 0 if boundary is None else cut.size // 2
    rest = (cut.size - length - 2 * half) % cut.hop % cut.size if padded else 0
    if boundary not in (None, "zeros"):
        floats = signal.astype(numpy.result_type(signal.dtype, numpy.float32), copy=False)
        signal, half = _padded(floats, axis, half, half, **_BOUNDARIES[str(boundary)]), 0
    is_one_sided = _is_one_sided(signal, return_onesided)
    signal = _padded(signal, axis, half, half + rest)
    arguments = cut.arguments([signal], fs, detrend, axis, moves_axis=True)
    terms = _core.stft(*arguments, is_one_sided, measure, axis, options)
    times = cut.times(terms.shape[-1], cut.size / 2 if boundary is None else 0, fs)
    return cut.frequencies(fs, is_one_sided), times, terms


def istft(
    Zxx: ArrayLike,
    fs: float = 1.0,
    window: Window = "hann_periodic",
    nperseg: int | None = None,
    noverlap: int | None = None,
    nfft: int | None = None,
    input_onesided: bool = True,
    boundary: bool = True,
    time_axis: int = -1,
    freq_axis: int = -2,
    scaling: Literal["spectrum", "psd"] = "spectrum",
    **options: Unpack[Placement],
) -> tuple[Array, Array]:
    """The times, and the signals whose `stft` is nearest to some terms. As in SciPy, the times
    count the first axis. It waits, to warn if the windows leave a sample uncovered.

    Zxx: The terms.
    fs: The samples in a unit of time.
    window: What `get_window` takes, or a real vector.
    nperseg: The samples of a segment, which by default follow from the count of frequencies.
    noverlap: How many of them it shares with the next, which by default is half.
    nfft: The length to which it was padded with zeros.
    input_onesided: Whether the negative frequencies were left out, so that the signals are real.
    boundary: Whether half a segment was added at each end.
    time_axis: The axis of the segments.
    freq_axis: That of the frequencies.
    scaling: The one that `stft` was given.
    """
    (given,) = as_arrays(Zxx, options=placement(options))
    terms = moveaxis(given, (int(freq_axis), int(time_axis)), (-2, -1))
    length = 2 * (terms.shape[-2] - 1) if input_onesided else terms.shape[-2]
    nperseg = length if nperseg is None else int(nperseg)
    if nfft is None:
        nfft = nperseg if input_onesided and nperseg == length + 1 else length
    cut = _Segments(terms, None, window, nperseg, noverlap, nfft, options)
    measure = chosen("scaling", scaling, _STFT_SCALINGS)
    x, coverage = _core.istft(
        terms, cut.window, cut.hop, cut.length, fs, bool(input_onesided), measure, options
    )
    if boundary:
        inner = slice(nperseg // 2, -(nperseg // 2))
        x, coverage = x[..., inner], coverage[inner]
    if not (coverage > 1e-10).all():
        warnings.warn("NOLA condition failed, STFT may not be invertible.", stacklevel=2)
    along, across = checked_axis(given, int(time_axis)), checked_axis(given, int(freq_axis))
    x = moveaxis(x, -1, along - (across < along))
    return arange(x.shape[0], device=x.device) / float(fs), x
