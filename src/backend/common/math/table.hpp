// operations.def as data.
#pragma once

#include <rill/program.h>
#include <rill/type_rule.hpp>

#include <array>
#include <string_view>

#include "common/dtype.hpp"

namespace rill::backend::math {

constexpr bool is_complex(rill_dtype dtype) { return dtype_kind(dtype) == 'c'; }

// The type of a complex number's parts; any other type is its own.
constexpr rill_dtype part_of(rill_dtype dtype) {
  if (!is_complex(dtype)) return dtype;
  return dtype == RILL_COMPLEX64 ? RILL_FLOAT32 : RILL_FLOAT64;
}

constexpr rill_dtype complex_of(rill_dtype part) {
  return part == RILL_FLOAT32 ? RILL_COMPLEX64 : RILL_COMPLEX128;
}

struct OperationFacts {
  std::string_view name;
  int arity;
  TypeRule rule;
  std::string_view integer, real, complex;
  int results = 1;

  // The formula for one of NumPy's kinds of type; empty if there is none.
  constexpr std::string_view formula(char kind) const {
    const std::string_view inexact = kind == 'c' ? complex : real;
    const std::string_view text = kind == 'c' || kind == 'f' ? inexact : integer;
    return text == "RILL_NONE" ? std::string_view() : text;
  }
  // A special function has only double precision, and the host compiles it in one unit of its own.
  constexpr bool is_special() const { return name.starts_with("evaluate_"); }
  constexpr bool gives_bool() const {
    return rule == TypeRule::kTest || rule == TypeRule::kLogical;
  }
  constexpr rill_dtype result_type(rill_dtype computed_in) const {
    if (gives_bool()) return RILL_BOOL;
    if (rule == TypeRule::kMagnitude) return part_of(computed_in);
    return rule == TypeRule::kJoin ? complex_of(computed_in) : computed_in;
  }
};

inline constexpr std::array<OperationFacts, RILL_OP_COUNT> kOperationFacts = {{
#define RILL_OPERATION(name, arity, rule, cost, integer, real, complex, ...) \
  {#name, arity, TypeRule::rule, #integer, #real, #complex, __VA_ARGS__},
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>
}};

struct OperationResult {
  int operation, result;
};

// The place of each operation's first result among the results of all, and last their count.
inline constexpr auto kFirstResults = [] {
  std::array<int, RILL_OP_COUNT + 1> first{};
  for (int i = 0; i < RILL_OP_COUNT; ++i) first[i + 1] = first[i] + kOperationFacts[i].results;
  return first;
}();

inline constexpr auto kResults = [] {
  std::array<OperationResult, kFirstResults.back()> all{};
  for (int operation = 0; operation < RILL_OP_COUNT; ++operation) {
    for (int result = 0; result < kOperationFacts[operation].results; ++result) {
      all[kFirstResults[operation] + result] = {operation, result};
    }
  }
  return all;
}();

}  // namespace rill::backend::math
