// Between triplets, compressed rows and dense matrices.
#include "ops/index/indexing.hpp"
#include "ops/index/places.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape.hpp"
#include "ops/sort.hpp"
#include "ops/sparse/structure.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {

Coo as_triplets(const Csr& a) {
  const rill_dtype type = sparse_index_type(a.indices.dtype, a.indices.dtype, a.rows());
  const Array row = convert(owners_of(diff(a.indptr)), type);
  if (row.size() != a.entries()) fail(RILL_ERROR_ARGUMENT, "indptr changed during the call");
  return {{a.data, row, convert(a.indices, type)}, a.rows(), a.columns};
}

Csr from_ordered(const Coo& a) {
  const rill_dtype type = sparse_index_type(a.row.dtype, a.col.dtype, a.entries());
  check_shape({a.rows + 1}, size_of(RILL_INT64));
  const Array starts = a.entries() == 0
                           ? zeros(type, {a.rows + 1})
                           : searchsorted(a.row, convert(iota(a.rows + 1), a.row.dtype));
  return {{copy_step(a.data), copy_step(convert(a.col, type)), stored(convert(starts, type))},
          a.columns};
}

Array EntryOrder::is_first() const { return run_starts(row) | run_starts(col); }
Array EntryOrder::is_last() const { return run_ends(row) | run_ends(col); }

EntryOrder entry_order(const Coo& a) {
  if (a.rows > INT64_MAX / a.columns) {
    const Array sources = lexsort(std::array{a.col, a.row});
    return {elements_at(a.row, sources), elements_at(a.col, sources), sources};
  }
  const Sorted sorted =
      sort_keys(convert(a.row, RILL_INT64) * a.columns + a.col, a.rows * a.columns);
  const Array row = floor_divide(sorted.values, a.columns);
  return {convert(row, a.row.dtype), convert(sorted.values - row * a.columns, a.col.dtype),
          sorted.indices};
}

Coo kept_entries(const Coo& a, const Array& mask) {
  const Compaction kept(mask);
  if (kept.count() == a.entries()) return a;
  const Array positions = kept.positions();
  const auto pick = [&](const Array& x) { return elements_at(x, positions); };
  return {{pick(a.data), pick(a.row), pick(a.col)}, a.rows, a.columns};
}

Coo ordered(const Coo& a, rill_sparse_duplicates duplicates) {
  if (a.entries() <= 1) return a;
  const EntryOrder order = entry_order(a);
  Coo sorted{{elements_at(a.data, order.sources), order.row, order.col}, a.rows, a.columns};
  if (duplicates == RILL_DUPLICATES_KEEP) return sorted;
  const Array is_last = order.is_last();
  if (read_integer(all(is_last)) != 0) return sorted;
  if (duplicates == RILL_DUPLICATES_SUM)
    sorted.data = scan_runs(order.is_first(), sorted.data, RILL_COMBINE_SUM, false);
  return kept_entries(sorted, is_last);
}

Csr canonical(const Csr& a) {
  if (a.entries() <= 1) return a;
  const Coo entries = as_triplets(a);
  if (!read_any((diff(entries.row) == 0) & (diff(entries.col) <= 0))) return a;
  return from_ordered(ordered(entries, RILL_DUPLICATES_SUM));
}

Csr transposed(const Csr& a) {
  const Coo entries = as_triplets(a);
  Coo flipped{{entries.data, entries.col, entries.row}, a.columns, a.rows()};
  if (a.entries() <= 1) return from_ordered(flipped);
  // The rows ascend already, and the sort is stable.
  const Sorted sorted = sort_keys(entries.col, a.columns);
  flipped.data = elements_at(entries.data, sorted.indices);
  flipped.row = convert(sorted.values, entries.col.dtype);
  flipped.col = elements_at(entries.row, sorted.indices);
  return from_ordered(flipped);
}

Array sparse_entry_rows(const Array& data, const Array& indices, const Array& indptr,
                        int64_t columns) {
  return as_triplets(checked_csr(data, indices, indptr, columns)).row;
}

CompressedRows sparse_compress(const Array& data, const Array& row, const Array& col, int64_t rows,
                               int64_t columns, rill_sparse_duplicates duplicates) {
  return from_ordered(ordered(checked_coo(data, row, col, rows, columns), duplicates));
}

CompressedRows sparse_transpose(const Array& data, const Array& indices, const Array& indptr,
                                int64_t columns) {
  return transposed(checked_csr(data, indices, indptr, columns));
}

Array sparse_to_dense(const Array& data, const Array& row, const Array& col, int64_t rows,
                      int64_t columns) {
  const Coo a = checked_coo(data, row, col, rows, columns);
  check_shape({rows, columns}, size_of(data.dtype));
  const Array dense = stored(zeros(data.dtype, {rows * columns}));
  if (a.entries() > 0)
    scatter_add(dense, convert(a.row, RILL_INT64) * columns + a.col, data, 0, RILL_INDEX_CLIP);
  return reshape(dense, {rows, columns});
}

Triplets sparse_from_dense(const Array& x) {
  if (x.rank() != 2) fail(RILL_ERROR_SHAPE, "x has shape ", x.shape(), ", and is not a matrix");
  const rill_dtype type = counter_type(std::max(x.shape()[0], x.shape()[1]));
  const int64_t columns = std::max<int64_t>(x.shape()[1], 1);
  const Array places = flatnonzero(x);
  return {elements_at(flattened(x), places), convert(floor_divide(places, columns), type),
          convert(places % columns, type)};
}

}  // namespace rill::ops
