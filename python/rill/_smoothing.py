"""The functions of `rill.ndimage` that are weighted sums."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import compress
from typing import Any, Unpack

from . import _core, _dtypes
from . import _elementwise as xp
from ._arguments import as_arrays
from ._convolution import Method, as_number, method_code
from ._dtypes import DType, as_dtype, kind_of
from ._generated_rill import conj_view, stack
from ._manipulation import flip
from ._typing import Array, ArrayLike, Axes, DTypeLike, Number, Options
from ._windows import Delivery, Ints, Mode, Modes, Output, ascending, axes_of, border, per_axis

# Up to these, SciPy leaves a weight or an axis out.
_LEAST_WEIGHT = 2.0**-52
_LEAST_SIGMA = 1e-15


def _summing(
    x: Array,
    weights: list[Array],
    fills: list[Number | None],
    output: Output,
    precision: DTypeLike | None,
    options: Options,
) -> tuple[Delivery, DType]:
    """With the type of the sums: integers if all are, else the precision of x and the result."""
    is_complex = any(each.dtype.kind == "c" for each in weights)
    if is_complex and x.dtype.kind != "c" and any(isinstance(fill, complex) for fill in fills):
        raise ValueError("cval is complex, and the input is real")
    delivery = Delivery(x, output, options, is_complex, precision)
    is_exact = precision is None and all(each.dtype.kind in "biu" for each in (x, *weights))
    if not (is_exact and delivery.is_integral and all(isinstance(n, int | None) for n in fills)):
        return delivery, delivery.inexact
    # What wraps around in 32 bits does so in the result too.
    is_narrow = delivery.dtype.kind != "b" and delivery.dtype.itemsize < 8
    is_narrow &= all(abs(fill or 0) < 2**31 for fill in fills)
    return delivery, as_dtype(_dtypes.int32 if is_narrow else _dtypes.int64)


def _in_precision(
    weights: Array, sums: DType, precision: DTypeLike | None, where: Options
) -> Array:
    """The library sums in double precision if the weights have that."""
    if kind_of(sums) not in "fc":
        return weights
    is_double = precision is None and weights.device.has_float64
    real = _dtypes.float64 if is_double else _dtypes.finfo(sums).dtype
    is_complex = weights.dtype.kind == "c"
    dtype = _dtypes.promote_types(real, _dtypes.complex64) if is_complex else real
    return weights if weights.dtype == dtype else _core.copy(weights, dtype, where)


def _weighted(
    function: Callable[..., Array],
    inputs: list[Array],
    output: Output,
    beyond: tuple[int, Number | None],
    origin: Ints,
    axes: Axes,
    method: Method,
    precision: DTypeLike | None,
    options: Options,
) -> Array:
    x, given = inputs
    along = axes_of(x, axes)
    delivery, dtype = _summing(x, [given], [beyond[1]], output, precision, options)
    where = delivery.where
    weights = _in_precision(given, dtype, precision, where)
    if kind_of(given.dtype) in "fc":
        takes_part = xp.greater(xp.abs(weights, **where), _LEAST_WEIGHT, **where)
        weights = xp.where(takes_part, weights, 0, **where)
    places = ascending(x, along, per_axis("origin", origin, along))
    arguments = *places, *beyond, method_code(method), dtype
    return delivery.run(dtype, lambda last: function(x, weights, *arguments, last))


def _averaged(
    function: Callable[..., Array],
    x: Array,
    lists: list[list[Any]],
    is_active: list[bool],
    output: Output,
    mode: Modes,
    cval: Number,
    precision: DTypeLike | None,
    options: Options,
) -> Array:
    """For a filter that makes its own weights. The lists are its arguments, the axes first."""
    delivery = Delivery(x, output, options, precision=precision)
    modes = per_axis("mode", mode, lists[0])
    # A turn along an axis that is left alone would convert the values too early.
    if delivery.inexact != delivery.dtype and any(is_active):
        modes, *lists = (list(compress(each, is_active)) for each in (modes, *lists))

    def compute(x: Array, part: slice, mode: Mode, options: Options) -> Array:
        code, fill = border(mode, cval)
        if isinstance(fill, complex) and delivery.inexact.kind != "c":
            raise TypeError(f"cval is {fill}, and the result is real")
        # Naming the type to the library would ask it to sum in that too.
        if precision is None and x.dtype != delivery.inexact:
            x = _core.copy(x, delivery.inexact, delivery.where)
        return function(x, *(each[part] for each in lists), code, fill, precision, options)

    return delivery.separably(x, delivery.inexact, modes, compute)


def correlate(
    input: ArrayLike,
    weights: ArrayLike,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The sum of each window times the conjugated weights. Weights up to 2^-52 are left out."""
    inputs, beyond = as_arrays(input, weights, options=options), border(mode, cval)
    return _weighted(
        _core.correlate_filter, inputs, output, beyond, origin, axes, method, dtype, options
    )


def convolve(
    input: ArrayLike,
    weights: ArrayLike,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The sum of each window times the reversed weights. Weights up to 2^-52 are left out."""
    inputs, beyond = as_arrays(input, weights, options=options), border(mode, cval)
    return _weighted(
        _core.convolve_filter, inputs, output, beyond, origin, axes, method, dtype, options
    )


def separable_filter(
    input: ArrayLike,
    weights: Sequence[ArrayLike],
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`correlate1d` along each axis in turn, with that axis's 1-D weights."""
    x, *lines = as_arrays(input, *weights, options=options)
    along = axes_of(x, axes)
    lines, origins = per_axis("weights", lines, along), per_axis("origin", origin, along)
    modes = per_axis("mode", mode, along)
    fills = [border(each, cval)[1] for each in modes]
    delivery, sums = _summing(x, lines, fills, output, dtype, options)
    lines = [_in_precision(line, sums, dtype, delivery.where) for line in lines]

    def compute(x: Array, part: slice, mode: Mode, options: Options) -> Array:
        window = lines[part], along[part], origins[part], *border(mode, cval)
        return _core.separable_filter(x, *window, method_code(method), sums, options)

    return delivery.separably(x, sums, modes, compute)


def correlate1d(
    input: ArrayLike,
    weights: ArrayLike,
    axis: int = -1,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`correlate` along one axis, but zero weights take part."""
    return separable_filter(
        input,
        [weights],
        output,
        mode,
        cval,
        origin,
        axes=axis,
        method=method,
        dtype=dtype,
        **options,
    )


def convolve1d(
    input: ArrayLike,
    weights: ArrayLike,
    axis: int = -1,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    method: Method = "auto",
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`convolve` along one axis, but zero weights take part."""
    x, line = as_arrays(input, weights, options=options)
    origin = line.size % 2 - 1 - origin
    return correlate1d(
        x,
        conj_view(flip(line)),
        axis,
        output,
        mode,
        cval,
        origin,
        method=method,
        dtype=dtype,
        **options,
    )


def gaussian_filter(
    input: ArrayLike,
    sigma: float | Sequence[float],
    order: Ints = 0,
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    truncate: float = 4.0,
    *,
    radius: int | Sequence[int | None] | None = None,
    axes: Axes = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """Convolves with a Gaussian, or its derivative of an order, that ends at `truncate` sigmas."""
    (x,) = as_arrays(input, options=options)
    along = axes_of(x, axes)
    sigmas = [float(each) for each in per_axis("sigma", sigma, along)]
    if not all(0 <= each < float("inf") for each in (*sigmas, truncate)):
        raise ValueError(f"sigma {sigma} and truncate {truncate} must be finite and not negative")
    radii = [
        int(truncate * spread + 0.5) if given is None else given
        for spread, given in zip(sigmas, per_axis("radius", radius, along), strict=True)
    ]
    lists: list[list[Any]] = [along, sigmas, per_axis("order", order, along), radii]
    is_active = [each > _LEAST_SIGMA for each in sigmas]
    return _averaged(_core.gaussian_filter, x, lists, is_active, output, mode, cval, dtype, options)


def gaussian_filter1d(
    input: ArrayLike,
    sigma: float,
    axis: int = -1,
    order: int = 0,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    truncate: float = 4.0,
    *,
    radius: int | None = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`gaussian_filter` along one axis."""
    return gaussian_filter(
        input,
        sigma,
        order,
        output,
        mode,
        cval,
        truncate,
        radius=radius,
        axes=axis,
        dtype=dtype,
        **options,
    )


def uniform_filter(
    input: ArrayLike,
    size: Ints = 3,
    output: Output = None,
    mode: Modes = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    *,
    axes: Axes = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """The mean of a box."""
    (x,) = as_arrays(input, options=options)
    along = axes_of(x, axes)
    lists = [along, per_axis("size", size, along), per_axis("origin", origin, along)]
    is_active = [each != 1 for each in lists[1]]
    return _averaged(_core.uniform_filter, x, lists, is_active, output, mode, cval, dtype, options)


def uniform_filter1d(
    input: ArrayLike,
    size: int,
    axis: int = -1,
    output: Output = None,
    mode: Mode = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """`uniform_filter` along one axis."""
    return uniform_filter(
        input, size, output, mode, cval, origin, axes=axis, dtype=dtype, **options
    )


def _is_beyond(x: Array, places: Array, where: Options) -> Array:
    """Whether each point lies past the first or the last element of some axis."""
    beyond = xp.less(places, 0, **where)
    found = beyond[0]
    for axis, length in enumerate(x.shape):
        is_past = xp.greater(places[axis], length - 1, **where)
        found = xp.logical_or(found, xp.logical_or(beyond[axis], is_past, **where), **where)
    return found


def _overlapped(x: Array, places: Array, where: Options) -> Array:
    """The places on axes whose first and last elements are one point of a circle."""
    rows = []
    for row, length in zip(places, x.shape, strict=True):
        is_inside = xp.equal(_core.clip(row, 0, length - 1, None, where), row, **where)
        period = max(length - 1, 1)
        # A whole number of turns ends on the last element from below, and on the first from above.
        from_below = xp.add(xp.remainder(row, -period, **where), period, **where)
        from_above = xp.remainder(row, period, **where)
        turned = xp.where(xp.less(row, 0, **where), from_below, from_above, **where)
        rows.append(xp.where(is_inside, row, turned, **where))
    return stack(rows, **where)


def map_coordinates(
    input: ArrayLike,
    coordinates: ArrayLike,
    output: Output = None,
    order: int = 3,
    mode: Mode = "constant",
    cval: Number = 0.0,
    prefilter: bool = True,
    **options: Unpack[Options],
) -> Array:
    """The input at places between its elements. `coordinates` has shape (input.ndim, ...).

    Order 1 is linear and order 0 takes the nearest element. SciPy's default, a cubic spline, is
    refused. "constant" and "wrap" do not interpolate beyond the ends, and their "grid-" forms do.
    """
    x, places = as_arrays(input, coordinates, options=options)
    if places.shape[:1] != (x.ndim,):
        raise ValueError(f"coordinates has shape {places.shape}, and input has rank {x.ndim}")
    delivery = Delivery(x, output, options)
    where = delivery.where
    # A place that wraps to the far end of a long axis needs more digits than it came with.
    if kind_of(places.dtype) != "f" or (mode == "wrap" and x.device.has_float64):
        places = _core.copy(places, _dtypes.float64, where)
    beyond = border("nearest" if mode in ("constant", "wrap") else mode, cval)
    at = _overlapped(x, places, where) if mode == "wrap" else places
    widest = _dtypes.float64 if x.device.has_float64 else _dtypes.float32
    dtype = _dtypes.promote_types(delivery.inexact, widest)
    y = _core.map_coordinates(x, at, order, *beyond, dtype, where)
    if mode == "constant":
        y = xp.where(_is_beyond(x, places, where), as_number(cval), y, **where)
    if delivery.dtype.kind in "iu":
        y = xp.add(y, xp.copysign(0.5, y, **where), **where)
        limits = _dtypes.iinfo(delivery.dtype)
        y = _core.clip(y, float(limits.min), float(limits.max), None, where)
    if delivery.dtype.kind == "b":
        y = delivery.converted(y)
    return _core.copy(_core.copy(y, delivery.dtype, where), None, delivery.options)
