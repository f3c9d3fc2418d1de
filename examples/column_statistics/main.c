/* column_statistics [FILE.npy]: standardises the columns of a matrix, then finds their covariance,
 * spectrum and percentiles on each backend in turn, or only on the one that RILL_BACKEND names.
 * It fails if two backends disagree. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "analysis.h"
#include "input.h"
#include "steps.h"

static void print_standard(rill_array standard) {
  const rill_array varies = reduce(rill_any, standard, 0);
  printf("constant columns: %.0f; values from %.6f to %.6f",
         (double)length(standard, 1) - value_of(reduce(rill_count_nonzero, varies, kAllAxes)),
         value_of(reduce(rill_min, standard, kAllAxes)),
         value_of(reduce(rill_max, standard, kAllAxes)));
}

static void print_covariance(rill_array matrix) {
  const long long columns = length(matrix, 0);
  rill_array *diagonal = temporary(), *identity = temporary();
  check(rill_diagonal(diagonal, matrix, 0, 0, 1, NULL));
  printf("trace %.6f", value_of(reduce(rill_sum, *diagonal, kAllAxes)));
  if (columns == 1) return;
  check(rill_eye(identity, columns, columns, 0, RILL_FLOAT32, NULL));
  const rill_array penalty = binary(rill_multiply, *identity, number(2));
  const rill_array strength = binary(rill_subtract, unary(rill_abs, matrix), penalty);
  const long long at = (long long)value_of(reduce(rill_argmax, strength, kAllAxes));
  const long long i = at / columns, j = at % columns;
  printf("; strongest %.6f, between columns %lld and %lld",
         value_of(element(element(matrix, i), j)), i < j ? i : j, i < j ? j : i);
}

static void print_spectrum(rill_array power) {
  const rill_array waves = slice(power, 1, INT64_MAX);
  printf("peak power %.6f at frequency %.0f (cycles over all rows)",
         value_of(reduce(rill_max, waves, kAllAxes)),
         1 + value_of(reduce(rill_argmax, waves, kAllAxes)));
}

static void print_percentiles(rill_array values) {
  for (int i = 0; i < kPercentileCount; ++i) {
    printf("%s%g%%: %.6f", i == 0 ? "" : ", ", kPercentiles[i], value_of(element(values, i)));
  }
}

enum { kStageCount = 4 };

/* Each stage after the first takes the first one's result. */
static const struct {
  const char* name;
  rill_array (*compute)(rill_array);
  void (*print)(rill_array);
} kStages[kStageCount] = {{"standardise", standardise, print_standard},
                          {"covariance", covariance, print_covariance},
                          {"spectrum", spectrum, print_spectrum},
                          {"percentiles", percentiles, print_percentiles}};

typedef struct {
  rill_array results[kStageCount]; /* the first backend's, on the input's device */
  const char* backend;
  int backends_run;
  double largest_difference;
  double tolerance;
} Comparison;

static double now_in_milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static rill_array run_stage(int stage, rill_array input, double* milliseconds) {
  check(rill_synchronize(0));
  const double start = now_in_milliseconds();
  const rill_array result = keep_only(kStages[stage].compute(input));
  check(rill_eval(&result, 1));
  check(rill_synchronize(0));
  *milliseconds = now_in_milliseconds() - start;
  return result;
}

static rill_array moved(rill_array x, rill_device device) {
  rill_array* result = temporary();
  check(rill_to_device(result, x, device, NULL));
  return *result;
}

/* The difference is relative to the largest value, where that is above 1. NaN stays the largest. */
static void compare(Comparison* seen, int stage, rill_array result, rill_device home) {
  const rill_array ours = moved(result, home), first = seen->results[stage];
  if (first == 0) {
    seen->results[stage] = keep_only(ours);
    return;
  }
  const rill_array gap =
      reduce(rill_max, unary(rill_abs, binary(rill_subtract, ours, first)), kAllAxes);
  const double scale = value_of(reduce(rill_max, unary(rill_abs, first), kAllAxes));
  const double difference = value_of(gap) / (scale > 1 ? scale : 1);
  if (difference > seen->largest_difference || difference != difference) {
    seen->largest_difference = difference;
  }
  keep_only(0);
}

static rill_array converted(rill_array x, rill_dtype dtype) {
  rill_array* result = temporary();
  check(rill_astype(result, x, dtype, NULL));
  return *result;
}

static void analyse_on_current_device(rill_array data, Comparison* seen) {
  rill_device device = 0, home = 0;
  rill_device_info info = {.size = sizeof info};
  check(rill_current_device(&device));
  check(rill_array_device(&home, data));
  check(rill_device_get_info(&info, device));
  printf("\n%s: %s, in %s\n", info.backend, info.name, info.has_float64 ? "float64" : "float32");
  printf("  %-12s %10s %10s\n", "", "first ms", "again ms");
  if (seen->backends_run++ == 0) seen->backend = info.backend;
  if (!info.has_float64) seen->tolerance = 1e-3;

  rill_array input =
      keep_only(moved(converted(data, info.has_float64 ? RILL_FLOAT64 : RILL_FLOAT32), device));
  check(rill_eval(&input, 1));
  for (int stage = 0; stage < kStageCount; ++stage) {
    double first = 0, again = 0; /* the first run compiles kernels and makes plans */
    check(rill_release(run_stage(stage, input, &first)));
    const rill_array result = run_stage(stage, input, &again);
    printf("  %-12s %10.2f %10.2f   ", kStages[stage].name, first, again);
    kStages[stage].print(result);
    putchar('\n');
    compare(seen, stage, result, home);
    check(rill_release(stage == 0 ? input : result));
    if (stage == 0) input = result;
  }
  check(rill_release(input));
}

static void analyse_on_each_backend(rill_array data, Comparison* seen) {
  int32_t count = 0;
  check(rill_backend_count(&count));
  for (int32_t i = 0; i < count; ++i) {
    const char* backend = NULL;
    check(rill_backend_name(&backend, i));
    if (rill_set_backend(backend) == RILL_OK) {
      analyse_on_current_device(data, seen);
    } else {
      printf("\n%s: skipped: %s\n", backend, rill_last_error());
    }
  }
}

static bool report_agreement(const Comparison* seen) {
  if (seen->backends_run < 2) {
    puts("\nOne backend ran, so there is nothing to compare.");
    return true;
  }
  const bool agree = seen->largest_difference <= seen->tolerance;
  printf("\nLargest difference from %s, over all results: %.2g. The %d backends %s.\n",
         seen->backend, seen->largest_difference, seen->backends_run, agree ? "agree" : "DISAGREE");
  return agree;
}

int main(int argc, char** argv) {
  if (argc > 2) {
    fputs("usage: column_statistics [FILE.npy]\n", stderr);
    return 2;
  }
  setvbuf(stdout, NULL, _IOLBF, 0);
  const char* chosen = getenv("RILL_BACKEND");
  const bool runs_all = chosen == NULL || *chosen == '\0';
  /* The CPU holds any type of input. Without that backend, the default one stays. */
  if (runs_all) (void)rill_set_backend("cpu");

  const rill_array data = argc == 2 ? read_matrix(argv[1]) : make_matrix();
  printf("%s: %lld rows, %lld columns\n", argc == 2 ? argv[1] : "Made-up data",
         (long long)length(data, 0), (long long)length(data, 1));
  Comparison seen = {.tolerance = 1e-9};
  if (runs_all) {
    analyse_on_each_backend(data, &seen);
  } else {
    analyse_on_current_device(data, &seen);
  }
  for (int stage = 0; stage < kStageCount; ++stage) check(rill_release(seen.results[stage]));
  check(rill_release(data));
  return report_agreement(&seen) ? 0 : 1;
}
