// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/index.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_choose(rill_array* result, rill_array index, const rill_array* choices,
    int32_t count, rill_index_mode mode, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& index_found = call.array(index, "index");
    auto&& choices_found = call.arrays(choices, count, "choices");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::choose(index_found, choices_found,
        constant_argument(mode, 0, 2, "mode", "rill_index_mode"), call.request()));
  });
}

rill_status rill_choose_stacked(rill_array* result, rill_array index, rill_array choices,
    rill_index_mode mode, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& index_found = call.array(index, "index");
    auto&& choices_found = call.array(choices, "choices");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::choose_stacked(index_found, choices_found,
        constant_argument(mode, 0, 2, "mode", "rill_index_mode"), call.request()));
  });
}

rill_status rill_take(rill_array* result, rill_array x, rill_array indices, int32_t axis,
    rill_index_mode mode, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& indices_found = call.array(indices, "indices");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::take(x_found, indices_found, axis,
        constant_argument(mode, 0, 2, "mode", "rill_index_mode")));
  });
}

rill_status rill_take_along_axis(rill_array* result, rill_array x, rill_array indices, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& indices_found = call.array(indices, "indices");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::take_along_axis(x_found, indices_found, axis));
  });
}

rill_status rill_put(rill_array destination, rill_array indices, rill_array values,
    rill_index_mode mode, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& destination_found = call.target(destination, "destination");
    auto&& indices_found = call.array(indices, "indices");
    auto&& values_found = call.array(values, "values");
    call.begin(options, kStream | kAllocator);
    ops::put(destination_found, indices_found, values_found,
        constant_argument(mode, 0, 2, "mode", "rill_index_mode"));
  });
}

rill_status rill_put_along_axis(rill_array destination, rill_array indices, rill_array values,
    int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& destination_found = call.target(destination, "destination");
    auto&& indices_found = call.array(indices, "indices");
    auto&& values_found = call.array(values, "values");
    call.begin(options, kStream | kAllocator);
    ops::put_along_axis(destination_found, indices_found, values_found, axis);
  });
}

rill_status rill_putmask(rill_array destination, rill_array mask, rill_array values,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& destination_found = call.target(destination, "destination");
    auto&& mask_found = call.array(mask, "mask");
    auto&& values_found = call.array(values, "values");
    call.begin(options, kStream | kAllocator);
    ops::putmask(destination_found, mask_found, values_found);
  });
}

rill_status rill_place(rill_array destination, rill_array mask, rill_array values,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& destination_found = call.target(destination, "destination");
    auto&& mask_found = call.array(mask, "mask");
    auto&& values_found = call.array(values, "values");
    call.begin(options, kStream | kAllocator);
    ops::place(destination_found, mask_found, values_found);
  });
}

rill_status rill_shares_memory(rill_array* result, rill_array a, rill_array b,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.array(b, "b");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::shares_memory(a_found, b_found));
  });
}

rill_status rill_scatter_add(rill_array destination, rill_array indices, rill_array values,
    int32_t axis, rill_index_mode mode, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& destination_found = call.target(destination, "destination");
    auto&& indices_found = call.array(indices, "indices");
    auto&& values_found = call.array(values, "values");
    call.begin(options, kStream | kAllocator);
    ops::scatter_add(destination_found, indices_found, values_found, axis,
        constant_argument(mode, 0, 2, "mode", "rill_index_mode"));
  });
}

rill_status rill_scatter_with(rill_array destination, const char* function, rill_array indices,
    rill_array values, int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& destination_found = call.target(destination, "destination");
    auto&& indices_found = call.array(indices, "indices");
    auto&& values_found = call.optional_array(values, "values");
    call.begin(options, kStream | kAllocator);
    ops::scatter_with(destination_found, &required(function, "function"), indices_found,
        values_found, axis);
  });
}

rill_status rill_subset_sum(rill_array* result, rill_array subset, rill_array a,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& subset_found = call.array(subset, "subset");
    auto&& a_found = call.array(a, "a");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::subset_sum(subset_found, a_found, call.request()));
  });
}

rill_status rill_subset_min(rill_array* result, rill_array subset, rill_array a,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& subset_found = call.array(subset, "subset");
    auto&& a_found = call.array(a, "a");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::subset_min(subset_found, a_found));
  });
}

rill_status rill_subset_max(rill_array* result, rill_array subset, rill_array a,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& subset_found = call.array(subset, "subset");
    auto&& a_found = call.array(a, "a");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::subset_max(subset_found, a_found));
  });
}

rill_status rill_subset_dot(rill_array* result, rill_array subset, rill_array a, rill_array b,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& subset_found = call.array(subset, "subset");
    auto&& a_found = call.array(a, "a");
    auto&& b_found = call.array(b, "b");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::subset_dot(subset_found, a_found, b_found, call.request()));
  });
}

rill_status rill_compress(rill_array* result, rill_array x, rill_array condition, int32_t axis,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& condition_found = call.array(condition, "condition");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::compress(x_found, condition_found, axis));
  });
}

rill_status rill_extract(rill_array* result, rill_array condition, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& condition_found = call.array(condition, "condition");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::extract(condition_found, x_found));
  });
}

rill_status rill_unravel_index(rill_array* result, rill_array indices, int32_t rank,
    const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& indices_found = call.array(indices, "indices");
    call.begin(options, kOut | kStream | kAllocator);
    call.finish_list(result, INT64_MAX, ops::unravel_index(indices_found,
        shape_argument(rank, shape)));
  });
}

rill_status rill_ravel_multi_index(rill_array* result, const rill_array* coordinates, int32_t count,
    int32_t rank, const int64_t* shape, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& coordinates_found = call.arrays(coordinates, count, "coordinates");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::ravel_multi_index(coordinates_found, shape_argument(rank, shape)));
  });
}

rill_status rill_diag_indices(rill_array* result, int32_t capacity, int64_t n, int32_t ndim,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(options, kOut | kStream | kAllocator);
    call.finish_list(result, capacity, ops::diag_indices(n, ndim,
        call.request().with_capacity(capacity)));
  });
}

rill_status rill_tril_indices(rill_array* rows_result, rill_array* columns_result, int64_t rows,
    int64_t columns, int64_t k, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::tril_indices(rows, columns, k);
    call.finish_all({{rows_result, &found.rows}, {columns_result, &found.columns}});
  });
}

rill_status rill_triu_indices(rill_array* rows_result, rill_array* columns_result, int64_t rows,
    int64_t columns, int64_t k, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::triu_indices(rows, columns, k);
    call.finish_all({{rows_result, &found.rows}, {columns_result, &found.columns}});
  });
}

rill_status rill_ix(rill_array* result, const rill_array* vectors, int32_t count,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& vectors_found = call.arrays(vectors, count, "vectors");
    call.begin(options, kStream | kAllocator);
    call.finish_list(result, INT64_MAX, ops::ix(vectors_found));
  });
}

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

rill_status rill_reduce_ranges(rill_array* result, rill_array x, const char* function,
    rill_array indices, int32_t axis, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& indices_found = call.array(indices, "indices");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::reduce_ranges(x_found, &required(function, "function"), indices_found, axis,
        call.request()));
  });
}

rill_status rill_nonzero(rill_array* result, int32_t capacity, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kStream | kAllocator);
    call.finish_list(result, capacity, ops::nonzero(x_found,
        call.request().with_capacity(capacity)));
  });
}

rill_status rill_flatnonzero(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::flatnonzero(x_found));
  });
}

rill_status rill_argwhere(rill_array* result, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::argwhere(x_found));
  });
}

rill_status rill_searchsorted(rill_array* result, rill_array sorted, rill_array values,
    rill_side side, rill_array sorter, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& sorted_found = call.array(sorted, "sorted");
    auto&& values_found = call.array(values, "values");
    auto&& sorter_found = call.optional_array(sorter, "sorter");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::searchsorted(sorted_found, values_found,
        constant_argument(side, 0, 1, "side", "rill_side"), sorter_found));
  });
}

rill_status rill_digitize(rill_array* result, rill_array x, rill_array bins, bool right,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& bins_found = call.array(bins, "bins");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::digitize(x_found, bins_found, right));
  });
}

rill_status rill_bincount(rill_array* result, rill_array x, rill_array weights, int64_t min_length,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.optional_array(weights, "weights");
    call.begin(result, options, kOut | kStream | kAllocator | kDtype);
    call.finish(ops::bincount(x_found, weights_found, min_length, call.request()));
  });
}

rill_status rill_histogram(rill_array* counts, rill_array* edges, rill_array x, int64_t bins,
    const double* range, rill_array weights, bool density, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& weights_found = call.optional_array(weights, "weights");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::histogram(x_found, bins, list_argument(range, 0, "range"),
        weights_found, density, call.request({counts, edges}));
    call.finish_all({{counts, &found.counts}, {edges, &found.edges}});
  });
}

rill_status rill_histogram_with_edges(rill_array* result, rill_array x, rill_array edges,
    rill_array weights, bool density, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    auto&& edges_found = call.array(edges, "edges");
    auto&& weights_found = call.optional_array(weights, "weights");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::histogram_with_edges(x_found, edges_found, weights_found, density));
  });
}

rill_status rill_histogramdd(rill_array* result, const rill_array* coordinates,
    int32_t coordinates_count, const rill_array* edges, int32_t edges_count, rill_array weights,
    bool density, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& coordinates_found = call.arrays(coordinates, coordinates_count, "coordinates");
    auto&& edges_found = call.arrays(edges, edges_count, "edges");
    auto&& weights_found = call.optional_array(weights, "weights");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::histogramdd(coordinates_found, edges_found, weights_found, density));
  });
}
