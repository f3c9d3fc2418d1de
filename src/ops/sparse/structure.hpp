// Sparse matrices as the operations hold them, and the checks of their index arrays.
#pragma once

#include "ops/sparse.hpp"

namespace rill::ops {

// The index arrays have one type, which holds the columns and the count of entries.
struct Csr : CompressedRows {
  int64_t columns = 0;
  int64_t rows() const { return indptr.size() - 1; }
  int64_t entries() const { return data.size(); }
};

// The index arrays have one type, which holds both lengths.
struct Coo : Triplets {
  int64_t rows = 0;
  int64_t columns = 0;
  int64_t entries() const { return data.size(); }
};

// A number of rows or columns.
int64_t checked_side(int64_t length, const char* name);
// int32, unless one of the types or the number needs more.
rill_dtype sparse_index_type(rill_dtype a, rill_dtype b, int64_t largest);

// Checks only shapes and types.
Csr shaped_csr(const Array& data, const Array& indices, const Array& indptr, int64_t columns);
// Whether the host knows that the index arrays are sound, and whether it could remember that.
bool is_known_sound(const Csr& a);
bool can_remember_check(const Csr& a);
// These wait for a check, unless its outcome is known.
void check_structure(const Csr& a);
Csr checked_csr(const Array& data, const Array& indices, const Array& indptr, int64_t columns);
Coo checked_coo(const Array& data, const Array& row, const Array& col, int64_t rows,
                int64_t columns);

// Elements of a vector. Another thread may write the positions after their check, so they clip.
Array elements_at(const Array& x, const Array& positions);
// 0, and then the running sums, as int64.
Array running_offsets(const Array& counts);
// Each position of `counts`, so many times. Waits for the total.
Array owners_of(const Array& counts);

// The rest take matrices that have been checked.

Coo as_triplets(const Csr& a);
// For entries whose rows ascend.
Csr from_ordered(const Coo& a);
// In row-major order.
Coo ordered(const Coo& a, rill_sparse_duplicates duplicates);
// The same with sums, and with no sort if it is so already.
Csr canonical(const Csr& a);
Csr transposed(const Csr& a);
// The entries where a bool mask is true.
Coo kept_entries(const Coo& a, const Array& mask);

// The places of entries in row-major order, and where each came from.
struct EntryOrder {
  Array row, col, sources;
  Array is_first() const;
  Array is_last() const;
};
EntryOrder entry_order(const Coo& a);

// The product with a dense vector or matrix. Unless `is_sound`, the kernels report bad indices.
Array csr_product(const Csr& a, const Array& x, bool is_sound, const Request& request = {});

}  // namespace rill::ops
