// Two ways to turn adjacent rows of keys into words, and sorted words into results. Positions count
// from the first of the rows. Threads may encode or emit different ranges at once.
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <mutex>

#include "common/primitives.hpp"
#include "cpu/memory.hpp"
#include "cpu/parallel.hpp"
#include "cpu/sort/kernels.hpp"
#include "cpu/sort/sort_words.hpp"

namespace rill::backend::cpu {

template <class T>
T* row_start(const Span& span, int64_t row, int64_t length) {
  if (span.buffer == nullptr) return nullptr;
  return static_cast<T*>(span.buffer) + span.offset + row * length;
}

// Zeros are equal, as are NaNs, so they belong in the order of the input, with their own bits.
template <class Bits>
void restore_zeros_and_nans(KeyOrder<Bits> order, const Bits* keys, int64_t length, Bits* sorted,
                            bool is_whole_sort = true) {
  const auto first_with = [&](Bits code) {
    if (!is_whole_sort) return sorted;
    return std::partition_point(sorted, sorted + length,
                                [&](Bits key) { return order.encode(key) < code; });
  };
  const Bits zero = order.zero_code();
  const Bits nan = order.nan_code();
  Bits* zeros = first_with(zero);
  Bits* nans = first_with(nan);
  for (int64_t i = 0; i < length; ++i) {
    const Bits code = order.encode(keys[i]);
    if (code != zero && code != nan) continue;
    Bits*& next = code == zero ? zeros : nans;
    next = std::find(next, sorted + length, order.decode(code));
    if (next != sorted + length) *next++ = keys[i];
  }
}

// For the sorted keys alone: a word is a key's code.
template <class Bits>
class ValueRows {
 public:
  using Word = WordOf<Bits>;

  ValueRows(const SortWork& sort, int64_t first_row, int64_t rows)
      : order_(sort.dtype, sort.descending != 0),
        keys_(row_start<const Bits>(sort.keys, first_row, sort.length)),
        sorted_(row_start<Bits>(sort.sorted, first_row, sort.length)),
        rows_(rows),
        length_(sort.length) {}

  // Result memory that can hold the words meanwhile.
  Word* home() const { return sorted_; }
  // The bits of a word by which a row may be cut into parts that are emitted separately.
  Word splitting_bits() const { return ~Word{0}; }

  void encode(int64_t first, int64_t count, Word* words) {
    if (key_kernels<Bits>().encode(order_, keys_ + first, count, words)) lost_bits_ = true;
  }

  void emit(int64_t first, int64_t count, Word* words, bool /*are_sorted*/ = true) const {
    key_kernels<Bits>().decode(order_, words, count, sorted_ + first);
  }

  void finish(bool is_whole_sort = true) const {
    if (!lost_bits_) return;
    for (int64_t row = 0; row < rows_; ++row) {
      restore_zeros_and_nans(order_, keys_ + row * length_, length_, sorted_ + row * length_,
                             is_whole_sort);
    }
  }

 private:
  KeyOrder<Bits> order_;
  const Bits* keys_;
  Bits* sorted_;
  int64_t rows_;
  int64_t length_;
  std::atomic<bool> lost_bits_{false};
};

// For indices: a word is a key's code above its position, which makes any sort of words stable.
// Low bits of the code that do not fit are left out, and settle the ties afterwards. That is over
// twice as fast as sorting 128-bit words.
template <class Bits>
class IndexedRows {
 public:
  using Word = uint64_t;

  IndexedRows(const SortWork& sort, int64_t first_row, int64_t rows)
      : order_(sort.dtype, sort.descending != 0),
        keys_(row_start<const Bits>(sort.keys, first_row, sort.length)),
        sorted_(row_start<Bits>(sort.sorted, first_row, sort.length)),
        indices_(row_start<Word>(sort.indices, first_row, sort.length)),
        length_(sort.length) {
    packing_.index_bits = std::bit_width(static_cast<uint64_t>(length_ - 1));
    if (static_cast<int>(8 * sizeof(Bits)) > room()) fit_codes(rows * length_);
  }

  Word* home() const { return indices_; }
  Word splitting_bits() const { return left_out_ > 0 ? ~index_mask() : ~Word{0}; }

  void encode(int64_t first, int64_t count, Word* words) const {
    const auto pack = key_kernels<Bits>().pack;
    for_each_row(first, count, [&](int64_t row_first, int64_t begin, int64_t end) {
      pack(order_, packing_, keys_ + begin, end - begin, begin - row_first,
           words + (begin - first));
    });
  }

  void emit(int64_t first, int64_t count, Word* words, bool are_sorted = true) const {
    const Word mask = index_mask();
    for_each_row(first, count, [&](int64_t row_first, int64_t begin, int64_t end) {
      const Bits* keys = keys_ + row_first;
      if (left_out_ > 0 && are_sorted)
        settle_ties(keys, words + (begin - first), end - begin, left_out_);
      if (sorted_ != nullptr)
        recover_keys(keys, words + (begin - first), end - begin, sorted_ + begin);
      for (int64_t i = begin; i < end; ++i) indices_[i] = words[i - first] & mask;
    });
  }

  void finish(bool /*is_whole_sort*/ = true) const {}

 private:
  int room() const { return 64 - packing_.index_bits; }
  Word index_mask() const { return (Word{1} << packing_.index_bits) - 1; }

  template <class Visit>
  void for_each_row(int64_t first, int64_t count, const Visit& visit) const {
    for (int64_t row_first = first - first % length_; row_first < first + count;
         row_first += length_) {
      visit(row_first, std::max(first, row_first), std::min(first + count, row_first + length_));
    }
  }

  // Decoding a word saves a cache miss, but cannot give bits that were left out of it.
  void recover_keys(const Bits* keys, const Word* words, int64_t count, Bits* sorted) const {
    const KeyOrder<Bits> order = order_;
    const Packing packing = packing_;
    const Word mask = index_mask();
    const bool is_cut = left_out_ > 0;
    const Bits zero = order.zero_code();
    const Bits nan = order.nan_code();
    for (int64_t i = 0; i < count; ++i) {
      const auto code = static_cast<Bits>(packing.code_of(words[i]));
      sorted[i] =
          is_cut || code == zero || code == nan ? keys[words[i] & mask] : order.decode(code);
    }
  }

  // Drops the high and low bits that tell no two codes apart, before any that do.
  void fit_codes(int64_t count) {
    const CodeRange range = find_range(count);
    packing_.low = range.low;
    if (range.varying == 0) return;
    const int constant_bits = std::countr_zero(range.varying);
    const int needed = std::bit_width((range.high - range.low) >> constant_bits);
    left_out_ = std::max(0, needed - room());
    packing_.shift = constant_bits + left_out_;
  }

  CodeRange find_range(int64_t count) const {
    constexpr int64_t kPiece = 32768;
    CodeRange whole;
    std::mutex mutex;
    const auto scan = [&](int64_t begin, int64_t end) {
      CodeRange part;
      key_kernels<Bits>().widen_range(order_, keys_ + begin * kPiece,
                                      std::min(count, end * kPiece) - begin * kPiece,
                                      order_.encode(keys_[0]), part);
      const std::lock_guard lock(mutex);
      whole = {std::min(whole.low, part.low), std::max(whole.high, part.high),
               whole.varying | part.varying};
    };
    parallel_for(ceil_divide(count, kPiece), std::cref(scan));
    return whole;
  }

  // Sorts each run of words that agree in all but position by the bits that were left out. It
  // recurses only for rows above 2^32, where those bits do not fit at once.
  // NOLINTNEXTLINE(misc-no-recursion)
  void settle_ties(const Bits* keys, Word* words, int64_t count, int left_out) const {
    const Word mask = index_mask();
    const int still_left_out = std::max(0, left_out - room());
    Packing finer = packing_;
    finer.shift += still_left_out - left_out_;
    for (int64_t begin = 0, end = 1; begin < count; begin = end++) {
      while (end < count && (words[end] ^ words[begin]) <= mask) ++end;
      if (end - begin == 1) continue;
      for (int64_t i = begin; i < end; ++i) {
        words[i] = finer.pack(order_.encode(keys[words[i] & mask]), words[i] & mask);
      }
      if (!std::is_sorted(words + begin, words + end)) sort_words(words + begin, end - begin);
      if (still_left_out > 0) settle_ties(keys, words + begin, end - begin, still_left_out);
    }
  }

  KeyOrder<Bits> order_;
  const Bits* keys_;
  Bits* sorted_;
  Word* indices_;
  int64_t length_;
  Packing packing_;
  int left_out_ = 0;
};

}  // namespace rill::backend::cpu
