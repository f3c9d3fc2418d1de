// Matrices from diagonals and from Kronecker products.
#include "ops/shape.hpp"
#include "ops/sparse/structure.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {

Triplets sparse_from_diagonals(std::span<const Array> diagonals, Numbers<int64_t> offsets,
                               int64_t rows, int64_t columns) {
  const int64_t longer = std::max(checked_side(rows, "rows"), checked_side(columns, "columns"));
  if (diagonals.empty()) fail(RILL_ERROR_ARGUMENT, "diagonals has a count of 0");
  std::vector<Array> values;
  std::vector<Array> entry_rows;
  std::vector<Array> entry_columns;
  for (size_t i = 0; i < diagonals.size(); ++i) {
    const int64_t offset = offsets[i];
    if (offset < -rows || offset > columns)
      fail(RILL_ERROR_ARGUMENT, "offset ", offset, " (index ", i, ") is out of bounds");
    if (std::count(offsets.begin(), offsets.end(), offset) > 1)
      fail(RILL_ERROR_ARGUMENT, "offsets has ", offset, " twice");
    const int64_t top = std::max<int64_t>(-offset, 0);
    const int64_t left = std::max<int64_t>(offset, 0);
    const int64_t length = std::min(rows - top, columns - left);
    const Array diagonal = strong(diagonals[i]);
    if (diagonal.rank() > 1 || (diagonal.size() != 1 && diagonal.size() < length)) {
      fail(RILL_ERROR_SHAPE, "diagonals[", i, "] has shape ", diagonal.shape(), ", and offset ",
           offset, " has ", length, " places");
    }
    values.push_back(diagonal.size() == 1 ? diagonal.broadcast_to({length})
                                          : diagonal(Slice{.stop = length}));
    entry_rows.push_back(convert(iota(length) + top, counter_type(longer)));
    entry_columns.push_back(convert(iota(length) + left, counter_type(longer)));
  }
  const Coo whole{{concat(values), concat(entry_rows), concat(entry_columns)}, rows, columns};
  return kept_entries(whole, convert(whole.data, RILL_BOOL));
}

Triplets sparse_kron(const Array& data, const Array& row, const Array& col, int64_t rows,
                     int64_t columns, const Array& other_data, const Array& other_row,
                     const Array& other_col, int64_t other_rows, int64_t other_columns) {
  const Coo a = checked_coo(data, row, col, rows, columns);
  const Coo b = checked_coo(other_data, other_row, other_col, other_rows, other_columns);
  const __int128 longer = std::max(__int128{rows} * other_rows, __int128{columns} * other_columns);
  if (longer >= INT64_MAX) fail(RILL_ERROR_SHAPE, "the product has too many rows or columns");
  const rill_dtype type =
      sparse_index_type(a.row.dtype, a.col.dtype,
                        std::max({static_cast<int64_t>(longer), other_rows, other_columns}));
  const auto joined = [&](const Array& outer, int64_t length, const Array& inner) {
    return flattened(convert(outer, type)(kAll, kNewAxis) * length + convert(inner, type));
  };
  return {flattened(a.data(kAll, kNewAxis) * b.data), joined(a.row, b.rows, b.row),
          joined(a.col, b.columns, b.col)};
}

}  // namespace rill::ops
