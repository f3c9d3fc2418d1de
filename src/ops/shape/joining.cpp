// Operations on lists of arrays: concat, stack, unstack, broadcast_arrays and meshgrid.
#include <rill/manipulation.h>
#include "api/call.hpp"
#include "ops/index/indexing.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

std::vector<const Array*> listed_arrays(Call& call, const rill_array* handles, int32_t count) {
  std::vector<const Array*> arrays;
  for (const rill_array handle : checked_list(handles, count, "arrays")) {
    arrays.push_back(&call.array(handle, "arrays"));
  }
  return arrays;
}

void hand_out(rill_array* results, std::vector<Array> arrays) {
  if (!arrays.empty()) required(results, "results");
  for (Array& array : arrays) *results++ = array_handle(std::move(array));
}

// The shapes must be the first's, but for axis `free_axis` if that is not negative.
void check_joinable(std::span<const Array* const> arrays, int free_axis) {
  const Dims& wanted = arrays[0]->shape();
  for (size_t i = 1; i < arrays.size(); ++i) {
    Dims shape = arrays[i]->shape();
    if (free_axis >= 0 && shape.size() == wanted.size()) shape[free_axis] = wanted[free_axis];
    if (shape != wanted) {
      fail(RILL_ERROR_SHAPE, "arrays[", i, "] has shape ", arrays[i]->shape(),
           ", which does not fit arrays[0], of shape ", wanted);
    }
  }
}

rill_status run_join(const char* function, rill_array* result, const rill_array* handles,
                     int32_t count, int32_t axis, bool adds_axis, const rill_options* options) {
  return run(function, [&](Call& call) {
    const std::vector<const Array*> arrays = listed_arrays(call, handles, count);
    call.begin(result, options, kAllOptions);
    if (arrays.empty()) fail(RILL_ERROR_ARGUMENT, "arrays has a count of 0");
    const int along = checked_axis(axis, arrays[0]->rank() + (adds_axis ? 1 : 0));
    check_joinable(arrays, adds_axis ? -1 : along);
    const rill_dtype dtype = dtype_or(call.dtype(), promoted_type(arrays));
    std::vector<Array> parts;
    parts.reserve(arrays.size());
    for (const Array* array : arrays) {
      if (call.dtype() != RILL_DTYPE_DEFAULT) check_computable(*array, dtype);
      const Array part = convert(*array, dtype);
      parts.push_back(adds_axis ? expand_dims(part, along) : part);
    }
    call.finish(concatenate(parts, along));
  });
}

}  // namespace

Array concatenate(std::span<const Array> arrays, int axis) {
  Dims shape = arrays[0].shape();
  for (const Array& array : arrays.subspan(1)) {
    if (__builtin_add_overflow(shape[axis], array.shape()[axis], &shape[axis])) {
      fail(RILL_ERROR_SHAPE, "the lengths along axis ", axis, " overflow when added");
    }
  }
  Array joined = new_array(arrays[0].dtype, shape);
  int64_t start = 0;
  for (const Array& array : arrays) {
    const int64_t stop = start + array.shape()[axis];
    store(slice(joined, axis, start, stop), array);
    start = stop;
  }
  return joined;
}

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_concat(rill_array* result, const rill_array* arrays, int32_t count, int32_t axis,
                        const rill_options* options) {
  return run_join(__func__, result, arrays, count, axis, false, options);
}

rill_status rill_stack(rill_array* result, const rill_array* arrays, int32_t count, int32_t axis,
                       const rill_options* options) {
  return run_join(__func__, result, arrays, count, axis, true, options);
}

rill_status rill_unstack(rill_array* results, int64_t capacity, rill_array x, int32_t axis,
                         const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& parent = call.array(x, "x");
    call.read_options(options, kNoOptions);
    const int along = checked_axis(axis, parent.rank());
    const int64_t length = parent.shape()[along];
    if (capacity < length) {
      fail(RILL_ERROR_ARGUMENT, "capacity is ", capacity, ", and axis ", along, " has length ",
           length);
    }
    std::vector<Array> views;
    views.reserve(length);
    for (int64_t i = 0; i < length; ++i) views.push_back(slice_at(parent, along, i));
    hand_out(results, std::move(views));
  });
}

rill_status rill_broadcast_arrays(rill_array* results, const rill_array* arrays, int32_t count,
                                  const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const std::vector<const Array*> parents = listed_arrays(call, arrays, count);
    call.read_options(options, kNoOptions);
    Dims shape;
    for (const Array* parent : parents) shape = broadcast_shapes(shape, parent->shape());
    std::vector<Array> views;
    for (const Array* parent : parents) {
      if (!parent->storage)
        fail(RILL_ERROR_ARGUMENT, "arrays has a weak scalar, which has no views");
      check_shape(shape, size_of(parent->dtype));
      Array& view = views.emplace_back(parent->broadcast_to(shape));
      if (view.size() == 0) view.layout = Layout::row_major(shape);
      view.read_only |= !view.layout.is_distinct();
    }
    hand_out(results, std::move(views));
  });
}

rill_status rill_meshgrid(rill_array* results, const rill_array* arrays, int32_t count,
                          rill_grid_indexing indexing, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const std::vector<const Array*> lines = listed_arrays(call, arrays, count);
    call.begin(options, kPlacement);
    if (indexing != RILL_GRID_XY && indexing != RILL_GRID_IJ) {
      fail(RILL_ERROR_ARGUMENT, "indexing is ", indexing, ", which is not a rill_grid_indexing");
    }
    const bool swaps = indexing == RILL_GRID_XY && count > 1;
    const auto axis_of = [&](int i) { return swaps && i < 2 ? 1 - i : i; };
    Dims shape(count);
    for (int i = 0; i < count; ++i) {
      if (lines[i]->rank() != 1) {
        fail(RILL_ERROR_SHAPE, "arrays[", i, "] has shape ", lines[i]->shape(), ", not one axis");
      }
      shape[axis_of(i)] = lines[i]->size();
    }
    std::vector<Array> grids;
    for (int i = 0; i < count; ++i) {
      Layout spread{shape, Dims(count), lines[i]->layout.offset};
      spread.strides[axis_of(i)] = lines[i]->layout.strides[0];
      check_shape(shape, size_of(lines[i]->dtype));
      grids.push_back(copy_step(lines[i]->with(spread)));
    }
    hand_out(results, std::move(grids));
  });
}
