/* Factorisations of the matrices in an array's last two axes. Leading axes are batches.
 *
 * Results keep a float or complex type; halves give float32, and bool and integers float64. As in
 * NumPy, they are computed in double precision, if the device has that, and then rounded. The
 * functions named lu follow SciPy instead: they compute and answer in the least precision that
 * holds the input. options->dtype names another type to compute and answer in.
 *
 * A function with several results skips those whose pointer is NULL.
 *
 * A matrix that has no such factors is RILL_ERROR_LINALG, with its place in the batch, so a
 * function that can fail waits for its work. In a capture, that error comes when a replay's result
 * is read. Eigenvalues and singular values cannot be captured, and refuse infinities and NaNs.
 *
 * A device that has no factorisations of its own has the CPU backend compute them. */
#ifndef RILL_DECOMPOSITION_H
#define RILL_DECOMPOSITION_H

#include <rill/types.h>

/* The lower L of x = L L^H, or the upper U of x = U^H U, from that triangle of x alone. Fails
 * unless x is positive definite. */
RILL_API rill_status rill_cholesky(rill_array* result, rill_array x, bool upper,
                                   const rill_options* options);

/* x = p l u, for an m x n x and r the lesser of those: p is a real m x m permutation, l is m x r
 * with ones on its diagonal, and u is r x n. Row i of x is row rows[i] (int32) of l u. A singular
 * matrix is no error. */
RILL_API rill_status rill_lu(rill_array* p, rill_array* l, rill_array* u, rill_array* rows,
                             rill_array x, const rill_options* options);
/* l and u in one matrix, and r int32 pivots: row i was exchanged with row pivots[i], in turn. */
RILL_API rill_status rill_lu_factor(rill_array* lu, rill_array* pivots, rill_array x,
                                    const rill_options* options);
RILL_API rill_status rill_det(rill_array* result, rill_array x, const rill_options* options);
/* The determinant is sign * exp(logabsdet). A singular matrix gives 0 and minus infinity. */
RILL_API rill_status rill_slogdet(rill_array* sign, rill_array* logabsdet, rill_array x,
                                  const rill_options* options);

/* x = q r. The orthonormal columns of q are m if `complete`, else the lesser of m and n. */
RILL_API rill_status rill_qr(rill_array* q, rill_array* r, rill_array x, bool complete,
                             const rill_options* options);

/* Of a Hermitian x, from one of its triangles: real values that ascend, and vectors as columns. */
RILL_API rill_status rill_eigh(rill_array* values, rill_array* vectors, rill_array x, bool upper,
                               const rill_options* options);
RILL_API rill_status rill_eigvalsh(rill_array* result, rill_array x, bool upper,
                                   const rill_options* options);
/* Of any square x: values in no set order, and right vectors of length 1. Both are complex. */
RILL_API rill_status rill_eig(rill_array* values, rill_array* vectors, rill_array x,
                              const rill_options* options);
RILL_API rill_status rill_eigvals(rill_array* result, rill_array x, const rill_options* options);

/* x = u diag(s) vh, with real s that descend. u and vh are square if `full_matrices`. */
RILL_API rill_status rill_svd(rill_array* u, rill_array* s, rill_array* vh, rill_array x,
                              bool full_matrices, const rill_options* options);
RILL_API rill_status rill_svdvals(rill_array* result, rill_array x, const rill_options* options);

#endif
