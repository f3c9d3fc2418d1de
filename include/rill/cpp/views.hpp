// Views share their parent's memory. They run no work, so only reshape takes options.
#pragma once

#include <rill/views.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

inline Array slice(const Array& x, int32_t axis, Slice range) {
  return detail::produce(rill_slice, {}, x.handle(), axis, range.start, range.stop, range.step);
}
inline Array slice_at(const Array& x, int32_t axis, int64_t index) {
  return detail::produce(rill_slice_at, {}, x.handle(), axis, index);
}
// With no axes given, reverses them.
inline Array permute_dims(const Array& x, const Axes& axes = {}) {
  return detail::produce(rill_permute_dims, {}, x.handle(), axes.data(), axes.count());
}
inline Array moveaxis(const Array& x, const Axes& source, const Axes& destination) {
  if (source.count() != destination.count()) {
    throw Error(RILL_ERROR_ARGUMENT, "moveaxis: " + std::to_string(source.count()) +
                                         " axes in source but " +
                                         std::to_string(destination.count()) + " in destination");
  }
  return detail::produce(rill_moveaxis, {}, x.handle(), source.data(), destination.data(),
                         source.count());
}
inline Array matrix_transpose(const Array& x) {
  return detail::produce(rill_matrix_transpose, {}, x.handle());
}
inline Array broadcast_to(const Array& x, const Shape& shape) {
  return detail::produce(rill_broadcast_to, {}, x.handle(), detail::rank_of(shape), shape.data());
}
inline Array read_only_view(const Array& x) {
  return detail::produce(rill_read_only_view, {}, x.handle());
}
inline Array as_strided(const Array& x, const Shape& shape, const Shape& strides,
                        int64_t offset = 0) {
  if (strides.size() != shape.size()) {
    throw Error(RILL_ERROR_SHAPE, "as_strided: shape and strides differ in length");
  }
  return detail::produce(rill_as_strided, {}, x.handle(), offset, detail::rank_of(shape),
                         shape.data(), strides.data());
}
inline Array flip(const Array& x, const Axes& axes = {}) {
  return detail::produce(rill_flip, {}, x.handle(), axes.data(), axes.count());
}
inline Array squeeze(const Array& x, const Axes& axes = {}) {
  return detail::produce(rill_squeeze, {}, x.handle(), axes.data(), axes.count());
}
inline Array expand_dims(const Array& x, const Axes& axes) {
  return detail::produce(rill_expand_dims, {}, x.handle(), axes.data(), axes.count());
}
// Of the last two axes by default, as the standard's linalg.diagonal is.
inline Array diagonal(const Array& x, int64_t offset = 0, int32_t axis1 = -2, int32_t axis2 = -1) {
  return detail::produce(rill_diagonal, {}, x.handle(), offset, axis1, axis2);
}

inline Array real(const Array& x) { return detail::produce(rill_real, {}, x.handle()); }
inline Array imag(const Array& x) { return detail::produce(rill_imag, {}, x.handle()); }
inline Array conj_view(const Array& x) { return detail::produce(rill_conj_view, {}, x.handle()); }
inline Array adjoint(const Array& x) { return detail::produce(rill_adjoint, {}, x.handle()); }

enum class Copy : rill_copy_mode {
  kIfNeeded = RILL_COPY_IF_NEEDED,
  kAlways = RILL_COPY_ALWAYS,
  kNever = RILL_COPY_NEVER,
};

inline Array reshape(const Array& x, const Shape& shape, Copy mode = Copy::kIfNeeded,
                     const Options& options = {}) {
  return detail::produce(rill_reshape, options, x.handle(), detail::rank_of(shape), shape.data(),
                         static_cast<rill_copy_mode>(mode));
}

}  // namespace v1
}  // namespace rill
