/* What the macros of rill/formula.h are made of. */
#ifndef RILL_FORMULA_PARTS_H
#define RILL_FORMULA_PARTS_H

#include <rill/rill.h>

/* What a step gives if it fails, and then each step that takes it. It is no handle. */
#define RILL_FAILED UINT64_MAX

static inline rill_array rf_from_array(rill_array x) { return x; }

#define RILL_FORMULA_SCALAR(kind, type)                                          \
  static inline rill_array rf_from_##kind(type value) {                          \
    rill_array result = 0;                                                       \
    return rill_scalar_##kind(&result, value) == RILL_OK ? result : RILL_FAILED; \
  }
RILL_FORMULA_SCALAR(bool, bool)
RILL_FORMULA_SCALAR(int, int64_t)
RILL_FORMULA_SCALAR(float, double)
#undef RILL_FORMULA_SCALAR

/* An array as it is, or a number as a weak scalar. An unsigned 64-bit integer is an array. */
/* clang-format off */
#define RILL_OPERAND(x) \
  (__extension__ _Generic((x), unsigned long: rf_from_array, unsigned long long: rf_from_array, \
    float: rf_from_float, double: rf_from_float, long double: rf_from_float, bool: rf_from_bool, \
    char: rf_from_int, signed char: rf_from_int, short: rf_from_int, int: rf_from_int, \
    long: rf_from_int, long long: rf_from_int, unsigned char: rf_from_int, \
    unsigned short: rf_from_int, unsigned: rf_from_int)(x))
/* clang-format on */

static inline rill_array rf_step1(rill_status (*step)(rill_array*, rill_array, const rill_options*),
                                  rill_array a) {
  rill_array result = 0;
  return a == RILL_FAILED || step(&result, a, NULL) ? RILL_FAILED : result;
}

static inline rill_array rf_step2(rill_status (*step)(rill_array*, rill_array, rill_array,
                                                      const rill_options*),
                                  rill_array a, rill_array b) {
  rill_array result = 0;
  return a == RILL_FAILED || b == RILL_FAILED || step(&result, a, b, NULL) ? RILL_FAILED : result;
}

static inline rill_array rf_step3(rill_status (*step)(rill_array*, rill_array, rill_array,
                                                      rill_array, const rill_options*),
                                  rill_array a, rill_array b, rill_array c) {
  rill_array result = 0;
  const bool has_failed = a == RILL_FAILED || b == RILL_FAILED || c == RILL_FAILED;
  return has_failed || step(&result, a, b, c, NULL) ? RILL_FAILED : result;
}

/* Ends the scope, and keeps `value` as `*result`. If a step behind `value` has failed, it returns
 * the status of this thread's latest failure instead. */
static inline rill_status rf_finish(rill_array* result, rill_scope scope, rill_array value) {
  rill_status status = RILL_OK;
  if (value == RILL_FAILED) {
    rill_error_info error;
    error.size = sizeof error;
    rill_last_error_info(&error);
    status = error.status;
  }
  if (status == RILL_OK) status = rill_scope_keep(result, scope, value);
  rill_release(scope);
  return status;
}

#endif
