#include "ops/common/arguments.hpp"

namespace rill::ops {

Axes AxisList::of(int rank, const char* name) const {
  Axes checked;
  for (int axis = 0; !is_given_ && axis < rank; ++axis) checked.push_back(axis);
  for (const int given : axes_) {
    const int axis = checked_axis(given, rank);
    if (checked.contains(axis)) fail(RILL_ERROR_AXIS, name, " has axis ", axis, " twice");
    checked.push_back(axis);
  }
  return checked;
}

rill_dtype checked_dtype(rill_dtype dtype, const char* name) {
  if (!is_dtype(dtype)) fail(RILL_ERROR_TYPE, name, " is ", dtype, ", which is not a type");
  return dtype;
}

rill_dtype dtype_or(rill_dtype dtype, rill_dtype fallback) {
  return dtype == RILL_DTYPE_DEFAULT ? fallback : checked_dtype(dtype, "dtype");
}

int checked_axis(int32_t axis, int rank, const char* name) {
  if (axis < -rank || axis >= rank) {
    fail({RILL_ERROR_AXIS, RILL_KIND_AXIS_OUT_OF_RANGE, axis, rank}, name, " ", axis,
         " is out of range for rank ", rank);
  }
  return axis < 0 ? axis + rank : axis;
}

const Array& writable(const Array& array, const char* name) {
  if (!array.storage) fail(RILL_ERROR_ARGUMENT, name, " is a weak scalar, which cannot be written");
  if (!array.layout.is_distinct()) {
    fail(RILL_ERROR_ARGUMENT, name, " is a broadcast view, which cannot be written: shape ",
         array.shape(), " has strides ", array.layout.strides);
  }
  if (array.read_only) fail(RILL_ERROR_ARGUMENT, name, " is read-only");
  return array;
}

Scalar scalar_argument(const Array& array, const char* name) {
  if (!array.is_weak) fail(RILL_ERROR_TYPE, name, " is an array, not a weak scalar");
  return array.scalar();
}

int64_t non_negative(int64_t value, const char* name) {
  if (value < 0) fail(RILL_ERROR_ARGUMENT, name, " is ", value, ", which is negative");
  return value;
}

const Array& checked_vector(const Array& x, const char* name) {
  if (x.rank() != 1) {
    fail(RILL_ERROR_SHAPE, name, " has shape ", x.shape(), ", and a vector has one axis");
  }
  return x;
}

const Array& checked_matrices(const Array& x, const char* name, rill_error_kind kind) {
  if (x.rank() < 2) {
    fail({RILL_ERROR_SHAPE, kind}, name, " has shape ", x.shape(), ", and a matrix has two axes");
  }
  return x;
}

const Array& checked_real(const Array& x, const char* name) {
  if (is_complex(x.dtype))
    fail(RILL_ERROR_TYPE, name, " is ", name_of(x.dtype), ", not a real type");
  return x;
}

void check_ordered(const Array& x, const char* name) {
  if (is_complex(x.dtype))
    fail(RILL_ERROR_TYPE, name, " is ", name_of(x.dtype), ", which has no order");
}

bool broadcasts_to(const Dims& shape, const Dims& target) {
  return shape.size() <= target.size() &&
         std::equal(shape.begin(), shape.end(), target.end() - shape.size(),
                    [](int64_t length, int64_t other) { return length == other || length == 1; });
}

}  // namespace rill::ops
