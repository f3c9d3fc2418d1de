// The matrix exponential, by scaling and squaring a Taylor polynomial. Unlike Pade's quotient, that
// takes only products, which every device has.
#include <cmath>

#include "ops/linalg/matmul.hpp"
#include "ops/linalg/stacks.hpp"
#include "ops/math.hpp"
#include "ops/reduce.hpp"
#include "ops/shape.hpp"

namespace rill::ops {
namespace {

// The polynomial has degree 20, in four blocks of five powers (Paterson and Stockmeyer).
constexpr int kBlockPowers = 5;
constexpr int kTaylorDegree = 20;
// Up to this size of matrix, the terms that it leaves out are below the rounding of a double.
constexpr double kTaylorReach = 1.4;

using Powers = std::array<Array, kBlockPowers + 1>;

// This and the counts of halvings keep two axes of length 1 for each matrix.
Array log2_of_norm(const Array& x) { return log2(max(sum(abs(x), -2, true), -1, true)); }

Array halvings_for(const Array& log2_of_excess) {
  return where(isfinite(log2_of_excess), maximum(ceil(log2_of_excess), 0), 0);
}

Array halved(const Array& x, const Array& count) { return x * exp2(-count); }

Array taylor_polynomial(const Powers& powers) {
  const auto coefficient = [](int n) { return 1 / std::tgamma(n + 1.0); };
  Array value = coefficient(kTaylorDegree) * powers.back();
  for (int first = kTaylorDegree - kBlockPowers;; first -= kBlockPowers) {
    for (int n = kBlockPowers - 1; n >= 0; --n) value = value + coefficient(first + n) * powers[n];
    if (first == 0) return value;
    value = multiply_matrices(value, powers.back());
  }
}

}  // namespace

Array expm(const Array& x, const Request& request) {
  const Array given = x.size() == 1 && x.rank() < 2 ? atleast_2d(strong(x)) : x;
  const Precision precision = numpy_precision(request, {&checked_squares(given, "x")});
  const Array a = convert(given, precision.working);
  if (a.size() == 0 || row_count(a) == 1) return precision.rounded(exp(a));

  // The first halvings only keep the powers in range.
  const int safe_log2 = real_type(a.dtype) == RILL_FLOAT64 ? 190 : 20;
  const Array early = halvings_for(log2_of_norm(a) - safe_log2);
  Powers powers;
  powers[0] = identity_like(a);
  powers[1] = halved(a, early);
  for (int n = 2; n <= kBlockPowers; ++n) powers[n] = multiply_matrices(powers[n - 1], powers[1]);
  // The roots of the powers' norms bound the series, and may be far below the norm itself (Al-Mohy
  // and Higham, 2009). Halving by the norm would lose digits.
  const Array growth = maximum(log2_of_norm(powers[4]) / 4, log2_of_norm(powers[5]) / 5);
  const Array late = halvings_for(growth - std::log2(kTaylorReach));
  for (int n = 1; n <= kBlockPowers; ++n) powers[n] = halved(powers[n], n * late);
  const Array halvings = early + late;

  // A triangular matrix has a known diagonal and known zeros, which each square starts from.
  const int64_t side = row_count(a);
  const Array is_below = tri(side, side, -1, RILL_BOOL);
  const Array is_above = matrix_transpose(is_below);
  const Array is_upper = ~any(is_below & (a != 0), {-2, -1}, true);
  const Array is_lower = ~any(is_above & (a != 0), {-2, -1}, true);
  const Array own_diagonal = expand_dims(diagonal(a), a.rank() - 1);
  const auto mended = [&](const Array& value, int64_t squarings) {
    const Array known = exp(halved(own_diagonal, maximum(halvings - squarings, 0)));
    const Array is_known = (is_upper | is_lower) & ~(is_below | is_above);
    return where(is_known, known, where((is_upper & is_below) | (is_lower & is_above), 0, value));
  };

  Array value = mended(taylor_polynomial(powers), 0);
  const int64_t most = read_integer(convert(max(halvings), RILL_INT64));
  for (int64_t done = 0; done < most; ++done) {
    value = where(halvings > done, mended(multiply_matrices(value, value), done + 1), value);
  }
  return precision.rounded(value);
}

}  // namespace rill::ops
