#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

// AddressSanitizer must see each free.
#if defined(__SANITIZE_ADDRESS__)
#define RILL_CHECKS_ADDRESSES
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define RILL_CHECKS_ADDRESSES
#endif
#endif

namespace rill::core {

// A base for the objects that every step makes, which keeps some freed ones' memory for the next.
// They come and go only under the engine lock.
template <class T>
class Recycled {
 public:
#ifndef RILL_CHECKS_ADDRESSES
  static void* operator new(size_t bytes) {
    static_assert(std::is_final_v<T>, "all blocks have one size");
    return spare_count > 0 ? spares[--spare_count] : ::operator new(bytes);
  }
  static void operator delete(void* memory) {
    if (spare_count == spares.size()) return ::operator delete(memory);
    spares[spare_count++] = memory;
  }

 private:
  static inline std::array<void*, 256> spares;
  static inline size_t spare_count = 0;
#endif
};

}  // namespace rill::core
