"""Sparse arrays in compressed rows, compressed columns and triplets, as in `scipy.sparse`.

Their arrays are Rill's, on one device. The constructors take SciPy's sparse arrays, and `to_scipy`
gives one back.
"""

from .. import _names
from .._sparse_arguments import SparseEfficiencyWarning
from .._sparse_base import issparse, sparray
from .._sparse_construction import (
    block_array,
    diags_array,
    eye_array,
    hstack,
    kron,
    random_array,
    tril,
    triu,
    vstack,
)
from .._sparse_files import load_npz, save_npz
from .._sparse_formats import (
    coo_array,
    coo_matrix,
    csc_array,
    csc_matrix,
    csr_array,
    csr_matrix,
    spmatrix,
)
from . import linalg

_names.publish(__name__)
