#include "ops/reduce/combination.hpp"

#include <cmath>

#include "core/base/operation.hpp"
#include "ops/math.hpp"
#include "ops/reduce/reduction.hpp"

namespace rill::ops {
namespace {

struct Composition {
  std::string_view name;
  int operand_count;
  Array (*function)(const Array&, const Array&);
};

template <Array (*kFunction)(const Array&)>
Array of_first(const Array& x, const Array& /*second*/) {
  return kFunction(x);
}

constexpr Composition kCompositions[] = {
    {"bitwise_count", 1, of_first<bitwise_count>},
    {"deg2rad", 1, of_first<deg2rad>},
    {"exp2", 1, of_first<exp2>},
    {"fabs", 1, of_first<fabs>},
    {"float_power", 2, float_power},
    {"fmax", 2, fmax},
    {"fmin", 2, fmin},
    {"fmod", 2, fmod},
    {"gcd", 2, gcd},
    {"heaviside", 2, heaviside},
    {"lcm", 2, lcm},
    {"ldexp", 2, ldexp},
    {"logaddexp2", 2, logaddexp2},
    {"rad2deg", 1, of_first<rad2deg>},
    {"rint", 1, [](const Array& x, const Array& /*second*/) { return rint(x); }},
    {"spacing", 1, of_first<spacing>}};

struct Regrouping {
  std::string_view name;
  int combiner;
  std::optional<double> identity;
};

constexpr double kAllBits = -1;
constexpr Regrouping kRegroupings[] = {{"add", RILL_COMBINE_SUM, 0},
                                       {"multiply", RILL_COMBINE_PRODUCT, 1},
                                       {"minimum", RILL_COMBINE_MIN, {}},
                                       {"maximum", RILL_COMBINE_MAX, {}},
                                       {"logical_and", RILL_COMBINE_MIN, 1},
                                       {"logical_or", RILL_COMBINE_MAX, 0},
                                       {"logical_xor", RILL_COMBINE_NONE, 0},
                                       {"bitwise_and", RILL_COMBINE_NONE, kAllBits},
                                       {"bitwise_or", RILL_COMBINE_NONE, 0},
                                       {"bitwise_xor", RILL_COMBINE_NONE, 0},
                                       {"fmin", RILL_COMBINE_NONE, {}},
                                       {"fmax", RILL_COMBINE_NONE, {}},
                                       {"gcd", RILL_COMBINE_NONE, 0},
                                       {"lcm", RILL_COMBINE_NONE, {}},
                                       {"hypot", RILL_COMBINE_NONE, 0},
                                       {"logaddexp", RILL_COMBINE_NONE, -HUGE_VAL},
                                       {"logaddexp2", RILL_COMBINE_NONE, -HUGE_VAL}};

constexpr std::string_view kPublicOperations[] = {
#define RILL_OPERATION(name, ...) #name,
#define RILL_INTERNAL_OPERATION(...) {},
#include <rill/operations.def>
};

}  // namespace

Combination::Combination(std::string_view name, int operand_count)
    : name_(name), operand_count_(operand_count) {
  const auto* row = std::ranges::find(kPublicOperations, name);
  const auto* composed = std::ranges::find(kCompositions, name, &Composition::name);
  int taken = 0;
  if (composed != std::end(kCompositions)) {
    composition_ = composed->function;
    taken = composed->operand_count;
  } else if (row != std::end(kPublicOperations) && !name.empty()) {
    operation_ = static_cast<int>(row - kPublicOperations);
    taken = kOperations[operation_].arity;
  }
  if (taken != operand_count) {
    fail(RILL_ERROR_ARGUMENT, "function is \"", std::string(name.substr(0, 40)),
         "\", not the name of an elementwise function of ",
         operand_count == 1 ? "one operand" : "two operands");
  }
  const auto* regrouping = std::ranges::find(kRegroupings, name, &Regrouping::name);
  regroups_ = regrouping != std::end(kRegroupings);
  if (!regroups_) return;
  combiner_ = regrouping->combiner;
  identity_ = regrouping->identity;
}

Array Combination::operator()(const Array& a, const Array& b) const {
  if (composition_ != nullptr) return composition_(a, b);
  const std::array operands = {&a, &b};
  return apply_operation(operation_, std::span(operands).first(operand_count_));
}

int Combination::combiner(rill_dtype dtype) const {
  const bool needs_order = combiner_ == RILL_COMBINE_MIN || combiner_ == RILL_COMBINE_MAX;
  return needs_order && is_complex(dtype) ? RILL_COMBINE_NONE : combiner_;
}

Array Combination::identity(rill_dtype dtype) const {
  if (!identity_) return {};
  return *identity_ == kAllBits ? ~constant(0, dtype) : constant(*identity_, dtype);
}

rill_dtype Combination::result_type(rill_dtype a, rill_dtype b) const {
  return (*this)(constant(0, a).broadcast_to({0}), constant(0, b).broadcast_to({0})).dtype;
}

Array Combination::terms(const Array& x, rill_dtype asked) const {
  rill_dtype dtype = asked;
  if (dtype == RILL_DTYPE_DEFAULT) {
    const bool widens = operation_ == RILL_OP_add || operation_ == RILL_OP_multiply;
    const bool compares = operation_ >= 0 && kOperations[operation_].rule == TypeRule::kTest;
    dtype = widens ? sum_type(x.dtype) : compares ? x.dtype : result_type(x.dtype, x.dtype);
  }
  if (const rill_dtype given = result_type(dtype, dtype); given != dtype) {
    fail(RILL_ERROR_TYPE, std::string(name_), " of ", name_of(dtype), " gives ", name_of(given),
         ", and a total must keep its type");
  }
  return convert(x, dtype);
}

}  // namespace rill::ops
