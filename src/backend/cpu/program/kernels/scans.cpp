// Scans along rows.
#include "cpu/program/kernels/kernels.hpp"
#include "cpu/program/kernels/states.hpp"
#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/program/kernels/scans.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {

#if HWY_TARGET <= HWY_AVX2
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Doubles = hn::FixedTag<double, 4>;
using Quad = hn::Vec<Doubles>;

// a, a + b, (a + b) + c and (a + b) + (c + d): an order in which sums of positives never fall.
// Negative zero is the one number whose addition changes nothing.
HWY_INLINE Quad running_sums(Quad values) {
  const Doubles tag;
  const Quad nothing = hn::Set(tag, -0.0);
  const Quad pairs = values + hn::InterleaveLower(tag, nothing, values);
  return pairs + hn::ConcatLowerLower(tag, hn::DupOdd(pairs), nothing);
}

HWY_INLINE Quad last_everywhere(Quad values) {
  return Quad{_mm256_permute4x64_pd(values.raw, 0xFF)};
}

HWY_INLINE int64_t scan_quads(float* out, const float* in, int64_t length, double& state) {
  const Doubles tag;
  const hn::Rebind<float, Doubles> narrow;
  Quad carry = hn::Set(tag, state);
  int64_t index = 0;
  for (; index + 4 <= length; index += 4) {
    const Quad sums = running_sums(hn::PromoteTo(tag, hn::LoadU(narrow, in + index)));
    hn::StoreU(hn::DemoteTo(narrow, carry + sums), narrow, out + index);
    carry += last_everywhere(sums);
  }
  state = hn::GetLane(carry);
  return index;
}

HWY_INLINE int64_t scan_quads(double* out, const double* in, int64_t length,
                              Sum<double>::State& state) {
  const Doubles tag;
  int64_t index = 0;
  for (; index + 4 <= length; index += 4) {
    const Quad sums = running_sums(hn::LoadU(tag, in + index));
    const Quad corrected = sums - hn::Set(tag, Sum<double>::usable_excess(state));
    hn::StoreU(hn::Set(tag, state.sum) + corrected, tag, out + index);
    state = Sum<double>::add(state, hn::GetLane(last_everywhere(sums)));
  }
  return index;
}

template <class T>
void scan_sums(const ScanTile& tile) {
  using State = typename Sum<T>::State;
  auto* states = reinterpret_cast<State*>(tile.states);
  const int64_t length = tile.length;
  for (int64_t row = 0; row < tile.rows; ++row) {
    const T* in = reinterpret_cast<const T*>(tile.in) + row * length;
    T* out = reinterpret_cast<T*>(tile.out) + row * length;
    State state = tile.fresh ? Sum<T>::seed(-T{0}) : states[row];
    for (int64_t index = scan_quads(out, in, length, state); index < length; ++index) {
      RILL_KEEP_SCALAR();
      state = Sum<T>::add(state, in[index]);
      out[index] = Sum<T>::finish(state);
    }
    states[row] = state;
  }
}

}  // namespace

Scan find_vector_sum_scan(rill_dtype dtype) {
  if (dtype == RILL_FLOAT32) return scan_sums<float>;
  return dtype == RILL_FLOAT64 ? scan_sums<double> : nullptr;
}
#else
Scan find_vector_sum_scan(rill_dtype /*dtype*/) { return nullptr; }
#endif

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {
namespace {

template <class R, bool MayRestart>
void scan_rows(const ScanTile tile) {
  const auto* in = reinterpret_cast<const typename R::Value*>(tile.in);
  auto* out = reinterpret_cast<typename R::Value*>(tile.out);
  auto* states = reinterpret_cast<typename R::State*>(tile.states);
  for (int64_t row = 0; row < tile.rows; ++row) {
    int64_t index = row * tile.row_stride;
    const int64_t end = index + tile.length * tile.stride;
    auto state = tile.fresh ? R::seed(in[index]) : states[row];
    if (tile.fresh) {
      out[index] = in[index];
      index += tile.stride;
    }
    for (; index != end; index += tile.stride) {
      const bool restarts = MayRestart && tile.restarts[index] != 0;
      state = restarts ? R::seed(in[index]) : R::add(state, in[index]);
      out[index] = R::finish(state);
    }
    states[row] = state;
  }
}

template <class R>
void scan(const ScanTile& tile) {
  tile.restarts == nullptr ? scan_rows<R, false>(tile) : scan_rows<R, true>(tile);
}

template <int Combine, int Dtype>
constexpr Scan make_scan() {
  if constexpr (can_combine(Combine, Dtype)) {
    return scan<Rule<Combine, Dtype>>;
  } else {
    return nullptr;
  }
}

}  // namespace

HWY_EXPORT(find_vector_sum_scan);

Scan scan_kernel(int combine, rill_dtype dtype) {
  static constexpr auto kScans = make_table<(RILL_COMBINE_MAX + 1) * kDtypeCount>(
      [](auto index) { return make_scan<index / kDtypeCount, index % kDtypeCount>(); });
  return kScans[combine * kDtypeCount + dtype];
}

Scan vector_scan_kernel(int combine, rill_dtype dtype) {
  return combine == RILL_COMBINE_SUM ? HWY_DYNAMIC_DISPATCH(find_vector_sum_scan)(dtype) : nullptr;
}

}  // namespace rill::backend::cpu
#endif
