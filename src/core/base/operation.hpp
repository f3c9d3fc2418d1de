// What the core needs to know of each row of operations.def.
#pragma once

#include <rill/program.h>
#include <rill/type_rule.hpp>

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
};

constexpr bool is_formula(std::string_view text) { return text != "RILL_NONE"; }

inline constexpr std::array<Operation, RILL_OP_COUNT> kOperations = {{
#define RILL_OPERATION(name, arity, rule, cost, integer, real, complex) \
  {#name,                                                               \
   arity,                                                               \
   TypeRule::rule,                                                      \
   cost,                                                                \
   is_formula(#integer),                                                \
   is_formula(#real),                                                   \
   is_formula(#complex)},
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>
}};
static_assert(RILL_OP_COUNT <= 256, "an instruction's variant is one byte");

}  // namespace rill::core
