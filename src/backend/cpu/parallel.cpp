#include "cpu/parallel.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <string>
#include <thread>

#include "common/backend.hpp"
#include "cpu/float_mode.hpp"
#include "cpu/memory.hpp"
#include "cpu/quota.hpp"
#include "cpu/thread_pool.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int kMaxThreads = ThreadPool::kMaxThreads;
// Long enough for a script to come back with its next call.
constexpr std::chrono::microseconds kPatience{200};
constexpr int64_t kBatchesPerThread = 16;

// The pool's threads do not survive a fork.
std::atomic<bool> threads_lost{false};
thread_local bool inside_body = false;

int allowed_cores() {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

// Threads beyond a quota would use it up early in each period, and then all would stand still.
int usable_cores() { return std::min(allowed_cores(), quota_in_cores().value_or(kMaxThreads)); }

int choose_thread_count() {
  const char* setting = std::getenv("RILL_NUM_THREADS");
  const int cores = std::min(usable_cores(), kMaxThreads);
  if (setting == nullptr || *setting == '\0') return cores;
  const char* end = setting + std::strlen(setting);
  int count = 0;
  if (std::from_chars(setting, end, count).ptr == end && count >= 1 && count <= kMaxThreads) {
    return count;
  }
  log(RILL_LOG_WARNING, "RILL_NUM_THREADS is '" + std::string(setting) +
                            "', not a number from 1 to " + std::to_string(kMaxThreads) +
                            "; using all cores");
  return cores;
}

ThreadPool* make_pool() {
  pthread_atfork(nullptr, nullptr, [] { threads_lost = true; });
  // With more threads than cores, spinning would hold up those that have work.
  return new ThreadPool(thread_count(),
                        thread_count() > usable_cores() ? 0 * kPatience : kPatience);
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

Shares::Shares(int64_t count, int seats, int64_t batch) : shares_(seats), batch_(batch) {
  for (int seat = 0; seat < seats; ++seat) {
    shares_[seat].next.store(count * seat / seats, std::memory_order_relaxed);
    shares_[seat].end = count * (seat + 1) / seats;
  }
}

bool Shares::take(int seat, int64_t& begin, int64_t& end) {
  const auto seats = static_cast<int>(shares_.size());
  for (int place = seat; place < seat + seats; ++place) {
    Share& share = shares_[place < seats ? place : place - seats];
    if (place != seat && share.next.load(std::memory_order_relaxed) >= share.end) continue;
    begin = share.next.fetch_add(batch_, std::memory_order_relaxed);
    end = std::min(begin + batch_, share.end);
    if (begin < end) return true;
  }
  return false;
}

void on_threads(int seats, const std::function<void(int)>& body) {
  seats = std::min(seats, thread_count());
  if (seats <= 1 || inside_body || threads_lost) return body(0);
  static ThreadPool* const pool = make_pool();
  std::atomic<bool> failed{false};
  std::exception_ptr failure;
  const auto guarded = [&](int seat) {
    const BodyScope scope;
    try {
      body(seat);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  };
  pool->run(seats, std::cref(guarded));
  if (failure) std::rethrow_exception(failure);
}

void parallel_for(int64_t count, const std::function<void(int64_t, int64_t)>& body) {
  if (count <= 0) return;
  if (count == 1 || thread_count() == 1 || inside_body) return body(0, count);
  const auto seats = static_cast<int>(std::min<int64_t>(count, thread_count()));
  Shares shares(count, seats, ceil_divide(count, seats * kBatchesPerThread));
  const auto take_ranges = [&](int seat) {
    for (int64_t begin = 0, end = 0; shares.take(seat, begin, end);) body(begin, end);
  };
  on_threads(seats, std::cref(take_ranges));
}

void parallel_items(int64_t count, int workers, const std::function<void(int64_t, int)>& body) {
  std::atomic<int64_t> next{0};
  const auto take_items = [&](int seat) {
    for (int64_t item = next++; item < count; item = next++) body(item, seat);
  };
  on_threads(static_cast<int>(std::min<int64_t>(count, workers)), std::cref(take_items));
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
