#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace rill::bench {

// Drivers are found at run time, so that the benchmark builds and starts where there are none.
class VendorLibrary {
 public:
  explicit VendorLibrary(const char* file) : handle_(dlopen(file, RTLD_NOW | RTLD_LOCAL)) {
    if (handle_ == nullptr) throw std::runtime_error(dlerror());
  }

  template <class Result, class... Arguments>
  Result call(const char* name, Arguments... arguments) const {
    void* function = dlsym(handle_, name);
    if (function == nullptr) throw std::runtime_error(dlerror());
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
  }

  template <class... Arguments>
  void require(const char* name, Arguments... arguments) const {
    const int status = call<int>(name, arguments...);
    if (status != 0) throw std::runtime_error(name + (" failed with " + std::to_string(status)));
  }

 private:
  void* handle_;
};

}  // namespace rill::bench
