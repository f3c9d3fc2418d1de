/* Generated from spec/ by tools/generate. Do not edit. */
/* Iterative solvers for matrices and operators, with the stopping rules of
 * `scipy.sparse.linalg`. They run when they are called, and cannot be captured. On a GPU a
 * solver tests for its end on the device, and the host looks only every few steps. So an
 * operator may be applied a few more times than the solution needs, which changes no result. */
#ifndef RILL_SPARSE_LINALG_H
#define RILL_SPARSE_LINALG_H

#include <rill/types.h>

/* Applies an operator to the vector `x`, on the calling thread. The handle `x` stays Rill's to
 * release, and that of the result becomes Rill's. A status other than `RILL_OK` fails the
 * solver's call with that status. */
typedef rill_status (*rill_operator_function)(rill_array* result, rill_array x, void* context);

/* Is told of a solver's progress, on the calling thread. The handle stays Rill's to release. A
 * status other than `RILL_OK` fails the solver's call with that status. */
typedef rill_status (*rill_solver_monitor)(rill_array value, void* context);

/* A matrix in compressed rows, a dense matrix, or functions that stand for a matrix. */
typedef struct rill_linear_operator {
  /* `sizeof(rill_linear_operator)`. */
  uint64_t size;
  /* The number of rows. */
  int64_t rows;
  /* The number of columns. */
  int64_t columns;
  /* The values of the entries, or the dense matrix. It is 0 if there are functions. */
  rill_array data;
  /* The columns of the entries, or 0. */
  rill_array indices;
  /* Where each row's entries start, and then their count; or 0. */
  rill_array indptr;
  /* Multiplies by the matrix. It is NULL if there is `data`. */
  rill_operator_function apply;
  /* Multiplies by its conjugate transpose. Only lsqr and svds need it. */
  rill_operator_function apply_adjoint;
  /* It is passed to both functions. */
  void* context;
  /* The type of the matrix that the functions stand for. It is not used if there is `data`. */
  rill_dtype dtype;
  /* It must be 0. */
  int32_t reserved;
} rill_linear_operator;

/* A method for a square system. */
typedef int32_t rill_solver;
enum {
  /* Conjugate gradients, for a Hermitian positive definite matrix. */
  RILL_SOLVER_CG = 0,
  /* Stabilised biconjugate gradients, for any matrix. */
  RILL_SOLVER_BICGSTAB = 1,
  /* Restarted generalised minimal residuals, for any matrix. */
  RILL_SOLVER_GMRES = 2,
  /* Minimal residuals, for a Hermitian matrix. */
  RILL_SOLVER_MINRES = 3
};

/* How a solver runs. */
typedef int32_t rill_solver_flags;
enum {
  /* The monitor of gmres gets the relative preconditioned residual at each inner step. */
  RILL_SOLVER_MONITOR_RESIDUAL = 1,
  /* The `maxiter` of gmres counts inner steps, and not restarts. */
  RILL_SOLVER_COUNT_INNER = 2,
  /* minres first tests that the matrix and the preconditioner are Hermitian. */
  RILL_SOLVER_CHECK_SYMMETRY = 4
};

/* When a solver stops. But for minres, that is once the residual's norm is below `max(rtol *
 * norm(b), atol)`. */
typedef struct rill_solver_settings {
  /* `sizeof(rill_solver_settings)`. */
  uint64_t size;
  /* The relative tolerance. */
  double rtol;
  /* The absolute tolerance, which minres does not use. */
  double atol;
  /* minres subtracts this from the diagonal. */
  double shift;
  /* The most steps. A negative number is 10 for each row, or 5 in minres. */
  int64_t maxiter;
  /* The steps between the restarts of gmres. 0 is 20. */
  int64_t restart;
  /* Gets the solution after each step, for which the solver waits. It may be NULL. */
  rill_solver_monitor monitor;
  /* It is passed to the monitor. */
  void* context;
  /* 0, or some of those flags. */
  rill_solver_flags flags;
  /* It must be 0. */
  int32_t reserved;
} rill_solver_settings;

/* How lsqr ended, with SciPy's names. */
typedef struct rill_lsqr_report {
  /* `sizeof(rill_lsqr_report)`. */
  uint64_t size;
  /* 0 if the start was a solution; 1 for a solution and 2 for a least-squares one, to the
   * tolerances; 3 if `conlim` was passed; 4 to 6 for the same at the type's precision; 7 if the
   * steps ran out. */
  int64_t istop;
  /* The number of steps. */
  int64_t itn;
  /* The norm of the residual. */
  double r1norm;
  /* The same, with the damping. */
  double r2norm;
  /* An estimate of the damped matrix's Frobenius norm. */
  double anorm;
  /* An estimate of its condition number. */
  double acond;
  /* An estimate of the norm of the normal equations' residual. */
  double arnorm;
  /* An estimate of the norm of `x - x0`. */
  double xnorm;
} rill_lsqr_report;

/* Which eigenvalues are wanted. */
typedef int32_t rill_spectrum_part;
enum {
  RILL_SPECTRUM_LARGEST_MAGNITUDE = 0,
  RILL_SPECTRUM_SMALLEST_MAGNITUDE = 1,
  RILL_SPECTRUM_LARGEST = 2,
  RILL_SPECTRUM_SMALLEST = 3,
  /* Half from each end, with an odd one from the upper. */
  RILL_SPECTRUM_BOTH_ENDS = 4
};

/* Solves `a x = b` by iteration, in the inexact type that `a` and `b` promote to. Integers count
 * as float64.
 *
 * x: Receives the last approximation.
 * info: Receives 0 if it converged, `maxiter` if it did not, and a negative number if bicgstab
 *     broke down.
 * method: The method.
 * a: The square matrix.
 * b: The right-hand side, a vector.
 * x0: The first approximation. It may be 0 for zeros.
 * preconditioner: It approximates the inverse of `a`, and may be NULL.
 * settings: NULL is an `rtol` of 1e-5, an `atol` of 0 and the usual limits.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_solve(rill_array* x, int64_t* info, rill_solver method,
    const rill_linear_operator* a, rill_array b, rill_array x0,
    const rill_linear_operator* preconditioner, const rill_solver_settings* settings,
    const rill_options* options);

/* Minimises `norm(a x - b)^2 + damp^2 norm(x - x0)^2` by Paige and Saunders's LSQR, in double
 * precision.
 *
 * x: Receives the solution.
 * variances: Receives an estimate of the diagonal of the normal matrix's inverse. It may be
 *     NULL.
 * report: Receives how it ended. Set its size first.
 * a: The matrix.
 * b: The right-hand side, a vector.
 * x0: The first approximation. It may be 0 for zeros.
 * damp: The damping.
 * atol: The relative error of `a`.
 * btol: The relative error of `b`.
 * conlim: The condition number at which to stop, or 0 for none.
 * maxiter: The most steps. A negative number is 2 for each column.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_lsqr(rill_array* x, rill_array* variances,
    rill_lsqr_report* report, const rill_linear_operator* a, rill_array b, rill_array x0,
    double damp, double atol, double btol, double conlim, int64_t maxiter,
    const rill_options* options);

/* Some eigenvalues and eigenvectors of a Hermitian matrix, by Lanczos's method with thick
 * restarts. It waits once for each restart. Having converged, it starts again from a new vector,
 * to find further copies of a repeated eigenvalue.
 *
 * values: Receives the eigenvalues, which ascend. It may be NULL.
 * vectors: Receives the eigenvectors, as columns. It may be NULL.
 * converged: Receives the number of pairs that converged, which are all that the results have.
 *     If it is NULL, fewer than `k` are `RILL_ERROR_LINALG`.
 * a: The matrix.
 * metric: A positive definite matrix in whose inner product `a` is Hermitian, as in a
 *     generalised problem. It may be NULL.
 * k: The number of pairs, which is less than that of the rows.
 * which: Which are wanted.
 * v0: The vector to start from. It may be 0.
 * ncv: The size of the basis, which is more than `k`. 0 is `2 k + 1`, but at least 20.
 * maxiter: The most restarts. 0 is 10 for each row.
 * tol: The relative accuracy of the eigenvalues. 0 is the type's precision.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_eigsh(rill_array* values, rill_array* vectors, int64_t* converged,
    const rill_linear_operator* a, const rill_linear_operator* metric, int64_t k,
    rill_spectrum_part which, rill_array v0, int64_t ncv, int64_t maxiter, double tol,
    const rill_options* options);

/* Some singular values and vectors, from the eigenvectors of the smaller of the two normal
 * matrices.
 *
 * u: Receives the left vectors, as columns. It may be NULL.
 * s: Receives the singular values, which ascend. It may be NULL.
 * vh: Receives the conjugated right vectors, as rows. It may be NULL.
 * a: The matrix.
 * k: The number of values, which is less than the shorter side.
 * smallest: Whether the smallest are wanted, and not the largest.
 * v0: The vector to start from, as long as the shorter side. It may be 0.
 * ncv: The size of the basis, as in `sparse_eigsh`.
 * maxiter: The most restarts, as in `sparse_eigsh`.
 * tol: The root of the `tol` of `sparse_eigsh`.
 * options: Takes out, stream, allocator. */
RILL_API rill_status rill_sparse_svds(rill_array* u, rill_array* s, rill_array* vh,
    const rill_linear_operator* a, int64_t k, bool smallest, rill_array v0, int64_t ncv,
    int64_t maxiter, double tol, const rill_options* options);

#endif
