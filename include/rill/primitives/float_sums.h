/* The part of ACCUMULATE (primitive.h) that GPUs have. */
#ifndef RILL_PRIMITIVES_FLOAT_SUMS_H
#define RILL_PRIMITIVES_FLOAT_SUMS_H

/* One more flag of a device (plugin.h). Its ACCUMULATE takes only SUM in float32 and float64, of
 * fewer than 2^31 terms, with a length and a product of outer and inner up to these. librill does
 * the rest with sorts and fused programs. */
enum { RILL_DEVICE_ONLY_FLOAT_SUMS = 128 };
enum { RILL_FLOAT_SUMS_MOST_LENGTH = 1 << 26, RILL_FLOAT_SUMS_MOST_LINES = 2 };

#endif
