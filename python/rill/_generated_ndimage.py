"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import EllipsisType
from typing import Any, Literal, NamedTuple, Unpack, overload

from . import _arguments, _constants, _core, _readers, _ufuncs
from ._devices import device_value
from ._errors import chosen
from ._typing import *
from . import _filters

__all__ = ["binary_dilation", "binary_erosion", "convolve", "convolve1d", "correlate",
    "correlate1d", "gaussian_filter", "gaussian_filter1d", "generate_binary_structure",
    "grey_dilation", "grey_erosion", "map_coordinates", "maximum_filter", "maximum_filter1d",
    "median_filter", "minimum_filter", "minimum_filter1d", "rank_filter", "separable_filter",
    "uniform_filter", "uniform_filter1d"]


class _grey_erosion_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.output, self.options)


class _grey_dilation_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.output, self.options)


class _binary_erosion_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.iterations, self.mask,
            self.border_value, self.axes, self.origins, self.options)


class _binary_dilation_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.iterations, self.mask,
            self.border_value, self.axes, self.origins, self.options)


class _correlate_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.weights, self.axes, self.origins, self.border, self.cval,
            self.method, self.output, self.dtype, self.options)


class _convolve_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.weights, self.axes, self.origins, self.border, self.cval,
            self.method, self.output, self.dtype, self.options)


class _correlate1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.weights, self.axis, self.origin, self.border, self.cval,
            self.method, self.output, self.dtype, self.options)


class _convolve1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.weights, self.axis, self.origin, self.border, self.cval,
            self.method, self.output, self.dtype, self.options)


class _separable_filter_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.weights, self.axes, self.origins, self.borders, self.cval,
            self.method, self.output, self.dtype, self.options)


class _gaussian_filter_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sigmas, self.axes, self.orders, self.radii, self.borders,
            self.cval, self.output, self.dtype, self.options)


class _gaussian_filter1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sigmas, self.axes, self.orders, self.radii, self.borders,
            self.cval, self.output, self.dtype, self.options)


class _uniform_filter_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.axes, self.origins, self.borders, self.cval,
            self.output, self.dtype, self.options)


class _uniform_filter1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.axes, self.origins, self.borders, self.cval,
            self.output, self.dtype, self.options)


class _minimum_filter_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.output, self.options)


class _minimum_filter1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.output, self.options)


class _maximum_filter_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.output, self.options)


class _maximum_filter1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.output, self.options)


class _median_filter_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.border, self.cval, self.output, self.options)


class _rank_filter_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.rank, self.sizes, self.footprint, self.axes, self.origins,
            self.border, self.cval, self.output, self.options)


class _map_coordinates_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.coordinates, self.order, self.border, self.cval,
            self.grid, self.output, self.options)


def grey_erosion(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    structure: None = None, output: Array | DTypeLike | None = None, mode: Modes = "reflect",
    cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """`minimum_filter` under another name.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: SciPy's structure of heights, which Rill refuses.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _grey_erosion_call()
    call.function = _core.grey_erosion
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.picking(call, structure=structure)


def grey_dilation(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    structure: None = None, output: Array | DTypeLike | None = None, mode: Modes = "reflect",
    cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """`maximum_filter` with the window reversed.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: SciPy's structure of heights, which Rill refuses.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _grey_dilation_call()
    call.function = _core.grey_dilation
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.picking(call, structure=structure)


def binary_erosion(input: ArrayLike, structure: ArrayLike | None = None, iterations: int = 1,
    mask: ArrayLike | None = None, output: Array | DTypeLike | None = None, border_value: int = 0,
    origin: Ints = 0, *, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """Whether all of each window is nonzero.

    input: The image, of any type.
    structure: An array whose nonzero places are the window, which by default is the nearest
        neighbours.
    iterations: How many times it is done. With 0 or less it goes on until nothing changes and
        waits after each time, and it fails if the image comes round again without settling.
    mask: An array of the shape of `input`, which is nonzero where elements may change.
    output: An array for the result. As in SciPy, a type is ignored, and the result is bool.
    border_value: The value beyond the ends.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _binary_erosion_call()
    call.function = _core.binary_erosion
    call.x = input
    call.sizes = None
    call.footprint = structure
    call.iterations = iterations
    call.mask = mask
    call.border_value = border_value
    call.axes = axes
    call.origins = origin
    call.options = options
    return _filters.binary(call, output=output)


def binary_dilation(input: ArrayLike, structure: ArrayLike | None = None, iterations: int = 1,
    mask: ArrayLike | None = None, output: Array | DTypeLike | None = None, border_value: int = 0,
    origin: Ints = 0, *, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """Whether any of each reversed window is nonzero.

    input: The image, of any type.
    structure: An array whose nonzero places are the window, which by default is the nearest
        neighbours.
    iterations: How many times it is done. With 0 or less it goes on until nothing changes and
        waits after each time, and it fails if the image comes round again without settling.
    mask: An array of the shape of `input`, which is nonzero where elements may change.
    output: An array for the result. As in SciPy, a type is ignored, and the result is bool.
    border_value: The value beyond the ends.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _binary_dilation_call()
    call.function = _core.binary_dilation
    call.x = input
    call.sizes = None
    call.footprint = structure
    call.iterations = iterations
    call.mask = mask
    call.border_value = border_value
    call.axes = axes
    call.origins = origin
    call.options = options
    return _filters.binary(call, output=output)


def generate_binary_structure(rank: int, connectivity: int, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> Array:
    """The bool footprint of an element and its neighbours, which has length 3 along each axis.

    rank: The number of axes.
    connectivity: The most axes along which a neighbour may differ. Anything less than 1 counts
        as 1.
    device: Where the result goes. The default is the current device.
    """
    return _core.generate_binary_structure(rank, connectivity, device_value(device), options)


def correlate(input: ArrayLike, weights: ArrayLike, output: Array | DTypeLike | None = None,
    mode: Mode = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    method: Literal["auto", "direct", "fft"] = "auto", dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The sum of each window times the conjugated weights. Complex weights give a complex
    result.

    input: The image.
    weights: The weights, with an axis for each of the axes. Those up to 2^-52, and NaNs, are
        left out.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    method: Whether the sums are direct, by FFT, or by whichever is faster.
    dtype: The type to compute in.
    """
    call = _correlate_call()
    call.function = _core.ndimage_correlate
    call.x = input
    call.weights = weights
    call.axes = axes
    call.origins = origin
    call.border = mode
    call.cval = cval
    call.method = chosen("method", method, _constants.CONVOLUTION_METHOD)
    call.output = output
    call.dtype = dtype
    call.options = options
    return _filters.weighted(call)


def convolve(input: ArrayLike, weights: ArrayLike, output: Array | DTypeLike | None = None,
    mode: Mode = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    method: Literal["auto", "direct", "fft"] = "auto", dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The sum of each window times the reversed weights. Complex weights give a complex result.

    input: The image.
    weights: The weights, with an axis for each of the axes. Those up to 2^-52, and NaNs, are
        left out.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    method: Whether the sums are direct, by FFT, or by whichever is faster.
    dtype: The type to compute in.
    """
    call = _convolve_call()
    call.function = _core.ndimage_convolve
    call.x = input
    call.weights = weights
    call.axes = axes
    call.origins = origin
    call.border = mode
    call.cval = cval
    call.method = chosen("method", method, _constants.CONVOLUTION_METHOD)
    call.output = output
    call.dtype = dtype
    call.options = options
    return _filters.weighted(call)


def correlate1d(input: ArrayLike, weights: ArrayLike, axis: int = -1,
    output: Array | DTypeLike | None = None, mode: Mode = "reflect", cval: Number = 0.0,
    origin: Ints = 0, *, method: Literal["auto", "direct", "fft"] = "auto",
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """`correlate` along one axis, but every weight takes part.

    input: The image.
    weights: A vector of weights.
    axis: The axis to filter.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    method: Whether the sums are direct, by FFT, or by whichever is faster.
    dtype: The type to compute in.
    """
    call = _correlate1d_call()
    call.function = _core.ndimage_correlate1d
    call.x = input
    call.weights = weights
    call.axis = axis
    call.origin = origin
    call.border = mode
    call.cval = cval
    call.method = chosen("method", method, _constants.CONVOLUTION_METHOD)
    call.output = output
    call.dtype = dtype
    call.options = options
    return _filters.filtered(call)


def convolve1d(input: ArrayLike, weights: ArrayLike, axis: int = -1,
    output: Array | DTypeLike | None = None, mode: Mode = "reflect", cval: Number = 0.0,
    origin: Ints = 0, *, method: Literal["auto", "direct", "fft"] = "auto",
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """`convolve` along one axis, but every weight takes part.

    input: The image.
    weights: A vector of weights.
    axis: The axis to filter.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    method: Whether the sums are direct, by FFT, or by whichever is faster.
    dtype: The type to compute in.
    """
    call = _convolve1d_call()
    call.function = _core.ndimage_convolve1d
    call.x = input
    call.weights = weights
    call.axis = axis
    call.origin = origin
    call.border = mode
    call.cval = cval
    call.method = chosen("method", method, _constants.CONVOLUTION_METHOD)
    call.output = output
    call.dtype = dtype
    call.options = options
    return _filters.filtered(call)


def separable_filter(input: ArrayLike, weights: Sequence[ArrayLike],
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0,
    origin: Ints = 0, *, axes: Axes = None, method: Literal["auto", "direct", "fft"] = "auto",
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """`correlate1d` along each axis in turn.

    input: The image.
    weights: The vectors of weights.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    method: Whether the sums are direct, by FFT, or by whichever is faster.
    dtype: The type to compute in.
    """
    call = _separable_filter_call()
    call.function = _core.ndimage_separable_filter
    call.x = input
    call.weights = weights
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.method = chosen("method", method, _constants.CONVOLUTION_METHOD)
    call.output = output
    call.dtype = dtype
    call.options = options
    return _filters.separable(call)


def gaussian_filter(input: ArrayLike, sigma: float | Sequence[float],
    order: int | Sequence[int] | None = 0, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, truncate: float = 4.0, *,
    radius: int | Sequence[int | None] | None = None, axes: Axes = None,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """`input` convolved along each axis in turn with a Gaussian, or with a derivative of one.

    input: The image.
    sigma: The standard deviations. One that is 0 leaves its axis alone.
    order: The orders of the derivatives, which by default are 0.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    truncate: How many standard deviations from their middles the weights end.
    radius: How many elements from their middles they end, in place of `truncate`.
    axes: The axes to filter. None is all of them.
    dtype: The type to compute in.
    """
    call = _gaussian_filter_call()
    call.function = _core.ndimage_gaussian_filter
    call.x = input
    call.sigmas = sigma
    call.axes = axes
    call.orders = order
    call.radii = radius
    call.borders = mode
    call.cval = cval
    call.output = output
    call.dtype = dtype
    call.options = options
    return _filters.gaussian(call, sigma=sigma, truncate=truncate)


def gaussian_filter1d(input: ArrayLike, sigma: float | Sequence[float], axis: int = -1,
    order: int | Sequence[int] | None = 0, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, truncate: float = 4.0, *,
    radius: int | Sequence[int | None] | None = None, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """`input` convolved along each axis in turn with a Gaussian, or with a derivative of one.

    input: The image.
    sigma: The standard deviations. One that is 0 leaves its axis alone.
    axis: The axis to filter.
    order: The orders of the derivatives, which by default are 0.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    truncate: How many standard deviations from their middles the weights end.
    radius: How many elements from their middles they end, in place of `truncate`.
    dtype: The type to compute in.
    """
    call = _gaussian_filter1d_call()
    call.function = _core.ndimage_gaussian_filter
    call.x = input
    call.sigmas = sigma
    call.axes = axis
    call.orders = order
    call.radii = radius
    call.borders = mode
    call.cval = cval
    call.output = output
    call.dtype = dtype
    call.options = options
    return _filters.gaussian(call, sigma=sigma, truncate=truncate)


def uniform_filter(input: ArrayLike, size: Ints = 3, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The mean of a box, taken along each axis in turn.

    input: The image.
    size: The lengths of the box that is the window.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    dtype: The type to compute in.
    """
    call = _uniform_filter_call()
    call.function = _core.ndimage_uniform_filter
    call.x = input
    call.sizes = size
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.output = output
    call.dtype = dtype
    call.options = options
    return _filters.uniform(call)


def uniform_filter1d(input: ArrayLike, size: Ints, axis: int = -1,
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0,
    origin: Ints = 0, *, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The mean of a box, taken along each axis in turn.

    input: The image.
    size: The lengths of the box that is the window.
    axis: The axis to filter.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    dtype: The type to compute in.
    """
    call = _uniform_filter1d_call()
    call.function = _core.ndimage_uniform_filter
    call.x = input
    call.sizes = size
    call.axes = axis
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.output = output
    call.dtype = dtype
    call.options = options
    return _filters.uniform(call)


def minimum_filter(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0,
    origin: Ints = 0, *, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """The least element of each window, or NaN if it has one. Only a whole box may have a border
    for each axis.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _minimum_filter_call()
    call.function = _core.ndimage_minimum_filter
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.picking(call)


def minimum_filter1d(input: ArrayLike, size: Ints, axis: int = -1,
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0,
    origin: Ints = 0, **options: Unpack[Options]) -> Array:
    """The least element of each window, or NaN if it has one. Only a whole box may have a border
    for each axis.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    axis: The axis to filter.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    """
    call = _minimum_filter1d_call()
    call.function = _core.ndimage_minimum_filter
    call.x = input
    call.sizes = size
    call.footprint = None
    call.axes = axis
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.picking(call)


def maximum_filter(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0,
    origin: Ints = 0, *, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """The greatest element of each window, or NaN if it has one. Only a whole box may have a
    border for each axis.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _maximum_filter_call()
    call.function = _core.ndimage_maximum_filter
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.picking(call)


def maximum_filter1d(input: ArrayLike, size: Ints, axis: int = -1,
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0,
    origin: Ints = 0, **options: Unpack[Options]) -> Array:
    """The greatest element of each window, or NaN if it has one. Only a whole box may have a
    border for each axis.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    axis: The axis to filter.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    """
    call = _maximum_filter1d_call()
    call.function = _core.ndimage_maximum_filter
    call.x = input
    call.sizes = size
    call.footprint = None
    call.axes = axis
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.picking(call)


def median_filter(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    output: Array | DTypeLike | None = None, mode: Mode = "reflect", cval: Number = 0.0,
    origin: Ints = 0, *, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """Element n / 2 of each sorted window of n elements, where NaN is last.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _median_filter_call()
    call.function = _core.ndimage_median_filter
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.border = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.picking(call)


def rank_filter(input: ArrayLike, rank: int, size: Ints | None = None,
    footprint: ArrayLike | None = None, output: Array | DTypeLike | None = None,
    mode: Mode = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """One element of each window in the order of `sort`, where NaN is last.

    input: The image, whose type is real.
    rank: The place in the sorted window. A negative one counts from the end.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _rank_filter_call()
    call.function = _core.ndimage_rank_filter
    call.x = input
    call.rank = rank
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.border = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.picking(call)


def map_coordinates(input: ArrayLike, coordinates: ArrayLike,
    output: Array | DTypeLike | None = None, order: int = 3, mode: Mode = "constant",
    cval: Number = 0.0, prefilter: bool = True, **options: Unpack[Options]) -> Array:
    """`input` at places between its elements. An integer result is rounded to the nearest value that
    its type has.

    SciPy's default order, a cubic spline, is refused. The modes "constant" and "wrap" do not
    interpolate beyond the ends, and their "grid-" forms do.

    input: The image, which has 1 to 6 axes and is not empty.
    coordinates: The real places. Its first axis has a coordinate for each axis of `input`, and its
        other axes are those of the result.
    output: An array or a type for the result, which by default has the type of `input`.
    order: The order of the spline along each axis: 0 takes the nearest element, 1 is linear, and
        any other is refused as unsupported.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    prefilter: SciPy's, which changes nothing for orders 0 and 1.
    """
    call = _map_coordinates_call()
    call.function = _core.ndimage_map_coordinates
    call.x = input
    call.coordinates = coordinates
    call.order = order
    call.border = mode
    call.cval = cval
    call.grid = False
    call.output = output
    call.options = options
    return _filters.sampled(call, mode=mode)
