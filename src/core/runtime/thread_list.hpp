#pragma once

#include <pthread.h>

#include <span>
#include <utility>
#include <vector>

#include "core/runtime/lock.hpp"

namespace rill::core {

// Each thread's own list of T, which is destroyed under the lock when the thread ends.
template <class T>
class ThreadList {
 public:
  static std::span<const T> view() {
    // Every call asks, and a shared library's thread-local variables are slow to find.
    return is_used && items() != nullptr ? *items() : std::span<const T>();
  }

  static std::vector<T>& edit() {
    // A key's destructor, unlike a thread_local's, does not run when the process exits.
    static const pthread_key_t key = [] {
      pthread_key_t made{};
      pthread_key_create(&made, [](void* /*items*/) {
        const Locked locked;
        delete std::exchange(items(), nullptr);
      });
      return made;
    }();
    if (items() == nullptr) {
      is_used = true;
      items() = new std::vector<T>;
      pthread_setspecific(key, items());
    }
    return *items();
  }

 private:
  static inline bool is_used = false;  // by any thread

  static std::vector<T>*& items() {
    thread_local std::vector<T>* own = nullptr;
    return own;
  }
};

}  // namespace rill::core
