// The decompositions that iterate: eigenvalues and singular values.
#include <algorithm>

#include "common/math/table.hpp"
#include "cuda/solver/job.hpp"
#include "cuda/solver/small_eigh.hpp"

namespace rill::backend::cuda {
namespace {

constexpr int kLongestJacobiSide = 32;

cusolverEigMode_t mode_of(const Job& job) {
  return job.k > 0 ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR;
}

Matrices real_values(const Job& job) { return {job.work.values, math::part_of(job.dtype), job.n}; }

int largest_part(const Job& job) {
  return static_cast<int>(std::min(kMaxBatchesPerCall, job.work.batches));
}

void eigh_by_jacobi(const Job& job) {
  const SolverHandles& with = job.handles;
  const Matrices values = real_values(job);
  int elements = 0;
  check(cusolver().syevj_batched_size[job.dtype](with.solver, mode_of(job), job.triangle, job.n,
                                                 job.a[0], job.n, values[0], &elements,
                                                 with.eigh_jacobi, largest_part(job)),
        "plan eigenvalues");
  const Matrices scratch = job.allocate(job.dtype, 1, elements);
  job.in_parts([&](int64_t first, int count) {
    check(cusolver().syevj_batched[job.dtype](with.solver, mode_of(job), job.triangle, job.n,
                                              job.a[first], job.n, values[first], scratch[0],
                                              elements, job.status(first), with.eigh_jacobi, count),
          "find eigenvalues");
  });
}

void eigh_in_turn(const Job& job) {
  const SolverHandles& with = job.handles;
  const Matrices values = real_values(job);
  const cudaDataType real = element_type(values.dtype);
  Scratch scratch;
  check(cusolver().cusolverDnXsyevd_bufferSize(
            with.solver, with.options, mode_of(job), job.triangle, job.n, job.type, job.a[0], job.n,
            real, values[0], job.type, &scratch.device_bytes, &scratch.host_bytes),
        "plan eigenvalues");
  job.allocate(scratch);
  for (int64_t i = 0; i < job.work.batches; ++i) {
    check(cusolver().cusolverDnXsyevd(with.solver, with.options, mode_of(job), job.triangle, job.n,
                                      job.type, job.a[i], job.n, real, values[i], job.type,
                                      scratch.device, scratch.device_bytes, scratch.host.get(),
                                      scratch.host_bytes, job.status(i)),
          "find eigenvalues");
  }
}

// It always makes a square U, and V rather than its adjoint, and wants room for them regardless.
void svd_by_jacobi(const Job& job) {
  const SolverHandles& with = job.handles;
  const int64_t batches = job.work.batches;
  const Matrices values = real_values(job);
  const Matrices u = job.k == job.m ? job.b : job.allocate(job.dtype, batches, job.m, job.m);
  const Matrices v = job.allocate(job.dtype, batches, job.n, job.n);
  int elements = 0;
  check(cusolver().gesvdj_batched_size[job.dtype](with.solver, mode_of(job), job.m, job.n, job.a[0],
                                                  job.m, values[0], u[0], job.m, v[0], job.n,
                                                  &elements, with.svd_jacobi, largest_part(job)),
        "plan singular values");
  const Matrices scratch = job.allocate(job.dtype, 1, elements);
  job.in_parts([&](int64_t first, int count) {
    check(cusolver().gesvdj_batched[job.dtype](with.solver, mode_of(job), job.m, job.n,
                                               job.a[first], job.m, values[first], u[first], job.m,
                                               v[first], job.n, scratch[0], elements,
                                               job.status(first), with.svd_jacobi, count),
          "find singular values");
  });
  if (job.k == 0) return;
  if (job.k != job.m) job.copy(job.b, u, job.k);
  job.copy_adjoint({job.work.c, job.dtype, job.n, job.n}, v);
}

void svd_in_turn(const Job& job) {
  const SolverHandles& with = job.handles;
  const Matrices values = real_values(job);
  const Matrices adjoint{job.work.c, job.dtype, job.n, job.n};
  const cudaDataType real = element_type(values.dtype);
  const signed char all_or_some = job.k == job.m ? 'A' : 'S';
  const signed char wanted = job.k > 0 ? all_or_some : static_cast<signed char>('N');
  Scratch scratch;
  check(cusolver().cusolverDnXgesvd_bufferSize(
            with.solver, with.options, wanted, wanted, job.m, job.n, job.type, job.a[0], job.m,
            real, values[0], job.type, job.b[0], job.m, job.type, adjoint[0], job.n, job.type,
            &scratch.device_bytes, &scratch.host_bytes),
        "plan singular values");
  job.allocate(scratch);
  for (int64_t i = 0; i < job.work.batches; ++i) {
    check(cusolver().cusolverDnXgesvd(with.solver, with.options, wanted, wanted, job.m, job.n,
                                      job.type, job.a[i], job.m, real, values[i], job.type,
                                      job.b[i], job.m, job.type, adjoint[i], job.n, job.type,
                                      scratch.device, scratch.device_bytes, scratch.host.get(),
                                      scratch.host_bytes, job.status(i)),
          "find singular values");
  }
}

}  // namespace

void eigh(const Job& job) {
  job.refuse_capture();
  if (is_small_eigh(job.work)) return small_eigh(job.stream.launcher, job.work);
  // cusolverDnXsyevBatched would suit larger sides, but in cuSOLVER 12.0 its vectors for a float64
  // matrix of ones are not orthogonal.
  job.work.batches > 1 && job.n <= kLongestJacobiSide ? eigh_by_jacobi(job) : eigh_in_turn(job);
}

void eig(const Job& job) {
  job.refuse_capture();
  const SolverHandles& with = job.handles;
  const Matrices values{job.work.values, math::complex_of(math::part_of(job.dtype)), job.n};
  const cudaDataType complex = element_type(values.dtype);
  Scratch scratch;
  check(cusolver().cusolverDnXgeev_bufferSize(
            with.solver, with.options, CUSOLVER_EIG_MODE_NOVECTOR, mode_of(job), job.n, job.type,
            job.a[0], job.n, complex, values[0], job.type, nullptr, job.n, job.type, job.b[0],
            job.n, job.type, &scratch.device_bytes, &scratch.host_bytes),
        "plan eigenvalues");
  job.allocate(scratch);
  for (int64_t i = 0; i < job.work.batches; ++i) {
    check(cusolver().cusolverDnXgeev(with.solver, with.options, CUSOLVER_EIG_MODE_NOVECTOR,
                                     mode_of(job), job.n, job.type, job.a[i], job.n, complex,
                                     values[i], job.type, nullptr, job.n, job.type, job.b[i], job.n,
                                     job.type, scratch.device, scratch.device_bytes,
                                     scratch.host.get(), scratch.host_bytes, job.status(i)),
          "find eigenvalues");
  }
}

void svd(const Job& job) {
  job.refuse_capture();
  job.work.batches > 1 && job.m <= kLongestJacobiSide ? svd_by_jacobi(job) : svd_in_turn(job);
}

}  // namespace rill::backend::cuda
