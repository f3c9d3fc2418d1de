#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "common/primitives.hpp"
#include "cpu/sort/kernels.hpp"
#include "cpu/sort/sort_words.hpp"

namespace rill::backend::cpu {

using Places = std::span<const int64_t>;

// The places that one row of a partition must fill, ascending.
class RowPlaces {
 public:
  RowPlaces(const PartitionWork& work, int64_t row) {
    const int64_t* given = static_cast<const int64_t*>(work.places.buffer) + work.places.offset +
                           (work.shares_places ? 0 : row * work.place_count);
    for (const int64_t place : Places(given, work.place_count)) {
      if (place >= 0 && place < work.length) places_.at(count_++) = place;
    }
    std::ranges::sort(std::span(places_).first(count_));
  }

  Places all() const { return {places_.data(), count_}; }

 private:
  std::array<int64_t, RILL_PARTITION_MOST_PLACES> places_{};
  size_t count_ = 0;
};

inline Places places_between(Places places, int64_t begin, int64_t end) {
  return {std::ranges::lower_bound(places, begin), std::ranges::lower_bound(places, end)};
}

// One place in each `spacing`. Even steps would see one value of a periodic row.
inline int64_t sampled_place(int64_t sample, int64_t spacing, uint64_t seed) {
  const uint64_t noise = (sample + seed) * uint64_t{0x9e3779b97f4a7c15} >> 32U;
  return sample * spacing +
         static_cast<int64_t>(noise * std::min<uint64_t>(spacing, UINT32_MAX) >> 32U);
}

// Quickselect on row[begin, end). Words that agree in `splitting_bits` stay together, and those of
// a place end up sorted. Unlucky pivots lead to a sort once `rounds` are spent.
template <class Word>
// NOLINTNEXTLINE(misc-no-recursion): `rounds` bounds it
void partition_words(Word* row, int64_t begin, int64_t end, Places places, Word splitting_bits,
                     int rounds = 96) {
  constexpr int64_t kLongestSorted = 512 / sizeof(Word);
  const auto split = word_kernels<Word>().split;
  while (!(places = places_between(places, begin, end)).empty()) {
    Word* words = row + begin;
    const int64_t count = end - begin;
    rounds = std::min<int>(rounds, 4 * std::bit_width(static_cast<uint64_t>(count))) - 1;
    if (count <= kLongestSorted || rounds <= 0) return sort_words(words, count);
    const auto sample = [&](int which) { return words[sampled_place(which, count / 3, count)]; };
    const auto [low, high] = std::minmax({sample(0), sample(1)});
    const Word pivot = std::clamp(sample(2), low, high) & splitting_bits;
    int64_t below = split(words, count, pivot);
    if (below > 0) {
      partition_words(row, begin, begin + below, places, splitting_bits, rounds);
    } else {
      const Word next = (pivot | ~splitting_bits) + 1;
      below = next == 0 ? count : split(words, count, next);
      if (splitting_bits != ~Word{0} && places.front() < begin + below) sort_words(words, below);
    }
    begin += below;
  }
}

}  // namespace rill::backend::cpu
