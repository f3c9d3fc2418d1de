#pragma once

#include <rill/types.h>

#include <cstdint>
#include <limits>
#include <type_traits>

#include "common/dtype.hpp"

namespace rill::backend::cpu {

// What is sorted in place of a key: VQSort is dependable on these two types alone.
template <class Bits>
using WordOf = std::conditional_t<sizeof(Bits) == 8, uint64_t, uint32_t>;

// Maps the bits of a key to an unsigned code that ascends in the order wanted. Keys that compare
// equal share a code, so -0 comes back as +0 and every NaN as the usual quiet one.
template <class Bits>
class KeyOrder {
 public:
  KeyOrder(rill_dtype dtype, bool descending)
      : flip_((descending ? std::numeric_limits<Bits>::max() : 0) ^
              (dtype_kind(dtype) == 'i' ? kSign : 0)) {
    if (dtype_kind(dtype) != 'f') return;
    const Bits exponent_one = static_cast<Bits>(uint64_t{1} << fraction_bits(dtype));
    infinity_ = kSign - exponent_one;
    quiet_nan_ = infinity_ + exponent_one / 2;
  }

  // Both are written with masks, since the compiler does not vectorise them with conditions.
  Bits encode(Bits key) const {
    if (infinity_ == 0) return key ^ flip_;
    const Bits magnitude = key & (kSign - 1);
    const Bits negative = spread_sign(key);
    const Bits nan = spread_sign(infinity_ - magnitude);
    const Bits number = (magnitude ^ negative) - negative;
    return ((number & ~nan) | (quiet_nan_ & nan)) ^ kSign ^ flip_;
  }

  Bits decode(Bits code) const {
    if (infinity_ == 0) return code ^ flip_;
    const Bits number = code ^ flip_ ^ kSign;
    const Bits negative = spread_sign(number);
    return ((number ^ negative) - negative) | (negative & kSign);
  }

  Bits zero_code() const { return encode(0); }
  Bits nan_code() const { return encode(quiet_nan_); }

 private:
  static constexpr Bits kSign = Bits{1} << (8 * sizeof(Bits) - 1);

  static Bits spread_sign(Bits bits) { return Bits{0} - (bits >> (8 * sizeof(Bits) - 1)); }

  static constexpr int fraction_bits(rill_dtype dtype) {
    if (dtype == RILL_FLOAT16) return 10;
    if (dtype == RILL_BFLOAT16) return 7;
    return dtype == RILL_FLOAT32 ? 23 : 52;
  }

  Bits flip_;
  Bits infinity_ = 0;  // 0 for integers
  Bits quiet_nan_ = 0;
};

}  // namespace rill::backend::cpu
