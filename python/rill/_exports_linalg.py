# TRANSITION: the lead folds this into __init__.py.
# ruff: noqa: F401
from ._arithmetic import clip, get_allow_tf32, nan_to_num, outer, set_allow_tf32, tensordot
from ._calculus import gradient, polyfit, unwrap
from ._einsum import einsum
from ._moments import average, corrcoef, cov
