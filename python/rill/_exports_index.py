# TRANSITION: the lead folds this into __init__.py.
# ruff: noqa: F401
from ._grids import ix_, mgrid, ogrid
from ._indexing import (
    choose,
    copyto,
    put,
    put_along_axis,
    scatter_add,
    subset_dot,
    subset_max,
    subset_min,
    subset_sum,
    take,
    take_along_axis,
)
from ._positions import (
    argpartition,
    argwhere,
    compress,
    diag_indices,
    digitize,
    extract,
    flatnonzero,
    lexsort,
    partition,
    ravel_multi_index,
    tril_indices,
    triu_indices,
    unravel_index,
    where,
)
from ._quantiles import median, nanmedian, nanpercentile, nanquantile, percentile, quantile
from ._searching import (
    Regions,
    bincount,
    histogram,
    isin,
    label,
    measure_regions,
    nonzero,
    searchsorted,
)
from ._sorting import (
    UniqueAllResult,
    UniqueCountsResult,
    UniqueInverseResult,
    argsort,
    intersect1d,
    setdiff1d,
    sort,
    sort_by_key,
    top_k,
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
    delete,
    hsplit,
    insert,
    split,
    vsplit,
)
