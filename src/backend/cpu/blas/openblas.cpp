#include "cpu/blas/openblas.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <string>

#include "common/backend.hpp"
#include "cpu/parallel.hpp"

namespace rill::backend::cpu {
namespace {

constexpr const char* kLibrary = "libopenblas.so.0";
// OpenBLAS has a fixed number of packing buffers, and each caller takes one.
constexpr int kMaxCallers = 48;

template <class Function>
Function find(void* library, const char* name) {
  void* address = dlsym(library, name);
  if (address == nullptr) {
    throw Error(RILL_ERROR_BACKEND, std::string(kLibrary) + " has no " + name);
  }
  return reinterpret_cast<Function>(address);
}

// Two pools would spin against each other, and only ours can spread a batch of small products.
void stop_its_threads(void* library) {
  find<void (*)(int)>(library, "openblas_set_num_threads")(1);
  if (void* shutdown = dlsym(library, "blas_thread_shutdown_")) {
    reinterpret_cast<int (*)()>(shutdown)();
  }
}

void* open_library() {
  // If the application uses OpenBLAS itself, the thread setting is the application's.
  if (void* library = dlopen(kLibrary, RTLD_NOW | RTLD_LOCAL | RTLD_NOLOAD)) return library;
  void* library = dlopen(kLibrary, RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    throw Error(RILL_ERROR_UNAVAILABLE, std::string("OpenBLAS did not load: ") + dlerror());
  }
  stop_its_threads(library);
  return library;
}

OpenBlas load() {
  void* library = open_library();
  log(RILL_LOG_INFO, find<const char* (*)()>(library, "openblas_get_config")());
  const bool threaded = find<int (*)()>(library, "openblas_get_num_threads")() > 1;
  return {find<decltype(&cblas_sgemm)>(library, "cblas_sgemm"),
          find<decltype(&cblas_dgemm)>(library, "cblas_dgemm"),
          find<decltype(&cblas_cgemm)>(library, "cblas_cgemm"),
          find<decltype(&cblas_zgemm)>(library, "cblas_zgemm"),
          find<decltype(&cblas_sgemv)>(library, "cblas_sgemv"),
          find<decltype(&cblas_dgemv)>(library, "cblas_dgemv"),
          find<decltype(&cblas_cgemv)>(library, "cblas_cgemv"),
          find<decltype(&cblas_zgemv)>(library, "cblas_zgemv"),
          threaded ? 1 : std::min(thread_count(), kMaxCallers)};
}

}  // namespace

const OpenBlas& openblas() {
  static const OpenBlas functions = load();
  return functions;
}

}  // namespace rill::backend::cpu
