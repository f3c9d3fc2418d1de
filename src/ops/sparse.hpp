// Generated from spec/ by tools/generate. Do not edit.
#pragma once

#include <rill/sparse.h>

#include "ops/common.hpp"

namespace rill::ops {

struct RowExtremes {
  Array values;
  Array positions;
};

struct CompressedRows {
  Array data;
  Array indices;
  Array indptr;
};

struct Triplets {
  Array data;
  Array row;
  Array col;
};

// Fails unless the arrays are a matrix in compressed rows.
void sparse_check(const Array& data, const Array& indices, const Array& indptr, int64_t columns);

// Fails unless the arrays are the triplets of a matrix.
void sparse_check_triplets(const Array& data, const Array& row, const Array& col, int64_t rows,
    int64_t columns);

// A matrix in compressed rows times a dense vector or matrix. The work is shared evenly however
// long the rows are, and gives the same bits from run to run. It can be captured. In a capture,
// and for index arrays that are views or shared memory, the product checks them as it runs, and
// a read of the result reports an error.
Array sparse_matmul(const Array& data, const Array& indices, const Array& indptr, const Array& x,
    const Request& request = {});

// A matrix of triplets times a dense vector or matrix. A GPU sorts the entries each time, so
// compress a matrix that serves several products.
Array sparse_matmul_triplets(const Array& data, const Array& row, const Array& col, int64_t rows,
    const Array& x);

// The row of each entry of a matrix in compressed rows.
Array sparse_entry_rows(const Array& data, const Array& indices, const Array& indptr,
    int64_t columns);

// The dense matrix of some triplets.
Array sparse_to_dense(const Array& data, const Array& row, const Array& col, int64_t rows,
    int64_t columns);

// A diagonal of a matrix of triplets, as a dense vector.
Array sparse_diagonal(const Array& data, const Array& row, const Array& col, int64_t rows,
    int64_t columns, int64_t k = 0);

// The elements of a matrix in compressed rows at some places, as a dense array.
Array sparse_elements(const Array& data, const Array& indices, const Array& indptr, int64_t columns,
    const Array& row, const Array& col);

// The greatest or the least element of each row of a matrix in compressed rows.
RowExtremes sparse_row_extremes(const Array& data, const Array& indices, const Array& indptr,
    int64_t columns, const char* function, bool stored_only = false, const Request& request = {});

// Triplets as compressed rows, each in the order of its columns.
CompressedRows sparse_compress(const Array& data, const Array& row, const Array& col, int64_t rows,
    int64_t columns, rill_sparse_duplicates duplicates = RILL_DUPLICATES_SUM);

// The compressed rows of the transpose, each in the order of its columns. Entries in one place
// stay apart.
CompressedRows sparse_transpose(const Array& data, const Array& indices, const Array& indptr,
    int64_t columns);

// The entries of a matrix in compressed rows that a mask keeps.
CompressedRows sparse_select(const Array& data, const Array& indices, const Array& indptr,
    int64_t columns, const Array& mask);

// Some rows of a matrix in compressed rows.
CompressedRows sparse_take_rows(const Array& data, const Array& indices, const Array& indptr,
    int64_t columns, const Array& positions);

// Some columns of a matrix in compressed rows.
CompressedRows sparse_take_columns(const Array& data, const Array& indices, const Array& indptr,
    int64_t columns, const Array& positions);

// The columns of a matrix in compressed rows that `slice` would take.
CompressedRows sparse_slice_columns(const Array& data, const Array& indices, const Array& indptr,
    int64_t columns, int64_t start, int64_t stop, int64_t step = 1);

// An elementwise function of two matrices of one shape in compressed rows, at the places where
// either has an entry. Zeros are dropped, and each row is in the order of its columns.
CompressedRows sparse_combine(const char* function, const Array& data, const Array& indices,
    const Array& indptr, const Array& other_data, const Array& other_indices,
    const Array& other_indptr, int64_t columns);

// The product of two matrices in compressed rows. Zeros are dropped, and each row is in the
// order of its columns.
CompressedRows sparse_matmul_sparse(const Array& data, const Array& indices, const Array& indptr,
    const Array& other_data, const Array& other_indices, const Array& other_indptr,
    int64_t columns);

// The triplets of a dense matrix's elements that are not zero, in row-major order.
Triplets sparse_from_dense(const Array& x);

// The triplets of a matrix with the given diagonals, without their zeros.
Triplets sparse_from_diagonals(std::span<const Array> diagonals, Numbers<int64_t> offsets,
    int64_t rows, int64_t columns);

// The Kronecker product of two matrices of triplets.
Triplets sparse_kron(const Array& data, const Array& row, const Array& col, int64_t rows,
    int64_t columns, const Array& other_data, const Array& other_row, const Array& other_col,
    int64_t other_rows, int64_t other_columns);

}  // namespace rill::ops
