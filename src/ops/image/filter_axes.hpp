// The arguments that filters share: where the window slides, and what lies beyond the ends.
#pragma once

#include <vector>

#include "ops/signal/window.hpp"

namespace rill::ops {

// One value for so many axes, or one for each, as one for each.
template <class T>
std::vector<T> for_each_axis(std::span<const T> values, int count, const char* name) {
  if (values.size() == 1) return std::vector<T>(count, values[0]);
  if (std::ssize(values) != count) {
    fail(RILL_ERROR_ARGUMENT, name, " has ", values.size(), " values for ", count, " axes");
  }
  return {values.begin(), values.end()};
}

class FilterAxes {
 public:
  // As filter.h takes them, where only a constant border may have a fill.
  static FilterAxes strict(const Array& x, const AxisList& axes, Numbers<int64_t> origins,
                           rill_border border, const Array& fill);
  // As ndimage.h does, where other borders ignore it, and a whole number widens no type.
  static FilterAxes as_in_scipy(const Array& x, const AxisList& axes, Numbers<int64_t> origins,
                                Numbers<rill_border> borders, const Array& cval);

  const Axes& axes() const { return axes_; }
  int count() const { return axes_.size(); }
  // A weak scalar, which is false if no border has a fill.
  const Array& fill() const { return fill_; }
  bool borders_differ() const;

  template <class T>
  std::vector<T> each(std::span<const T> values, const char* name) const {
    return for_each_axis(values, count(), name);
  }
  // The same for a list that may be left out, and is then all 0.
  template <class T>
  std::vector<T> each_or_zero(std::span<const T> values, const char* name) const {
    return values.empty() ? std::vector<T>(count()) : each(values, name);
  }

  // The window along the axis at that place in the list, and along all of them at once.
  Window line(int place, int64_t size) const;
  Window box(std::span<const int64_t> sizes) const;
  // Fails unless they can be those of a box, whatever its origins.
  void check_sizes(std::span<const int64_t> sizes) const;

  // For a window of these sizes that is about to be reversed.
  void reverse_origins(std::span<const int64_t> sizes);
  // SciPy lays weights and footprints over the axes in ascending order, however they are listed.
  // The origins follow their axes only if some are left out.
  void sort_as_in_scipy();
  // Drops the fraction, as SciPy does beside integers and bools.
  void truncate_fill();

 private:
  FilterAxes(const Array& x, const AxisList& axes, Numbers<int64_t> origins,
             Numbers<rill_border> borders, Array fill);
  Border border(int place) const;

  Dims shape_;
  Axes axes_;
  std::vector<int64_t> origins_;
  std::vector<rill_border> borders_;  // one for all, or one for each
  Array fill_;
};

// The `cval` of ndimage.h as a fill, for a border that takes one.
Array fill_from_cval(const Array& cval);

}  // namespace rill::ops
