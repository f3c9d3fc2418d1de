/* Generated from spec/ by tools/generate. Do not edit. */
/* Linear systems, inverses and least squares. Types, errors and captures are as decomposition.h
 * says. The batches of `a` and `b` broadcast, and a `b` with one axis is one vector for every
 * matrix. */
#ifndef RILL_SOLVE_H
#define RILL_SOLVE_H

#include <rill/types.h>

/* Which system is solved. */
typedef int32_t rill_system;
enum {
  /* a x = b */
  RILL_SYSTEM_PLAIN = 0,
  /* a^T x = b */
  RILL_SYSTEM_TRANSPOSED = 1,
  /* a^H x = b */
  RILL_SYSTEM_ADJOINT = 2
};

/* The x of `a @ x = b`. It fails if a pivot is exactly zero.
 *
 * a: Square matrices.
 * b: The right sides, as matrices whose batch broadcasts with that of `a`, or as one vector.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_solve(rill_array* result, rill_array a, rill_array b,
    const rill_options* options);

/* The inverse. It fails if a pivot is exactly zero.
 *
 * x: Square matrices.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_inv(rill_array* result, rill_array x, const rill_options* options);

/* The inverse of a tensor under `tensordot`. Its axes are the tensor's later ones, and then its
 * first.
 *
 * x: The tensor.
 * count: How many of its first axes count the rows. The others count as many columns.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_tensorinv(rill_array* result, rill_array x, int32_t count,
    const rill_options* options);

/* The x whose `tensordot` with the last axes of `a`, over all its own, is `b`.
 *
 * a: The tensor, with the axes of `b` and then those of the result. Both have as many elements.
 * b: The right side.
 * axes: Axes of `a` that are first moved to its end. `count` gives the number. Pass NULL to
 *     leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_tensorsolve(rill_array* result, rill_array a, rill_array b,
    const int32_t* axes, int32_t count, const rill_options* options);

/* `solve` for triangular matrices, in the precision of `lu`.
 *
 * a: Square matrices, of which only one triangle is read.
 * b: The right sides, as matrices whose batch broadcasts with that of `a`, or as one vector.
 * upper: Whether that is the upper triangle.
 * unit_diagonal: Whether the diagonal is taken to be ones.
 * system: Whether to solve with the matrices, their transposes or their adjoints.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_solve_triangular(rill_array* result, rill_array a, rill_array b,
    bool upper, bool unit_diagonal, rill_system system, const rill_options* options);

/* `solve` from what `cho_factor` gave. It does not wait.
 *
 * c: The factors, of which only one triangle is read.
 * b: The right sides, as matrices whose batch broadcasts with that of the factors, or as one
 *     vector.
 * upper: Whether that is the upper triangle.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_cho_solve(rill_array* result, rill_array c, rill_array b, bool upper,
    const rill_options* options);

/* `solve` for matrices that are zero outside a band of diagonals. It computes in the type of its
 * result.
 *
 * lower: How many diagonals lie below the main one.
 * upper: How many lie above it.
 * ab: The diagonals as rows, the highest first: element (i, j) of a matrix is `ab[upper + i - j,
 *     j]`.
 * b: The right sides, as matrices whose batch broadcasts with that of `ab`, or as one vector.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_solve_banded(rill_array* result, int64_t lower, int64_t upper,
    rill_array ab, rill_array b, const rill_options* options);

/* `solve` from what `lu_factor` gave for square matrices.
 *
 * lu: The factors.
 * pivots: The pivots.
 * b: The right sides, as matrices whose batch broadcasts with that of the factors, or as one
 *     vector.
 * system: Whether to solve with the matrices, their transposes or their adjoints.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_lu_solve(rill_array* result, rill_array lu, rill_array pivots,
    rill_array b, rill_system system, const rill_options* options);

/* How many singular values do not count as zero, as int64. With neither tolerance, `rtol` is the
 * longer side times the epsilon of the type that `svdvals` would give. A vector or a number has
 * rank 1 unless it is all zero.
 *
 * x: The matrices.
 * atol: A singular value counts as zero unless it is above this. It is real, and broadcasts with
 *     the batch. Pass 0 to leave it out.
 * rtol: The same, as a share of the largest singular value. Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_matrix_rank(rill_array* result, rill_array x, rill_array atol,
    rill_array rtol, const rill_options* options);

/* The pseudo-inverse. With neither tolerance, `rtol` is 1e-15, or the longer side times
 * float32's epsilon if it computes in single precision.
 *
 * x: The matrices.
 * atol: A singular value counts as zero unless it is above this. It is real, and broadcasts with
 *     the batch. Pass 0 to leave it out.
 * rtol: The same, as a share of the largest singular value. Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_pinv(rill_array* result, rill_array x, rill_array atol, rill_array rtol,
    const rill_options* options);

/* Solves by least squares. With neither tolerance, `rtol` is the longer side times the epsilon
 * of the type that it computes in.
 *
 * x: The shortest x that makes the norm of `a @ x - b` least.
 * residuals: The square of that norm, for each column of `b`.
 * rank: The rank of `a`, as int64.
 * singular_values: The singular values of `a`.
 * a: The matrices.
 * b: The right sides, as matrices whose batch broadcasts with that of `a`, or as one vector.
 * atol: A singular value counts as zero unless it is above this. It is real, and broadcasts with
 *     the batch. Pass 0 to leave it out.
 * rtol: The same, as a share of the largest singular value. Pass 0 to leave it out.
 * options: Takes out, stream, allocator, dtype. */
RILL_API rill_status rill_lstsq(rill_array* x, rill_array* residuals, rill_array* rank,
    rill_array* singular_values, rill_array a, rill_array b, rill_array atol, rill_array rtol,
    const rill_options* options);

#endif
