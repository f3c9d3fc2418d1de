// A user's function of single elements, called once and then applied to whole arrays.
#pragma once

#include <rill/transform_reduce.h>

#include <unordered_map>

#include "core/graph/expression.hpp"

namespace rill::api {

class TracedFunction {
 public:
  // Calls `function`, unlocked, on one symbol of each type. `name` is the argument's.
  TracedFunction(const char* name, rill_traced_function function, void* user_context,
                 std::span<const rill_dtype> dtypes);

  rill_dtype dtype() const { return result_.dtype; }
  // What each use adds to a kernel.
  const core::GraphSize& size() const { return size_; }
  // The operation, if the function does nothing but apply one to its two arguments; else -1.
  int sole_operation() const;
  // Its result has the shape that the arguments broadcast to.
  core::Array apply(std::span<const core::Array> arguments) const;

 private:
  using Values = std::unordered_map<const core::Storage*, core::Array>;

  void order_steps();
  core::Array rebuild(const core::Expression& step, const Values& values) const;

  const char* name_;
  std::vector<core::Array> symbols_;
  core::Array result_;
  std::vector<const core::Storage*> steps_;  // each after its inputs
  core::GraphSize size_;
};

}  // namespace rill::api
