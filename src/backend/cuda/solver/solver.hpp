#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"
#include "cuda/captures.hpp"

namespace rill::backend::cuda {

struct SolverHandles;

// One stream, as the libraries and as Rill's own kernels know it.
struct SolverStream {
  CUstream native;
  gpu::Launcher& launcher;
  bool is_captured;
};

// One device's cuSOLVER, loaded on first use. The device's context must be current.
class Solver {
 public:
  using Lease = std::unique_ptr<SolverHandles, std::function<void(SolverHandles*)>>;

  explicit Solver(Captures& captures) : captures_(captures) {}

  // Some routines wait for their stream, so each call has handles to itself.
  Lease lease();
  static void decompose(const SolverHandles& handles, const SolverStream& stream,
                        const DecomposeWork& work, const Workspace& workspace);

 private:
  Captures& captures_;
  std::mutex mutex_;
  std::vector<SolverHandles*> idle_;
};

}  // namespace rill::backend::cuda
