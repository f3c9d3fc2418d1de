// Sets from a map of their range where that is narrow, and otherwise from a merge or a sort.
#include "ops/reduce.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape.hpp"
#include "ops/sort/merging.hpp"
#include "ops/sort/sorting.hpp"
#include "ops/sort/value_range.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

constexpr int64_t kMostMergedPerKey = 4;

struct Promises {
  bool is_sorted = false;
  bool is_unique = false;
  bool are_nans_equal = false;
};

// Of the results of unique besides its values.
struct Wanted {
  bool indices = false;
  bool inverse = false;
  bool counts = false;
};

Promises promises_of(rill_assumptions assumptions) {
  return {(assumptions & RILL_ASSUME_SORTED) != 0, (assumptions & RILL_ASSUME_UNIQUE) != 0,
          (assumptions & RILL_ASSUME_EQUAL_NAN) != 0};
}

Array ascending(const Array& x, Promises promises) {
  return promises.is_sorted ? flattened(x) : sort(flattened(x), 0);
}

// True at the first of each value of a sorted array.
Array firsts(const Array& sorted, Promises promises) {
  if (promises.is_unique) return constant(true, RILL_BOOL).broadcast_to(sorted.shape());
  Array starts = run_starts(sorted);
  if (!promises.are_nans_equal || !is_inexact(sorted.dtype)) return starts;
  const Array is_nan = isnan(sorted);
  return where(is_nan, run_starts(is_nan), starts);
}

// The lengths of the runs that start at these positions, the last of which ends at `end`.
Array run_lengths(const Array& starts, int64_t end) {
  const Array ends =
      concat(std::array{slice(starts, 0, 1, starts.size()), full(weak(end), RILL_INT64, {1})}, 0);
  return ends - starts;
}

// The number of each element's run, at the place where the element was before the sort.
Array run_numbers(const Array& starts, const Array& order) {
  const Array counted =
      inclusive_scan(convert(starts, counter_type(starts.size())), RILL_COMBINE_SUM, 0);
  Array numbers = convert(counted - 1, RILL_INT64);
  if (!order) return numbers;
  Array inverse = new_array(RILL_INT64, order.shape());
  put_distinct(inverse, order, numbers, 0);
  return inverse;
}

// x is not empty.
UniqueAll unique_by_sorting(const Array& x, Promises promises, Wanted wanted) {
  const Sorted sorted = (wanted.indices || wanted.inverse) && !promises.is_sorted
                            ? sort_with_indices(flattened(x), 0)
                            : Sorted{.values = ascending(x, promises)};
  const Array starts = firsts(sorted.values, promises);
  const Compaction distinct(starts);
  const auto kept = [&](const Array& all) {
    return promises.is_unique ? copy_step(all) : distinct.select(all);
  };
  UniqueAll unique{.values = kept(sorted.values)};
  Array positions;
  if (wanted.counts || (wanted.indices && promises.is_sorted)) {
    positions = kept(iota(x.size()));
  }
  if (wanted.indices) unique.indices = promises.is_sorted ? positions : kept(sorted.indices);
  if (wanted.counts) unique.counts = run_lengths(positions, x.size());
  if (wanted.inverse) {
    unique.inverse_indices = reshape(run_numbers(starts, sorted.indices), x.shape());
  }
  return unique;
}

UniqueAll distinct_values(const Array& x, Promises promises, Wanted wanted = {}) {
  if (x.size() == 0) {
    return {new_array(x.dtype, {0}), new_array(RILL_INT64, {0}), new_array(RILL_INT64, x.shape()),
            new_array(RILL_INT64, {0})};
  }
  // Counting into a map would take atomics, which crawl where one value is common.
  if (!promises.is_sorted && !wanted.indices && !wanted.counts) {
    if (const auto range = ValueRange::if_narrow({&x, 1}, x.size())) {
      const Array map = range->presence({&x, 1});
      return {.values = range->values(map),
              .inverse_indices = wanted.inverse ? range->ranks(map, x) : Array()};
    }
  }
  return unique_by_sorting(x, promises, wanted);
}

// Whether each of the 1-D values is in `others`. Neither is empty, and they are of one type.
Array is_in(const Array& values, const Array& others, Promises promises) {
  if (!is_complex(values.dtype)) {
    const Array sorted = ascending(others, promises);
    const Array places = searchsorted(sorted, values);
    return take(sorted, places, 0, RILL_BOUND_CLIP) == values;
  }
  // With the others in front, a value's first occurrence is among them if they have it.
  const Array both = concat(std::array{flattened(others), values}, 0);
  const UniqueAll all = unique_by_sorting(both, {}, {.indices = true, .inverse = true});
  const Array runs = slice(all.inverse_indices, 0, others.size(), both.size());
  return take(all.indices, runs, 0, kInRange) < others.size();
}

// The distinct values of x that are in `others`, or that are not. `others` has the type in which
// the two are compared.
Array filtered_set(Array x, Array others, bool keeps_shared, Promises promises) {
  if (x.size() == 0 || others.size() == 0) {
    return keeps_shared ? new_array(x.dtype, {0}) : distinct_values(x, promises).values;
  }
  const Array comparable = convert(x, others.dtype);
  // A search reads only a little of many sorted values, and a merge reads them all.
  const bool merges = can_merge_sets(x, others) &&
                      !(promises.is_sorted && others.size() / kMostMergedPerKey > x.size());
  if (const auto range = merges && promises.is_sorted
                             ? std::nullopt
                             : ValueRange::if_narrow({&comparable, 1}, x.size() + others.size())) {
    const Array own = range->presence({&comparable, 1});
    const Array shared = range->presence({&others, 1}, own);
    return convert(range->values(keeps_shared ? shared : own ^ shared), x.dtype);
  }
  if (merges) {
    const int kind = keeps_shared ? RILL_MERGE_INTERSECTION : RILL_MERGE_DIFFERENCE;
    if (Array set = merged_set(kind, x, others)) return set;
    promises.is_sorted = true;
  }
  const Array sorted = ascending(x, promises);
  const Array is_shared = is_in(convert(sorted, others.dtype), others, promises);
  const Array is_kept = keeps_shared ? is_shared : logical_not(is_shared);
  return Compaction(logical_and(firsts(sorted, promises), is_kept)).select(sorted);
}

// The values of x that are not in `others`, which is as for `filtered_set`.
Array set_without(const Array& x, const Array& others, Promises promises) {
  promises.are_nans_equal = true;
  if (!promises.is_unique || promises.is_sorted || x.size() == 0) {
    return filtered_set(x, others, false, promises);
  }
  const Array values = flattened(x);
  if (others.size() == 0) return copy_step(values);
  const Array is_shared = is_in(convert(values, others.dtype), others, promises);
  return Compaction(logical_not(is_shared)).select(values);
}

Array as_set(const Array& x, rill_dtype dtype) { return stored(convert(x, dtype)); }

// An int64 for each row of a matrix, which are ordered as the rows are. Each round ranks pairs of
// neighbouring columns, so that wide rows take few sorts.
Array keys_of_rows(const Array& rows) {
  const int64_t count = rows.shape()[0];
  if (rows.size() == 0) return zeros(RILL_INT64, {count});
  const auto ranked = [](const Array& values) {
    return distinct_values(stored(values), {.are_nans_equal = true}, {.inverse = true});
  };
  UniqueAll ranks = ranked(rows);
  while (ranks.inverse_indices.shape()[1] > 1) {
    const int64_t width = ranks.inverse_indices.shape()[1];
    const Array even =
        width % 2 == 0 ? ranks.inverse_indices : pad(ranks.inverse_indices, {0, 0, 0, 1});
    ranks = ranked(even(kAll, Slice{.step = 2}) * ranks.values.size() +
                   even(kAll, Slice{.start = 1, .step = 2}));
  }
  Array keys = flattened(ranks.inverse_indices);
  return is_inexact(rows.dtype) ? keys * count + where(any(isnan(rows), 1), iota(count), 0) : keys;
}

}  // namespace

UniqueAll unique(const Array& x, rill_assumptions assumptions, const Request& request) {
  return distinct_values(stored(x), promises_of(assumptions),
                         {request.wants(1), request.wants(2), request.wants(3)});
}

UniqueSlices unique_slices(const Array& x, int32_t axis, const Request& request) {
  axis = checked_axis(axis, x.rank());
  if (x.size() > INT32_MAX) {
    fail(RILL_ERROR_UNSUPPORTED, "x has ", x.size(), " elements; the limit is 2^31 - 1");
  }
  const int64_t count = x.shape()[axis];
  const Array rows = reshape(moveaxis(x, axis, 0), {count, x.size() / std::max<int64_t>(count, 1)});
  const UniqueAll found =
      distinct_values(keys_of_rows(rows), {},
                      {.indices = true, .inverse = request.wants(2), .counts = request.wants(3)});
  return {take(x, found.indices, axis, RILL_INDEX_CLIP), found.indices, found.inverse_indices,
          found.counts};
}

Array union1d(const Array& x1, const Array& x2, rill_assumptions assumptions) {
  const rill_dtype dtype = promoted_type(std::array{&x1, &x2});
  std::array both = {as_set(x1, dtype), as_set(x2, dtype)};
  const bool merges = can_merge_sets(both[0], both[1]);
  if (const auto range = merges && promises_of(assumptions).is_sorted
                             ? std::nullopt
                             : ValueRange::if_narrow(both, x1.size() + x2.size())) {
    return range->values(range->presence(both));
  }
  if (merges) {
    if (Array set = merged_set(RILL_MERGE_UNION, both[0], both[1])) return set;
  }
  const Array all = concat(std::array{flattened(both[0]), flattened(both[1])}, 0);
  return all.size() == 0 ? all : unique_by_sorting(all, {.are_nans_equal = true}, {}).values;
}

Array intersect1d(const Array& x1, const Array& x2, rill_assumptions assumptions) {
  Promises promises = promises_of(assumptions);
  const rill_dtype dtype = promoted_type(std::array{&x1, &x2});
  // Different 64-bit integers may be one float.
  promises.is_unique &= x1.dtype == x2.dtype || !is_inexact(dtype);
  const bool swaps = x2.size() < x1.size();
  return filtered_set(as_set(swaps ? x2 : x1, dtype), as_set(swaps ? x1 : x2, dtype), true,
                      promises);
}

Array setdiff1d(const Array& x1, const Array& x2, rill_assumptions assumptions) {
  const Promises promises = promises_of(assumptions);
  const Array x = stored(x1);
  if (!is_integer(x.dtype) || !is_integer(x2.dtype) || is_integer(promote(x.dtype, x2.dtype))) {
    const rill_dtype dtype = is_inexact(x.dtype) || is_inexact(x2.dtype)
                                 ? promoted_type(std::array{&x, &x2})
                                 : promote(x.dtype, x2.dtype);
    return set_without(x, as_set(x2, dtype), promises);
  }
  // uint64 and a signed type promote to float64, which is not exact.
  const Array others = stored(x2);
  const Array cast = convert(others, x.dtype);
  return set_without(x, Compaction(cast == others).select(cast), promises);
}

Array setxor1d(const Array& x1, const Array& x2, rill_assumptions assumptions) {
  Promises promises = promises_of(assumptions);
  promises.are_nans_equal = true;
  const auto as_distinct = [&](const Array& x) {
    return promises.is_unique ? flattened(stored(x)) : distinct_values(stored(x), promises).values;
  };
  Array both = sort(concat(std::array{as_distinct(x1), as_distinct(x2)}, 0));
  if (both.size() == 0) return both;
  return Compaction(run_starts(both) & run_ends(both)).select(both);
}

}  // namespace rill::ops
