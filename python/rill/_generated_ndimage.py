"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import EllipsisType
from typing import Any, Literal, NamedTuple, Unpack, overload

from . import _arguments, _constants, _core, _readers, _ufuncs
from ._devices import device_value
from ._errors import chosen
from ._typing import *
from . import _distances
from . import _filters
from . import _geometry
from . import _measurements
from . import _morphology

__all__ = ["affine_transform", "binary_closing", "binary_dilation", "binary_erosion",
    "binary_fill_holes", "binary_hit_or_miss", "binary_opening", "binary_propagation",
    "black_tophat", "center_of_mass", "convolve", "convolve1d", "correlate", "correlate1d",
    "distance_transform_bf", "distance_transform_cdt", "distance_transform_edt", "extrema",
    "fourier_ellipsoid", "fourier_gaussian", "fourier_shift", "fourier_uniform", "gaussian_filter",
    "gaussian_filter1d", "gaussian_gradient_magnitude", "gaussian_laplace",
    "generate_binary_structure", "grey_closing", "grey_dilation", "grey_erosion", "grey_opening",
    "histogram", "iterate_structure", "label", "laplace", "map_coordinates", "maximum",
    "maximum_filter", "maximum_filter1d", "maximum_position", "mean", "median", "median_filter",
    "minimum", "minimum_filter", "minimum_filter1d", "minimum_position", "morphological_gradient",
    "morphological_laplace", "percentile_filter", "prewitt", "rank_filter", "rotate",
    "separable_filter", "shift", "sobel", "spline_filter", "spline_filter1d", "standard_deviation",
    "sum", "sum_labels", "uniform_filter", "uniform_filter1d", "value_indices", "variance",
    "watershed_ift", "white_tophat", "zoom"]


class _distance_transform_edt_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sampling, self.wanted, self.options)


class _distance_transform_bf_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.metric, self.sampling, self.wanted, self.options)


class _distance_transform_cdt_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.footprint, self.wanted, self.options)


class _spline_filter_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.order, self.axes, self.border, self.grid, self.output,
            self.options)


class _spline_filter1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.order, self.axes, self.border, self.grid, self.output,
            self.options)


class _affine_transform_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.matrix, self.offsets, self.shape, self.order, self.border,
            self.cval, self.grid, self.prefilter, self.output, self.options)


class _shift_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.shifts, self.order, self.border, self.cval, self.grid,
            self.prefilter, self.output, self.options)


class _zoom_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.factors, self.order, self.border, self.cval, self.grid,
            self.prefilter, self.spans_cells, self.output, self.options)


class _rotate_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.angle, self.axis1, self.axis2, self.grows, self.order,
            self.border, self.cval, self.grid, self.prefilter, self.output, self.options)


class _label_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.footprint, self.output, self.options)


class _watershed_ift_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.markers, self.footprint, self.options)


class _center_of_mass_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.labels, self.index, self.options)


class _extrema_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.labels, self.index, self.wanted, self.options)


class _minimum_position_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.labels, self.index, self.wanted, self.options)


class _maximum_position_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.labels, self.index, self.wanted, self.options)


class _histogram_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.low, self.high, self.bins, self.labels, self.index,
            self.options)


class _value_indices_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.ignored, self.options)


class _grey_erosion_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.heights, self.output, self.options)


class _grey_dilation_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.heights, self.output, self.options)


class _grey_opening_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.heights, self.output, self.options)


class _grey_closing_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.heights, self.output, self.options)


class _white_tophat_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.heights, self.output, self.options)


class _black_tophat_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.heights, self.output, self.options)


class _morphological_gradient_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.heights, self.output, self.options)


class _morphological_laplace_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.borders, self.cval, self.heights, self.output, self.options)


class _binary_erosion_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.iterations, self.mask,
            self.border_value, self.axes, self.origins, self.options)


class _binary_dilation_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.iterations, self.mask,
            self.border_value, self.axes, self.origins, self.options)


class _binary_opening_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.iterations, self.mask,
            self.border_value, self.axes, self.origins, self.options)


class _binary_closing_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.iterations, self.mask,
            self.border_value, self.axes, self.origins, self.options)


class _binary_propagation_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.mask, self.border_value,
            self.axes, self.origins, self.options)


class _binary_fill_holes_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.axes, self.origins,
            self.options)


class _binary_hit_or_miss_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sizes, self.footprint, self.miss_sizes,
            self.miss_footprint, self.axes, self.origins, self.miss_origins, self.options)


class _iterate_structure_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.shape, self.footprint, self.iterations, self.device, self.options)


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
            self.grid, self.prefilter, self.output, self.options)


class _percentile_filter_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.percentile, self.sizes, self.footprint, self.axes,
            self.origins, self.border, self.cval, self.output, self.options)


class _sobel_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axis, self.borders, self.cval, self.output, self.options)


class _prewitt_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axis, self.borders, self.cval, self.output, self.options)


class _laplace_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.borders, self.cval, self.output, self.options)


class _gaussian_laplace_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sigmas, self.axes, self.radii, self.borders, self.cval,
            self.output, self.options)


class _gaussian_gradient_magnitude_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sigmas, self.axes, self.radii, self.borders, self.cval,
            self.output, self.options)


class _fourier_gaussian_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.widths, self.n, self.axis, self.output, self.options)


class _fourier_uniform_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.widths, self.n, self.axis, self.output, self.options)


class _fourier_ellipsoid_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.widths, self.n, self.axis, self.output, self.options)


class _fourier_shift_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.widths, self.n, self.axis, self.output, self.options)


def distance_transform_edt(input: ArrayLike, sampling: float | Sequence[float] | None = None,
    return_distances: bool = True, return_indices: bool = False, distances: Array | None = None,
    indices: Array | None = None, **options: Unpack[Options]) -> Any:
    """The exact Euclidean distance to the nearest zero. Of equally near zeros it takes the first
    in column-major order. An image with no zero has one just before its first element along the
    first axis, as in SciPy.

    input: The image, of any type.
    sampling: The distance between elements along each axis, or one for them all. By default it
        is 1.
    return_distances: Whether the distances are computed.
    return_indices: Whether the coordinates of the nearest zeros are, as int32 along a new first
        axis.
    distances: An array that receives the distances, which are then not returned.
    indices: An array that receives the coordinates, which are then not returned.
    """
    call = _distance_transform_edt_call()
    call.function = _core.distance_transform_edt
    call.x = input
    call.sampling = sampling
    call.wanted = None
    call.options = options
    return _distances.euclidean(call, return_distances=return_distances,
        return_indices=return_indices, distances=distances, indices=indices)


def distance_transform_bf(input: ArrayLike, metric: str = "euclidean",
    sampling: float | Sequence[float] | None = None, return_distances: bool = True,
    return_indices: bool = False, distances: Array | None = None, indices: Array | None = None,
    **options: Unpack[Options]) -> Any:
    """What trying every zero gives, but in time that grows only with the image. Of equally near
    zeros it takes the last in row-major order. With no zero, each distance is the root of the
    greatest float64 or else the greatest uint32, and each coordinate is 0.

    input: The image, of any type and with one or more axes.
    metric: "euclidean", "chessboard", or "taxicab", which is also "cityblock" and "manhattan".
    sampling: The distance between elements along each axis, or one for them all. By default it
        is 1.
    return_distances: Whether the distances are computed.
    return_indices: Whether the coordinates of the nearest zeros are, as int32 along a new first
        axis.
    distances: An array that receives the distances, which are then not returned.
    indices: An array that receives the coordinates, which are then not returned.
    """
    call = _distance_transform_bf_call()
    call.function = _core.distance_transform_bf
    call.x = input
    call.metric = metric
    call.sampling = sampling
    call.wanted = None
    call.options = options
    return _distances.brute_force(call, return_distances=return_distances,
        return_indices=return_indices, distances=distances, indices=indices)


def distance_transform_cdt(input: ArrayLike, metric: str | ArrayLike = "chessboard",
    return_distances: bool = True, return_indices: bool = False, distances: Array | None = None,
    indices: Array | None = None, **options: Unpack[Options]) -> Any:
    """The chamfer distance to the nearest zero: the fewest steps between neighbours, as one pass
    forward through the image and one back find them.

    input: The image, of any type and with 1 to 12 axes.
    metric: "chessboard", "taxicab", which is also "cityblock" and "manhattan", or an array of
        length 3 along each axis that is nonzero for the neighbours of its centre.
    return_distances: Whether the distances are computed.
    return_indices: Whether the coordinates of the nearest zeros are, as int32 along a new first
        axis.
    distances: An array that receives the distances, which are then not returned.
    indices: An array that receives the coordinates, which are then not returned.
    """
    call = _distance_transform_cdt_call()
    call.function = _core.distance_transform_cdt
    call.x = input
    call.footprint = metric
    call.wanted = None
    call.options = options
    return _distances.chamfer(call, return_distances=return_distances,
        return_indices=return_indices, distances=distances, indices=indices)


def spline_filter(input: ArrayLike, order: int = 3, output: Array | DTypeLike | None = float,
    mode: Mode = "mirror", **options: Unpack[Options]) -> Array:
    """The coefficients of the B-spline that passes through the elements. The spline is mirrored
    at the ends, but for the reflecting and nearest borders, which reflect it, and the wrapping
    one with `grid`.

    input: The image.
    order: The order of the spline, up to 5. For 0 and 1 the coefficients are the elements.
    output: An array or a type for the result. None is the type of `input`.
    mode: What lies beyond the ends.
    """
    call = _spline_filter_call()
    call.function = _core.ndimage_spline_filter
    call.x = input
    call.order = order
    call.axes = None
    call.border = mode
    call.grid = False
    call.output = output
    call.options = options
    return _geometry.coefficients(call, mode=mode)


def spline_filter1d(input: ArrayLike, order: int = 3, axis: int = -1,
    output: Array | DTypeLike | None = float, mode: Mode = "mirror",
    **options: Unpack[Options]) -> Array:
    """The coefficients of the B-spline that passes through the elements. The spline is mirrored
    at the ends, but for the reflecting and nearest borders, which reflect it, and the wrapping
    one with `grid`.

    The modes "constant" and "wrap" do not interpolate beyond the ends, and their "grid-" forms
    do.

    input: The image.
    order: The order of the spline, up to 5. For 0 and 1 the coefficients are the elements.
    axis: The axis to filter.
    output: An array or a type for the result. None is the type of `input`.
    mode: What lies beyond the ends.
    """
    call = _spline_filter1d_call()
    call.function = _core.ndimage_spline_filter
    call.x = input
    call.order = order
    call.axes = axis
    call.border = mode
    call.grid = False
    call.output = output
    call.options = options
    return _geometry.sampled(call, mode=mode)


def affine_transform(input: ArrayLike, matrix: ArrayLike, offset: float | Sequence[float] = 0.0,
    output_shape: Shape | None = None, output: Array | DTypeLike | None = None, order: int = 3,
    mode: Mode = "constant", cval: Number = 0.0, prefilter: bool = True,
    **options: Unpack[Options]) -> Array:
    """For each position p of the result, `input` at the place `matrix @ p + offsets`.

    input: The image, which has 1 to 6 axes.
    matrix: The matrix, its diagonal, or a matrix for homogeneous coordinates, which overrides
        `offset`. It is read on the host.
    offset: The place of the result's first element.
    output_shape: The shape of the result, which by default is that of `output` or `input`.
    output: An array or a type for the result, which by default has the type of `input`.
    order: The order of the spline along each axis, up to 5.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
        as `spline_filter` gives them.
    """
    call = _affine_transform_call()
    call.function = _core.ndimage_affine_transform
    call.x = input
    call.matrix = matrix
    call.offsets = offset
    call.shape = output_shape
    call.order = order
    call.border = mode
    call.cval = cval
    call.grid = False
    call.prefilter = prefilter
    call.output = output
    call.options = options
    return _geometry.affine(call, mode=mode)


def shift(input: ArrayLike, shift: float | Sequence[float], output: Array | DTypeLike | None = None,
    order: int = 3, mode: Mode = "constant", cval: Number = 0.0, prefilter: bool = True,
    **options: Unpack[Options]) -> Array:
    """`input` moved along each axis, by any part of an element.

    input: The image, which has 1 to 6 axes.
    shift: How far it moves.
    output: An array or a type for the result, which by default has the type of `input`.
    order: The order of the spline along each axis, up to 5.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
        as `spline_filter` gives them.
    """
    call = _shift_call()
    call.function = _core.ndimage_shift
    call.x = input
    call.shifts = shift
    call.order = order
    call.border = mode
    call.cval = cval
    call.grid = False
    call.prefilter = prefilter
    call.output = output
    call.options = options
    return _geometry.shifted(call, mode=mode)


def zoom(input: ArrayLike, zoom: float | Sequence[float], output: Array | DTypeLike | None = None,
    order: int = 3, mode: Mode = "constant", cval: Number = 0.0, prefilter: bool = True, *,
    grid_mode: bool = False, **options: Unpack[Options]) -> Array:
    """`input` with each length times a factor, rounded to the nearest.

    input: The image, which has 1 to 6 axes.
    zoom: The factors.
    output: An array or a type for the result, which by default has the type of `input`.
    order: The order of the spline along each axis, up to 5.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
        as `spline_filter` gives them.
    grid_mode: Whether the outer edges of the first and last elements stay in place, and not
        their centres.
    """
    call = _zoom_call()
    call.function = _core.ndimage_zoom
    call.x = input
    call.factors = zoom
    call.order = order
    call.border = mode
    call.cval = cval
    call.grid = False
    call.prefilter = prefilter
    call.spans_cells = grid_mode
    call.output = output
    call.options = options
    return _geometry.zoomed(call, mode=mode)


def rotate(input: ArrayLike, angle: float, axes: Sequence[int] = (1, 0), reshape: bool = True,
    output: Array | DTypeLike | None = None, order: int = 3, mode: Mode = "constant",
    cval: Number = 0.0, prefilter: bool = True, **options: Unpack[Options]) -> Array:
    """`input` turned about its centre in the plane of two axes, from the lower of them toward the
    higher.

    input: The image, which has 2 or more axes.
    angle: The angle, in degrees.
    axes: The two axes of the plane.
    reshape: Whether the result is made large enough for the whole image.
    output: An array or a type for the result, which by default has the type of `input`.
    order: The order of the spline along each axis, up to 5.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
        as `spline_filter` gives them.
    """
    call = _rotate_call()
    call.function = _core.ndimage_rotate
    call.x = input
    call.angle = angle
    call.axis1 = 1
    call.axis2 = 0
    call.grows = reshape
    call.order = order
    call.border = mode
    call.cval = cval
    call.grid = False
    call.prefilter = prefilter
    call.output = output
    call.options = options
    return _geometry.rotated(call, axes=axes, mode=mode)


def label(input: ArrayLike, structure: ArrayLike | None = None,
    output: Array | DTypeLike | None = None, **options: Unpack[Options]) -> Any:
    """`label` with any neighbours and up to 12 axes.

    It returns the labels and their number, which it waits for, or only the number if `output` is
    an array.

    input: The image, of any real type.
    structure: A symmetric array of length 3 along each axis, which is nonzero for the neighbours
        of its centre.
    output: An array or a type for the labels, which by default are int32.
    """
    call = _label_call()
    call.function = _core.ndimage_label
    call.x = input
    call.footprint = structure
    call.output = output
    call.options = options
    return _measurements.numbered(call, output=output)


def watershed_ift(input: ArrayLike, markers: ArrayLike, structure: ArrayLike | None = None,
    output: Array | DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """Gives each element the label of the marker whose path to it has the lowest greatest step
    in height. SciPy's order of work decides between equal paths, so a single thread does it all,
    on a GPU too. As in SciPy, the end of each row is a neighbour of the start of the next.

    input: The heights, as uint8 or uint16.
    markers: Signed integers in the shape of `input`, which are 0 where there is no marker. Positive
        ones win ties against negative ones.
    structure: An array of length 3 along each axis, which is nonzero for the neighbours of its
        centre.
    output: An array for the result. As in SciPy, a type is ignored.
    """
    call = _watershed_ift_call()
    call.function = _core.watershed_ift
    call.x = input
    call.markers = markers
    call.footprint = structure
    call.options = options
    return _measurements.flooded(call, output=output)


def sum_labels(input: ArrayLike, labels: ArrayLike | None = None, index: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The sum of each region. It is float64 if `index` has an axis, and otherwise has the type
    that `sum` gives.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    return _core.ndimage_sum_labels(input, labels, index, options)


def sum(input: ArrayLike, labels: ArrayLike | None = None, index: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The sum of each region. It is float64 if `index` has an axis, and otherwise has the type
    that `sum` gives.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    return _core.ndimage_sum_labels(input, labels, index, options)


def mean(input: ArrayLike, labels: ArrayLike | None = None, index: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The mean of each region in double precision, or NaN if it is empty.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    return _core.ndimage_mean(input, labels, index, options)


def variance(input: ArrayLike, labels: ArrayLike | None = None, index: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The variance of each region in double precision, or NaN if it is empty.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    return _core.ndimage_variance(input, labels, index, options)


def standard_deviation(input: ArrayLike, labels: ArrayLike | None = None,
    index: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """The square root of `variance`.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    return _core.ndimage_standard_deviation(input, labels, index, options)


def center_of_mass(input: ArrayLike, labels: ArrayLike | None = None,
    index: ArrayLike | None = None, **options: Unpack[Options]) -> Any:
    """The mean coordinates of each region, weighted by `input`, along a last axis.

    It waits, and returns a tuple for one region, or a list of them.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    call = _center_of_mass_call()
    call.function = _core.ndimage_center_of_mass
    call.x = input
    call.labels = labels
    call.index = index
    call.options = options
    return _measurements.centres(call)


def median(input: ArrayLike, labels: ArrayLike | None = None, index: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The median of each region. If `index` has an axis, NaN counts as the greatest value, and
    as in SciPy an empty region gets the least value of the least label. Otherwise the call
    waits.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    return _core.ndimage_median(input, labels, index, options)


def extrema(input: ArrayLike, labels: ArrayLike | None = None, index: ArrayLike | None = None,
    **options: Unpack[Options]) -> tuple[Array, Array, Any, Any]:
    """The least and the greatest value of each region, and where they are. If `index` has an
    axis, NaN counts as the greatest value, the last of equal maxima is taken, and an empty
    region gets zeros. Otherwise NaN is passed on, the first is taken, and the call waits and
    fails if the region is empty.

    It waits, and returns the coordinates as a tuple for one region, or a list of them.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    call = _extrema_call()
    call.function = _core.ndimage_extrema
    call.x = input
    call.labels = labels
    call.index = index
    call.wanted = None
    call.options = options
    return _measurements.extremes(call)


def minimum(input: ArrayLike, labels: ArrayLike | None = None, index: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The least and the greatest value of each region, and where they are. If `index` has an
    axis, NaN counts as the greatest value, the last of equal maxima is taken, and an empty
    region gets zeros. Otherwise NaN is passed on, the first is taken, and the call waits and
    fails if the region is empty.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    Result minima: The least values.
    """
    found = _core.ndimage_extrema(input, labels, index, (True, False, False, False), options)
    return (found[0])


def maximum(input: ArrayLike, labels: ArrayLike | None = None, index: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The least and the greatest value of each region, and where they are. If `index` has an
    axis, NaN counts as the greatest value, the last of equal maxima is taken, and an empty
    region gets zeros. Otherwise NaN is passed on, the first is taken, and the call waits and
    fails if the region is empty.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    Result maxima: The greatest values.
    """
    found = _core.ndimage_extrema(input, labels, index, (False, True, False, False), options)
    return (found[1])


def minimum_position(input: ArrayLike, labels: ArrayLike | None = None,
    index: ArrayLike | None = None, **options: Unpack[Options]) -> Any:
    """The least and the greatest value of each region, and where they are. If `index` has an
    axis, NaN counts as the greatest value, the last of equal maxima is taken, and an empty
    region gets zeros. Otherwise NaN is passed on, the first is taken, and the call waits and
    fails if the region is empty.

    It returns only where the least are: a tuple for one region, or a list of them.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    call = _minimum_position_call()
    call.function = _core.ndimage_extrema
    call.x = input
    call.labels = labels
    call.index = index
    call.wanted = None
    call.options = options
    return _measurements.least_places(call)


def maximum_position(input: ArrayLike, labels: ArrayLike | None = None,
    index: ArrayLike | None = None, **options: Unpack[Options]) -> Any:
    """The least and the greatest value of each region, and where they are. If `index` has an
    axis, NaN counts as the greatest value, the last of equal maxima is taken, and an empty
    region gets zeros. Otherwise NaN is passed on, the first is taken, and the call waits and
    fails if the region is empty.

    It returns only where the greatest are: a tuple for one region, or a list of them.

    input: The values.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    call = _maximum_position_call()
    call.function = _core.ndimage_extrema
    call.x = input
    call.labels = labels
    call.index = index
    call.wanted = None
    call.options = options
    return _measurements.greatest_places(call)


def histogram(input: ArrayLike, min: float, max: float, bins: int, labels: ArrayLike | None = None,
    index: ArrayLike | None = None, **options: Unpack[Options]) -> Any:
    """How many values of each region fall into each of some equal bins, of which the last has
    its upper edge too.

    With an index it waits, and gives None for an empty region. For several regions it returns a
    list, where SciPy's is an array of objects.

    input: The values.
    min: The lower edge of the first bin.
    max: The upper edge of the last.
    bins: The number of bins.
    labels: Each element's label, which broadcasts with `input`. Without it, all of `input` is one
        region.
    index: The labels of the regions. Without it, all the positive labels are one region.
    """
    call = _histogram_call()
    call.function = _core.ndimage_histogram
    call.x = input
    call.low = min
    call.high = max
    call.bins = bins
    call.labels = labels
    call.index = index
    call.options = options
    return _measurements.binned(call)


def value_indices(arr: ArrayLike, *, ignore_value: ArrayLike | None = None,
    **options: Unpack[Options]) -> dict[Any, tuple[Array, ...]]:
    """Where each value of an image is. It waits for their number.

    It returns a dictionary from each value to its coordinates along each axis.

    arr: The image, whose type is an integer.
    ignore_value: A weak scalar, which is a value to leave out.
    """
    call = _value_indices_call()
    call.function = _core.value_indices
    call.x = arr
    call.ignored = ignore_value
    call.options = options
    return _measurements.grouped(call)


def grey_erosion(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """The least element of each window, each less its height. Without heights that is
    `minimum_filter`.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: A height for each place of the window. It is read on the host.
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
    call.heights = structure
    call.output = output
    call.options = options
    return _morphology.grey(call)


def grey_dilation(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """The greatest element of each reversed window, each plus its height.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: A height for each place of the window. It is read on the host.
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
    call.heights = structure
    call.output = output
    call.options = options
    return _morphology.grey(call)


def grey_opening(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """The `grey_dilation` of the `grey_erosion`, which removes narrow peaks.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: A height for each place of the window. It is read on the host.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _grey_opening_call()
    call.function = _core.grey_opening
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.heights = structure
    call.output = output
    call.options = options
    return _morphology.grey(call)


def grey_closing(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """The `grey_erosion` of the `grey_dilation`, which fills narrow pits.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: A height for each place of the window. It is read on the host.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _grey_closing_call()
    call.function = _core.grey_closing
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.heights = structure
    call.output = output
    call.options = options
    return _morphology.grey(call)


def white_tophat(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """`input` less its `grey_opening`.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: A height for each place of the window. It is read on the host.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _white_tophat_call()
    call.function = _core.white_tophat
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.heights = structure
    call.output = output
    call.options = options
    return _morphology.grey(call)


def black_tophat(input: ArrayLike, size: Ints | None = None, footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """The `grey_closing` less `input`.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: A height for each place of the window. It is read on the host.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _black_tophat_call()
    call.function = _core.black_tophat
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.heights = structure
    call.output = output
    call.options = options
    return _morphology.grey(call)


def morphological_gradient(input: ArrayLike, size: Ints | None = None,
    footprint: ArrayLike | None = None, structure: ArrayLike | None = None,
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0,
    origin: Ints = 0, *, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """The `grey_dilation` less the `grey_erosion`.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: A height for each place of the window. It is read on the host.
    output: An array for the result. As in SciPy, a type is ignored.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _morphological_gradient_call()
    call.function = _core.morphological_gradient
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.heights = structure
    call.output = output
    call.options = options
    return _morphology.grey_difference(call)


def morphological_laplace(input: ArrayLike, size: Ints | None = None,
    footprint: ArrayLike | None = None, structure: ArrayLike | None = None,
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0,
    origin: Ints = 0, *, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """The `grey_dilation` plus the `grey_erosion`, less twice `input`.

    input: The image, whose type is real.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    structure: A height for each place of the window. It is read on the host.
    output: An array for the result. As in SciPy, a type is ignored.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _morphological_laplace_call()
    call.function = _core.morphological_laplace
    call.x = input
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.borders = mode
    call.cval = cval
    call.heights = structure
    call.output = output
    call.options = options
    return _morphology.grey_difference(call)


def binary_erosion(input: ArrayLike, structure: ArrayLike | None = None, iterations: int = 1,
    mask: ArrayLike | None = None, output: Array | DTypeLike | None = None, border_value: int = 0,
    origin: Ints = 0, brute_force: bool = False, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """Whether all of each window is nonzero.

    input: The image, of any type.
    structure: An array whose nonzero places are the window, which by default is the nearest
        neighbours.
    iterations: How many times it is done. With 0 or less it goes on until nothing changes and
        may wait after each time, and it fails if the image comes round again without settling.
    mask: An array of the shape of `input`, which is nonzero where elements may change.
    output: An array for the result. As in SciPy, a type is ignored, and the result is bool.
    border_value: The value beyond the ends.
    origin: How far the window is shifted.
    brute_force: SciPy's choice of method. It changes nothing.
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
    return _morphology.binary(call, output=output)


def binary_dilation(input: ArrayLike, structure: ArrayLike | None = None, iterations: int = 1,
    mask: ArrayLike | None = None, output: Array | DTypeLike | None = None, border_value: int = 0,
    origin: Ints = 0, brute_force: bool = False, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """Whether any of each reversed window is nonzero.

    input: The image, of any type.
    structure: An array whose nonzero places are the window, which by default is the nearest
        neighbours.
    iterations: How many times it is done. With 0 or less it goes on until nothing changes and
        may wait after each time, and it fails if the image comes round again without settling.
    mask: An array of the shape of `input`, which is nonzero where elements may change.
    output: An array for the result. As in SciPy, a type is ignored, and the result is bool.
    border_value: The value beyond the ends.
    origin: How far the window is shifted.
    brute_force: SciPy's choice of method. It changes nothing.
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
    return _morphology.binary(call, output=output)


def binary_opening(input: ArrayLike, structure: ArrayLike | None = None, iterations: int = 1,
    output: Array | DTypeLike | None = None, origin: Ints = 0, mask: ArrayLike | None = None,
    border_value: int = 0, brute_force: bool = False, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """The `binary_dilation` of the `binary_erosion`, which removes what the window does not fit
    into.

    input: The image, of any type.
    structure: An array whose nonzero places are the window, which by default is the nearest
        neighbours.
    iterations: How many times it is done. With 0 or less it goes on until nothing changes and
        may wait after each time, and it fails if the image comes round again without settling.
    output: An array for the result. As in SciPy, a type is ignored, and the result is bool.
    origin: How far the window is shifted.
    mask: An array of the shape of `input`, which is nonzero where elements may change.
    border_value: The value beyond the ends.
    brute_force: SciPy's choice of method. It changes nothing.
    axes: The axes to filter. None is all of them.
    """
    call = _binary_opening_call()
    call.function = _core.binary_opening
    call.x = input
    call.sizes = None
    call.footprint = structure
    call.iterations = iterations
    call.mask = mask
    call.border_value = border_value
    call.axes = axes
    call.origins = origin
    call.options = options
    return _morphology.binary(call, output=output)


def binary_closing(input: ArrayLike, structure: ArrayLike | None = None, iterations: int = 1,
    output: Array | DTypeLike | None = None, origin: Ints = 0, mask: ArrayLike | None = None,
    border_value: int = 0, brute_force: bool = False, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """The `binary_erosion` of the `binary_dilation`, which fills the gaps that the window does
    not fit into.

    input: The image, of any type.
    structure: An array whose nonzero places are the window, which by default is the nearest
        neighbours.
    iterations: How many times it is done. With 0 or less it goes on until nothing changes and
        may wait after each time, and it fails if the image comes round again without settling.
    output: An array for the result. As in SciPy, a type is ignored, and the result is bool.
    origin: How far the window is shifted.
    mask: An array of the shape of `input`, which is nonzero where elements may change.
    border_value: The value beyond the ends.
    brute_force: SciPy's choice of method. It changes nothing.
    axes: The axes to filter. None is all of them.
    """
    call = _binary_closing_call()
    call.function = _core.binary_closing
    call.x = input
    call.sizes = None
    call.footprint = structure
    call.iterations = iterations
    call.mask = mask
    call.border_value = border_value
    call.axes = axes
    call.origins = origin
    call.options = options
    return _morphology.binary(call, output=output)


def binary_propagation(input: ArrayLike, structure: ArrayLike | None = None,
    mask: ArrayLike | None = None, output: Array | DTypeLike | None = None, border_value: int = 0,
    origin: Ints = 0, *, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """`binary_dilation` until nothing changes. It does not wait if the window is symmetric, has
    its own place, and is 3 long and centred along each of the axes.

    input: The image, of any type.
    structure: An array whose nonzero places are the window, which by default is the nearest
        neighbours.
    mask: An array of the shape of `input`, which is nonzero where elements may change.
    output: An array for the result. As in SciPy, a type is ignored, and the result is bool.
    border_value: The value beyond the ends.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _binary_propagation_call()
    call.function = _core.binary_propagation
    call.x = input
    call.sizes = None
    call.footprint = structure
    call.mask = mask
    call.border_value = border_value
    call.axes = axes
    call.origins = origin
    call.options = options
    return _morphology.binary(call, output=output)


def binary_fill_holes(input: ArrayLike, structure: ArrayLike | None = None,
    output: Array | DTypeLike | None = None, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Any:
    """Whether each element is nonzero, or a zero that no path of zeros joins to the outside.

    As in SciPy, it returns None if `output` is an array.

    input: The image, of any type.
    structure: An array whose nonzero places are the window, which by default is the nearest
        neighbours.
    output: An array for the result. As in SciPy, a type is ignored, and the result is bool.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _binary_fill_holes_call()
    call.function = _core.binary_fill_holes
    call.x = input
    call.sizes = None
    call.footprint = structure
    call.axes = axes
    call.origins = origin
    call.options = options
    return _morphology.filled(call, output=output)


def binary_hit_or_miss(input: ArrayLike, structure1: ArrayLike | None = None,
    structure2: ArrayLike | None = None, output: Array | DTypeLike | None = None,
    origin1: int | Sequence[int] | None = 0, origin2: int | Sequence[int] | None = None, *,
    axes: Axes = None, **options: Unpack[Options]) -> Any:
    """Whether all of one window is nonzero, and all of another is zero.

    As in SciPy, it returns None if `output` is an array.

    input: The image, of any type.
    structure1: An array whose nonzero places must be nonzero, which by default are the nearest
        neighbours.
    structure2: An array whose nonzero places must be zero, which by default are the first's
        zeros.
    output: An array for the result. As in SciPy, a type is ignored, and the result is bool.
    origin1: How far the window is shifted, which by default is 0.
    origin2: How far the second window is shifted, which by default is as far as the first.
    axes: The axes to filter. None is all of them.
    """
    call = _binary_hit_or_miss_call()
    call.function = _core.binary_hit_or_miss
    call.x = input
    call.sizes = None
    call.footprint = structure1
    call.miss_sizes = None
    call.miss_footprint = structure2
    call.axes = axes
    call.origins = origin1
    call.miss_origins = origin2
    call.options = options
    return _morphology.matched(call, output=output)


def iterate_structure(structure: ArrayLike, iterations: int, origin: Ints | None = None, *,
    device: DeviceLike = None, **options: Unpack[Options]) -> Any:
    """The bool footprint with which one dilation does what several do with this one.

    With fewer than 2 iterations the result is a copy, of the structure's own type.

    structure: An array whose nonzero places are the window. It is read on the host.
    iterations: How many dilations it stands for. Anything less than 1 counts as 1.
    origin: The window's origin. With one, and 2 or more iterations, the result comes with its
        own.
    device: Where the result goes. The default is the current device.
    """
    call = _iterate_structure_call()
    call.function = _core.iterate_structure
    call.shape = None
    call.footprint = structure
    call.iterations = iterations
    call.device = device_value(device)
    call.options = options
    return _morphology.iterated(call, origin=origin)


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

    The modes "constant" and "wrap" do not interpolate beyond the ends, and their "grid-" forms
    do.

    input: The image, which has 1 to 6 axes and is not empty.
    coordinates: The real places. Its first axis has a coordinate for each axis of `input`, and its
        other axes are those of the result.
    output: An array or a type for the result, which by default has the type of `input`.
    order: The order of the spline along each axis, up to 5: 0 takes the nearest element, 1 is
        linear and 3 is cubic.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    prefilter: Whether the spline passes through the elements. If not, they are its coefficients,
        as `spline_filter` gives them.
    """
    call = _map_coordinates_call()
    call.function = _core.ndimage_map_coordinates
    call.x = input
    call.coordinates = coordinates
    call.order = order
    call.border = mode
    call.cval = cval
    call.grid = False
    call.prefilter = prefilter
    call.output = output
    call.options = options
    return _geometry.sampled(call, mode=mode)


def percentile_filter(input: ArrayLike, percentile: float, size: Ints | None = None,
    footprint: ArrayLike | None = None, output: Array | DTypeLike | None = None,
    mode: Mode = "reflect", cval: Number = 0.0, origin: Ints = 0, *, axes: Axes = None,
    **options: Unpack[Options]) -> Array:
    """Element n * percentile / 100 of each sorted window of n elements, rounded down, or for 100
    the last.

    input: The image, whose type is real.
    percentile: From 0 to 100. A negative one counts down from 100.
    size: The lengths of the box that is the window.
    footprint: In place of a box, an array whose nonzero places are the window. It is read on the
        host.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends.
    cval: What a constant border holds. Other borders ignore it.
    origin: How far the window is shifted.
    axes: The axes to filter. None is all of them.
    """
    call = _percentile_filter_call()
    call.function = _core.ndimage_percentile_filter
    call.x = input
    call.percentile = percentile
    call.sizes = size
    call.footprint = footprint
    call.axes = axes
    call.origins = origin
    call.border = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.picking(call)


def sobel(input: ArrayLike, axis: int = -1, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, **options: Unpack[Options]) -> Array:
    """The difference of the two neighbours along one axis, summed with weights 1, 2 and 1 along
    each of the others.

    input: The image.
    axis: The axis to filter.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends of each axis of `input`, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    """
    call = _sobel_call()
    call.function = _core.ndimage_sobel
    call.x = input
    call.axis = axis
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.edges(call)


def prewitt(input: ArrayLike, axis: int = -1, output: Array | DTypeLike | None = None,
    mode: Modes = "reflect", cval: Number = 0.0, **options: Unpack[Options]) -> Array:
    """The difference of the two neighbours along one axis, summed over three elements along each
    of the others.

    input: The image.
    axis: The axis to filter.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends of each axis of `input`, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    """
    call = _prewitt_call()
    call.function = _core.ndimage_prewitt
    call.x = input
    call.axis = axis
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.edges(call)


def laplace(input: ArrayLike, output: Array | DTypeLike | None = None, mode: Modes = "reflect",
    cval: Number = 0.0, *, axes: Axes = None, **options: Unpack[Options]) -> Array:
    """The sum of the second differences along the axes.

    input: The image.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond the ends, which by default is their reflection.
    cval: What a constant border holds. Other borders ignore it.
    axes: The axes to filter. None is all of them.
    """
    call = _laplace_call()
    call.function = _core.ndimage_laplace
    call.x = input
    call.axes = axes
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.summed(call)


def gaussian_laplace(input: ArrayLike, sigma: float | Sequence[float],
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0, *,
    axes: Axes = None, truncate: float = 4.0, radius: int | Sequence[int | None] | None = None,
    **options: Unpack[Options]) -> Array:
    """The sum of the second derivatives along the axes, of `input` convolved with a Gaussian.

    input: The image.
    sigma: The standard deviation along each of the axes.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond all the ends for each derivative, by default their reflection.
    cval: What a constant border holds. Other borders ignore it.
    axes: The axes of the derivatives. None is all of them.
    truncate: How many standard deviations from their middles the weights end.
    radius: How many elements from their middles they end, in place of `truncate`.
    """
    call = _gaussian_laplace_call()
    call.function = _core.ndimage_gaussian_laplace
    call.x = input
    call.sigmas = sigma
    call.axes = axes
    call.radii = radius
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.gaussian_along_axes(call, sigma=sigma, truncate=truncate)


def gaussian_gradient_magnitude(input: ArrayLike, sigma: float | Sequence[float],
    output: Array | DTypeLike | None = None, mode: Modes = "reflect", cval: Number = 0.0, *,
    axes: Axes = None, truncate: float = 4.0, radius: int | Sequence[int | None] | None = None,
    **options: Unpack[Options]) -> Array:
    """The length of the gradient along the axes, of `input` convolved with a Gaussian.

    input: The image.
    sigma: The standard deviation along each axis of `input`, or one for them all.
    output: An array or a type for the result, which by default has the type of `input`.
    mode: What lies beyond all the ends for each derivative, by default their reflection.
    cval: What a constant border holds. Other borders ignore it.
    axes: The axes of the derivatives. None is all of them.
    truncate: How many standard deviations from their middles the weights end.
    radius: How many elements from their middles they end, in place of `truncate`.
    """
    call = _gaussian_gradient_magnitude_call()
    call.function = _core.ndimage_gaussian_gradient_magnitude
    call.x = input
    call.sigmas = sigma
    call.axes = axes
    call.radii = radius
    call.borders = mode
    call.cval = cval
    call.output = output
    call.options = options
    return _filters.gaussian_derivatives(call, sigma=sigma, truncate=truncate)


def fourier_gaussian(input: ArrayLike, sigma: float | Sequence[float], n: int = -1, axis: int = -1,
    output: Array | DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """A Fourier transform times that of a Gaussian.

    input: The transform of an image, over all its axes.
    sigma: The standard deviations.
    n: For the transform of a real image, that image's length along `axis`. Otherwise negative.
    axis: The axis to filter.
    output: An array or an inexact type for the result.
    """
    call = _fourier_gaussian_call()
    call.function = _core.ndimage_fourier_gaussian
    call.x = input
    call.widths = sigma
    call.n = n
    call.axis = axis
    call.output = output
    call.options = options
    return _filters.fourier(call)


def fourier_uniform(input: ArrayLike, size: float | Sequence[float], n: int = -1, axis: int = -1,
    output: Array | DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """A Fourier transform times that of a box whose sum is 1.

    input: The transform of an image, over all its axes.
    size: The lengths of the box.
    n: For the transform of a real image, that image's length along `axis`. Otherwise negative.
    axis: The axis to filter.
    output: An array or an inexact type for the result.
    """
    call = _fourier_uniform_call()
    call.function = _core.ndimage_fourier_uniform
    call.x = input
    call.widths = size
    call.n = n
    call.axis = axis
    call.output = output
    call.options = options
    return _filters.fourier(call)


def fourier_ellipsoid(input: ArrayLike, size: float | Sequence[float], n: int = -1, axis: int = -1,
    output: Array | DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """A Fourier transform of 1 to 3 axes times that of an ellipsoid whose sum is 1.

    input: The transform of an image, over all its axes.
    size: The diameters of the ellipsoid.
    n: For the transform of a real image, that image's length along `axis`. Otherwise negative.
    axis: The axis to filter.
    output: An array or an inexact type for the result.
    """
    call = _fourier_ellipsoid_call()
    call.function = _core.ndimage_fourier_ellipsoid
    call.x = input
    call.widths = size
    call.n = n
    call.axis = axis
    call.output = output
    call.options = options
    return _filters.fourier(call)


def fourier_shift(input: ArrayLike, shift: float | Sequence[float], n: int = -1, axis: int = -1,
    output: Array | DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The Fourier transform of an image that is moved, from that of the image.

    input: The transform of an image, over all its axes.
    shift: How far it moves along each axis.
    n: For the transform of a real image, that image's length along `axis`. Otherwise negative.
    axis: The axis to filter.
    output: An array or an inexact type for the result.
    """
    call = _fourier_shift_call()
    call.function = _core.ndimage_fourier_shift
    call.x = input
    call.widths = shift
    call.n = n
    call.axis = axis
    call.output = output
    call.options = options
    return _filters.fourier(call)
