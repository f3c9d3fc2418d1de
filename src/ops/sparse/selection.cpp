// Parts of a sparse matrix: rows, columns, elements, diagonals and extremes.
#include <bit>

#include "ops/index/indexing.hpp"
#include "ops/reduce/combination.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape.hpp"
#include "ops/sort/sorting.hpp"
#include "ops/sparse/structure.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

Array checked_places(const Array& positions, int64_t length, const char* name) {
  return bounded(strong(integer_argument(positions, name)), length, RILL_INDEX_RAISE);
}

// Runs of consecutive numbers, one after another.
struct Runs {
  Runs(const Array& firsts, const Array& counts)
      : offsets(running_offsets(counts)),
        owners(owners_of(counts)),
        numbers(iota(owners.size()) + elements_at(firsts - offsets(Slice{.stop = -1}), owners)) {}

  Array offsets, owners, numbers;
};

Csr assembled(const Csr& source, const Array& data, const Array& indices, const Array& indptr,
              int64_t columns) {
  const rill_dtype type =
      sparse_index_type(source.indices.dtype, RILL_INT32, std::max(columns, data.size()));
  return {{stored(data), stored(convert(indices, type)), stored(convert(indptr, type))}, columns};
}

Csr selected(const Csr& a, const Array& mask) {
  const Array positions = flatnonzero(mask);
  return assembled(a, elements_at(a.data, positions), elements_at(a.indices, positions),
                   elements_at(running_offsets(mask), a.indptr), a.columns);
}

Csr taken_rows(const Csr& a, const Array& places) {
  const Array firsts = elements_at(a.indptr, places);
  const Runs runs(firsts, elements_at(a.indptr, places + 1) - firsts);
  return assembled(a, elements_at(a.data, runs.numbers), elements_at(a.indices, runs.numbers),
                   runs.offsets, a.columns);
}

// A binary search within each row of a canonical matrix.
Array found_elements(const Csr& a, const Array& row, const Array& col) {
  const Array end = elements_at(a.indptr, row + 1);
  Array place = convert(elements_at(a.indptr, row), RILL_INT64);
  const auto longest = static_cast<uint64_t>(std::min(a.entries(), a.columns));
  for (auto step = static_cast<int64_t>(std::bit_floor(longest)); step > 0; step /= 2) {
    const Array probe = place + (step - 1);
    place = where((probe < end) & (elements_at(a.indices, probe) < col), probe + 1, place);
  }
  return where((place < end) & (elements_at(a.indices, place) == col), elements_at(a.data, place),
               constant(0, a.data.dtype));
}

}  // namespace

CompressedRows sparse_select(const Array& data, const Array& indices, const Array& indptr,
                             int64_t columns, const Array& mask) {
  const Csr a = checked_csr(data, indices, indptr, columns);
  if (mask.shape() != data.shape())
    fail(RILL_ERROR_SHAPE, "data has shape ", data.shape(), ", and mask has ", mask.shape());
  return selected(a, convert(mask, RILL_BOOL));
}

CompressedRows sparse_take_rows(const Array& data, const Array& indices, const Array& indptr,
                                int64_t columns, const Array& positions) {
  const Csr a = checked_csr(data, indices, indptr, columns);
  return taken_rows(a,
                    checked_places(checked_vector(positions, "positions"), a.rows(), "positions"));
}

CompressedRows sparse_take_columns(const Array& data, const Array& indices, const Array& indptr,
                                   int64_t columns, const Array& positions) {
  const Csr a = checked_csr(data, indices, indptr, columns);
  const Sorted wanted = sort_with_indices(
      checked_places(checked_vector(positions, "positions"), columns, "positions"), 0);
  const Array firsts = searchsorted(wanted.values, a.indices);
  const Runs runs(firsts, searchsorted(wanted.values, a.indices, RILL_SIDE_RIGHT) - firsts);
  return assembled(a, elements_at(a.data, runs.owners), elements_at(wanted.indices, runs.numbers),
                   elements_at(runs.offsets, a.indptr), positions.size());
}

CompressedRows sparse_slice_columns(const Array& data, const Array& indices, const Array& indptr,
                                    int64_t columns, int64_t start, int64_t stop, int64_t step) {
  if (step == 0) fail(RILL_ERROR_ARGUMENT, "step is 0");
  Csr a = checked_csr(data, indices, indptr, columns);
  const Range range = range_of({start, stop, step}, columns);
  const Array distance = convert(a.indices, RILL_INT64) - range.first;
  const Array place = step == 1 ? distance : floor_divide(distance, step);
  const Array is_kept = (place >= 0) & (place < range.count) & (place * step == distance);
  a.indices = convert(place, a.indices.dtype);
  return selected(a, is_kept);
}

Array sparse_elements(const Array& data, const Array& indices, const Array& indptr, int64_t columns,
                      const Array& row, const Array& col) {
  const Csr a = checked_csr(data, indices, indptr, columns);
  const Dims shape = broadcast_shapes(row.shape(), col.shape());
  const Array rows = checked_places(row, a.rows(), "row");
  const Array cols = checked_places(col, columns, "col").broadcast_to(shape);
  if (rows.size() != 1) return found_elements(canonical(a), rows, cols);
  return found_elements(canonical(taken_rows(a, flattened(rows))), constant(0, RILL_INT64), cols);
}

Array sparse_diagonal(const Array& data, const Array& row, const Array& col, int64_t rows,
                      int64_t columns, int64_t k) {
  const Coo a = checked_coo(data, row, col, rows, columns);
  if (k <= -rows || k >= columns) return zeros(data.dtype, {0});
  const int64_t length = k < 0 ? std::min(rows + k, columns) : std::min(rows, columns - k);
  Array result = stored(zeros(data.dtype, {length}));
  const Coo on = kept_entries(a, a.col - a.row == k);
  if (on.entries() > 0) scatter_add(result, k < 0 ? on.col : on.row, on.data, 0, RILL_INDEX_CLIP);
  return result;
}

RowExtremes sparse_row_extremes(const Array& data, const Array& indices, const Array& indptr,
                                int64_t columns, const char* function, bool stored_only,
                                const Request& request) {
  const std::string_view name = function;
  if (name != "maximum" && name != "minimum" && name != "fmax" && name != "fmin")
    fail(RILL_ERROR_ARGUMENT, "function is not maximum, minimum, fmax or fmin");
  const Csr a = canonical(checked_csr(data, indices, indptr, columns));
  if (columns == 0) fail(RILL_ERROR_SHAPE, "columns is 0, and an empty row has no extreme");
  if (a.entries() == 0) return {zeros(data.dtype, {a.rows()}), zeros(RILL_INT64, {a.rows()})};
  const Array row = as_triplets(a).row;
  const Array counts = diff(a.indptr);
  const auto fold = [&](const Combination& combine, const Array& x, const Array& if_empty) {
    const Array running = running_totals(combine, x, 0, run_starts(row));
    return where(counts > 0, elements_at(running, a.indptr(Slice{.start = 1}) - 1), if_empty);
  };
  const Combination extreme(name);
  const Array zero = constant(0, data.dtype);
  const Array has_gap = counts < (stored_only ? 1 : columns);
  const Array of_entries = fold(extreme, a.data, zero);
  const Array values = where(has_gap, extreme(of_entries, zero), of_entries);
  if (!request.wants(1)) return {values, {}};

  const Array none = constant(columns, RILL_INT64);
  const auto first = [&](const Array& holds, const Array& column) {
    return fold(Combination("minimum"), where(holds, column, none), none);
  };
  const Array own = elements_at(values, row);
  const Array of_match = first((a.data == own) | (isnan(a.data) & isnan(own)), a.indices);
  const Array within = iota(a.entries()) - elements_at(a.indptr, row);
  const Array of_gap = minimum(first(a.indices != within, within), counts);
  return {values, where(has_gap & (values == zero), minimum(of_match, of_gap), of_match)};
}

}  // namespace rill::ops
