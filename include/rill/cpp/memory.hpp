// Allocators and the device's pool.
#pragma once

#include <rill/memory.h>
#include <rill/cpp/device.hpp>
#include <rill/cpp/handle.hpp>

namespace rill {
inline namespace v1 {

class Allocator : public Handle {
 public:
  using Handle::Handle;

  // Fills in callbacks.size.
  static Allocator create(rill_allocator_callbacks callbacks, Device device = {}) {
    callbacks.size = sizeof callbacks;
    return {kAdopt, detail::query(rill_allocator_create, device.handle(), &callbacks)};
  }
};

inline Allocator pool_allocator(Device device = {}) {
  return {kAdopt, detail::query(rill_pool_allocator, device.handle())};
}
inline void set_allocator(const Allocator& allocator, Device device = {}) {
  check(rill_set_allocator(allocator.handle(), device.handle()));
}
inline void set_pool_limit(int64_t bytes, Device device = {}) {
  check(rill_set_pool_limit(bytes, device.handle()));
}
inline void trim_pool(Device device = {}) { check(rill_trim_pool(device.handle())); }
inline void clear_plans(Device device = {}) { check(rill_clear_plans(device.handle())); }

}  // namespace v1
}  // namespace rill
