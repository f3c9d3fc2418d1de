#include "ops/reduce/scan.hpp"
#include <rill/scan.h>

#include <cmath>

#include "api/call.hpp"
#include "ops/index/places.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape/creation.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

static_assert(int{RILL_COMBINER_SUM} == RILL_COMBINE_SUM &&
              int{RILL_COMBINER_PROD} == RILL_COMBINE_PRODUCT &&
              int{RILL_COMBINER_MIN} == RILL_COMBINE_MIN &&
              int{RILL_COMBINER_MAX} == RILL_COMBINE_MAX);

Array identity_of(int combiner, rill_dtype dtype) {
  if (combiner == RILL_COMBINE_SUM) return constant(0, dtype);
  if (combiner == RILL_COMBINE_PRODUCT) return constant(1, dtype);
  const bool is_highest = combiner == RILL_COMBINE_MIN;
  if (dtype == RILL_BOOL) return constant(is_highest, dtype);
  if (is_inexact(dtype)) return constant(is_highest ? HUGE_VAL : -HUGE_VAL, dtype);
  return constant(integer_scalar(is_highest ? highest_of(dtype) : lowest_of(dtype)), dtype);
}

Array after_identity(Array scanned, int combiner, int axis) {
  Dims shape = scanned.shape();
  shape[axis] = 1;
  const std::array parts = {identity_of(combiner, scanned.dtype).broadcast_to(shape),
                            std::move(scanned)};
  return concatenate(parts, axis);
}

// True where a key differs from the one `step` away, or there is none.
Array differs_from_neighbour(const Array& keys, int64_t step) {
  const Array source = in_memory(keys);
  const Array has_neighbour = iota(keys.size()) != (step < 0 ? 0 : keys.size() - 1);
  const Array neighbours =
      gather_step(source, constant(step * source.layout.strides[0], RILL_INT64), has_neighbour);
  return logical_or(logical_not(has_neighbour), source != neighbours);
}

Array scan_runs(Array starts, const Array& values, int combiner, bool exclusive) {
  while (starts.rank() < values.rank()) starts.layout.push_axis(1, 0);
  return (exclusive ? exclusive_scan : scan)(values, combiner, 0, starts);
}

// x in the type of the result.
Array scan_input(const Array& x, int32_t combiner, rill_dtype asked) {
  if (combiner < RILL_COMBINER_SUM || combiner > RILL_COMBINER_MAX) {
    fail(RILL_ERROR_ARGUMENT, "combiner is ", combiner, ", which is not a rill_combiner");
  }
  const bool widens = combiner == RILL_COMBINER_SUM || combiner == RILL_COMBINER_PROD;
  return convert(x, dtype_or(asked, widens ? sum_type(x.dtype) : x.dtype));
}

void check_keys(const Array& keys, const Array& values) {
  if (keys.rank() != 1 || values.rank() == 0 || keys.size() != values.shape()[0]) {
    fail(RILL_ERROR_SHAPE, "keys has shape ", keys.shape(), " and values has ", values.shape(),
         "; there must be one key for each position along the first axis");
  }
}

enum class ScanForm { kInclusive, kExclusive, kWithInitial };

rill_status run_scan(const char* function, rill_array* result, rill_array x, int32_t combiner,
                     int32_t axis, ScanForm form, const rill_options* options) {
  return run(function, [&](Call& call) {
    const Array& given = call.array(x, "x");
    call.begin(result, options, kAllOptions);
    const int along = checked_axis(axis, given.rank());
    Array scanned = (form == ScanForm::kExclusive ? exclusive_scan : scan)(
        scan_input(given, combiner, call.dtype()), combiner, along, {});
    if (form == ScanForm::kWithInitial) {
      scanned = after_identity(std::move(scanned), combiner, along);
    }
    call.finish(std::move(scanned));
  });
}

}  // namespace

Array scan(const Array& x, int combiner, int axis, const Array& restart) {
  const auto [dtype, native_combiner] = combining(x.dtype, combiner);
  return convert(scan_step(convert(x, dtype), native_combiner, axis, restart), x.dtype);
}

Array exclusive_scan(const Array& x, int combiner, int axis, const Array& restart) {
  if (x.size() == 0) return scan(x, combiner, axis);
  // Only an integer sum can be undone exactly.
  if (combiner == RILL_COMBINE_SUM && is_integer(x.dtype)) {
    return scan(x, combiner, axis, restart) - x;
  }
  const Array starts = restart ? restart.broadcast_to(x.shape()) : restart;
  Array earlier =
      scan(slice(x, axis, 0, -1), combiner, axis, restart ? slice(starts, axis, 0, -1) : restart);
  if (restart) {
    earlier = where(slice(starts, axis, 1, INT64_MAX), identity_of(combiner, x.dtype), earlier);
  }
  return after_identity(std::move(earlier), combiner, axis);
}

Array run_starts(const Array& keys) { return differs_from_neighbour(keys, -1); }

Array run_ends(const Array& keys) { return differs_from_neighbour(keys, 1); }

Array scan_by_key(const Array& keys, const Array& values, int combiner, bool exclusive) {
  return scan_runs(run_starts(keys), values, combiner, exclusive);
}

RunTotals reduce_by_key(const Array& keys, const Array& values, int combiner) {
  const Array starts = run_starts(keys);
  const Array running = scan_runs(starts, values, combiner, false);
  const Compaction firsts(starts);
  const Compaction lasts(run_ends(keys), firsts.count());
  return {firsts.select(keys), lasts.select(running)};
}

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_scan(rill_array* result, rill_array x, rill_combiner combiner, int32_t axis,
                      bool exclusive, const rill_options* options) {
  return run_scan(__func__, result, x, combiner, axis,
                  exclusive ? ScanForm::kExclusive : ScanForm::kInclusive, options);
}

rill_status rill_cumulative_sum(rill_array* result, rill_array x, int32_t axis,
                                bool include_initial, const rill_options* options) {
  return run_scan(__func__, result, x, RILL_COMBINER_SUM, axis,
                  include_initial ? ScanForm::kWithInitial : ScanForm::kInclusive, options);
}

rill_status rill_cumulative_prod(rill_array* result, rill_array x, int32_t axis,
                                 bool include_initial, const rill_options* options) {
  return run_scan(__func__, result, x, RILL_COMBINER_PROD, axis,
                  include_initial ? ScanForm::kWithInitial : ScanForm::kInclusive, options);
}

rill_status rill_scan_by_key(rill_array* result, rill_array keys, rill_array values,
                             rill_combiner combiner, bool exclusive, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& labels = call.array(keys, "keys");
    const Array& given = call.array(values, "values");
    call.begin(result, options, kAllOptions);
    check_keys(labels, given);
    Array scanned =
        scan_by_key(labels, scan_input(given, combiner, call.dtype()), combiner, exclusive);
    call.finish(std::move(scanned));
  });
}

rill_status rill_reduce_by_key(rill_array* run_keys, rill_array* totals, rill_array keys,
                               rill_array values, rill_combiner combiner,
                               const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& labels = call.array(keys, "keys");
    const Array& given = call.array(values, "values");
    call.begin(options, kAllOptions);
    check_keys(labels, given);
    const RunTotals runs =
        reduce_by_key(labels, scan_input(given, combiner, call.dtype()), combiner);
    call.finish_all({{run_keys, &runs.keys}, {totals, &runs.totals}});
  });
}
