#include "cpu/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <string>
#include <thread>

#include "common/backend.hpp"
#include "cpu/float_mode.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int kMaxThreads = 1024;

// oneTBB's threads do not survive a fork, and its locks may be held by them.
std::atomic<bool> threads_lost{false};
thread_local bool inside_body = false;

int usable_cores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

int choose_thread_count() {
  const char* setting = std::getenv("RILL_NUM_THREADS");
  if (setting == nullptr || *setting == '\0') return usable_cores();
  const char* end = setting + std::strlen(setting);
  int count = 0;
  if (std::from_chars(setting, end, count).ptr == end && count >= 1 && count <= kMaxThreads) {
    return count;
  }
  log(RILL_LOG_WARNING, "RILL_NUM_THREADS is '" + std::string(setting) +
                            "', not a number from 1 to " + std::to_string(kMaxThreads) +
                            "; using all cores");
  return usable_cores();
}

// Nothing here is destroyed: work may still come while the process exits.
tbb::task_arena* make_arena() {
  pthread_atfork(nullptr, nullptr, [] { threads_lost = true; });
  if (thread_count() > tbb::info::default_concurrency()) {
    [[maybe_unused]] static const auto* const allowance =
        new tbb::global_control(tbb::global_control::max_allowed_parallelism, thread_count());
  }
  return new tbb::task_arena(thread_count());
}

class BodyScope {
 public:
  BodyScope() { inside_body = true; }
  ~BodyScope() { inside_body = false; }

 private:
  DefaultFloatMode mode_;
};

}  // namespace

int thread_count() {
  static const int count = choose_thread_count();
  return count;
}

void parallel_for(int64_t count, const std::function<void(int64_t, int64_t)>& body) {
  if (count <= 0) return;
  if (count == 1 || thread_count() == 1 || inside_body || threads_lost) {
    body(0, count);
    return;
  }
  static tbb::task_arena* const arena = make_arena();
  const auto run_range = [&](const tbb::blocked_range<int64_t>& range) {
    const BodyScope scope;
    body(range.begin(), range.end());
  };
  arena->execute([&] {
    // Isolation keeps a waiting caller from taking up another stream's work.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(tbb::blocked_range<int64_t>(0, count), run_range); });
  });
}

void parallel_items(int64_t count, int workers, const std::function<void(int64_t, int)>& body) {
  std::atomic<int64_t> next{0};
  const auto take_items = [&](int64_t worker, int64_t /*end*/) {
    for (int64_t item = next++; item < count; item = next++) body(item, static_cast<int>(worker));
  };
  parallel_for(std::min<int64_t>(count, workers), std::cref(take_items));
}

void parallel_copy(void* target, const void* source, int64_t bytes) {
  constexpr int64_t kPiece = int64_t{256} << 10;
  const auto copy_pieces = [&](int64_t begin, int64_t end) {
    const int64_t first = begin * kPiece;
    std::memcpy(static_cast<char*>(target) + first, static_cast<const char*>(source) + first,
                std::min(end * kPiece, bytes) - first);
  };
  const int64_t pieces = (bytes + kPiece - 1) / kPiece;
  if (pieces > 2) {
    parallel_for(pieces, std::cref(copy_pieces));
  } else if (pieces > 0) {
    copy_pieces(0, pieces);
  }
}

}  // namespace rill::backend::cpu
