"""NumPy's convolution, correlation and interpolation along one axis, and what filters share."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias, Unpack

from . import _core
from ._arguments import as_arrays
from ._dtypes import float64
from ._elementwise import remainder, subtract
from ._errors import chosen
from ._generated_rill import conj_view, sort_by_key
from ._manipulation import concat, flip
from ._options import placement
from ._typing import Array, ArrayLike, DTypeLike, Number, Options

Overlap: TypeAlias = Literal["full", "same", "valid"]
Method: TypeAlias = Literal["auto", "direct", "fft"]


def sum_codes(mode: Overlap, method: Method) -> tuple[int, int]:
    """The C constants for both."""
    return chosen("mode", mode, {"full": 0, "same": 1, "valid": 2}), method_code(method)


def method_code(method: Method) -> int:
    """The C constant."""
    return chosen("method", method, {"auto": 0, "direct": 1, "fft": 2})


def as_number(value: Any) -> Number:
    """A Python number, which is weak, for one of any library."""
    number: Number = value.item() if hasattr(value, "item") else value
    return number


def _lines(a: ArrayLike, v: ArrayLike, options: Options) -> list[Array]:
    lines = as_arrays(a, v, options=options)
    if any(line.ndim > 1 for line in lines):
        raise ValueError(f"a and v have shapes {lines[0].shape} and {lines[1].shape}, not one axis")
    return [line if line.ndim else line[None] for line in lines]


def convolve(
    a: ArrayLike,
    v: ArrayLike,
    mode: Overlap = "full",
    *,
    method: Method = "auto",
    **options: Unpack[Options],
) -> Array:
    """The convolution of two 1-D arrays. "same" is as long as the longer."""
    a, v = sorted(_lines(a, v, options), key=len, reverse=True)
    return _core.convolve(a, v, None, *sum_codes(mode, method), None, options)


def correlate(
    a: ArrayLike,
    v: ArrayLike,
    mode: Overlap = "valid",
    *,
    method: Method = "auto",
    **options: Unpack[Options],
) -> Array:
    """The sums of a[n + k] * conj(v[n]) of two 1-D arrays. "same" is as long as the longer."""
    a, v = _lines(a, v, options)
    codes = sum_codes(mode, method)
    if mode != "same" or len(a) >= len(v):
        return _core.correlate(a, v, None, *codes, None, options)
    # NumPy finds this one backwards, which moves the middle of an even length.
    backwards = _core.convolve(conj_view(v), flip(a), None, *codes, None, placement(options))
    return _core.copy(flip(backwards), None, options)


def _one_period(xp: Array, fp: Array, period: float, where: Options) -> tuple[Array, Array]:
    """The points in order from 0 to the period, and one more on each side."""
    if xp.ndim != 1 or xp.shape != fp.shape:
        raise ValueError(f"xp and fp have shapes {xp.shape} and {fp.shape}, not one equal length")
    xp, fp = sort_by_key(remainder(xp, period, dtype=float64, **where), fp, **where)
    ends = subtract(xp[-1:], period, **where), subtract(xp[:1], -period, **where)
    return concat([ends[0], xp, ends[1]], **where), concat([fp[-1:], fp, fp[:1]], **where)


def interp(
    x: ArrayLike,
    xp: ArrayLike,
    fp: ArrayLike,
    left: ArrayLike | None = None,
    right: ArrayLike | None = None,
    period: float | None = None,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The line through the points (xp, fp) at each x, in float64 or complex128 unless `dtype` says.

    xp ascends, unless there is a period. Beyond its ends are `left` and `right`, or fp's own ends.
    """
    if period is None:
        return _core.interp(x, xp, fp, left, right, dtype, options)
    period = abs(as_number(period))
    if period == 0:
        raise ValueError("period is 0")
    where = placement(options)
    x, xp, fp = as_arrays(x, xp, fp, options=options)
    x = remainder(x, period, dtype=float64, **where)
    return _core.interp(x, *_one_period(xp, fp, period, where), None, None, dtype, options)
