#include "api/arguments.hpp"
#include "api/call.hpp"
#include "api/primitive.hpp"
#include "api/views.hpp"
#include "core/steps.hpp"
#include "core/transfer.hpp"
#include "core/write.hpp"

using namespace rill::api;  // NOLINT(google-build-using-namespace)

namespace {

rill_status run_sort(const char* function, rill_array* result, rill_array x, int32_t axis,
                     bool descending, bool wants_indices, const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& input = call.array(x, "x");
    const Context& context = call.begin(result, options, kAllButDtype);
    const int along = checked_axis(axis, input.rank());
    const int last = input.rank() - 1;
    if (is_complex(input.dtype)) {
      fail(RILL_ERROR_TYPE, "x is ", name_of(input.dtype), ", which has no order");
    }
    const Array keys = row_major(context, move_axis(input, along, last));
    const rill_dtype dtype = wants_indices ? RILL_INT64 : keys.dtype;
    const Array output = along == last ? call.destination(dtype, keys.shape())
                                       : new_array(context, dtype, keys.shape());
    if (keys.size() > 0) {
      const auto sort = primitive(context.device(), &rill_plugin::sort, "sort");
      run_primitive(context, {&keys}, {&output}, [&](const rill_plugin_call& plugin_call) {
        rill_plugin_sort work{.size = sizeof work,
                              .keys = keys.span(),
                              .rows = keys.size() / keys.shape().back(),
                              .length = keys.shape().back(),
                              .dtype = keys.dtype,
                              .descending = descending ? 1 : 0};
        (wants_indices ? work.indices : work.sorted) = output.span();
        return sort(&plugin_call, &work);
      });
    }
    call.finish(along == last ? output : copy_step(context, move_axis(output, last, along)));
  });
}

}  // namespace

rill_status rill_sort(rill_array* result, rill_array x, int32_t axis, bool descending,
                      const rill_options* options) {
  return run_sort(__func__, result, x, axis, descending, false, options);
}

rill_status rill_argsort(rill_array* result, rill_array x, int32_t axis, bool descending,
                         const rill_options* options) {
  return run_sort(__func__, result, x, axis, descending, true, options);
}
