"""Arrays as text. NumPy lays it out, by its print options, from the elements that will show."""

from __future__ import annotations

import sys

import numpy

from . import _core
from ._to_host import to_numpy
from ._typing import Array


def _body(x: Array, separator: str, prefix: str = "", suffix: str = "") -> str:
    options = numpy.get_printoptions()
    edge, is_cut = options["edgeitems"], x.size > options["threshold"]
    for axis, length in enumerate(x.shape):
        # One more than shows, which NumPy then replaces with dots.
        if is_cut and length > 2 * edge + 1:
            before = (slice(None),) * axis
            ends = [x[(*before, slice(edge + 1))], x[(*before, slice(length - edge, None))]]
            x = _core.concat(ends, axis, None, None)
    threshold = 0 if is_cut else sys.maxsize
    return numpy.array2string(
        to_numpy(x), separator=separator, prefix=prefix, suffix=suffix, threshold=threshold
    )


def array_str(x: Array) -> str:
    """The values alone."""
    return _body(x, " ") if x.ndim > 0 else str(to_numpy(x))


def array_repr(x: Array) -> str:
    """The values, the shape if they do not show it, the type and the device."""
    options = numpy.get_printoptions()
    text = "Array(" + _body(x, ", ", "Array(", ",") + ","
    hides_shape = x.size > options["threshold"] or (x.size == 0 and x.ndim > 1)
    facts = (f"shape={x.shape}, " if hides_shape else "") + f"dtype={x.dtype}, device='{x.device}')"
    fits = len(text.rpartition("\n")[2]) + len(facts) < options["linewidth"]
    return text + (" " if fits else "\n      ") + facts
