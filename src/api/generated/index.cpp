// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/index.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_repeat(rill_array* result, rill_array x, rill_array repeats, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& repeats_found = call.array(repeats, "repeats");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::repeat(x_found, repeats_found, axis));
  });
}

rill_status rill_reduce_by_key(rill_array* keys_result, rill_array* totals, rill_array keys,
    rill_array values, rill_combiner combiner, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& keys_found = call.array(keys, "keys");
    auto&& values_found = call.array(values, "values");
    call.begin(options, kOut | kStream | kAllocator | kDtype);
    const auto found = ops::reduce_by_key(keys_found, values_found,
        constant_argument(combiner, 1, 4, "combiner", "rill_combiner"),
        call.request({keys_result, totals}));
    call.finish_all({{keys_result, &found.keys}, {totals, &found.totals}});
  });
}
