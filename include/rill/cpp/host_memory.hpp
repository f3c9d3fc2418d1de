// Pinned host memory, and copies that do not wait.
#pragma once

#include <rill/host_memory.h>
#include <rill/cpp/options.hpp>

namespace rill {
inline namespace v1 {

class HostBuffer : public Handle {
 public:
  using Handle::Handle;

  static HostBuffer create(int64_t bytes, Device device = {}) {
    return {kAdopt, detail::query(rill_host_buffer_create, device.handle(), bytes)};
  }

  template <class T = void>
  T* data() const {
    return static_cast<T*>(detail::query(rill_host_buffer_data, nullptr, handle()));
  }
  int64_t bytes() const {
    int64_t bytes = 0;
    check(rill_host_buffer_data(nullptr, &bytes, handle()));
    return bytes;
  }
};

inline Array from_host_async(const void* host, DType dtype, const Shape& shape,
                             const Options& options = {}) {
  return detail::produce(rill_from_host_async, options, host, dtype, detail::rank_of(shape),
                         shape.data());
}
inline void to_host_async(void* host, int64_t capacity, const Array& x,
                          const Options& options = {}) {
  detail::perform(rill_to_host_async, options, host, capacity, x.handle());
}

}  // namespace v1
}  // namespace rill
