#include "cpu/filter/kernels.hpp"

#include <limits>

#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/filter/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Enough independent sums to hide the latency of a multiply-add.
constexpr int kVectors = 8;
template <class T>
using Tag = hn::CappedTag<T, kFilterBlockBytes / kVectors / sizeof(T)>;
template <class T>
constexpr int64_t kLanes = hn::MaxLanes(Tag<T>());
template <class T>
constexpr int64_t kStep = kVectors* kLanes<T>;

#define RILL_EACH_VECTOR _Pragma("GCC unroll 8") for (int v = 0; v < kVectors; ++v)

template <class T>
HWY_INLINE hn::Vec<Tag<T>> load(const T* block, int v) {
  return hn::LoadU(Tag<T>(), block + v * kLanes<T>);
}

template <class T>
HWY_INLINE void store(hn::Vec<Tag<T>> value, T* block, int v) {
  hn::StoreU(value, Tag<T>(), block + v * kLanes<T>);
}

template <class T>
void accumulate(T* results, const T* input, Offsets offsets, const T* weights, int64_t count) {
  for (int64_t at = 0; at < count; at += kStep<T>) {
    hn::Vec<Tag<T>> sums[kVectors];
    RILL_EACH_VECTOR sums[v] = hn::Zero(Tag<T>());
    for (size_t tap = 0; tap < offsets.size(); ++tap) {
      const auto weight = hn::Set(Tag<T>(), weights[tap]);
      const T* terms = input + at + offsets[tap];
      if constexpr (hwy::IsFloat<T>()) {
        RILL_EACH_VECTOR sums[v] = hn::MulAdd(weight, load(terms, v), sums[v]);
      } else {
        RILL_EACH_VECTOR sums[v] = hn::Add(hn::Mul(weight, load(terms, v)), sums[v]);
      }
    }
    RILL_EACH_VECTOR store(hn::Add(sums[v], load(results + at, v)), results + at, v);
  }
}

template <class Key>
HWY_INLINE hn::Vec<Tag<Key>> flip_if_negative(hn::Vec<Tag<Key>> bits, hn::Vec<Tag<Key>> flipped) {
  return hn::Xor(bits, hn::IfThenElseZero(hn::Lt(bits, hn::Zero(Tag<Key>())), flipped));
}

template <class Key>
void encode(Key* values, int64_t count, const WindowKeys& keys) {
  const Tag<Key> tag;
  const auto largest = hn::Set(tag, std::numeric_limits<Key>::max());
  const auto magnitude = hn::Set(tag, static_cast<Key>(keys.magnitude));
  const auto flip = hn::Set(tag, static_cast<Key>(keys.flip));
  const auto infinity = hn::Set(tag, static_cast<Key>(keys.infinity));
  const auto nan = hn::Set(tag, static_cast<Key>(keys.nan));
  for (int64_t at = 0; at < count; at += kLanes<Key>) {
    const auto bits = load(values + at, 0);
    const auto key = hn::Xor(flip_if_negative<Key>(bits, magnitude), flip);
    store(hn::IfThenElse(hn::Gt(hn::And(bits, largest), infinity), nan, key), values + at, 0);
  }
}

template <class Key>
void decode(Key* values, int64_t count, const WindowKeys& keys) {
  const auto magnitude = hn::Set(Tag<Key>(), static_cast<Key>(keys.magnitude));
  const auto flip = hn::Set(Tag<Key>(), static_cast<Key>(keys.flip));
  for (int64_t at = 0; at < count; at += kLanes<Key>) {
    store(flip_if_negative<Key>(hn::Xor(load(values + at, 0), flip), magnitude), values + at, 0);
  }
}

template <class Key>
void lower(Key* results, const Key* input, Offsets offsets, int64_t count) {
  for (int64_t at = 0; at < count; at += kStep<Key>) {
    hn::Vec<Tag<Key>> least[kVectors];
    RILL_EACH_VECTOR least[v] = load(results + at, v);
    for (const int64_t offset : offsets) {
      RILL_EACH_VECTOR least[v] = hn::Min(least[v], load(input + at + offset, v));
    }
    RILL_EACH_VECTOR store(least[v], results + at, v);
  }
}

template <class Key>
HWY_INLINE void compare(Comparator step, Key* wires) {
  Key* low = wires + step.low * kStep<Key>;
  Key* high = wires + step.high * kStep<Key>;
  if (!step.needs_high) {
    RILL_EACH_VECTOR store(hn::Min(load(low, v), load(high, v)), low, v);
  } else if (!step.needs_low) {
    RILL_EACH_VECTOR store(hn::Max(load(low, v), load(high, v)), high, v);
  } else {
    RILL_EACH_VECTOR {
      const auto a = load(low, v);
      const auto b = load(high, v);
      store(hn::Min(a, b), low, v);
      store(hn::Max(a, b), high, v);
    }
  }
}

template <class Key>
void select(Key* results, const Key* input, Offsets offsets, std::span<const Comparator> network,
            int64_t rank, Key* wires, int64_t count) {
  for (int64_t at = 0; at < count; at += kStep<Key>) {
    Key* wire = wires;
    for (const int64_t offset : offsets) {
      RILL_EACH_VECTOR store(load(input + at + offset, v), wire, v);
      wire += kStep<Key>;
    }
    for (const Comparator step : network) compare(step, wires);
    RILL_EACH_VECTOR store(load(wires + rank * kStep<Key>, v), results + at, v);
  }
}

#undef RILL_EACH_VECTOR

using HalfTag = hn::Rebind<float, Tag<double>>;

void widen(double* target, const float* source, int64_t count) {
  int64_t at = 0;
  for (; at + kLanes<double> <= count; at += kLanes<double>) {
    store(hn::PromoteTo(Tag<double>(), hn::LoadU(HalfTag(), source + at)), target + at, 0);
  }
  for (; at < count; ++at) target[at] = source[at];
}

void narrow(float* target, const double* source, int64_t count) {
  int64_t at = 0;
  for (; at + kLanes<double> <= count; at += kLanes<double>) {
    hn::StoreU(hn::DemoteTo(HalfTag(), load(source + at, 0)), HalfTag(), target + at);
  }
  for (; at < count; ++at) target[at] = static_cast<float>(source[at]);
}

void set(WidthKernels& kernels) { kernels = {widen, narrow}; }

template <class T>
void set(SumKernels<T>& kernels) {
  kernels = {accumulate<T>};
}

template <class Key>
void set(RankKernels<Key>& kernels) {
  kernels = {encode<Key>, decode<Key>, lower<Key>, select<Key>};
}

}  // namespace

FilterKernels find_filter_kernels() {
  FilterKernels all;
  std::apply([](auto&... kernels) { (set(kernels), ...); }, all);
  return all;
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(find_filter_kernels);

const FilterKernels& filter_kernels() {
  static const FilterKernels kernels = HWY_DYNAMIC_DISPATCH(find_filter_kernels)();
  return kernels;
}

}  // namespace rill::backend::cpu
#endif
