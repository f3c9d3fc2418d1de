# TRANSITION: the lead folds this into __init__.py.
# ruff: noqa: F401
from ._arithmetic import (
    clip,
    dot,
    gemm,
    get_allow_tf32,
    matmul,
    nan_to_num,
    outer,
    set_allow_tf32,
    tensordot,
    trace,
    vecdot,
)
from ._calculus import gradient, polyfit, unwrap
from ._einsum import einsum, inner, kron, matvec, vdot, vecmat
from ._moments import average, corrcoef, cov
