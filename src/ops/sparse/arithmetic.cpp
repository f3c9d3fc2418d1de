// Functions of two sparse matrices. Each lists its terms as triplets, sorts them and sums the runs.
#include "core/schedule/evaluate.hpp"
#include "ops/index/indexing.hpp"
#include "ops/reduce/combination.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape.hpp"
#include "ops/sparse/structure.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// A product takes its rows in batches of about so many terms, which bounds its workspace.
// The CPU's are small enough to stay in its cache.
int64_t terms_at_once() {
  return context().device().has(RILL_DEVICE_HOST_MEMORY) ? 1 << 18 : 1 << 24;
}

Coo joined_entries(std::span<const Coo> parts) {
  const auto join = [&](Array Triplets::*member) {
    std::vector<Array> pieces;
    for (const Coo& part : parts) pieces.push_back(part.*member);
    return concat(pieces);
  };
  return {{join(&Triplets::data), join(&Triplets::row), join(&Triplets::col)},
          parts[0].rows,
          parts[0].columns};
}

// The terms of a b that a range of a's entries make. `offsets` counts the terms before each entry.
Coo product_terms(const Coo& a, const Csr& b, const Array& offsets, int64_t first, int64_t end) {
  const Array entries = owners_of(diff(offsets(Slice{first, end + 1}))) + first;
  const Array within = iota(entries.size()) + offsets(first) - elements_at(offsets, entries);
  const Array partners = elements_at(b.indptr, elements_at(a.col, entries)) + within;
  const rill_dtype type = sparse_index_type(a.row.dtype, b.indices.dtype, 0);
  return {
      {elements_at(a.data, entries) * elements_at(b.data, partners),
       convert(elements_at(a.row, entries), type), convert(elements_at(b.indices, partners), type)},
      a.rows,
      b.columns};
}

}  // namespace

CompressedRows sparse_combine(const char* function, const Array& data, const Array& indices,
                              const Array& indptr, const Array& other_data,
                              const Array& other_indices, const Array& other_indptr,
                              int64_t columns) {
  const Combination combine(function);
  const Csr a = checked_csr(data, indices, indptr, columns);
  const Csr b = checked_csr(other_data, other_indices, other_indptr, columns);
  if (a.rows() != b.rows())
    fail(RILL_ERROR_SHAPE, "the matrices have ", a.rows(), " and ", b.rows(), " rows");
  Coo both = joined_entries(std::array{as_triplets(a), as_triplets(b)});
  if (both.entries() == 0) {
    both.data = combine(both.data, both.data);
    return from_ordered(both);
  }
  const EntryOrder order = entry_order(both);
  const Array values = elements_at(both.data, order.sources);
  const auto total = [&](const Array& is_own) {
    const Array own = where(is_own, values, constant(0, values.dtype));
    return scan_runs(order.is_first(), own, RILL_COMBINE_SUM, false);
  };
  const Array results =
      combine(total(order.sources < a.entries()), total(order.sources >= a.entries()));
  return from_ordered(kept_entries({{results, order.row, order.col}, a.rows(), columns},
                                   order.is_last() & convert(results, RILL_BOOL)));
}

CompressedRows sparse_matmul_sparse(const Array& data, const Array& indices, const Array& indptr,
                                    const Array& other_data, const Array& other_indices,
                                    const Array& other_indptr, int64_t columns) {
  const Csr b = checked_csr(other_data, other_indices, other_indptr, columns);
  const Csr a = checked_csr(data, indices, indptr, b.rows());
  const Coo entries = as_triplets(a);
  const Array offsets = running_offsets(elements_at(diff(b.indptr), a.indices));
  const Array row_offsets = elements_at(offsets, a.indptr);
  for (const Array& x : {offsets, row_offsets, entries.row}) evaluate(x);
  std::vector<Coo> parts;
  for (int64_t row = 0; row < a.rows() || parts.empty();) {
    const Array reach =
        searchsorted(row_offsets, row_offsets(row) + terms_at_once(), RILL_SIDE_RIGHT);
    const int64_t next = std::min(std::max(read_integer(reach) - 1, row + 1), a.rows());
    const Coo terms = product_terms(entries, b, offsets, read_integer(a.indptr(row)),
                                    read_integer(a.indptr(next)));
    const Coo sums = ordered(terms, RILL_DUPLICATES_SUM);
    // Stored now, so that the batch's workspace can go.
    const Coo& part = parts.emplace_back(kept_entries(sums, convert(sums.data, RILL_BOOL)));
    for (const Array& x : {part.data, part.row, part.col}) evaluate(x);
    row = next;
  }
  return from_ordered(parts.size() == 1 ? parts[0] : joined_entries(parts));
}

}  // namespace rill::ops
