// What the core needs to know of each row of operations.def.
#pragma once

#include <rill/program.h>
#include <rill/type_rule.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace rill::core {

struct Operation {
  const char* name;
  int arity;
  TypeRule rule;
  int cost;
  bool takes_integer;
  bool takes_real;
  bool takes_complex;
  int results = 1;
};

constexpr bool is_formula(std::string_view text) { return text != "RILL_NONE"; }

inline constexpr std::array<Operation, RILL_OP_COUNT> kOperations = {{
#define RILL_OPERATION(name, arity, rule, cost, integer, real, complex, ...) \
  {#name,                                                                    \
   arity,                                                                    \
   TypeRule::rule,                                                           \
   cost,                                                                     \
   is_formula(#integer),                                                     \
   is_formula(#real),                                                        \
   is_formula(#complex),                                                     \
   __VA_ARGS__},
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>
}};
static_assert(std::ranges::all_of(kOperations, [](const Operation& operation) {
  return operation.arity <= RILL_MAX_ARGUMENTS && operation.results <= RILL_MAX_RESULTS;
}));

}  // namespace rill::core
