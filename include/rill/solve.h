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

/* Reads one triangle of a, and with `unit_diagonal` takes its diagonal to be ones. Its precision is
 * that of the lu functions. */
RILL_API rill_status rill_solve_triangular(rill_array* result, rill_array a, rill_array b,
                                           bool upper, bool unit_diagonal, rill_system system,
                                           const rill_options* options);
/* From what rill_lu_factor gave for a square a. */
RILL_API rill_status rill_lu_solve(rill_array* result, rill_array lu, rill_array pivots,
                                   rill_array b, rill_system system, const rill_options* options);

/* In these, a singular value counts as zero unless it is above both atol and rtol times the largest
 * one. Each tolerance is real and broadcasts with the batch, or is a handle of 0 to leave it out.
 * With neither, rtol is NumPy's. Below, n is the longer side. */

/* As int64. The default rtol is n times the epsilon of the type that rill_svdvals would give. */
RILL_API rill_status rill_matrix_rank(rill_array* result, rill_array x, rill_array atol,
                                      rill_array rtol, const rill_options* options);
/* The default rtol is 1e-15, or n times float32's epsilon if it computes in single precision. */
RILL_API rill_status rill_pinv(rill_array* result, rill_array x, rill_array atol, rill_array rtol,
                               const rill_options* options);
/* The shortest x that makes |a x - b| least; the square of that for each column of b; and the rank
 * and singular values of a. The default rtol is n times the epsilon of the type it computes in. */
RILL_API rill_status rill_lstsq(rill_array* x, rill_array* residuals, rill_array* rank,
                                rill_array* singular_values, rill_array a, rill_array b,
                                rill_array atol, rill_array rtol, const rill_options* options);

#endif
