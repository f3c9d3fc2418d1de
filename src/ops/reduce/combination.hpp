// An elementwise function that a caller has named, for folding many values into one.
#pragma once

#include <optional>
#include <string_view>

#include "ops/common.hpp"

namespace rill::ops {

class Combination {
 public:
  // Fails unless a function of that name takes that many operands and has one result.
  explicit Combination(std::string_view name, int operand_count = 2);

  // `b` is not read by a function of one operand.
  Array operator()(const Array& a, const Array& b) const;

  std::string_view name() const { return name_; }
  bool is_subtraction() const { return operation_ == RILL_OP_subtract; }
  // Whether the values may be taken in any order and in any groups.
  bool regroups() const { return regroups_; }
  // The combiner of program.h that does the same for values of that type, or RILL_COMBINE_NONE.
  int combiner(rill_dtype dtype) const;
  // The value that changes no total, or an array that is false.
  Array identity(rill_dtype dtype) const;

  // Fails if it does not take those types.
  rill_dtype result_type(rill_dtype a, rill_dtype b) const;
  // x in the type of its totals, which is `asked` unless that is the default.
  Array terms(const Array& x, rill_dtype asked) const;

 private:
  std::string_view name_;
  int operation_ = -1;
  int operand_count_;
  Array (*composition_)(const Array&, const Array&) = nullptr;
  bool regroups_ = false;
  int combiner_ = RILL_COMBINE_NONE;
  std::optional<double> identity_;
};

// Running totals along an axis of what `terms` gave, for a function that regroups or subtracts.
// They start afresh where the optional vector `starts` is true, as its first element is.
Array running_totals(const Combination& function, const Array& x, int axis,
                     const Array& starts = {});

}  // namespace rill::ops
