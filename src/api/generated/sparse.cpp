// Generated from spec/ by tools/generate. Do not edit.
#include "api/call.hpp"
#include "ops/sparse.hpp"

using namespace rill;
using namespace rill::api;

rill_status rill_sparse_check(rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    call.begin(options, kStream | kAllocator);
    ops::sparse_check(data_found, indices_found, indptr_found, columns);
  });
}

rill_status rill_sparse_check_triplets(rill_array data, rill_array row, rill_array col,
    int64_t rows, int64_t columns, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& row_found = call.array(row, "row");
    auto&& col_found = call.array(col, "col");
    call.begin(options, kStream | kAllocator);
    ops::sparse_check_triplets(data_found, row_found, col_found, rows, columns);
  });
}

rill_status rill_sparse_matmul(rill_array* result, rill_array data, rill_array indices,
    rill_array indptr, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sparse_matmul(data_found, indices_found, indptr_found, x_found,
        call.request()));
  });
}

rill_status rill_sparse_matmul_triplets(rill_array* result, rill_array data, rill_array row,
    rill_array col, int64_t rows, rill_array x, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& row_found = call.array(row, "row");
    auto&& col_found = call.array(col, "col");
    auto&& x_found = call.array(x, "x");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sparse_matmul_triplets(data_found, row_found, col_found, rows, x_found));
  });
}

rill_status rill_sparse_entry_rows(rill_array* result, rill_array data, rill_array indices,
    rill_array indptr, int64_t columns, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sparse_entry_rows(data_found, indices_found, indptr_found, columns));
  });
}

rill_status rill_sparse_to_dense(rill_array* result, rill_array data, rill_array row,
    rill_array col, int64_t rows, int64_t columns, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& row_found = call.array(row, "row");
    auto&& col_found = call.array(col, "col");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sparse_to_dense(data_found, row_found, col_found, rows, columns));
  });
}

rill_status rill_sparse_diagonal(rill_array* result, rill_array data, rill_array row,
    rill_array col, int64_t rows, int64_t columns, int64_t k, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& row_found = call.array(row, "row");
    auto&& col_found = call.array(col, "col");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sparse_diagonal(data_found, row_found, col_found, rows, columns, k));
  });
}

rill_status rill_sparse_elements(rill_array* result, rill_array data, rill_array indices,
    rill_array indptr, int64_t columns, rill_array row, rill_array col,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    auto&& row_found = call.array(row, "row");
    auto&& col_found = call.array(col, "col");
    call.begin(result, options, kOut | kStream | kAllocator);
    call.finish(ops::sparse_elements(data_found, indices_found, indptr_found, columns, row_found,
        col_found));
  });
}

rill_status rill_sparse_row_extremes(rill_array* values, rill_array* positions, rill_array data,
    rill_array indices, rill_array indptr, int64_t columns, const char* function, bool stored_only,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_row_extremes(data_found, indices_found, indptr_found, columns,
        &required(function, "function"), stored_only, call.request({values, positions}));
    call.finish_all({{values, &found.values}, {positions, &found.positions}});
  });
}

rill_status rill_sparse_compress(rill_array* data_result, rill_array* indices, rill_array* indptr,
    rill_array data, rill_array row, rill_array col, int64_t rows, int64_t columns,
    rill_sparse_duplicates duplicates, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& row_found = call.array(row, "row");
    auto&& col_found = call.array(col, "col");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_compress(data_found, row_found, col_found, rows, columns,
        constant_argument(duplicates, 0, 2, "duplicates", "rill_sparse_duplicates"));
    call.finish_all({{data_result, &found.data}, {indices, &found.indices},
        {indptr, &found.indptr}});
  });
}

rill_status rill_sparse_transpose(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_transpose(data_found, indices_found, indptr_found, columns);
    call.finish_all({{data_result, &found.data}, {indices_result, &found.indices},
        {indptr_result, &found.indptr}});
  });
}

rill_status rill_sparse_select(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, rill_array mask, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    auto&& mask_found = call.array(mask, "mask");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_select(data_found, indices_found, indptr_found, columns,
        mask_found);
    call.finish_all({{data_result, &found.data}, {indices_result, &found.indices},
        {indptr_result, &found.indptr}});
  });
}

rill_status rill_sparse_take_rows(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, rill_array positions, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    auto&& positions_found = call.array(positions, "positions");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_take_rows(data_found, indices_found, indptr_found, columns,
        positions_found);
    call.finish_all({{data_result, &found.data}, {indices_result, &found.indices},
        {indptr_result, &found.indptr}});
  });
}

rill_status rill_sparse_take_columns(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, rill_array positions, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    auto&& positions_found = call.array(positions, "positions");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_take_columns(data_found, indices_found, indptr_found, columns,
        positions_found);
    call.finish_all({{data_result, &found.data}, {indices_result, &found.indices},
        {indptr_result, &found.indptr}});
  });
}

rill_status rill_sparse_slice_columns(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, int64_t start, int64_t stop, int64_t step, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_slice_columns(data_found, indices_found, indptr_found, columns,
        start, stop, step);
    call.finish_all({{data_result, &found.data}, {indices_result, &found.indices},
        {indptr_result, &found.indptr}});
  });
}

rill_status rill_sparse_combine(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, const char* function, rill_array data, rill_array indices,
    rill_array indptr, rill_array other_data, rill_array other_indices, rill_array other_indptr,
    int64_t columns, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    auto&& other_data_found = call.array(other_data, "other_data");
    auto&& other_indices_found = call.array(other_indices, "other_indices");
    auto&& other_indptr_found = call.array(other_indptr, "other_indptr");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_combine(&required(function, "function"), data_found,
        indices_found, indptr_found, other_data_found, other_indices_found, other_indptr_found,
        columns);
    call.finish_all({{data_result, &found.data}, {indices_result, &found.indices},
        {indptr_result, &found.indptr}});
  });
}

rill_status rill_sparse_matmul_sparse(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    rill_array other_data, rill_array other_indices, rill_array other_indptr, int64_t columns,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& indices_found = call.array(indices, "indices");
    auto&& indptr_found = call.array(indptr, "indptr");
    auto&& other_data_found = call.array(other_data, "other_data");
    auto&& other_indices_found = call.array(other_indices, "other_indices");
    auto&& other_indptr_found = call.array(other_indptr, "other_indptr");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_matmul_sparse(data_found, indices_found, indptr_found,
        other_data_found, other_indices_found, other_indptr_found, columns);
    call.finish_all({{data_result, &found.data}, {indices_result, &found.indices},
        {indptr_result, &found.indptr}});
  });
}

rill_status rill_sparse_from_dense(rill_array* data, rill_array* row, rill_array* col, rill_array x,
    const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& x_found = call.array(x, "x");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_from_dense(x_found);
    call.finish_all({{data, &found.data}, {row, &found.row}, {col, &found.col}});
  });
}

rill_status rill_sparse_from_diagonals(rill_array* data, rill_array* row, rill_array* col,
    const rill_array* diagonals, int32_t count, const int64_t* offsets, int64_t rows,
    int64_t columns, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& diagonals_found = call.arrays(diagonals, count, "diagonals");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_from_diagonals(diagonals_found,
        list_argument(offsets, count, "offsets"), rows, columns);
    call.finish_all({{data, &found.data}, {row, &found.row}, {col, &found.col}});
  });
}

rill_status rill_sparse_kron(rill_array* data_result, rill_array* row_result,
    rill_array* col_result, rill_array data, rill_array row, rill_array col, int64_t rows,
    int64_t columns, rill_array other_data, rill_array other_row, rill_array other_col,
    int64_t other_rows, int64_t other_columns, const rill_options* options) {
  return run_operation(__func__, [&](Call& call) {
    auto&& data_found = call.array(data, "data");
    auto&& row_found = call.array(row, "row");
    auto&& col_found = call.array(col, "col");
    auto&& other_data_found = call.array(other_data, "other_data");
    auto&& other_row_found = call.array(other_row, "other_row");
    auto&& other_col_found = call.array(other_col, "other_col");
    call.begin(options, kOut | kStream | kAllocator);
    const auto found = ops::sparse_kron(data_found, row_found, col_found, rows, columns,
        other_data_found, other_row_found, other_col_found, other_rows, other_columns);
    call.finish_all({{data_result, &found.data}, {row_result, &found.row},
        {col_result, &found.col}});
  });
}
