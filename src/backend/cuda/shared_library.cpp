#include "cuda/shared_library.hpp"

#include <dlfcn.h>

#include "common/error.hpp"

namespace rill::backend::cuda {

SharedLibrary::SharedLibrary(Origin origin, const std::string& name, int version)
    : file_("lib" + name + ".so." + std::to_string(version)),
      handle_(dlopen(file_.c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (handle_ != nullptr) return;
  const std::string reason = dlerror();
  if (origin == Origin::kDriver) throw Error(RILL_ERROR_UNAVAILABLE, "no NVIDIA driver: " + reason);
  handle_ = dlopen((RILL_CUDA_LIBRARY_DIR "/" + file_).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle_ == nullptr) {
    throw Error(RILL_ERROR_UNAVAILABLE,
                reason + "; put the CUDA toolkit's library directory in LD_LIBRARY_PATH");
  }
}

void* SharedLibrary::symbol(const char* name) const {
  void* address = dlsym(handle_, name);
  if (address == nullptr) {
    throw Error(RILL_ERROR_UNAVAILABLE, file_ + " is too old: it lacks " + name);
  }
  return address;
}

}  // namespace rill::backend::cuda
