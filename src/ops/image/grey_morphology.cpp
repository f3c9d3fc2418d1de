// Grey erosion and dilation, and what is made of them.
#include <cmath>

#include "ops/image.hpp"
#include "ops/image/output.hpp"
#include "ops/image/picking.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/shape/padding.hpp"

namespace rill::ops {
namespace {

// Up to this, a term for each place is faster than a reduction over such short rows.
constexpr size_t kMostUnrolledHeights = 27;

// The extreme of each window's elements plus their heights. SciPy adds the first height in double
// precision and the others in the image's type, where integers wrap around.
Array extreme_with_heights(bool is_least, Array x, Structure structure,
                           const std::vector<double>& heights) {
  if (!is_inexact(x.dtype)) structure.along.truncate_fill();
  structure.along.sort_as_in_scipy();
  const Window window = structure.along.box(structure.sizes);
  if (x.size() == 0) return copy_step(x);
  if (x.dtype == RILL_BOOL) x = convert(x, RILL_UINT8);
  const int rank = x.rank();
  Dims before, shape;
  Axes places;
  for (int axis = 0; axis < rank; ++axis) {
    before.push_back(-window.starts[axis]);
    shape.push_back(x.shape()[axis] + window.sizes[axis] - 1);
    places.push_back(rank + axis);
  }
  const Array padded =
      pad(stored(x), before, shape, window.border.pad_mode(), convert(window.border.fill, x.dtype));
  const Array windows =
      sliding_window_view(padded, {window.sizes.data(), static_cast<size_t>(rank)});

  std::vector<uint8_t> others = structure.footprint;
  others.resize(heights.size(), 1);
  const int64_t first =
      std::ranges::find_if(others, [](uint8_t place) { return place != 0; }) - others.begin();
  others[first] = 0;
  const auto at_place = [&](Array box, int64_t place) {
    for (int axis = rank - 1; axis >= 0; place /= window.sizes[axis--]) {
      box = slice_at(box, -1, place % window.sizes[axis]);
    }
    return box;
  };
  const auto pick = [&](const Array& a, const Array& b) {
    return is_least ? minimum(a, b) : maximum(a, b);
  };
  Array extreme = convert(at_place(windows, first), widest_float()) + heights[first];
  if (std::ranges::count(others, 0) == std::ssize(others)) return extreme;

  const std::vector<float> narrow(heights.begin(), heights.end());
  const void* host =
      widest_float() == RILL_FLOAT64 ? static_cast<const void*>(heights.data()) : narrow.data();
  Array table = upload(host, widest_float(), window.sizes);
  if (is_integer(x.dtype)) table = convert(table, RILL_INT64);
  table = convert(table, x.dtype);
  if (others.size() <= kMostUnrolledHeights) {
    Array rest;
    for (int64_t place = first + 1; place < std::ssize(others); ++place) {
      if (others[place] == 0) continue;
      const Array term = at_place(windows, place) + at_place(table, place);
      rest = rest ? pick(rest, term) : term;
    }
    return pick(extreme, rest);
  }
  const double far = is_least ? INFINITY : -INFINITY;
  const Array never =
      is_float(x.dtype) ? weak(far)
                        : weak(integer_scalar(is_least ? highest_of(x.dtype) : lowest_of(x.dtype)));
  const Array terms = where(upload_values(context(), others.data(), RILL_BOOL, window.sizes),
                            windows + table, never);
  const Array rest = reduce(terms, is_least ? RILL_COMBINE_MIN : RILL_COMBINE_MAX, places);
  return pick(extreme, rest);
}

class GreyWindow {
 public:
  GreyWindow(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
             const AxisList& axes, Numbers<int64_t> origins, Numbers<rill_border> borders,
             const Array& cval, Numbers<double> heights)
      : dtype_(x.dtype),
        structure_(FilterAxes::as_in_scipy(x, axes, origins, borders, cval), sizes, footprint),
        heights_(heights.begin(), heights.end()) {
    check_ordered(x, "x");
    if (heights && std::ssize(heights) != element_count(structure_.sizes)) {
      fail(RILL_ERROR_ARGUMENT, "heights has ", heights.size(), " values for a box of ",
           element_count(structure_.sizes));
    }
  }

  Array eroded(const Array& x, rill_dtype output = RILL_DTYPE_DEFAULT,
               const Request& request = {}) const {
    if (heights_.empty()) return scipy_extreme(RILL_WINDOW_MIN, x, structure_, output, request);
    std::vector<double> depths = heights_;
    for (double& depth : depths) depth = -depth;
    return in_output_type(extreme_with_heights(true, x, structure_, depths), output);
  }

  Array dilated(const Array& x, rill_dtype output = RILL_DTYPE_DEFAULT,
                const Request& request = {}) const {
    Structure reversed = structure_;
    reversed.reverse();
    if (heights_.empty()) return scipy_extreme(RILL_WINDOW_MAX, x, reversed, output, request);
    const std::vector<double> heights(heights_.rbegin(), heights_.rend());
    return in_output_type(extreme_with_heights(false, x, reversed, heights), output);
  }

  // The type of a result that goes on to another step. With heights, bools are bytes, as in SciPy.
  rill_dtype between() const {
    return dtype_ == RILL_BOOL && !heights_.empty() ? RILL_UINT8 : dtype_;
  }

 private:
  Array in_output_type(const Array& values, rill_dtype output) const {
    output = output_type(dtype_, output);
    return convert(as_output(values, output == RILL_BOOL ? RILL_UINT8 : output), output);
  }

  rill_dtype dtype_;
  Structure structure_;
  std::vector<double> heights_;
};

// A sum or a difference in the type of one of its terms, which must be of the same kind or above.
Array in_type_of_term(const Array& value, const Array& term) {
  if (!casts_within_kind(value.dtype, term.dtype)) {
    fail(RILL_ERROR_TYPE, "the output is ", name_of(term.dtype), ", and the result is ",
         name_of(value.dtype));
  }
  return convert(value, term.dtype);
}

Array grey_difference(const Array& a, const Array& b) {
  return a.dtype == RILL_BOOL && b.dtype == RILL_BOOL ? a ^ b : a - b;
}

}  // namespace

// They all take the same arguments.
#define RILL_GREY_ARGUMENTS                                                                 \
  const Array &x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint, const AxisList &axes, \
      Numbers<int64_t> origins, Numbers<rill_border> borders, const Array &cval,            \
      Numbers<double> heights, rill_dtype output

Array grey_erosion(RILL_GREY_ARGUMENTS, const Request& request) {
  return GreyWindow(x, sizes, footprint, axes, origins, borders, cval, heights)
      .eroded(x, output, request);
}

Array grey_dilation(RILL_GREY_ARGUMENTS, const Request& request) {
  return GreyWindow(x, sizes, footprint, axes, origins, borders, cval, heights)
      .dilated(x, output, request);
}

Array grey_opening(RILL_GREY_ARGUMENTS, const Request& request) {
  const GreyWindow window(x, sizes, footprint, axes, origins, borders, cval, heights);
  return window.dilated(window.eroded(x, window.between()), output, request);
}

Array grey_closing(RILL_GREY_ARGUMENTS, const Request& request) {
  const GreyWindow window(x, sizes, footprint, axes, origins, borders, cval, heights);
  return window.eroded(window.dilated(x, window.between()), output, request);
}

Array white_tophat(RILL_GREY_ARGUMENTS) {
  const Array opened =
      grey_opening(x, sizes, footprint, axes, origins, borders, cval, heights, output);
  return in_type_of_term(grey_difference(x, opened), opened);
}

Array black_tophat(RILL_GREY_ARGUMENTS) {
  const Array closed =
      grey_closing(x, sizes, footprint, axes, origins, borders, cval, heights, output);
  return in_type_of_term(grey_difference(closed, x), closed);
}

Array morphological_gradient(RILL_GREY_ARGUMENTS) {
  const GreyWindow window(x, sizes, footprint, axes, origins, borders, cval, heights);
  const Array eroded = window.eroded(x, output);
  return in_type_of_term(window.dilated(x) - eroded, eroded);
}

Array morphological_laplace(RILL_GREY_ARGUMENTS) {
  const GreyWindow window(x, sizes, footprint, axes, origins, borders, cval, heights);
  const Array eroded = window.eroded(x, output);
  const Array both = in_type_of_term(window.dilated(x) + eroded, eroded);
  return in_type_of_term(in_type_of_term(both - x, eroded) - x, eroded);
}

#undef RILL_GREY_ARGUMENTS

}  // namespace rill::ops
