#include "cuda/blas.hpp"

#include <cublas_v2.h>

#include <algorithm>
#include <bit>

#include "common/dtype.hpp"
#include "cuda/memory.hpp"

namespace rill::backend::cuda {
namespace {

// Below the grid limit of 65535, and a multiple of 256 so that every part is aligned alike.
constexpr int64_t kMaxBatchesPerCall = 65280;

struct Cublas {
  SharedLibrary library{SharedLibrary::Origin::kToolkit, "cublas", CUBLAS_VER_MAJOR};
  RILL_IMPORT(cublasGetStatusName);
  RILL_IMPORT(cublasCreate);
  RILL_IMPORT(cublasSetMathMode);
  RILL_IMPORT(cublasSetStream);
  RILL_IMPORT(cublasSetWorkspace);
  RILL_IMPORT(cublasGemmEx_64);
  RILL_IMPORT(cublasGemmStridedBatchedEx_64);
};

const Cublas& cublas() {
  static const Cublas* const loaded = new Cublas;
  return *loaded;
}

void check_blas(cublasStatus_t status, const char* action) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  throw Error(
      status == CUBLAS_STATUS_ALLOC_FAILED ? RILL_ERROR_OUT_OF_MEMORY : RILL_ERROR_BACKEND,
      std::string("cuBLAS could not ") + action + ": " + cublas().cublasGetStatusName(status));
}

cublasHandle_t make_handle() {
  const SetupScope setup;
  cublasHandle_t handle = nullptr;
  check_blas(cublas().cublasCreate(&handle), "start");
  // By default, partial sums of halves may be added as halves.
  check_blas(cublas().cublasSetMathMode(handle, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
             "set its precision");
  return handle;
}

cudaDataType element_type(rill_dtype dtype) {
  switch (dtype) {
    case RILL_FLOAT16: return CUDA_R_16F;
    case RILL_BFLOAT16: return CUDA_R_16BF;
    case RILL_FLOAT32: return CUDA_R_32F;
    case RILL_FLOAT64: return CUDA_R_64F;
    case RILL_COMPLEX64: return CUDA_C_32F;
    case RILL_COMPLEX128: return CUDA_C_64F;
    default:
      throw Error(RILL_ERROR_TYPE, std::string("cuBLAS cannot multiply ") + dtype_name(dtype));
  }
}

bool is_double(rill_dtype dtype) { return dtype == RILL_FLOAT64 || dtype == RILL_COMPLEX128; }

cublasComputeType_t compute_type(const rill_plugin_matmul& matmul) {
  if (is_double(matmul.dtype)) return CUBLAS_COMPUTE_64F;
  return matmul.allow_tf32 != 0 && !is_half(matmul.dtype) ? CUBLAS_COMPUTE_32F_FAST_TF32
                                                          : CUBLAS_COMPUTE_32F;
}

cublasOperation_t operation(const rill_plugin_matrix& matrix, rill_dtype dtype) {
  if (matrix.form == RILL_MATRIX_PLAIN) return CUBLAS_OP_N;
  return matrix.form == RILL_MATRIX_ADJOINT && dtype_kind(dtype) == 'c' ? CUBLAS_OP_C : CUBLAS_OP_T;
}

// alpha or beta in the precision of the sums. For a real type cuBLAS reads only the first part.
class Factor {
 public:
  explicit Factor(const double* parts)
      : wide_{parts[0], parts[1]},
        narrow_{static_cast<float>(parts[0]), static_cast<float>(parts[1])} {}
  const void* as(rill_dtype dtype) const {
    return is_double(dtype) ? static_cast<const void*>(&wide_) : &narrow_;
  }

 private:
  cuDoubleComplex wide_;
  cuComplex narrow_;
};

// Room for split sums: in step with the operands, up to the 32 MiB that NVIDIA advises for Hopper.
int64_t workspace_bytes(const rill_plugin_matmul& matmul) {
  const auto m = static_cast<double>(matmul.m);
  const auto n = static_cast<double>(matmul.n);
  const auto k = static_cast<double>(matmul.k);
  const double bytes =
      (m * k + k * n + m * n) * static_cast<double>(matmul.batches) * dtype_bytes(matmul.dtype);
  return static_cast<int64_t>(
      std::bit_floor(static_cast<uint64_t>(std::clamp(4 * bytes, 0x1p17, 0x1p25))));
}

// Row-major c = a b is column-major c' = b' a', so the operands swap and their forms stay.
cublasStatus_t multiply(cublasHandle_t handle, const rill_plugin_matmul& matmul, int64_t first,
                        int64_t count) {
  const rill_dtype dtype = matmul.dtype;
  const cudaDataType type = element_type(dtype);
  const auto start = [&](const rill_plugin_matrix& matrix) {
    return element_at(matrix.data.buffer, matrix.data.offset + first * matrix.batch_stride,
                      dtype_bytes(dtype));
  };
  const rill_plugin_matrix& a = matmul.a;
  const rill_plugin_matrix& b = matmul.b;
  const rill_plugin_matrix& c = matmul.c;
  const Factor alpha(matmul.alpha);
  const Factor beta(matmul.beta);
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
  if (handle_ == nullptr) handle_ = make_handle();
}

void Blas::matmul(CUstream stream, const rill_plugin_matmul& matmul, const Workspace& workspace) {
  const int64_t scratch_bytes = workspace_bytes(matmul);
  void* scratch = allocate_aligned(workspace, scratch_bytes);
  const std::lock_guard lock(mutex_);
  // In this order: setting the stream resets the workspace.
  check_blas(cublas().cublasSetStream(handle_, stream), "take a stream");
  check_blas(cublas().cublasSetWorkspace(handle_, scratch, scratch_bytes), "take a workspace");
  for (int64_t first = 0; first < matmul.batches; first += kMaxBatchesPerCall) {
    const int64_t count = std::min(kMaxBatchesPerCall, matmul.batches - first);
    check_blas(multiply(handle_, matmul, first, count), "multiply");
  }
}

}  // namespace rill::backend::cuda
