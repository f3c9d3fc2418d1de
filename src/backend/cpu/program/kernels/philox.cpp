// The table's philox with a block in each 64-bit lane. The compiler does not find the widening
// multiplies by itself.
#include "cpu/program/kernels/philox.hpp"

#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/program/kernels/philox.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR
Kernel find_philox_kernel() { return nullptr; }
#else
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Each word is the lower half of its lane. Nothing reads the upper half, so it is never cleared.
template <class Lanes>
HWY_INLINE void philox_at(Lanes lanes, std::byte* out, const Source* in, int64_t at) {
  const hn::Repartition<uint32_t, Lanes> halves;
  const auto* low = reinterpret_cast<const uint64_t*>(in[0].data) + (in[0].varies ? at : 0);
  const auto* high = reinterpret_cast<const uint64_t*>(in[1].data) + (in[1].varies ? at : 0);
  const auto* key = reinterpret_cast<const uint64_t*>(in[2].data) + (in[2].varies ? at : 0);
  auto word0 = hn::LoadU(lanes, low);
  auto word1 = hn::ShiftRight<32>(word0);
  auto word2 = hn::LoadU(lanes, high);
  auto word3 = hn::ShiftRight<32>(word2);
  auto key0 = hn::LoadU(lanes, key);
  auto key1 = hn::ShiftRight<32>(key0);
  HWY_UNROLL(10)
  for (int round = 0; round < 10; ++round) {
    const auto product0 = hn::MulEven(hn::BitCast(halves, word0), hn::Set(halves, 0xD2511F53));
    const auto product2 = hn::MulEven(hn::BitCast(halves, word2), hn::Set(halves, 0xCD9E8D57));
    word0 = hn::Xor(hn::ShiftRight<32>(product2), hn::Xor(word1, key0));
    word2 = hn::Xor(hn::ShiftRight<32>(product0), hn::Xor(word3, key1));
    word1 = product2;
    word3 = product0;
    key0 = hn::Add(key0, hn::Set(lanes, 0x9E3779B9));
    key1 = hn::Add(key1, hn::Set(lanes, 0xBB67AE85));
  }
  hn::StoreU(hn::Or(hn::ShiftLeft<32>(word1), hn::And(word0, hn::Set(lanes, UINT32_MAX))), lanes,
             reinterpret_cast<uint64_t*>(out) + at);
}

void philox(std::byte* out, const Source* in, int64_t count) {
  const hn::ScalableTag<uint64_t> lanes;
  const auto step = static_cast<int64_t>(hn::Lanes(lanes));
  int64_t at = 0;
  for (; at + step <= count; at += step) philox_at(lanes, out, in, at);
  for (; at < count; ++at) philox_at(hn::CappedTag<uint64_t, 1>(), out, in, at);
}

}  // namespace

Kernel find_philox_kernel() { return philox; }
#endif

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(find_philox_kernel);

Kernel philox_kernel() { return HWY_DYNAMIC_DISPATCH(find_philox_kernel)(); }

}  // namespace rill::backend::cpu
#endif
