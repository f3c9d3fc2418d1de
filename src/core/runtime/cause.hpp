// Why pending steps are run, and how many share a program. The stats and the trace show both.
#pragma once

#include <array>
#include <cstdint>
#include <utility>

namespace rill::core {

enum class Cause { kValue, kWrite, kReduction, kSynchronization, kSize, kMemory, kSharing };

inline constexpr std::array kCauseNames = {"value", "write",  "reduction", "synchronization",
                                           "size",  "memory", "sharing"};

// Of the program that this thread is putting together or submitting.
struct ProgramNote {
  Cause cause = Cause::kValue;
  int steps = 0;
};
inline constinit thread_local ProgramNote program_note;

// Names the cause of the programs that this thread runs while it lives.
class Because {
 public:
  explicit Because(Cause cause) : outer_(std::exchange(program_note.cause, cause)) {}
  Because(const Because&) = delete;
  Because& operator=(const Because&) = delete;
  ~Because() { program_note.cause = outer_; }

 private:
  Cause outer_;
};

struct ProgramCounts {
  int64_t of(Cause cause) const { return by_cause[static_cast<int>(cause)]; }
  void add(Cause cause, int steps) {
    ++by_cause[static_cast<int>(cause)];
    steps_joined += steps;
  }

  int64_t steps_joined = 0;
  std::array<int64_t, kCauseNames.size()> by_cause{};
};

}  // namespace rill::core
