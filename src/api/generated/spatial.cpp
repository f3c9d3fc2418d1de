// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/spatial.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_cdist(rill_array* result, rill_array a, rill_array b, rill_metric metric, double p,
    rill_array weights, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.array(b, "b");
    auto&& weights_found = call.optional_array(weights, "weights");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::cdist(a_found, b_found,
        constant_argument(metric, 0, 18, "metric", "rill_metric"), p, weights_found,
        call.request()));
  });
}

rill_status rill_pdist(rill_array* result, rill_array x, rill_metric metric, double p,
    rill_array weights, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.optional_array(weights, "weights");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::pdist(x_found, constant_argument(metric, 0, 18, "metric", "rill_metric"), p,
        weights_found, call.request()));
  });
}

rill_status rill_squareform(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::squareform(x_found));
  });
}
