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

}  // namespace rill::backend::cpu
