#pragma once

#include <cblas.h>

namespace rill::backend::cpu {

struct OpenBlas {
  decltype(&cblas_sgemm) sgemm;
  decltype(&cblas_dgemm) dgemm;
  decltype(&cblas_cgemm) cgemm;
  decltype(&cblas_zgemm) zgemm;
  decltype(&cblas_sgemv) sgemv;
  decltype(&cblas_dgemv) dgemv;
  decltype(&cblas_cgemv) cgemv;
  decltype(&cblas_zgemv) zgemv;
  // How many threads should call it at once: 1 if it spreads each call over threads of its own.
  int callers;
};

// Loads the library at first use, since that takes time and starts threads. Throws if it is
// missing.
const OpenBlas& openblas();
// Any other of its functions, LAPACK's among them.
void* openblas_function(const char* name);

// Held around calls of OpenBLAS, whose thread count is one setting for the process. Many may hold
// kOurThreads, under which each call stays on its thread. kItsThreads waits for those, holds later
// ones up, and lets OpenBLAS spread each call.
class BlasUse {
 public:
  enum Threads { kOurThreads, kItsThreads };

  explicit BlasUse(Threads threads);
  BlasUse(const BlasUse&) = delete;
  BlasUse& operator=(const BlasUse&) = delete;
  ~BlasUse();

 private:
  Threads threads_;
};

}  // namespace rill::backend::cpu
