#pragma once

#include <deque>
#include <map>
#include <optional>

#include "core/runtime/memory.hpp"

namespace rill::core {

// A device's own allocator. It keeps freed blocks with the work that may still use them, and never
// splits one, since an OpenCL buffer has no address to split.
class Pool : public Allocator {
 public:
  explicit Pool(Device& device);

  Block allocate(int64_t bytes, Stream& stream) override;
  void deallocate(Block block) override;

  int64_t reserved_bytes() const { return reserved_; }
  // The limit, or else the device's memory.
  int64_t ceiling() const;
  // 0 is no limit.
  void set_limit(int64_t bytes);
  // Waits for the cached blocks and frees them.
  void trim();

 private:
  std::optional<Block> take_cached(int64_t least, int64_t most, const Timeline& timeline);
  std::optional<Block> take_new(int64_t bytes);
  void free_idle_blocks(int64_t cached_target);
  void free_block(const Block& block);

  std::map<int64_t, std::deque<Block>> cached_;  // by size, oldest first
  int64_t cached_bytes_ = 0;
  int64_t reserved_ = 0;
  int64_t peak_used_ = 0;
  int64_t limit_ = 0;
  int64_t most_cached_;
  bool caches_;
};

}  // namespace rill::core
