// Statistics of labelled regions. A list of regions takes scatters for sums, and a sort for order.
#include <cmath>

#include "ops/image/neighbours.hpp"
#include "ops/index/indexing.hpp"
#include "ops/math.hpp"
#include "ops/reduce.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/reduce/scan.hpp"
#include "ops/shape.hpp"
#include "ops/sort/sorting.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

// Which region each element is in. A region's slot is the first place of its label in the sorted
// index.
class RegionSlots {
 public:
  RegionSlots(const Array& x, const Array& labels, const Array& index)
      : image_(labels ? broadcast_shapes(x.shape(), checked_real(labels, "labels").shape())
                      : x.shape()) {
    check_shape(image_, size_of(RILL_COMPLEX128));
    if (!labels) return;
    labels_ = flat(labels);
    if (!index || checked_real(index, "index").rank() == 0) {
      is_member_ = index ? labels_ == index : labels_ > 0;
      return;
    }
    check_ordered(x, "x");
    shape_ = index.shape();
    count_ = std::max<int64_t>(index.size(), 1);
    const Array sorted = index.size() > 0 ? sort(flattened(index)) : zeros(index.dtype, {1});
    slots_ = minimum(searchsorted(sorted, labels_), count_ - 1);
    is_member_ = pick(sorted, slots_) == labels_;
    listed_ = searchsorted(sorted, flattened(index));
  }

  bool is_list() const { return static_cast<bool>(slots_); }
  const Array& labels() const { return labels_; }
  Array flat(const Array& values) const { return flattened(stored(values).broadcast_to(image_)); }
  static Array pick(const Array& values, const Array& places) {
    return take_along_axis(values, places, 0, kInRange);
  }

  // The rest take flat values, and give one for each slot: without a list, one with no axes.
  Array totals(const Array& values) const {
    if (!is_list())
      return sum(is_member_ ? where(is_member_, values, constant(0, values.dtype)) : values);
    return added(zeros(is_inexact(values.dtype) ? widest_float() : RILL_INT64, {count_}), slots_,
                 values, is_member_);
  }
  Array areas() const { return totals(flat(constant(1, RILL_INT64))); }
  // A row for each slot, of how often each bin comes. A negative one is left out.
  Array bin_counts(const Array& bins, int64_t count) const {
    const Array places = is_list() ? slots_ * count + bins : bins;
    const Array is_counted = is_member_ ? logical_and(is_member_, bins >= 0) : bins >= 0;
    check_shape({count_, count}, sizeof(int64_t));
    const Array counts =
        added(zeros(RILL_INT64, {count_ * count}), maximum(places, 0), weak(1), is_counted);
    return is_list() ? reshape(counts, {count_, count}) : counts;
  }
  Array of_each_element(const Array& results) const {
    return is_list() ? pick(results, slots_) : results;
  }
  // In the order and the shape of the index.
  Array listed(const Array& results) const {
    if (!is_list()) return results;
    Dims shape = shape_;
    if (results.rank() == 1) return reshape(pick(results, listed_), shape);
    shape.push_back(results.shape()[1]);
    return reshape(take_along_axis(results, expand_dims(listed_, 1), 0, kInRange), shape);
  }

  // Without a list: the members' values and positions. It waits for their number.
  Sorted members(const Array& values) const {
    if (!is_member_) return {values, iota(values.size())};
    const Compaction kept(is_member_);
    return {kept.select(values), kept.positions()};
  }

  // With one: the positions by region and then by value, and each slot's range among them.
  struct Ranges {
    Array order, starts, stops;
  };
  Ranges ranges(const Array& values) const {
    if (values.size() == 0) fail(RILL_ERROR_SHAPE, "x and labels have no element");
    const Array by_value = argsort(values);
    const Array keys = convert(where(is_member_, slots_, count_), counter_type(count_));
    const Sorted by_slot = sort_with_indices(pick(keys, by_value), 0);
    const Array edges = searchsorted(by_slot.values, convert(iota(count_ + 1), keys.dtype));
    return {pick(by_value, by_slot.indices), slice(edges, 0, 0, count_),
            slice(edges, 0, 1, count_ + 1)};
  }

 private:
  static Array added(Array totals, const Array& places, const Array& terms, const Array& mask) {
    scatter_add(totals, places, terms, 0, kInRange, mask);
    return totals;
  }

  Dims image_, shape_;
  int64_t count_ = 1;
  Array labels_, is_member_, slots_, listed_;
};

Array in_double_precision(const Array& x) {
  return convert(x, promote(widest_float(), is_complex(x.dtype) ? RILL_COMPLEX64 : RILL_FLOAT32));
}

Array region_means(const RegionSlots& regions, const Array& values, const Array& areas) {
  return divide_by_real(regions.totals(in_double_precision(values)),
                        convert(areas, widest_float()));
}

Array stacked_coordinates(const Array& positions, const Dims& shape) {
  if (shape.size() > 0) return stack(coordinates_of(positions, shape), -1);
  Dims none = positions.shape();
  none.push_back(0);
  return zeros(RILL_INT64, none);
}

}  // namespace

Array ndimage_sum_labels(const Array& x, const Array& labels, const Array& index) {
  const RegionSlots regions(x, labels, index);
  const Array values = regions.flat(x);
  return regions.listed(regions.totals(regions.is_list() ? in_double_precision(values) : values));
}

Array ndimage_mean(const Array& x, const Array& labels, const Array& index) {
  const RegionSlots regions(x, labels, index);
  return regions.listed(region_means(regions, regions.flat(x), regions.areas()));
}

Array ndimage_variance(const Array& x, const Array& labels, const Array& index) {
  const RegionSlots regions(x, labels, index);
  const Array values = in_double_precision(regions.flat(x)), areas = regions.areas();
  const Array deviations = values - regions.of_each_element(region_means(regions, values, areas));
  return convert(regions.listed(region_means(regions, squared_magnitude(deviations), areas)),
                 values.dtype);
}

Array ndimage_standard_deviation(const Array& x, const Array& labels, const Array& index) {
  return sqrt(ndimage_variance(x, labels, index));
}

Array ndimage_center_of_mass(const Array& x, const Array& labels, const Array& index) {
  if (x.rank() == 0) fail(RILL_ERROR_SHAPE, "x has no axes");
  const RegionSlots regions(x, labels, index);
  const Array weights = in_double_precision(x), masses = regions.totals(regions.flat(weights));
  std::vector<Array> centres;
  centres.reserve(x.rank());
  for (int axis = 0; axis < x.rank(); ++axis) {
    const Array moments = weights * convert(coordinate(x.shape(), axis), widest_float());
    centres.push_back(regions.listed(regions.totals(regions.flat(moments)) / masses));
  }
  return stack(centres, -1);
}

Array ndimage_median(const Array& x, const Array& labels, const Array& index) {
  const RegionSlots regions(checked_real(x, "x"), labels, index);
  const Array values = regions.flat(x);
  if (!regions.is_list()) return median(regions.members(values).values);
  const auto [order, starts, stops] = regions.ranges(values);
  const Array is_in_first = regions.labels() == min(regions.labels());
  const Array stand_in = min(where(is_in_first, values, max(values)));
  const auto middle = [&, &order = order, is_empty = starts == stops](const Array& place) {
    const Array value =
        RegionSlots::pick(values, RegionSlots::pick(order, where(is_empty, 0, place)));
    return convert(where(is_empty, stand_in, value), is_float(x.dtype) ? x.dtype : widest_float());
  };
  return regions.listed((middle((starts + stops - 1) >> 1) + middle((starts + stops) >> 1)) / 2);
}

RegionExtrema ndimage_extrema(const Array& x, const Array& labels, const Array& index,
                              const Request& request) {
  const RegionSlots regions(checked_real(x, "x"), labels, index);
  const Array values = regions.flat(x);
  if ((request.wants(2) || request.wants(3)) && labels &&
      !broadcasts_to(labels.shape(), x.shape())) {
    fail(RILL_ERROR_SHAPE, "labels has shape ", labels.shape(), ", which positions in x of shape ",
         x.shape(), " cannot follow");
  }
  std::array<Array, 4> results;
  if (regions.is_list()) {
    const auto [order, starts, stops] = regions.ranges(values);
    const Array is_empty = starts == stops;
    for (const int side : {0, 1}) {
      const Array positions =
          RegionSlots::pick(order, where(is_empty, 0, side == 0 ? starts : stops - 1));
      results[side] = regions.listed(
          where(is_empty, constant(0, x.dtype), RegionSlots::pick(values, positions)));
      results[2 + side] = regions.listed(where(is_empty, 0, positions));
    }
  } else {
    const Sorted members = regions.members(values);
    if (members.values.size() == 0) fail(RILL_ERROR_SHAPE, "the region has no element");
    for (const int side : {0, 1}) {
      if (request.wants(side))
        results[side] = side == 0 ? min(members.values) : max(members.values);
      if (!request.wants(2 + side)) continue;
      const Array place = (side == 0 ? argmin : argmax)(members.values, {}, true);
      results[2 + side] = RegionSlots::pick(members.indices, place)(0);
    }
  }
  for (const int which : {2, 3}) {
    results[which] =
        request.wants(which) ? stacked_coordinates(results[which], x.shape()) : Array();
  }
  return {results[0], results[1], results[2], results[3]};
}

RegionHistograms ndimage_histogram(const Array& x, double low, double high, int64_t bins,
                                   const Array& labels, const Array& index) {
  if (bins < 1 || bins > INT32_MAX)
    fail(RILL_ERROR_ARGUMENT, "bins is ", bins, ", and must be from 1 to 2^31 - 1");
  if (!std::isfinite(high - low) || high < low) {
    fail(RILL_ERROR_ARGUMENT, "low is ", low, " and high is ", high, ", which is no finite range");
  }
  if (index && !labels) fail(RILL_ERROR_ARGUMENT, "there is an index, and no labels");
  const RegionSlots regions(checked_real(x, "x"), labels, index);
  const Array values = in_double_precision(regions.flat(x));
  const Array edges = linspace(weak(low), weak(high), bins + 1, true, widest_float());
  const Array bin = minimum(searchsorted(edges, values, RILL_SIDE_RIGHT), bins) - 1;
  return {regions.listed(regions.bin_counts(where(values <= high, bin, -1), bins)),
          regions.listed(regions.areas())};
}

ValueIndices value_indices(const Array& x, const Array& ignored) {
  if (integer_argument(x, "x").rank() == 0) fail(RILL_ERROR_SHAPE, "x has no axes");
  Sorted kept{flattened(x), iota(x.size())};
  if (ignored) {
    scalar_argument(ignored, "ignored");
    const Compaction others(kept.values != convert(ignored, x.dtype));
    kept = {others.select(kept.values), others.positions()};
  }
  const Sorted sorted = sort_with_indices(kept.values, 0);
  if (sorted.values.size() == 0)
    return {sorted.values, sorted.indices, zeros(RILL_INT64, {x.rank(), 0})};
  const Compaction firsts(run_starts(sorted.values));
  const Array positions = RegionSlots::pick(kept.indices, sorted.indices);
  return {firsts.select(sorted.values), firsts.positions(),
          stack(coordinates_of(positions, x.shape()))};
}

}  // namespace rill::ops
