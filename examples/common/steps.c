#include "steps.h"

#include <stdio.h>
#include <stdlib.h>

enum { kMostTemporaries = 256 };
static rill_array temporaries[kMostTemporaries];
static int temporary_count;

void check(rill_status status) {
  if (status == RILL_OK) return;
  fprintf(stderr, "error: %s\n", rill_last_error());
  exit(1);
}

void* allocate(int64_t count, size_t size) {
  void* memory = calloc((size_t)count, size);
  if (memory != NULL) return memory;
  fputs("error: out of host memory\n", stderr);
  exit(1);
}

rill_array* temporary(void) {
  if (temporary_count == kMostTemporaries) {
    fputs("error: too many temporaries\n", stderr);
    exit(1);
  }
  return &temporaries[temporary_count++];
}

rill_array keep_only(rill_array x) {
  rill_array kept = 0;
  if (x != 0) check(rill_retain(&kept, x));
  while (temporary_count > 0) check(rill_release(temporaries[--temporary_count]));
  return kept;
}

rill_array number(double value) {
  rill_array* result = temporary();
  check(rill_scalar_float(result, value));
  return *result;
}

rill_array unary(UnaryFunction function, rill_array x) {
  rill_array* result = temporary();
  check(function(result, x, NULL));
  return *result;
}

rill_array binary(BinaryFunction function, rill_array a, rill_array b) {
  rill_array* result = temporary();
  check(function(result, a, b, NULL));
  return *result;
}

rill_array reduce(ReductionFunction function, rill_array x, int32_t axis) {
  rill_array* result = temporary();
  const bool all = axis == kAllAxes;
  check(function(result, x, all ? NULL : &axis, all ? 0 : 1, false, NULL));
  return *result;
}

rill_array slice(rill_array x, int64_t start, int64_t stop) {
  rill_array* result = temporary();
  check(rill_slice(result, x, 0, start, stop, 1, NULL));
  return *result;
}

rill_array element(rill_array x, int64_t index) {
  rill_array* result = temporary();
  check(rill_slice_at(result, x, 0, index, NULL));
  return *result;
}

int64_t length(rill_array x, int32_t axis) {
  int64_t shape[RILL_MAX_RANK];
  check(rill_array_shape(shape, RILL_MAX_RANK, x));
  return shape[axis];
}

double value_of(rill_array x) {
  const rill_options as_double = {.size = sizeof as_double, .dtype = RILL_FLOAT64};
  double value = 0;
  check(rill_to_host(&value, sizeof value, x, &as_double));
  return value;
}
