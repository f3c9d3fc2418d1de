#pragma once

#include <functional>
#include <string>

#include "abi/device.hpp"
#include "catalogue/case.hpp"

namespace rill::testing {

// Guard zones around `count` elements, which are left unwritten if there is no fill.
Bytes make_array(rill_dtype dtype, int64_t start, int64_t count, const Fill& fill, uint64_t seed);
bool is_unwritten(const Bytes& bytes, int64_t place, rill_dtype dtype);

// Elements with the same bits always agree, and unwritten ones only so.
struct Agreement {
  Tolerance tolerance;
  bool any_nan = false;
  bool any_zero = false;
};

// Throws with the first place that disagrees, both values, and how many places do.
void require_agreement(const std::string& what, const Bytes& actual, const Bytes& expected,
                       rill_dtype dtype, const Agreement& agreement = {},
                       const std::function<std::string(int64_t)>& describe_place = {});

}  // namespace rill::testing
