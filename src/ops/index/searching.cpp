// Binary searches: searchsorted and isin.
#include <rill/searching.h>
#include "api/call.hpp"
#include "ops/index/indexing.hpp"
#include "ops/shape/creation.hpp"
#include "ops/sort/sorting.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

bool is_exact_in(const Scalar& number, rill_dtype dtype) {
  if (is_integer(dtype)) return number.fits(dtype);
  if (real_type(dtype) != RILL_FLOAT32) return number.dtype() == RILL_BOOL;
  return std::complex<double>(std::complex<float>(number.complex())) == number.complex();
}

// As in NumPy, a scalar is not rounded to the other's type. One that needs no rounding saves
// widening the other.
rill_dtype comparing_type(const Array& a, const Array& b) {
  const rill_dtype promoted = promoted_type(std::array{&a, &b});
  const auto fits = [&](const Array& x) { return !x.is_weak || is_exact_in(x.scalar(), promoted); };
  return fits(a) && fits(b) ? promoted : promote(a.dtype, b.dtype);
}

// uint64 and a signed type promote to float64, which is not exact.
bool would_round(const Array& a, const Array& b, rill_dtype common) {
  return is_float(common) && is_integer(a.dtype) && is_integer(b.dtype);
}

// For such a pair. A value that the list's type cannot hold goes before or after all of it.
Array search_across_signs(const Array& sorted, const Array& values, bool after_equals) {
  const bool is_list_signed = is_signed(sorted.dtype);
  const rill_dtype dtype = is_list_signed ? RILL_INT64 : RILL_UINT64;
  const Array is_beyond = signbit(convert(values, RILL_INT64));
  return where(is_beyond, is_list_signed ? sorted.size() : 0,
               searchsorted(convert(sorted, dtype), convert(values, dtype), after_equals));
}

// Looks real values up among one or more candidates of their type.
class Lookup {
 public:
  Lookup(const Array& candidates) : sorted_(sort(stored(candidates), 0)) {}

  // The same for equal values, and different for different candidates.
  Array rank(const Array& values) const { return searchsorted(sorted_, values, false); }
  Array has(const Array& values, const Array& ranks) const {
    return take(sorted_, ranks, 0, RILL_BOUND_CLIP) == values;
  }
  Array has(const Array& values) const { return has(values, rank(values)); }

 private:
  Array sorted_;
};

// Complex numbers have no order, but the pairs of their parts' ranks do.
Array has_complex(const Array& x, const Array& candidates) {
  const int64_t count = candidates.size();
  if (count > UINT32_MAX) {
    fail(RILL_ERROR_UNSUPPORTED, "there are ", count, " complex candidates; the limit is 2^32 - 1");
  }
  Array found = constant(true, RILL_BOOL);
  Array x_keys = constant(0, RILL_UINT64);
  Array candidate_keys = x_keys;
  const auto with_digit = [&](const Array& keys, const Array& ranks) {
    return keys * count + convert(ranks, RILL_UINT64);
  };
  for (const auto part : {real_part, imag_part}) {
    const Array x_part = part(x);
    const Array candidate_part = part(candidates);
    const Lookup lookup(candidate_part);
    const Array ranks = lookup.rank(x_part);
    found = logical_and(found, lookup.has(x_part, ranks));
    x_keys = with_digit(x_keys, ranks);
    candidate_keys = with_digit(candidate_keys, lookup.rank(candidate_part));
  }
  return logical_and(found, Lookup(candidate_keys).has(x_keys));
}

Array is_among(const Array& x, const Array& candidates) {
  if (x.size() == 0 || candidates.size() == 0) {
    return full(weak(false), RILL_BOOL, x.shape());
  }
  const rill_dtype common = comparing_type(x, candidates);
  const bool by_bits = would_round(x, candidates, common);
  const auto prepared = [&](const Array& array) {
    return by_bits ? convert(strong(array), RILL_INT64) : convert(array, common);
  };
  const Array values = prepared(x);
  const Array list = reshape(prepared(candidates), {candidates.size()});
  if (is_complex(common)) return has_complex(values, list);
  const Array found = Lookup(list).has(values);
  return by_bits ? logical_and(found, values >= 0) : found;
}

}  // namespace

Array searchsorted(const Array& sorted, const Array& values, bool after_equals) {
  if (sorted.size() == 0) return full(weak(0), RILL_INT64, values.shape());
  const rill_dtype dtype = sorted.dtype == RILL_BOOL ? RILL_UINT8 : without_half(sorted.dtype);
  const Array first = slice_at(row_major(convert(sorted, dtype)), 0, 0);
  return search_step(first, sorted.size(), convert(values, dtype), after_equals);
}

}  // namespace rill::ops

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_searchsorted(rill_array* result, rill_array sorted, rill_array values,
                              rill_side side, rill_array sorter, const rill_options* options) {
  return run(__func__, [&](Call& call) {
    Array list = call.array(sorted, "sorted");
    const Array& sought = call.array(values, "values");
    const Array& order = call.optional_array(sorter, "sorter");
    call.begin(result, options, kAllButDtype);
    if (side != RILL_SIDE_LEFT && side != RILL_SIDE_RIGHT) {
      fail(RILL_ERROR_ARGUMENT, "side is ", side, ", which is not a rill_side");
    }
    if (list.rank() != 1)
      fail(RILL_ERROR_SHAPE, "sorted has shape ", list.shape(), ", not one axis");
    const rill_dtype dtype = comparing_type(list, sought);
    if (is_complex(dtype)) {
      fail(RILL_ERROR_TYPE, "sorted and values promote to ", name_of(dtype),
           ", which has no order");
    }
    if (order) {
      if (integer_argument(order, "sorter").shape() != list.shape()) {
        fail(RILL_ERROR_SHAPE, "sorter has shape ", order.shape(), ", and sorted has ",
             list.shape());
      }
      list = take(list, order, 0, RILL_BOUND_RAISE);
    }
    const bool after_equals = side == RILL_SIDE_RIGHT;
    call.finish(would_round(list, sought, dtype)
                    ? search_across_signs(list, strong(sought), after_equals)
                    : searchsorted(convert(list, dtype), convert(sought, dtype), after_equals));
  });
}

rill_status rill_isin(rill_array* result, rill_array x, rill_array candidates, bool invert,
                      const rill_options* options) {
  return run(__func__, [&](Call& call) {
    const Array& values = call.array(x, "x");
    const Array& list = call.array(candidates, "candidates");
    call.begin(result, options, kAllButDtype);
    Array found = is_among(values, list);
    if (invert) found = logical_not(found);
    call.finish(std::move(found));
  });
}
