// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/image.hpp"

using namespace rill;
using namespace rill::api;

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

rill_status rill_grey_erosion(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::grey_erosion(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        dtype_argument(output, "output"), call.request()));
  });
}

rill_status rill_grey_dilation(rill_array* result, rill_array x, const int64_t* sizes,
    int32_t sizes_count, const uint8_t* footprint, int32_t footprint_count, const int32_t* axes,
    int32_t axes_count, const int64_t* origins, int32_t origins_count, const rill_border* borders,
    int32_t borders_count, rill_array cval, rill_dtype output, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::grey_dilation(x_found, list_argument(sizes, sizes_count, "sizes"),
        list_argument(footprint, footprint_count, "footprint"),
        axes_argument(axes, axes_count, "axes"), list_argument(origins, origins_count, "origins"),
        list_argument(borders, borders_count, "borders"), cval_found,
        dtype_argument(output, "output"), call.request()));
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
    int32_t order, rill_border border, rill_array cval, bool grid, rill_dtype output,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& coordinates_found = call.array(coordinates, "coordinates");
    auto&& cval_found = call.optional_array(cval, "cval");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ndimage_map_coordinates(x_found, coordinates_found, order,
        constant_argument(border, 0, 4, "border", "rill_border"), cval_found, grid,
        dtype_argument(output, "output")));
  });
}
