// The table behind the handles of the C API.
#pragma once

#include "core/graph/array.hpp"

namespace rill::api {

enum class HandleKind : uint8_t {
  kArray = 1,
  kDevice,
  kStream,
  kEvent,
  kAllocator,
  kGenerator,
  kHostBuffer,
  kGraph
};

struct ArrayObject final : core::Object, core::Recycled<ArrayObject> {
  explicit ArrayObject(core::Array&& value) : array(std::move(value)) {}
  core::Array array;
};

rill_handle new_handle(HandleKind kind, core::Object& object);
// Fails, naming `argument`, unless the handle is live and of that kind.
core::Object& find_object(rill_handle handle, HandleKind kind, const char* argument);
bool is_live_handle(rill_handle handle);
rill_handle retain_handle(rill_handle handle);
void release_handle(rill_handle handle);

rill_array array_handle(core::Array&& array);
inline rill_array array_handle(const core::Array& array) {
  return array_handle(core::Array(array));
}
rill_device device_handle(core::Device& device);

}  // namespace rill::api
