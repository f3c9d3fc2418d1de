// Maps a key's bits to an unsigned number that sorts as the key should. Keys themselves move
// unchanged, so equal ones, such as two NaNs or the two zeros, keep their bits and their order.
#pragma once

#include "cuda/sort/radix_job.hpp"

namespace rill::backend::cuda {

template <class Bits>
struct IntegerOrder {
  using Key = Bits;
  static __device__ Key rank(Key key, const RadixJob& job) { return key ^ Key(job.flip); }
};

// Sign and magnitude become two's complement, which has one zero. job.flip then inverts the sign.
template <class Bits>
struct FloatOrder {
  using Key = Bits;
  static __device__ Key rank(Key key, const RadixJob& job) {
    constexpr Key kMagnitude = Key(~Key{0}) >> 1;
    const Key magnitude = key & kMagnitude;
    const Key number = key == magnitude ? magnitude : Key(Key{0} - magnitude);
    return (magnitude > Key(job.infinity) ? kMagnitude : number) ^ Key(job.flip);
  }
};

// Half the instructions: on CUDA, adding zero turns -0 into +0 and every NaN into 0x7fffffff.
struct Float32Order {
  using Key = uint32_t;
  static __device__ Key rank(Key key, const RadixJob& job) {
    const int bits = __float_as_int(__fadd_rn(__uint_as_float(key), 0.0F));
    return Key(bits ^ ((bits >> 31) & 0x7fffffff)) ^ Key(job.flip);
  }
};

template <class Order>
__device__ uint32_t digit_of(typename Order::Key key, const RadixJob& job, int pass) {
  const uint64_t rank = Order::rank(key, job);
  if constexpr (sizeof key == 8) {
    return uint32_t(rank >> (pass * kDigitBits)) % kDigitCount;
  } else {
    return __byte_perm(uint32_t(rank), 0, 0x4440 + pass);  // selectors from 4 up pick a zero byte
  }
}

}  // namespace rill::backend::cuda
