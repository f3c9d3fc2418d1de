#pragma once

#include "core/base/dtype.hpp"
#include "core/base/layout.hpp"
#include "core/base/scalar.hpp"
#include "core/graph/storage.hpp"

namespace rill::core {

// A view of storage or, with none, one value at every position, which kernels take as an argument.
struct Array {
  Ref<Storage> storage;
  Layout layout;
  rill_dtype dtype = RILL_DTYPE_DEFAULT;
  // Elements are the conjugates of what is stored or, for a real type, the negatives.
  bool conjugated = false;
  bool read_only = false;
  // A constant whose type gives way to that of the arrays it meets.
  bool is_weak = false;
  rill_scalar_bits value{};

  // False for an optional argument that is left out.
  explicit operator bool() const { return dtype != RILL_DTYPE_DEFAULT; }
  const Dims& shape() const { return layout.shape; }
  int rank() const { return layout.rank(); }
  int64_t size() const { return layout.size(); }
  bool is_pending() const { return storage && storage->is_pending(); }
  bool is_writable() const { return storage && !read_only && layout.is_distinct(); }
  // True if it has each element of its storage once.
  bool covers_storage() const {
    return size() * size_of(dtype) == storage->bytes && layout.is_distinct();
  }
  // True for bools whose bytes may be other than 0 and 1. Any but 0 is true.
  bool has_loose_bools() const {
    return dtype == RILL_BOOL && storage && storage->may_hold_any_bytes();
  }
  // For a weak scalar.
  Scalar scalar() const { return {dtype, value}; }
  // For an array that has memory. Its elements start `layout.offset` further on.
  void* buffer() const { return storage->memory.buffer(); }

  // Another view of the same elements.
  Array with(Layout other) const {
    return {storage, std::move(other), dtype, conjugated, read_only, is_weak, value};
  }
  // Indexes as NumPy does. ops/view/views.hpp defines it, with what it takes.
  template <class... Indices>
  Array operator()(const Indices&... indices) const;
  Array broadcast_to(const Dims& shape) const { return with(layout.broadcast_to(shape)); }
};

template <class T>
Array weak(T value) {
  const Scalar scalar(value);
  return {.dtype = scalar.dtype(), .is_weak = true, .value = scalar.bits()};
}

template <class T>
Array constant(T value, rill_dtype dtype) {
  return {.dtype = dtype, .value = Scalar(value).bits_as(dtype)};
}

// Room for a row-major array, with no contents, and no memory until it is written.
Ref<Storage> new_storage(const Context& context, rill_dtype dtype, const Dims& shape);
Array new_array(const Context& context, rill_dtype dtype, const Dims& shape);

// False only if no byte is in both.
bool may_overlap(const Array& a, const Array& b);
bool is_same_view(const Array& a, const Array& b);

}  // namespace rill::core
