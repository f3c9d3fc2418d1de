// Which operations of the table get a vector loop for each target, and which one scalar loop.
#pragma once

#include "cpu/program/kernels/types.hpp"

namespace rill::backend::cpu {

inline constexpr std::array<int, RILL_OP_COUNT> kOperationCosts = {
#define RILL_OPERATION(name, arity, rule, cost, ...) cost,
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>
};

constexpr bool has_formula(int operation, rill_dtype dtype) {
  if (dtype == 0 || is_half(dtype)) return false;
  const math::OperationFacts& facts = math::kOperationFacts[operation];
  if (facts.is_special()) return false;
  if (facts.rule == TypeRule::kLogical) return dtype == RILL_BOOL;
  if (operation == RILL_OP_multiply_high || operation == RILL_OP_philox) {
    return dtype == RILL_UINT64;
  }
  return !facts.formula(dtype_kind(dtype)).empty();
}

// Whether the formula is a few instructions and calls nothing.
constexpr bool is_cheap(int operation, rill_dtype dtype) {
  if (math::is_complex(dtype)) return kOperationCosts[operation] <= 1 && operation != RILL_OP_abs;
  return kOperationCosts[operation] <= 10 && operation != RILL_OP_nextafter &&
         operation != RILL_OP_multiply_high;
}

// Whether signed and unsigned integers give the same bits. Leaving one out only costs code.
constexpr bool ignores_sign(int operation) {
  switch (operation) {
    case RILL_OP_add:
    case RILL_OP_subtract:
    case RILL_OP_multiply:
    case RILL_OP_negative:
    case RILL_OP_square:
    case RILL_OP_equal:
    case RILL_OP_not_equal:
    case RILL_OP_isnan:
    case RILL_OP_isinf:
    case RILL_OP_isfinite:
    case RILL_OP_bitwise_and:
    case RILL_OP_bitwise_or:
    case RILL_OP_bitwise_xor:
    case RILL_OP_bitwise_invert:
    case RILL_OP_bitwise_left_shift: return true;
    default: return false;
  }
}

// Tables of kernels have one for each result of each operation, and each type.
inline constexpr int kKernelCount = std::ssize(math::kResults) * kDtypeCount;
constexpr int kernel_index(int operation, int result, rill_dtype dtype) {
  return (math::kFirstResults[operation] + result) * kDtypeCount + dtype;
}

template <int Operation, int Result = 0>
struct Formula {
  template <class... T>
  [[gnu::always_inline]] static auto compute(T... arguments) {
    return math::apply<Operation, Result>(arguments...);
  }
};

}  // namespace rill::backend::cpu
