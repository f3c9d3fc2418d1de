// The decompositions that iterate: eigenvalues and singular values.
#include "common/math/table.hpp"
#include "cuda/solver/jacobi.hpp"
#include "cuda/solver/job.hpp"
#include "cuda/solver/underflow_guard.hpp"

namespace rill::backend::cuda {
namespace {

cusolverEigMode_t mode_of(const Job& job) {
  return job.k > 0 ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR;
}

Matrices real_values(const Job& job) { return {job.work.values, math::part_of(job.dtype), job.n}; }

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
  guard_matrices(job.stream.launcher, job.work);
  for (int64_t i = 0; i < job.work.batches; ++i) {
    check(cusolver().cusolverDnXsyevd(with.solver, with.options, mode_of(job), job.triangle, job.n,
                                      job.type, job.a[i], job.n, real, values[i], job.type,
                                      scratch.device, scratch.device_bytes, scratch.host.get(),
                                      scratch.host_bytes, job.status(i)),
          "find eigenvalues");
  }
  unguard_values(job.stream.launcher, job.work);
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
  suits_jacobi(job.work) ? jacobi(job.stream.launcher, job.work) : eigh_in_turn(job);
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
  suits_jacobi(job.work) ? jacobi(job.stream.launcher, job.work) : svd_in_turn(job);
}

}  // namespace rill::backend::cuda
