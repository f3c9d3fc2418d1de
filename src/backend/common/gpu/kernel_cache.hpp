#pragma once

#include <memory>
#include <string>

#include "common/backend.hpp"
#include "common/gpu/launcher.hpp"

namespace rill::backend::gpu {

// How one device turns source into something that it can launch.
class Compiler {
 public:
  virtual ~Compiler() = default;
  // All else that a binary depends on: the device, the compiler's version and its flags.
  virtual std::string identity() const = 0;
  virtual std::string compile(const std::string& source) = 0;
  // The kernel lives as long as the process. Throws if the binary is refused.
  virtual void* load(const std::string& binary) = 0;
  // Whether processes must take turns to compile or load the same kernel.
  virtual bool needs_turns() const { return false; }
};

// A device's kernels, by key in memory and by source on disk. A compilation holds up only the
// threads that want the same kernel, or, if the compiler needs turns, any kernel in the same shard
// of the disk cache. One found on disk does not count as compiled.
class KernelCache {
 public:
  KernelCache(Compiler& compiler, Counters& counters);
  ~KernelCache();
  void* find_or_compile(const Launch& launch);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rill::backend::gpu
