#include "core/runtime/blocking.hpp"

#include <array>
#include <chrono>
#include <thread>

#include "core/base/error.hpp"
#include "core/runtime/device.hpp"
#include "core/runtime/lock.hpp"
#include "core/runtime/memory.hpp"
#include "core/runtime/stream.hpp"

namespace rill::core {
namespace {

constinit thread_local rill_blocking_hooks thread_hooks{};

// Each pair keeps its own hook, since a callback may set others in between.
struct Entered {
  void (*leave)(void* context, void* entered);
  void* context;
  void* value;
};
constinit thread_local std::array<Entered, 64> open_pairs{};
constinit thread_local size_t open_pair_count = 0;

// A GPU's driver would spin too. Other devices need the core for themselves.
void pause_after(std::chrono::nanoseconds waited, bool is_gpu) {
  const std::chrono::microseconds spin(is_gpu ? 20'000 : 100);
  if (waited < spin) return std::this_thread::yield();
  std::this_thread::sleep_for(
      std::min<std::chrono::nanoseconds>(waited / 200, std::chrono::milliseconds(2)));
}

}  // namespace

rill_blocking_hooks& blocking_hooks() { return thread_hooks; }

void enter_blocking() noexcept {
  const size_t depth = open_pair_count++;
  if (depth >= open_pairs.size()) return;
  const rill_blocking_hooks& hooks = thread_hooks;
  open_pairs[depth] = {hooks.leave, hooks.context,
                       hooks.enter == nullptr ? nullptr : hooks.enter(hooks.context)};
}

void leave_blocking() noexcept {
  const size_t depth = --open_pair_count;
  if (depth >= open_pairs.size()) return;
  const Entered pair = open_pairs[depth];
  if (pair.leave != nullptr) pair.leave(pair.context, pair.value);
}

void allow_interruption(const Event& event) {
  using Clock = std::chrono::steady_clock;
  const rill_blocking_hooks hooks = thread_hooks;
  if (hooks.is_interrupted == nullptr || event.done()) return;
  refuse_inside_callback();
  const bool is_gpu = event.device().has(RILL_DEVICE_GPU);
  const Unlocked unlocked;
  const Clock::time_point start = Clock::now();
  Clock::time_point asked = start;
  while (!event.done()) {
    const Clock::time_point now = Clock::now();
    if (now - asked > std::chrono::milliseconds(20)) {
      if (hooks.is_interrupted(hooks.context)) {
        fail(RILL_ERROR_INTERRUPTED, "interrupted while waiting for the device");
      }
      asked = now;
    }
    pause_after(now - start, is_gpu);
  }
}

void allow_interruption(Stream& stream) {
  if (thread_hooks.is_interrupted == nullptr) return;
  const int64_t count = stream.timeline().submitted();
  if (stream.timeline().known_completed(count)) return;
  if (const Ref<Event> event = Event::try_record(stream.device(), stream.native())) {
    allow_interruption(*event);
  }
}

void allow_interruption(Stream& stream, Memory& memory) {
  if (thread_hooks.is_interrupted == nullptr) return;
  if (memory && !memory.hazards().is_behind(stream.timeline())) {
    memory.hazards().order_read(stream.timeline());
    stream.timeline().advance();
  }
  // The event would take longer than the work.
  if (!stream.timeline().has_only_brief_work()) allow_interruption(stream);
}

}  // namespace rill::core
