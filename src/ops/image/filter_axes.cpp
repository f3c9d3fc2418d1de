#include "ops/image/filter_axes.hpp"

#include <cmath>

namespace rill::ops {
namespace {

// A float that int64 can hold, as an integer. Any other weak scalar stays as it is.
Array without_fraction(const Array& fill) {
  const bool fits = is_float(fill.dtype) && std::abs(fill.scalar().real()) < 0x1p63;
  return fits ? weak(static_cast<int64_t>(fill.scalar().real())) : fill;
}

}  // namespace

Array fill_from_cval(const Array& cval) {
  if (!cval || scalar_argument(cval, "cval").complex() == 0.0) return weak(false);
  const double value = cval.scalar().real();
  return value == std::trunc(value) ? without_fraction(cval) : cval;
}

FilterAxes::FilterAxes(const Array& x, const AxisList& axes, Numbers<int64_t> origins,
                       Numbers<rill_border> borders, Array fill)
    : shape_(x.shape()),
      axes_(axes.of(x.rank())),
      origins_(each_or_zero(origins, "origins")),
      borders_(borders.begin(), borders.end()),
      fill_(std::move(fill)) {
  if (borders_.empty()) borders_.push_back(RILL_BORDER_REFLECT);
  each<rill_border>(borders_, "borders");
  for (const rill_border border : borders_) checked_border(border, {});
}

FilterAxes FilterAxes::strict(const Array& x, const AxisList& axes, Numbers<int64_t> origins,
                              rill_border border, const Array& fill) {
  return {x, axes, origins, {border}, checked_border(border, fill).fill};
}

FilterAxes FilterAxes::as_in_scipy(const Array& x, const AxisList& axes, Numbers<int64_t> origins,
                                   Numbers<rill_border> borders, const Array& cval) {
  const bool has_fill = std::ranges::count(borders, RILL_BORDER_CONSTANT) > 0;
  return {x, axes, origins, borders, fill_from_cval(has_fill ? cval : Array())};
}

bool FilterAxes::borders_differ() const {
  return std::ranges::count(borders_, borders_[0]) != std::ssize(borders_);
}

Border FilterAxes::border(int place) const {
  const rill_border border = borders_[borders_.size() == 1 ? 0 : place];
  return checked_border(border, border == RILL_BORDER_CONSTANT ? fill_ : Array());
}

Window FilterAxes::line(int place, int64_t size) const {
  Window window(shape_, border(place));
  window.centre(axes_[place], size, origins_[place]);
  return window;
}

Window FilterAxes::box(std::span<const int64_t> sizes) const {
  if (borders_differ()) {
    fail(RILL_ERROR_ARGUMENT,
         "the borders differ, and only a separable filter takes one for each axis");
  }
  Window window(shape_, border(0));
  for (int place = 0; place < count(); ++place) {
    window.centre(axes_[place], sizes[place], origins_[place]);
  }
  return window;
}

void FilterAxes::check_sizes(std::span<const int64_t> sizes) const {
  Window window(shape_, {});
  for (int place = 0; place < count(); ++place) window.centre(axes_[place], sizes[place], 0);
}

void FilterAxes::reverse_origins(std::span<const int64_t> sizes) {
  for (int place = 0; place < count(); ++place) {
    // No window takes the least int64, whose negative would overflow.
    origins_[place] = (sizes[place] % 2 == 0 ? -1 : 0) - std::max(origins_[place], -INT64_MAX);
  }
}

void FilterAxes::sort_as_in_scipy() {
  const Axes listed = axes_;
  const std::vector<int64_t> origins = origins_;
  std::ranges::sort(axes_);
  for (int place = 0; count() < shape_.size() && place < count(); ++place) {
    origins_[place] = origins[std::ranges::find(listed, axes_[place]) - listed.begin()];
  }
}

void FilterAxes::truncate_fill() { fill_ = without_fraction(fill_); }

}  // namespace rill::ops
