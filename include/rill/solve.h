/* Linear systems, inverses and least squares. Types, errors and captures are as decomposition.h
 * says. The batches of a and b broadcast, and a b with one axis is one vector for every matrix. */
#ifndef RILL_SOLVE_H
#define RILL_SOLVE_H

#include <rill/types.h>

/* The x of a x = b. These fail if a pivot is exactly zero. */
RILL_API rill_status rill_solve(rill_array* result, rill_array a, rill_array b,
                                const rill_options* options);
RILL_API rill_status rill_inv(rill_array* result, rill_array x, const rill_options* options);

/* Whether to solve a x = b, a^T x = b or a^H x = b. */
typedef int32_t rill_system;
enum { RILL_SYSTEM_PLAIN = 0, RILL_SYSTEM_TRANSPOSED = 1, RILL_SYSTEM_ADJOINT = 2 };

/* Reads one triangle of a, and with `unit_diagonal` takes its diagonal to be ones. */
RILL_API rill_status rill_solve_triangular(rill_array* result, rill_array a, rill_array b,
                                           bool upper, bool unit_diagonal, rill_system system,
                                           const rill_options* options);
/* From what rill_lu_factor gave for a square a. */
RILL_API rill_status rill_lu_solve(rill_array* result, rill_array lu, rill_array pivots,
                                   rill_array b, rill_system system, const rill_options* options);

/* In these, a singular value counts as zero unless it is above both atol and rtol times the largest
 * one. Each tolerance is real and broadcasts with the batch, or is a handle of 0 to leave it out.
 * With neither, rtol is the type's epsilon times the greater of m and n. */

/* As int64. */
RILL_API rill_status rill_matrix_rank(rill_array* result, rill_array x, rill_array atol,
                                      rill_array rtol, const rill_options* options);
RILL_API rill_status rill_pinv(rill_array* result, rill_array x, rill_array atol, rill_array rtol,
                               const rill_options* options);
/* The shortest x that makes |a x - b| least; the square of that for each column of b; and the rank
 * and singular values of a. Unless options->dtype says otherwise, it computes in double precision
 * where the device has that, so the default rtol has float64's epsilon. The results keep the
 * inputs' type. */
RILL_API rill_status rill_lstsq(rill_array* x, rill_array* residuals, rill_array* rank,
                                rill_array* singular_values, rill_array a, rill_array b,
                                rill_array atol, rill_array rtol, const rill_options* options);

#endif
