// The decompositions that take a fixed number of steps.
#include <algorithm>

#include "cuda/memory.hpp"
#include "cuda/solver/job.hpp"
#include "cuda/solver/pivot_guard.hpp"

namespace rill::backend::cuda {
namespace {

constexpr int64_t kTrsmScratchBytes = int64_t{4} << 20;

// A batched routine gives a matrix to one block, which pays only with enough of them.
bool is_batched(const Job& job) {
  return job.work.batches > 1 && job.work.m * job.work.n <= job.work.batches * 128 * 128;
}

// Null if there are no such matrices.
void* keep_original(const Job& job, const Matrices& matrices) {
  if (matrices.buffer == nullptr) return nullptr;
  const Matrices kept = job.allocate(job.dtype, job.work.batches, matrices.rows, matrices.columns);
  job.copy(kept, matrices, matrices.columns);
  return kept.buffer;
}

void lu_batched(const Job& job) {
  const Matrices pivots = job.b.buffer == nullptr
                              ? Matrices{job.work.values, RILL_INT32, job.n}
                              : job.allocate(RILL_INT32, job.work.batches, job.n);
  float** a = job.addresses(job.a);
  float** b = job.b.buffer != nullptr ? job.addresses(job.b) : nullptr;
  job.in_parts([&](int64_t first, int count) {
    auto* rows = reinterpret_cast<int*>(pivots[first]);
    check(cublas().getrf_batched[job.dtype](job.handles.blas, job.n, a + first, job.n, rows,
                                            job.status(first), count),
          "factorise");
    if (b == nullptr) return;
    int bad_argument = 0;
    check(cublas().getrs_batched[job.dtype](job.handles.blas, CUBLAS_OP_N, job.n, job.k, a + first,
                                            job.n, rows, b + first, job.n, &bad_argument, count),
          "solve");
  });
}

void lu_in_turn(const Job& job) {
  const SolverHandles& with = job.handles;
  const int rank = std::min(job.m, job.n);
  Scratch scratch;
  check(cusolver().cusolverDnXgetrf_bufferSize(with.solver, with.options, job.m, job.n, job.type,
                                               job.a[0], job.m, job.type, &scratch.device_bytes,
                                               &scratch.host_bytes),
        "plan LU");
  job.allocate(scratch);
  const Matrices pivots = job.allocate(RILL_INT64, job.work.batches, rank);
  int* unread = job.unread_status();
  for (int64_t i = 0; i < job.work.batches; ++i) {
    auto* rows = reinterpret_cast<int64_t*>(pivots[i]);
    check(cusolver().cusolverDnXgetrf(with.solver, with.options, job.m, job.n, job.type, job.a[i],
                                      job.m, rows, job.type, scratch.device, scratch.device_bytes,
                                      scratch.host.get(), scratch.host_bytes, job.status(i)),
          "factorise");
    if (job.b.buffer == nullptr) continue;
    check(
        cusolver().cusolverDnXgetrs(with.solver, with.options, CUBLAS_OP_N, job.n, job.k, job.type,
                                    job.a[i], job.n, rows, job.type, job.b[i], job.n, unread),
        "solve");
  }
  if (job.b.buffer == nullptr) job.copy({job.work.values, RILL_INT32, rank}, pivots, 1);
}

void substitute(const Job& job) {
  cublasHandle_t blas = job.handles.blas;
  check(cublas().cublasSetWorkspace(blas, allocate_aligned(job.workspace, kTrsmScratchBytes),
                                    kTrsmScratchBytes),
        "take a workspace");
  const Factor unscaled(1);
  const auto* one = static_cast<const float*>(unscaled.as(job.dtype));
  const auto diagonal = job.work.has_unit_diagonal != 0 ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
  if (is_batched(job)) {
    float** a = job.addresses(job.a);
    float** b = job.addresses(job.b);
    return job.in_parts([&](int64_t first, int count) {
      check(cublas().trsm_batched[job.dtype](blas, CUBLAS_SIDE_LEFT, job.triangle, CUBLAS_OP_N,
                                             diagonal, job.n, job.k, one, a + first, job.n,
                                             b + first, job.n, count),
            "solve");
    });
  }
  for (int64_t i = 0; i < job.work.batches; ++i) {
    check(cublas().trsm[job.dtype](blas, CUBLAS_SIDE_LEFT, job.triangle, CUBLAS_OP_N, diagonal,
                                   job.n, job.k, one, job.a[i], job.n, job.b[i], job.n),
          "solve");
  }
}

}  // namespace

void cholesky(const Job& job) {
  const SolverHandles& with = job.handles;
  if (is_batched(job)) {
    float** a = job.addresses(job.a);
    return job.in_parts([&](int64_t first, int count) {
      check(cusolver().potrf_batched[job.dtype](with.solver, job.triangle, job.n, a + first, job.n,
                                                job.status(first), count),
            "factorise");
    });
  }
  Scratch scratch;
  check(cusolver().cusolverDnXpotrf_bufferSize(with.solver, with.options, job.triangle, job.n,
                                               job.type, job.a[0], job.n, job.type,
                                               &scratch.device_bytes, &scratch.host_bytes),
        "plan Cholesky");
  job.allocate(scratch);
  for (int64_t i = 0; i < job.work.batches; ++i) {
    check(
        cusolver().cusolverDnXpotrf(with.solver, with.options, job.triangle, job.n, job.type,
                                    job.a[i], job.n, job.type, scratch.device, scratch.device_bytes,
                                    scratch.host.get(), scratch.host_bytes, job.status(i)),
        "factorise");
  }
}

void lu(const Job& job) {
  void* original_a = keep_original(job, job.a);
  void* original_b = keep_original(job, job.b);
  if (job.m == job.n && is_batched(job)) {
    lu_batched(job);
  } else {
    lu_in_turn(job);
  }
  redo_for_tiny_pivots(job.stream.launcher, job.work, original_a, original_b, is_batched(job));
}

void solve_triangular(const Job& job) {
  if (job.work.has_unit_diagonal != 0) return substitute(job);
  void* original_b = keep_original(job, job.b);
  substitute(job);
  redo_for_tiny_pivots(job.stream.launcher, job.work, nullptr, original_b, is_batched(job));
}

void qr(const Job& job) {
  const SolverHandles& with = job.handles;
  const int rank = std::min(job.m, job.n);
  const Matrices tau = job.allocate(job.dtype, job.work.batches, rank);
  Scratch scratch;
  check(cusolver().cusolverDnXgeqrf_bufferSize(with.solver, with.options, job.m, job.n, job.type,
                                               job.a[0], job.m, job.type, tau[0], job.type,
                                               &scratch.device_bytes, &scratch.host_bytes),
        "plan QR");
  int q_elements = 0;
  if (job.k > 0) {
    check(cusolver().orgqr_size[job.dtype](with.solver, job.m, job.k, rank, job.b[0], job.m, tau[0],
                                           &q_elements),
          "plan QR");
  }
  scratch.device_bytes =
      std::max(scratch.device_bytes, static_cast<size_t>(q_elements) * dtype_bytes(job.dtype));
  job.allocate(scratch);
  int* unread = job.unread_status();

  for (int64_t i = 0; i < job.work.batches; ++i) {
    check(cusolver().cusolverDnXgeqrf(with.solver, with.options, job.m, job.n, job.type, job.a[i],
                                      job.m, job.type, tau[i], job.type, scratch.device,
                                      scratch.device_bytes, scratch.host.get(), scratch.host_bytes,
                                      unread),
          "factorise");
  }
  if (job.k == 0) return;
  job.copy(job.b, job.a, rank);
  for (int64_t i = 0; i < job.work.batches; ++i) {
    check(cusolver().orgqr[job.dtype](with.solver, job.m, job.k, rank, job.b[i], job.m, tau[i],
                                      static_cast<float*>(scratch.device), q_elements, unread),
          "form Q");
  }
}

}  // namespace rill::backend::cuda
