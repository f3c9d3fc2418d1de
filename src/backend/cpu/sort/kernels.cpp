#include "cpu/sort/kernels.hpp"

#include <array>
#include <bit>

// The portable code serves the few processors without AVX2.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/sort/kernels.cpp"
#include <hwy/foreach_target.h>
// This must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// The compiler vectorises these four, for each target.

template <class Bits>
bool encode_keys(KeyOrder<Bits> order, const Bits* keys, int64_t count, WordOf<Bits>* words) {
  Bits lost = 0;
  for (int64_t i = 0; i < count; ++i) {
    const Bits key = keys[i];
    const Bits code = order.encode(key);
    lost |= order.decode(code) ^ key;
    words[i] = code;
  }
  return lost != 0;
}

template <class Bits>
void decode_keys(KeyOrder<Bits> order, const WordOf<Bits>* words, int64_t count, Bits* keys) {
  for (int64_t i = 0; i < count; ++i) keys[i] = order.decode(static_cast<Bits>(words[i]));
}

template <class Bits>
void widen_range(KeyOrder<Bits> order, const Bits* keys, int64_t count, uint64_t reference,
                 CodeRange& range) {
  auto [low, high, varying] = range;
  for (int64_t i = 0; i < count; ++i) {
    const uint64_t code = order.encode(keys[i]);
    low = code < low ? code : low;
    high = code > high ? code : high;
    varying |= code ^ reference;
  }
  range = {low, high, varying};
}

template <class Bits>
void pack_keys(KeyOrder<Bits> order, Packing packing, const Bits* keys, int64_t count,
               uint64_t first_index, uint64_t* words) {
  for (int64_t i = 0; i < count; ++i) {
    words[i] = packing.pack(order.encode(keys[i]), first_index + i);
  }
}

#if HWY_TARGET == HWY_AVX2
// For each mask, the lanes that it holds and then the others.
template <class Lane, size_t kLanes>
constexpr auto make_partition_table() {
  std::array<std::array<Lane, kLanes>, size_t{1} << kLanes> table{};
  for (size_t mask = 0; mask < table.size(); ++mask) {
    size_t front = 0;
    size_t back = kLanes;
    for (size_t lane = 0; lane < kLanes; ++lane) {
      table[mask][(mask >> lane) % 2 == 1 ? front++ : --back] = static_cast<Lane>(lane);
    }
  }
  return table;
}
#endif

// Stores a vector at each end of a gap: the first starts with the words `below`, and the second
// ends with the others.
template <class Tag>
HWY_INLINE void store_apart(Tag tag, hn::Vec<Tag> words, hn::Mask<Tag> below,
                            hn::TFromD<Tag>* front, hn::TFromD<Tag>* back) {
#if HWY_TARGET == HWY_AVX2
  // GCC copies the whole table of Highway 1.0's Compress at each call.
  alignas(64) static constexpr auto kTable =
      make_partition_table<hwy::MakeSigned<hn::TFromD<Tag>>, hn::MaxLanes(Tag())>();
  std::array<uint8_t, 8> mask;
  hn::StoreMaskBits(tag, below, mask.data());
  const auto parted = hn::TableLookupLanes(words, hn::SetTableIndices(tag, kTable[mask[0]].data()));
  hn::StoreU(parted, tag, front);
  hn::StoreU(parted, tag, back);
#else
  hn::StoreU(hn::Compress(words, below), tag, front);
  hn::StoreU(hn::Reverse(tag, hn::Compress(words, hn::Not(below))), tag, back);
#endif
}

template <class Word>
int64_t partition_words(const Word* source, int64_t count, Word pivot, Word* target) {
  const hn::ScalableTag<Word> tag;
  const auto lanes = static_cast<int64_t>(hn::Lanes(tag));
  const auto pivots = hn::Set(tag, pivot);
  Word* front = target;
  Word* back = target + count;
  int64_t i = 0;
  // Whole vectors are stored at both ends of the gap, so it must hold two.
  for (; i + 2 * lanes <= count; i += lanes) {
    const auto words = hn::LoadU(tag, source + i);
    const auto below = hn::Lt(words, pivots);
    store_apart(tag, words, below, front, back - lanes);
    const auto low_count = static_cast<int64_t>(hn::CountTrue(tag, below));
    front += low_count;
    back -= lanes - low_count;
  }
  for (; i < count; ++i) {
    const Word word = source[i];
    const int64_t below = word < pivot;
    *front = word;
    back[-1] = word;
    front += below;
    back -= 1 - below;
  }
  return front - target;
}

// Orders each pair of vectors (i, i + distance) whose i has `side` in the place of `bit`.
template <class Word>
void exchange_pairs(Word* columns, int64_t length, int64_t bit, int64_t side, int64_t distance) {
  const hn::ScalableTag<Word> tag;
  const auto lanes = static_cast<int64_t>(hn::Lanes(tag));
  for (int64_t pair = 0;; ++pair) {
    const int64_t i = pair + (pair & -bit) + side;
    if (i >= length - distance) return;
    Word* low = columns + i * lanes;
    Word* high = low + distance * lanes;
    const auto first = hn::LoadU(tag, low);
    const auto second = hn::LoadU(tag, high);
    hn::StoreU(hn::Min(first, second), tag, low);
    hn::StoreU(hn::Max(first, second), tag, high);
  }
}

// Batcher's merge exchange, with a row in each lane: it has no branch on data and no shuffle.
template <class Word>
void sort_abreast(Word* rows, int64_t length, Word* columns) {
  const auto lanes = static_cast<int64_t>(hn::Lanes(hn::ScalableTag<Word>()));
  for (int64_t i = 0; i < length; ++i) {
    for (int64_t row = 0; row < lanes; ++row) columns[i * lanes + row] = rows[row * length + i];
  }
  const auto top = static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(length)) / 2);
  for (int64_t bit = top; bit > 0; bit /= 2) {
    exchange_pairs(columns, length, bit, 0, bit);
    for (int64_t span = top; span > bit; span /= 2) {
      exchange_pairs(columns, length, bit, bit, span - bit);
    }
  }
  for (int64_t row = 0; row < lanes; ++row) {
    for (int64_t i = 0; i < length; ++i) rows[row * length + i] = columns[i * lanes + row];
  }
}

template <class Bits>
KeyKernels<Bits> for_keys() {
  return {encode_keys<Bits>, decode_keys<Bits>, widen_range<Bits>, pack_keys<Bits>};
}

template <class Word>
WordKernels<Word> for_words() {
  return {static_cast<int64_t>(hn::Lanes(hn::ScalableTag<Word>())), partition_words<Word>,
          sort_abreast<Word>};
}

void list_sort_kernels(SortKernels& kernels) {
  kernels = {for_keys<uint8_t>(),  for_keys<uint16_t>(),  for_keys<uint32_t>(),
             for_keys<uint64_t>(), for_words<uint32_t>(), for_words<uint64_t>()};
}

}  // namespace
}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(list_sort_kernels);

const SortKernels& sort_kernels() {
  static const SortKernels kernels = [] {
    SortKernels best;
    HWY_DYNAMIC_DISPATCH(list_sort_kernels)(best);
    return best;
  }();
  return kernels;
}

}  // namespace rill::backend::cpu
#endif
