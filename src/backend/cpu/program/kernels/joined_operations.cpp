// Two or three arithmetic operations in one loop, which saves the stores and loads between them.
#include "cpu/program/kernels/kernels.hpp"
#include "cpu/program/kernels/operations.hpp"
#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/program/kernels/joined_operations.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "cpu/program/kernels/map_loop-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {
namespace {

static_assert(RILL_OP_add == 0 && RILL_OP_subtract == 1 && RILL_OP_multiply == 2 &&
              RILL_OP_divide == 3);

template <int Outer, int Inner, bool InnerIsRight>
struct Pair {
  template <class T>
  HWY_INLINE static T compute(T a, T b, T c) {
    const T inner = math::apply<Inner>(a, b);
    return InnerIsRight ? math::apply<Outer>(c, inner) : math::apply<Outer>(inner, c);
  }
};

template <int Outer, int Left, int Right>
struct Triple {
  template <class T>
  HWY_INLINE static T compute(T a, T b, T c, T d) {
    return math::apply<Outer>(math::apply<Left>(a, b), math::apply<Right>(c, d));
  }
};

constexpr bool commutes(int operation) {
  return operation == RILL_OP_add || operation == RILL_OP_multiply;
}

template <class T, int... Index>
Kernel pick_pair(int index, std::integer_sequence<int, Index...> /*indices*/) {
  static constexpr Kernel kKernels[] = {
      map<Pair<Index / 8, Index / 2 % 4, Index % 2 == 1 && !commutes(Index / 8)>, T, T, T>...};
  return kKernels[index];
}

template <class T, int... Index>
Kernel pick_triple(int index, std::integer_sequence<int, Index...> /*indices*/) {
  static constexpr Kernel kKernels[] = {
      map<Triple<Index / 9, Index / 3 % 3, Index % 3>, T, T, T, T>...};
  return kKernels[index];
}

}  // namespace

Kernel find_pair_kernel(int outer, int inner, bool inner_is_right, rill_dtype dtype) {
  const int index = outer * 8 + inner * 2 + (inner_is_right ? 1 : 0);
  const std::make_integer_sequence<int, 32> all;
  return dtype == RILL_FLOAT32 ? pick_pair<float>(index, all) : pick_pair<double>(index, all);
}

Kernel find_triple_kernel(int outer, int left, int right, rill_dtype dtype) {
  if (std::max({outer, left, right}) == RILL_OP_divide) return nullptr;
  const int index = outer * 9 + left * 3 + right;
  const std::make_integer_sequence<int, 27> all;
  return dtype == RILL_FLOAT32 ? pick_triple<float>(index, all) : pick_triple<double>(index, all);
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(find_pair_kernel);
HWY_EXPORT(find_triple_kernel);

Kernel pair_kernel(int outer, int inner, bool inner_is_right, rill_dtype dtype) {
  return HWY_DYNAMIC_DISPATCH(find_pair_kernel)(outer, inner, inner_is_right, dtype);
}

Kernel triple_kernel(int outer, int left, int right, rill_dtype dtype) {
  return HWY_DYNAMIC_DISPATCH(find_triple_kernel)(outer, left, right, dtype);
}

}  // namespace rill::backend::cpu
#endif
