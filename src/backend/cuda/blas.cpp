#include "cuda/blas.hpp"

#include <algorithm>
#include <bit>

#include "cuda/cublas.hpp"
#include "cuda/memory.hpp"

namespace rill::backend::cuda {
namespace {

cublasComputeType_t compute_type(const MatmulWork& matmul) {
  if (is_double(matmul.dtype)) return CUBLAS_COMPUTE_64F;
  return matmul.allow_tf32 != 0 && !is_half(matmul.dtype) ? CUBLAS_COMPUTE_32F_FAST_TF32
                                                          : CUBLAS_COMPUTE_32F;
}

cublasOperation_t operation(const MatrixOperand& matrix, rill_dtype dtype) {
  if (matrix.form == RILL_MATRIX_PLAIN) return CUBLAS_OP_N;
  return matrix.form == RILL_MATRIX_ADJOINT && dtype_kind(dtype) == 'c' ? CUBLAS_OP_C : CUBLAS_OP_T;
}

// Room for split sums: in step with the operands, up to the 32 MiB that NVIDIA advises for Hopper.
// A result that fills the device several times over is not split, except on the tensor cores.
int64_t workspace_bytes(const MatmulWork& matmul) {
  constexpr double kUnsplitElements = 0x1p23;
  constexpr int64_t kLeastBytes = 16384;  // with which no routine of cuBLAS fails
  const auto m = static_cast<double>(matmul.m);
  const auto n = static_cast<double>(matmul.n);
  const auto k = static_cast<double>(matmul.k);
  const auto batches = static_cast<double>(matmul.batches);
  const bool is_plain =
      !is_half(matmul.dtype) && !is_double(matmul.dtype) && matmul.allow_tf32 == 0;
  if (is_plain && m * n * batches >= kUnsplitElements) return kLeastBytes;
  const double bytes = (m * k + k * n + m * n) * batches * dtype_bytes(matmul.dtype);
  return static_cast<int64_t>(
      std::bit_floor(static_cast<uint64_t>(std::clamp(2 * bytes, 0x1p17, 0x1p25))));
}

// Row-major c = a b is column-major c' = b' a', so the operands swap and their forms stay.
cublasStatus_t multiply(cublasHandle_t handle, const MatmulWork& matmul, int64_t first,
                        int64_t count) {
  const rill_dtype dtype = matmul.dtype;
  const cudaDataType type = element_type(dtype);
  const auto start = [&](const MatrixOperand& matrix) {
    return element_at(matrix.data.buffer, matrix.data.offset + first * matrix.batch_stride,
                      dtype_bytes(dtype));
  };
  const MatrixOperand& a = matmul.a;
  const MatrixOperand& b = matmul.b;
  const MatrixOperand& c = matmul.c;
  const Factor alpha(matmul.alpha[0], matmul.alpha[1]);
  const Factor beta(matmul.beta[0], matmul.beta[1]);
  if (count == 1) {
    return cublas().cublasGemmEx_64(handle, operation(b, dtype), operation(a, dtype), matmul.n,
                                    matmul.m, matmul.k, alpha.as(dtype), start(b), type, b.leading,
                                    start(a), type, a.leading, beta.as(dtype), start(c), type,
                                    c.leading, compute_type(matmul), CUBLAS_GEMM_DEFAULT);
  }
  return cublas().cublasGemmStridedBatchedEx_64(
      handle, operation(b, dtype), operation(a, dtype), matmul.n, matmul.m, matmul.k,
      alpha.as(dtype), start(b), type, b.leading, b.batch_stride, start(a), type, a.leading,
      a.batch_stride, beta.as(dtype), start(c), type, c.leading, c.batch_stride, count,
      compute_type(matmul), CUBLAS_GEMM_DEFAULT);
}

}  // namespace

void Blas::start() {
  if (handle_ != nullptr) return;
  const Captures::Pause pause(captures_);
  const std::lock_guard lock(mutex_);
  if (handle_ == nullptr) handle_ = make_cublas_handle();
}

void Blas::matmul(CUstream stream, const MatmulWork& matmul, const Workspace& workspace) {
  const int64_t scratch_bytes = workspace_bytes(matmul);
  void* scratch = allocate_aligned(workspace, scratch_bytes);
  const std::lock_guard lock(mutex_);
  // In this order: setting the stream resets the workspace.
  check(cublas().cublasSetStream(handle_, stream), "take a stream");
  check(cublas().cublasSetWorkspace(handle_, scratch, scratch_bytes), "take a workspace");
  for (int64_t first = 0; first < matmul.batches; first += kMaxBatchesPerCall) {
    const int64_t count = std::min(kMaxBatchesPerCall, matmul.batches - first);
    check(multiply(handle_, matmul, first, count), "multiply");
  }
}

}  // namespace rill::backend::cuda
