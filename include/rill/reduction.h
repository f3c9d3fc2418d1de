/* Reductions over `count` axes. NULL and 0 is all axes; another pointer and 0 is none. The result
 * stays on the device and is the same from run to run. A NaN among the values makes min and max
 * NaN. */
#ifndef RILL_REDUCTION_H
#define RILL_REDUCTION_H

#include <rill/types.h>

/* bool and narrow integers widen to 64 bits, unless options->dtype says otherwise. */
RILL_API rill_status rill_sum(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                              bool keepdims, const rill_options* options);
RILL_API rill_status rill_prod(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                               bool keepdims, const rill_options* options);
/* These four refuse complex types and a reduction over no elements. */
RILL_API rill_status rill_min(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                              bool keepdims, const rill_options* options);
RILL_API rill_status rill_max(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                              bool keepdims, const rill_options* options);
/* The int64 position of the first NaN, else of the first extreme, counted row-major over the
 * reduced axes. */
RILL_API rill_status rill_argmin(rill_array* result, rill_array x, const int32_t* axes,
                                 int32_t count, bool keepdims, const rill_options* options);
RILL_API rill_status rill_argmax(rill_array* result, rill_array x, const int32_t* axes,
                                 int32_t count, bool keepdims, const rill_options* options);
RILL_API rill_status rill_all(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                              bool keepdims, const rill_options* options);
RILL_API rill_status rill_any(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                              bool keepdims, const rill_options* options);
RILL_API rill_status rill_count_nonzero(rill_array* result, rill_array x, const int32_t* axes,
                                        int32_t count, bool keepdims, const rill_options* options);
/* bool and integers give float64. */
RILL_API rill_status rill_mean(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                               bool keepdims, const rill_options* options);
/* The divisor is the number of values less `correction`; NaN unless that is positive. */
RILL_API rill_status rill_var(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                              bool keepdims, double correction, const rill_options* options);
RILL_API rill_status rill_std(rill_array* result, rill_array x, const int32_t* axes, int32_t count,
                              bool keepdims, double correction, const rill_options* options);

#endif
