"""Arrays as text, laid out as NumPy lays them out."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import Any

from . import _core
from ._dtypes import finfo
from ._typing import Array

_THRESHOLD = 1000
_EDGE = 3
_LINE_WIDTH = 75
_PRECISION = 8


def _digits(value: float, fraction_bits: int, smallest_normal: float) -> int:
    """The fewest significant digits that round back to the value in its type."""
    exponent = math.frexp(max(abs(value), smallest_normal))[1]
    half_gap = math.ldexp(1, exponent - fraction_bits - 2)
    fits = (n for n in range(1, 17) if abs(float(f"{value:.{n - 1}e}") - value) < half_gap)
    return next(fits, 17)


def _shortest(x: Array) -> Callable[[float], float]:
    """Gives the float whose repr is the shortest one for a value of x's type."""
    info = finfo(x)
    bits = -round(math.log2(info.eps))

    def shorten(value: float) -> float:
        if info.bits == 64 or not math.isfinite(value):
            return value
        return float(f"{value:.{_digits(value, bits, info.smallest_normal) - 1}e}")

    return shorten


def _format_reals(values: list[float], sign: str = "") -> list[str]:
    """With one notation for all, and their points in line."""
    sizes = [abs(value) for value in values if math.isfinite(value) and value != 0]
    is_wide = bool(sizes) and (
        max(sizes) >= 1e8 or min(sizes) < 1e-4 or max(sizes) > 1e3 * min(sizes)
    )
    needs_three_digits = any(not 1e-99 <= size < 1e100 for size in sizes)
    parts = []
    for value in values:
        text = f"{value:{sign}.{_PRECISION}{'e' if is_wide else 'f'}}"
        if not is_wide and "e" not in repr(value):
            text = min(text, f"{value:{sign}}", key=len)
        whole, point, rest = text.partition(".")
        fraction, e, exponent = rest.partition("e")
        if e and needs_three_digits:
            exponent = f"{int(exponent):+04}"
        parts.append((whole + point, fraction.rstrip("0"), e + exponent))
    width = max(len(fraction) for _, fraction, _ in parts)
    return [
        whole + fraction.ljust(width, "0" if is_wide else " ") + exponent if "." in whole else whole
        for whole, fraction, exponent in parts
    ]


def _right_aligned(texts: list[str]) -> list[str]:
    width = max(map(len, texts))
    return [text.rjust(width) for text in texts]


def _format_values(x: Array) -> list[str]:
    values = x.ravel().tolist()
    if x.dtype.kind == "b":
        return [f"{value!s:>5}" for value in values]
    if x.dtype.kind in "iu":
        return _right_aligned([str(value) for value in values])
    shorten = _shortest(x)
    reals = _right_aligned(_format_reals([shorten(value.real) for value in values]))
    if x.dtype.kind == "f":
        return reals
    imaginaries = _right_aligned(_format_reals([shorten(value.imag) for value in values], "+"))
    return [
        real + (imaginary.rstrip() + "j").ljust(len(imaginary) + 1)
        for real, imaginary in zip(reals, imaginaries, strict=True)
    ]


def _edges(x: Array) -> tuple[Array, list[bool]]:
    """What is shown of x, and which axes have lost their middle."""
    is_cut = [x.size > _THRESHOLD and length > 2 * _EDGE for length in x.shape]
    for axis in (axis for axis, cut in enumerate(is_cut) if cut):
        before = (slice(None),) * axis
        ends = [x[(*before, slice(_EDGE))], x[(*before, slice(-_EDGE, None))]]
        x = _core.concat(ends, axis, None, None)
    return x, is_cut


def _nest(
    words: Iterator[str],
    shape: tuple[int, ...],
    is_cut: list[bool],
    indent: int,
    comma: str,
    end: int,
) -> str:
    """`indent` columns come before the opening bracket, and no line passes column `end`."""
    if len(shape) > 1:
        rows = [
            _nest(words, shape[1:], is_cut[1:], indent + 1, comma, end - 1) for _ in range(shape[0])
        ]
    else:
        rows = [next(words) for _ in range(shape[0])]
    if is_cut[0]:
        rows.insert(_EDGE, "...")
    margin = " " * (indent + 1)
    if len(shape) > 1:
        return "[" + (comma + "\n" * (len(shape) - 1) + margin).join(rows) + "]"
    lines = [rows[0]]
    for word in rows[1:]:
        if len(margin + lines[-1] + comma + word) + 1 < end:
            lines[-1] += f"{comma} {word}"
        else:
            lines[-1] = (lines[-1] + comma).rstrip()
            lines.append(word)
    return "[" + ("\n" + margin).join(lines) + "]"


def _body(x: Array, indent: int, comma: str, end: int) -> str:
    if x.size == 0:
        return "[]"
    shown, is_cut = _edges(x)
    words = _format_values(shown)
    if x.ndim == 0:
        return words[0].strip()
    return _nest(iter(words), shown.shape, is_cut, indent, comma, end)


def array_str(x: Array) -> str:
    """The values alone."""
    if x.ndim > 0:
        return _body(x, 0, "", _LINE_WIDTH)
    value: Any = x.item()
    if x.dtype.kind == "c":
        value = complex(_shortest(x)(value.real), _shortest(x)(value.imag))
    return str(_shortest(x)(value) if x.dtype.kind == "f" else value)


def array_repr(x: Array) -> str:
    """The values, the shape if they do not show it, the type and the device."""
    text = "Array(" + _body(x, len("Array("), ",", _LINE_WIDTH - 1) + ","
    hides_shape = x.size > _THRESHOLD or (x.size == 0 and x.ndim > 1)
    facts = (f"shape={x.shape}, " if hides_shape else "") + f"dtype={x.dtype}, device='{x.device}')"
    fits = len(text.rpartition("\n")[2]) + len(facts) < _LINE_WIDTH
    return text + (" " if fits else "\n      ") + facts
