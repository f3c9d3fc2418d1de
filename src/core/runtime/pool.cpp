#include "core/runtime/pool.hpp"

#include <bit>

#include "core/base/environment.hpp"
#include "core/base/error.hpp"
#include "core/runtime/device.hpp"
#include "core/runtime/lock.hpp"

namespace rill::core {
namespace {

constexpr int64_t kMebibyte = int64_t{1} << 20;
// Cached whatever the program's peak has been.
constexpr int64_t kSpareBytes = 256 * kMebibyte;
// With this many blocks of a size busy on other streams, waiting for one beats growing.
constexpr size_t kMaxBusyBlocks = 8;
// So far back a stream looks for a block that needs no wait.
constexpr ptrdiff_t kMaxSearchedBlocks = 128;

// Rounds up by at most one of that many parts.
int64_t size_class(int64_t bytes, int64_t parts) {
  const auto part = static_cast<int64_t>(std::bit_floor(static_cast<uint64_t>(bytes))) / parts;
  const int64_t step = std::clamp<int64_t>(part, 256, 2 * kMebibyte);
  return (bytes + step - 1) / step * step;
}

// The host refuses no memory: it kills the process instead, so nothing would prompt a trim.
int64_t most_cached_on(const Device& device) {
  if (device.has(RILL_DEVICE_GPU)) return INT64_MAX;
  return std::max(device.info().memory_bytes / 8, kSpareBytes);
}

}  // namespace

// RILL_POOL=0 gives each request a block of its exact size, which memory checkers need.
Pool::Pool(Device& device)
    : Allocator(device),
      most_cached_(most_cached_on(device)),
      caches_(environment_switch("RILL_POOL")) {}

int64_t Pool::ceiling() const { return limit_ > 0 ? limit_ : device().info().memory_bytes; }

Block Pool::allocate(int64_t bytes, Stream& stream) {
  const int64_t largest = std::min(ceiling(), device().info().max_buffer_bytes);
  if (bytes > largest) {
    fail(allocation_refused(bytes, largest), device().label(), " is out of memory: ", bytes,
         " bytes were asked for, and one array can have ", largest);
  }
  // Coarse sizes are reused more often, and fine ones leave more room.
  const bool is_roomy = reserved_ - cached_bytes_ < ceiling() / 4;
  const int64_t size = caches_ ? std::min(size_class(bytes, is_roomy ? 4 : 64), largest) : bytes;
  if (std::optional<Block> block = take_cached(bytes, size + size / 8, stream.timeline())) {
    return std::move(*block);
  }

  device().collect_completed();
  free_idle_blocks(std::max(peak_used_, kSpareBytes));
  run_deferred();
  if (std::optional<Block> block = take_new(size)) return std::move(*block);

  device().wait_for_cleanups();
  run_deferred();
  trim();
  device().clear_plans();
  if (std::optional<Block> block = take_new(bytes)) return std::move(*block);
  fail(allocation_refused(bytes, ceiling()), device().label(), " is out of memory: ", bytes,
       " bytes were asked for, with ", reserved_, " of ", ceiling(), " in use");
}

void Pool::deallocate(Block block) {
  if (!caches_) {
    device().when_completed(block.hazards, [this, block] { free_block(block); });
    return;
  }
  const int64_t bytes = block.bytes;
  cached_[bytes].push_back(std::move(block));
  cached_bytes_ += bytes;
  if (cached_bytes_ > most_cached_) free_idle_blocks(most_cached_);
}

void Pool::set_limit(int64_t bytes) {
  limit_ = bytes;
  if (reserved_ > ceiling()) trim();
}

void Pool::trim() {
  // One at a time, so that a failed wait loses no other block.
  while (!cached_.empty()) {
    std::deque<Block>& blocks = cached_.begin()->second;
    if (blocks.empty()) {
      cached_.erase(cached_.begin());
      continue;
    }
    const Block block = std::move(blocks.back());
    blocks.pop_back();
    cached_bytes_ -= block.bytes;
    block.hazards.wait_on_host();
    free_block(block);
  }
}

std::optional<Block> Pool::take_cached(int64_t least, int64_t most, const Timeline& timeline) {
  for (auto bin = cached_.lower_bound(least); bin != cached_.end() && bin->first <= most; ++bin) {
    std::deque<Block>& blocks = bin->second;
    if (blocks.empty()) continue;
    // The newest is the likeliest to be in a cache, and the oldest to be idle.
    const auto searched = blocks.rbegin() + std::min(std::ssize(blocks), kMaxSearchedBlocks);
    const auto newest = std::find_if(blocks.rbegin(), searched, [&](const Block& block) {
      return block.hazards.is_behind(timeline);
    });
    auto chosen = blocks.begin();
    if (newest != searched) {
      chosen = newest.base() - 1;
    } else if (blocks.size() < kMaxBusyBlocks) {
      chosen = std::ranges::find_if(
          blocks, [](const Block& block) { return block.hazards.has_completed(); });
      if (chosen == blocks.end()) continue;
    }
    Block block = std::move(*chosen);
    blocks.erase(chosen);
    cached_bytes_ -= block.bytes;
    peak_used_ = std::max(peak_used_, reserved_ - cached_bytes_);
    return block;
  }
  return std::nullopt;
}

std::optional<Block> Pool::take_new(int64_t bytes) {
  if (reserved_ + bytes > ceiling()) return std::nullopt;
  reserved_ += bytes;
  void* buffer = nullptr;
  rill_status status = RILL_OK;
  {
    const Unlocked unlocked;
    status = device().plugin().memory_allocate(device().native(), bytes, &buffer);
  }
  if (status != RILL_OK) reserved_ -= bytes;
  if (status == RILL_ERROR_OUT_OF_MEMORY) return std::nullopt;
  device().check(status);
  peak_used_ = std::max(peak_used_, reserved_ - cached_bytes_);
  return Block{buffer, bytes};
}

// Keeps the lock, so the blocks go when deferred work next runs.
void Pool::free_idle_blocks(int64_t cached_target) {
  if (cached_bytes_ <= cached_target) return;
  for (auto bin = cached_.rbegin(); bin != cached_.rend(); ++bin) {
    std::deque<Block>& blocks = bin->second;
    while (cached_bytes_ > cached_target && !blocks.empty() && blocks[0].hazards.has_completed()) {
      cached_bytes_ -= bin->first;
      defer([this, block = std::move(blocks[0])] { free_block(block); });
      blocks.pop_front();
    }
  }
  std::erase_if(cached_, [](const auto& bin) { return bin.second.empty(); });
}

void Pool::free_block(const Block& block) {
  {
    const Unlocked unlocked;
    device().report(device().plugin().memory_free(device().native(), block.buffer, block.bytes));
  }
  reserved_ -= block.bytes;
}

}  // namespace rill::core
