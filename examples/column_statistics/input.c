#include "input.h"

#include <stdio.h>
#include <stdlib.h>

#include "steps.h"

static void require_matrix(const char* path, rill_array x) {
  int32_t rank = 0;
  rill_dtype dtype = RILL_DTYPE_DEFAULT;
  check(rill_array_rank(&rank, x));
  check(rill_array_dtype(&dtype, x));
  if (rank != 2) {
    fprintf(stderr, "error: %s holds a %d-D array; a 2-D one is needed, with one sample to a row\n",
            path, (int)rank);
  } else if (length(x, 0) < 2 || length(x, 1) < 1) {
    fprintf(stderr, "error: %s has shape (%lld, %lld); at least 2 rows and 1 column are needed\n",
            path, (long long)length(x, 0), (long long)length(x, 1));
  } else if (dtype == RILL_COMPLEX64 || dtype == RILL_COMPLEX128) {
    fprintf(stderr, "error: %s holds complex numbers; real ones are needed\n", path);
  } else {
    return;
  }
  exit(1);
}

static void require_finite(const char* path, rill_array x) {
  const rill_array bad = unary(rill_logical_not, unary(rill_isfinite, x));
  const long long count = (long long)value_of(reduce(rill_count_nonzero, bad, kAllAxes));
  if (count == 0) return;
  const long long first = (long long)value_of(reduce(rill_argmax, bad, kAllAxes));
  fprintf(stderr, "error: %s has a NaN or an infinity at row %lld, column %lld (%lld in all)\n",
          path, first / length(x, 1), first % length(x, 1), count);
  exit(1);
}

rill_array read_matrix(const char* path) {
  rill_array* x = temporary();
  check(rill_load_npy(x, path, NULL));
  require_matrix(path, *x);
  require_finite(path, *x);
  return keep_only(*x);
}

rill_array make_matrix(void) {
  enum { kRows = 20000, kColumns = 32, kPeriod = 50 };
  static float values[kRows][kColumns];
  uint64_t state = 1;
  for (int row = 0; row < kRows; ++row) {
    const double wave = abs(row % kPeriod - kPeriod / 2) / (double)kPeriod;
    values[row][0] = 0.1F;
    for (int column = 1; column < kColumns; ++column) {
      state = state * 6364136223846793005U + 1442695040888963407U;
      values[row][column] = (float)(column * (1 + wave / 8) + (double)(state >> 11) * 0x1p-53);
    }
  }
  const int64_t shape[2] = {kRows, kColumns};
  rill_array x = 0;
  check(rill_from_host(&x, values, RILL_FLOAT32, 2, shape, NULL));
  return x;
}
