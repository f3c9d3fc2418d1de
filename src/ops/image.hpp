// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/filter.h>
#include <rill/label.h>
#include <rill/morphology.h>
#include <rill/ndimage.h>

#include "ops/common.hpp"

namespace rill::ops {

struct Labels {
  Array labels;
  Array count;
};

struct Regions {
  Array areas;
  Array centroids;
  Array boxes;
};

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
// precision, unless the option `dtype` is another inexact type.
Array map_coordinates(const Array& x, const Array& coordinates, int32_t order,
    rill_border border = RILL_BORDER_CONSTANT, const Array& fill = {}, const Request& request = {});

// Numbers the connected regions of nonzero elements from 1, in the row-major order of their
// first elements, as scipy.ndimage.label does. The rest is 0.
Labels label(const Array& mask, int32_t connectivity = 1, const Request& request = {});

// The size, centre and bounding box of numbered regions. Row i of each result is for region i +
// 1.
Regions measure_regions(const Array& labels, int64_t count, const Request& request = {});

// `ndimage_minimum_filter` under another name.
Array grey_erosion(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// `ndimage_maximum_filter` with the window reversed.
Array grey_dilation(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {},
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, Numbers<rill_border> borders = {},
    const Array& cval = {}, rill_dtype output = RILL_DTYPE_DEFAULT, const Request& request = {});

// Whether all of each window is nonzero.
Array binary_erosion(const Array& x, Numbers<int64_t> sizes = {}, Numbers<uint8_t> footprint = {},
    int64_t iterations = 1, const Array& mask = {}, bool border_value = false,
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, const Request& request = {});

// Whether any of each reversed window is nonzero.
Array binary_dilation(const Array& x, Numbers<int64_t> sizes = {}, Numbers<uint8_t> footprint = {},
    int64_t iterations = 1, const Array& mask = {}, bool border_value = false,
    const AxisList& axes = {}, Numbers<int64_t> origins = {}, const Request& request = {});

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
    rill_dtype output = RILL_DTYPE_DEFAULT);

}  // namespace rill::ops
