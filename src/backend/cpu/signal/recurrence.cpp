// Recursive filters, with a row or a chunk of one in each vector lane. Where rows are few, a first
// pass finds the states that each chunk leaves if it starts at rest. From those follow the states
// that each one truly starts with, and a second pass gives the results.
#include <optional>

#include "cpu/parallel.hpp"
#include "cpu/scratch.hpp"
#include "cpu/signal/cascade.hpp"
#include "cpu/signal/kernels.hpp"
#include "cpu/signal/signal.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kLanes = kRecurrenceLanes;
constexpr int64_t kTileSteps = 64;
// Fewer signals than this go faster one at a time.
constexpr int64_t kFewestLanes = 3;

// It does not depend on the count of threads, so neither do the results.
int64_t chunk_length_of(const RecurrenceWork& work) {
  const int64_t size = work.state_size();
  const bool pays = work.rows < 2 * kLanes && size <= RILL_RECURRENCE_MOST_CARRIED &&
                    work.length >= std::max<int64_t>(2048, 128 * size * size);
  if (!pays) return work.length;
  // An odd count of tiles spreads the lanes over the cache's sets.
  return (std::clamp<int64_t>(work.length / 64, 32 * size, 8192) / kTileSteps | 1) * kTileSteps;
}

struct Scratch {
  explicit Scratch(const RecurrenceWork& work) {
    const int64_t chunks = ceil_divide(work.length, chunk_length_of(work));
    starts = layout.add<double>(chunks > 1 ? work.rows * chunks * work.state_size() : 0);
    lane_states = layout.add<double>(kLanes * work.state_size(), thread_count());
  }

  ScratchLayout layout;
  ScratchPlace<double> starts, lane_states;
};

// A row or a chunk. Each pointer but the input's may be null, for a state of rest or no result.
template <class Sample>
struct Stretch {
  const Sample* input;
  Sample* output;
  const double* first_state;
  double* last_state;
};

template <class Sample>
class Recurrence {
 public:
  Recurrence(const RecurrenceWork& work, void* workspace)
      : work_(work),
        workspace_(workspace),
        scratch_(work),
        cascade_{at<double>(work.coefficients), work.sections, work.order},
        size_(work.state_size()),
        chunk_length_(chunk_length_of(work)) {}

  void run() {
    std::optional<Transition> transition;
    if (chunk_length_ < work_.length) transition.emplace(cascade_, work_, chunk_length_);
    if (!transition || !transition->is_accurate()) chunk_length_ = work_.length;
    whole_chunks_ = (work_.length - 1) / chunk_length_;
    if (transition && whole_chunks_ > 0) {
      pass(false);
      parallel_items(work_.rows, thread_count(),
                     [&](int64_t row, int) { carry(*transition, row); });
    }
    pass(true);
  }

 private:
  template <class T>
  T* at(const Span& span, int64_t reals = 0) const {
    return static_cast<T*>(span.buffer) + span.offset * work_.parts + reals;
  }
  double* start_of(int64_t row, int64_t chunk) const {
    return scratch_.starts.in(workspace_) + (row * (whole_chunks_ + 1) + chunk) * size_;
  }

  // The first pass leaves a chunk's last state where the next one's start will be.
  Stretch<Sample> stretch(int64_t row, int64_t chunk, bool is_final) const {
    const int64_t first = (row * work_.length + chunk * chunk_length_) * work_.parts;
    const Sample* input = at<Sample>(work_.input, first);
    if (!is_final) return {input, nullptr, nullptr, start_of(row, chunk + 1)};
    return {input, at<Sample>(work_.output, first),
            chunk == 0 ? at<double>(work_.first_states, row * size_) : start_of(row, chunk),
            chunk == whole_chunks_ ? at<double>(work_.last_states, row * size_) : nullptr};
  }

  // The rows' last chunks have a length of their own, and so have batches of their own.
  void pass(bool is_final) const {
    const bool is_vector = work_.parts == 1 && (whole_chunks_ > 0 || work_.rows >= kFewestLanes);
    const int64_t width = is_vector ? kLanes : 1;
    const int64_t whole = work_.rows * whole_chunks_;
    const int64_t last_batches = is_final ? ceil_divide(work_.rows, width) : 0;
    const auto run_batch = [&](int64_t batch, int worker) {
      const bool is_last = batch < last_batches;
      const int64_t first = (is_last ? batch : batch - last_batches) * width;
      const int64_t count = std::min(width, (is_last ? work_.rows : whole) - first);
      const int64_t steps = is_last ? work_.length - whole_chunks_ * chunk_length_ : chunk_length_;
      std::array<Stretch<Sample>, kLanes> lanes;
      for (int64_t lane = 0; lane < count; ++lane) {
        const int64_t n = first + lane;
        lanes[lane] = is_last ? stretch(n, whole_chunks_, true)
                              : stretch(n / whole_chunks_, n % whole_chunks_, is_final);
      }
      double* states = scratch_.lane_states.in(workspace_, worker);
      if (count >= kFewestLanes) return filter_together(lanes.data(), count, steps, states);
      for (int64_t lane = 0; lane < count; ++lane) filter_alone(lanes[lane], steps, states);
    };
    parallel_items(last_batches + ceil_divide(whole, width), thread_count(), run_batch);
  }

  template <int kParts>
  void step_along(const Stretch<Sample>& stretch, int64_t steps, double* __restrict states) const {
    const Cascade cascade = cascade_;
    for (int64_t i = 0; i < steps * kParts; i += kParts) {
      std::array<double, kParts> x;
      for (int p = 0; p < kParts; ++p) x[p] = stretch.input[i + p];
      cascade.step<kParts>(states, x);
      if (stretch.output == nullptr) continue;
      for (int p = 0; p < kParts; ++p) stretch.output[i + p] = static_cast<Sample>(x[p]);
    }
  }

  void filter_alone(const Stretch<Sample>& stretch, int64_t steps, double* states) const {
    for (int64_t k = 0; k < size_; ++k)
      states[k] = stretch.first_state ? stretch.first_state[k] : 0;
    work_.parts == 1 ? step_along<1>(stretch, steps, states)
                     : step_along<2>(stretch, steps, states);
    if (stretch.last_state != nullptr) std::copy_n(states, size_, stretch.last_state);
  }

  void filter_together(const Stretch<Sample>* lanes, int64_t count, int64_t length,
                       double* states) const {
    std::fill_n(states, size_ * kLanes, 0.0);
    for (int64_t lane = 0; lane < count && lanes[lane].first_state != nullptr; ++lane) {
      for (int64_t k = 0; k < size_; ++k) states[k * kLanes + lane] = lanes[lane].first_state[k];
    }
    alignas(64) double tile[kTileSteps * kLanes] = {};
    for (int64_t done = 0; done < length; done += kTileSteps) {
      const int64_t steps = std::min(kTileSteps, length - done);
      for (int64_t lane = 0; lane < count; ++lane) {
        const Sample* input = lanes[lane].input + done;
        prefetch_next<0>(input, length - done);
#pragma GCC unroll 8
        for (int64_t i = 0; i < steps; ++i) tile[i * kLanes + lane] = input[i];
      }
      for (int64_t section = 0; section < work_.sections; ++section) {
        filter_lanes(cascade_.coefficients + section * 2 * (work_.order + 1), work_.order,
                     states + section * work_.order * kLanes, tile, steps);
      }
      for (int64_t lane = 0; lane < count && lanes[lane].output != nullptr; ++lane) {
        Sample* output = lanes[lane].output + done;
        prefetch_next<1>(output, length - done);
#pragma GCC unroll 8
        for (int64_t i = 0; i < steps; ++i)
          output[i] = static_cast<Sample>(tile[i * kLanes + lane]);
      }
    }
    for (int64_t lane = 0; lane < count && lanes[lane].last_state != nullptr; ++lane) {
      for (int64_t k = 0; k < size_; ++k) lanes[lane].last_state[k] = states[k * kLanes + lane];
    }
  }

  // The lanes are more streams than the hardware follows.
  template <int kIsWrite>
  [[gnu::always_inline]] static void prefetch_next(const Sample* tile, int64_t left) {
    if (left < 2 * kTileSteps) return;
    constexpr int64_t kLine = 64 / sizeof(Sample);
    for (int64_t i = 0; i < kTileSteps; i += kLine) {
      __builtin_prefetch(tile + kTileSteps + i, kIsWrite, 2);
    }
  }

  void carry(const Transition& transition, int64_t row) const {
    std::array<DoublePair, RILL_RECURRENCE_MOST_CARRIED> states;
    std::array<double, RILL_RECURRENCE_MOST_CARRIED> stepped;
    const double* start = at<double>(work_.first_states, row * size_);
    for (int64_t k = 0; k < size_; ++k) states[k] = {start[k]};
    for (int64_t chunk = 0; chunk < whole_chunks_; ++chunk) {
      double* next = start_of(row, chunk + 1);
      transition.advance(states.data(), next);
      for (int64_t k = 0; k < size_; ++k) next[k] = states[k].high;
      // Only the steps themselves tell which states become NaN and which infinite.
      if (!std::all_of(next, next + size_, [](double x) { return std::isfinite(x); })) {
        const bool is_lost = std::all_of(start, start + size_, [](double x) { return x != x; });
        filter_alone({stretch(row, chunk, false).input, nullptr, start, next},
                     is_lost ? 0 : chunk_length_, stepped.data());
        for (int64_t k = 0; k < size_; ++k) states[k] = {next[k]};
      }
      start = next;
    }
  }

  const RecurrenceWork& work_;
  void* workspace_;
  Scratch scratch_;
  Cascade cascade_;
  int64_t size_, chunk_length_;
  int64_t whole_chunks_ = 0;  // of a row, before its last
};

}  // namespace

int64_t workspace_bytes(const RecurrenceWork& recurrence) {
  return Scratch(recurrence).layout.bytes();
}

void run_recurrence(const RecurrenceWork& recurrence, void* workspace) {
  if (recurrence.sample_bytes == 4) return Recurrence<float>(recurrence, workspace).run();
  Recurrence<double>(recurrence, workspace).run();
}

}  // namespace rill::backend::cpu
