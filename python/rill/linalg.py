"""Linear algebra on the matrices in an array's last two axes. Leading axes are batches.

Results keep a float or complex type; halves give float32, and bool and integers float64. As in
NumPy, they are computed in double precision and rounded, unless `dtype` names the type to compute
and answer in. The `lu` functions and `solve_triangular` are SciPy's, and compute in the least
precision that holds their inputs.

A matrix that is singular, indefinite or not finite, where that matters, raises LinAlgError with its
place in the batch. On OpenCL the CPU backend computes the factorisations.
"""

from ._errors import LinAlgError
from ._generated_linalg import *
from ._generated_rill import matmul, matrix_transpose, tensordot, vecdot
from ._linalg import diagonal, norm
