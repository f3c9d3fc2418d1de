// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/sort.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_delete_at(rill_array* result, rill_array x, rill_array positions, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& positions_found = call.array(positions, "positions");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::delete_at(x_found, positions_found, axis));
  });
}

rill_status rill_delete_slice(rill_array* result, rill_array x, int32_t axis, int64_t start,
    int64_t stop, int64_t step, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::delete_slice(x_found, axis, start, stop, step));
  });
}

rill_status rill_insert(rill_array* result, rill_array x, rill_array positions, rill_array values,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& positions_found = call.array(positions, "positions");
    auto&& values_found = call.array(values, "values");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::insert(x_found, positions_found, values_found, axis));
  });
}

rill_status rill_pad_with_statistic(rill_array* result, rill_array x, const int64_t* widths,
    int32_t widths_count, rill_pad_statistic statistic, const int64_t* lengths,
    int32_t lengths_count, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::pad_with_statistic(x_found, list_argument(widths, widths_count, "widths"),
        constant_argument(statistic, 0, 3, "statistic", "rill_pad_statistic"),
        list_argument(lengths, lengths_count, "lengths")));
  });
}

rill_status rill_isin(rill_array* result, rill_array x, rill_array candidates, bool invert,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& candidates_found = call.array(candidates, "candidates");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::isin(x_found, candidates_found, invert));
  });
}

rill_status rill_histogram_bin_edges(rill_array* result, rill_array x, rill_bin_rule rule,
    const double* range, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::histogram_bin_edges(x_found,
        constant_argument(rule, 0, 7, "rule", "rill_bin_rule"), list_argument(range, 0, "range")));
  });
}

rill_status rill_unique(rill_array* values, rill_array* indices, rill_array* inverse_indices,
    rill_array* counts, rill_array x, rill_assumptions assumptions, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::unique(x_found,
        constant_argument(assumptions, 0, 7, "assumptions", "rill_assumptions"),
        call.request({values, indices, inverse_indices, counts}));
    call.finish_all({{values, &found.values}, {indices, &found.indices},
        {inverse_indices, &found.inverse_indices}, {counts, &found.counts}});
  });
}

rill_status rill_unique_slices(rill_array* values, rill_array* indices, rill_array* inverse_indices,
    rill_array* counts, rill_array x, int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::unique_slices(x_found, axis,
        call.request({values, indices, inverse_indices, counts}));
    call.finish_all({{values, &found.values}, {indices, &found.indices},
        {inverse_indices, &found.inverse_indices}, {counts, &found.counts}});
  });
}

rill_status rill_union1d(rill_array* result, rill_array x1, rill_array x2,
    rill_assumptions assumptions, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::union1d(x1_found, x2_found,
        constant_argument(assumptions, 0, 7, "assumptions", "rill_assumptions")));
  });
}

rill_status rill_intersect1d(rill_array* result, rill_array x1, rill_array x2,
    rill_assumptions assumptions, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::intersect1d(x1_found, x2_found,
        constant_argument(assumptions, 0, 7, "assumptions", "rill_assumptions")));
  });
}

rill_status rill_setdiff1d(rill_array* result, rill_array x1, rill_array x2,
    rill_assumptions assumptions, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::setdiff1d(x1_found, x2_found,
        constant_argument(assumptions, 0, 7, "assumptions", "rill_assumptions")));
  });
}

rill_status rill_setxor1d(rill_array* result, rill_array x1, rill_array x2,
    rill_assumptions assumptions, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x1_found = call.array(x1, "x1");
    auto&& x2_found = call.array(x2, "x2");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::setxor1d(x1_found, x2_found,
        constant_argument(assumptions, 0, 7, "assumptions", "rill_assumptions")));
  });
}

rill_status rill_sort(rill_array* result, rill_array x, int32_t axis, bool descending,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sort(x_found, axis, descending, call.request()));
  });
}

rill_status rill_argsort(rill_array* result, rill_array x, int32_t axis, bool descending,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::argsort(x_found, axis, descending, call.request()));
  });
}

rill_status rill_sort_by_key(rill_array* keys_result, rill_array* values_result, rill_array keys,
    rill_array values, int32_t axis, bool descending, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& keys_found = call.array(keys, "keys");
    auto&& values_found = call.array(values, "values");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sort_by_key(keys_found, values_found, axis, descending,
        call.request({keys_result, values_result}));
    call.finish_all({{keys_result, &found.keys}, {values_result, &found.values}});
  });
}

rill_status rill_top_k(rill_array* values, rill_array* indices, rill_array x, int64_t k,
    int32_t axis, bool largest, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::top_k(x_found, k, axis, largest, call.request({values, indices}));
    call.finish_all({{values, &found.values}, {indices, &found.indices}});
  });
}

rill_status rill_lexsort(rill_array* result, const rill_array* keys, int32_t count, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& keys_found = call.arrays(keys, count, "keys");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::lexsort(keys_found, axis));
  });
}

rill_status rill_partition(rill_array* result, rill_array x, const int64_t* kth, int32_t count,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::partition(x_found, list_argument(kth, count, "kth"), axis, call.request()));
  });
}

rill_status rill_argpartition(rill_array* result, rill_array x, const int64_t* kth, int32_t count,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::argpartition(x_found, list_argument(kth, count, "kth"), axis, call.request()));
  });
}

rill_status rill_sort_complex(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sort_complex(x_found));
  });
}

rill_status rill_median(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::median(x_found, axes_argument(axes, count, "axes"), keepdims));
  });
}

rill_status rill_nanmedian(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
    bool keepdims, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::nanmedian(x_found, axes_argument(axes, count, "axes"), keepdims));
  });
}

rill_status rill_quantile(rill_array* result, rill_array x, rill_array q, const int32_t* axes,
    int32_t count, bool keepdims, rill_quantile_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& q_found = call.array(q, "q");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::quantile(x_found, q_found, axes_argument(axes, count, "axes"), keepdims,
        constant_argument(method, 0, 12, "method", "rill_quantile_method")));
  });
}

rill_status rill_nanquantile(rill_array* result, rill_array x, rill_array q, const int32_t* axes,
    int32_t count, bool keepdims, rill_quantile_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& q_found = call.array(q, "q");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::nanquantile(x_found, q_found, axes_argument(axes, count, "axes"), keepdims,
        constant_argument(method, 0, 12, "method", "rill_quantile_method")));
  });
}

rill_status rill_percentile(rill_array* result, rill_array x, rill_array q, const int32_t* axes,
    int32_t count, bool keepdims, rill_quantile_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& q_found = call.array(q, "q");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::percentile(x_found, q_found, axes_argument(axes, count, "axes"), keepdims,
        constant_argument(method, 0, 12, "method", "rill_quantile_method")));
  });
}

rill_status rill_nanpercentile(rill_array* result, rill_array x, rill_array q, const int32_t* axes,
    int32_t count, bool keepdims, rill_quantile_method method, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& q_found = call.array(q, "q");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::nanpercentile(x_found, q_found, axes_argument(axes, count, "axes"), keepdims,
        constant_argument(method, 0, 12, "method", "rill_quantile_method")));
  });
}

rill_status rill_weighted_quantile(rill_array* result, rill_array x, rill_array q,
    rill_array weights, const int32_t* axes, int32_t count, bool keepdims, bool skips_nan,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& q_found = call.array(q, "q");
    auto&& weights_found = call.array(weights, "weights");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::weighted_quantile(x_found, q_found, weights_found,
        axes_argument(axes, count, "axes"), keepdims, skips_nan));
  });
}
