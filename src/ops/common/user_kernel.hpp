// The user's own kernels: a primitive on a GPU backend, and a task on the CPU.
#pragma once

#include <rill/kernel.h>

#include <memory>

#include "ops/common/context.hpp"

namespace rill::ops {

class UserKernel final : public Object {
 public:
  // Its pointers, roles and types have been checked. This checks the rest.
  explicit UserKernel(const rill_kernel_definition& definition);
  ~UserKernel() override;

  // The definition's context is this object's to destroy from now on.
  void accept();

  int count() const { return static_cast<int>(names_.size()); }
  const char* name_of_parameter(int index) const { return names_[index].c_str(); }
  bool is_scalar(int index) const { return (scalars_ >> index & 1) != 0; }

  // There is an argument for each parameter.
  void launch(std::span<const Array* const> arguments, int64_t items, int32_t group_size) const;

 private:
  struct HostFunction;
  using Arguments = std::span<const Array* const>;

  bool is_written(int index) const { return (written_ >> index & 1) != 0; }
  bool is_read(int index) const { return roles_[index] != RILL_KERNEL_OUTPUT; }
  void check_argument(Arguments arguments, int index) const;
  int64_t size_of_each(Arguments arguments) const;
  Array stand_in(Arguments arguments, int index, bool is_on_host) const;
  void launch_on_device(Arguments arguments, int64_t items, int32_t group_size) const;
  void run_on_host(Arguments arguments) const;

  std::string name_;
  std::vector<std::string> names_;
  std::vector<rill_kernel_role> roles_;
  std::vector<rill_dtype> dtypes_;
  uint64_t scalars_ = 0;
  uint64_t written_ = 0;
  bool takes_strides_;
  std::string attributes_;
  std::shared_ptr<HostFunction> host_;  // queued tasks share it
};

}  // namespace rill::ops
