#include "cpu/program/kernels/blend.hpp"

#include <algorithm>
#include <array>

#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/program/kernels/blend.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {
namespace {

// A negative key is a large one here. Returns the bits of all the keys together.
template <class Key>
uint64_t narrow_keys(uint8_t* __restrict picks, const BlendLine& line) {
  const auto* keys = reinterpret_cast<const Key*>(line.keys);
  const int64_t count = line.count;
  Key bits = 0;
  for (int64_t at = 0; at < count; ++at) {
    bits |= keys[at];
    picks[at] = static_cast<uint8_t>(keys[at]);
  }
  return bits;
}

// Takes two choices a pass, from `first` to `last`.
template <class Word>
void blend_words(const BlendLine& line, const uint8_t* picks, int first, int last) {
  std::array<std::array<Word, kLongestBlend>, 2> repeated;
  const int64_t count = line.count;
  const auto elements_of = [&](int choice, Word* room) -> const Word* {
    const auto* elements = reinterpret_cast<const Word*>(line.choices[choice].data);
    if (line.choices[choice].varies) return elements;
    std::fill_n(room, count, *elements);
    return room;
  };
  auto* out = reinterpret_cast<Word*>(line.out);
  std::array<Word, kLongestBlend> picked;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const Word* earlier = elements_of(first, picked.data());
  do {
    const auto one = static_cast<uint8_t>(std::min(first + 1, last));
    const auto two = static_cast<uint8_t>(std::min(first + 2, last));
    const Word* ones = elements_of(one, repeated[0].data());
    const Word* twos = elements_of(two, repeated[1].data());
    Word* to = two == last ? out : picked.data();
    RILL_VECTOR_LOOP
    for (int64_t at = 0; at < count; ++at) {
      const Word values[] = {earlier[at], ones[at], twos[at]};
      const Word kept = picks[at] == one ? values[1] : values[0];
      to[at] = picks[at] == two ? values[2] : kept;
    }
    earlier = to;
    first = two;
  } while (first < last);
}

}  // namespace

bool blend_line(const BlendLine& line) {
  std::array<uint8_t, kLongestBlend> picks;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  uint64_t bits = 0;
  switch (line.key_bytes) {
    case 1: bits = narrow_keys<uint8_t>(picks.data(), line); break;
    case 2: bits = narrow_keys<uint16_t>(picks.data(), line); break;
    case 4: bits = narrow_keys<uint32_t>(picks.data(), line); break;
    default: bits = narrow_keys<uint64_t>(picks.data(), line);
  }
  uint8_t first = UINT8_MAX;
  uint8_t last = 0;
  for (int64_t at = 0; at < line.count; ++at) {
    first = std::min(first, picks[at]);
    last = std::max(last, picks[at]);
  }
  if (bits > UINT8_MAX || last >= line.choices.size()) return false;
  switch (line.element_bytes) {
    case 1: blend_words<uint8_t>(line, picks.data(), first, last); break;
    case 2: blend_words<uint16_t>(line, picks.data(), first, last); break;
    case 4: blend_words<uint32_t>(line, picks.data(), first, last); break;
    default: blend_words<uint64_t>(line, picks.data(), first, last);
  }
  return true;
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(blend_line);

bool blend(const BlendLine& line) { return HWY_DYNAMIC_DISPATCH(blend_line)(line); }

}  // namespace rill::backend::cpu
#endif
