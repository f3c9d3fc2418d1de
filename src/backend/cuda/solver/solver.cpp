#include "cuda/solver/solver.hpp"

#include "cuda/solver/job.hpp"

namespace rill::backend::cuda {

Solver::Lease Solver::lease() {
  const auto give_back = [this](SolverHandles* handles) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(handles);
  };
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    Lease handles(idle_.back(), give_back);
    idle_.pop_back();
    return handles;
  }
  const Captures::Pause pause(captures_);
  return {new SolverHandles, give_back};
}

void Solver::decompose(const SolverHandles& handles, const SolverStream& stream,
                       const DecomposeWork& work, const Workspace& workspace) {
  const Job job(handles, stream, work, workspace);
  switch (work.kind) {
    case RILL_DECOMPOSE_CHOLESKY: return cholesky(job);
    case RILL_DECOMPOSE_LU:
    case RILL_DECOMPOSE_SOLVE: return lu(job);
    case RILL_DECOMPOSE_TRIANGULAR_SOLVE: return solve_triangular(job);
    case RILL_DECOMPOSE_QR: return qr(job);
    case RILL_DECOMPOSE_EIGH: return eigh(job);
    case RILL_DECOMPOSE_EIG: return eig(job);
    case RILL_DECOMPOSE_SVD: return svd(job);
    default: throw Error(RILL_ERROR_UNSUPPORTED, "no decomposition " + std::to_string(work.kind));
  }
}

}  // namespace rill::backend::cuda
