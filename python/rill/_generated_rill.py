"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import EllipsisType
from typing import Any, Literal, NamedTuple, Unpack, overload

from . import _arguments, _constants, _core, _readers, _ufuncs
from ._devices import device_value
from ._errors import chosen
from ._typing import *
from . import _arithmetic
from . import _calculus
from . import _coordinates
from . import _creation
from . import _fitting
from . import _histograms
from . import _indexing
from . import _manipulation
from . import _padding
from . import _polynomials
from . import _quantiles
from . import _reductions
from . import _searching
from . import _signals
from . import _stacking
from . import _statistics

__all__ = ["Regions", "UniqueAllResult", "UniqueCountsResult", "UniqueInverseResult", "adjoint",
    "all", "angle", "any", "arange", "argmax", "argmin", "argpartition", "argsort", "argwhere",
    "array_split", "atleast_1d", "atleast_2d", "atleast_3d", "average", "bartlett", "bincount",
    "bitwise_count", "blackman", "broadcast_arrays", "broadcast_to", "choose", "clear_plans",
    "clear_task_graph", "clip", "column_stack", "compress", "concat", "conj_view", "convolve",
    "copy", "copyto", "corrcoef", "correlate", "count_nonzero", "cov", "cumprod", "cumsum",
    "cumulative_prod", "cumulative_sum", "deg2rad", "delete", "diag", "diag_indices", "diagflat",
    "diff", "digitize", "divmod", "dot", "dsplit", "dstack", "ediff1d", "empty", "empty_like",
    "exp2", "expand_dims", "extract", "eye", "fabs", "fill_diagonal", "flatnonzero", "fliplr",
    "flipud", "float_power", "fmax", "fmin", "fmod", "frexp", "full", "full_like", "gcd", "gemm",
    "geomspace", "gradient", "hamming", "hanning", "heaviside", "histogram", "histogram2d",
    "histogram_bin_edges", "histogramdd", "hsplit", "hstack", "i0", "identity", "imag", "indices",
    "inner", "insert", "interp", "intersect1d", "isclose", "iscomplex", "isin", "isneginf",
    "isposinf", "isreal", "kaiser", "kron", "label", "lcm", "ldexp", "lexsort", "linspace",
    "logaddexp2", "logspace", "matmul", "matrix_transpose", "matvec", "max", "mean",
    "measure_regions", "median", "meshgrid", "min", "modf", "moveaxis", "mul_add", "nan_to_num",
    "nanargmax", "nanargmin", "nancumprod", "nancumsum", "nanmax", "nanmean", "nanmedian", "nanmin",
    "nanpercentile", "nanprod", "nanquantile", "nanstd", "nansum", "nanvar", "nonzero", "ones",
    "ones_like", "packbits", "pad", "partition", "percentile", "permute_dims", "place", "poly",
    "polyadd", "polyder", "polydiv", "polyfit", "polyint", "polymul", "polysub", "polyval", "prod",
    "ptp", "put", "put_along_axis", "putmask", "quantile", "rad2deg", "ravel", "ravel_multi_index",
    "real", "reduce_by_key", "repeat", "reset_peak_bytes", "reshape", "resize", "rint", "roll",
    "roots", "rot90", "round", "scan", "scan_by_key", "scatter_add", "searchsorted", "select",
    "set_allow_tf32", "set_backend", "set_device", "set_pool_limit", "setdiff1d", "setxor1d",
    "sinc", "sort", "sort_by_key", "sort_complex", "spacing", "split", "squeeze", "stack", "std",
    "subset_dot", "subset_max", "subset_min", "subset_sum", "sum", "swapaxes", "synchronize",
    "take", "take_along_axis", "tensordot", "tile", "top_k", "trace", "trapezoid", "tri", "tril",
    "tril_indices", "trim_pool", "triu", "triu_indices", "union1d", "unique", "unique_all",
    "unique_counts", "unique_inverse", "unique_values", "unpackbits", "unravel_index", "unwrap",
    "vander", "var", "vdot", "vecdot", "vecmat", "vsplit", "vstack", "zeros", "zeros_like"]


class _copy_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.dtype, self.options)


class _copyto_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.destination, self.source, self.options)


class _polyfit_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.y, self.degree, self.weights, self.rtol, self.wanted,
            self.options)


class _gradient_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.f, self.spacings, self.axes, self.edge_order, self.options)


class _unwrap_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.p, self.discont, self.axis, self.period, self.dtype, self.options)


class _polyval_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.p, self.x, self.options)


class _polyder_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.p, self.m, self.options)


class _polyadd_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.a1, self.a2, self.options)


class _polysub_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.a1, self.a2, self.options)


class _polymul_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.a1, self.a2, self.options)


class _polydiv_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.u, self.v, self.options)


class _polyint_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.p, self.m, self.k, self.options)


class _choose_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.index, self.choices, self.mode, self.options)


class _zeros_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.dtype, self.shape, self.device, self.options)


class _ones_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.dtype, self.shape, self.device, self.options)


class _empty_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.dtype, self.shape, self.device, self.options)


class _full_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.value, self.dtype, self.shape, self.device, self.options)


class _zeros_like_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.dtype, self.options)


class _ones_like_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.dtype, self.options)


class _empty_like_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.dtype, self.options)


class _full_like_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.value, self.dtype, self.options)


class _arange_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.start, self.stop, self.step, self.dtype, self.device,
            self.options)


class _linspace_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.start, self.stop, self.count, self.endpoint, self.dtype,
            self.device, self.options)


class _logspace_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.start, self.stop, self.count, self.endpoint, self.base,
            self.dtype, self.device, self.options)


class _geomspace_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.start, self.stop, self.count, self.endpoint, self.dtype,
            self.device, self.options)


class _eye_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.rows, self.columns, self.k, self.dtype, self.device, self.options)


class _indices_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.shape, self.dtype, self.device, self.options)


class _clip_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.low, self.high, self.dtype, self.options)


class _nan_to_num_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.nan, self.posinf, self.neginf, self.options)


class _interp_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.xp, self.fp, self.left, self.right, self.dtype,
            self.options)


class _put_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.destination, self.indices, self.values, self.mode, self.options)


class _put_along_axis_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.destination, self.indices, self.values, self.axis, self.options)


class _unravel_index_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.indices, self.shape, self.options)


class _ravel_multi_index_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.coordinates, self.shape, self.options)


class Regions(NamedTuple):
    """The results of `measure_regions`.

    areas: The number of elements, as int64.
    centroids: The mean coordinates, or NaN if there are none, in the shape (count, rank). They
        are float64, or of the real float type in the option `dtype`.
    boxes: The least coordinates and then one past the greatest, or all 0 if there are none, as
        int64 in the shape (count, 2, rank).
    """

    areas: Array
    centroids: Array
    boxes: Array


class _tensordot_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x1, self.x2, self.axes1, self.axes2, self.count, self.dtype,
            self.options)


class _unpackbits_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axis, self.length, self.order, self.options)


class _concat_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.arrays, self.axis, self.dtype, self.options)


class _stack_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.arrays, self.axis, self.dtype, self.options)


class _hstack_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.arrays, self.dtype, self.options)


class _vstack_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.arrays, self.dtype, self.options)


class _meshgrid_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.arrays, self.indexing, self.options)


class _roll_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.shifts, self.axes, self.options)


class _pad_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.widths, self.mode, self.value, self.options)


class _fill_diagonal_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.values, self.options)


class _diff_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axis, self.n, self.prepend, self.append, self.options)


class _delete_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.positions, self.axis, self.options)


class _insert_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.positions, self.values, self.axis, self.options)


class _sum_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.dtype, self.options)


class _prod_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.dtype, self.options)


class _min_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.options)


class _max_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.options)


class _all_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.options)


class _any_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.options)


class _mean_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.dtype, self.options)


class _var_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.correction, self.dtype,
            self.options)


class _std_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.correction, self.dtype,
            self.options)


class _histogram_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.bins, self.range, self.weights, self.density, self.wanted,
            self.options)


class _histogramdd_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.coordinates, self.edges, self.weights, self.density, self.options)


class _histogram2d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.coordinates, self.edges, self.weights, self.density, self.options)


class _histogram_bin_edges_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.rule, self.range, self.options)


class UniqueAllResult(NamedTuple):
    """The results of `unique_all`.

    values: The distinct values.
    indices: The position in `x` of the first of each.
    inverse_indices: For each element of `x`, its position among the distinct values, in the
        shape of `x`.
    counts: How often each comes.
    """

    values: Array
    indices: Array
    inverse_indices: Array
    counts: Array


class UniqueCountsResult(NamedTuple):
    """The results of `unique_counts`.

    values: The distinct values.
    counts: How often each comes.
    """

    values: Array
    counts: Array


class UniqueInverseResult(NamedTuple):
    """The results of `unique_inverse`.

    values: The distinct values.
    inverse_indices: For each element of `x`, its position among the distinct values, in the
        shape of `x`.
    """

    values: Array
    inverse_indices: Array


class _unique_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.assumptions, self.wanted, self.options)


class _union1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x1, self.x2, self.assumptions, self.options)


class _intersect1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x1, self.x2, self.assumptions, self.options)


class _average_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.weights, self.axes, self.keepdims, self.dtype,
            self.options)


class _cov_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.frequencies, self.weights, self.correction, self.dtype,
            self.options)


class _corrcoef_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.dtype, self.options)


class _nansum_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.dtype, self.options)


class _nanprod_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.dtype, self.options)


class _nanmin_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.options)


class _nanmax_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.options)


class _nanmean_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.dtype, self.options)


class _nanvar_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.correction, self.dtype,
            self.options)


class _nanstd_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.axes, self.keepdims, self.correction, self.dtype,
            self.options)


class _quantile_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.q, self.axes, self.keepdims, self.method, self.options)


class _nanquantile_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.q, self.axes, self.keepdims, self.method, self.options)


class _percentile_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.q, self.axes, self.keepdims, self.method, self.options)


class _nanpercentile_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.q, self.axes, self.keepdims, self.method, self.options)


class _reshape_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.shape, self.copy, self.options)


class _atleast_1d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.options)


class _atleast_2d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.options)


class _atleast_3d_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.options)


class _split_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sections, self.axis, self.options)


class _hsplit_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sections, self.axis, self.options)


class _vsplit_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sections, self.axis, self.options)


class _dsplit_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sections, self.axis, self.options)


class _array_split_call(_arguments.Call):
    def __call__(self) -> Any:
        return self.function(self.x, self.sections, self.axis, self.options)


def copy(a: ArrayLike, order: Order = "K", subok: bool = False,
    **options: Unpack[Options]) -> Array:
    """A row-major copy.

    a: The array.
    order: Whether the result is row-major (C), column-major (F), whichever of the two the model
        is (A), or has its axes in the order of the model's strides (K).
    subok: NumPy's way to keep a subclass. It changes nothing.
    """
    call = _copy_call()
    call.function = _core.copy
    call.x = a
    call.dtype = None
    call.options = options
    return _creation.copy(call, order=order)


def copyto(dst: Array, src: ArrayLike, casting: Casting = "same_kind", where: ArrayLike = True,
    **options: Unpack[Options]) -> None:
    """`destination[...] = source`. The two may overlap.

    dst: The array or view to write.
    src: The values, which are broadcast, and converted as `astype` converts.
    casting: NumPy's rule for which conversions of type are allowed.
    where: A mask of the elements to write, which is broadcast.
    """
    call = _copyto_call()
    call.function = _core.assign
    call.destination = dst
    call.source = src
    call.options = options
    _indexing.copyto(call, casting=casting, where=where)


def polyfit(x: ArrayLike, y: ArrayLike, deg: int, rcond: ArrayLike | None = None,
    full: bool = False, w: ArrayLike | None = None, cov: bool | Literal['unscaled'] = False,
    **options: Unpack[Options]) -> Any:
    """The polynomial that is closest to some points, by least squares, and how well they settle
    it. It waits.

    The result is the coefficients, with that of the highest power first, or a tuple with what
    else is asked for.

    x: The positions of the points, as a vector.
    y: A value for each position, or a row of values to fit a polynomial to each column.
    deg: The highest power.
    rcond: A singular value counts as zero unless it is above this share of the largest. By
        default that is the number of points times the epsilon of their positions.
    full: Whether to give too the residuals, the rank, the singular values and `rcond`.
    w: A factor for each position, which multiplies its residual before that is squared.
    cov: Whether to give too the covariance of the coefficients. Unless it is unscaled, the
        residuals tell the size of the errors.
    """
    call = _polyfit_call()
    call.function = _core.polyfit_in_full
    call.x = x
    call.y = y
    call.degree = deg
    call.weights = w
    call.rtol = rcond
    call.wanted = None
    call.options = options
    return _fitting.polyfit(call, deg=deg, full=full, cov=cov)


def gradient(f: ArrayLike, *spacings: ArrayLike, axis: Axes = None, edge_order: int = 1,
    **options: Unpack[Options]) -> Any:
    """The derivative along each of some axes, by central differences. That of bool or integers
    is float64.

    The result is a tuple if there are several.

    f: The sampled values.
    spacings: A step or a vector of positions for each of the axes, or one step for all of them.
        With none, the steps are 1.
    axis: The axes, each of which gives one result. None is all of them.
    edge_order: The order of the differences at the two ends, which is 1 or 2.
    """
    call = _gradient_call()
    call.function = _core.gradient
    call.f = f
    call.spacings = spacings
    call.axes = axis
    call.edge_order = edge_order
    call.options = options
    return _calculus.gradient(call)


def ediff1d(ary: ArrayLike, to_end: ArrayLike | None = None, to_begin: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The differences of neighbouring elements, taken in row-major order.

    ary: The values.
    to_end: Values to put after the differences, whose kind of type is no higher.
    to_begin: Such values to put before them.
    """
    return _core.ediff1d(ary, to_end, to_begin, options)


def trapezoid(y: ArrayLike, x: ArrayLike | None = None, dx: ArrayLike = 1.0, axis: int = -1,
    **options: Unpack[Options]) -> Array:
    """The integral along an axis by the trapezoid rule.

    y: The sampled values.
    x: Their positions, as a vector or as an array that broadcasts with `y`.
    dx: The step between the values, if there are no positions.
    axis: The axis to integrate along.
    """
    return _core.trapezoid(y, x, dx, axis, options)


def unwrap(p: ArrayLike, discont: ArrayLike | None = None, axis: int = -1, *,
    period: ArrayLike = 6.283185307179586, **options: Unpack[Options]) -> Array:
    """`p` with whole periods added, so that no jump along an axis is above half a period. The
    type is the one that `p` and `period` promote to, which must be signed and real.

    p: The phases.
    discont: A jump that is smaller than this stays. The default is half a period.
    axis: The axis to work along.
    period: The period, as a weak scalar.
    """
    call = _unwrap_call()
    call.function = _core.unwrap
    call.p = p
    call.discont = discont
    call.axis = axis
    call.period = period
    call.dtype = None
    call.options = options
    return _calculus.unwrap(call)


def polyval(p: ArrayLike, x: ArrayLike, **options: Unpack[Options]) -> Any:
    """The values of a polynomial.

    If `x` is a `poly1d`, the result is the composition of the two.

    p: The coefficients along the first axis, with that of the highest power first.
    x: Where to evaluate the polynomial.
    """
    call = _polyval_call()
    call.function = _core.polyval
    call.p = p
    call.x = x
    call.options = options
    return _polynomials.polyval(call)


def polyder(p: ArrayLike, m: int = 1, **options: Unpack[Options]) -> Any:
    """The coefficients of a polynomial's derivative.

    A `poly1d` gives another.

    p: A vector of coefficients, with that of the highest power first.
    m: The order of the derivative. With 0 the result is a view of `p`.
    """
    m = _readers.whole(m)
    call = _polyder_call()
    call.function = _core.polyder
    call.p = p
    call.m = m
    call.options = options
    return _polynomials.of_one(call)


def vander(x: ArrayLike, N: int | None = None, increasing: bool = False,
    **options: Unpack[Options]) -> Array:
    """The matrix whose columns are powers of a vector, in the type that it promotes to with
    int64.

    x: The vector.
    N: The number of powers, of which the lowest is 0. In Python, None is the length of `x`.
    increasing: Whether the powers rise from left to right, or fall.
    """
    N = _readers.length_unless_given(N, x)
    return _core.vander(x, N, increasing, options)


def polyadd(a1: ArrayLike, a2: ArrayLike, **options: Unpack[Options]) -> Any:
    """The sum of two polynomials.

    The result is a `poly1d` if either is.

    a1: A vector of coefficients, with that of the highest power first, or one number.
    a2: The other polynomial.
    """
    call = _polyadd_call()
    call.function = _core.polyadd
    call.a1 = a1
    call.a2 = a2
    call.options = options
    return _polynomials.of_two(call)


def polysub(a1: ArrayLike, a2: ArrayLike, **options: Unpack[Options]) -> Any:
    """The first polynomial less the second.

    The result is a `poly1d` if either is.

    a1: A vector of coefficients, with that of the highest power first, or one number.
    a2: The other polynomial.
    """
    call = _polysub_call()
    call.function = _core.polysub
    call.a1 = a1
    call.a2 = a2
    call.options = options
    return _polynomials.of_two(call)


def polymul(a1: ArrayLike, a2: ArrayLike, **options: Unpack[Options]) -> Any:
    """The product of two polynomials. It waits, to leave out their leading zeros.

    The result is a `poly1d` if either is.

    a1: A vector of coefficients, with that of the highest power first, or one number.
    a2: The other polynomial.
    """
    call = _polymul_call()
    call.function = _core.polymul
    call.a1 = a1
    call.a2 = a2
    call.options = options
    return _polynomials.of_two(call)


def polydiv(u: ArrayLike, v: ArrayLike, **options: Unpack[Options]) -> Any:
    """The long division of two polynomials, in an inexact type. It waits for the remainder's
    length.

    The results are the quotient and the remainder, each as a `poly1d` if `u` or `v` is one.

    u: The dividend's coefficients, with that of the highest power first.
    v: The divisor's.
    """
    call = _polydiv_call()
    call.function = _core.polydiv
    call.u = u
    call.v = v
    call.options = options
    return _polynomials.polydiv(call)


def polyint(p: ArrayLike, m: int = 1, k: ArrayLike | None = None,
    **options: Unpack[Options]) -> Any:
    """The coefficients of a polynomial's integral.

    A `poly1d` gives another.

    p: A vector of coefficients, with that of the highest power first.
    m: How many times to integrate.
    k: The constant of each integration, or one for all of them. The default is 0.
    """
    m = _readers.whole(m)
    call = _polyint_call()
    call.function = _core.polyint
    call.p = p
    call.m = m
    call.k = k
    call.options = options
    return _polynomials.of_one(call)


def poly(seq_of_zeros: ArrayLike, **options: Unpack[Options]) -> Array:
    """The coefficients of the polynomial with some roots, of which the first is 1. They are real
    if the roots come in conjugate pairs, which the call waits to learn of complex ones.

    seq_of_zeros: A vector of the roots, or a square matrix whose eigenvalues they are.
    """
    return _core.poly(seq_of_zeros, options)


def roots(p: ArrayLike, **options: Unpack[Options]) -> Array:
    """The roots of a polynomial, as the eigenvalues of its companion matrix. They are real if
    they and the coefficients all are, which the call waits to learn.

    p: A vector of coefficients, with that of the highest power first.
    """
    return _core.roots(p, options)


def choose(a: ArrayLike, choices: Sequence[ArrayLike] | Array, out: Array | None = None,
    mode: Literal["raise", "wrap", "clip"] = "raise", **options: Unpack[Placement]) -> Array:
    """Each element from the choice that `a` names there.

    a: The number of each element's choice, as integers or bools.
    choices: The choices, which broadcast with `a`. There is at least one.
    out: An array that receives the result.
    mode: Whether an index out of range is an error, wraps around or is clipped.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _choose_call()
    call.function = _core.choose
    call.index = a
    call.choices = choices
    call.mode = chosen("mode", mode, _constants.INDEX_MODE)
    call.options = with_out
    return _indexing.choose(call)


def zeros(shape: Shape, dtype: DTypeLike | None = None, order: Order = "C", *,
    device: DeviceLike = None, like: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """An array of zeros.

    shape: The length of each axis.
    dtype: The type, which is float64 by default.
    order: Whether the result is row-major (C) or column-major (F).
    device: Where the result goes. The default is the current device.
    like: NumPy's way to choose a library. It changes nothing.
    """
    if order != "C":
        call = _zeros_call()
        call.function = _core.zeros
        call.dtype = dtype
        call.shape = shape
        call.device = device_value(device)
        call.options = options
        return _creation.ordered(call, order=order)
    return _core.zeros(dtype, shape, device_value(device), options)


def ones(shape: Shape, dtype: DTypeLike | None = None, order: Order = "C", *,
    device: DeviceLike = None, like: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """An array of ones.

    shape: The length of each axis.
    dtype: The type, which is float64 by default.
    order: Whether the result is row-major (C) or column-major (F).
    device: Where the result goes. The default is the current device.
    like: NumPy's way to choose a library. It changes nothing.
    """
    if order != "C":
        call = _ones_call()
        call.function = _core.ones
        call.dtype = dtype
        call.shape = shape
        call.device = device_value(device)
        call.options = options
        return _creation.ordered(call, order=order)
    return _core.ones(dtype, shape, device_value(device), options)


def empty(shape: Shape, dtype: DTypeLike | None = None, order: Order = "C", *,
    device: DeviceLike = None, like: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """An array whose memory is allocated at once, and whose values are not set.

    shape: The length of each axis.
    dtype: The type, which is float64 by default.
    order: Whether the result is row-major (C) or column-major (F).
    device: Where the result goes. The default is the current device.
    like: NumPy's way to choose a library. It changes nothing.
    """
    if order != "C":
        call = _empty_call()
        call.function = _core.empty
        call.dtype = dtype
        call.shape = shape
        call.device = device_value(device)
        call.options = options
        return _creation.ordered(call, order=order)
    return _core.empty(dtype, shape, device_value(device), options)


def full(shape: Shape, fill_value: ArrayLike, dtype: DTypeLike | None = None, order: Order = "C", *,
    device: DeviceLike = None, like: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """An array that is filled with a value.

    shape: The length of each axis.
    fill_value: A number, or an array that broadcasts to the shape.
    dtype: The type, which is that of the value by default.
    order: Whether the result is row-major (C) or column-major (F).
    device: Where the result goes. The default is the current device.
    like: NumPy's way to choose a library. It changes nothing.
    """
    dtype = _readers.known_type(dtype)
    if order != "C":
        call = _full_call()
        call.function = _core.full
        call.value = fill_value
        call.dtype = dtype
        call.shape = shape
        call.device = device_value(device)
        call.options = options
        return _creation.ordered(call, order=order)
    return _core.full(fill_value, dtype, shape, device_value(device), options)


def zeros_like(a: ArrayLike, dtype: DTypeLike | None = None, order: Order = "K", subok: bool = True,
    shape: Shape | None = None, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """Zeros in the shape of `a`, on its device.

    a: The model, whose values are not read.
    dtype: The type, which is that of `a` by default.
    order: Whether the result is row-major (C), column-major (F), whichever of the two the model
        is (A), or has its axes in the order of the model's strides (K).
    subok: NumPy's way to keep a subclass. It changes nothing.
    shape: The shape, which is that of `a` by default.
    device: Where the result goes, which is the device of `a` by default.
    """
    call = _zeros_like_call()
    call.function = _core.zeros_like
    call.x = a
    call.dtype = dtype
    call.options = options
    return _creation.like(call, order=order, shape=shape, device=device)


def ones_like(a: ArrayLike, dtype: DTypeLike | None = None, order: Order = "K", subok: bool = True,
    shape: Shape | None = None, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """Ones in the shape of `a`, on its device.

    a: The model, whose values are not read.
    dtype: The type, which is that of `a` by default.
    order: Whether the result is row-major (C), column-major (F), whichever of the two the model
        is (A), or has its axes in the order of the model's strides (K).
    subok: NumPy's way to keep a subclass. It changes nothing.
    shape: The shape, which is that of `a` by default.
    device: Where the result goes, which is the device of `a` by default.
    """
    call = _ones_like_call()
    call.function = _core.ones_like
    call.x = a
    call.dtype = dtype
    call.options = options
    return _creation.like(call, order=order, shape=shape, device=device)


def empty_like(a: ArrayLike, dtype: DTypeLike | None = None, order: Order = "K", subok: bool = True,
    shape: Shape | None = None, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """An array in the shape of `a`, on its device, whose values are not set.

    a: The model, whose values are not read.
    dtype: The type, which is that of `a` by default.
    order: Whether the result is row-major (C), column-major (F), whichever of the two the model
        is (A), or has its axes in the order of the model's strides (K).
    subok: NumPy's way to keep a subclass. It changes nothing.
    shape: The shape, which is that of `a` by default.
    device: Where the result goes, which is the device of `a` by default.
    """
    call = _empty_like_call()
    call.function = _core.empty_like
    call.x = a
    call.dtype = dtype
    call.options = options
    return _creation.like(call, order=order, shape=shape, device=device)


def full_like(a: ArrayLike, fill_value: ArrayLike, dtype: DTypeLike | None = None,
    order: Order = "K", subok: bool = True, shape: Shape | None = None, *,
    device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """A value in the shape of `a`, on its device.

    a: The model, whose values are not read.
    fill_value: A number, or an array that broadcasts to the shape.
    dtype: The type, which is that of `a` by default.
    order: Whether the result is row-major (C), column-major (F), whichever of the two the model
        is (A), or has its axes in the order of the model's strides (K).
    subok: NumPy's way to keep a subclass. It changes nothing.
    shape: The shape, which is that of `a` by default.
    device: Where the result goes, which is the device of `a` by default.
    """
    call = _full_like_call()
    call.function = _core.full_like
    call.x = a
    call.value = fill_value
    call.dtype = dtype
    call.options = options
    return _creation.like(call, order=order, shape=shape, device=device)


def arange(start: ArrayLike | None = None, stop: ArrayLike | None = None, step: ArrayLike = 1,
    dtype: DTypeLike | None = None, *, device: DeviceLike = None, like: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """`start`, `start + step` and so on, short of `stop`. If all three are integers, the values
    are exact. Floats in an integer type go on as the first two values do, once truncated.

    With only one bound, that is `stop`, and the values start at 0.

    start: The first value, as a real weak scalar.
    stop: The value to stop before, as a real weak scalar.
    step: The distance between values, as a real weak scalar other than zero.
    dtype: The type. By default it is int64 if all three are integers, else float64.
    device: Where the result goes. The default is the current device.
    like: NumPy's way to choose a library. It changes nothing.
    """
    call = _arange_call()
    call.function = _core.arange
    call.start = start
    call.stop = stop
    call.step = step
    call.dtype = dtype
    call.device = device_value(device)
    call.options = options
    return _creation.arange(call)


def linspace(start: ArrayLike, stop: ArrayLike, num: int = 50, endpoint: bool = True,
    retstep: bool = False, dtype: DTypeLike | None = None, axis: int = 0, *,
    device: DeviceLike = None, **options: Unpack[Options]) -> Any:
    """Evenly spaced values. An integer type takes the floor of each. Ends that are arrays
    broadcast together, and their axes follow the one that counts the values.

    start: The first value.
    stop: The other end.
    num: The number of values.
    endpoint: Whether the other end is the last value, or the one after that.
    retstep: Whether the result is a pair, with the distance between values as its second.
    dtype: The type. By default it is what the ends and a weak float promote to.
    axis: The place of the axis that counts the values, if an end is an array.
    device: Where the result goes. The default is the current device.
    """
    call = _linspace_call()
    call.function = _core.linspace
    call.start = start
    call.stop = stop
    call.count = num
    call.endpoint = endpoint
    call.dtype = dtype
    call.device = device_value(device)
    call.options = options
    return _creation.linspace(call, retstep=retstep, axis=axis)


def logspace(start: ArrayLike, stop: ArrayLike, num: int = 50, endpoint: bool = True,
    base: ArrayLike = 10.0, dtype: DTypeLike | None = None, axis: int = 0, *,
    device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """`base` to the powers that `linspace` gives.

    start: The first power.
    stop: The power at the other end.
    num: The number of values.
    endpoint: Whether the other end is the last value, or the one after that.
    base: The number to raise.
    dtype: The type that the values are converted to.
    axis: The place of the axis that counts the values, if an end is an array.
    device: Where the result goes. The default is the current device.
    """
    call = _logspace_call()
    call.function = _core.logspace
    call.start = start
    call.stop = stop
    call.count = num
    call.endpoint = endpoint
    call.base = base
    call.dtype = dtype
    call.device = device_value(device)
    call.options = options
    return _creation.logspace(call, axis=axis)


def geomspace(start: ArrayLike, stop: ArrayLike, num: int = 50, endpoint: bool = True,
    dtype: DTypeLike | None = None, axis: int = 0, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> Array:
    """Values that are each the same multiple of the one before, with exact ends. No end may be
    zero, and real ends must have one sign unless the type is complex.

    start: The first value.
    stop: The other end.
    num: The number of values.
    endpoint: Whether the other end is the last value, or the one after that.
    dtype: The type. By default it is what the ends and a weak float promote to.
    axis: The place of the axis that counts the values, if an end is an array.
    device: Where the result goes. The default is the current device.
    """
    call = _geomspace_call()
    call.function = _core.geomspace
    call.start = start
    call.stop = stop
    call.count = num
    call.endpoint = endpoint
    call.dtype = dtype
    call.device = device_value(device)
    call.options = options
    return _creation.geomspace(call, axis=axis)


def eye(N: int, M: int | None = None, k: int = 0, dtype: DTypeLike | None = None,
    order: Order = "C", *, device: DeviceLike = None, like: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """A matrix with ones on a diagonal, and zeros elsewhere.

    N: The number of rows.
    M: The number of columns. In Python, None is as many as there are rows.
    k: The diagonal, which is above the main one if positive.
    dtype: The type, which is float64 by default.
    order: Whether the result is row-major (C) or column-major (F).
    device: Where the result goes. The default is the current device.
    like: NumPy's way to choose a library. It changes nothing.
    """
    M = _readers.given_or(M, N)
    k = _readers.diagonal_number(k)
    if order != "C":
        call = _eye_call()
        call.function = _core.eye
        call.rows = N
        call.columns = M
        call.k = k
        call.dtype = dtype
        call.device = device_value(device)
        call.options = options
        return _creation.eye(call, order=order)
    return _core.eye(N, M, k, dtype, device_value(device), options)


def tri(N: int, M: int | None = None, k: int = 0, dtype: DTypeLike | None = None, *,
    device: DeviceLike = None, like: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """A matrix with ones on and below a diagonal, and zeros above it.

    N: The number of rows.
    M: The number of columns. In Python, None is as many as there are rows.
    k: The diagonal, which is above the main one if positive.
    dtype: The type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    like: NumPy's way to choose a library. It changes nothing.
    """
    M = _readers.given_or(M, N)
    k = _readers.diagonal_number(k)
    return _core.tri(N, M, k, dtype, device_value(device), options)


def identity(n: int, dtype: DTypeLike | None = None, *, device: DeviceLike = None,
    like: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """The identity matrix.

    n: The number of rows, and of columns.
    dtype: The type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    like: NumPy's way to choose a library. It changes nothing.
    """
    return _core.identity(n, dtype, device_value(device), options)


def indices(dimensions: Shape, dtype: DTypeLike = int, sparse: bool = False, *,
    device: DeviceLike = None, **options: Unpack[Options]) -> Any:
    """The coordinates of each position in a shape. The result has one more axis in front, which
    counts the axes.

    dimensions: The length of each axis.
    dtype: The type, which is int64 by default.
    sparse: Whether the result is instead a tuple of arrays that broadcast, with one for each
        axis.
    device: Where the result goes. The default is the current device.
    """
    call = _indices_call()
    call.function = _core.indices
    call.shape = dimensions
    call.dtype = dtype
    call.device = device_value(device)
    call.options = options
    return _creation.indices(call, sparse=sparse)


def hanning(M: int, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The Hann window, as float64.

    M: The number of values. There are none unless it is positive.
    device: Where the result goes. The default is the current device.
    """
    M = _readers.whole(M)
    return _core.hanning(M, device_value(device), options)


def hamming(M: int, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The Hamming window, as float64.

    M: The number of values. There are none unless it is positive.
    device: Where the result goes. The default is the current device.
    """
    M = _readers.whole(M)
    return _core.hamming(M, device_value(device), options)


def blackman(M: int, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The Blackman window, as float64.

    M: The number of values. There are none unless it is positive.
    device: Where the result goes. The default is the current device.
    """
    M = _readers.whole(M)
    return _core.blackman(M, device_value(device), options)


def bartlett(M: int, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The triangular window, as float64.

    M: The number of values. There are none unless it is positive.
    device: Where the result goes. The default is the current device.
    """
    M = _readers.whole(M)
    return _core.bartlett(M, device_value(device), options)


def kaiser(M: int, beta: float, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The Kaiser window, as float64.

    M: The number of values. There are none unless it is positive.
    beta: How narrow the window is. With 0 it is flat.
    device: Where the result goes. The default is the current device.
    """
    M = _readers.whole(M)
    return _core.kaiser(M, beta, device_value(device), options)


def set_backend(name: str) -> None:
    """Chooses, by name, where the process's new arrays go.

    name: A backend, such as "cuda", or one of its devices, such as "cuda:1".
    """
    _core.set_backend(name)


def set_device(device: DeviceLike) -> None:
    """Chooses where the process's new arrays go. Existing arrays stay where they are.

    device: The device. None is this thread's current one.
    """
    _core.set_device(device_value(device))


def synchronize(device: DeviceLike = None) -> None:
    """Runs what is pending on each of a device's streams and waits for them. It fails, once,
    with an error of earlier work that no call has reported yet.

    device: The device. None is the current one.
    """
    _core.synchronize(device_value(device))


def reset_peak_bytes(device: DeviceLike = None) -> None:
    """Starts `peak_bytes_in_use` again from the bytes that are in use now.

    device: The device. None is the current one.
    """
    _core.reset_peak_bytes(device_value(device))


def clip(a: ArrayLike, min: ArrayLike | None = None, max: ArrayLike | None = None,
    out: Array | None = None, *, a_min: ArrayLike | None = None, a_max: ArrayLike | None = None,
    dtype: DTypeLike | None = None, where: ArrayLike = True, casting: str = "same_kind",
    subok: bool = True, **options: Unpack[Placement]) -> Array:
    """`a` held between two bounds, in the type that the three promote to.

    a: The values.
    min: The least value of the result.
    max: The greatest value of the result.
    out: An array that receives the result.
    a_min: NumPy's name for `min`.
    a_max: NumPy's name for `max`.
    dtype: The type to compute in.
    where: Where the result is written. Elsewhere `out` keeps its values.
    casting: NumPy's rule for the cast to `out`.
    subok: NumPy's way to keep a subclass. It changes nothing.
    """
    min = _readers.either_bound(min, a_min)
    max = _readers.either_bound(max, a_max)
    with_out: Any = options if out is None else {**options, "out": out}
    if where is not True or casting != "same_kind":
        call = _clip_call()
        call.function = _core.clip
        call.x = a
        call.low = min
        call.high = max
        call.dtype = dtype
        call.options = with_out
        return _arithmetic.clip(call, where=where, casting=casting)
    return _core.clip(a, min, max, dtype, with_out)


@_ufuncs.composed(1)
def deg2rad(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Degrees as radians.

    x: The values, which are real.
    """
    return _core.deg2rad(x, options)


@_ufuncs.composed(1)
def rad2deg(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Radians as degrees.

    x: The values, which are real.
    """
    return _core.rad2deg(x, options)


@_ufuncs.composed(1)
def fabs(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The absolute value of a real number, as a float.

    x: The values, which are real.
    """
    return _core.fabs(x, options)


def isposinf(x: ArrayLike, out: Array | None = None, **options: Unpack[Placement]) -> Array:
    """Whether `x` is the positive infinity.

    x: The values, which are real.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.isposinf(x, with_out)


def isneginf(x: ArrayLike, out: Array | None = None, **options: Unpack[Placement]) -> Array:
    """Whether `x` is the negative infinity.

    x: The values, which are real.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.isneginf(x, with_out)


def sinc(x: ArrayLike, **options: Unpack[Options]) -> Array:
    """`sin(pi * x) / (pi * x)`, and 1 at 0.

    x: The values.
    """
    return _core.sinc(x, options)


@_ufuncs.composed(1)
def exp2(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`2 ** x`, as a float or a complex number.

    x: The values.
    """
    return _core.exp2(x, options)


def isreal(x: ArrayLike, **options: Unpack[Options]) -> Array:
    """Whether the imaginary part is zero.

    x: The values.
    """
    return _core.isreal(x, options)


def iscomplex(x: ArrayLike, **options: Unpack[Options]) -> Array:
    """Whether the imaginary part is not zero.

    x: The values.
    """
    return _core.iscomplex(x, options)


def angle(z: ArrayLike, deg: bool = False, **options: Unpack[Options]) -> Array:
    """The argument of a complex number, from -pi to pi.

    z: The values.
    deg: Whether the result is in degrees.
    """
    return _core.angle(z, deg, options)


@_ufuncs.composed(1)
def fmax(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The greater of `x1` and `x2`, or the one that is not NaN.

    x1: The first operand.
    x2: The second operand.
    """
    return _core.fmax(x1, x2, options)


@_ufuncs.composed(1)
def fmin(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The lesser of `x1` and `x2`, or the one that is not NaN.

    x1: The first operand.
    x2: The second operand.
    """
    return _core.fmin(x1, x2, options)


@_ufuncs.composed(1)
def heaviside(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The step function, which is 0 below zero and 1 above it.

    x1: The values, which are real.
    x2: The result where `x1` is zero.
    """
    return _core.heaviside(x1, x2, options)


@_ufuncs.composed(1)
def fmod(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The remainder of `x1 / x2` that has the sign of `x1`.

    x1: The dividend.
    x2: The divisor.
    """
    return _core.fmod(x1, x2, options)


@_ufuncs.composed(1)
def float_power(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`x1` to the power `x2` in double precision, so that integers may have negative exponents.

    x1: The base.
    x2: The exponent.
    """
    return _core.float_power(x1, x2, options)


@_ufuncs.composed(2)
def divmod(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> tuple[Array, Array]:
    """`x1 // x2` and `x1 % x2`.

    x1: The dividend.
    x2: The divisor.
    Result quotient: The quotient, rounded down.
    Result remainder: What is left, which has the sign of `x2`.
    """
    return _core.divmod(x1, x2, None, options)


@_ufuncs.composed(1)
def logaddexp2(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`log2(2 ** x1 + 2 ** x2)`, without needless overflow.

    x1: The first operand.
    x2: The second operand.
    """
    return _core.logaddexp2(x1, x2, options)


@_ufuncs.composed(1)
def gcd(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The greatest common divisor of integers, which is not negative. Outside a capture, the
    call waits to learn when Euclid's divisions may stop.

    x1: The first operand.
    x2: The second operand.
    """
    return _core.gcd(x1, x2, options)


@_ufuncs.composed(1)
def lcm(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The least common multiple of integers, or 0 if either is. It waits as `gcd` does.

    x1: The first operand.
    x2: The second operand.
    """
    return _core.lcm(x1, x2, options)


@_ufuncs.composed(1)
def bitwise_count(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """How many bits of the absolute value are 1, as uint8.

    x: The integers.
    """
    return _core.bitwise_count(x, options)


@_ufuncs.composed(2)
def frexp(x: ArrayLike, /, **options: Unpack[Options]) -> tuple[Array, Array]:
    """`x` as `mantissa * 2 ** exponent`, exactly.

    x: The values, which are real.
    Result mantissa: A float whose size is from 0.5 up to 1, or `x` itself if that is zero or not
        finite.
    Result exponent: The power of two, as int32.
    """
    return _core.frexp(x, None, options)


@_ufuncs.composed(1)
def ldexp(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`x1 * 2 ** x2`, rounded once and without needless overflow.

    x1: The real factors.
    x2: The integer exponents.
    """
    return _core.ldexp(x1, x2, options)


@_ufuncs.composed(2)
def modf(x: ArrayLike, /, **options: Unpack[Options]) -> tuple[Array, Array]:
    """The two parts of `x` on either side of the point, as floats with its sign.

    x: The values, which are real.
    Result fraction: The part after the point, which is 0 for an infinity.
    Result whole: The part before it.
    """
    return _core.modf(x, None, options)


@_ufuncs.composed(1)
def spacing(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The step from `x` to the next float away from zero. As in NumPy, that of float16 is to the
    next one above.

    x: The values, which are real.
    """
    return _core.spacing(x, options)


def i0(x: ArrayLike, **options: Unpack[Options]) -> Array:
    """The modified Bessel function of the first kind and of order 0. That of bool or integers is
    float64.

    x: The values, which are real.
    """
    return _core.i0(x, options)


@_ufuncs.composed(1)
def rint(x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The nearest integer as a float, with halves going to the even one.

    x: The values.
    dtype: The type to compute in.
    """
    return _core.rint(x, dtype, options)


def round(a: ArrayLike, decimals: int = 0, out: Array | None = None, *,
    dtype: DTypeLike | None = None, **options: Unpack[Placement]) -> Array:
    """The nearest number with that many decimals, with halves going to the even one. Integers
    round exactly.

    a: The values.
    decimals: The number of digits after the point. -1 rounds to tens, -2 to hundreds, and so on.
    out: An array that receives the result.
    dtype: The type to compute in.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.around(a, decimals, dtype, with_out)


def nan_to_num(x: ArrayLike, copy: bool = True, nan: ArrayLike = 0.0,
    posinf: ArrayLike | None = None, neginf: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """`x` with numbers in place of NaN and the infinities, in each part of a complex number.

    x: The values.
    copy: Whether the result is a new array, or `x` itself is changed.
    nan: What replaces NaN.
    posinf: What replaces the positive infinity. The default is the type's greatest number.
    neginf: What replaces the negative infinity. The default is the type's least number.
    """
    call = _nan_to_num_call()
    call.function = _core.nan_to_num
    call.x = x
    call.nan = nan
    call.posinf = posinf
    call.neginf = neginf
    call.options = options
    return _arithmetic.nan_to_num(call, copy=copy)


def isclose(a: ArrayLike, b: ArrayLike, rtol: ArrayLike = 1e-05, atol: ArrayLike = 1e-08,
    equal_nan: bool = False, **options: Unpack[Options]) -> Array:
    """Whether `abs(a - b) <= atol + rtol * abs(b)`, or the two are the same infinity.

    a: The values to check.
    b: The values that they should be near.
    rtol: The tolerance that is relative to `b`.
    atol: The absolute tolerance.
    equal_nan: Whether one NaN is close to another.
    """
    return _core.isclose(a, b, rtol, atol, equal_nan, options)


def select(condlist: Sequence[ArrayLike], choicelist: Sequence[ArrayLike], default: ArrayLike = 0,
    **options: Unpack[Options]) -> Array:
    """For each element, the choice whose condition is the first to hold.

    condlist: The conditions, which are bool. There is at least one.
    choicelist: The values for each condition.
    default: The values where no condition holds.
    """
    return _core.select(condlist, choicelist, default, options)


def convolve(a: ArrayLike, v: ArrayLike, mode: Literal["full", "same", "valid"] = "full", *,
    method: Literal["auto", "direct", "fft"] = "auto", **options: Unpack[Options]) -> Array:
    """The convolution of two vectors, as in NumPy.

    a: The first vector, or one number.
    v: The second vector, or one number.
    mode: Which results are given: full is wherever the vectors overlap, same is as many middle
        ones as the longer has elements, and valid is where one lies wholly within the other.
    method: Whether the sums are direct, by FFT, or by whichever is faster.
    """
    return _core.convolve_vectors(a, v, chosen("mode", mode, _constants.OVERLAP),
        chosen("method", method, _constants.CONVOLUTION_METHOD), options)


def correlate(a: ArrayLike, v: ArrayLike, mode: Literal["full", "same", "valid"] = "valid", *,
    method: Literal["auto", "direct", "fft"] = "auto", **options: Unpack[Options]) -> Array:
    """The sums over n of `a[n + k] * conj(v[n])`, as in NumPy.

    a: The first vector, or one number.
    v: The second vector, or one number.
    mode: Which results are given, as for `convolve`, but same is as long as the longer vector.
    method: Whether the sums are direct, by FFT, or by whichever is faster.
    """
    return _core.correlate_vectors(a, v, chosen("mode", mode, _constants.OVERLAP),
        chosen("method", method, _constants.CONVOLUTION_METHOD), options)


def interp(x: ArrayLike, xp: ArrayLike, fp: ArrayLike, left: ArrayLike | None = None,
    right: ArrayLike | None = None, period: float | None = None, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The line through some points at each `x`, as in NumPy. The result is float64 or
    complex128, unless the option `dtype` is another inexact type.

    x: The real places at which the line is read.
    xp: A vector with the real places of the points, which ascend.
    fp: A vector with the value at each point.
    left: A scalar for what lies before the first point, in place of that point's value.
    right: A scalar for what lies after the last point, in place of that point's value.
    period: The distance after which the points repeat. With one, `xp` may be in any order.
    dtype: The type to compute in.
    """
    call = _interp_call()
    call.function = _core.interp
    call.x = x
    call.xp = xp
    call.fp = fp
    call.left = left
    call.right = right
    call.dtype = dtype
    call.options = options
    return _signals.interp(call, period=period)


def take(a: ArrayLike, indices: ArrayLike, axis: int | None = None, out: Array | None = None,
    mode: Literal["raise", "wrap", "clip"] = "raise", **options: Unpack[Placement]) -> Array:
    """The elements at some positions along an axis.

    a: The array to read.
    indices: The positions, whose axes replace that axis in the result.
    axis: The axis to pick along. None takes all the elements as one row.
    out: An array that receives the result.
    mode: Whether an index out of range is an error, wraps around or is clipped.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    a, axis = _arguments.along(a, axis, with_out)
    return _core.take(a, indices, axis, chosen("mode", mode, _constants.INDEX_MODE), with_out)


def take_along_axis(arr: ArrayLike, indices: ArrayLike, axis: int | None = -1,
    **options: Unpack[Options]) -> Array:
    """`take` with its own indices for each row along an axis, as `argsort` gives them.

    arr: The array to read.
    indices: The positions. They have the rank of `arr`, and broadcast with it along the other
        axes.
    axis: The axis to pick along. None takes all the elements as one row.
    """
    arr, axis = _arguments.along(arr, axis, options)
    return _core.take_along_axis(arr, indices, axis, options)


def put(a: Array, ind: ArrayLike, v: ArrayLike, mode: Literal["raise", "wrap", "clip"] = "raise",
    **options: Unpack[Options]) -> None:
    """Writes values at some row-major positions.

    With no values, nothing is written.

    a: The array to write.
    ind: The positions, which count all its elements in row-major order.
    v: The values in row-major order, which repeat if they are too few.
    mode: Whether an index out of range is an error, wraps around or is clipped.
    """
    call = _put_call()
    call.function = _core.put
    call.destination = a
    call.indices = ind
    call.values = v
    call.mode = chosen("mode", mode, _constants.INDEX_MODE)
    call.options = options
    _indexing.put(call)


def put_along_axis(arr: Array, indices: ArrayLike, values: ArrayLike, axis: int | None,
    **options: Unpack[Options]) -> None:
    """Writes the elements that `take_along_axis` reads.

    An `axis` of None counts all the elements in row-major order.

    arr: The array to write.
    indices: The positions. They have its rank, and broadcast with it along the other axes.
    values: The values, which are broadcast.
    axis: The axis to pick along. None takes all the elements as one row.
    """
    call = _put_along_axis_call()
    call.function = _core.put_along_axis
    call.destination = arr
    call.indices = indices
    call.values = values
    call.axis = axis
    call.options = options
    _indexing.put_along_axis(call)


def putmask(a: Array, /, mask: ArrayLike, values: ArrayLike, **options: Unpack[Options]) -> None:
    """Where a mask is nonzero, writes the value that has the same row-major position.

    a: The array to write.
    mask: An array with as many elements, of any shape.
    values: The values in row-major order, which repeat if they are too few.
    """
    values = _readers.in_type_of(values, a)
    _core.putmask(a, mask, values, options)


def place(arr: Array, mask: ArrayLike, vals: ArrayLike, **options: Unpack[Options]) -> None:
    """Where a mask is nonzero, writes one value after another. It is the reverse of `extract`.

    arr: The array to write.
    mask: An array with as many elements, of any shape.
    vals: The values in row-major order, which repeat if they are too few.
    """
    vals = _readers.in_type_of(vals, arr)
    _core.place(arr, mask, vals, options)


def scatter_add(x: Array, indices: ArrayLike, values: ArrayLike, /, *, axis: int = 0,
    mode: Literal["raise", "wrap", "clip"] = "raise", **options: Unpack[Options]) -> None:
    """Adds to the elements that `take` reads, once for each time that an index comes, as NumPy's
    `add.at` does. The result is the same from run to run.

    x: The array to add to.
    indices: The positions along the axis.
    values: The values to add, which broadcast to the shape that `take` would give.
    axis: The axis to pick along.
    mode: Whether an index out of range is an error, wraps around or is clipped.
    """
    _core.scatter_add(x, indices, values, axis, chosen("mode", mode, _constants.INDEX_MODE),
        options)


def subset_sum(subset: ArrayLike, a: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The `sum` of some elements, which are not gathered into a temporary.

    subset: The row-major positions of the elements.
    a: The array that holds them.
    dtype: The type to compute in.
    """
    return _core.subset_sum(subset, a, dtype, options)


def subset_min(subset: ArrayLike, a: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The `min` of some elements, which are not gathered into a temporary.

    subset: The row-major positions of the elements.
    a: The array that holds them.
    """
    return _core.subset_min(subset, a, options)


def subset_max(subset: ArrayLike, a: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The `max` of some elements, which are not gathered into a temporary.

    subset: The row-major positions of the elements.
    a: The array that holds them.
    """
    return _core.subset_max(subset, a, options)


def subset_dot(subset: ArrayLike, a: ArrayLike, b: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The `sum` of `a * b` at some positions. Neither is conjugated.

    subset: The row-major positions of the elements.
    a: The array that holds them.
    b: The other factor, which has the shape of `a`.
    dtype: The type to compute in.
    """
    return _core.subset_dot(subset, a, b, dtype, options)


def compress(condition: ArrayLike, a: ArrayLike, axis: int | None = None, out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The slices along an axis at which a vector is nonzero. It waits for their count.

    condition: The vector. Positions beyond its end are left out.
    a: The array to read.
    axis: The axis to pick along. None takes all the elements as one row.
    out: An array that receives the result.
    """
    a = _readers.beside(a, condition)
    with_out: Any = options if out is None else {**options, "out": out}
    a, axis = _arguments.along(a, axis, with_out)
    return _core.compress(a, condition, axis, with_out)


def extract(condition: ArrayLike, arr: ArrayLike, **options: Unpack[Options]) -> Array:
    """The elements at whose row-major positions a condition is nonzero. It waits for their
    count.

    condition: The condition, of any shape.
    arr: The array to read.
    """
    return _core.extract(condition, arr, options)


def unravel_index(indices: ArrayLike, shape: Shape, order: Order = "C",
    **options: Unpack[Options]) -> tuple[Array, ...]:
    """The coordinates of row-major positions, as one int64 array for each axis. It waits to
    check the positions.

    indices: The positions, none of which may be negative.
    shape: The shape that they lie in.
    order: Whether positions are counted row-major (C) or column-major (F).
    """
    if order != "C":
        call = _unravel_index_call()
        call.function = _core.unravel_index
        call.indices = indices
        call.shape = shape
        call.options = options
        return _coordinates.unravel_index(call, order=order)
    return _core.unravel_index(indices, shape, options)


def ravel_multi_index(multi_index: Sequence[ArrayLike], dims: Shape,
    mode: str | Sequence[str] = "raise", order: Order = "C", **options: Unpack[Options]) -> Array:
    """The row-major positions of coordinates, as int64. It waits to check the coordinates.

    multi_index: One array for each axis. They broadcast together, and none may be negative.
    dims: The shape that they lie in.
    mode: Whether a coordinate out of range is an error (raise), wraps around (wrap) or is
        clipped (clip), for all axes or for each.
    order: Whether positions are counted row-major (C) or column-major (F).
    """
    call = _ravel_multi_index_call()
    call.function = _core.ravel_multi_index
    call.coordinates = multi_index
    call.shape = dims
    call.options = options
    return _coordinates.ravel_multi_index(call, mode=mode, order=order)


def diag_indices(n: int, ndim: int = 2, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> tuple[Array, ...]:
    """The coordinates of the main diagonal, which are the same array for each axis.

    n: The length of each axis.
    ndim: The number of axes.
    device: Where the result goes. The default is the current device.
    """
    return _core.diag_indices(n, ndim, device_value(device), options)


def tril_indices(n: int, k: int = 0, m: int | None = None, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> tuple[Array, Array]:
    """The coordinates on and below a diagonal of a matrix, in row-major order. It waits for
    their count.

    n: The number of rows.
    k: The diagonal, which is above the main one if positive.
    m: The number of columns. In Python, None is as many as there are rows.
    device: Where the result goes. The default is the current device.
    Result rows: The row of each position.
    Result columns: The column of each position.
    """
    k = _readers.diagonal_number(k)
    m = _readers.given_or(m, n)
    return _core.tril_indices(n, m, k, device_value(device), options)


def triu_indices(n: int, k: int = 0, m: int | None = None, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> tuple[Array, Array]:
    """The coordinates on and above a diagonal of a matrix, in row-major order. It waits for
    their count.

    n: The number of rows.
    k: The diagonal, which is above the main one if positive.
    m: The number of columns. In Python, None is as many as there are rows.
    device: Where the result goes. The default is the current device.
    Result rows: The row of each position.
    Result columns: The column of each position.
    """
    k = _readers.diagonal_number(k)
    m = _readers.given_or(m, n)
    return _core.triu_indices(n, m, k, device_value(device), options)


def label(mask: ArrayLike, /, connectivity: int = 1, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> tuple[Array, Array]:
    """Numbers the connected regions of nonzero elements from 1, in the row-major order of their
    first elements, as scipy.ndimage.label does. The rest is 0.

    mask: The image, of any type and with up to 3 axes.
    connectivity: The most axes along which neighbours may differ by one. In 2-D, 1 and 2 give 4
        and 8 neighbours, and in 3-D, 1, 2 and 3 give 6, 18 and 26.
    dtype: The type to compute in.
    Result labels: The labels, as int32, or as int64 for 2^31 elements or more. The option
        `dtype` or `out` may ask for int64 sooner.
    Result count: The number of regions, as an int64 with no axes, so that nothing waits.
    """
    return _core.label(mask, connectivity, dtype, options)


def measure_regions(labels: ArrayLike, count: int | Array, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Regions:
    """The size, centre and bounding box of numbered regions. Row i of each result is for region
    i + 1.

    labels: The number of each element's region, in an integer array of one or more axes.
    count: The number of the last region. Numbers that are not from 1 up to this are ignored.
    dtype: The type to compute in.
    Result areas: The number of elements, as int64.
    Result centroids: The mean coordinates, or NaN if there are none, in the shape (count, rank).
        They are float64, or of the real float type in the option `dtype`.
    Result boxes: The least coordinates and then one past the greatest, or all 0 if there are
        none, as int64 in the shape (count, 2, rank).
    """
    found = _core.measure_regions(labels, count, dtype, None, options)
    return Regions(found[0], found[1], found[2])


@_ufuncs.composed(1)
def matmul(x1: ArrayLike, x2: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The matrix product `x1 @ x2`. Leading axes are batches, and broadcast.

    x1: The matrices on the left. A vector is a row.
    x2: The matrices on the right. A vector is a column.
    dtype: The type to compute in.
    """
    return _core.matmul(x1, x2, dtype, options)


def gemm(alpha: ArrayLike, a: ArrayLike, b: ArrayLike, /, beta: ArrayLike | None = None,
    c: ArrayLike | None = None, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """`alpha * (a @ b) + beta * c`. If the option `out` is `c`, BLAS updates it in place.

    alpha: The factor of the product, as a weak scalar.
    a: The matrices on the left.
    b: The matrices on the right.
    beta: The factor of `c`, as a weak scalar. Leave out both for no second term.
    c: What is added, which broadcasts to the product's shape. It is not read if `beta` is zero.
    dtype: The type to compute in.
    """
    return _core.gemm(alpha, a, b, beta, c, dtype, options)


@_ufuncs.composed(1)
def vecdot(x1: ArrayLike, x2: ArrayLike, /, *, axis: int = -1, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The sum of `conj(x1) * x2` along an axis. The other axes broadcast.

    x1: The vectors that are conjugated.
    x2: The other vectors, which are as long.
    axis: The axis of the vectors. A positive one counts within each input, as in NumPy.
    dtype: The type to compute in.
    """
    return _core.vecdot(x1, x2, axis, dtype, options)


def tensordot(a: ArrayLike, b: ArrayLike, axes: int | Sequence[int | Sequence[int]] = 2, *,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """Sums products over pairs of axes. The result has the other axes of `a`, and then those of
    `b`.

    a: The tensor on the left.
    b: The tensor on the right.
    axes: Two lists of axes, or how many of the last of `a` and the first of `b`.
    dtype: The type to compute in.
    """
    call = _tensordot_call()
    call.function = _core.tensordot
    call.x1 = a
    call.x2 = b
    call.axes1 = None
    call.axes2 = None
    call.count = None
    call.dtype = dtype
    call.options = options
    return _arithmetic.tensordot(call, axes=axes)


def dot(a: ArrayLike, b: ArrayLike, out: Array | None = None, *, dtype: DTypeLike | None = None,
    **options: Unpack[Placement]) -> Array:
    """Sums products over the last axis of `a` and the last but one of `b`, or its only one. If
    either has no axes, this is their elementwise product.

    a: The array on the left.
    b: The array on the right.
    out: An array that receives the result.
    dtype: The type to compute in.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.dot(a, b, dtype, with_out)


def inner(a: ArrayLike, b: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """Sums products over the last axis of each array, without conjugating. If either has no
    axes, this is their elementwise product.

    a: The array on the left.
    b: The array on the right.
    dtype: The type to compute in.
    """
    return _core.inner(a, b, dtype, options)


def vdot(a: ArrayLike, b: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The sum of `conj(a) * b` over all the elements, in row-major order.

    a: The array that is conjugated.
    b: An array with as many elements.
    dtype: The type to compute in.
    """
    return _core.vdot(a, b, dtype, options)


@_ufuncs.composed(1)
def matvec(x1: ArrayLike, x2: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """Each matrix times each vector. Leading axes are batches, and broadcast.

    x1: The matrices, in the last two axes.
    x2: The vectors, along the last axis.
    dtype: The type to compute in.
    """
    return _core.matvec(x1, x2, dtype, options)


@_ufuncs.composed(1)
def vecmat(x1: ArrayLike, x2: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The conjugate of each vector times each matrix. Leading axes are batches, and broadcast.

    x1: The vectors, along the last axis.
    x2: The matrices, in the last two axes.
    dtype: The type to compute in.
    """
    return _core.vecmat(x1, x2, dtype, options)


def set_allow_tf32(allow: bool) -> None:
    """Says whether the process's later float32 and complex64 products may round their inputs to
    TF32, with 10 bits of fraction, on devices where that is faster. At first they may not.

    allow: Whether they may.
    """
    _core.set_allow_tf32(allow)


def repeat(a: ArrayLike, repeats: ArrayLike, axis: int | None = None,
    **options: Unpack[Options]) -> Array:
    """`a` with each position along an axis repeated.

    a: The array.
    repeats: How often: a weak integer, or an array of one count or of one for each position.
        With an array, the call waits for the result's length.
    axis: The axis to repeat along. None takes all the elements as one row.
    """
    a, axis = _arguments.along(a, axis, options)
    return _core.repeat(a, repeats, axis, options)


def packbits(a: ArrayLike, /, axis: int | None = None, bitorder: Literal["big", "little"] = "big",
    **options: Unpack[Options]) -> Array:
    """Each eight values along an axis as the bits of a uint8. The last byte is filled up with
    zeros.

    a: The bool or integer values, each of which is a 1 unless it is zero.
    axis: The axis to pack along. None takes all the elements as one row.
    bitorder: Whether the first value is the most significant bit, or the least.
    """
    a, axis = _arguments.along(a, axis, options)
    return _core.packbits(a, axis, chosen("bitorder", bitorder, _constants.BIT_ORDER), options)


def unpackbits(a: ArrayLike, /, axis: int | None = None, count: int | None = None,
    bitorder: Literal["big", "little"] = "big", **options: Unpack[Options]) -> Array:
    """The bits of uint8 values along an axis, each as a uint8.

    a: The bytes.
    axis: The axis to unpack along. None takes all the elements as one row.
    count: How many bits to give, or if negative how many to leave off the end. None is all.
    bitorder: Whether the most significant bit comes first, or the least.
    """
    call = _unpackbits_call()
    call.function = _core.unpackbits
    call.x = a
    call.axis = axis
    call.length = count
    call.order = chosen("bitorder", bitorder, _constants.BIT_ORDER)
    call.options = options
    return _arithmetic.unpackbits(call, count=count)


def concat(arrays: Sequence[ArrayLike], /, axis: int | None = 0, out: Array | None = None, *,
    dtype: DTypeLike | None = None, casting: Casting = "same_kind",
    **options: Unpack[Placement]) -> Array:
    """The arrays joined along an axis that they have. They promote to one type, unless the
    option `dtype` gives it, which may not be of a lower kind.

    arrays: The arrays, whose shapes may differ only along the axis. There is at least one.
    axis: The axis to join along. None takes all the elements as one row.
    out: An array that receives the result.
    dtype: The type to compute in.
    casting: NumPy's rule for which conversions of type are allowed.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if casting != "same_kind":
        call = _concat_call()
        call.function = _core.concat
        call.arrays = arrays
        call.axis = axis
        call.dtype = dtype
        call.options = with_out
        return _stacking.joined(call, casting=casting)
    arrays, axis = _arguments.along_each(arrays, axis, with_out)
    return _core.concat(arrays, axis, dtype, with_out)


def stack(arrays: Sequence[ArrayLike], axis: int = 0, out: Array | None = None, *,
    dtype: DTypeLike | None = None, casting: Casting = "same_kind",
    **options: Unpack[Placement]) -> Array:
    """The arrays joined along a new axis, in the type that `concat` would give.

    arrays: The arrays, which have one shape. There is at least one.
    axis: The place of the new axis in the result.
    out: An array that receives the result.
    dtype: The type to compute in.
    casting: NumPy's rule for which conversions of type are allowed.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if casting != "same_kind":
        call = _stack_call()
        call.function = _core.stack
        call.arrays = arrays
        call.axis = axis
        call.dtype = dtype
        call.options = with_out
        return _stacking.joined(call, casting=casting)
    return _core.stack(arrays, axis, dtype, with_out)


def hstack(tup: Sequence[ArrayLike], *, dtype: DTypeLike | None = None,
    casting: Casting = "same_kind", **options: Unpack[Options]) -> Array:
    """The arrays joined along their second axis, or along their only one.

    tup: The arrays. There is at least one.
    dtype: The type to compute in.
    casting: NumPy's rule for which conversions of type are allowed.
    """
    if casting != "same_kind":
        call = _hstack_call()
        call.function = _core.hstack
        call.arrays = tup
        call.dtype = dtype
        call.options = options
        return _stacking.joined(call, casting=casting)
    return _core.hstack(tup, dtype, options)


def vstack(tup: Sequence[ArrayLike], *, dtype: DTypeLike | None = None,
    casting: Casting = "same_kind", **options: Unpack[Options]) -> Array:
    """The arrays joined along their first axis, with vectors as rows.

    tup: The arrays. There is at least one.
    dtype: The type to compute in.
    casting: NumPy's rule for which conversions of type are allowed.
    """
    if casting != "same_kind":
        call = _vstack_call()
        call.function = _core.vstack
        call.arrays = tup
        call.dtype = dtype
        call.options = options
        return _stacking.joined(call, casting=casting)
    return _core.vstack(tup, dtype, options)


def dstack(tup: Sequence[ArrayLike], **options: Unpack[Options]) -> Array:
    """The arrays joined along their third axis, in the shapes that `atleast_3d` gives them.

    tup: The arrays. There is at least one.
    """
    return _core.dstack(tup, None, options)


def column_stack(tup: Sequence[ArrayLike], **options: Unpack[Options]) -> Array:
    """The arrays joined along their second axis, with vectors as columns.

    tup: The arrays. There is at least one.
    """
    return _core.column_stack(tup, None, options)


def meshgrid(*arrays: ArrayLike, copy: bool = True, sparse: bool = False,
    indexing: Literal["xy", "ij"] = "xy", **options: Unpack[Options]) -> tuple[Array, ...]:
    """One grid of coordinates for each vector.

    An input of any other rank counts as the vector of its elements.

    arrays: The coordinates along each axis, as vectors.
    copy: Whether the grids are copies, or views of the vectors.
    sparse: Whether each grid has only its own axis, and lengths of 1 for the others.
    indexing: With xy the first two axes of the grids are swapped, and with ij they are not.
    """
    call = _meshgrid_call()
    call.function = _core.meshgrid
    call.arrays = arrays
    call.indexing = chosen("indexing", indexing, _constants.GRID_INDEXING)
    call.options = options
    return _stacking.meshgrid(call, copy=copy, sparse=sparse)


def tile(A: ArrayLike, reps: int | Sequence[int], **options: Unpack[Options]) -> Array:
    """The whole of `A`, several times along each axis.

    A: The array.
    reps: The times for each axis. Whichever of these and the shape of `A` is shorter gets
        leading ones.
    """
    return _core.tile(A, reps, options)


def roll(a: ArrayLike, shift: int | Sequence[int], axis: Axes = None,
    **options: Unpack[Options]) -> Array:
    """`a` with its elements moved forward along some axes, and around the end.

    a: The array.
    shift: How far the elements move along each of the axes.
    axis: The axes, which may repeat. If they are left out, the elements move in row-major order,
        by the sum of the shifts.
    """
    call = _roll_call()
    call.function = _core.roll
    call.x = a
    call.shifts = shift
    call.axes = axis
    call.options = options
    return _manipulation.roll(call, shift=shift, axis=axis)


def pad(array: ArrayLike, pad_width: Ints | Sequence[Sequence[int]] | Mapping[int, Ints],
    mode: str | Callable[..., object] = "constant", *, constant_values: ArrayLike | None = None,
    end_values: ArrayLike | None = None, stat_length: ArrayLike | None = None,
    reflect_type: Literal['even', 'odd'] | None = None, **options: Unpack[Options]) -> Array:
    """`array` with a border.

    array: The array.
    pad_width: One width, one (before, after) pair, or such a pair for each axis. A dict gives a
        width or a pair for some of the axes.
    mode: What the border holds: constant, edge, wrap, reflect, symmetric, linear_ramp, maximum,
        minimum, mean, median or empty. A function is called for each padded line, with its
        widths, its axis and the other keywords.
    constant_values: What a constant border holds: one value, one pair, or a pair for each axis.
    end_values: Where a linear ramp ends, in the same forms.
    stat_length: How many elements at each end go into a statistic, in the same forms. None is
        all of them.
    reflect_type: Whether a reflection is as it is, or is taken from twice the edge.
    """
    call = _pad_call()
    call.function = _core.pad
    call.x = array
    call.widths = pad_width
    call.mode = mode
    call.value = constant_values
    call.options = options
    return _padding.pad(call, pad_width=pad_width, mode=mode, end_values=end_values,
        stat_length=stat_length, reflect_type=reflect_type)


def tril(m: ArrayLike, k: int = 0, **options: Unpack[Options]) -> Array:
    """`m` with zeros above a diagonal of its last two axes.

    m: The matrices. A vector stands for every row of a square one.
    k: The diagonal, which is above the main one if positive.
    """
    k = _readers.diagonal_number(k)
    return _core.tril(m, k, options)


def triu(m: ArrayLike, k: int = 0, **options: Unpack[Options]) -> Array:
    """`m` with zeros below a diagonal of its last two axes.

    m: The matrices. A vector stands for every row of a square one.
    k: The diagonal, which is above the main one if positive.
    """
    k = _readers.diagonal_number(k)
    return _core.triu(m, k, options)


def diag(v: ArrayLike, k: int = 0, **options: Unpack[Options]) -> Array:
    """A read-only view of a matrix's diagonal, or a new matrix with a vector on that diagonal.

    v: The matrix or the vector.
    k: The diagonal, which is above the main one if positive.
    """
    k = _readers.diagonal_number(k)
    return _core.diag(v, k, options)


def diagflat(v: ArrayLike, k: int = 0, **options: Unpack[Options]) -> Array:
    """A new matrix with the elements of `v` on a diagonal, in row-major order.

    v: The values, of any shape.
    k: The diagonal, which is above the main one if positive.
    """
    k = _readers.diagonal_number(k)
    return _core.diagflat(v, k, options)


def resize(a: ArrayLike, new_shape: Shape, **options: Unpack[Options]) -> Array:
    """An array of any shape, with the elements of `a` in row-major order as often as they fit.
    If it has none, they are zeros.

    a: The values.
    new_shape: The result's shape.
    """
    return _core.resize(a, new_shape, options)


def fill_diagonal(a: Array, val: ArrayLike, wrap: bool = False, **options: Unpack[Options]) -> None:
    """Sets the elements whose indices are all equal.

    a: A matrix, or an array with more axes that all have one length.
    val: The values in row-major order, which repeat if they are too few.
    wrap: Whether the diagonal of a tall matrix starts again, one row below where it ends.
    """
    val = _readers.in_type_of(val, a)
    if wrap:
        call = _fill_diagonal_call()
        call.function = _core.fill_diagonal
        call.x = a
        call.values = val
        call.options = options
        _indexing.fill_diagonal(call)
        return
    _core.fill_diagonal(a, val, options)


def diff(a: ArrayLike, n: int = 1, axis: int = -1, prepend: ArrayLike | None = None,
    append: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """The n-th difference along an axis or, for bool, whether neighbours differ. `prepend` and
    `append` are first joined to `a`, each as one slice if it has no axes. A scalar among them is
    not weak.

    As in NumPy, an `n` of 0 with no ends and no options gives `a` itself.

    a: The array.
    n: How many times the difference is taken. With 0 the result is a copy of `a`.
    axis: The axis to work along.
    prepend: The values that go before `a`.
    append: The values that go after `a`.
    """
    call = _diff_call()
    call.function = _core.diff
    call.x = a
    call.axis = axis
    call.n = n
    call.prepend = prepend
    call.append = append
    call.options = options
    return _manipulation.diff(call)


def delete(arr: ArrayLike, obj: ArrayLike | slice, axis: int | None = None,
    **options: Unpack[Options]) -> Array:
    """`arr` without some positions along an axis, as NumPy's `delete` gives it. It waits for the
    length of the result, unless there is one position and the host knows it.

    arr: The array.
    obj: Integers, which may repeat or count from the end, a slice, or a mask that is as long as
        the axis.
    axis: The axis to delete along. None takes all the elements as one row.
    """
    call = _delete_call()
    call.function = _core.delete_at
    call.x = arr
    call.positions = obj
    call.axis = axis
    call.options = options
    return _indexing.delete(call, obj=obj)


def insert(arr: ArrayLike, obj: ArrayLike | slice, values: ArrayLike, axis: int | None = None,
    **options: Unpack[Options]) -> Array:
    """`arr` with values put before some positions along an axis. It waits to check the positions,
    unless there is one and the host knows it.

    arr: The array.
    obj: An integer, a vector of integers, or a mask that stands for its true positions. The
        length of the axis is a position too, and negative ones count from the end.
    values: The values, which are converted to the type of `arr` and broadcast. One position takes
        any number of slices, and each of several takes one. If the position has no axes, the
        first axis of the values counts those slices.
    axis: The axis to insert along. None takes all the elements as one row.
    """
    call = _insert_call()
    call.function = _core.insert
    call.x = arr
    call.positions = obj
    call.values = values
    call.axis = axis
    call.options = options
    return _indexing.insert(call, obj=obj)


def broadcast_arrays(*arrays: ArrayLike, subok: bool = False) -> tuple[Array, ...]:
    """A view of each array, with the shape that they all broadcast to. One that repeats elements
    is read-only.

    arrays: The arrays.
    subok: NumPy's way to keep a subclass. It changes nothing.
    """
    return _core.broadcast_arrays(arrays, None)


def kron(a: ArrayLike, b: ArrayLike, **options: Unpack[Options]) -> Array:
    """The Kronecker product, which has a block for each element of `a`. The block is that
    element times `b`.

    a: The factors of the blocks.
    b: The block. Whichever array has fewer axes gets leading ones of length 1.
    """
    return _core.kron(a, b, None, options)


def trace(a: ArrayLike, offset: int = 0, axis1: int = 0, axis2: int = 1,
    dtype: DTypeLike | None = None, out: Array | None = None,
    **options: Unpack[Placement]) -> Array:
    """The `sum` of each matrix's `diagonal`.

    a: The matrices.
    offset: The diagonal, which is above the main one if positive.
    axis1: The axis that counts the rows.
    axis2: The axis that counts the columns.
    dtype: The type to compute in.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.trace(a, offset, axis1, axis2, dtype, with_out)


def set_pool_limit(limit: int, device: DeviceLike = None) -> None:
    """Limits the memory of a device's pool.

    limit: The most that the pool may hold. 0 is no limit but the device's.
    device: The device. None is the current one.
    """
    _core.set_pool_limit(limit, device_value(device))


def trim_pool(device: DeviceLike = None) -> None:
    """Runs the pending steps that free memory, and gives the pool's unused blocks back to the
    driver.

    device: The device. None is the current one.
    """
    _core.trim_pool(device_value(device))


def clear_plans(device: DeviceLike = None) -> None:
    """Drops a device's cached library plans, such as those of FFTs.

    device: The device. None is the current one.
    """
    _core.clear_plans(device_value(device))


def mul_add(a: ArrayLike, x: ArrayLike, b: ArrayLike, y: ArrayLike, /, *,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """`a * x + b * y` in one pass, with the types and the rounding of those three steps.

    a: The factor of `x`.
    x: The first term's values.
    b: The factor of `y`.
    y: The second term's values.
    dtype: The type to compute in.
    """
    return _core.mul_add(a, x, b, y, dtype, options)


def sum(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None, out: Array | None = None,
    keepdims: bool = False, initial: ArrayLike | None = None, where: ArrayLike = True,
    **options: Unpack[Placement]) -> Array:
    """The sum. bool and narrow integers widen to 64 bits, unless the option `dtype` says
    otherwise.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    initial: A number that the values are combined with, and the result where there are none.
    where: A mask of the values that count, which broadcasts to them.
    """
    a = _readers.unlabelled(a)
    with_out: Any = options if out is None else {**options, "out": out}
    if initial is not None or where is not True:
        call = _sum_call()
        call.function = _core.sum
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.dtype = dtype
        call.options = with_out
        return _reductions.total(call, initial=initial, where=where)
    return _core.sum(a, axis, keepdims, dtype, with_out)


def prod(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None, out: Array | None = None,
    keepdims: bool = False, initial: ArrayLike | None = None, where: ArrayLike = True,
    **options: Unpack[Placement]) -> Array:
    """The product. bool and narrow integers widen to 64 bits, unless the option `dtype` says
    otherwise.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    initial: A number that the values are combined with, and the result where there are none.
    where: A mask of the values that count, which broadcasts to them.
    """
    a = _readers.unlabelled(a)
    with_out: Any = options if out is None else {**options, "out": out}
    if initial is not None or where is not True:
        call = _prod_call()
        call.function = _core.prod
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.dtype = dtype
        call.options = with_out
        return _reductions.total(call, initial=initial, where=where)
    return _core.prod(a, axis, keepdims, dtype, with_out)


def min(a: ArrayLike, axis: Axes = None, out: Array | None = None, keepdims: bool = False,
    initial: ArrayLike | None = None, where: ArrayLike = True,
    **options: Unpack[Placement]) -> Array:
    """The least value, or NaN if any is. It refuses a reduction over no elements.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    initial: A number that the values are combined with, and the result where there are none.
    where: A mask of the values that count, which broadcasts to them.
    """
    a = _readers.unlabelled(a)
    with_out: Any = options if out is None else {**options, "out": out}
    if initial is not None or where is not True:
        call = _min_call()
        call.function = _core.min
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.options = with_out
        return _reductions.total(call, initial=initial, where=where)
    return _core.min(a, axis, keepdims, with_out)


def max(a: ArrayLike, axis: Axes = None, out: Array | None = None, keepdims: bool = False,
    initial: ArrayLike | None = None, where: ArrayLike = True,
    **options: Unpack[Placement]) -> Array:
    """The greatest value, or NaN if any is. It refuses a reduction over no elements.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    initial: A number that the values are combined with, and the result where there are none.
    where: A mask of the values that count, which broadcasts to them.
    """
    a = _readers.unlabelled(a)
    with_out: Any = options if out is None else {**options, "out": out}
    if initial is not None or where is not True:
        call = _max_call()
        call.function = _core.max
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.options = with_out
        return _reductions.total(call, initial=initial, where=where)
    return _core.max(a, axis, keepdims, with_out)


def argmin(a: ArrayLike, axis: Axes = None, out: Array | None = None, *, keepdims: bool = False,
    **options: Unpack[Placement]) -> Array:
    """The int64 position of the first NaN, else of the first least value, counted row-major over
    the reduced axes. It refuses what `min` does.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    a = _readers.unlabelled(a)
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.argmin(a, axis, keepdims, with_out)


def argmax(a: ArrayLike, axis: Axes = None, out: Array | None = None, *, keepdims: bool = False,
    **options: Unpack[Placement]) -> Array:
    """The int64 position of the first NaN, else of the first greatest value, counted row-major
    over the reduced axes. It refuses what `max` does.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    a = _readers.unlabelled(a)
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.argmax(a, axis, keepdims, with_out)


def all(a: ArrayLike, axis: Axes = None, out: Array | None = None, keepdims: bool = False, *,
    where: ArrayLike = True, **options: Unpack[Placement]) -> Array:
    """Whether every value is nonzero.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    where: A mask of the values that count, which broadcasts to them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if where is not True:
        call = _all_call()
        call.function = _core.all
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.options = with_out
        return _reductions.total(call, where=where)
    return _core.all(a, axis, keepdims, with_out)


def any(a: ArrayLike, axis: Axes = None, out: Array | None = None, keepdims: bool = False, *,
    where: ArrayLike = True, **options: Unpack[Placement]) -> Array:
    """Whether some value is nonzero.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    where: A mask of the values that count, which broadcasts to them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if where is not True:
        call = _any_call()
        call.function = _core.any
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.options = with_out
        return _reductions.total(call, where=where)
    return _core.any(a, axis, keepdims, with_out)


def count_nonzero(a: ArrayLike, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """The number of nonzero values, as int64.

    a: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.count_nonzero(a, axis, keepdims, options)


def ptp(a: ArrayLike, axis: Axes = None, out: Array | None = None, keepdims: bool = False,
    **options: Unpack[Placement]) -> Array:
    """The greatest value less the least, in the type of `a`.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.ptp(a, axis, keepdims, with_out)


def mean(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None, out: Array | None = None,
    keepdims: bool = False, *, where: ArrayLike = True, **options: Unpack[Placement]) -> Array:
    """The mean. That of bool or integers is float64.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    where: A mask of the values that count, which broadcasts to them.
    """
    a = _readers.unlabelled(a)
    with_out: Any = options if out is None else {**options, "out": out}
    if where is not True:
        call = _mean_call()
        call.function = _core.mean
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.dtype = dtype
        call.options = with_out
        return _reductions.mean(call, where=where)
    return _core.mean(a, axis, keepdims, dtype, with_out)


def var(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None, out: Array | None = None,
    ddof: float = 0, keepdims: bool = False, *, where: ArrayLike = True,
    mean: ArrayLike | None = None, correction: float | None = None,
    **options: Unpack[Placement]) -> Array:
    """The variance. The divisor is the number of values less `correction`, and the result is NaN
    unless that is positive.

    As in NumPy, a `ddof` that leaves no freedom divides by 0.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    ddof: NumPy's name for `correction`.
    keepdims: Whether the result keeps those axes, with length 1.
    where: A mask of the values that count, which broadcasts to them.
    mean: The mean, if it is known, as `keepdims` gives it.
    correction: The degrees of freedom that are lost: 0 for a population, and 1 for a sample of
        one.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _var_call()
    call.function = _core.var
    call.x = a
    call.axes = axis
    call.keepdims = keepdims
    call.correction = correction
    call.dtype = dtype
    call.options = with_out
    return _statistics.spread(call, ddof=ddof, where=where, mean=mean)


def std(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None, out: Array | None = None,
    ddof: float = 0, keepdims: bool = False, *, where: ArrayLike = True,
    mean: ArrayLike | None = None, correction: float | None = None,
    **options: Unpack[Placement]) -> Array:
    """The standard deviation, which is the square root of `var`. In C++ it is called as
    `rill::std`.

    As in NumPy, a `ddof` that leaves no freedom divides by 0.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    ddof: NumPy's name for `correction`.
    keepdims: Whether the result keeps those axes, with length 1.
    where: A mask of the values that count, which broadcasts to them.
    mean: The mean, if it is known, as `keepdims` gives it.
    correction: The degrees of freedom that are lost: 0 for a population, and 1 for a sample of
        one.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _std_call()
    call.function = _core.std
    call.x = a
    call.axes = axis
    call.keepdims = keepdims
    call.correction = correction
    call.dtype = dtype
    call.options = with_out
    return _statistics.spread(call, ddof=ddof, where=where, mean=mean)


def reduce_by_key(keys: ArrayLike, values: ArrayLike, /,
    combiner: Literal["sum", "prod", "min", "max"] = "sum", *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> tuple[Array, Array]:
    """The first key and the total of each run of equal keys. It waits for their count.

    keys: A vector with a key for each position along the first axis of `values`. Each NaN is a
        run of its own.
    values: The values to combine along their first axis.
    combiner: How the values of a run are combined.
    dtype: The type to compute in.
    Result keys: The first key of each run.
    Result totals: The total of each run.
    """
    return _core.reduce_by_key(keys, values, chosen("combiner", combiner, _constants.COMBINER),
        dtype, options)


def scan(x: ArrayLike, /, combiner: Literal["sum", "prod", "min", "max"] = "sum", *, axis: int = -1,
    exclusive: bool = False, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """Running totals along an axis.

    x: The values.
    combiner: How the values are combined.
    axis: The axis to run along.
    exclusive: Whether each element is left out of its own total. The first total is then the
        identity: 0, 1, or for min and max the type's highest or lowest value, which is infinite
        for floats.
    dtype: The type to compute in.
    """
    return _core.scan(x, chosen("combiner", combiner, _constants.COMBINER), axis, exclusive, dtype,
        options)


def cumulative_sum(x: ArrayLike, /, *, axis: int | None = None, dtype: DTypeLike | None = None,
    include_initial: bool = False, **options: Unpack[Options]) -> Array:
    """Running sums along an axis.

    x: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    include_initial: Whether 0 comes first, which makes the axis one longer.
    """
    x = _readers.with_clear_axis(x, axis)
    x, axis = _arguments.along(x, axis, options)
    return _core.cumulative_sum(x, axis, include_initial, dtype, options)


def cumsum(a: ArrayLike, axis: int | None = None, dtype: DTypeLike | None = None,
    out: Array | None = None, **options: Unpack[Placement]) -> Array:
    """Running sums along an axis.

    a: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    out: An array that receives the result.
    """
    a = _readers.unlabelled(a)
    with_out: Any = options if out is None else {**options, "out": out}
    a, axis = _arguments.along(a, axis, with_out)
    return _core.cumulative_sum(a, axis, False, dtype, with_out)


def cumulative_prod(x: ArrayLike, /, *, axis: int | None = None, dtype: DTypeLike | None = None,
    include_initial: bool = False, **options: Unpack[Options]) -> Array:
    """Running products along an axis.

    x: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    include_initial: Whether 1 comes first, which makes the axis one longer.
    """
    x = _readers.with_clear_axis(x, axis)
    x, axis = _arguments.along(x, axis, options)
    return _core.cumulative_prod(x, axis, include_initial, dtype, options)


def cumprod(a: ArrayLike, axis: int | None = None, dtype: DTypeLike | None = None,
    out: Array | None = None, **options: Unpack[Placement]) -> Array:
    """Running products along an axis.

    a: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    out: An array that receives the result.
    """
    a = _readers.unlabelled(a)
    with_out: Any = options if out is None else {**options, "out": out}
    a, axis = _arguments.along(a, axis, with_out)
    return _core.cumulative_prod(a, axis, False, dtype, with_out)


def scan_by_key(keys: ArrayLike, values: ArrayLike, /,
    combiner: Literal["sum", "prod", "min", "max"] = "sum", *, exclusive: bool = False,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """Running totals that start afresh with each run of adjacent, equal keys.

    keys: A vector with a key for each position along the first axis of `values`. Each NaN is a
        run of its own.
    values: The values to combine along their first axis.
    combiner: How the values are combined.
    exclusive: Whether each element is left out of its own total, as in `scan`.
    dtype: The type to compute in.
    """
    return _core.scan_by_key(keys, values, chosen("combiner", combiner, _constants.COMBINER),
        exclusive, dtype, options)


def nonzero(a: ArrayLike, **options: Unpack[Options]) -> tuple[Array, ...]:
    """The coordinates of the nonzero elements, as one array for each axis. It waits for their
    count.

    a: The array, which has at least one axis.
    """
    return _core.nonzero(a, options)


def flatnonzero(a: ArrayLike, **options: Unpack[Options]) -> Array:
    """The row-major positions of the nonzero elements. It waits for their count.

    a: The array.
    """
    return _core.flatnonzero(a, options)


def argwhere(a: ArrayLike, **options: Unpack[Options]) -> Array:
    """A row of coordinates for each nonzero element. It waits for their count.

    a: The array.
    """
    return _core.argwhere(a, options)


def searchsorted(a: ArrayLike, v: ArrayLike, side: Literal["left", "right"] = "left",
    sorter: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """Where each value would go in a sorted vector.

    a: The vector, which ascends as `sort` orders it.
    v: The values to find places for.
    side: Whether a value goes to the left or to the right of those that equal it.
    sorter: The indices that put the vector in order, if it is not.
    """
    return _core.searchsorted(a, v, chosen("side", side, _constants.SIDE), sorter, options)


def digitize(x: ArrayLike, bins: ArrayLike, right: bool = False,
    **options: Unpack[Options]) -> Array:
    """The bin that each value is in, where bin 0 lies before the first edge. It waits to check
    the edges.

    x: The values.
    bins: A vector of edges, which either rises or falls.
    right: Whether a bin includes its upper edge, or its lower one.
    """
    return _core.digitize(x, bins, right, options)


def bincount(x: ArrayLike, /, weights: ArrayLike | None = None, minlength: int = 0, *,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """How often each number from 0 to the greatest is in a vector. It waits for that greatest
    number.

    x: The vector, of bools or of integers that are not negative.
    weights: What each element adds in place of 1, in the shape of `x`. The sums are float64 or
        complex128, unless the option `dtype` says otherwise.
    minlength: The least number of bins.
    dtype: The type to compute in.
    """
    x = _readers.whole_if_empty(x)
    return _core.bincount(x, weights, minlength, dtype, options)


def histogram(a: ArrayLike, bins: int | str | ArrayLike = 10,
    range: tuple[float, float] | None = None, density: bool = False,
    weights: ArrayLike | None = None, **options: Unpack[Options]) -> tuple[Array, Array]:
    """Counts values in bins of equal width. Only the last bin includes its upper edge.

    The results are the count of each bin, and the edges.

    a: The values.
    bins: The number of bins, a rule that chooses it as in `histogram_bin_edges`, or the edges of
        bins of any widths.
    range: Two numbers, the lowest edge and the highest. By default they are the extremes of `a`,
        which the call waits for.
    density: Whether the result is scaled to an integral of 1.
    weights: What each value adds in place of 1, in the shape of `a`. The sums have their type.
    """
    call = _histogram_call()
    call.function = _core.histogram
    call.x = a
    call.bins = bins
    call.range = range
    call.weights = weights
    call.density = density
    call.wanted = None
    call.options = options
    return _histograms.histogram(call, bins=bins, range=range)


def histogramdd(sample: ArrayLike, bins: int | ArrayLike = 10, range: ArrayLike | None = None,
    density: bool = False, weights: ArrayLike | None = None,
    **options: Unpack[Options]) -> tuple[Array, list[Array]]:
    """Counts points in a grid of bins, as float64. Along each axis only the last bin includes
    its upper edge. It waits to check that the edges ascend.

    The results are the counts, and a list with the edges of each axis.

    sample: An array with a row for each point, or a list with a vector for each axis.
    bins: The number of bins along every axis, or a number or a vector of edges for each.
    range: The lowest and the highest edge for each axis. By default they are those of the
        points.
    density: Whether the result is scaled to an integral of 1.
    weights: What each point adds in place of 1.
    """
    call = _histogramdd_call()
    call.function = _core.histogramdd
    call.coordinates = sample
    call.edges = bins
    call.weights = weights
    call.density = density
    call.options = options
    return _histograms.histogramdd(call, sample=sample, bins=bins, range=range)


def histogram2d(x: ArrayLike, y: ArrayLike, bins: int | ArrayLike = 10,
    range: ArrayLike | None = None, density: bool = False, weights: ArrayLike | None = None,
    **options: Unpack[Options]) -> tuple[Array, Array, Array]:
    """Counts points in a grid of bins, as float64. Along each axis only the last bin includes
    its upper edge. It waits to check that the edges ascend.

    The results are the counts, with a row for each bin of `x`, and the edges of both axes. One
    vector of more than two edges serves both.

    x: The coordinate of each point along the first axis.
    y: The coordinate of each point along the second axis.
    bins: The number of bins along every axis, or a number or a vector of edges for each.
    range: The lowest and the highest edge for each axis. By default they are those of the
        points.
    density: Whether the result is scaled to an integral of 1.
    weights: What each point adds in place of 1.
    """
    call = _histogram2d_call()
    call.function = _core.histogramdd
    call.coordinates = None
    call.edges = bins
    call.weights = weights
    call.density = density
    call.options = options
    return _histograms.histogram2d(call, x=x, y=y, bins=bins, range=range)


def isin(element: ArrayLike, test_elements: ArrayLike, assume_unique: bool = False,
    invert: bool = False, *, kind: Literal['sort', 'table'] | None = None,
    **options: Unpack[Options]) -> Array:
    """Whether each element equals one of some candidates. NaN equals none.

    element: The elements to look for.
    test_elements: The values to look among, in any shape.
    assume_unique: NumPy's promise that no value comes twice, which changes nothing.
    invert: Whether the result is true where an element equals none of them.
    kind: NumPy's choice of a method, which changes nothing.
    """
    kind = _readers.lookup_kind(kind)
    return _core.isin(element, test_elements, invert, options)


def histogram_bin_edges(a: ArrayLike, bins: int | str | ArrayLike = 10,
    range: tuple[float, float] | None = None, weights: ArrayLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The edges of bins of equal width, as many as a rule finds right for some values. It waits
    for their number.

    a: The values.
    bins: The rule, which is auto, fd, doane, scott, stone, rice, sturges or sqrt. It may also be
        the number of bins, or their edges.
    range: Two numbers, the lowest edge and the highest. By default they are the extremes of `a`.
        Values beyond them do not count.
    weights: The weights of the values, which no rule takes.
    """
    call = _histogram_bin_edges_call()
    call.function = _core.histogram_bin_edges
    call.x = a
    call.rule = bins
    call.range = range
    call.options = options
    return _histograms.bin_edges(call, bins=bins, range=range, weights=weights)


def unique_all(x: ArrayLike, **options: Unpack[Options]) -> UniqueAllResult:
    """The distinct values in ascending order, and any of their int64 positions and counts that
    are asked for. The call waits for their number.

    x: The values.
    Result values: The distinct values.
    Result indices: The position in `x` of the first of each.
    Result inverse_indices: For each element of `x`, its position among the distinct values, in
        the shape of `x`.
    Result counts: How often each comes.
    """
    found = _core.unique(x, 0, None, options)
    return UniqueAllResult(found[0], found[1], found[2], found[3])


def unique_counts(x: ArrayLike, **options: Unpack[Options]) -> UniqueCountsResult:
    """The distinct values in ascending order, and any of their int64 positions and counts that
    are asked for. The call waits for their number.

    x: The values.
    Result values: The distinct values.
    Result counts: How often each comes.
    """
    found = _core.unique(x, 0, (True, False, False, True), options)
    return UniqueCountsResult(found[0], found[3])


def unique_inverse(x: ArrayLike, **options: Unpack[Options]) -> UniqueInverseResult:
    """The distinct values in ascending order, and any of their int64 positions and counts that
    are asked for. The call waits for their number.

    x: The values.
    Result values: The distinct values.
    Result inverse_indices: For each element of `x`, its position among the distinct values, in
        the shape of `x`.
    """
    found = _core.unique(x, 0, (True, False, True, False), options)
    return UniqueInverseResult(found[0], found[2])


def unique_values(x: ArrayLike, *, assume_sorted: bool = False,
    **options: Unpack[Options]) -> Array:
    """The distinct values in ascending order, and any of their int64 positions and counts that
    are asked for. The call waits for their number.

    x: The values.
    assume_sorted: A promise that the values ascend, which saves work and is not checked.
    Result values: The distinct values.
    """
    assume_sorted = _readers.promises(assume_sorted)
    found = _core.unique(x, assume_sorted, (True, False, False, False), options)
    return (found[0])


def unique(ar: ArrayLike, return_index: bool = False, return_inverse: bool = False,
    return_counts: bool = False, axis: int | None = None, *, equal_nan: bool = True,
    sorted: bool = True, **options: Unpack[Options]) -> Array | tuple[Array, ...]:
    """The distinct values in ascending order, and any of their int64 positions and counts that
    are asked for. The call waits for their number.

    As in NumPy, the result is the values alone, or a tuple with what else is asked for.

    ar: The values.
    return_index: Whether to give the position in `ar` of the first of each value.
    return_inverse: Whether to give each element's position among the values.
    return_counts: Whether to give how often each value comes.
    axis: The axis whose slices are compared as wholes. None compares single elements.
    equal_nan: Whether all NaNs are one value. In the Array API's functions, each is a value of
        its own.
    sorted: The values ascend whatever this says.
    """
    call = _unique_call()
    call.function = _core.unique
    call.x = ar
    call.assumptions = 0
    call.wanted = None
    call.options = options
    return _searching.unique(call, return_index=return_index, return_inverse=return_inverse,
        return_counts=return_counts, axis=axis, equal_nan=equal_nan)


def union1d(ar1: ArrayLike, ar2: ArrayLike, assume_unique: bool = False, *,
    assume_sorted: bool = False, **options: Unpack[Options]) -> Array:
    """The values that are in either array, in the type that the two promote to.

    ar1: The first set.
    ar2: The second set.
    assume_unique: A promise that no value comes twice in one array, which saves work and is not
        checked.
    assume_sorted: A promise that the values ascend, which saves work and is not checked.
    """
    assume_sorted = _readers.promises(assume_sorted, assume_unique)
    call = _union1d_call()
    call.function = _core.union1d
    call.x1 = ar1
    call.x2 = ar2
    call.assumptions = assume_sorted
    call.options = options
    return _searching.union(call)


def intersect1d(ar1: ArrayLike, ar2: ArrayLike, assume_unique: bool = False,
    return_indices: bool = False, *, assume_sorted: bool = False,
    **options: Unpack[Options]) -> Any:
    """The values that are in both arrays, in the type that the two promote to.

    ar1: The first set.
    ar2: The second set.
    assume_unique: A promise that no value comes twice in one array, which saves work and is not
        checked.
    return_indices: Whether to give too the first row-major position of each value in each array.
    assume_sorted: A promise that the values ascend, which saves work and is not checked.
    """
    assume_sorted = _readers.promises(assume_sorted, assume_unique)
    if return_indices:
        call = _intersect1d_call()
        call.function = _core.intersect1d
        call.x1 = ar1
        call.x2 = ar2
        call.assumptions = assume_sorted
        call.options = options
        return _searching.intersection(call)
    return _core.intersect1d(ar1, ar2, assume_sorted, options)


def setdiff1d(ar1: ArrayLike, ar2: ArrayLike, assume_unique: bool = False, *,
    assume_sorted: bool = False, **options: Unpack[Options]) -> Array:
    """The values of `ar1` that are not in `ar2`, in the type of `ar1`. If they are promised to be
    unique they keep their order, as in NumPy.

    ar1: The first set.
    ar2: The second set.
    assume_unique: A promise that no value comes twice in one array, which saves work and is not
        checked.
    assume_sorted: A promise that the values ascend, which saves work and is not checked.
    """
    assume_sorted = _readers.promises(assume_sorted, assume_unique)
    return _core.setdiff1d(ar1, ar2, assume_sorted, options)


def setxor1d(ar1: ArrayLike, ar2: ArrayLike, assume_unique: bool = False, *,
    assume_sorted: bool = False, **options: Unpack[Options]) -> Array:
    """The values that are in one array and not the other, in the type that the two promote to.

    ar1: The first set.
    ar2: The second set.
    assume_unique: A promise that no value comes twice in one array, which saves work and is not
        checked.
    assume_sorted: A promise that the values ascend, which saves work and is not checked.
    """
    assume_sorted = _readers.promises(assume_sorted, assume_unique)
    return _core.setxor1d(ar1, ar2, assume_sorted, options)


def sort(a: ArrayLike, axis: int | None = -1, kind: SortKind | None = None, order: None = None, *,
    stable: bool | None = None, descending: bool = False, **options: Unpack[Options]) -> Array:
    """`a` in order along an axis.

    a: The values.
    axis: The axis to sort along. None takes all the elements as one row.
    kind: NumPy's choice of a method, which changes nothing.
    order: NumPy's fields to compare, which Rill's types do not have.
    stable: The sort is stable whatever this says.
    descending: Whether the greatest value comes first.
    """
    kind = _readers.sort_kind(kind)
    order = _readers.no_fields(order)
    a, axis = _arguments.along(a, axis, options)
    return _core.sort(a, axis, descending, options)


def argsort(a: ArrayLike, axis: int | None = -1, kind: SortKind | None = None, order: None = None,
    *, stable: bool | None = None, descending: bool = False, **options: Unpack[Options]) -> Array:
    """The indices that put `a` in order along an axis.

    a: The values.
    axis: The axis to sort along. None takes all the elements as one row.
    kind: NumPy's choice of a method, which changes nothing.
    order: NumPy's fields to compare, which Rill's types do not have.
    stable: The sort is stable whatever this says.
    descending: Whether the greatest value comes first.
    """
    kind = _readers.sort_kind(kind)
    order = _readers.no_fields(order)
    a, axis = _arguments.along(a, axis, options)
    return _core.argsort(a, axis, descending, options)


def sort_by_key(keys: ArrayLike, values: ArrayLike, /, *, axis: int = -1, descending: bool = False,
    **options: Unpack[Options]) -> tuple[Array, Array]:
    """Sorts keys along an axis, and moves values with them.

    keys: The keys.
    values: The values, of any type. Their shape is that of the keys, which more axes may follow.
    axis: The axis of the keys to sort along.
    descending: Whether the greatest key comes first.
    Result keys: The keys in order.
    Result values: The values in the order of their keys.
    """
    return _core.sort_by_key(keys, values, axis, descending, None, options)


def top_k(x: ArrayLike, k: int, /, *, axis: int = -1, largest: bool = True,
    **options: Unpack[Options]) -> tuple[Array, Array]:
    """The first `k` values of a sort along an axis, and where they are.

    x: The values.
    k: How many to give, up to the length of the axis.
    axis: The axis to sort along.
    largest: Whether the sort descends, and so gives the largest values.
    Result values: The values in order.
    Result indices: Their positions along the axis.
    """
    return _core.top_k(x, k, axis, largest, None, options)


def lexsort(keys: Sequence[ArrayLike], axis: int = -1, **options: Unpack[Options]) -> Array:
    """The indices that sort by the last key, with ties broken by the one before, and so on.

    keys: The keys, which have one shape. There is at least one.
    axis: The axis to sort along.
    """
    return _core.lexsort(keys, axis, options)


def partition(a: ArrayLike, kth: int | Sequence[int], axis: int | None = -1,
    kind: Literal['introselect'] = "introselect", order: None = None,
    **options: Unpack[Options]) -> Array:
    """`a` with some places along an axis filled as a sort fills them. Nothing before such a
    place is greater, and nothing after it is less. The order is otherwise the backend's own.

    a: The values.
    kth: The places. Negative ones count from the end.
    axis: The axis to sort along. None takes all the elements as one row.
    kind: NumPy's choice of a method, which changes nothing.
    order: NumPy's fields to compare, which Rill's types do not have.
    """
    kth = _readers.places(kth)
    kind = _readers.selection_kind(kind)
    order = _readers.no_fields(order)
    a, axis = _arguments.along(a, axis, options)
    return _core.partition(a, kth, axis, options)


def argpartition(a: ArrayLike, kth: int | Sequence[int], axis: int | None = -1,
    kind: Literal['introselect'] = "introselect", order: None = None,
    **options: Unpack[Options]) -> Array:
    """Indices that arrange `a` as `partition` promises to.

    a: The values.
    kth: The places. Negative ones count from the end.
    axis: The axis to sort along. None takes all the elements as one row.
    kind: NumPy's choice of a method, which changes nothing.
    order: NumPy's fields to compare, which Rill's types do not have.
    """
    kth = _readers.places(kth)
    kind = _readers.selection_kind(kind)
    order = _readers.no_fields(order)
    a, axis = _arguments.along(a, axis, options)
    return _core.argpartition(a, kth, axis, options)


def sort_complex(a: ArrayLike, **options: Unpack[Options]) -> Array:
    """`sort` along the last axis, as a complex type. That is complex64 for itself and for
    integers of 8 or 16 bits.

    a: The values.
    """
    return _core.sort_complex(a, options)


def average(a: ArrayLike, axis: Axes = None, weights: ArrayLike | None = None,
    returned: bool = False, *, keepdims: bool = False, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array | tuple[Array, Array]:
    """`sum(x * weights) / sum(weights)`. The call waits for the sums of the weights, none of
    which may be zero.

    a: The values.
    axis: The axes to reduce. None is all of them.
    weights: An array with the shape of `a`, or with the lengths of the axes in the order given.
        With none, this is the mean.
    returned: Whether the result is a pair, with the sum of the weights as its second.
    keepdims: Whether the result keeps those axes, with length 1.
    dtype: The type to compute in.
    """
    call = _average_call()
    call.function = _core.average
    call.x = a
    call.weights = weights
    call.axes = axis
    call.keepdims = keepdims
    call.dtype = dtype
    call.options = options
    return _statistics.average(call, returned=returned)


def cov(m: ArrayLike, y: ArrayLike | None = None, rowvar: bool = True, bias: bool = False,
    ddof: float | None = None, fweights: ArrayLike | None = None, aweights: ArrayLike | None = None,
    *, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The covariance of each pair of variables. As in NumPy the result is float64 or complex128,
    unless the option `dtype` says otherwise. The call waits to check that no frequency or weight
    is negative.

    m: A row for each variable, and a column for each observation. A vector is one variable, and
        gives a result with no axes.
    y: More variables, which come after those of `m`.
    rowvar: Whether each variable is a row, or a column.
    bias: Whether `ddof` is 0 by default, or 1.
    ddof: The divisor is the number of observations less this.
    fweights: How many times each observation counts, as whole numbers. These are NumPy's
        fweights.
    aweights: The weight of each observation. These are NumPy's aweights.
    dtype: The type to compute in.
    """
    call = _cov_call()
    call.function = _core.cov
    call.x = m
    call.frequencies = fweights
    call.weights = aweights
    call.correction = ddof
    call.dtype = dtype
    call.options = options
    return _statistics.cov(call, y=y, rowvar=rowvar, bias=bias, ddof=ddof)


def corrcoef(x: ArrayLike, y: ArrayLike | None = None, rowvar: bool = True, *,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """Pearson's correlation of each pair of variables, with the shapes and types of `cov`.

    x: A row for each variable, and a column for each observation. A vector is one variable.
    y: More variables, which come after those of `x`.
    rowvar: Whether each variable is a row, or a column.
    dtype: The type to compute in.
    """
    call = _corrcoef_call()
    call.function = _core.corrcoef
    call.x = x
    call.dtype = dtype
    call.options = options
    return _statistics.of_variables(call, y=y, rowvar=rowvar)


def nansum(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None,
    out: Array | None = None, keepdims: bool = False, initial: ArrayLike | None = None,
    where: ArrayLike = True, **options: Unpack[Placement]) -> Array:
    """`sum` of the values that are not NaN, or 0 if there are none.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    initial: A number that the values are combined with, and the result where there are none.
    where: A mask of the values that count, which broadcasts to them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if initial is not None or where is not True:
        call = _nansum_call()
        call.function = _core.nansum
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.dtype = dtype
        call.options = with_out
        return _reductions.total(call, initial=initial, where=where)
    return _core.nansum(a, axis, keepdims, dtype, with_out)


def nanprod(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None,
    out: Array | None = None, keepdims: bool = False, initial: ArrayLike | None = None,
    where: ArrayLike = True, **options: Unpack[Placement]) -> Array:
    """`prod` of the values that are not NaN, or 1 if there are none.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    initial: A number that the values are combined with, and the result where there are none.
    where: A mask of the values that count, which broadcasts to them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if initial is not None or where is not True:
        call = _nanprod_call()
        call.function = _core.nanprod
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.dtype = dtype
        call.options = with_out
        return _reductions.total(call, initial=initial, where=where)
    return _core.nanprod(a, axis, keepdims, dtype, with_out)


def nanmin(a: ArrayLike, axis: Axes = None, out: Array | None = None, keepdims: bool = False,
    initial: ArrayLike | None = None, where: ArrayLike = True,
    **options: Unpack[Placement]) -> Array:
    """`min` of the values that are not NaN, or NaN if there are none.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    initial: A number that the values are combined with, and the result where there are none.
    where: A mask of the values that count, which broadcasts to them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if initial is not None or where is not True:
        call = _nanmin_call()
        call.function = _core.nanmin
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.options = with_out
        return _reductions.total(call, initial=initial, where=where)
    return _core.nanmin(a, axis, keepdims, with_out)


def nanmax(a: ArrayLike, axis: Axes = None, out: Array | None = None, keepdims: bool = False,
    initial: ArrayLike | None = None, where: ArrayLike = True,
    **options: Unpack[Placement]) -> Array:
    """`max` of the values that are not NaN, or NaN if there are none.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    initial: A number that the values are combined with, and the result where there are none.
    where: A mask of the values that count, which broadcasts to them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if initial is not None or where is not True:
        call = _nanmax_call()
        call.function = _core.nanmax
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.options = with_out
        return _reductions.total(call, initial=initial, where=where)
    return _core.nanmax(a, axis, keepdims, with_out)


def nanargmin(a: ArrayLike, axis: Axes = None, out: Array | None = None, *, keepdims: bool = False,
    **options: Unpack[Placement]) -> Array:
    """`argmin` among the values that are not NaN. For floats it waits, and fails if some result
    has none to choose from.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.nanargmin(a, axis, keepdims, with_out)


def nanargmax(a: ArrayLike, axis: Axes = None, out: Array | None = None, *, keepdims: bool = False,
    **options: Unpack[Placement]) -> Array:
    """`argmax` among the values that are not NaN. For floats it waits, and fails if some result
    has none to choose from.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.nanargmax(a, axis, keepdims, with_out)


def nanmean(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None,
    out: Array | None = None, keepdims: bool = False, *, where: ArrayLike = True,
    **options: Unpack[Placement]) -> Array:
    """`mean` of the values that are not NaN, or NaN if there are none.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    keepdims: Whether the result keeps those axes, with length 1.
    where: A mask of the values that count, which broadcasts to them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if where is not True:
        call = _nanmean_call()
        call.function = _core.nanmean
        call.x = a
        call.axes = axis
        call.keepdims = keepdims
        call.dtype = dtype
        call.options = with_out
        return _reductions.mean(call, where=where)
    return _core.nanmean(a, axis, keepdims, dtype, with_out)


def nanvar(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None,
    out: Array | None = None, ddof: float = 0, keepdims: bool = False, *, where: ArrayLike = True,
    mean: ArrayLike | None = None, correction: float | None = None,
    **options: Unpack[Placement]) -> Array:
    """`var` of the values that are not NaN, or NaN if there are none.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    ddof: NumPy's name for `correction`.
    keepdims: Whether the result keeps those axes, with length 1.
    where: A mask of the values that count, which broadcasts to them.
    mean: The mean, if it is known, as `keepdims` gives it.
    correction: The degrees of freedom that are lost: 0 for a population, and 1 for a sample of
        one.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _nanvar_call()
    call.function = _core.nanvar
    call.x = a
    call.axes = axis
    call.keepdims = keepdims
    call.correction = correction
    call.dtype = dtype
    call.options = with_out
    return _statistics.spread_of_numbers(call, ddof=ddof, where=where, mean=mean)


def nanstd(a: ArrayLike, axis: Axes = None, dtype: DTypeLike | None = None,
    out: Array | None = None, ddof: float = 0, keepdims: bool = False, *, where: ArrayLike = True,
    mean: ArrayLike | None = None, correction: float | None = None,
    **options: Unpack[Placement]) -> Array:
    """`std` of the values that are not NaN, or NaN if there are none.

    a: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    out: An array that receives the result.
    ddof: NumPy's name for `correction`.
    keepdims: Whether the result keeps those axes, with length 1.
    where: A mask of the values that count, which broadcasts to them.
    mean: The mean, if it is known, as `keepdims` gives it.
    correction: The degrees of freedom that are lost: 0 for a population, and 1 for a sample of
        one.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    call = _nanstd_call()
    call.function = _core.nanstd
    call.x = a
    call.axes = axis
    call.keepdims = keepdims
    call.correction = correction
    call.dtype = dtype
    call.options = with_out
    return _statistics.spread_of_numbers(call, ddof=ddof, where=where, mean=mean)


def nancumsum(a: ArrayLike, axis: int | None = None, dtype: DTypeLike | None = None,
    out: Array | None = None, **options: Unpack[Placement]) -> Array:
    """Running sums along an axis, in which NaN counts as 0.

    a: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    a, axis = _arguments.along(a, axis, with_out)
    return _core.nancumsum(a, axis, dtype, with_out)


def nancumprod(a: ArrayLike, axis: int | None = None, dtype: DTypeLike | None = None,
    out: Array | None = None, **options: Unpack[Placement]) -> Array:
    """Running products along an axis, in which NaN counts as 1.

    a: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    out: An array that receives the result.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    a, axis = _arguments.along(a, axis, with_out)
    return _core.nancumprod(a, axis, dtype, with_out)


def median(a: ArrayLike, axis: Axes = None, out: Array | None = None, overwrite_input: bool = False,
    keepdims: bool = False, **options: Unpack[Placement]) -> Array:
    """The middle value, or the mean of the two. bool and integers give float64. Complex numbers
    are ordered as `sort` orders them. A NaN among the values, or no value at all, gives NaN.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    overwrite_input: NumPy's leave to spoil the input. It changes nothing.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.median(a, axis, keepdims, with_out)


def nanmedian(a: ArrayLike, axis: Axes = None, out: Array | None = None,
    overwrite_input: bool = False, keepdims: bool = False, **options: Unpack[Placement]) -> Array:
    """`median` of the values that are not NaN, or NaN if there are none.

    a: The values.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    overwrite_input: NumPy's leave to spoil the input. It changes nothing.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    return _core.nanmedian(a, axis, keepdims, with_out)


def quantile(a: ArrayLike, q: ArrayLike, axis: Axes = None, out: Array | None = None,
    overwrite_input: bool = False,
    method: Literal["linear", "midpoint", "averaged_inverted_cdf", "interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased", "lower", "higher", "nearest", "inverted_cdf", "closest_observation"] = "linear",
    keepdims: bool = False, *, weights: ArrayLike | None = None,
    **options: Unpack[Placement]) -> Array:
    """The value below which a share of the values lie, or NaN if any is. The result has the axes
    of `q` first, and the type that `a` and `q` promote to.

    a: The values.
    q: The shares, from 0 to 1. The call waits to check an array.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    overwrite_input: NumPy's leave to spoil the input. It changes nothing.
    method: What a quantile that falls between two values is, by NumPy's names.
    keepdims: Whether the result keeps those axes, with length 1.
    weights: How much each value counts, in the shape of `a` or with the lengths of the axes.
        Only the method inverted_cdf takes them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if weights is not None:
        call = _quantile_call()
        call.function = _core.quantile
        call.x = a
        call.q = q
        call.axes = axis
        call.keepdims = keepdims
        call.method = chosen("method", method, _constants.QUANTILE_METHOD)
        call.options = with_out
        return _quantiles.weighted(call, weights=weights)
    return _core.quantile(a, q, axis, keepdims,
        chosen("method", method, _constants.QUANTILE_METHOD), with_out)


def nanquantile(a: ArrayLike, q: ArrayLike, axis: Axes = None, out: Array | None = None,
    overwrite_input: bool = False,
    method: Literal["linear", "midpoint", "averaged_inverted_cdf", "interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased", "lower", "higher", "nearest", "inverted_cdf", "closest_observation"] = "linear",
    keepdims: bool = False, *, weights: ArrayLike | None = None,
    **options: Unpack[Placement]) -> Array:
    """`quantile` of the values that are not NaN, or NaN if there are none.

    a: The values.
    q: The shares, from 0 to 1. The call waits to check an array.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    overwrite_input: NumPy's leave to spoil the input. It changes nothing.
    method: What a quantile that falls between two values is, by NumPy's names.
    keepdims: Whether the result keeps those axes, with length 1.
    weights: How much each value counts, in the shape of `a` or with the lengths of the axes.
        Only the method inverted_cdf takes them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if weights is not None:
        call = _nanquantile_call()
        call.function = _core.nanquantile
        call.x = a
        call.q = q
        call.axes = axis
        call.keepdims = keepdims
        call.method = chosen("method", method, _constants.QUANTILE_METHOD)
        call.options = with_out
        return _quantiles.weighted(call, weights=weights)
    return _core.nanquantile(a, q, axis, keepdims,
        chosen("method", method, _constants.QUANTILE_METHOD), with_out)


def percentile(a: ArrayLike, q: ArrayLike, axis: Axes = None, out: Array | None = None,
    overwrite_input: bool = False,
    method: Literal["linear", "midpoint", "averaged_inverted_cdf", "interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased", "lower", "higher", "nearest", "inverted_cdf", "closest_observation"] = "linear",
    keepdims: bool = False, *, weights: ArrayLike | None = None,
    **options: Unpack[Placement]) -> Array:
    """`quantile`, with the shares in percent.

    a: The values.
    q: The shares, from 0 to 100. The call waits to check an array.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    overwrite_input: NumPy's leave to spoil the input. It changes nothing.
    method: What a quantile that falls between two values is, by NumPy's names.
    keepdims: Whether the result keeps those axes, with length 1.
    weights: How much each value counts, in the shape of `a` or with the lengths of the axes.
        Only the method inverted_cdf takes them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if weights is not None:
        call = _percentile_call()
        call.function = _core.percentile
        call.x = a
        call.q = q
        call.axes = axis
        call.keepdims = keepdims
        call.method = chosen("method", method, _constants.QUANTILE_METHOD)
        call.options = with_out
        return _quantiles.weighted(call, weights=weights)
    return _core.percentile(a, q, axis, keepdims,
        chosen("method", method, _constants.QUANTILE_METHOD), with_out)


def nanpercentile(a: ArrayLike, q: ArrayLike, axis: Axes = None, out: Array | None = None,
    overwrite_input: bool = False,
    method: Literal["linear", "midpoint", "averaged_inverted_cdf", "interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased", "lower", "higher", "nearest", "inverted_cdf", "closest_observation"] = "linear",
    keepdims: bool = False, *, weights: ArrayLike | None = None,
    **options: Unpack[Placement]) -> Array:
    """`percentile` of the values that are not NaN, or NaN if there are none.

    a: The values.
    q: The shares, from 0 to 100. The call waits to check an array.
    axis: The axes to reduce. None is all of them.
    out: An array that receives the result.
    overwrite_input: NumPy's leave to spoil the input. It changes nothing.
    method: What a quantile that falls between two values is, by NumPy's names.
    keepdims: Whether the result keeps those axes, with length 1.
    weights: How much each value counts, in the shape of `a` or with the lengths of the axes.
        Only the method inverted_cdf takes them.
    """
    with_out: Any = options if out is None else {**options, "out": out}
    if weights is not None:
        call = _nanpercentile_call()
        call.function = _core.nanpercentile
        call.x = a
        call.q = q
        call.axes = axis
        call.keepdims = keepdims
        call.method = chosen("method", method, _constants.QUANTILE_METHOD)
        call.options = with_out
        return _quantiles.weighted(call, weights=weights)
    return _core.nanpercentile(a, q, axis, keepdims,
        chosen("method", method, _constants.QUANTILE_METHOD), with_out)


def clear_task_graph(device: DeviceLike = None) -> None:
    """Leaves the tasks so far out of later exports of the graph by `task_graph_dot`.

    device: The device. None is the current one.
    """
    _core.clear_task_graph(device_value(device))


def permute_dims(a: ArrayLike, axes: Axes = None) -> Array:
    """A view with the axes in another order.

    a: The array.
    axes: Each axis of `a`, in the result's order. If they are left out, the order is reversed.
        None is all of them.
    """
    return _core.permute_dims(a, axes, None)


def moveaxis(a: ArrayLike, source: Axes, destination: Axes) -> Array:
    """A view with some axes moved, and the others in their old order.

    a: The array.
    source: The axes to move.
    destination: Their places in the result.
    """
    return _core.moveaxis(a, source, destination, None)


def matrix_transpose(x: ArrayLike, /) -> Array:
    """A view with the last two axes swapped.

    x: The matrices.
    """
    return _core.matrix_transpose(x, None)


def broadcast_to(array: ArrayLike, shape: Shape, subok: bool = False) -> Array:
    """A view of a shape that `array` broadcasts to. It is read-only if it repeats elements.

    array: The array.
    shape: The result's shape.
    subok: NumPy's way to keep a subclass. It changes nothing.
    """
    return _core.broadcast_to(array, shape, None)


def squeeze(a: ArrayLike, axis: Axes = None) -> Array:
    """A view without axes of length 1.

    a: The array.
    axis: The axes to drop, each of length 1. If they are left out, every such axis goes. None is
        all of them.
    """
    return _core.squeeze(a, axis, None)


def expand_dims(a: ArrayLike, axis: Axes = 0) -> Array:
    """A view with new axes of length 1.

    a: The array.
    axis: The places of the new axes in the result.
    """
    return _core.expand_dims(a, axis, None)


def real(val: ArrayLike) -> Array:
    """A view of the real parts, which is all of an array that is not complex.

    val: The array.
    """
    return _core.real(val, None)


def imag(val: ArrayLike) -> Array:
    """A view of the imaginary parts, or read-only zeros for an array that is not complex.

    val: The array.
    """
    return _core.imag(val, None)


def conj_view(x: ArrayLike, /) -> Array:
    """A view that conjugates as it is read and written, where `conj` gives an array of its own.

    x: The array.
    """
    return _core.conj_view(x, None)


def adjoint(x: ArrayLike, /) -> Array:
    """A view that conjugates, with the last two axes swapped.

    x: The array.
    """
    return _core.adjoint(x, None)


def reshape(a: ArrayLike, /, shape: Shape, order: Order = "C", *, copy: bool | None = None,
    **options: Unpack[Options]) -> Array:
    """The same elements in another shape: a view if that can be. It takes no option if it never
    copies.

    a: The array.
    shape: The result's shape. One length may be -1, to be inferred.
    order: Whether the elements are counted row-major (C), column-major (F), or in whichever of
        the two they lie (A).
    copy: Whether the result is a copy. With None it is one only if it must be.
    """
    copy = _readers.copy_mode(copy)
    if order != "C":
        call = _reshape_call()
        call.function = _core.reshape
        call.x = a
        call.shape = shape
        call.copy = copy
        call.options = options
        return _manipulation.reshape(call, order=order)
    return _core.reshape(a, shape, copy, options)


def ravel(a: ArrayLike, order: Order = "C", **options: Unpack[Options]) -> Array:
    """The elements along one axis: a view if they lie side by side in that order, else a copy.

    a: The array.
    order: The order is row-major (C), column-major (F), whichever of the two `a` lies in (A), or
        that of its strides (K).
    """
    order = _readers.ravel_order(order)
    return _core.ravel(a, order, options)


def swapaxes(a: ArrayLike, axis1: int, axis2: int) -> Array:
    """A view with two axes swapped.

    a: The array.
    axis1: One of the two axes.
    axis2: The other one.
    """
    return _core.swapaxes(a, axis1, axis2, None)


def flipud(m: ArrayLike) -> Array:
    """A view that runs backward along the first axis.

    m: The array.
    """
    return _core.flipud(m, None)


def fliplr(m: ArrayLike) -> Array:
    """A view that runs backward along the second axis.

    m: The array.
    """
    return _core.fliplr(m, None)


def rot90(m: ArrayLike, k: int = 1, axes: Axes = (0, 1)) -> Array:
    """A view that is turned by quarters, from the first of two axes toward the second.

    m: The array.
    k: The number of quarter turns. A negative one turns the other way.
    axes: The two axes. If they are left out, they are the first two.
    """
    return _core.rot90(m, k, axes, None)


def atleast_1d(*arrays: ArrayLike) -> Any:
    """A view with one axis or more.

    Of several arrays, the result is a tuple.

    arrays: The array.
    """
    call = _atleast_1d_call()
    call.function = _core.atleast_1d
    call.x = arrays
    call.options = None
    return _stacking.raised(call)


def atleast_2d(*arrays: ArrayLike) -> Any:
    """A view with two axes or more. A vector becomes a row.

    Of several arrays, the result is a tuple.

    arrays: The array.
    """
    call = _atleast_2d_call()
    call.function = _core.atleast_2d
    call.x = arrays
    call.options = None
    return _stacking.raised(call)


def atleast_3d(*arrays: ArrayLike) -> Any:
    """A view with three axes or more: (1, n, 1) for a vector, and (m, n, 1) for a matrix.

    Of several arrays, the result is a tuple.

    arrays: The array.
    """
    call = _atleast_3d_call()
    call.function = _core.atleast_3d
    call.x = arrays
    call.options = None
    return _stacking.raised(call)


def split(ary: ArrayLike, indices_or_sections: int | ArrayLike, axis: int = 0) -> list[Array]:
    """Views of equal parts of `ary`, whose number must divide the length of the axis.

    ary: The array.
    indices_or_sections: The number of parts, or else the positions to cut at.
    axis: The axis to cut.
    """
    call = _split_call()
    call.function = _core.split
    call.x = ary
    call.sections = indices_or_sections
    call.axis = axis
    call.options = None
    return _stacking.parts(call)


def hsplit(ary: ArrayLike, indices_or_sections: int | ArrayLike) -> list[Array]:
    """Views of equal parts of `ary`, whose number must divide the length of the axis.

    The axis is the second, or the only one.

    ary: The array.
    indices_or_sections: The number of parts, or else the positions to cut at.
    """
    call = _hsplit_call()
    call.function = _core.split
    call.x = ary
    call.sections = indices_or_sections
    call.axis = 0
    call.options = None
    return _stacking.columns(call)


def vsplit(ary: ArrayLike, indices_or_sections: int | ArrayLike) -> list[Array]:
    """Views of equal parts of `ary`, whose number must divide the length of the axis.

    The axis is the first of two or more.

    ary: The array.
    indices_or_sections: The number of parts, or else the positions to cut at.
    """
    call = _vsplit_call()
    call.function = _core.split
    call.x = ary
    call.sections = indices_or_sections
    call.axis = 0
    call.options = None
    return _stacking.rows(call)


def dsplit(ary: ArrayLike, indices_or_sections: int | ArrayLike) -> list[Array]:
    """Views of equal parts of `ary`, whose number must divide the length of the axis.

    The axis is the third.

    ary: The array.
    indices_or_sections: The number of parts, or else the positions to cut at.
    """
    call = _dsplit_call()
    call.function = _core.split
    call.x = ary
    call.sections = indices_or_sections
    call.axis = 0
    call.options = None
    return _stacking.layers(call)


def array_split(ary: ArrayLike, indices_or_sections: int | ArrayLike, axis: int = 0) -> list[Array]:
    """Views of parts of `ary` whose lengths differ by at most 1. The longer ones come first.

    ary: The array.
    indices_or_sections: The number of parts, or else the positions to cut at.
    axis: The axis to cut.
    """
    call = _array_split_call()
    call.function = _core.array_split
    call.x = ary
    call.sections = indices_or_sections
    call.axis = axis
    call.options = None
    return _stacking.parts(call)
