// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/shape.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_copy(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::copy(x_found, call.request()));
  });
}

rill_status rill_ascontiguousarray(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kStream | kAllocator | kDtype);
    call.finish(ops::ascontiguousarray(x_found, call.request()));
  });
}

rill_status rill_astype(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::astype(x_found, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_byteswap(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::byteswap(x_found));
  });
}

rill_status rill_assign(rill_array destination, rill_array source, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& destination_found = call.target(destination, "destination");
    auto&& source_found = call.array(source, "source");
    call.begin(options, kStream | kAllocator);
    ops::assign(destination_found, source_found);
  });
}

rill_status rill_fill(rill_array destination, rill_array value, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& destination_found = call.target(destination, "destination");
    auto&& value_found = call.array(value, "value");
    call.begin(options, kStream | kAllocator);
    ops::fill(destination_found, value_found);
  });
}

rill_status rill_zeros(rill_array* result, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::zeros(dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_ones(rill_array* result, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ones(dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_empty(rill_array* result, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kStream | kAllocator);
    call.finish(ops::empty(dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_full(rill_array* result, rill_array value, rill_dtype dtype, int32_t rank,
    const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& value_found = call.array(value, "value");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::full(value_found, dtype_argument(dtype, "dtype"),
        shape_argument(rank, shape)));
  });
}

rill_status rill_zeros_like(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::zeros_like(x_found, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_ones_like(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ones_like(x_found, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_empty_like(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kStream | kAllocator);
    call.finish(ops::empty_like(x_found, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_full_like(rill_array* result, rill_array x, rill_array value, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& value_found = call.array(value, "value");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::full_like(x_found, value_found, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_arange(rill_array* result, rill_array start, rill_array stop, rill_array step,
    rill_dtype dtype, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& start_found = call.array(start, "start");
    auto&& stop_found = call.array(stop, "stop");
    auto&& step_found = call.array(step, "step");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::arange(start_found, stop_found, step_found, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_linspace(rill_array* result, rill_array start, rill_array stop, int64_t count,
    bool endpoint, rill_dtype dtype, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& start_found = call.array(start, "start");
    auto&& stop_found = call.array(stop, "stop");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::linspace(start_found, stop_found, count, endpoint,
        dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_logspace(rill_array* result, rill_array start, rill_array stop, int64_t count,
    bool endpoint, rill_array base, rill_dtype dtype, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& start_found = call.array(start, "start");
    auto&& stop_found = call.array(stop, "stop");
    auto&& base_found = call.array(base, "base");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::logspace(start_found, stop_found, count, endpoint, base_found,
        dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_geomspace(rill_array* result, rill_array start, rill_array stop, int64_t count,
    bool endpoint, rill_dtype dtype, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& start_found = call.array(start, "start");
    auto&& stop_found = call.array(stop, "stop");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::geomspace(start_found, stop_found, count, endpoint,
        dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_eye(rill_array* result, int64_t rows, int64_t columns, int64_t k, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::eye(rows, columns, k, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_tri(rill_array* result, int64_t rows, int64_t columns, int64_t k, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::tri(rows, columns, k, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_identity(rill_array* result, int64_t n, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::identity(n, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_indices(rill_array* result, int32_t rank, const int64_t* shape, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::indices(shape_argument(rank, shape), dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_sparse_indices(rill_array* result, int32_t rank, const int64_t* shape,
    rill_dtype dtype, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(options, kOut | kStream | kAllocator);
    call.finish_list(result, INT64_MAX, ops::sparse_indices(shape_argument(rank, shape),
        dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_hanning(rill_array* result, int64_t length, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::hanning(length));
  });
}

rill_status rill_hamming(rill_array* result, int64_t length, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::hamming(length));
  });
}

rill_status rill_blackman(rill_array* result, int64_t length, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::blackman(length));
  });
}

rill_status rill_bartlett(rill_array* result, int64_t length, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::bartlett(length));
  });
}

rill_status rill_concat(rill_array* result, const rill_array* arrays, int32_t count, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& arrays_found = call.arrays(arrays, count, "arrays");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::concat(arrays_found, axis, call.request()));
  });
}

rill_status rill_stack(rill_array* result, const rill_array* arrays, int32_t count, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& arrays_found = call.arrays(arrays, count, "arrays");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::stack(arrays_found, axis, call.request()));
  });
}

rill_status rill_hstack(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& arrays_found = call.arrays(arrays, count, "arrays");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::hstack(arrays_found, call.request()));
  });
}

rill_status rill_vstack(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& arrays_found = call.arrays(arrays, count, "arrays");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::vstack(arrays_found, call.request()));
  });
}

rill_status rill_dstack(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& arrays_found = call.arrays(arrays, count, "arrays");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::dstack(arrays_found, call.request()));
  });
}

rill_status rill_column_stack(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& arrays_found = call.arrays(arrays, count, "arrays");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::column_stack(arrays_found, call.request()));
  });
}

rill_status rill_meshgrid(rill_array* result, const rill_array* arrays, int32_t count,
    rill_grid_indexing indexing, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& arrays_found = call.arrays(arrays, count, "arrays");
    call.begin(options, kStream | kAllocator);
    call.finish_list(result, INT64_MAX, ops::meshgrid(arrays_found,
        constant_argument(indexing, 0, 1, "indexing", "rill_grid_indexing")));
  });
}

rill_status rill_tile(rill_array* result, rill_array x, const int64_t* repetitions, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::tile(x_found, list_argument(repetitions, count, "repetitions")));
  });
}

rill_status rill_roll(rill_array* result, rill_array x, const int64_t* shifts, const int32_t* axes,
    int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::roll(x_found, list_argument(shifts, count, "shifts"),
        axes_argument(axes, axes == nullptr ? std::min(count, 0) : count, "axes")));
  });
}

rill_status rill_pad(rill_array* result, rill_array x, const int64_t* widths, int32_t count,
    rill_pad_mode mode, rill_array value, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& value_found = call.optional_array(value, "value");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::pad(x_found, list_argument(widths, count, "widths"),
        constant_argument(mode, 0, 4, "mode", "rill_pad_mode"), value_found));
  });
}

rill_status rill_pad_with_values(rill_array* result, rill_array x, const int64_t* widths,
    int32_t count, rill_array values, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& values_found = call.array(values, "values");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::pad_with_values(x_found, list_argument(widths, count, "widths"),
        values_found));
  });
}

rill_status rill_pad_with_ramps(rill_array* result, rill_array x, const int64_t* widths,
    int32_t count, rill_array values, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& values_found = call.array(values, "values");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::pad_with_ramps(x_found, list_argument(widths, count, "widths"), values_found));
  });
}

rill_status rill_pad_with_odd_reflection(rill_array* result, rill_array x, const int64_t* widths,
    int32_t count, bool repeats_edge, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::pad_with_odd_reflection(x_found, list_argument(widths, count, "widths"),
        repeats_edge));
  });
}

rill_status rill_tril(rill_array* result, rill_array x, int64_t k, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::tril(x_found, k));
  });
}

rill_status rill_triu(rill_array* result, rill_array x, int64_t k, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::triu(x_found, k));
  });
}

rill_status rill_diag(rill_array* result, rill_array x, int64_t k, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::diag(x_found, k));
  });
}

rill_status rill_diagflat(rill_array* result, rill_array x, int64_t k,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::diagflat(x_found, k));
  });
}

rill_status rill_resize(rill_array* result, rill_array x, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::resize(x_found, shape_argument(rank, shape)));
  });
}

rill_status rill_fill_diagonal(rill_array x, rill_array values, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.target(x, "x");
    auto&& values_found = call.array(values, "values");
    call.begin(options, kStream | kAllocator);
    ops::fill_diagonal(x_found, values_found);
  });
}

rill_status rill_diff(rill_array* result, rill_array x, int32_t axis, int64_t n, rill_array prepend,
    rill_array append, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& prepend_found = call.optional_array(prepend, "prepend");
    auto&& append_found = call.optional_array(append, "append");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::diff(x_found, axis, n, prepend_found, append_found));
  });
}
