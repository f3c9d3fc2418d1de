#include "cuda/cublas.hpp"

#include "cuda/driver.hpp"

namespace rill::backend::cuda {

const Cublas& cublas() {
  static const Cublas* const loaded = new Cublas;
  return *loaded;
}

void check(cublasStatus_t status, const char* action) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  throw Error(
      status == CUBLAS_STATUS_ALLOC_FAILED ? RILL_ERROR_OUT_OF_MEMORY : RILL_ERROR_BACKEND,
      std::string("cuBLAS could not ") + action + ": " + cublas().cublasGetStatusName(status));
}

cublasHandle_t make_cublas_handle() {
  cublasHandle_t handle = nullptr;
  check(cublas().cublasCreate(&handle), "start");
  // By default, partial sums of halves may be added as halves.
  check(cublas().cublasSetMathMode(handle, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
        "set its precision");
  return handle;
}

}  // namespace rill::backend::cuda
