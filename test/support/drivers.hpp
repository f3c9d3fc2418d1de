// Drivers are found at run time, so that the tests link to none and start where there is none.
#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace rill::test {

inline constexpr const char* kCuda = "libcuda.so.1";
inline constexpr const char* kOpenCl = "libOpenCL.so.1";

template <class Result = int, class... Arguments>
Result call_driver(const char* library, const char* name, Arguments... arguments) {
  void* module = dlopen(library, RTLD_NOW | RTLD_LOCAL);
  void* function = module != nullptr ? dlsym(module, name) : nullptr;
  if (function == nullptr) throw std::runtime_error(std::string("no ") + name + " in " + library);
  return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
}

template <class... Arguments>
void require_driver(const char* library, const char* name, Arguments... arguments) {
  const int status = call_driver(library, name, arguments...);
  if (status != 0) throw std::runtime_error(name + (" failed with " + std::to_string(status)));
}

inline void* queue_property(void* queue, unsigned name) {
  void* value = nullptr;
  require_driver(kOpenCl, "clGetCommandQueueInfo", queue, name, sizeof value, &value, nullptr);
  return value;
}
inline void* context_of_queue(void* queue) { return queue_property(queue, 0x1090); }
inline void* device_of_queue(void* queue) { return queue_property(queue, 0x1091); }

}  // namespace rill::test
