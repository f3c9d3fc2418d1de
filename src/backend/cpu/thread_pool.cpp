#include "cpu/thread_pool.hpp"

#include <algorithm>
#include <string>
#include <system_error>
#include <thread>

#include "common/backend.hpp"

namespace rill::backend::cpu {
namespace {

constexpr uint32_t kSeatValues = 2 * ThreadPool::kMaxThreads;
// Waking a thread is a system call, so each thread wakes only this many.
constexpr int kFollowers = 4;

int seats_of(uint32_t ticket) { return static_cast<int>(ticket % kSeatValues); }

// Returns whether `ready` came true in time.
template <class Ready>
bool spin_until(std::chrono::microseconds patience, const Ready& ready) {
  if (ready()) return true;
  const auto deadline = std::chrono::steady_clock::now() + patience;
  do {
    for (int spin = 0; spin < 32; ++spin) {
      relax();
      if (ready()) return true;
    }
  } while (std::chrono::steady_clock::now() < deadline);
  return false;
}

}  // namespace

ThreadPool::ThreadPool(int threads, std::chrono::microseconds patience)
    : workers_(threads), patience_(patience) {
  for (int seat = 1; seat < threads; ++seat) {
    try {
      std::thread([this, seat] { serve(seat); }).detach();
    } catch (const std::system_error& error) {
      log(RILL_LOG_WARNING, "the CPU has " + std::to_string(seat) + " of its " +
                                std::to_string(threads) + " threads: " + error.what());
      return;
    }
  }
}

void ThreadPool::run(int seats, const std::function<void(int)>& job) {
  uint32_t index = 0;
  while (index < kBoards && boards_[index].taken.exchange(true, std::memory_order_acquire)) ++index;
  if (index == kBoards) return job(0);
  Board& board = boards_[index];
  const Ticket ticket = (++board.jobs_posted * kBoards + index) * kSeatValues + seats;
  board.job = &job;
  board.ticket = ticket;
  wake_followers(0, ticket);
  job(0);
  // A worker shows its ticket and then checks the board, so none can join unnoticed after this.
  board.ticket = 0;
  for (int seat = 1; seat < seats; ++seat) await_leaving(workers_[seat], ticket);
  board.taken.store(false, std::memory_order_release);
}

void ThreadPool::serve(int seat) {
  Worker& self = workers_[seat];
  Seen seen{};
  while (true) {
    const int index = await_job(seat, seen);
    const Board& board = boards_[index];
    const Ticket ticket = board.ticket;
    if (seats_of(ticket) <= seat) continue;
    seen[index] = ticket;
    self.current = ticket;
    if (board.ticket == ticket) {
      wake_followers(seat, ticket);
      (*board.job)(seat);
    }
    self.current = 0;
    self.current.notify_all();
  }
}

int ThreadPool::find_job(int seat, const Seen& seen) const {
  for (int index = 0; index < kBoards; ++index) {
    const Ticket ticket = boards_[index].ticket;
    if (seats_of(ticket) > seat && ticket != seen[index]) return index;
  }
  return -1;
}

int ThreadPool::await_job(int seat, const Seen& seen) {
  std::atomic<uint32_t>& asleep = workers_[seat].asleep;
  int index = -1;
  const auto found = [&] {
    index = find_job(seat, seen);
    return index >= 0;
  };
  while (!spin_until(patience_, found)) {
    asleep = 1;
    if (!found()) asleep.wait(1);
    asleep = 0;
  }
  return index;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tree of followers
void ThreadPool::wake_followers(int seat, Ticket ticket) {
  const int end = std::min(seats_of(ticket), kFollowers * (seat + 1) + 1);
  for (int follower = kFollowers * seat + 1; follower < end; ++follower) {
    Worker& worker = workers_[follower];
    if (worker.asleep != 0) {
      worker.asleep = 0;
      worker.asleep.notify_all();
    } else if (kFollowers * follower + 1 < seats_of(ticket)) {
      // One that is busy elsewhere would leave its own followers asleep.
      const Ticket current = worker.current;
      if (current != 0 && current != ticket) wake_followers(follower, ticket);
    }
  }
}

void ThreadPool::await_leaving(const Worker& worker, Ticket ticket) const {
  if (!spin_until(patience_, [&] { return worker.current != ticket; })) worker.current.wait(ticket);
}

}  // namespace rill::backend::cpu
