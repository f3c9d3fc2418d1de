#include "cpu/sort/sort_words.hpp"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>

#include "cpu/sort/kernels.hpp"

namespace rill::backend::cpu {
namespace {

// VQSort runs a whole sorting network however few the words are.
constexpr int64_t kLeastForVectors = 32;
constexpr int64_t kLeastForDigits = 512;
constexpr int64_t kLongestInsertion = 8;

template <class Word>
void sort_ascending(Word* words, int64_t count) {
  if (count < kLeastForVectors) {
    std::sort(words, words + count);
  } else {
    hwy::Sorter()(words, count, hwy::SortAscending());
  }
}

// The words ascend in all but the last `shift` bits of their distance from `low`.
template <class Word>
void sort_ties(Word* words, int64_t count, Word low, int shift) {
  for (int64_t i = 1; i < count; ++i) {
    const Word word = words[i];
    if (word >= words[i - 1]) [[likely]]
      continue;
    if (i <= kLongestInsertion || word >= words[i - kLongestInsertion]) {
      int64_t place = i;
      for (; place > 0 && word < words[place - 1]; --place) words[place] = words[place - 1];
      words[place] = word;
      continue;
    }
    const auto [first, last] = std::equal_range(words, words + count, word, [&](Word a, Word b) {
      return (a - low) >> shift < (b - low) >> shift;
    });
    sort_ascending(first, last - first);
    i = last - words - 1;
  }
}

// The upper bits in which the words differ tell almost all of them apart, if there are a few more
// of those than it takes to count the words.
template <class Word>
void sort_by_radix(Word* words, int64_t count, Word* spare) {
  if (count < kLeastForDigits) return sort_ascending(words, count);
  const auto [low, high] = word_kernels<Word>().extremes(words, count);
  if (low == high) return;
  const int bits = std::bit_width(Word(high - low));
  const int enough = std::bit_width(static_cast<uint64_t>(count)) + 4;
  const int digit_bits = std::min(((bits <= enough + 2 ? bits : enough) + 1) / 2, kMostDigitBits);
  const int shift = std::max(0, bits - 2 * digit_bits);
  word_kernels<Word>().sort_by_digits(words, count, spare, low, shift, digit_bits);
  if (shift > 0) sort_ties(words, count, low, shift);
}

}  // namespace

void sort_words(uint32_t* words, int64_t count, uint32_t* spare) {
  sort_by_radix(words, count, spare);
}
void sort_words(uint64_t* words, int64_t count, uint64_t* spare) {
  sort_by_radix(words, count, spare);
}
void sort_words(uint32_t* words, int64_t count) { sort_ascending(words, count); }
void sort_words(uint64_t* words, int64_t count) { sort_ascending(words, count); }

}  // namespace rill::backend::cpu
