// Membership, by a map of the candidates' range or by binary searches among them.
#include "ops/index/indexing.hpp"
#include "ops/shape.hpp"
#include "ops/sort.hpp"
#include "ops/sort/value_range.hpp"
#include "ops/view.hpp"

namespace rill::ops {
namespace {

constexpr int64_t kLeastMapped = 4096;

// Looks real values up among one or more candidates of their type.
class Lookup {
 public:
  Lookup(const Array& candidates) : sorted_(sort(stored(candidates), 0)) {}

  // The same for equal values, and different for different candidates.
  Array rank(const Array& values) const { return searchsorted(sorted_, values); }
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

Array has_real(const Array& x, const Array& candidates) {
  // Finding a range waits, which costs nothing where the work runs at the call.
  const Context& call = context();
  if (call.device().has(RILL_DEVICE_HOST_MEMORY) && call.stream == &call.device().own_stream() &&
      call.stream->capture() == nullptr && candidates.storage && x.storage &&
      x.size() >= kLeastMapped) {
    if (const auto range = ValueRange::if_narrow({&candidates, 1}, x.size() + candidates.size())) {
      return range->has(range->presence({&candidates, 1}), x);
    }
  }
  return Lookup(candidates).has(x);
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
  const Array found = has_real(values, list);
  return by_bits ? logical_and(found, values >= 0) : found;
}

}  // namespace

Array isin(const Array& x, const Array& candidates, bool invert) {
  return invert ? logical_not(is_among(x, candidates)) : is_among(x, candidates);
}

}  // namespace rill::ops
