// The threads that all CPU work shares.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

namespace rill::backend::cpu {

// RILL_NUM_THREADS, else the cores that this process may use. It never changes, not even by fork,
// so a workspace may be sized by it.
int thread_count();

// Calls body(0) here, and body(seat) on each other thread below `seats` that comes in time, and
// passes on an exception. A seat is always the same thread. Any but the first may stay empty.
void on_threads(int seats, const std::function<void(int seat)>& body);

// Divides [0, count) evenly among seats, so that each thread meets the same data in each kernel.
class Shares {
 public:
  Shares(int64_t count, int seats, int64_t batch);

  // Gives up to a batch of the seat's own share or, once that is gone, of another's.
  bool take(int seat, int64_t& begin, int64_t& end);

 private:
  struct alignas(64) Share {
    std::atomic<int64_t> next;
    int64_t end;
  };
  std::vector<Share> shares_;
  int64_t batch_;
};

// Calls `body` on ranges that cover [0, count) once, and passes on an exception. The cuts vary from
// run to run and a range may be one item, so make an item worth a few microseconds. One item, a
// call from inside a body and a call in the child of a fork run on the calling thread.
void parallel_for(int64_t count, const std::function<void(int64_t begin, int64_t end)>& body);

// Calls `body` once for each item of [0, count), on up to `workers` threads. Calls that overlap in
// time differ in `worker`, which is below `workers` and so can select scratch memory.
void parallel_items(int64_t count, int workers,
                    const std::function<void(int64_t item, int worker)>& body);

// memcpy, on all threads if it is large.
void parallel_copy(void* target, const void* source, int64_t bytes);

}  // namespace rill::backend::cpu
