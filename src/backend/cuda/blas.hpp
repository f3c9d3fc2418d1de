#pragma once

#include <mutex>

#include "common/backend.hpp"
#include "cuda/captures.hpp"

struct cublasContext;

namespace rill::backend::cuda {

// One device's cuBLAS, loaded on first use. The device's context must be current.
class Blas {
 public:
  explicit Blas(Captures& captures) : captures_(captures) {}

  // Comes before each matmul.
  void start();
  void matmul(CUstream stream, const MatmulWork& matmul, const Workspace& workspace);

 private:
  Captures& captures_;
  std::mutex mutex_;  // held from binding the handle to a stream until its work is queued
  std::atomic<cublasContext*> handle_ = nullptr;
};

}  // namespace rill::backend::cuda
