/* RECURRENCE runs a cascade of recursive filters along each row, each in the transposed direct form
 * II. A section with coefficients b and a, of which a[0] counts as 1, takes x to y by
 *
 *   y = b[0] x + z[0],   z[k] = z[k + 1] + b[k + 1] x - a[k + 1] y,   with z[order] = 0.
 *
 * A backend may cut a row into chunks, by its shape and device alone. The results are then about as
 * accurate as those of one pass, and have its NaNs and infinities. It has no attributes.
 *
 *   shape     rows, length, sections, order. There is one section if the states of a row are more
 *             than RILL_RECURRENCE_MOST_CARRIED real numbers.
 *   operands  the coefficients, sections x 2 x (order + 1), with b first; the input; the states
 *             before it, rows x sections x order; the output; the states after it. All are dense,
 *             and all are real or all complex. The input and the output have one type, of single or
 *             double precision. The rest have double precision if the device has it. */
#ifndef RILL_PRIMITIVES_RECURRENCE_H
#define RILL_PRIMITIVES_RECURRENCE_H

enum { RILL_RECURRENCE_MOST_CARRIED = 32 };

#endif
