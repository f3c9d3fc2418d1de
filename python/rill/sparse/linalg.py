"""Iterative solvers, eigenvalues and norms, as in `scipy.sparse.linalg`.

A matrix may be sparse or dense, Rill's or SciPy's, or a `LinearOperator`. On a GPU a solver looks
at its progress only now and then, so it may apply an operator a few more times than SciPy's would.
"""

from .._sparse_operators import LinearOperator, aslinearoperator
from .._sparse_solvers import bicgstab, cg, gmres, lsqr, minres
from .._sparse_spectra import ArpackNoConvergence, eigsh, norm, svds
