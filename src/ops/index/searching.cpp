// Binary searches: searchsorted and digitize.
#include <bit>

#include "ops/index/indexing.hpp"
#include "ops/reduce/reduction.hpp"
#include "ops/shape.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

bool is_exact_in(const Scalar& number, rill_dtype dtype) {
  if (is_integer(dtype)) return number.fits(dtype);
  if (real_type(dtype) != RILL_FLOAT32) return number.dtype() == RILL_BOOL;
  return std::complex<double>(std::complex<float>(number.complex())) == number.complex();
}

Array search_in_one_type(const Array& sorted, const Array& values, bool after_equals) {
  if (sorted.size() == 0) return full(weak(0), RILL_INT64, values.shape());
  const rill_dtype dtype = sorted.dtype == RILL_BOOL ? RILL_UINT8 : without_half(sorted.dtype);
  const Array first = slice_at(row_major(convert(sorted, dtype)), 0, 0);
  return search_step(first, sorted.size(), convert(values, dtype), after_equals);
}

// For uint64 and a signed type. A value that the list's type cannot hold goes before or after it.
Array search_across_signs(const Array& sorted, const Array& values, bool after_equals) {
  const bool is_list_signed = is_signed(sorted.dtype);
  const rill_dtype dtype = is_list_signed ? RILL_INT64 : RILL_UINT64;
  const Array is_beyond = signbit(convert(values, RILL_INT64));
  return where(is_beyond, is_list_signed ? sorted.size() : 0,
               search_in_one_type(convert(sorted, dtype), convert(values, dtype), after_equals));
}

// For complex numbers, as `sort` orders them.
Array comes_before(const Array& a, const Array& b) {
  const auto nans = [](const Array& z) {
    return 2 * convert(isnan(real_part(z)), RILL_INT32) + isnan(imag_part(z));
  };
  const Array by_parts = (real_part(a) < real_part(b)) |
                         (~(real_part(a) > real_part(b)) & (imag_part(a) < imag_part(b)));
  return where(nans(a) == nans(b), by_parts, nans(a) < nans(b));
}

// The search step compares only real numbers, so this settles one bit of each place at a time.
Array search_complex(const Array& sorted, const Array& values, bool after_equals) {
  Array places = zeros(RILL_INT64, values.shape());
  for (uint64_t bit = std::bit_floor(static_cast<uint64_t>(sorted.size())); bit > 0; bit /= 2) {
    const Array further = places + static_cast<int64_t>(bit);
    const Array passed = take(sorted, further - 1, 0, RILL_INDEX_CLIP);
    const Array goes_on =
        after_equals ? ~comes_before(values, passed) : comes_before(passed, values);
    places = where(goes_on & (further <= sorted.size()), further, places);
  }
  return places;
}

}  // namespace

rill_dtype comparing_type(const Array& a, const Array& b) {
  const rill_dtype promoted = promoted_type(std::array{&a, &b});
  const auto fits = [&](const Array& x) { return !x.is_weak || is_exact_in(x.scalar(), promoted); };
  return fits(a) && fits(b) ? promoted : promote(a.dtype, b.dtype);
}

bool would_round(const Array& a, const Array& b, rill_dtype common) {
  return is_float(common) && is_integer(a.dtype) && is_integer(b.dtype);
}

Array searchsorted(const Array& sorted, const Array& values, rill_side side, const Array& sorter) {
  checked_vector(sorted, "sorted");
  const rill_dtype dtype = comparing_type(sorted, values);
  if (sorter && integer_argument(sorter, "sorter").shape() != sorted.shape()) {
    fail(RILL_ERROR_SHAPE, "sorter has shape ", sorter.shape(), ", and sorted has ",
         sorted.shape());
  }
  const Array list = sorter ? take(sorted, sorter, 0) : sorted;
  const bool after_equals = side == RILL_SIDE_RIGHT;
  if (is_complex(dtype)) {
    return search_complex(convert(list, dtype), convert(values, dtype), after_equals);
  }
  if (would_round(list, values, dtype))
    return search_across_signs(list, strong(values), after_equals);
  return search_in_one_type(convert(list, dtype), convert(values, dtype), after_equals);
}

Array digitize(const Array& x, const Array& bins, bool right) {
  check_ordered(x, "x");
  checked_vector(bins, "bins");
  const rill_side side = right ? RILL_SIDE_LEFT : RILL_SIDE_RIGHT;
  const Array earlier = bins(Slice{.stop = -1});
  const Array later = bins(Slice{.start = 1});
  if (!read_any(later < earlier)) return searchsorted(bins, x, side);
  if (read_any(later > earlier)) fail(RILL_ERROR_ARGUMENT, "bins neither rises nor falls");
  return bins.size() - searchsorted(bins(kBackward), x, side);
}

}  // namespace rill::ops
