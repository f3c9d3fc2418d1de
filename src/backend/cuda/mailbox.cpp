#include "cuda/mailbox.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>

namespace rill::backend::cuda {
namespace {

constexpr uint32_t kMark = 0x100;
// After this the driver takes over the wait, and so finds any failure.
constexpr std::chrono::microseconds kLongestWatch(200);

constexpr std::array<rill_instruction, 5> kDelivery = {{
    {RILL_INSTRUCTION_LOAD, RILL_UINT8, 0, 0, 0, 0, {-1, -1, -1, -1}},
    {RILL_INSTRUCTION_CAST, RILL_UINT32, 0, 0, 0, -1, {0, -1, -1, -1}},
    {RILL_INSTRUCTION_SCALAR, RILL_UINT32, 0, 0, 0, 0, {-1, -1, -1, -1}},
    {RILL_INSTRUCTION_APPLY, RILL_UINT32, RILL_OP_bitwise_or, 0, 0, -1, {1, 2, -1, -1}},
    {RILL_INSTRUCTION_STORE, RILL_UINT32, 0, 0, 0, 1, {3, -1, -1, -1}},
}};

uint32_t arrived(uint32_t& word) { return std::atomic_ref(word).load(std::memory_order_acquire); }

}  // namespace

bool Mailbox::try_read(Stream& stream, gpu::ResidentGroup& group,
                       const std::function<void()>& start, std::span<std::byte> host, void* buffer,
                       int64_t offset) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock) return false;
  if (words_ == nullptr) {
    const ContextScope scope(context_);
    void* pinned = nullptr;
    if (driver().cuMemHostAlloc(&pinned, kMostBytes * sizeof(uint32_t),
                                CU_MEMHOSTALLOC_DEVICEMAP) != CUDA_SUCCESS) {
      return false;
    }
    words_ = static_cast<uint32_t*>(pinned);
  }
  const std::span words(words_, host.size());
  std::ranges::fill(words, 0);

  const int64_t length = std::ssize(host);
  const int64_t stride = 1;
  const std::array<rill_operand, 2> operands = {
      {{static_cast<std::byte*>(buffer) + offset, 0, &stride, RILL_UINT8, RILL_OPERAND_READ},
       {words_, 0, &stride, RILL_UINT32, RILL_OPERAND_WRITTEN}}};
  const rill_scalar_bits mark{{kMark}};
  // Once the host has the bytes, it takes all earlier work for done, on other streams too.
  if (!group.try_run({&length, kDelivery.data(), operands.data(), &mark, 1, 0, kDelivery.size(),
                      operands.size(), 1},
                     true)) {
    return false;
  }
  // After a failure the delivery may still come, at any time, so the next read takes new memory.
  words_ = nullptr;
  start();
  const auto deadline = std::chrono::steady_clock::now() + kLongestWatch;
  while (!std::ranges::all_of(words, arrived)) {
    if (std::chrono::steady_clock::now() < deadline) continue;
    stream.synchronize();
    break;
  }
  words_ = words.data();
  std::ranges::transform(words, host.begin(),
                         [](uint32_t& word) { return static_cast<std::byte>(arrived(word)); });
  return true;
}

}  // namespace rill::backend::cuda
