// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/image.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_distance_transform_edt(rill_array* distances, rill_array* indices, rill_array x,
    const double* sampling, int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::distance_transform_edt(x_found,
        list_argument(sampling, count, "sampling"), call.request({distances, indices}));
    call.finish_all({{distances, &found.distances}, {indices, &found.indices}});
  });
}

rill_status rill_distance_transform_bf(rill_array* distances, rill_array* indices, rill_array x,
    rill_grid_metric metric, const double* sampling, int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::distance_transform_bf(x_found,
        constant_argument(metric, 0, 2, "metric", "rill_grid_metric"),
        list_argument(sampling, count, "sampling"), call.request({distances, indices}));
    call.finish_all({{distances, &found.distances}, {indices, &found.indices}});
  });
}

rill_status rill_distance_transform_cdt(rill_array* distances, rill_array* indices, rill_array x,
    const uint8_t* footprint, int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::distance_transform_cdt(x_found,
        list_argument(footprint, count, "footprint"), call.request({distances, indices}));
    call.finish_all({{distances, &found.distances}, {indices, &found.indices}});
  });
}

rill_status rill_correlate_filter(rill_array* result, rill_array x, rill_array weights,
    const int32_t* axes, int32_t count, const int64_t* origins, rill_border border, rill_array fill,
    rill_convolution_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.array(weights, "weights");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::correlate_filter(x_found, weights_found, axes_argument(axes, count, "axes"),
        list_argument(origins, origins == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found,
        constant_argument(method, 0, 2, "method", "rill_convolution_method"), call.request()));
  });
}

rill_status rill_convolve_filter(rill_array* result, rill_array x, rill_array weights,
    const int32_t* axes, int32_t count, const int64_t* origins, rill_border border, rill_array fill,
    rill_convolution_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.array(weights, "weights");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::convolve_filter(x_found, weights_found, axes_argument(axes, count, "axes"),
        list_argument(origins, origins == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found,
        constant_argument(method, 0, 2, "method", "rill_convolution_method"), call.request()));
  });
}

rill_status rill_separable_filter(rill_array* result, rill_array x, const rill_array* weights,
    const int32_t* axes, int32_t count, const int64_t* origins, rill_border border, rill_array fill,
    rill_convolution_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.arrays(weights, axes_argument(axes, count, "axes").of(x_found.rank()).size(), "weights");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::separable_filter(x_found, weights_found, axes_argument(axes, count, "axes"),
        list_argument(origins, origins == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found,
        constant_argument(method, 0, 2, "method", "rill_convolution_method"), call.request()));
  });
}

rill_status rill_gaussian_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const double* sigmas, const int32_t* orders, const int64_t* radii,
    rill_border border, rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::gaussian_filter(x_found, axes_argument(axes, count, "axes"),
        list_argument(sigmas, axes_argument(axes, count, "axes").of(x_found.rank()).size(), "sigmas"),
        list_argument(orders, orders == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "orders"),
        list_argument(radii, radii == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "radii"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found, call.request()));
  });
}

rill_status rill_uniform_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const int64_t* sizes, const int64_t* origins, rill_border border,
    rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::uniform_filter(x_found, axes_argument(axes, count, "axes"),
        list_argument(sizes, axes_argument(axes, count, "axes").of(x_found.rank()).size(), "sizes"),
        list_argument(origins, origins == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found, call.request()));
  });
}

rill_status rill_minimum_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const int64_t* sizes, const uint8_t* footprint, const int64_t* origins,
    rill_border border, rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::minimum_filter(x_found, axes_argument(axes, count, "axes"),
        list_argument(sizes, axes_argument(axes, count, "axes").of(x_found.rank()).size(), "sizes"),
        list_argument(footprint, 0, "footprint"),
        list_argument(origins, origins == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found, call.request()));
  });
}

rill_status rill_maximum_filter(rill_array* result, rill_array x, const int32_t* axes,
    int32_t count, const int64_t* sizes, const uint8_t* footprint, const int64_t* origins,
    rill_border border, rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::maximum_filter(x_found, axes_argument(axes, count, "axes"),
        list_argument(sizes, axes_argument(axes, count, "axes").of(x_found.rank()).size(), "sizes"),
        list_argument(footprint, 0, "footprint"),
        list_argument(origins, origins == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found, call.request()));
  });
}

rill_status rill_median_filter(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    const int64_t* sizes, const uint8_t* footprint, const int64_t* origins, rill_border border,
    rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::median_filter(x_found, axes_argument(axes, count, "axes"),
        list_argument(sizes, axes_argument(axes, count, "axes").of(x_found.rank()).size(), "sizes"),
        list_argument(footprint, 0, "footprint"),
        list_argument(origins, origins == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found, call.request()));
  });
}

rill_status rill_rank_filter(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    int64_t rank, const int64_t* sizes, const uint8_t* footprint, const int64_t* origins,
    rill_border border, rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::rank_filter(x_found, axes_argument(axes, count, "axes"), rank,
        list_argument(sizes, axes_argument(axes, count, "axes").of(x_found.rank()).size(), "sizes"),
        list_argument(footprint, 0, "footprint"),
        list_argument(origins, origins == nullptr ? 0 : axes_argument(axes, count, "axes").of(x_found.rank()).size(), "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found, call.request()));
  });
}

rill_status rill_map_coordinates(rill_array* result, rill_array x, rill_array coordinates,
    int32_t order, rill_border border, rill_array fill, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& coordinates_found = call.array(coordinates, "coordinates");
    auto&& fill_found = call.optional_array(fill, "fill");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::map_coordinates(x_found, coordinates_found, order,
        constant_argument(border, 0, 4, "border", "rill_border"), fill_found, call.request()));
  });
}

rill_status rill_ndimage_spline_filter(rill_array* result, rill_array x, int32_t order,
    const int32_t* axes, int32_t count, rill_border border, bool grid, rill_dtype output,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_spline_filter(x_found, order, axes_argument(axes, count, "axes"),
        constant_argument(border, 0, 4, "border", "rill_border"), grid,
        dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_affine_transform(rill_array* result, rill_array x, const double* matrix,
    int32_t matrix_count, const double* offsets, int32_t offsets_count, int32_t rank,
    const int64_t* shape, int32_t order, rill_border border, rill_array cval, bool grid,
    bool prefilter, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_affine_transform(x_found,
        list_argument(matrix, matrix_count, "matrix"),
        list_argument(offsets, offsets_count, "offsets"), shape_argument(rank, shape), order,
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found, grid, prefilter,
        dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_shift(rill_array* result, rill_array x, const double* shifts,
    int32_t count, int32_t order, rill_border border, rill_array cval, bool grid, bool prefilter,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_shift(x_found, list_argument(shifts, count, "shifts"), order,
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found, grid, prefilter,
        dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_zoom(rill_array* result, rill_array x, const double* factors,
    int32_t count, int32_t order, rill_border border, rill_array cval, bool grid, bool prefilter,
    bool spans_cells, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_zoom(x_found, list_argument(factors, count, "factors"), order,
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found, grid, prefilter,
        spans_cells, dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_rotate(rill_array* result, rill_array x, double angle, int32_t axis1,
    int32_t axis2, bool grows, int32_t order, rill_border border, rill_array cval, bool grid,
    bool prefilter, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_rotate(x_found, angle, axis1, axis2, grows, order,
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found, grid, prefilter,
        dtype_argument(output, "output")));
  });
}

rill_status rill_label(rill_array* labels, rill_array* count, rill_array mask, int32_t connectivity,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& mask_found = call.array(mask, "mask");
    call.begin(options, kOut | kStream | kAllocator | kDtype);
    const auto found = ops::label(mask_found, connectivity, call.request({labels, count}));
    call.finish_all({{labels, &found.labels}, {count, &found.count}});
  });
}

rill_status rill_measure_regions(rill_array* areas, rill_array* centroids, rill_array* boxes,
    rill_array labels, int64_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& labels_found = call.array(labels, "labels");
    call.begin(options, kOut | kStream | kAllocator | kDtype);
    const auto found = ops::measure_regions(labels_found, count,
        call.request({areas, centroids, boxes}));
    call.finish_all({{areas, &found.areas}, {centroids, &found.centroids}, {boxes, &found.boxes}});
  });
}

rill_status rill_ndimage_label(rill_array* labels, rill_array* count, rill_array x,
    const uint8_t* footprint, int32_t footprint_count, rill_dtype output,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::ndimage_label(x_found,
        list_argument(footprint, footprint_count, "footprint"), dtype_argument(output, "output"));
    call.finish_all({{labels, &found.labels}, {count, &found.count}});
  });
}

rill_status rill_watershed_ift(rill_array* result, rill_array x, rill_array markers,
    const uint8_t* footprint, int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& markers_found = call.array(markers, "markers");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::watershed_ift(x_found, markers_found,
        list_argument(footprint, count, "footprint")));
  });
}

rill_status rill_ndimage_sum_labels(rill_array* result, rill_array x, rill_array labels,
    rill_array index, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& labels_found = call.optional_array(labels, "labels");
    auto&& index_found = call.optional_array(index, "index");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_sum_labels(x_found, labels_found, index_found));
  });
}

rill_status rill_ndimage_mean(rill_array* result, rill_array x, rill_array labels, rill_array index,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& labels_found = call.optional_array(labels, "labels");
    auto&& index_found = call.optional_array(index, "index");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_mean(x_found, labels_found, index_found));
  });
}

rill_status rill_ndimage_variance(rill_array* result, rill_array x, rill_array labels,
    rill_array index, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& labels_found = call.optional_array(labels, "labels");
    auto&& index_found = call.optional_array(index, "index");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_variance(x_found, labels_found, index_found));
  });
}

rill_status rill_ndimage_standard_deviation(rill_array* result, rill_array x, rill_array labels,
    rill_array index, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& labels_found = call.optional_array(labels, "labels");
    auto&& index_found = call.optional_array(index, "index");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_standard_deviation(x_found, labels_found, index_found));
  });
}

rill_status rill_ndimage_center_of_mass(rill_array* result, rill_array x, rill_array labels,
    rill_array index, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& labels_found = call.optional_array(labels, "labels");
    auto&& index_found = call.optional_array(index, "index");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_center_of_mass(x_found, labels_found, index_found));
  });
}

rill_status rill_ndimage_median(rill_array* result, rill_array x, rill_array labels,
    rill_array index, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& labels_found = call.optional_array(labels, "labels");
    auto&& index_found = call.optional_array(index, "index");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_median(x_found, labels_found, index_found));
  });
}

rill_status rill_ndimage_extrema(rill_array* minima, rill_array* maxima,
    rill_array* minimum_positions, rill_array* maximum_positions, rill_array x, rill_array labels,
    rill_array index, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& labels_found = call.optional_array(labels, "labels");
    auto&& index_found = call.optional_array(index, "index");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::ndimage_extrema(x_found, labels_found, index_found,
        call.request({minima, maxima, minimum_positions, maximum_positions}));
    call.finish_all({{minima, &found.minima}, {maxima, &found.maxima},
        {minimum_positions, &found.minimum_positions},
        {maximum_positions, &found.maximum_positions}});
  });
}

rill_status rill_ndimage_histogram(rill_array* counts, rill_array* areas, rill_array x, double low,
    double high, int64_t bins, rill_array labels, rill_array index, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& labels_found = call.optional_array(labels, "labels");
    auto&& index_found = call.optional_array(index, "index");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::ndimage_histogram(x_found, low, high, bins, labels_found, index_found);
    call.finish_all({{counts, &found.counts}, {areas, &found.areas}});
  });
}

rill_status rill_value_indices(rill_array* values, rill_array* starts, rill_array* coordinates,
    rill_array x, rill_array ignored, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& ignored_found = call.optional_array(ignored, "ignored");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::value_indices(x_found, ignored_found);
    call.finish_all({{values, &found.values}, {starts, &found.starts},
        {coordinates, &found.coordinates}});
  });
}

rill_status rill_grey_erosion(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::grey_erosion(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        list_argument(heights, heights_count, "heights"), dtype_argument(output, "output"),
        call.request()));
  });
}

rill_status rill_grey_dilation(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::grey_dilation(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        list_argument(heights, heights_count, "heights"), dtype_argument(output, "output"),
        call.request()));
  });
}

rill_status rill_grey_opening(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::grey_opening(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        list_argument(heights, heights_count, "heights"), dtype_argument(output, "output"),
        call.request()));
  });
}

rill_status rill_grey_closing(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::grey_closing(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        list_argument(heights, heights_count, "heights"), dtype_argument(output, "output"),
        call.request()));
  });
}

rill_status rill_white_tophat(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::white_tophat(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        list_argument(heights, heights_count, "heights"), dtype_argument(output, "output")));
  });
}

rill_status rill_black_tophat(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::black_tophat(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        list_argument(heights, heights_count, "heights"), dtype_argument(output, "output")));
  });
}

rill_status rill_morphological_gradient(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::morphological_gradient(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        list_argument(heights, heights_count, "heights"), dtype_argument(output, "output")));
  });
}

rill_status rill_morphological_laplace(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, const double* heights, int32_t heights_count,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::morphological_laplace(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        list_argument(heights, heights_count, "heights"), dtype_argument(output, "output")));
  });
}

rill_status rill_binary_erosion(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, int64_t iterations,
    rill_array mask, bool border_value, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& mask_found = call.optional_array(mask, "mask");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::binary_erosion(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"), iterations, mask_found,
        border_value, axes_argument(axes, axes_count, "axes"),
        list_argument(origins, origins_count, "origins"), call.request()));
  });
}

rill_status rill_binary_dilation(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, int64_t iterations,
    rill_array mask, bool border_value, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& mask_found = call.optional_array(mask, "mask");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::binary_dilation(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"), iterations, mask_found,
        border_value, axes_argument(axes, axes_count, "axes"),
        list_argument(origins, origins_count, "origins"), call.request()));
  });
}

rill_status rill_binary_opening(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, int64_t iterations,
    rill_array mask, bool border_value, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& mask_found = call.optional_array(mask, "mask");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::binary_opening(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"), iterations, mask_found,
        border_value, axes_argument(axes, axes_count, "axes"),
        list_argument(origins, origins_count, "origins"), call.request()));
  });
}

rill_status rill_binary_closing(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, int64_t iterations,
    rill_array mask, bool border_value, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& mask_found = call.optional_array(mask, "mask");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::binary_closing(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"), iterations, mask_found,
        border_value, axes_argument(axes, axes_count, "axes"),
        list_argument(origins, origins_count, "origins"), call.request()));
  });
}

rill_status rill_binary_propagation(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, rill_array mask,
    bool border_value, const int32_t* axes, int32_t axes_count, const int64_t* origins,
    int32_t origins_count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& mask_found = call.optional_array(mask, "mask");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::binary_propagation(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"), mask_found, border_value,
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins")));
  });
}

rill_status rill_binary_fill_holes(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::binary_fill_holes(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins")));
  });
}

rill_status rill_binary_hit_or_miss(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int64_t* miss_sizes, int32_t miss_sizes_count, const uint8_t* miss_footprint,
    int32_t miss_footprint_count, const int32_t* axes, int32_t axes_count, const int64_t* origins,
    int32_t origins_count, const int64_t* miss_origins, int32_t miss_origins_count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::binary_hit_or_miss(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        list_argument(miss_sizes, miss_sizes_count, "miss_sizes"),
        list_argument(miss_footprint, miss_footprint_count, "miss_footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(miss_origins, miss_origins_count, "miss_origins")));
  });
}

rill_status rill_iterate_structure(rill_array* result, int32_t rank, const int64_t* shape,
    const uint8_t* footprint, int32_t count, int64_t iterations, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::iterate_structure(shape_argument(rank, shape),
        list_argument(footprint, count, "footprint"), iterations));
  });
}

rill_status rill_generate_binary_structure(rill_array* result, int32_t rank, int32_t connectivity,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::generate_binary_structure(rank, connectivity));
  });
}

rill_status rill_ndimage_correlate(rill_array* result, rill_array x, rill_array weights,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    rill_border border, rill_array cval, rill_convolution_method method, rill_dtype output,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.array(weights, "weights");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::ndimage_correlate(x_found, weights_found,
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found,
        constant_argument(method, 0, 2, "method", "rill_convolution_method"),
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_convolve(rill_array* result, rill_array x, rill_array weights,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    rill_border border, rill_array cval, rill_convolution_method method, rill_dtype output,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.array(weights, "weights");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::ndimage_convolve(x_found, weights_found,
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found,
        constant_argument(method, 0, 2, "method", "rill_convolution_method"),
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_correlate1d(rill_array* result, rill_array x, rill_array weights,
    int32_t axis, int64_t origin, rill_border border, rill_array cval,
    rill_convolution_method method, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.array(weights, "weights");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::ndimage_correlate1d(x_found, weights_found, axis, origin,
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found,
        constant_argument(method, 0, 2, "method", "rill_convolution_method"),
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_convolve1d(rill_array* result, rill_array x, rill_array weights,
    int32_t axis, int64_t origin, rill_border border, rill_array cval,
    rill_convolution_method method, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.array(weights, "weights");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::ndimage_convolve1d(x_found, weights_found, axis, origin,
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found,
        constant_argument(method, 0, 2, "method", "rill_convolution_method"),
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_separable_filter(rill_array* result, rill_array x,
    const rill_array* weights, int32_t weights_count, const int32_t* axes, int32_t axes_count,
    const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_convolution_method method, rill_dtype output,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.arrays(weights, weights_count, "weights");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::ndimage_separable_filter(x_found, weights_found,
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        constant_argument(method, 0, 2, "method", "rill_convolution_method"),
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_gaussian_filter(rill_array* result, rill_array x, const double* sigmas,
    int32_t sigmas_count, const int32_t* axes, int32_t axes_count, const int32_t* orders,
    int32_t orders_count, const int64_t* radii, int32_t radii_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::ndimage_gaussian_filter(x_found, list_argument(sigmas, sigmas_count, "sigmas"),
        axes_argument(axes, axes_count, "axes"), list_argument(orders, orders_count, "orders"),
        list_argument(radii, radii_count, "radii"),
        list_argument(borders, borders_count, "borders"), cval_found,
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_uniform_filter(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const int32_t* axes, int32_t axes_count, const int64_t* origins,
    int32_t origins_count, const rill_border* borders, int32_t borders_count, rill_array cval,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::ndimage_uniform_filter(x_found, list_argument(sizes, sizes_count, "sizes"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_minimum_filter(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_minimum_filter(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_maximum_filter(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_maximum_filter(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_median_filter(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, rill_border border,
    rill_array cval, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_median_filter(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found,
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_rank_filter(rill_array* result, rill_array x, int64_t rank,
    const int64_t* sizes, int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    rill_border border, rill_array cval, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_rank_filter(x_found, rank, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found,
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_map_coordinates(rill_array* result, rill_array x, rill_array coordinates,
    int32_t order, rill_border border, rill_array cval, bool grid, bool prefilter,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& coordinates_found = call.array(coordinates, "coordinates");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_map_coordinates(x_found, coordinates_found, order,
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found, grid, prefilter,
        dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_percentile_filter(rill_array* result, rill_array x, double percentile,
    const int64_t* sizes, int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count,
    const int32_t* axes, int32_t axes_count, const int64_t* origins, int32_t origins_count,
    rill_border border, rill_array cval, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_percentile_filter(x_found, percentile,
        list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found,
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_ndimage_sobel(rill_array* result, rill_array x, int32_t axis,
    const rill_border* borders, int32_t count, rill_array cval, rill_dtype output,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_sobel(x_found, axis, list_argument(borders, count, "borders"),
        cval_found, dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_prewitt(rill_array* result, rill_array x, int32_t axis,
    const rill_border* borders, int32_t count, rill_array cval, rill_dtype output,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_prewitt(x_found, axis, list_argument(borders, count, "borders"),
        cval_found, dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_laplace(rill_array* result, rill_array x, const int32_t* axes,
    int32_t axes_count, const rill_border* borders, int32_t borders_count, rill_array cval,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_laplace(x_found, axes_argument(axes, axes_count, "axes"),
        list_argument(borders, borders_count, "borders"), cval_found,
        dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_gaussian_laplace(rill_array* result, rill_array x, const double* sigmas,
    int32_t sigmas_count, const int32_t* axes, int32_t axes_count, const int64_t* radii,
    int32_t radii_count, const rill_border* borders, int32_t borders_count, rill_array cval,
    rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_gaussian_laplace(x_found,
        list_argument(sigmas, sigmas_count, "sigmas"), axes_argument(axes, axes_count, "axes"),
        list_argument(radii, radii_count, "radii"),
        list_argument(borders, borders_count, "borders"), cval_found,
        dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_gaussian_gradient_magnitude(rill_array* result, rill_array x,
    const double* sigmas, int32_t sigmas_count, const int32_t* axes, int32_t axes_count,
    const int64_t* radii, int32_t radii_count, const rill_border* borders, int32_t borders_count,
    rill_array cval, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_gaussian_gradient_magnitude(x_found,
        list_argument(sigmas, sigmas_count, "sigmas"), axes_argument(axes, axes_count, "axes"),
        list_argument(radii, radii_count, "radii"),
        list_argument(borders, borders_count, "borders"), cval_found,
        dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_fourier_gaussian(rill_array* result, rill_array x, const double* widths,
    int32_t count, int64_t n, int32_t axis, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_fourier_gaussian(x_found, list_argument(widths, count, "widths"), n,
        axis, dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_fourier_uniform(rill_array* result, rill_array x, const double* widths,
    int32_t count, int64_t n, int32_t axis, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_fourier_uniform(x_found, list_argument(widths, count, "widths"), n,
        axis, dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_fourier_ellipsoid(rill_array* result, rill_array x, const double* widths,
    int32_t count, int64_t n, int32_t axis, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_fourier_ellipsoid(x_found, list_argument(widths, count, "widths"), n,
        axis, dtype_argument(output, "output")));
  });
}

rill_status rill_ndimage_fourier_shift(rill_array* result, rill_array x, const double* widths,
    int32_t count, int64_t n, int32_t axis, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_fourier_shift(x_found, list_argument(widths, count, "widths"), n, axis,
        dtype_argument(output, "output")));
  });
}
