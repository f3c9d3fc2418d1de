#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "cpu/sort/kernels.hpp"

namespace rill::backend::cpu {

inline constexpr int64_t kMaxBuckets = 1024;
using Bucket = uint16_t;

// Says which of some ascending buckets a word belongs to. A table over even slices of the words'
// range does it in one step; where splitters crowd into a slice, a binary search finishes the job.
template <class Word>
class Buckets {
 public:
  // `splitters` ascend strictly. They, and each cut between buckets, are multiples of
  // 2^`least_shift`.
  Buckets(std::span<const Word> splitters, int least_shift)
      : low_(splitters.front()), high_(splitters.back()), count_(std::ssize(splitters) + 1) {
    const int slice_bits = std::bit_width(splitters.size() * kSlicesPerBucket);
    shift_ = std::max<int>(least_shift, std::bit_width(Word(high_ - low_)) - slice_bits);
    // The words below the first splitter get a slice of their own.
    low_ -= std::min(low_, Word{1} << shift_);
    std::fill(std::ranges::copy(splitters, splitters_.begin()).out, splitters_.end(), high_);
    int64_t most_inside = 0;
    int64_t passed = 0;
    for (Word slice = 0; slice <= (high_ - low_) >> shift_; ++slice) {
      const auto pass_while = [&](auto is_passed) {
        while (passed < count_ - 1 && is_passed(splitters[passed] - low_)) ++passed;
      };
      pass_while([&](Word offset) { return offset <= slice << shift_; });
      firsts_[slice] = static_cast<Bucket>(passed);
      pass_while([&](Word offset) { return offset >> shift_ == slice; });
      most_inside = std::max(most_inside, passed - firsts_[slice]);
    }
    // A few splitters in one slice only make that bucket larger.
    first_step_ = most_inside <= 2 ? 0 : std::bit_floor(static_cast<uint64_t>(most_inside));
  }

  int64_t count() const { return count_; }
  // Whether the searches would cost more than splitting the words at a few pivots.
  bool is_crowded() const { return first_step_ >= 4; }

  void classify(const Word* __restrict words, int64_t count, Bucket* __restrict buckets) const {
    word_kernels<Word>().slices(words, count, {low_, high_, shift_}, buckets);
#pragma GCC unroll 4
    for (int64_t i = 0; i < count; ++i) buckets[i] = firsts_[buckets[i]];
    for (int64_t step = first_step_; step > 0; step /= 2) {
      const Word* ahead = splitters_.data() + step - 1;
      for (int64_t i = 0; i < count; ++i) {
        const int64_t moved = buckets[i] + (step & -int64_t{words[i] >= ahead[buckets[i]]});
        buckets[i] = static_cast<Bucket>(std::min(moved, count_ - 1));
      }
    }
  }

 private:
  static constexpr int64_t kSlicesPerBucket = 8;  // at least

  Word low_;
  Word high_;
  int64_t count_;
  int shift_;
  int64_t first_step_;
  std::array<Word, 2 * kMaxBuckets> splitters_;
  std::array<Bucket, kMaxBuckets * kSlicesPerBucket + 2> firsts_;  // by slice
};

}  // namespace rill::backend::cpu
