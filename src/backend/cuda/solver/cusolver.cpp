#include "cuda/solver/cusolver.hpp"

#include "cuda/driver.hpp"

namespace rill::backend::cuda {

const Cusolver& cusolver() {
  static const Cusolver* const loaded = new Cusolver;
  return *loaded;
}

void check(cusolverStatus_t status, const char* action) {
  if (status == CUSOLVER_STATUS_SUCCESS) return;
  throw Error(
      status == CUSOLVER_STATUS_ALLOC_FAILED ? RILL_ERROR_OUT_OF_MEMORY : RILL_ERROR_BACKEND,
      std::string("cuSOLVER could not ") + action + ": status " + std::to_string(status));
}

SolverHandles::SolverHandles() {
  check(cusolver().cusolverDnCreate(&solver), "start");
  check(cusolver().cusolverDnCreateParams(&options), "start");
}

}  // namespace rill::backend::cuda
