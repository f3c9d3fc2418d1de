#include "api/elementwise.hpp"
#include <rill/elementwise.h>

#include <optional>

#include "api/arguments.hpp"
#include "api/convert.hpp"
#include "core/extremes.hpp"
#include "core/late_errors.hpp"
#include "core/operation.hpp"
#include "core/steps.hpp"

// NOLINTBEGIN(misc-no-recursion): special cases are composed once from ordinary ones
namespace rill::api {
namespace {

using Inputs = std::span<const Array* const>;

// The type to compute in, by the rules at the top of operations.def.
rill_dtype computing_type(TypeRule rule, rill_dtype promoted) {
  switch (rule) {
    case TypeRule::kInteger: return promoted == RILL_BOOL ? RILL_INT8 : promoted;
    case TypeRule::kFloat: return is_inexact(promoted) ? promoted : promote(promoted, RILL_FLOAT16);
    case TypeRule::kQuotient: return is_inexact(promoted) ? promoted : RILL_FLOAT64;
    case TypeRule::kLogical: return RILL_BOOL;
    case TypeRule::kJoin: return is_complex(promoted) ? promoted : promote(promoted, RILL_FLOAT32);
    default: return promoted;
  }
}

rill_dtype result_type(TypeRule rule, rill_dtype computed) {
  switch (rule) {
    case TypeRule::kMagnitude: return real_type(computed);
    case TypeRule::kTest: return RILL_BOOL;
    case TypeRule::kJoin: return complex_type(computed);
    default: return computed;
  }
}

bool takes(const Operation& operation, rill_dtype dtype) {
  if (is_complex(dtype)) return operation.takes_complex;
  if (is_float(dtype)) return operation.takes_real;
  return operation.takes_integer && (dtype != RILL_BOOL || operation.rule != TypeRule::kNumber);
}

// The type that NumPy finds a loop for, where that is not the promoted one.
rill_dtype loop_type(const Operation& operation, Inputs values, rill_dtype promoted) {
  if (is_inexact(promoted)) return promoted;
  if (promoted == RILL_BOOL && &operation == &kOperations[RILL_OP_conj]) return RILL_INT8;
  if (promoted == RILL_BOOL && &operation == &kOperations[RILL_OP_round]) return RILL_FLOAT16;
  if (operation.rule != TypeRule::kFloat || values[0]->is_weak || values.back()->is_weak) {
    return promoted;
  }
  // float16 holds int8 and uint8, though not the int16 that they promote to.
  return promote(promote(RILL_FLOAT16, values[0]->dtype), values.back()->dtype);
}

rill_dtype choose_type(const Operation& operation, Inputs values, rill_dtype asked) {
  const rill_dtype promoted = loop_type(operation, values, promoted_type(values));
  const rill_dtype computed = computing_type(operation.rule, asked == 0 ? promoted : asked);
  if (asked != RILL_DTYPE_DEFAULT) {
    if (computed != asked) fail(RILL_ERROR_TYPE, "cannot compute in ", name_of(asked));
    for (const Array* value : values) {
      if (operation.rule != TypeRule::kLogical) check_computable(*value, asked);
    }
  }
  if (!takes(operation, computed)) {
    fail(RILL_ERROR_TYPE, operation.name, " does not take ", name_of(computed));
  }
  return computed;
}

// True for integers that no one integer type holds, which NumPy still compares exactly.
bool are_far_integers(const Array& a, const Array& b, rill_dtype computed) {
  if (is_inexact(a.dtype) || is_inexact(b.dtype) || computed == RILL_BOOL) return false;
  const auto is_beyond = [&](const Array& x) { return x.is_weak && !x.scalar().fits(computed); };
  return is_inexact(computed) || is_beyond(a) || is_beyond(b);
}

Array compare_far_integers(const Context& context, int operation, const Array& a, const Array& b) {
  const auto widen = [&](const Array& x) {
    return convert(context, x, x.dtype == RILL_UINT64 ? RILL_UINT64 : RILL_INT64);
  };
  const Array left = widen(a);
  const Array right = widen(b);
  if (left.dtype == right.dtype) return apply(context, operation, std::array{&left, &right});
  // A negative side compares with any unsigned one as it does with zero.
  const Array zero = constant(0, RILL_INT64);
  const Array& signed_left = is_signed(left.dtype) ? left : zero;
  const Array& signed_right = is_signed(left.dtype) ? zero : right;
  const Array unsigned_left = convert(context, left, RILL_UINT64);
  const Array unsigned_right = convert(context, right, RILL_UINT64);
  return op::where(context, op::signbit(context, is_signed(left.dtype) ? left : right),
                   apply(context, operation, std::array{&signed_left, &signed_right}),
                   apply(context, operation, std::array{&unsigned_left, &unsigned_right}));
}

std::optional<Array> small_power(const Context& context, const Array& base, const Array& exponent,
                                 rill_dtype computed) {
  if (!exponent.is_weak) return std::nullopt;
  const std::complex<double> power = exponent.scalar().complex();
  if (is_integer(computed) && power.real() < 0) {
    fail(RILL_ERROR_ARGUMENT, "integers have no negative powers, and x2 is ",
         exponent.scalar().text());
  }
  // The formula would make a NaN of an infinite part.
  if (power == 1.0 && is_complex(computed))
    return copy_step(context, convert(context, base, computed));
  if (power != 2.0 && (power != 3.0 || is_half(computed))) return std::nullopt;
  const Array x = convert(context, base, computed);
  const Array square = op::square(context, x);
  return power == 2.0 ? square : op::multiply(context, square, x);
}

// For the signed exponents of an integer power. Those that the host does not know get a check.
Array nonnegative(const Context& context, const Array& exponents) {
  const std::optional<Extremes> known = known_extremes(context, exponents);
  if (known && known->lowest >= 0) return exponents;
  if (known && known->are_reached) {
    fail(RILL_ERROR_ARGUMENT, "integers have no negative powers, and x2 has ", known->lowest);
  }
  const Array below_zero = convert(context, op::minimum(context, exponents, weak(0)), RILL_INT64);
  const Array zeros = bound_step(context, op::subtract(context, below_zero, weak(1)), 1,
                                 RILL_BOUND_RAISE, new_ticket(context.operation, Check::kExponent));
  return op::add(context, exponents, convert(context, zeros, exponents.dtype));
}

// Through float32, nextafter would round back to x, and some devices drop a NaN's sign.
Array apply_to_half_bits(const Context& context, int operation, const Array& a, const Array& b) {
  const Array bits = bitcast_step(context, a, RILL_INT16);
  if (operation == RILL_OP_signbit) return op::signbit(context, bits);
  const Array sign = op::bitwise_and(context, bitcast_step(context, b, RILL_INT16), weak(-0x8000));
  if (operation == RILL_OP_copysign) {
    const Array magnitude = op::bitwise_and(context, bits, weak(0x7fff));
    return bitcast_step(context, op::bitwise_or(context, magnitude, sign), a.dtype);
  }
  const Array grows = op::equal(context, op::less(context, a, b), op::greater(context, a, weak(0)));
  const Array stepped = op::where(context, grows, op::add(context, bits, weak(1)),
                                  op::subtract(context, bits, weak(1)));
  const Array next = op::where(context, op::equal(context, a, weak(0)),
                               op::bitwise_or(context, sign, weak(1)), stepped);
  const Array moves = op::logical_or(context, op::less(context, a, b), op::greater(context, a, b));
  return op::where(context, moves, bitcast_step(context, next, a.dtype),
                   op::where(context, op::isnan(context, a), a, b));
}

// 1 / x, truncated, and 0 for 0.
Array integer_reciprocal(const Context& context, const Array& x) {
  const Array whole = convert(context, x, computing_type(TypeRule::kInteger, x.dtype));
  return op::where(context, op::equal(context, op::abs(context, whole), weak(1)), whole, weak(0));
}

// The integer formulas of these would leave 0 and 1.
int bool_operation(int operation) {
  if (operation == RILL_OP_add) return RILL_OP_logical_or;
  return operation == RILL_OP_bitwise_invert ? RILL_OP_logical_not : operation;
}

// Flattened, since calls between its many small parts would cost more than their work.
[[gnu::flatten, gnu::noinline]] rill_status run_operation(const char* function, int operation,
                                                          rill_array* result,
                                                          std::initializer_list<rill_array> handles,
                                                          const rill_options* options) {
  return run(function, [&](Call& call) {
    constexpr std::array<const char*, 3> kNames = {"x1", "x2", "x3"};
    std::array<const Array*, 3> inputs{};
    size_t count = 0;
    for (const rill_array handle : handles) {
      inputs[count] = &call.array(handle, handles.size() == 1 ? "x" : kNames[count]);
      ++count;
    }
    const Context& context = call.begin(result, options, kAllOptions);
    call.finish(apply(context, operation, {inputs.data(), count}, call.dtype()), true);
  });
}

[[gnu::noinline]] Array convert_and_apply(const Context& context, int operation, Inputs inputs,
                                          rill_dtype dtype) {
  const Operation& facts = kOperations[operation];
  if (operation == RILL_OP_reciprocal && dtype == RILL_DTYPE_DEFAULT &&
      !is_inexact(inputs[0]->dtype))
    return integer_reciprocal(context, *inputs[0]);
  const bool selects = facts.rule == TypeRule::kSelect;
  const rill_dtype computed = choose_type(facts, inputs.subspan(selects ? 1 : 0), dtype);
  if (facts.rule == TypeRule::kTest && facts.arity == 2 && dtype == RILL_DTYPE_DEFAULT &&
      are_far_integers(*inputs[0], *inputs[1], computed)) {
    return compare_far_integers(context, operation, *inputs[0], *inputs[1]);
  }
  if (operation == RILL_OP_pow) {
    if (auto power = small_power(context, *inputs[0], *inputs[1], computed))
      return std::move(*power);
  }

  SmallVector<Array, 3> converted;
  SmallVector<const Array*, 3> operands;
  for (const Array* input : inputs) {
    const rill_dtype wanted = selects && operands.empty() ? RILL_BOOL : computed;
    if (input->is_weak || input->dtype != wanted) {
      converted.push_back(convert(context, *input, wanted));
      input = &converted.back();
    }
    operands.push_back(input);
  }
  if (operation == RILL_OP_pow && is_integer(computed) && is_signed(computed) &&
      is_signed(inputs[1]->dtype) && inputs[0]->size() > 0) {
    const Array exponents = nonnegative(context, *operands[1]);
    return apply_step(context, operation, computed, std::array{operands[0], &exponents});
  }
  if (is_half(computed) && (operation == RILL_OP_nextafter || operation == RILL_OP_copysign ||
                            operation == RILL_OP_signbit)) {
    return apply_to_half_bits(context, operation, *operands[0], *operands.back());
  }
  return apply_step(context, computed == RILL_BOOL ? bool_operation(operation) : operation,
                    result_type(facts.rule, computed), operands);
}

// The common case, which needs no promotion: x is a float32 or float64 array, and the other operand
// is of that type or a weak real number.
bool keeps_type(const Array& x, const Array& other) {
  return !x.is_weak && (x.dtype == RILL_FLOAT32 || x.dtype == RILL_FLOAT64) &&
         (other.is_weak ? other.rank() == 0 && !is_complex(other.dtype) : other.dtype == x.dtype);
}

}  // namespace

Array apply(const Context& context, int operation, Inputs inputs, rill_dtype dtype) {
  const Operation& facts = kOperations[operation];
  const bool starts_weak = inputs[0]->is_weak;
  const Array& x = starts_weak ? *inputs.back() : *inputs[0];
  const Array& other = starts_weak ? *inputs[0] : *inputs.back();
  if (dtype != RILL_DTYPE_DEFAULT || facts.arity > 2 || !facts.takes_real ||
      operation == RILL_OP_pow || !keeps_type(x, other)) {
    return convert_and_apply(context, operation, inputs, dtype);
  }
  const rill_dtype result = result_type(facts.rule, x.dtype);
  if (!other.is_weak) return apply_step(context, operation, result, inputs);
  const Array number{.dtype = x.dtype, .value = other.scalar().bits_as(x.dtype)};
  return apply_step(context, operation, result,
                    starts_weak ? std::array{&number, &x} : std::array{&x, &number});
}

}  // namespace rill::api
// NOLINTEND(misc-no-recursion)

using namespace rill::api;  // NOLINT(google-build-using-namespace)

#define RILL_HANDLES_1 x
#define RILL_HANDLES_2 x1, x2
#define RILL_HANDLES_3 x1, x2, x3
#define RILL_OPERATION(name, arity, ...)                                                          \
  rill_status rill_##name(rill_array* result, RILL_INPUTS_##arity, const rill_options* options) { \
    return run_operation(__func__, RILL_OP_##name, result, {RILL_HANDLES_##arity}, options);      \
  }
#define RILL_INTERNAL_OPERATION(...)
#include <rill/operations.def>
