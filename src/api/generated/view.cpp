// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/view.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_unstack(rill_array* result, int64_t capacity, rill_array x, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.read_options(options, kNoOptions);
    call.finish_list(result, capacity, ops::unstack(x_found, axis,
        call.request().with_capacity(capacity)));
  });
}

rill_status rill_broadcast_arrays(rill_array* result, const rill_array* arrays, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& arrays_found = call.arrays(arrays, count, "arrays");
    call.read_options(options, kNoOptions);
    call.finish_list(result, INT64_MAX, ops::broadcast_arrays(arrays_found));
  });
}

rill_status rill_slice(rill_array* result, rill_array x, int32_t axis, int64_t start, int64_t stop,
    int64_t step, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::slice(x_found, axis, start, stop, step));
  });
}

rill_status rill_slice_at(rill_array* result, rill_array x, int32_t axis, int64_t index,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::slice_at(x_found, axis, index));
  });
}

rill_status rill_permute_dims(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::permute_dims(x_found, axes_argument(axes, count, "axes")));
  });
}

rill_status rill_moveaxis(rill_array* result, rill_array x, const int32_t* source,
    const int32_t* destination, int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::moveaxis(x_found, axes_argument(source, count, "source"),
        axes_argument(destination, count, "destination")));
  });
}

rill_status rill_matrix_transpose(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::matrix_transpose(x_found));
  });
}

rill_status rill_broadcast_to(rill_array* result, rill_array x, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::broadcast_to(x_found, shape_argument(rank, shape)));
  });
}

rill_status rill_flip(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::flip(x_found, axes_argument(axes, count, "axes")));
  });
}

rill_status rill_squeeze(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::squeeze(x_found, axes_argument(axes, count, "axes")));
  });
}

rill_status rill_expand_dims(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::expand_dims(x_found, axes_argument(axes, count, "axes")));
  });
}

rill_status rill_diagonal(rill_array* result, rill_array x, int64_t offset, int32_t axis1,
    int32_t axis2, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::diagonal(x_found, offset, axis1, axis2));
  });
}

rill_status rill_read_only_view(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin_view(result, options);
    call.finish(ops::read_only_view(x_found));
  });
}

rill_status rill_as_strided(rill_array* result, rill_array x, int32_t rank, const int64_t* shape,
    const int64_t* strides, int64_t offset, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::as_strided(x_found, shape_argument(rank, shape),
        list_argument(strides, rank, "strides"), offset));
  });
}

rill_status rill_sliding_window_view(rill_array* result, rill_array x, const int64_t* window,
    int32_t window_count, const int32_t* axes, int32_t axes_count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::sliding_window_view(x_found, list_argument(window, window_count, "window"),
        axes_argument(axes, axes_count, "axes")));
  });
}

rill_status rill_view_as(rill_array* result, rill_array x, rill_dtype dtype,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::view_as(x_found, dtype_argument(dtype, "dtype")));
  });
}

rill_status rill_real(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::real(x_found));
  });
}

rill_status rill_imag(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::imag(x_found));
  });
}

rill_status rill_conj_view(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::conj_view(x_found));
  });
}

rill_status rill_adjoint(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::adjoint(x_found));
  });
}

rill_status rill_reshape(rill_array* result, rill_array x, int32_t rank, const int64_t* shape,
    rill_copy_mode copy, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin(result, options, kStream | kAllocator);
    call.finish(ops::reshape(x_found, shape_argument(rank, shape),
        constant_argument(copy, 0, 2, "copy", "rill_copy_mode"), call.request()));
  });
}

rill_status rill_ravel(rill_array* result, rill_array x, rill_ravel_order order,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin(result, options, kStream | kAllocator);
    call.finish(ops::ravel(x_found, constant_argument(order, 0, 3, "order", "rill_ravel_order")));
  });
}

rill_status rill_swapaxes(rill_array* result, rill_array x, int32_t axis1, int32_t axis2,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::swapaxes(x_found, axis1, axis2));
  });
}

rill_status rill_flipud(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::flipud(x_found));
  });
}

rill_status rill_fliplr(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::fliplr(x_found));
  });
}

rill_status rill_rot90(rill_array* result, rill_array x, int64_t k, const int32_t* axes,
    int32_t count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::rot90(x_found, k, axes_argument(axes, count, "axes")));
  });
}

rill_status rill_atleast_1d(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::atleast_1d(x_found));
  });
}

rill_status rill_atleast_2d(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::atleast_2d(x_found));
  });
}

rill_status rill_atleast_3d(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.begin_view(result, options);
    call.finish(ops::atleast_3d(x_found));
  });
}

rill_status rill_split(rill_array* result, int64_t capacity, rill_array x, int64_t sections,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.read_options(options, kNoOptions);
    call.finish_list(result, capacity, ops::split(x_found, sections, axis,
        call.request().with_capacity(capacity)));
  });
}

rill_status rill_array_split(rill_array* result, int64_t capacity, rill_array x, int64_t sections,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.read_options(options, kNoOptions);
    call.finish_list(result, capacity, ops::array_split(x_found, sections, axis,
        call.request().with_capacity(capacity)));
  });
}

rill_status rill_split_at(rill_array* result, int64_t capacity, rill_array x,
    const int64_t* positions, int32_t count, int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.viewed(x, "x");
    call.read_options(options, kNoOptions);
    call.finish_list(result, capacity, ops::split_at(x_found,
        list_argument(positions, count, "positions"), axis));
  });
}
