#include "api/arguments.hpp"

namespace rill::api {

using core::fail;

size_t known_bytes(const void* sized, size_t own_size, bool is_input, const char* name) {
  constexpr uint64_t kMaxSize = 4096;
  const uint64_t size = required(static_cast<const uint64_t*>(sized), name);
  // Every version of a struct is a multiple of 8 bytes. Another size may cut a field in half.
  if (size < sizeof size || size > kMaxSize || size % sizeof size != 0) {
    fail(RILL_ERROR_ARGUMENT, name, "->size is ", size, "; set it to the struct's size, ",
         own_size);
  }
  const auto* bytes = static_cast<const char*>(sized);
  if (is_input && size > own_size &&
      std::any_of(bytes + own_size, bytes + size, [](char byte) { return byte != 0; })) {
    fail(RILL_ERROR_ARGUMENT, name, " sets a field that this version of Rill does not have");
  }
  return std::min<size_t>(size, own_size);
}

rill_dtype checked_dtype(rill_dtype dtype, const char* name) {
  if (!core::is_dtype(dtype)) fail(RILL_ERROR_TYPE, name, " is ", dtype, ", which is not a type");
  return dtype;
}

rill_dtype dtype_or(rill_dtype dtype, rill_dtype fallback) {
  return dtype == RILL_DTYPE_DEFAULT ? fallback : checked_dtype(dtype, "dtype");
}

core::Dims shape_argument(int32_t rank, const int64_t* shape) {
  if (rank < 0 || rank > RILL_MAX_RANK) {
    fail(RILL_ERROR_SHAPE, "rank ", rank, " is not from 0 to ", int{RILL_MAX_RANK});
  }
  core::Dims dims;
  dims.append(checked_list(shape, rank, "shape"));
  return dims;
}

int checked_axis(int32_t axis, int rank, const char* name) {
  if (axis < -rank || axis >= rank) {
    fail(RILL_ERROR_AXIS, name, " ", axis, " is out of range for rank ", rank);
  }
  return axis < 0 ? axis + rank : axis;
}

core::Axes checked_axes(const int32_t* axes, int32_t count, int rank, const char* name) {
  core::Axes checked;
  if (axes == nullptr && count == 0) {
    for (int axis = 0; axis < rank; ++axis) checked.push_back(axis);
    return checked;
  }
  for (const int32_t given : checked_list(axes, count, name)) {
    const int axis = checked_axis(given, rank);
    if (checked.contains(axis)) fail(RILL_ERROR_AXIS, name, " has axis ", axis, " twice");
    checked.push_back(axis);
  }
  return checked;
}

const core::Array& writable(const core::Array& array, const char* name) {
  if (!array.storage) fail(RILL_ERROR_ARGUMENT, name, " is a weak scalar, which cannot be written");
  if (!array.layout.is_distinct()) {
    fail(RILL_ERROR_ARGUMENT, name, " is a broadcast view, which cannot be written: shape ",
         array.shape(), " has strides ", array.layout.strides);
  }
  if (array.read_only) fail(RILL_ERROR_ARGUMENT, name, " is read-only");
  return array;
}

core::Scalar scalar_argument(const core::Array& array, const char* name) {
  if (!array.is_weak) fail(RILL_ERROR_TYPE, name, " is an array, not a weak scalar");
  return array.scalar();
}

bool broadcasts_to(const core::Dims& shape, const core::Dims& target) {
  return shape.size() <= target.size() &&
         std::equal(shape.begin(), shape.end(), target.end() - shape.size(),
                    [](int64_t length, int64_t other) { return length == other || length == 1; });
}

}  // namespace rill::api
