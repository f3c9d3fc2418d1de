#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"
#include "cpu/signal/signal.hpp"

namespace rill::backend::cpu {
namespace {

constexpr int64_t kTermsPerPiece = 1 << 15;

// Several running sums, which the compiler keeps in vectors.
template <class T>
T sum_of_products(const T* weights, const T* values, int64_t count) {
  constexpr int kSums = 8;
  T sums[kSums] = {};
  int64_t at = 0;
  for (; at + kSums <= count; at += kSums) {
#pragma GCC unroll 8
    for (int i = 0; i < kSums; ++i) sums[i] += weights[at + i] * values[at + i];
  }
  T rest = 0;
  for (; at < count; ++at) rest += weights[at] * values[at];
  return ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7])) +
         rest;
}

template <class T>
void resample_rows(const PolyphaseWork& work) {
  const T* phases = static_cast<const T*>(work.phases.buffer) + work.phases.offset;
  const T* input = static_cast<const T*>(work.input.buffer) + work.input.offset;
  T* results = static_cast<T*>(work.result.buffer) + work.result.offset;
  const int64_t total = work.rows * work.result_length;
  const int64_t piece = ceil_divide(kTermsPerPiece, work.taps);
  const int64_t whole_step = work.down / work.up;
  const int64_t phase_step = work.down % work.up;
  parallel_for(ceil_divide(total, piece), [&](int64_t begin, int64_t end) {
    for (int64_t at = begin * piece; at < std::min(end * piece, total);) {
      const int64_t row = at / work.result_length;
      const int64_t time = work.start + at % work.result_length * work.down;
      int64_t first = row * work.input_length + time / work.up;
      int64_t phase = time % work.up;
      for (const int64_t stop = std::min(end * piece, (row + 1) * work.result_length); at < stop;) {
        results[at++] = sum_of_products(phases + phase * work.taps, input + first, work.taps);
        phase += phase_step;
        first += whole_step + (phase >= work.up ? 1 : 0);
        if (phase >= work.up) phase -= work.up;
      }
    }
  });
}

}  // namespace

void run_polyphase(const PolyphaseWork& polyphase) {
  if (polyphase.dtype == RILL_FLOAT32) return resample_rows<float>(polyphase);
  resample_rows<double>(polyphase);
}

}  // namespace rill::backend::cpu
