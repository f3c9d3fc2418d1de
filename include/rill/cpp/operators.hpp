// Operators mean what they do in NumPy: / is true division, and % takes the divisor's sign.
#pragma once

#include <rill/cpp/indexing.hpp>

namespace rill {
inline namespace v1 {

#define RILL_BINARY_OPERATOR(symbol, name)               \
  inline Array operator symbol(Operand x1, Operand x2) { \
    return name(std::move(x1), std::move(x2));           \
  }

// `x += y` writes x's elements, so it works on a view too.
#define RILL_ARITHMETIC_OPERATOR(symbol, name)                   \
  RILL_BINARY_OPERATOR(symbol, name)                             \
  Array operator symbol##=(Picked&& x1, Operand x2) = delete;    \
  inline Array operator symbol##=(const Array& x1, Operand x2) { \
    Options options;                                             \
    options.out = x1;                                            \
    return name(x1, std::move(x2), options);                     \
  }                                                              \
  inline void operator symbol##=(Selection&& x1, Operand x2) {   \
    std::move(x1).update(operator symbol##=, std::move(x2));     \
  }

RILL_ARITHMETIC_OPERATOR(+, add)
RILL_ARITHMETIC_OPERATOR(-, subtract)
RILL_ARITHMETIC_OPERATOR(*, multiply)
RILL_ARITHMETIC_OPERATOR(/, divide)
RILL_ARITHMETIC_OPERATOR(%, remainder)
RILL_ARITHMETIC_OPERATOR(&, bitwise_and)
RILL_ARITHMETIC_OPERATOR(|, bitwise_or)
RILL_ARITHMETIC_OPERATOR(^, bitwise_xor)
RILL_ARITHMETIC_OPERATOR(<<, bitwise_left_shift)
RILL_ARITHMETIC_OPERATOR(>>, bitwise_right_shift)
RILL_BINARY_OPERATOR(==, equal)
RILL_BINARY_OPERATOR(!=, not_equal)
RILL_BINARY_OPERATOR(<, less)
RILL_BINARY_OPERATOR(<=, less_equal)
RILL_BINARY_OPERATOR(>, greater)
RILL_BINARY_OPERATOR(>=, greater_equal)
// Both sides are always computed.
RILL_BINARY_OPERATOR(&&, logical_and)
RILL_BINARY_OPERATOR(||, logical_or)
#undef RILL_ARITHMETIC_OPERATOR
#undef RILL_BINARY_OPERATOR

inline Array operator+(Operand x) { return positive(std::move(x)); }
inline Array operator-(Operand x) { return negative(std::move(x)); }
inline Array operator~(Operand x) { return bitwise_invert(std::move(x)); }
inline Array operator!(Operand x) { return logical_not(std::move(x)); }

}  // namespace v1
}  // namespace rill
