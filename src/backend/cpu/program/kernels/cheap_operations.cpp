// The operations of the table that the compiler can vectorise.
#include "cpu/program/kernels/kernels.hpp"
#include "cpu/program/kernels/operations.hpp"
#include "cpu/program/kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/program/kernels/cheap_operations.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "cpu/program/kernels/map_loop-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace rill::backend::cpu::HWY_NAMESPACE {
namespace {

struct Select {
  template <class T>
  HWY_INLINE static T compute(uint8_t condition, T a, T b) {
    return condition != 0 ? a : b;
  }
  template <class T>
  HWY_INLINE static math::Complex<T> compute(uint8_t condition, math::Complex<T> a,
                                             math::Complex<T> b) {
    return {compute(condition, a.re, b.re), compute(condition, a.im, b.im)};
  }
};

template <int Operation, int Result, int Dtype>
constexpr Kernel make_kernel() {
  using T = Element<ignores_sign(Operation) ? without_sign(Dtype) : Dtype>;
  constexpr int kArity = math::kOperationFacts[Operation].arity;
  if constexpr (Operation == RILL_OP_where && math::is_complex(Dtype)) {
    return map<Select, uint8_t, T, T>;
  } else if constexpr (Operation == RILL_OP_where) {
    using Bits = hwy::UnsignedFromSize<sizeof(T)>;
    return map<Select, uint8_t, Bits, Bits>;
  } else if constexpr (!has_formula(Operation, Dtype) || !is_cheap(Operation, Dtype)) {
    return nullptr;
  } else if constexpr (math::kOperationFacts[Operation].formula(dtype_kind(Dtype)) == "(a)") {
    using Bits = std::conditional_t<math::is_complex(Dtype), T, Element<without_sign(Dtype)>>;
    return map<Formula<RILL_OP_positive>, Bits>;
  } else if constexpr (kArity == 1) {
    return map<Formula<Operation, Result>, T>;
  } else if constexpr (kArity == 2) {
    return map<Formula<Operation, Result>, T, T>;
  } else if constexpr (kArity == 3) {
    return map<Formula<Operation, Result>, T, T, T>;
  } else {
    return map<Formula<Operation, Result>, T, T, T, T>;
  }
}

template <int... Index>
constexpr auto make_kernels(std::integer_sequence<int, Index...> /*indices*/) {
  return std::array<Kernel, sizeof...(Index)>{
      make_kernel<math::kResults[Index / kDtypeCount].operation,
                  math::kResults[Index / kDtypeCount].result, Index % kDtypeCount>()...};
}

}  // namespace

Kernel find_cheap_kernel(int operation, int result, rill_dtype dtype) {
  static constexpr auto kKernels = make_kernels(std::make_integer_sequence<int, kKernelCount>());
  return kKernels[kernel_index(operation, result, dtype)];
}

}  // namespace rill::backend::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rill::backend::cpu {

HWY_EXPORT(find_cheap_kernel);

Kernel cheap_kernel(int operation, int result, rill_dtype dtype) {
  return HWY_DYNAMIC_DISPATCH(find_cheap_kernel)(operation, result, dtype);
}

}  // namespace rill::backend::cpu
#endif
