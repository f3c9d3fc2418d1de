// The filters that pick one element of each window.
#include "ops/image.hpp"
#include "ops/image/output.hpp"
#include "ops/image/picking.hpp"

namespace rill::ops {
namespace {

// The footprints of filter.h come without a count.
Structure uncounted_structure(const FilterAxes& along, Numbers<int64_t> sizes,
                              Numbers<uint8_t> footprint) {
  Structure structure(along, sizes);
  const auto places = static_cast<size_t>(element_count(structure.sizes));
  if (footprint) structure.set_footprint({footprint.data(), places});
  return structure;
}

Array scipy_ranked(const Array& x, std::optional<int64_t> rank, Structure structure,
                   rill_dtype output, const Request& request) {
  output = output_type(x.dtype, output);
  if (!is_inexact(x.dtype)) structure.along.truncate_fill();
  structure.along.sort_as_in_scipy();
  const Picker pick(RILL_WINDOW_RANK, structure, rank);
  return as_output(pick(x, if_final(request, x.dtype == output)), output);
}

}  // namespace

Array minimum_filter(const Array& x, const AxisList& axes, Numbers<int64_t> sizes,
                     Numbers<uint8_t> footprint, Numbers<int64_t> origins, rill_border border,
                     const Array& fill, const Request& request) {
  const auto along = FilterAxes::strict(x, axes, origins, border, fill);
  return Picker(RILL_WINDOW_MIN, uncounted_structure(along, sizes, footprint))(x, request);
}

Array maximum_filter(const Array& x, const AxisList& axes, Numbers<int64_t> sizes,
                     Numbers<uint8_t> footprint, Numbers<int64_t> origins, rill_border border,
                     const Array& fill, const Request& request) {
  const auto along = FilterAxes::strict(x, axes, origins, border, fill);
  return Picker(RILL_WINDOW_MAX, uncounted_structure(along, sizes, footprint))(x, request);
}

Array median_filter(const Array& x, const AxisList& axes, Numbers<int64_t> sizes,
                    Numbers<uint8_t> footprint, Numbers<int64_t> origins, rill_border border,
                    const Array& fill, const Request& request) {
  const auto along = FilterAxes::strict(x, axes, origins, border, fill);
  return Picker(RILL_WINDOW_RANK, uncounted_structure(along, sizes, footprint))(x, request);
}

Array rank_filter(const Array& x, const AxisList& axes, int64_t rank, Numbers<int64_t> sizes,
                  Numbers<uint8_t> footprint, Numbers<int64_t> origins, rill_border border,
                  const Array& fill, const Request& request) {
  const auto along = FilterAxes::strict(x, axes, origins, border, fill);
  return Picker(RILL_WINDOW_RANK, uncounted_structure(along, sizes, footprint), rank)(x, request);
}

Array ndimage_minimum_filter(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                             const AxisList& axes, Numbers<int64_t> origins,
                             Numbers<rill_border> borders, const Array& cval, rill_dtype output,
                             const Request& request) {
  const Structure structure(FilterAxes::as_in_scipy(x, axes, origins, borders, cval), sizes,
                            footprint);
  return scipy_extreme(RILL_WINDOW_MIN, x, structure, output, request);
}

Array ndimage_maximum_filter(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                             const AxisList& axes, Numbers<int64_t> origins,
                             Numbers<rill_border> borders, const Array& cval, rill_dtype output,
                             const Request& request) {
  const Structure structure(FilterAxes::as_in_scipy(x, axes, origins, borders, cval), sizes,
                            footprint);
  return scipy_extreme(RILL_WINDOW_MAX, x, structure, output, request);
}

Array ndimage_median_filter(const Array& x, Numbers<int64_t> sizes, Numbers<uint8_t> footprint,
                            const AxisList& axes, Numbers<int64_t> origins, rill_border border,
                            const Array& cval, rill_dtype output, const Request& request) {
  const Structure structure(FilterAxes::as_in_scipy(x, axes, origins, {border}, cval), sizes,
                            footprint);
  return scipy_ranked(x, std::nullopt, structure, output, request);
}

Array ndimage_rank_filter(const Array& x, int64_t rank, Numbers<int64_t> sizes,
                          Numbers<uint8_t> footprint, const AxisList& axes,
                          Numbers<int64_t> origins, rill_border border, const Array& cval,
                          rill_dtype output, const Request& request) {
  const Structure structure(FilterAxes::as_in_scipy(x, axes, origins, {border}, cval), sizes,
                            footprint);
  return scipy_ranked(x, rank, structure, output, request);
}

Array ndimage_percentile_filter(const Array& x, double percentile, Numbers<int64_t> sizes,
                                Numbers<uint8_t> footprint, const AxisList& axes,
                                Numbers<int64_t> origins, rill_border border, const Array& cval,
                                rill_dtype output, const Request& request) {
  if (!(std::abs(percentile) <= 100)) {
    fail(RILL_ERROR_ARGUMENT, "percentile is ", percentile, ", and must be from -100 to 100");
  }
  const Structure structure(FilterAxes::as_in_scipy(x, axes, origins, {border}, cval), sizes,
                            footprint);
  const int64_t count = element_count(structure.sizes) - std::ranges::count(structure.footprint, 0);
  const double place =
      static_cast<double>(count) * (percentile < 0 ? percentile + 100 : percentile) / 100;
  return scipy_ranked(x, std::min(static_cast<int64_t>(place), count - 1), structure, output,
                      request);
}

}  // namespace rill::ops
