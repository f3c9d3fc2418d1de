// Peaks and their measures. All peaks search together, through a pyramid of the signal's maxima, so
// that a long way takes few steps.
#include <limits>

#include "ops/index.hpp"
#include "ops/index/indexing.hpp"
#include "ops/reduce.hpp"
#include "ops/shape.hpp"
#include "ops/signal.hpp"
#include "ops/signal/lines.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

Array at_places(const Array& x, const Array& places) { return take(x, places, 0, RILL_INDEX_CLIP); }

// Each level has the maxima of pairs of the one below. The lowest has the values and then a NaN,
// which ends every search. Only the searches that are still open go up a level.
class Pyramid {
 public:
  explicit Pyramid(const Array& values) : levels_{padded(values, values.size() + 1)} {}

  // The first position from each start on whose value is NaN or passes that bound, or reaches it.
  // NOLINTNEXTLINE(misc-no-recursion): once for each level
  Array first_past(const Array& starts, const Array& bounds, bool takes_equal, size_t height = 0) {
    const Array values = level(height);
    const auto is_short = [&](const Array& places, const Array& bound) {
      const Array value = at_places(values, places);
      return takes_equal ? value < bound : value <= bound;
    };
    Array found = computed(starts);
    const Array open = flatnonzero(is_short(found, bounds));
    if (open.size() == 0) return found;
    const Array left = computed(at_places(bounds, open));
    const Array pair =
        2 * first_past((at_places(found, open) + 1) >> 1, left, takes_equal, height + 1);
    put_distinct(found, open, pair + is_short(pair, left), 0);
    return found;
  }

  // Of each range, which is not empty.
  // NOLINTNEXTLINE(misc-no-recursion): once for each level
  Array greatest(const Array& starts, const Array& stops, size_t height = 0) {
    const Array values = level(height);
    Array found = computed(maximum(at_places(values, starts), at_places(values, stops - 1)));
    const Array open = flatnonzero(stops - starts > 2);
    if (open.size() == 0) return found;
    const Array inner = greatest(computed((at_places(starts, open) + 1) >> 1),
                                 computed(at_places(stops, open) >> 1), height + 1);
    put_distinct(found, open, computed(maximum(at_places(found, open), inner)), 0);
    return found;
  }

 private:
  // To an even length.
  static Array padded(const Array& values, int64_t length) {
    return extended(values, 0, length + length % 2 - values.size(), RILL_EXTENSION_CONSTANT,
                    weak(std::numeric_limits<double>::quiet_NaN()));
  }

  Array level(size_t height) {
    if (height == levels_.size()) {
      const Array& below = levels_.back();
      const Array pairs = maximum(below(Slice{.step = 2}), below(Slice{.start = 1, .step = 2}));
      levels_.push_back(computed(padded(pairs, pairs.size())));
    }
    return levels_[height];
  }

  std::vector<Array> levels_;
};

Array peak_signal(const Array& x) {
  return convert(checked_real(checked_vector(x, "x"), "x"), widest_float());
}

Array positions_in(const Array& x, const Array& positions, const char* name) {
  Array places = convert(integer_argument(checked_vector(positions, name), name), RILL_INT64);
  if (read_integer(any((places < 0) | (places >= x.size()))) != 0) {
    fail(RILL_ERROR_ARGUMENT, name, " has a position that is not among the ", x.size(), " of x");
  }
  return places;
}

// The lowest value to the right of each peak, and its nearest position.
std::array<Array, 2> right_bases(const Array& x, const Array& peaks, int64_t reach) {
  const Array higher = Pyramid(x).first_past(peaks, at_places(x, peaks), false);
  const Array stops = computed(minimum(maximum(higher, peaks + 1), peaks + (reach + 1)));
  Pyramid valleys(-x);
  const Array depths = valleys.greatest(peaks, stops);
  return {-depths, valleys.first_past(peaks, depths, true)};
}

// The first sample to the right of each peak that is down to that height, or its base; and how far
// before it the line through the samples has that height.
std::array<Array, 2> right_crossings(const Array& x, const Array& peaks, const Array& bases,
                                     const Array& heights) {
  const Array place = minimum(Pyramid(-x).first_past(peaks, -heights, true), bases);
  const Array value = at_places(x, place);
  return {place, where(value < heights, (heights - value) / (at_places(x, place - 1) - value), 0)};
}

// Some of the peaks that stay. A peak that tops all within the distance to its right stays if it is
// the first such beyond the reach of one that stays. Those form a chain, found by doubling.
Array chain_of_survivors(const Array& places, const Array& heights, int64_t distance,
                         bool later_wins) {
  const Array next = Pyramid(heights).first_past(iota(places.size()) + 1, heights, later_wins);
  const Array tops =
      flatnonzero((next == places.size()) | (at_places(places, next) - places >= distance));
  const Array top_places = computed(at_places(places, tops));
  const int64_t count = tops.size();
  Array jumps = extended(searchsorted(top_places, top_places + distance), 0, 1,
                         RILL_EXTENSION_CONSTANT, weak(count));
  Array chain = zeros(RILL_INT64, {1});
  while (chain.size() < count) {
    chain = concat(std::array{chain, at_places(jumps, chain)});
    jumps = computed(at_places(jumps, jumps));
  }
  return at_places(tops, extract(chain < count, chain));
}

}  // namespace

Peaks find_peaks(const Array& x) {
  const Array values = peak_signal(x);
  const Array changes = flatnonzero(values(Slice{.start = 1}) != values(Slice{.stop = -1}));
  const Array before = changes(Slice{.stop = -1});
  const Array last = changes(Slice{.start = 1});
  const Array top = at_places(values, last);
  const Compaction peaks((at_places(values, before) < top) & (at_places(values, last + 1) < top));
  const Array left = peaks.select(before + 1);
  const Array right = peaks.select(last);
  return {computed((left + right) >> 1), left, right};
}

Array spaced_peaks(const Array& x, const Array& peaks, int64_t distance) {
  const Array values = peak_signal(x);
  const Array all_places = positions_in(x, peaks, "peaks");
  const int64_t reach = std::min(positive_count(distance, "distance"), x.size());
  if (read_integer(any(all_places(Slice{.start = 1}) <= all_places(Slice{.stop = -1}))) != 0) {
    fail(RILL_ERROR_ARGUMENT, "peaks do not ascend");
  }
  Array stays = computed(zeros(RILL_BOOL, peaks.shape()));
  // A chain leaves only slopes that rise its way, and the next runs down those.
  Array open = iota(peaks.size());
  for (int sign = 1; open.size() > 0; sign = -sign) {
    const Array positions = at_places(all_places, open);
    const Array places = computed(sign * positions);
    const Array chain = computed(
        chain_of_survivors(places, computed(at_places(values, positions)), reach, sign > 0));
    put_distinct(stays, at_places(open, chain), ones(RILL_BOOL, chain.shape()), 0);
    const Array kept = computed(at_places(places, chain));
    const Array after = searchsorted(kept, places);
    const auto is_far = [&](const Array& k) { return abs(at_places(kept, k) - places) >= reach; };
    open = flip(extract(is_far(after) & is_far(after - 1), open));
  }
  return stays;
}

Prominences peak_prominences(const Array& x, const Array& peaks, int64_t window_length) {
  const Array values = peak_signal(x);
  const Array places = positions_in(x, peaks, "peaks");
  if (window_length != -1 && window_length < 2) {
    fail(RILL_ERROR_ARGUMENT, "the window's length is ", window_length, ", and must be 2 or more");
  }
  const int64_t reach = window_length == -1 ? x.size() : window_length / 2;
  const int64_t last = x.size() - 1;
  const auto [left_low, left] = right_bases(flip(values), last - places, reach);
  const auto [right_low, right] = right_bases(values, places, reach);
  return {at_places(values, places) - maximum(left_low, right_low), last - left, right};
}

PeakWidths peak_widths(const Array& x, const Array& peaks, const Array& prominences,
                       const Array& left_bases, const Array& right_bases, double depth) {
  const Array values = peak_signal(x);
  const Array places = positions_in(x, peaks, "peaks");
  const Array lefts = positions_in(x, left_bases, "left_bases");
  const Array rights = positions_in(x, right_bases, "right_bases");
  if (checked_real(prominences, "prominences").shape() != peaks.shape() ||
      lefts.shape() != peaks.shape() || rights.shape() != peaks.shape()) {
    fail(RILL_ERROR_SHAPE, "the prominences and the bases must have the shape of peaks, which is ",
         peaks.shape());
  }
  if (depth < 0) fail(RILL_ERROR_ARGUMENT, "the relative depth is ", depth, ", and is negative");
  if (read_integer(any((lefts > places) | (rights < places))) != 0) {
    fail(RILL_ERROR_ARGUMENT, "a peak does not lie between its bases");
  }
  const Array heights =
      computed(at_places(values, places) - convert(prominences, values.dtype) * depth);
  const int64_t last = x.size() - 1;
  const auto [left, to_left] = right_crossings(flip(values), last - places, last - lefts, heights);
  const auto [right, to_right] = right_crossings(values, places, rights, heights);
  const Array left_places = convert(last - left, values.dtype) + to_left;
  const Array right_places = convert(right, values.dtype) - to_right;
  return {right_places - left_places, heights, left_places, right_places};
}

}  // namespace rill::ops
