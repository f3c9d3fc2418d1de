// Device memory from the driver itself, as a user's allocator would get it.
#pragma once

#include <cstdint>
#include <string>

namespace rill::test {

// Both are ordered on the native stream. `allocate` gives null if there is no memory.
struct NativeMemory {
  void* (*allocate)(int64_t bytes, void* stream);
  void (*deallocate)(void* buffer, int64_t bytes, void* stream);
};

NativeMemory native_memory(const std::string& backend);

}  // namespace rill::test
