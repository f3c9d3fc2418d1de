#pragma once

#include <map>
#include <mutex>
#include <string>

#include "common/backend.hpp"
#include "cuda/driver.hpp"

namespace rill::backend::cuda {

// Sorts long rows, all at once, a byte at a time. The device itself skips the bytes in which keys
// do not differ, so the host never waits. The device's context must be current.
class RadixSort {
 public:
  explicit RadixSort(int compute_units) : compute_units_(compute_units) {}
  void sort(CUstream stream, const SortWork& sort, const Workspace& workspace);

 private:
  CUfunction kernel(const std::string& name);

  int compute_units_;
  std::mutex mutex_;
  CUmodule module_ = nullptr;
  std::map<std::string, CUfunction> kernels_;
};

}  // namespace rill::backend::cuda
