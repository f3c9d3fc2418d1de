#pragma once

#include <memory>

#include "common/primitives.hpp"

namespace rill::backend::cpu {

class Decomposition {
 public:
  virtual ~Decomposition() = default;
  virtual int64_t workspace_bytes() const = 0;
  virtual void run(void* workspace) const = 0;
};

// Throws if LAPACK is missing, or cannot take matrices of that size.
std::unique_ptr<Decomposition> plan_decomposition(const DecomposeWork& request);

}  // namespace rill::backend::cpu
