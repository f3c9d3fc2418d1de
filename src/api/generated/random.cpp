// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/random.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_random_uniform(rill_array* result, rill_generator generator, rill_array low,
    rill_array high, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& low_found = call.optional_array(low, "low");
    auto&& high_found = call.optional_array(high, "high");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_uniform(generator_found, low_found, high_found,
        dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_random_normal(rill_array* result, rill_generator generator, rill_array mean,
    rill_array deviation, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& mean_found = call.optional_array(mean, "mean");
    auto&& deviation_found = call.optional_array(deviation, "deviation");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_normal(generator_found, mean_found, deviation_found,
        dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_random_integers(rill_array* result, rill_generator generator, rill_array low,
    rill_array high, bool endpoint, rill_dtype dtype, int32_t rank, const int64_t* shape,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& low_found = call.array(low, "low");
    auto&& high_found = call.array(high, "high");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_integers(generator_found, low_found, high_found, endpoint,
        dtype_argument(dtype, "dtype"), shape_argument(rank, shape)));
  });
}

rill_status rill_random_permutation(rill_array* result, rill_generator generator, int64_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_permutation(generator_found, count));
  });
}

rill_status rill_random_shuffled(rill_array* result, rill_generator generator, rill_array x,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& generator_found = Draw(call.generator(generator, "generator"));
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::random_shuffled(generator_found, x_found, axis));
  });
}
