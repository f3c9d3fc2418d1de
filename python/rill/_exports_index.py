# TRANSITION: the lead folds this into __init__.py.
# ruff: noqa: F401
from ._grids import mgrid, ogrid
from ._indexing import choose, copyto, delete, insert
from ._positions import ix_, where
from ._searching import histogram
from ._sorting import (
    UniqueAllResult,
    UniqueCountsResult,
    UniqueInverseResult,
    argsort,
    intersect1d,
    setdiff1d,
    sort,
    union1d,
    unique,
    unique_all,
    unique_counts,
    unique_inverse,
    unique_values,
)
from ._stacking import (
    append,
    array_split,
    atleast_1d,
    atleast_2d,
    atleast_3d,
    hsplit,
    split,
    vsplit,
)
