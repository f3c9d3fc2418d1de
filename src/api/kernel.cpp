#include <rill/kernel.h>

#include "api/call.hpp"
#include "ops/common/user_kernel.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_kernel_create(rill_kernel* kernel, const rill_kernel_definition* definition) {
  return run(__func__, [&](Call& /*call*/) {
    rill_kernel& result = required(kernel, "kernel");
    const rill_kernel_definition given = read_sized(definition, "definition");
    required(given.name, "definition->name");
    if ((given.flags & ~RILL_KERNEL_STRIDED) != 0) {
      fail(RILL_ERROR_ARGUMENT, "definition->flags is ", given.flags,
           ", not 0 or RILL_KERNEL_STRIDED");
    }
    for (const auto& parameter :
         checked_list(given.parameters, given.count, "definition->parameters")) {
      required(parameter.name, "a parameter's name");
      constant_argument(parameter.role, RILL_KERNEL_INPUT, RILL_KERNEL_SCALAR, "a parameter's role",
                        "rill_kernel_role");
      dtype_argument(parameter.dtype, "a parameter's dtype");
    }
    const auto made = make_ref<UserKernel>(given);
    result = new_handle(HandleKind::kKernel, *made);
    made->accept();
  });
}

rill_status rill_kernel_launch(rill_kernel kernel, const rill_array* arguments, int32_t count,
                               int64_t items, int32_t group_size, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Ref<UserKernel> found =
        &static_cast<UserKernel&>(find_object(kernel, HandleKind::kKernel, "kernel"));
    const auto handles = checked_list(arguments, count, "arguments");
    if (count != found->count()) {
      fail(RILL_ERROR_ARGUMENT, "count is ", count, ", and the kernel has ", found->count(),
           " parameters");
    }
    SmallVector<const Array*, 8> arrays;
    for (int i = 0; i < count; ++i) {
      const char* name = found->name_of_parameter(i);
      arrays.push_back(found->is_scalar(i) ? &call.operand(handles[i], name)
                                           : &call.array(handles[i], name));
    }
    call.begin(options, kPlacement);
    found->launch(arrays, items, group_size);
  });
}
