// operations.def as data.
#pragma once

#include <rill/program.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace rill::backend::math {

enum class Rule : uint8_t {
  kSame,
  kNumber,
  kInteger,
  kFloat,
  kQuotient,
  kMagnitude,
  kTest,
  kLogical,
  kSelect,
  kJoin
};

struct OperationFacts {
  std::string_view name;
  int arity;
  Rule rule;
  std::string_view integer, real, complex;

  // The formula for one of NumPy's kinds of type; empty if there is none.
  constexpr std::string_view formula(char kind) const {
    const std::string_view inexact = kind == 'c' ? complex : real;
    const std::string_view text = kind == 'c' || kind == 'f' ? inexact : integer;
    return text == "RILL_NONE" ? std::string_view() : text;
  }
  constexpr bool gives_bool() const { return rule == Rule::kTest || rule == Rule::kLogical; }
};

inline constexpr std::array<OperationFacts, RILL_OP_COUNT> kOperationFacts = {{
#define RILL_OPERATION(name, arity, rule, cost, integer, real, complex) \
  {#name, arity, Rule::rule, #integer, #real, #complex},
#define RILL_INTERNAL_OPERATION RILL_OPERATION
#include <rill/operations.def>
}};

}  // namespace rill::backend::math
