// Picking one element of each window, which the order filters and morphology share.
#pragma once

#include <optional>

#include "ops/image/filter_axes.hpp"

namespace rill::ops {

// A box along a filter's axes, and the places in it that take part.
class Structure {
 public:
  // The optional footprint has a byte for each place.
  Structure(FilterAxes along, Numbers<int64_t> sizes, Numbers<uint8_t> footprint = {});

  bool is_whole_box() const { return footprint.empty(); }
  // Whether the element on the result's own place takes part. The origins have been checked.
  bool has_own_place() const;
  void set_footprint(Numbers<uint8_t> places);
  void reverse();

  FilterAxes along;
  std::vector<int64_t> sizes;
  std::vector<uint8_t> footprint;
};

class Picker {
 public:
  // `kind` is a RILL_WINDOW_* that picks. Without a rank, RILL_WINDOW_RANK is the median.
  Picker(int kind, const Structure& structure, std::optional<int64_t> rank = {});
  // For the minimum or the maximum of a whole box.
  Picker(int kind, Window box);

  Array operator()(const Array& x, const Request& request = {}) const;

 private:
  Window window_;
  Array footprint_;
};

// The minimum or the maximum with SciPy's conventions.
Array scipy_extreme(int kind, Array x, Structure structure, rill_dtype output,
                    const Request& request);

}  // namespace rill::ops
