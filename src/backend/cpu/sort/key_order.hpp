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

  Bits encode(Bits key) const {
    if (infinity_ == 0) return key ^ flip_;
    const Bits magnitude = key & (kSign - 1);
    const Bits number = key >= kSign ? kSign - magnitude : kSign + magnitude;
    return (magnitude > infinity_ ? kSign + quiet_nan_ : number) ^ flip_;
  }

  Bits decode(Bits code) const {
    const Bits plain = code ^ flip_;
    if (infinity_ == 0) return plain;
    return plain >= kSign ? plain - kSign : kSign | (kSign - plain);
  }

  Bits zero_code() const { return encode(0); }
  Bits nan_code() const { return encode(quiet_nan_); }

 private:
  static constexpr Bits kSign = Bits{1} << (8 * sizeof(Bits) - 1);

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
