// One element of any type, with conversions that share no code with a backend.
#pragma once

#include <cstdint>
#include <string>

#include "common/dtype.hpp"

namespace rill::testing {

using backend::dtype_bytes;
using backend::dtype_kind;
using backend::dtype_name;

// bool and integer types use `integer`, uint64 as its bits. The others use `re` and `im`.
struct Value {
  int64_t integer = 0;
  double re = 0;
  double im = 0;
};

constexpr bool is_inexact(rill_dtype dtype) {
  return dtype_kind(dtype) == 'f' || dtype_kind(dtype) == 'c';
}

// Wraps or rounds to the type.
Value narrow(Value value, rill_dtype dtype);
Value convert(Value value, rill_dtype from, rill_dtype to);
Value read_element(const void* buffer, int64_t place, rill_dtype dtype);
void write_element(void* buffer, int64_t place, rill_dtype dtype, Value value);

bool is_nan(Value value);
// For real types. False if either is NaN.
bool is_less(Value a, Value b, rill_dtype dtype);
// As is_less, but NaN is above every number.
bool sorts_before(Value a, Value b, rill_dtype dtype);
std::string to_text(Value value, rill_dtype dtype);

}  // namespace rill::testing
