// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/distance_transform.h>
#include <rill/filter.h>
#include <rill/geometry.h>
#include <rill/label.h>
#include <rill/measurements.h>
#include <rill/morphology.h>
#include <rill/ndimage.h>

#include "ops/common.hpp"

namespace rill::ops {

struct NearestZeros {
  Array distances;
  Array indices;
};

struct LastNearestZeros {
  Array distances;
  Array indices;
};

struct ReachedZeros {
  Array distances;
  Array indices;
};

struct Labels {
  Array labels;
  Array count;
};

struct Regions {
  Array areas;
  Array centroids;
  Array boxes;
};

struct NumberedRegions {
  Array labels;
  Array count;
};

struct RegionExtrema {
  Array minima;
  Array maxima;
  Array minimum_positions;
  Array maximum_positions;
};

struct RegionHistograms {
  Array counts;
  Array areas;
};

struct ValueIndices {
  Array values;
  Array starts;
  Array coordinates;
};

// The exact Euclidean distance to the nearest zero. Of equally near zeros it takes the first in
// column-major order. An image with no zero has one just before its first element along the
// first axis, as in SciPy.
NearestZeros distance_transform_edt(const Array& x, Numbers<double> sampling = {},
    const Request& request = {});

// What trying every zero gives, but in time that grows only with the image. Of equally near
// zeros it takes the last in row-major order. With no zero, each distance is the root of the
// greatest float64 or else the greatest uint32, and each coordinate is 0.
LastNearestZeros distance_transform_bf(const Array& x,
    rill_grid_metric metric = RILL_GRID_METRIC_EUCLIDEAN, Numbers<double> sampling = {},
    const Request& request = {});

// The chamfer distance to the nearest zero: the fewest steps between neighbours, as one pass
// forward through the image and one back find them.
ReachedZeros distance_transform_cdt(const Array& x, Numbers<uint8_t> footprint = {},
    const Request& request = {});

// The sum of each window times the conjugated weights, in the type that `x`, the weights and the
// fill promote to, or in the option `dtype`.
Array correlate_filter(const Array& x, const Array& weights, const AxisList& axes = {},
    Numbers<int64_t> origins = {}, rill_border border = RILL_BORDER_REFLECT, const Array& fill = {},
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, const Request& request = {});

// The sum of each window times the reversed weights, in the type that `correlate_filter` would
// give.
Array convolve_filter(const Array& x, const Array& weights, const AxisList& axes = {},
    Numbers<int64_t> origins = {}, rill_border border = RILL_BORDER_REFLECT, const Array& fill = {},
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, const Request& request = {});

// `correlate_filter` along each axis in turn, but weights of zero take part.
Array separable_filter(const Array& x, std::span<const Array> weights, const AxisList& axes = {},
    Numbers<int64_t> origins = {}, rill_border border = RILL_BORDER_REFLECT, const Array& fill = {},
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, const Request& request = {});

// `x` convolved along each axis in turn with a Gaussian, or with a derivative of one. Integers
// give float64, unless the option `dtype` is another inexact type.
Array gaussian_filter(const Array& x, const AxisList& axes, Numbers<double> sigmas,
    Numbers<int32_t> orders = {}, Numbers<int64_t> radii = {},
    rill_border border = RILL_BORDER_REFLECT, const Array& fill = {}, const Request& request = {});

// The mean of a box, taken along each axis in turn, in the type that `gaussian_filter` would
// give.
Array uniform_filter(const Array& x, const AxisList& axes, Numbers<int64_t> sizes,
    Numbers<int64_t> origins = {}, rill_border border = RILL_BORDER_REFLECT, const Array& fill = {},
    const Request& request = {});

// The least element of each window, or NaN if it has one.
Array minimum_filter(const Array& x, const AxisList& axes, Numbers<int64_t> sizes,
    Numbers<uint8_t> footprint = {}, Numbers<int64_t> origins = {},
    rill_border border = RILL_BORDER_REFLECT, const Array& fill = {}, const Request& request = {});

// The greatest element of each window, or NaN if it has one.
Array maximum_filter(const Array& x, const AxisList& axes, Numbers<int64_t> sizes,
    Numbers<uint8_t> footprint = {}, Numbers<int64_t> origins = {},
    rill_border border = RILL_BORDER_REFLECT, const Array& fill = {}, const Request& request = {});

// Element n / 2 of each sorted window of n elements, where NaN is last.
Array median_filter(const Array& x, const AxisList& axes, Numbers<int64_t> sizes,
    Numbers<uint8_t> footprint = {}, Numbers<int64_t> origins = {},
    rill_border border = RILL_BORDER_REFLECT, const Array& fill = {}, const Request& request = {});

// One element of each window in the order of `sort`, where NaN is last.
Array rank_filter(const Array& x, const AxisList& axes, int64_t rank, Numbers<int64_t> sizes,
    Numbers<uint8_t> footprint = {}, Numbers<int64_t> origins = {},
    rill_border border = RILL_BORDER_REFLECT, const Array& fill = {}, const Request& request = {});

// `x`, extended by the border, at places between its elements. The constant and wrapping borders
// are SciPy's "grid-constant" and "grid-wrap". Integers give float64. It computes in double
// precision, unless the order is 0 or 1 and the option `dtype` is another inexact type.
Array map_coordinates(const Array& x, const Array& coordinates, int32_t order,
    rill_border border = RILL_BORDER_CONSTANT, const Array& fill = {}, const Request& request = {});

// The coefficients of the B-spline that passes through the elements. The spline is mirrored at
// the ends, but for the reflecting and nearest borders, which reflect it, and the wrapping one
// with `grid`.
Array ndimage_spline_filter(const Array& x, int32_t order = 3, const AxisList& axes = {},
    rill_border border = RILL_BORDER_MIRROR, bool grid = false,
    rill_dtype output = RILL_DTYPE_DEFAULT);

// For each position p of the result, `x` at the place `matrix @ p + offsets`.
Array ndimage_affine_transform(const Array& x, Numbers<double> matrix, Numbers<double> offsets,
    const Dims& shape, int32_t order = 3, rill_border border = RILL_BORDER_CONSTANT,
    const Array& cval = {}, bool grid = false, bool prefilter = true,
    rill_dtype output = RILL_DTYPE_DEFAULT);

// `x` moved along each axis, by any part of an element.
Array ndimage_shift(const Array& x, Numbers<double> shifts, int32_t order = 3,
    rill_border border = RILL_BORDER_CONSTANT, const Array& cval = {}, bool grid = false,
    bool prefilter = true, rill_dtype output = RILL_DTYPE_DEFAULT);

// `x` with each length times a factor, rounded to the nearest.
Array ndimage_zoom(const Array& x, Numbers<double> factors, int32_t order = 3,
    rill_border border = RILL_BORDER_CONSTANT, const Array& cval = {}, bool grid = false,
    bool prefilter = true, bool spans_cells = false, rill_dtype output = RILL_DTYPE_DEFAULT);

// `x` turned about its centre in the plane of two axes, from the lower of them toward the
// higher.
Array ndimage_rotate(const Array& x, double angle, int32_t axis1 = 1, int32_t axis2 = 0,
    bool grows = true, int32_t order = 3, rill_border border = RILL_BORDER_CONSTANT,
    const Array& cval = {}, bool grid = false, bool prefilter = true,
    rill_dtype output = RILL_DTYPE_DEFAULT);

// Numbers the connected regions of nonzero elements from 1, in the row-major order of their
// first elements, as scipy.ndimage.label does. The rest is 0.
Labels label(const Array& mask, int32_t connectivity = 1, const Request& request = {});

// The size, centre and bounding box of numbered regions. Row i of each result is for region i +
// 1.
Regions measure_regions(const Array& labels, int64_t count, const Request& request = {});

// `label` with any neighbours and up to 12 axes.
NumberedRegions ndimage_label(const Array& x, Numbers<uint8_t> footprint = {},
    rill_dtype output = RILL_DTYPE_DEFAULT);

// Gives each element the label of the marker whose path to it has the lowest greatest step in
// height. SciPy's order of work decides between equal paths, so a single thread does it all, on
// a GPU too. As in SciPy, the end of each row is a neighbour of the start of the next.
Array watershed_ift(const Array& x, const Array& markers, Numbers<uint8_t> footprint = {});

// The sum of each region. It is float64 if `index` has an axis, and otherwise has the type that
// `sum` gives.
Array ndimage_sum_labels(const Array& x, const Array& labels = {}, const Array& index = {});

// The mean of each region in double precision, or NaN if it is empty.
Array ndimage_mean(const Array& x, const Array& labels = {}, const Array& index = {});

// The variance of each region in double precision, or NaN if it is empty.
Array ndimage_variance(const Array& x, const Array& labels = {}, const Array& index = {});

// The square root of `ndimage_variance`.
Array ndimage_standard_deviation(const Array& x, const Array& labels = {}, const Array& index = {});

// The mean coordinates of each region, weighted by `x`, along a last axis.
Array ndimage_center_of_mass(const Array& x, const Array& labels = {}, const Array& index = {});

// The median of each region. If `index` has an axis, NaN counts as the greatest value, and as in
// SciPy an empty region gets the least value of the least label. Otherwise the call waits.
Array ndimage_median(const Array& x, const Array& labels = {}, const Array& index = {});

// The least and the greatest value of each region, and where they are. If `index` has an axis,
// NaN counts as the greatest value, the last of equal maxima is taken, and an empty region gets
// zeros. Otherwise NaN is passed on, the first is taken, and the call waits and fails if the
// region is empty.
RegionExtrema ndimage_extrema(const Array& x, const Array& labels = {}, const Array& index = {},
    const Request& request = {});

// How many values of each region fall into each of some equal bins, of which the last has its
// upper edge too.
RegionHistograms ndimage_histogram(const Array& x, double low, double high, int64_t bins,
    const Array& labels = {}, const Array& index = {});

// Where each value of an image is. It waits for their number.
ValueIndices value_indices(const Array& x, const Array& ignored = {});

// The least element of each window, each less its height. Without heights that is
// `ndimage_minimum_filter`.
Array grey_erosion(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, Numbers<double> heights = {}, rill_dtype output = RILL_DTYPE_DEFAULT,
    const Request& request = {});

// The greatest element of each reversed window, each plus its height.
Array grey_dilation(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, Numbers<double> heights = {}, rill_dtype output = RILL_DTYPE_DEFAULT,
    const Request& request = {});

// The `grey_dilation` of the `grey_erosion`, which removes narrow peaks.
Array grey_opening(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, Numbers<double> heights = {}, rill_dtype output = RILL_DTYPE_DEFAULT,
    const Request& request = {});

// The `grey_erosion` of the `grey_dilation`, which fills narrow pits.
Array grey_closing(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, Numbers<double> heights = {}, rill_dtype output = RILL_DTYPE_DEFAULT,
    const Request& request = {});

// `x` less its `grey_opening`.
Array white_tophat(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, Numbers<double> heights = {}, rill_dtype output = RILL_DTYPE_DEFAULT);

// The `grey_closing` less `x`.
Array black_tophat(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, Numbers<double> heights = {}, rill_dtype output = RILL_DTYPE_DEFAULT);

// The `grey_dilation` less the `grey_erosion`.
Array morphological_gradient(const Array& x, Numbers<int64_t> sizes,
    Numbers<uint8_t> footprint = {}, const AxisList& axes = {}, Numbers<int64_t> origins = {},
    Numbers<rill_border> borders = {}, const Array& cval = {}, Numbers<double> heights = {},
    rill_dtype output = RILL_DTYPE_DEFAULT);

// The `grey_dilation` plus the `grey_erosion`, less twice `x`.
Array morphological_laplace(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, Numbers<double> heights = {}, rill_dtype output = RILL_DTYPE_DEFAULT);

// Whether all of each window is nonzero.
Array binary_erosion(const Array& x, Numbers<int64_t> sizes = {}, Numbers<uint8_t> footprint = {},
    int64_t iterations = 1, const Array& mask = {}, bool border_value = false,
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, const Request& request = {});

// Whether any of each reversed window is nonzero.
Array binary_dilation(const Array& x, Numbers<int64_t> sizes = {}, Numbers<uint8_t> footprint = {},
    int64_t iterations = 1, const Array& mask = {}, bool border_value = false,
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, const Request& request = {});

// The `binary_dilation` of the `binary_erosion`, which removes what the window does not fit
// into.
Array binary_opening(const Array& x, Numbers<int64_t> sizes = {}, Numbers<uint8_t> footprint = {},
    int64_t iterations = 1, const Array& mask = {}, bool border_value = false,
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, const Request& request = {});

// The `binary_erosion` of the `binary_dilation`, which fills the gaps that the window does not
// fit into.
Array binary_closing(const Array& x, Numbers<int64_t> sizes = {}, Numbers<uint8_t> footprint = {},
    int64_t iterations = 1, const Array& mask = {}, bool border_value = false,
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, const Request& request = {});

// `binary_dilation` until nothing changes. It does not wait if the window is symmetric, has its
// own place, and is 3 long and centred along each of the axes.
Array binary_propagation(const Array& x, Numbers<int64_t> sizes = {},
    Numbers<uint8_t> footprint = {}, const Array& mask = {}, bool border_value = false,
    const AxisList& axes = {}, Numbers<int64_t> origins = {});

// Whether each element is nonzero, or a zero that no path of zeros joins to the outside.
Array binary_fill_holes(const Array& x, Numbers<int64_t> sizes = {},
    Numbers<uint8_t> footprint = {}, const AxisList& axes = {}, Numbers<int64_t> origins = {});

// Whether all of one window is nonzero, and all of another is zero.
Array binary_hit_or_miss(const Array& x, Numbers<int64_t> sizes = {},
    Numbers<uint8_t> footprint = {}, Numbers<int64_t> miss_sizes = {},
    Numbers<uint8_t> miss_footprint = {}, const AxisList& axes = {}, Numbers<int64_t> origins = {},
    Numbers<int64_t> miss_origins = {});

// The bool footprint with which one dilation does what several do with this one.
Array iterate_structure(const Dims& shape, Numbers<uint8_t> footprint, int64_t iterations);

// The bool footprint of an element and its neighbours, which has length 3 along each axis.
Array generate_binary_structure(int32_t rank, int32_t connectivity);

// The sum of each window times the conjugated weights. Complex weights give a complex result.
Array ndimage_correlate(const Array& x, const Array& weights, const AxisList& axes = {},
    Numbers<int64_t> origins = {}, rill_border border = RILL_BORDER_REFLECT, const Array& cval = {},
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, rill_dtype output = RILL_DTYPE_DEFAULT,
    const Request& request = {});

// The sum of each window times the reversed weights. Complex weights give a complex result.
Array ndimage_convolve(const Array& x, const Array& weights, const AxisList& axes = {},
    Numbers<int64_t> origins = {}, rill_border border = RILL_BORDER_REFLECT, const Array& cval = {},
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, rill_dtype output = RILL_DTYPE_DEFAULT,
    const Request& request = {});

// `ndimage_correlate` along one axis, but every weight takes part.
Array ndimage_correlate1d(const Array& x, const Array& weights, int32_t axis = -1,
    int64_t origin = 0, rill_border border = RILL_BORDER_REFLECT, const Array& cval = {},
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, rill_dtype output = RILL_DTYPE_DEFAULT,
    const Request& request = {});

// `ndimage_convolve` along one axis, but every weight takes part.
Array ndimage_convolve1d(const Array& x, const Array& weights, int32_t axis = -1,
    int64_t origin = 0, rill_border border = RILL_BORDER_REFLECT, const Array& cval = {},
    rill_convolution_method method = RILL_CONVOLUTION_AUTO, rill_dtype output = RILL_DTYPE_DEFAULT,
    const Request& request = {});

// `ndimage_correlate1d` along each axis in turn.
Array ndimage_separable_filter(const Array& x, std::span<const Array> weights,
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, rill_convolution_method method = RILL_CONVOLUTION_AUTO,
    rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// `x` convolved along each axis in turn with a Gaussian, or with a derivative of one.
Array ndimage_gaussian_filter(const Array& x, Numbers<double> sigmas, const AxisList& axes = {},
    Numbers<int32_t> orders = {}, Numbers<int64_t> radii = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// The mean of a box, taken along each axis in turn.
Array ndimage_uniform_filter(const Array& x, Numbers<int64_t> sizes, const AxisList& axes = {},
    Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {}, const Array& cval = {},
    rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// The least element of each window, or NaN if it has one. Only a whole box may have a border for
// each axis.
Array ndimage_minimum_filter(const Array& x, Numbers<int64_t> sizes,
    Numbers<uint8_t> footprint = {}, const AxisList& axes = {}, Numbers<int64_t> origins = {},
    Numbers<rill_border> borders = {}, const Array& cval = {},
    rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// The greatest element of each window, or NaN if it has one. Only a whole box may have a border
// for each axis.
Array ndimage_maximum_filter(const Array& x, Numbers<int64_t> sizes,
    Numbers<uint8_t> footprint = {}, const AxisList& axes = {}, Numbers<int64_t> origins = {},
    Numbers<rill_border> borders = {}, const Array& cval = {},
    rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// Element n / 2 of each sorted window of n elements, where NaN is last.
Array ndimage_median_filter(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {},
    rill_border border = RILL_BORDER_REFLECT, const Array& cval = {},
    rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// One element of each window in the order of `sort`, where NaN is last.
Array ndimage_rank_filter(const Array& x, int64_t rank, Numbers<int64_t> sizes,
    Numbers<uint8_t> footprint = {}, const AxisList& axes = {}, Numbers<int64_t> origins = {},
    rill_border border = RILL_BORDER_REFLECT, const Array& cval = {},
    rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// `x` at places between its elements. An integer result is rounded to the nearest value that its
// type has.
Array ndimage_map_coordinates(const Array& x, const Array& coordinates, int32_t order,
    rill_border border = RILL_BORDER_CONSTANT, const Array& cval = {}, bool grid = false,
    bool prefilter = true, rill_dtype output = RILL_DTYPE_DEFAULT);

// Element n * percentile / 100 of each sorted window of n elements, rounded down, or for 100 the
// last.
Array ndimage_percentile_filter(const Array& x, double percentile, Numbers<int64_t> sizes,
    Numbers<uint8_t> footprint = {}, const AxisList& axes = {}, Numbers<int64_t> origins = {},
    rill_border border = RILL_BORDER_REFLECT, const Array& cval = {},
    rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// The difference of the two neighbours along one axis, summed with weights 1, 2 and 1 along each
// of the others.
Array ndimage_sobel(const Array& x, int32_t axis = -1, Numbers<rill_border> borders = {},
    const Array& cval = {}, rill_dtype output = RILL_DTYPE_DEFAULT);

// The difference of the two neighbours along one axis, summed over three elements along each of
// the others.
Array ndimage_prewitt(const Array& x, int32_t axis = -1, Numbers<rill_border> borders = {},
    const Array& cval = {}, rill_dtype output = RILL_DTYPE_DEFAULT);

// The sum of the second differences along the axes.
Array ndimage_laplace(const Array& x, const AxisList& axes = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, rill_dtype output = RILL_DTYPE_DEFAULT);

// The sum of the second derivatives along the axes, of `x` convolved with a Gaussian.
Array ndimage_gaussian_laplace(const Array& x, Numbers<double> sigmas, const AxisList& axes = {},
    Numbers<int64_t> radii = {}, Numbers<rill_border> borders = {}, const Array& cval = {},
    rill_dtype output = RILL_DTYPE_DEFAULT);

// The length of the gradient along the axes, of `x` convolved with a Gaussian.
Array ndimage_gaussian_gradient_magnitude(const Array& x, Numbers<double> sigmas,
    const AxisList& axes = {}, Numbers<int64_t> radii = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, rill_dtype output = RILL_DTYPE_DEFAULT);

// A Fourier transform times that of a Gaussian.
Array ndimage_fourier_gaussian(const Array& x, Numbers<double> widths, int64_t n = -1,
    int32_t axis = -1, rill_dtype output = RILL_DTYPE_DEFAULT);

// A Fourier transform times that of a box whose sum is 1.
Array ndimage_fourier_uniform(const Array& x, Numbers<double> widths, int64_t n = -1,
    int32_t axis = -1, rill_dtype output = RILL_DTYPE_DEFAULT);

// A Fourier transform of 1 to 3 axes times that of an ellipsoid whose sum is 1.
Array ndimage_fourier_ellipsoid(const Array& x, Numbers<double> widths, int64_t n = -1,
    int32_t axis = -1, rill_dtype output = RILL_DTYPE_DEFAULT);

// The Fourier transform of an image that is moved, from that of the image.
Array ndimage_fourier_shift(const Array& x, Numbers<double> widths, int64_t n = -1,
    int32_t axis = -1, rill_dtype output = RILL_DTYPE_DEFAULT);

}  // namespace rill::ops
