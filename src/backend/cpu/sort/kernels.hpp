// The sort's inner loops, in the best vector instructions that this processor has.
#pragma once

#include <cstdint>
#include <tuple>
#include <utility>

#include "cpu/sort/key_order.hpp"

namespace rill::backend::cpu {

struct CodeRange {
  uint64_t low = UINT64_MAX;
  uint64_t high = 0;
  uint64_t varying = 0;  // the bits in which some code differs from the reference
};

// A word holds (code - low) >> shift above `index_bits` bits of position.
struct Packing {
  uint64_t low = 0;
  int shift = 0;
  int index_bits = 0;

  uint64_t pack(uint64_t code, uint64_t index) const {
    return (code - low) >> shift << index_bits | index;
  }
  uint64_t code_of(uint64_t word) const { return (word >> index_bits << shift) + low; }
};

template <class Bits>
struct KeyKernels {
  using Order = KeyOrder<Bits>;
  // Returns whether some key would not come back bit for bit.
  bool (*encode)(Order order, const Bits* keys, int64_t count, WordOf<Bits>* words);
  // The two arrays may be the same.
  void (*decode)(Order order, const WordOf<Bits>* words, int64_t count, Bits* keys);
  void (*widen_range)(Order order, const Bits* keys, int64_t count, uint64_t reference,
                      CodeRange& range);
  void (*pack)(Order order, Packing packing, const Bits* keys, int64_t count, uint64_t first_index,
               uint64_t* words);
};

// Cuts the words from `low` to `high` into slices of 2^shift. Others count as the nearer of the
// two.
template <class Word>
struct Slicing {
  Word low;
  Word high;
  int shift;
};

inline constexpr int kMostDigitBits = 11;

template <class Word>
struct WordKernels {
  int64_t lanes;
  // The least and the greatest of one or more words.
  std::pair<Word, Word> (*extremes)(const Word* words, int64_t count);
  void (*slices)(const Word* words, int64_t count, Slicing<Word> slicing, uint16_t* slices);
  // Sorts by two digits, the lower of which starts at bit `shift` of a word's distance from `low`.
  void (*sort_by_digits)(Word* words, int64_t count, Word* spare, Word low, int shift,
                         int digit_bits);
  // Sorts `lanes` rows at once, whose words are interleaved. There is room for `lanes` words more.
  void (*sort_abreast)(Word* columns, int64_t length);
  int64_t (*count_below)(const Word* words, int64_t count, Word pivot);
  // Moves the words that are below the pivot to the front, and gives their count.
  int64_t (*split)(Word* words, int64_t count, Word pivot);
};

using SortKernels = std::tuple<KeyKernels<uint8_t>, KeyKernels<uint16_t>, KeyKernels<uint32_t>,
                               KeyKernels<uint64_t>, WordKernels<uint32_t>, WordKernels<uint64_t>>;

const SortKernels& sort_kernels();

template <class Bits>
const KeyKernels<Bits>& key_kernels() {
  return std::get<KeyKernels<Bits>>(sort_kernels());
}

template <class Word>
const WordKernels<Word>& word_kernels() {
  return std::get<WordKernels<Word>>(sort_kernels());
}

}  // namespace rill::backend::cpu
