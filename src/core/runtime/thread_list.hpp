#pragma once

#include <pthread.h>

#include <span>
#include <utility>
#include <vector>

#include "core/runtime/lock.hpp"

namespace rill::core {

// Every call looks at such lists, and a shared library's thread-local variables are slow to find.
inline constinit bool has_thread_lists = false;

// Each thread's own list of T, which is destroyed under the lock when the thread ends.
template <class T>
class ThreadList {
 public:
  static std::span<const T> view() {
    return has_thread_lists && items() != nullptr ? *items() : std::span<const T>();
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
      has_thread_lists = true;
      items() = new std::vector<T>;
      pthread_setspecific(key, items());
    }
    return *items();
  }

 private:
  static std::vector<T>*& items() {
    thread_local std::vector<T>* own = nullptr;
    return own;
  }
};

}  // namespace rill::core
