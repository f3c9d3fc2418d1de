#include "analysis.h"

#include "steps.h"

const double kPercentiles[kPercentileCount] = {1, 25, 50, 75, 99};

static rill_array one_if_zero(rill_array x) {
  return binary(rill_add, x, binary(rill_equal, x, number(0)));
}

rill_array standardise(rill_array x) {
  /* Going to [0, 1] first makes a constant column exactly zero, and keeps squares in range. */
  const rill_array least = reduce(rill_min, x, 0);
  const rill_array range = binary(rill_subtract, reduce(rill_max, x, 0), least);
  const rill_array unit = binary(rill_divide, binary(rill_subtract, x, least), one_if_zero(range));
  const rill_array centred = binary(rill_subtract, unit, reduce(rill_mean, unit, 0));
  const rill_array deviation = unary(rill_sqrt, reduce(rill_mean, unary(rill_square, centred), 0));
  return binary(rill_divide, centred, one_if_zero(deviation));
}

rill_array covariance(rill_array standard) {
  const rill_array products = binary(rill_matmul, unary(rill_matrix_transpose, standard), standard);
  return binary(rill_divide, products, number((double)length(standard, 0)));
}

rill_array spectrum(rill_array standard) {
  rill_array* transform = temporary();
  check(rill_fft(transform, standard, -1, 0, RILL_FFT_NORM_ORTHO, NULL));
  const rill_array half = slice(*transform, 0, length(standard, 0) / 2 + 1);
  return reduce(rill_mean, unary(rill_square, unary(rill_abs, half)), 1);
}

rill_array percentiles(rill_array standard) {
  const int64_t size = length(standard, 0) * length(standard, 1);
  const int64_t count = kPercentileCount;
  rill_array *flat = temporary(), *sorted = temporary(), *result = temporary();
  check(rill_reshape(flat, standard, 1, &size, RILL_COPY_IF_NEEDED, NULL));
  check(rill_sort(sorted, *flat, 0, false, NULL));
  rill_dtype dtype = RILL_DTYPE_DEFAULT;
  check(rill_array_dtype(&dtype, standard));
  check(rill_empty(result, dtype, 1, &count, NULL));
  for (int i = 0; i < kPercentileCount; ++i) {
    const double position = kPercentiles[i] / 100 * (double)(size - 1);
    const int64_t below = (int64_t)position;
    const rill_array low = element(*sorted, below);
    const rill_array gap = binary(rill_subtract, element(*sorted, below + 1), low);
    const rill_array rise = binary(rill_multiply, gap, number(position - (double)below));
    check(rill_assign(element(*result, i), binary(rill_add, low, rise), NULL));
  }
  return *result;
}
