/* Generated from spec/ by tools/generate. Do not edit. */
/* Sparse matrices, as plain arrays with SciPy's names. In compressed rows (CSR), row `i` has the
 * entries from `indptr[i]` up to `indptr[i + 1]`, with values in `data` and columns in
 * `indices`. Compressed columns are the compressed rows of the transpose. Triplets (COO) are a
 * value, a row and a column for each entry. Entries may come in any order, and those in one
 * place add up. Results have int32 indices, unless an input has int64 ones or they would not
 * fit.
 *
 * Malformed index arrays are refused. Checking them waits for the device once, and not again
 * until they are written. A result whose length depends on values waits too. */
#ifndef RILL_SPARSE_H
#define RILL_SPARSE_H

#include <rill/types.h>

/* What becomes of entries in one place. */
typedef int32_t rill_sparse_duplicates;
enum {
  /* They are added. */
  RILL_DUPLICATES_SUM = 0,
  /* They stay, in their order. */
  RILL_DUPLICATES_KEEP = 1,
  /* The last one replaces the others. */
  RILL_DUPLICATES_LAST = 2
};

/* Fails unless the arrays are a matrix in compressed rows.
 *
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * columns: The number of columns.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_sparse_check(rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, const rill_options* options);

/* Fails unless the arrays are the triplets of a matrix.
 *
 * data: The values of the entries.
 * row: The row of each entry.
 * col: The column of each entry.
 * rows: The number of rows.
 * columns: The number of columns.
 * options: Takes stream, allocator. */
RILL_API rill_status rill_sparse_check_triplets(rill_array data, rill_array row, rill_array col,
    int64_t rows, int64_t columns, const rill_options* options);

/* A matrix in compressed rows times a dense vector or matrix. The work is shared evenly however
 * long the rows are, and gives the same bits from run to run. It can be captured. In a capture,
 * and for index arrays that are views or shared memory, the product checks them as it runs, and
 * a read of the result reports an error.
 *
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * x: One or two axes, of which the first has the length of a row.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_matmul(rill_array* result, rill_array data, rill_array indices,
    rill_array indptr, rill_array x, const rill_options* options);

/* A matrix of triplets times a dense vector or matrix. A GPU sorts the entries each time, so
 * compress a matrix that serves several products.
 *
 * data: The values of the entries.
 * row: The row of each entry.
 * col: The column of each entry.
 * rows: The number of rows.
 * x: One or two axes, of which the first has the length of a row.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_matmul_triplets(rill_array* result, rill_array data,
    rill_array row, rill_array col, int64_t rows, rill_array x, const rill_options* options);

/* The row of each entry of a matrix in compressed rows.
 *
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * columns: The number of columns.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_entry_rows(rill_array* result, rill_array data, rill_array indices,
    rill_array indptr, int64_t columns, const rill_options* options);

/* The dense matrix of some triplets.
 *
 * data: The values of the entries.
 * row: The row of each entry.
 * col: The column of each entry.
 * rows: The number of rows.
 * columns: The number of columns.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_to_dense(rill_array* result, rill_array data, rill_array row,
    rill_array col, int64_t rows, int64_t columns, const rill_options* options);

/* A diagonal of a matrix of triplets, as a dense vector.
 *
 * data: The values of the entries.
 * row: The row of each entry.
 * col: The column of each entry.
 * rows: The number of rows.
 * columns: The number of columns.
 * k: The diagonal, which is above the main one if positive.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_diagonal(rill_array* result, rill_array data, rill_array row,
    rill_array col, int64_t rows, int64_t columns, int64_t k, const rill_options* options);

/* The elements of a matrix in compressed rows at some places, as a dense array.
 *
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * columns: The number of columns.
 * row: The rows of the places. Negative ones count from the end.
 * col: Their columns, which broadcast with the rows.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_elements(rill_array* result, rill_array data, rill_array indices,
    rill_array indptr, int64_t columns, rill_array row, rill_array col,
    const rill_options* options);

/* The greatest or the least element of each row of a matrix in compressed rows.
 *
 * values: The extremes.
 * positions: The first column of each, as int64.
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * columns: The number of columns.
 * function: `maximum` or `minimum`, or `fmax` or `fmin` to pass over NaNs.
 * stored_only: Whether only entries count, and not the zeros between them. A row with none gives
 *     0.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_row_extremes(rill_array* values, rill_array* positions,
    rill_array data, rill_array indices, rill_array indptr, int64_t columns, const char* function,
    bool stored_only, const rill_options* options);

/* Triplets as compressed rows, each in the order of its columns.
 *
 * data_result: The values of the result's entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * data: The values of the entries.
 * row: The row of each entry.
 * col: The column of each entry.
 * rows: The number of rows.
 * columns: The number of columns.
 * duplicates: What becomes of entries in one place.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_compress(rill_array* data_result, rill_array* indices,
    rill_array* indptr, rill_array data, rill_array row, rill_array col, int64_t rows,
    int64_t columns, rill_sparse_duplicates duplicates, const rill_options* options);

/* The compressed rows of the transpose, each in the order of its columns. Entries in one place
 * stay apart.
 *
 * data_result: The values of the result's entries.
 * indices_result: Their columns.
 * indptr_result: Where each row's entries start, and then their count.
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * columns: The number of columns.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_transpose(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, const rill_options* options);

/* The entries of a matrix in compressed rows that a mask keeps.
 *
 * data_result: The values of the result's entries.
 * indices_result: Their columns.
 * indptr_result: Where each row's entries start, and then their count.
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * columns: The number of columns.
 * mask: A value for each entry, which is zero for those to drop.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_select(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, rill_array mask, const rill_options* options);

/* Some rows of a matrix in compressed rows.
 *
 * data_result: The values of the result's entries.
 * indices_result: Their columns.
 * indptr_result: Where each row's entries start, and then their count.
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * columns: The number of columns.
 * positions: A vector of rows, which may repeat. Negative ones count from the end.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_take_rows(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, rill_array positions, const rill_options* options);

/* Some columns of a matrix in compressed rows.
 *
 * data_result: The values of the result's entries.
 * indices_result: Their columns.
 * indptr_result: Where each row's entries start, and then their count.
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * columns: The number of columns.
 * positions: A vector of columns, which may repeat. Negative ones count from the end.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_take_columns(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, rill_array positions, const rill_options* options);

/* The columns of a matrix in compressed rows that `slice` would take.
 *
 * data_result: The values of the result's entries.
 * indices_result: Their columns.
 * indptr_result: Where each row's entries start, and then their count.
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * columns: The number of columns.
 * start: The first column.
 * stop: The column before which it ends.
 * step: The distance between columns.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_slice_columns(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    int64_t columns, int64_t start, int64_t stop, int64_t step, const rill_options* options);

/* An elementwise function of two matrices of one shape in compressed rows, at the places where
 * either has an entry. Zeros are dropped, and each row is in the order of its columns.
 *
 * data_result: The values of the result's entries.
 * indices_result: Their columns.
 * indptr_result: Where each row's entries start, and then their count.
 * function: The name of a function of two operands, such as `add`, `multiply` or `less`.
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * other_data: The values of the second matrix's entries.
 * other_indices: Their columns.
 * other_indptr: Where its rows start.
 * columns: The number of columns.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_combine(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, const char* function, rill_array data, rill_array indices,
    rill_array indptr, rill_array other_data, rill_array other_indices, rill_array other_indptr,
    int64_t columns, const rill_options* options);

/* The product of two matrices in compressed rows. Zeros are dropped, and each row is in the
 * order of its columns.
 *
 * data_result: The values of the result's entries.
 * indices_result: Their columns.
 * indptr_result: Where each row's entries start, and then their count.
 * data: The values of the entries.
 * indices: Their columns.
 * indptr: Where each row's entries start, and then their count.
 * other_data: The values of the second matrix's entries.
 * other_indices: Their columns.
 * other_indptr: Where its rows start.
 * columns: The number of columns of the second matrix.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_matmul_sparse(rill_array* data_result, rill_array* indices_result,
    rill_array* indptr_result, rill_array data, rill_array indices, rill_array indptr,
    rill_array other_data, rill_array other_indices, rill_array other_indptr, int64_t columns,
    const rill_options* options);

/* The triplets of a dense matrix's elements that are not zero, in row-major order.
 *
 * data: The values of the result's entries.
 * row: Their rows.
 * col: Their columns.
 * x: The matrix.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_from_dense(rill_array* data, rill_array* row, rill_array* col,
    rill_array x, const rill_options* options);

/* The triplets of a matrix with the given diagonals, without their zeros.
 *
 * data: The values of the result's entries.
 * row: Their rows.
 * col: Their columns.
 * diagonals: Each is one value for all its places, or a vector with at least one for each.
 *     `count` gives the number.
 * offsets: Which diagonal each is. A positive one is above the main diagonal. `count` gives the
 *     number.
 * rows: The number of rows.
 * columns: The number of columns.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_from_diagonals(rill_array* data, rill_array* row, rill_array* col,
    const rill_array* diagonals, int32_t count, const int64_t* offsets, int64_t rows,
    int64_t columns, const rill_options* options);

/* The Kronecker product of two matrices of triplets.
 *
 * data_result: The values of the result's entries.
 * row_result: Their rows.
 * col_result: Their columns.
 * data: The values of the entries.
 * row: The row of each entry.
 * col: The column of each entry.
 * rows: The number of rows.
 * columns: The number of columns.
 * other_data: The values of the second matrix's entries.
 * other_row: Their rows.
 * other_col: Their columns.
 * other_rows: The number of its rows.
 * other_columns: The number of its columns.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_kron(rill_array* data_result, rill_array* row_result,
    rill_array* col_result, rill_array data, rill_array row, rill_array col, int64_t rows,
    int64_t columns, rill_array other_data, rill_array other_row, rill_array other_col,
    int64_t other_rows, int64_t other_columns, const rill_options* options);

#endif
