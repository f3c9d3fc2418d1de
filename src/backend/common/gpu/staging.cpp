#include "common/gpu/staging.hpp"

#include <sched.h>

#include <algorithm>
#include <cstring>
#include <future>
#include <vector>

namespace rill::backend::gpu {
namespace {

// A huge page, so that no two threads wait for the same fault.
constexpr int64_t kChunkBytes = int64_t{2} << 20;
// Less would not pay for starting the threads.
constexpr int64_t kLeastStagedBytes = 8 * kChunkBytes;
constexpr int64_t kLeastBytesPerThread = 2 * kChunkBytes;
constexpr int kMostCopyThreads = 12;

int copy_thread_limit() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0) return 1;
  return std::min(CPU_COUNT(&cores), kMostCopyThreads);
}

// Not for the chunks that other threads queue later.
void await_queued(Stream& stream) { stream.record(false)->synchronize(); }

}  // namespace

bool Staging::copy_from_host(Stream& stream, void* buffer, int64_t offset, const void* host,
                             int64_t bytes) {
  return bytes >= kLeastStagedBytes &&
         copy_in_chunks(stream, host, bytes, [&](std::byte* slot, int64_t start, int64_t count) {
           std::memcpy(slot, static_cast<const std::byte*>(host) + start, count);
           stream.copy_from_host(buffer, offset + start, slot, count, false);
           await_queued(stream);
         });
}

bool Staging::copy_to_host(Stream& stream, void* host, void* buffer, int64_t offset,
                           int64_t bytes) {
  return bytes >= kLeastStagedBytes &&
         copy_in_chunks(stream, host, bytes, [&](std::byte* slot, int64_t start, int64_t count) {
           stream.copy_to_host(slot, buffer, offset + start, count, false);
           await_queued(stream);
           std::memcpy(static_cast<std::byte*>(host) + start, slot, count);
         });
}

bool Staging::copy_in_chunks(Stream& stream, const void* host, int64_t bytes,
                             const CopyChunk& copy) {
  const int64_t threads = std::min<int64_t>(copy_thread_limit(), bytes / kLeastBytesPerThread);
  if (threads < 2 || !gains_(host)) return false;
  // Earlier work may still use the host memory, and should not keep the slots from other streams.
  stream.synchronize();
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || !pin_slots()) return false;

  std::atomic<int64_t> next =
      -static_cast<int64_t>(reinterpret_cast<uintptr_t>(host) % kChunkBytes);
  const auto copy_through = [&](std::byte* slot) {
    for (int64_t edge = 0; (edge = next.fetch_add(kChunkBytes)) < bytes;) {
      const int64_t start = std::max<int64_t>(edge, 0);
      copy(slot, start, std::min(edge + kChunkBytes, bytes) - start);
    }
  };
  // A failure waits here for the other threads. One that cannot start is deferred, to find no work.
  std::vector<std::future<void>> others;
  for (int64_t thread = 1; thread < threads; ++thread) {
    others.push_back(std::async(std::launch::async | std::launch::deferred, copy_through,
                                slots_ + thread * kChunkBytes));
  }
  copy_through(slots_);
  for (std::future<void>& other : others) other.get();
  return true;
}

bool Staging::pin_slots() {
  if (slots_ != nullptr) return true;
  try {
    slots_ = static_cast<std::byte*>(device_.allocate_host(kMostCopyThreads * kChunkBytes));
  } catch (const Error& error) {
    log(RILL_LOG_DEBUG, std::string("a large copy is left to the driver: ") + error.what());
  }
  return slots_ != nullptr;
}

}  // namespace rill::backend::gpu
