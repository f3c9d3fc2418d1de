#include "ops/sort/merging.hpp"

#include "core/runtime/stream.hpp"
#include "core/schedule/evaluate.hpp"
#include "ops/sort.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// Fewer keys take only a few launches anyway, and a merge waits for the device more often.
constexpr int64_t kLeastMergedKeys = 16384;

bool suits_merging(int64_t keys) {
  return keys >= kLeastMergedKeys && keys <= RILL_MERGE_MOST_KEYS &&
         has_primitive(context().device(), RILL_PRIMITIVE_MERGE) &&
         context().stream->capture() == nullptr;
}

// Returns the primitive's outcome.
int64_t merge_into(const Array& room, int kind, const Array& a, const Array& b) {
  const Array first = row_major(a);
  const Array second = row_major(b);
  const Array outcome = new_array(RILL_INT64, {});
  call_primitive(RILL_PRIMITIVE_MERGE, {a.size(), b.size()},
                 {reading(first), reading(second), writing(room), writing(outcome)},
                 rill_merge_attributes{.kind = kind});
  return read_integer(outcome);
}

// A set keeps its room only if it all but fills it.
Array leading_part(const Array& room, int64_t count) {
  if (count == 0) return new_array(room.dtype, {0});
  Array part = slice(room, 0, 0, count);
  if (count >= room.size() - room.size() / 64) return part;
  part = copy_step(part);
  evaluate(part);
  return part;
}

}  // namespace

bool can_merge_sets(const Array& a, const Array& b) {
  return a.dtype == b.dtype && size_of(a.dtype) == 8 && !is_complex(a.dtype) && a.size() > 0 &&
         b.size() > 0 && a.size() <= RILL_MERGE_MOST_KEYS && b.size() <= RILL_MERGE_MOST_KEYS &&
         suits_merging(a.size() + b.size());
}

Array merged_set(int kind, Array& a, Array& b) {
  const int64_t most = kind == RILL_MERGE_UNION          ? a.size() + b.size()
                       : kind == RILL_MERGE_INTERSECTION ? std::min(a.size(), b.size())
                                                         : a.size();
  Array room = new_array(a.dtype, {most});
  int64_t outcome = merge_into(room, kind, a, b);
  if (outcome >= 0) return leading_part(room, outcome);
  const bool sorts_a = (-outcome & RILL_MERGE_FIRST_UNSORTED) != 0;
  const bool sorts_b = (-outcome & RILL_MERGE_SECOND_UNSORTED) != 0;
  if (kind == RILL_MERGE_UNION && sorts_a && sorts_b) return {};
  room = new_array(a.dtype, {most});  // with no memory until the sorts are done with theirs
  if (sorts_a) a = sort(flattened(a), 0);
  if (sorts_b) b = sort(flattened(b), 0);
  outcome = merge_into(room, kind, a, b);
  return outcome >= 0 ? leading_part(room, outcome) : Array();
}

bool sorts_by_merging(const Array& rows) {
  return is_complex(rows.dtype) && rows.size() == rows.shape().back() && suits_merging(rows.size());
}

void sort_by_merging(const Array& row, bool descending, const Sorted& into) {
  const Array keys = copy_step(row);
  const Array order = convert(iota(row.size()), RILL_INT32);
  call_primitive(RILL_PRIMITIVE_MERGE, {row.size()}, {updating(keys), updating(order)},
                 rill_merge_attributes{.kind = RILL_MERGE_SORT, .descending = descending ? 1 : 0});
  if (into.indices) store(into.indices, reshape(convert(order, RILL_INT64), row.shape()));
  if (into.values) store(into.values, keys);
}

}  // namespace rill::ops
