#include "ops/interpolate/tridiagonal.hpp"

#include <bit>

#include "ops/linalg.hpp"
#include "ops/shape.hpp"
#include "ops/signal/lines.hpp"
#include "ops/view/views.hpp"

namespace rill::ops {
namespace {

Array block_product(const Array& a, const Array& b) {
  Array total = a(kAll, kAll, Slice{.stop = 1}) * b(kAll, Slice{.stop = 1});
  for (int64_t k = 1; k < length_of(a); ++k) {
    total = total + a(kAll, kAll, Slice{k, k + 1}) * b(kAll, Slice{k, k + 1});
  }
  return total;
}

Array with_zero_rows(const Array& x, int64_t before, int64_t after) {
  return pad(x, {before, after, 0, 0, 0, 0});
}

// For one row fewer than a power of two. The odd rows make such a system without the even ones.
// NOLINTNEXTLINE(misc-no-recursion): once for each halving
Array reduce_and_solve(const BlockTridiagonal& system) {
  const auto& [lower, diagonal, upper, right] = system;
  const Slice even{.step = 2};
  const Array pivots = diagonal(even);
  const Array inverse = length_of(pivots) == 1 ? computed(1 / pivots) : inv(pivots);
  if (diagonal.shape()[0] == 1) return block_product(inverse, right);

  const Slice odd{.start = 1, .step = 2};
  const Slice before{0, -1, 2};
  const Slice after{.start = 2, .step = 2};
  const Slice but_last{.stop = -1};
  const Slice but_first{.start = 1};
  const Array from_before = -block_product(lower(odd), inverse(but_last));
  const Array from_after = -block_product(upper(odd), inverse(but_first));
  const auto joined = [&](const Array& own, const Array& of_before, const Array& of_after) {
    return computed(own(odd) + block_product(from_before, of_before(before)) +
                    block_product(from_after, of_after(after)));
  };
  const Array odds = reduce_and_solve(
      {computed(block_product(from_before, lower(before))), joined(diagonal, upper, lower),
       computed(block_product(from_after, upper(after))), joined(right, right, right)});
  const Array around = with_zero_rows(odds, 1, 1);
  Array x = new_array(right.dtype, right.shape());
  store(x(odd), around(Slice{1, -1}));
  store(x(even), block_product(inverse, right(even) - block_product(lower(even), around(but_last)) -
                                            block_product(upper(even), around(but_first))));
  return x;
}

}  // namespace

Array solve_by_cyclic_reduction(const BlockTridiagonal& system) {
  const int64_t rows = system.diagonal.shape()[0];
  const int64_t added = static_cast<int64_t>(std::bit_ceil<uint64_t>(rows + 1)) - 1 - rows;
  const Array diagonal = with_zero_rows(system.diagonal, 0, added);
  store(diagonal(Slice{.start = rows}), identity(length_of(diagonal), diagonal.dtype));
  const Array x = reduce_and_solve({with_zero_rows(system.lower, 0, added), diagonal,
                                    with_zero_rows(system.upper, 0, added),
                                    with_zero_rows(system.right, 0, added)});
  return x(Slice{.stop = rows});
}

}  // namespace rill::ops
