// The inputs on which to try an operation that treats all types and layouts alike.
#pragma once

#include "support/support.hpp"

namespace rill::test {

// If thorough, every type of those kinds and every layout; else one reversed float32 input. Values
// are small integers, so sums are exact.
inline void for_each_variant(const Shape& shape, const char* kinds,
                             FunctionRef<void(const Input&)> test) {
  const auto try_one = [&](DType dtype, Layout layout) {
    SCOPED_TRACE(dtype_name(dtype) + describe(shape) + " " + layout_name(layout));
    const Reference whole = map(random_values(dtype, shape, 1, -4, 4), dtype, [](Value v) {
      return Value(std::round(v.real()), std::round(v.imag()));
    });
    const Input x = make_input(whole, layout);
    test(x);
    expect_equal(x.array, x.values);
  };
  for (const DType dtype : types_to_try({kFloat32}, kinds)) try_one(dtype, Layout::kReversed);
  if (!thorough()) return;
  for (const Layout layout : kAllLayouts) try_one(kFloat32, layout);
}

// Just past a warp, a block and 2^16. Each is another kernel where kernels are compiled.
inline std::vector<int64_t> lengths_to_try() {
  if (thorough()) return {0, 1, 33, 1025, 65537};
  return {0, 65537};
}

inline Array integers(const Values& values) { return array_of(kInt64, values); }

// A stored 0, 1, 2 and so on.
inline Array counting(const Shape& shape) { return upload(iota(kInt64, shape)); }

inline int64_t as_index(Value value) { return static_cast<int64_t>(value.real()); }

}  // namespace rill::test

// For cases that only the code above the backends can get wrong, and that would cost many kernels.
#define SKIP_UNLESS_THOROUGH() \
  if (!thorough()) GTEST_SKIP() << "needs RILL_TEST_THOROUGH=1 on this backend"
