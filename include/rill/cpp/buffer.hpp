// Sharing device memory with code outside Rill.
#pragma once

#include <rill/memory.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

// A device pointer, a cl_mem or a host pointer, and the first element's place in it.
struct BorrowedBuffer {
  void* buffer = nullptr;
  int64_t offset = 0;
};

inline BorrowedBuffer borrow_buffer(const Array& x, const Options& options = {}) {
  BorrowedBuffer borrowed;
  detail::perform(rill_borrow_buffer, options, &borrowed.buffer, &borrowed.offset, x.handle());
  return borrowed;
}

// Fills in description.size.
inline Array from_buffer(rill_buffer description, const Options& options = {}) {
  description.size = sizeof description;
  return detail::produce(rill_from_buffer, options, &description);
}
// Row-major memory that the caller keeps alive until Rill's work on it has ended.
inline Array from_buffer(void* buffer, DType dtype, const Shape& shape,
                         const Options& options = {}) {
  rill_buffer description{};
  description.buffer = buffer;
  description.shape = shape.data();
  description.rank = detail::rank_of(shape);
  description.dtype = detail::c_value(dtype);
  return from_buffer(description, options);
}

}  // namespace v1
}  // namespace rill
