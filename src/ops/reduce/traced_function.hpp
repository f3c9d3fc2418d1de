// A user's function of single elements, called once and then applied to whole arrays.
#pragma once

#include <functional>
#include <unordered_map>

#include "core/graph/expression.hpp"
#include "ops/common.hpp"

namespace rill::ops {

using ElementFunction = std::function<Array(std::span<const Array>)>;

class TracedFunction {
 public:
  // Calls `function` on one symbol of each type. `name` is the argument's.
  TracedFunction(const char* name, const ElementFunction& function,
                 std::span<const rill_dtype> dtypes);

  rill_dtype dtype() const { return result_.dtype; }
  // What each use adds to a kernel.
  const GraphSize& size() const { return size_; }
  // The operation, if the function does nothing but apply one to its two arguments; else -1.
  int sole_operation() const;
  // Its result has the shape that the arguments broadcast to.
  Array apply(std::span<const Array> arguments) const;

 private:
  using Values = std::unordered_map<const Storage*, Array>;

  void order_steps();
  Array rebuild(const Expression& step, const Values& values) const;

  const char* name_;
  std::vector<Array> symbols_;
  Array result_;
  std::vector<const Storage*> steps_;  // each after its inputs
  GraphSize size_;
};

}  // namespace rill::ops
