#pragma once

#include <mutex>

#include "common/backend.hpp"
#include "cuda/driver.hpp"

struct cublasContext;

namespace rill::backend::cuda {

// One device's cuBLAS, loaded on first use. The device's context must be current.
class Blas {
 public:
  void matmul(CUstream stream, const rill_plugin_matmul& matmul, const Workspace& workspace);

 private:
  std::mutex mutex_;  // held from binding the handle to a stream until its work is queued
  cublasContext* handle_ = nullptr;
};

}  // namespace rill::backend::cuda
