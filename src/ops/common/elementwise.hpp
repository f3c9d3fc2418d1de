// Elementwise operations with NumPy's promotion. Numbers among the operands are weak, so that
// `2 * x + where(x > 0, sin(x), 1)` means what it does in NumPy.
#pragma once

#include "ops/common/context.hpp"

namespace rill::ops {

// `dtype` is the type to compute in, if not the promoted one.
Array apply_operation(const Context& context, int operation, std::span<const Array* const> inputs,
                      rill_dtype dtype);
// The common case, for the first and the last operand, which are one if the operation takes one:
// they have one type, or one is a weak scalar that takes the other's, and the operation computes in
// that. This gives the result's type, and RILL_DTYPE_DEFAULT in any other case.
rill_dtype unpromoted_result(int operation, const Array& first, const Array& last);
Array apply_unpromoted(const Context& context, int operation, rill_dtype result, const Array& first,
                       const Array& last);
inline Array apply_operation(int operation, std::span<const Array* const> inputs,
                             rill_dtype dtype = RILL_DTYPE_DEFAULT) {
  return apply_operation(context(), operation, inputs, dtype);
}

// One of the results of an operation that has several.
Array result_of(int operation, int result, std::span<const Array* const> inputs);

template <class T>
concept Number =
    std::is_arithmetic_v<T> || std::same_as<T, std::complex<double>> || std::same_as<T, Scalar>;
template <class... T>
concept Operands = (std::same_as<T, Array> || ...) && ((std::same_as<T, Array> || Number<T>)&&...);

inline const Array& as_operand(const Array& x) { return x; }
Array as_operand(Number auto value) { return weak(value); }

template <std::same_as<Array>... Inputs>
[[gnu::noinline]] Array apply_to(int operation, const Inputs&... inputs) {
  return apply_operation(operation, std::array{&inputs...});
}

// add(x, 1), and so on for each row of the table.
#define RILL_OPERATION(name, arity, ...)                                    \
  template <class... Inputs>                                                \
  requires Operands<Inputs...> &&(sizeof...(Inputs) == (arity)) Array name( \
      const Inputs&... inputs) {                                            \
    return apply_to(RILL_OP_##name, as_operand(inputs)...);                 \
  }
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>

// For complex arrays.
inline Array real_part(const Array& x) {
  return result_of(RILL_OP_complex_parts, 0, std::array{&x});
}
inline Array imag_part(const Array& x) {
  return result_of(RILL_OP_complex_parts, 1, std::array{&x});
}

// There is no `!`, `&&` or `||`: as a condition, an array says whether it was given.
#define RILL_OPERATOR(symbol, name) \
  template <class A, class B>       \
  requires Operands<A, B> Array operator symbol(const A& a, const B& b) { return name(a, b); }
RILL_OPERATOR(+, add)
RILL_OPERATOR(-, subtract)
RILL_OPERATOR(*, multiply)
RILL_OPERATOR(/, divide)
RILL_OPERATOR(%, remainder)
RILL_OPERATOR(&, bitwise_and)
RILL_OPERATOR(|, bitwise_or)
RILL_OPERATOR(^, bitwise_xor)
RILL_OPERATOR(<<, bitwise_left_shift)
RILL_OPERATOR(>>, bitwise_right_shift)
RILL_OPERATOR(==, equal)
RILL_OPERATOR(!=, not_equal)
RILL_OPERATOR(<, less)
RILL_OPERATOR(<=, less_equal)
RILL_OPERATOR(>, greater)
RILL_OPERATOR(>=, greater_equal)
#undef RILL_OPERATOR

inline Array operator-(const Array& x) { return negative(x); }
inline Array operator~(const Array& x) { return bitwise_invert(x); }

}  // namespace rill::ops
