"""Generated from spec/ by tools/generate. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Unpack

from . import _arguments, _constants, _core, _readers
from ._devices import device_value
from ._errors import chosen
from ._typing import Array, ArrayLike, Axes, DeviceLike, DTypeLike, HasHandle, Options, Shape

__all__ = ["adjoint", "all", "angle", "any", "argmax", "argmin", "argpartition", "argwhere",
    "bartlett", "bincount", "blackman", "broadcast_arrays", "broadcast_to", "column_stack",
    "compress", "conj_view", "convolve", "copy", "correlate", "count_nonzero", "cumprod", "cumsum",
    "cumulative_prod", "cumulative_sum", "deg2rad", "diag", "diag_indices", "digitize", "divmod",
    "dot", "dstack", "empty", "exp2", "expand_dims", "extract", "eye", "fabs", "fill_diagonal",
    "flatnonzero", "fliplr", "flipud", "float_power", "fmax", "fmin", "fmod", "full", "gemm",
    "geomspace", "hamming", "hanning", "heaviside", "hstack", "identity", "imag", "inner",
    "isclose", "iscomplex", "isin", "isneginf", "isposinf", "isreal", "kron", "label", "lexsort",
    "matmul", "matrix_transpose", "matvec", "max", "mean", "median", "meshgrid", "min", "moveaxis",
    "mul_add", "nanargmax", "nanargmin", "nancumprod", "nancumsum", "nanmax", "nanmean",
    "nanmedian", "nanmin", "nanpercentile", "nanprod", "nanquantile", "nansum", "nonzero", "ones",
    "partition", "percentile", "permute_dims", "polyder", "polyval", "prod", "ptp", "put",
    "put_along_axis", "quantile", "rad2deg", "ravel", "ravel_multi_index", "real", "reduce_by_key",
    "repeat", "rint", "rot90", "round", "scan", "scan_by_key", "scatter_add", "searchsorted",
    "select", "sinc", "sort_by_key", "squeeze", "stack", "subset_dot", "subset_max", "subset_min",
    "subset_sum", "sum", "swapaxes", "take", "take_along_axis", "tile", "top_k", "trace",
    "trapezoid", "tri", "tril", "tril_indices", "triu", "triu_indices", "unravel_index", "vander",
    "vdot", "vecdot", "vecmat", "vstack", "zeros"]


def copy(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """A row-major copy.

    x: The array.
    """
    return _core.copy(x, None, options)


def trapezoid(y: ArrayLike, /, x: ArrayLike | None = None, dx: ArrayLike = 1.0, axis: int = -1,
    **options: Unpack[Options]) -> Array:
    """The integral along an axis by the trapezoid rule.

    y: The sampled values.
    x: Their positions, as a vector or as an array that broadcasts with `y`.
    dx: The step between the values, if there are no positions.
    axis: The axis to integrate along.
    """
    return _core.trapezoid(y, x, dx, axis, options)


def polyval(p: ArrayLike, x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The values of a polynomial.

    p: The coefficients along the first axis, with that of the highest power first.
    x: Where to evaluate the polynomial.
    """
    return _core.polyval(p, x, options)


def polyder(p: ArrayLike, /, m: int = 1, **options: Unpack[Options]) -> Array:
    """The coefficients of a polynomial's derivative.

    p: A vector of coefficients, with that of the highest power first.
    m: The order of the derivative. With 0 the result is a view of `p`.
    """
    return _core.polyder(p, m, options)


def vander(x: ArrayLike, /, N: int | None = None, increasing: bool = False,
    **options: Unpack[Options]) -> Array:
    """The matrix whose columns are powers of a vector, in the type that it promotes to with
    int64.

    x: The vector.
    N: The number of powers, of which the lowest is 0. In Python, None is the length of `x`.
    increasing: Whether the powers rise from left to right, or fall.
    """
    N = _readers.length_unless_given(N, x)
    return _core.vander(x, N, increasing, options)


def zeros(shape: Shape, dtype: DTypeLike | None = None, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> Array:
    """An array of zeros.

    shape: The length of each axis.
    dtype: The type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    """
    return _core.zeros(dtype, shape, device_value(device), options)


def ones(shape: Shape, dtype: DTypeLike | None = None, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> Array:
    """An array of ones.

    shape: The length of each axis.
    dtype: The type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    """
    return _core.ones(dtype, shape, device_value(device), options)


def empty(shape: Shape, dtype: DTypeLike | None = None, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> Array:
    """An array whose memory is allocated at once, and whose values are not set.

    shape: The length of each axis.
    dtype: The type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    """
    return _core.empty(dtype, shape, device_value(device), options)


def full(shape: Shape, fill_value: ArrayLike, dtype: DTypeLike | None = None, *,
    device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """An array that is filled with a value.

    shape: The length of each axis.
    fill_value: A number, or an array that broadcasts to the shape.
    dtype: The type, which is that of the value by default.
    device: Where the result goes. The default is the current device.
    """
    dtype = _readers.known_type(dtype)
    return _core.full(fill_value, dtype, shape, device_value(device), options)


def geomspace(start: ArrayLike, stop: ArrayLike, /, num: int = 50, endpoint: bool = True,
    dtype: DTypeLike | None = None, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> Array:
    """Values that are each the same multiple of the one before, with exact ends. No end may be
    zero, and real ends must have one sign unless the type is complex.

    start: The first value, as a real or complex weak scalar.
    stop: The other end, as a real or complex weak scalar.
    num: The number of values.
    endpoint: Whether the other end is the last value, or the one after that.
    dtype: The type. By default it is float64, or complex128 if an end is complex.
    device: Where the result goes. The default is the current device.
    """
    start = _readers.inexact(start)
    stop = _readers.inexact(stop)
    return _core.geomspace(start, stop, num, endpoint, dtype, device_value(device), options)


def eye(n_rows: int, n_cols: int | None = None, /, k: int = 0, dtype: DTypeLike | None = None, *,
    device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """A matrix with ones on a diagonal, and zeros elsewhere.

    n_rows: The number of rows.
    n_cols: The number of columns. In Python, None is as many as there are rows.
    k: The diagonal, which is above the main one if positive.
    dtype: The type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    """
    n_cols = _readers.given_or(n_cols, n_rows)
    k = _readers.diagonal_number(k)
    return _core.eye(n_rows, n_cols, k, dtype, device_value(device), options)


def tri(N: int, M: int | None = None, k: int = 0, dtype: DTypeLike | None = None, *,
    device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """A matrix with ones on and below a diagonal, and zeros above it.

    N: The number of rows.
    M: The number of columns. In Python, None is as many as there are rows.
    k: The diagonal, which is above the main one if positive.
    dtype: The type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    """
    M = _readers.given_or(M, N)
    k = _readers.diagonal_number(k)
    return _core.tri(N, M, k, dtype, device_value(device), options)


def identity(n: int, dtype: DTypeLike | None = None, *, device: DeviceLike = None,
    **options: Unpack[Options]) -> Array:
    """The identity matrix.

    n: The number of rows, and of columns.
    dtype: The type, which is float64 by default.
    device: Where the result goes. The default is the current device.
    """
    return _core.identity(n, dtype, device_value(device), options)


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


def deg2rad(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Degrees as radians.

    x: The values, which are real.
    """
    return _core.deg2rad(x, options)


def rad2deg(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Radians as degrees.

    x: The values, which are real.
    """
    return _core.rad2deg(x, options)


def fabs(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The absolute value of a real number, as a float.

    x: The values, which are real.
    """
    return _core.fabs(x, options)


def isposinf(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Whether `x` is the positive infinity.

    x: The values, which are real.
    """
    return _core.isposinf(x, options)


def isneginf(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Whether `x` is the negative infinity.

    x: The values, which are real.
    """
    return _core.isneginf(x, options)


def sinc(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`sin(pi * x) / (pi * x)`, and 1 at 0.

    x: The values.
    """
    return _core.sinc(x, options)


def exp2(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`2 ** x`, as a float or a complex number.

    x: The values.
    """
    return _core.exp2(x, options)


def isreal(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Whether the imaginary part is zero.

    x: The values.
    """
    return _core.isreal(x, options)


def iscomplex(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """Whether the imaginary part is not zero.

    x: The values.
    """
    return _core.iscomplex(x, options)


def angle(z: ArrayLike, /, deg: bool = False, **options: Unpack[Options]) -> Array:
    """The argument of a complex number, from -pi to pi.

    z: The values.
    deg: Whether the result is in degrees.
    """
    return _core.angle(z, deg, options)


def fmax(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The greater of `x1` and `x2`, or the one that is not NaN.

    x1: The first operand.
    x2: The second operand.
    """
    return _core.fmax(x1, x2, options)


def fmin(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The lesser of `x1` and `x2`, or the one that is not NaN.

    x1: The first operand.
    x2: The second operand.
    """
    return _core.fmin(x1, x2, options)


def heaviside(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The step function, which is 0 below zero and 1 above it.

    x1: The values, which are real.
    x2: The result where `x1` is zero.
    """
    return _core.heaviside(x1, x2, options)


def fmod(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The remainder of `x1 / x2` that has the sign of `x1`.

    x1: The dividend.
    x2: The divisor.
    """
    return _core.fmod(x1, x2, options)


def float_power(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """`x1` to the power `x2` in double precision, so that integers may have negative exponents.

    x1: The base.
    x2: The exponent.
    """
    return _core.float_power(x1, x2, options)


def divmod(x1: ArrayLike, x2: ArrayLike, /, **options: Unpack[Options]) -> tuple[Array, Array]:
    """`x1 // x2` and `x1 % x2`.

    x1: The dividend.
    x2: The divisor.
    Result quotient: The quotient, rounded down.
    Result remainder: What is left, which has the sign of `x2`.
    """
    return _core.divmod(x1, x2, None, options)


def rint(x: ArrayLike, /, *, dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The nearest integer as a float, with halves going to the even one.

    x: The values.
    dtype: The type to compute in.
    """
    return _core.rint(x, dtype, options)


def round(x: ArrayLike, /, decimals: int = 0, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The nearest number with that many decimals, with halves going to the even one. Integers
    round exactly.

    x: The values.
    decimals: The number of digits after the point. -1 rounds to tens, -2 to hundreds, and so on.
    dtype: The type to compute in.
    """
    return _core.around(x, decimals, dtype, options)


def isclose(a: ArrayLike, b: ArrayLike, /, rtol: ArrayLike = 1e-05, atol: ArrayLike = 1e-08,
    equal_nan: bool = False, **options: Unpack[Options]) -> Array:
    """Whether `abs(a - b) <= atol + rtol * abs(b)`, or the two are the same infinity.

    a: The values to check.
    b: The values that they should be near.
    rtol: The tolerance that is relative to `b`.
    atol: The absolute tolerance.
    equal_nan: Whether one NaN is close to another.
    """
    return _core.isclose(a, b, rtol, atol, equal_nan, options)


def select(condlist: Sequence[ArrayLike], choicelist: Sequence[ArrayLike], /,
    default: ArrayLike = 0, **options: Unpack[Options]) -> Array:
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


def take(x: ArrayLike, indices: ArrayLike, /, axis: int | None = None, *,
    mode: Literal["raise", "wrap", "clip"] = "raise", **options: Unpack[Options]) -> Array:
    """The elements at some positions along an axis.

    x: The array to read.
    indices: The positions, whose axes replace that axis in the result.
    axis: The axis to pick along. None takes all the elements as one row.
    mode: Whether an index out of range is an error, wraps around or is clipped.
    """
    x, axis = _arguments.along(x, axis, options)
    return _core.take(x, indices, axis, chosen("mode", mode, _constants.INDEX_MODE), options)


def take_along_axis(x: ArrayLike, indices: ArrayLike, /, axis: int | None = -1,
    **options: Unpack[Options]) -> Array:
    """`take` with its own indices for each row along an axis, as `argsort` gives them.

    x: The array to read.
    indices: The positions. They have the rank of `x`, and broadcast with it along the other
        axes.
    axis: The axis to pick along. None takes all the elements as one row.
    """
    x, axis = _arguments.along(x, axis, options)
    return _core.take_along_axis(x, indices, axis, options)


def put(x: Array, indices: ArrayLike, values: ArrayLike, /,
    mode: Literal["raise", "wrap", "clip"] = "raise", **options: Unpack[Options]) -> None:
    """Writes values at some row-major positions.

    x: The array to write.
    indices: The positions, which count all its elements in row-major order.
    values: The values in row-major order, which repeat if they are too few.
    mode: Whether an index out of range is an error, wraps around or is clipped.
    """
    _core.put(x, indices, values, chosen("mode", mode, _constants.INDEX_MODE), options)


def put_along_axis(x: Array, indices: ArrayLike, values: ArrayLike, /, axis: int,
    **options: Unpack[Options]) -> None:
    """Writes the elements that `take_along_axis` reads.

    x: The array to write.
    indices: The positions. They have its rank, and broadcast with it along the other axes.
    values: The values, which are broadcast.
    axis: The axis to pick along.
    """
    _core.put_along_axis(x, indices, values, axis, options)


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


def compress(condition: ArrayLike, x: ArrayLike, /, axis: int | None = None,
    **options: Unpack[Options]) -> Array:
    """The slices along an axis at which a vector is nonzero. It waits for their count.

    condition: The vector. Positions beyond its end are left out.
    x: The array to read.
    axis: The axis to pick along. None takes all the elements as one row.
    """
    x = _readers.beside(x, condition)
    x, axis = _arguments.along(x, axis, options)
    return _core.compress(x, condition, axis, options)


def extract(condition: ArrayLike, x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The elements at whose row-major positions a condition is nonzero. It waits for their
    count.

    condition: The condition, of any shape.
    x: The array to read.
    """
    return _core.extract(condition, x, options)


def unravel_index(indices: ArrayLike, /, shape: Shape,
    **options: Unpack[Options]) -> tuple[Array, ...]:
    """The coordinates of row-major positions, as one int64 array for each axis. It waits to
    check the positions.

    indices: The positions, none of which may be negative.
    shape: The shape that they lie in.
    """
    return _core.unravel_index(indices, shape, options)


def ravel_multi_index(multi_index: Sequence[ArrayLike], /, dims: Shape,
    **options: Unpack[Options]) -> Array:
    """The row-major positions of coordinates, as int64. It waits to check the coordinates.

    multi_index: One array for each axis. They broadcast together, and none may be negative.
    dims: The shape that they lie in.
    """
    return _core.ravel_multi_index(multi_index, dims, options)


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


def vecdot(x1: ArrayLike, x2: ArrayLike, /, *, axis: int = -1, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The sum of `conj(x1) * x2` along an axis. The other axes broadcast.

    x1: The vectors that are conjugated.
    x2: The other vectors, which are as long.
    axis: The axis of the vectors. A positive one counts within each input, as in NumPy.
    dtype: The type to compute in.
    """
    return _core.vecdot(x1, x2, axis, dtype, options)


def dot(a: ArrayLike, b: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """Sums products over the last axis of `a` and the last but one of `b`, or its only one. If
    either has no axes, this is their elementwise product.

    a: The array on the left.
    b: The array on the right.
    dtype: The type to compute in.
    """
    return _core.dot(a, b, dtype, options)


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


def matvec(x1: ArrayLike, x2: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """Each matrix times each vector. Leading axes are batches, and broadcast.

    x1: The matrices, in the last two axes.
    x2: The vectors, along the last axis.
    dtype: The type to compute in.
    """
    return _core.matvec(x1, x2, dtype, options)


def vecmat(x1: ArrayLike, x2: ArrayLike, /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The conjugate of each vector times each matrix. Leading axes are batches, and broadcast.

    x1: The vectors, along the last axis.
    x2: The matrices, in the last two axes.
    dtype: The type to compute in.
    """
    return _core.vecmat(x1, x2, dtype, options)


def repeat(x: ArrayLike, repeats: ArrayLike, /, axis: int | None = None,
    **options: Unpack[Options]) -> Array:
    """`x` with each position along an axis repeated.

    x: The array.
    repeats: How often: a weak integer, or an array of one count or of one for each position.
        With an array, the call waits for the result's length.
    axis: The axis to repeat along. None takes all the elements as one row.
    """
    x, axis = _arguments.along(x, axis, options)
    return _core.repeat(x, repeats, axis, options)


def stack(arrays: Sequence[ArrayLike], /, axis: int = 0, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The arrays joined along a new axis, in the type that `concat` would give.

    arrays: The arrays, which have one shape. There is at least one.
    axis: The place of the new axis in the result.
    dtype: The type to compute in.
    """
    return _core.stack(arrays, axis, dtype, options)


def hstack(arrays: Sequence[ArrayLike], /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The arrays joined along their second axis, or along their only one.

    arrays: The arrays. There is at least one.
    dtype: The type to compute in.
    """
    return _core.hstack(arrays, dtype, options)


def vstack(arrays: Sequence[ArrayLike], /, *, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """The arrays joined along their first axis, with vectors as rows.

    arrays: The arrays. There is at least one.
    dtype: The type to compute in.
    """
    return _core.vstack(arrays, dtype, options)


def dstack(arrays: Sequence[ArrayLike], /, **options: Unpack[Options]) -> Array:
    """The arrays joined along their third axis, in the shapes that `atleast_3d` gives them.

    arrays: The arrays. There is at least one.
    """
    return _core.dstack(arrays, None, options)


def column_stack(arrays: Sequence[ArrayLike], /, **options: Unpack[Options]) -> Array:
    """The arrays joined along their second axis, with vectors as columns.

    arrays: The arrays. There is at least one.
    """
    return _core.column_stack(arrays, None, options)


def meshgrid(*arrays: ArrayLike, indexing: Literal["xy", "ij"] = "xy",
    **options: Unpack[Options]) -> tuple[Array, ...]:
    """One grid of coordinates for each vector.

    arrays: The coordinates along each axis, as vectors.
    indexing: With xy the first two axes of the grids are swapped, and with ij they are not.
    """
    return _core.meshgrid(arrays, chosen("indexing", indexing, _constants.GRID_INDEXING), options)


def tile(x: ArrayLike, repetitions: int | Sequence[int], /, **options: Unpack[Options]) -> Array:
    """The whole of `x`, several times along each axis.

    x: The array.
    repetitions: The times for each axis. Whichever of these and the shape of `x` is shorter gets
        leading ones.
    """
    return _core.tile(x, repetitions, options)


def tril(x: ArrayLike, /, k: int = 0, **options: Unpack[Options]) -> Array:
    """`x` with zeros above a diagonal of its last two axes.

    x: The matrices.
    k: The diagonal, which is above the main one if positive.
    """
    k = _readers.diagonal_number(k)
    return _core.tril(x, k, options)


def triu(x: ArrayLike, /, k: int = 0, **options: Unpack[Options]) -> Array:
    """`x` with zeros below a diagonal of its last two axes.

    x: The matrices.
    k: The diagonal, which is above the main one if positive.
    """
    k = _readers.diagonal_number(k)
    return _core.triu(x, k, options)


def diag(x: ArrayLike, /, k: int = 0, **options: Unpack[Options]) -> Array:
    """A read-only view of a matrix's diagonal, or a new matrix with a vector on that diagonal.

    x: The matrix or the vector.
    k: The diagonal, which is above the main one if positive.
    """
    k = _readers.diagonal_number(k)
    return _core.diag(x, k, options)


def fill_diagonal(x: Array, /, val: ArrayLike, **options: Unpack[Options]) -> None:
    """Sets the elements whose indices are all equal.

    x: A matrix, or an array with more axes that all have one length.
    val: The values in row-major order, which repeat if they are too few.
    """
    val = _readers.in_type_of(val, x)
    _core.fill_diagonal(x, val, options)


def broadcast_arrays(*arrays: ArrayLike) -> tuple[Array, ...]:
    """A view of each array, with the shape that they all broadcast to. One that repeats elements
    is read-only.

    arrays: The arrays.
    """
    return _core.broadcast_arrays(arrays, None)


def kron(a: ArrayLike, b: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The Kronecker product, which has a block for each element of `a`. The block is that
    element times `b`.

    a: The factors of the blocks.
    b: The block. Whichever array has fewer axes gets leading ones of length 1.
    """
    return _core.kron(a, b, None, options)


def trace(x: ArrayLike, /, offset: int = 0, axis1: int = 0, axis2: int = 1,
    dtype: DTypeLike | None = None, **options: Unpack[Options]) -> Array:
    """The `sum` of each matrix's `diagonal`.

    x: The matrices.
    offset: The diagonal, which is above the main one if positive.
    axis1: The axis that counts the rows.
    axis2: The axis that counts the columns.
    dtype: The type to compute in.
    """
    return _core.trace(x, offset, axis1, axis2, dtype, options)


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


def sum(x: ArrayLike, /, axis: Axes = None, dtype: DTypeLike | None = None, *,
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """The sum. bool and narrow integers widen to 64 bits, unless the option `dtype` says
    otherwise.

    x: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    x = _readers.unlabelled(x)
    return _core.sum(x, axis, keepdims, dtype, options)


def prod(x: ArrayLike, /, axis: Axes = None, dtype: DTypeLike | None = None, *,
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """The product. bool and narrow integers widen to 64 bits, unless the option `dtype` says
    otherwise.

    x: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    x = _readers.unlabelled(x)
    return _core.prod(x, axis, keepdims, dtype, options)


def min(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """The least value, or NaN if any is. It refuses complex types and a reduction over no
    elements.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    x = _readers.unlabelled(x)
    return _core.min(x, axis, keepdims, options)


def max(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """The greatest value, or NaN if any is. It refuses complex types and a reduction over no
    elements.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    x = _readers.unlabelled(x)
    return _core.max(x, axis, keepdims, options)


def argmin(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """The int64 position of the first NaN, else of the first least value, counted row-major over
    the reduced axes. It refuses what `min` does.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    x = _readers.unlabelled(x)
    return _core.argmin(x, axis, keepdims, options)


def argmax(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """The int64 position of the first NaN, else of the first greatest value, counted row-major
    over the reduced axes. It refuses what `max` does.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    x = _readers.unlabelled(x)
    return _core.argmax(x, axis, keepdims, options)


def all(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """Whether every value is nonzero.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.all(x, axis, keepdims, options)


def any(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """Whether some value is nonzero.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.any(x, axis, keepdims, options)


def count_nonzero(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """The number of nonzero values, as int64.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.count_nonzero(x, axis, keepdims, options)


def ptp(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """The greatest value less the least, in the type of `x`.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.ptp(x, axis, keepdims, options)


def mean(x: ArrayLike, /, axis: Axes = None, dtype: DTypeLike | None = None, *,
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """The mean. That of bool or integers is float64.

    x: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    x = _readers.unlabelled(x)
    return _core.mean(x, axis, keepdims, dtype, options)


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


def cumsum(x: ArrayLike, /, axis: int | None = None, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """Running sums along an axis.

    x: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    """
    x = _readers.unlabelled(x)
    x, axis = _arguments.along(x, axis, options)
    return _core.cumulative_sum(x, axis, False, dtype, options)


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


def cumprod(x: ArrayLike, /, axis: int | None = None, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """Running products along an axis.

    x: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    """
    x = _readers.unlabelled(x)
    x, axis = _arguments.along(x, axis, options)
    return _core.cumulative_prod(x, axis, False, dtype, options)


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


def nonzero(x: ArrayLike, /, **options: Unpack[Options]) -> tuple[Array, ...]:
    """The coordinates of the nonzero elements, as one array for each axis. It waits for their
    count.

    x: The array, which has at least one axis.
    """
    return _core.nonzero(x, options)


def flatnonzero(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """The row-major positions of the nonzero elements. It waits for their count.

    x: The array.
    """
    return _core.flatnonzero(x, options)


def argwhere(x: ArrayLike, /, **options: Unpack[Options]) -> Array:
    """A row of coordinates for each nonzero element. It waits for their count.

    x: The array.
    """
    return _core.argwhere(x, options)


def searchsorted(x1: ArrayLike, x2: ArrayLike, /, side: Literal["left", "right"] = "left",
    sorter: ArrayLike | None = None, **options: Unpack[Options]) -> Array:
    """Where each value would go in a sorted vector.

    x1: The vector, which ascends as `sort` orders it.
    x2: The values to find places for.
    side: Whether a value goes to the left or to the right of those that equal it.
    sorter: The indices that put the vector in order, if it is not.
    """
    return _core.searchsorted(x1, x2, chosen("side", side, _constants.SIDE), sorter, options)


def digitize(x: ArrayLike, /, bins: ArrayLike, right: bool = False,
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
    return _core.bincount(x, weights, minlength, dtype, options)


def isin(x1: ArrayLike, x2: ArrayLike, /, *, invert: bool = False,
    **options: Unpack[Options]) -> Array:
    """Whether each element equals one of some candidates. NaN equals none.

    x1: The elements to look for.
    x2: The values to look among, in any shape.
    invert: Whether the result is true where an element equals none of them.
    """
    return _core.isin(x1, x2, invert, options)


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


def lexsort(keys: Sequence[ArrayLike], /, axis: int = -1, **options: Unpack[Options]) -> Array:
    """The indices that sort by the last key, with ties broken by the one before, and so on.

    keys: The keys, which have one shape. There is at least one.
    axis: The axis to sort along.
    """
    return _core.lexsort(keys, axis, options)


def partition(x: ArrayLike, /, kth: int | Sequence[int], axis: int | None = -1,
    **options: Unpack[Options]) -> Array:
    """`x` with some places along an axis filled as a sort fills them. It is a whole sort, and
    `top_k` does less.

    x: The values.
    kth: The places. Negative ones count from the end.
    axis: The axis to sort along. None takes all the elements as one row.
    """
    x, axis = _arguments.along(x, axis, options)
    return _core.partition(x, kth, axis, options)


def argpartition(x: ArrayLike, /, kth: int | Sequence[int], axis: int | None = -1,
    **options: Unpack[Options]) -> Array:
    """The indices of the values that `partition` gives.

    x: The values.
    kth: The places. Negative ones count from the end.
    axis: The axis to sort along. None takes all the elements as one row.
    """
    x, axis = _arguments.along(x, axis, options)
    return _core.argpartition(x, kth, axis, options)


def nansum(x: ArrayLike, /, axis: Axes = None, dtype: DTypeLike | None = None, *,
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """`sum` of the values that are not NaN, or 0 if there are none.

    x: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nansum(x, axis, keepdims, dtype, options)


def nanprod(x: ArrayLike, /, axis: Axes = None, dtype: DTypeLike | None = None, *,
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """`prod` of the values that are not NaN, or 1 if there are none.

    x: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nanprod(x, axis, keepdims, dtype, options)


def nanmin(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """`min` of the values that are not NaN, or NaN if there are none.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nanmin(x, axis, keepdims, options)


def nanmax(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """`max` of the values that are not NaN, or NaN if there are none.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nanmax(x, axis, keepdims, options)


def nanargmin(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """`argmin` among the values that are not NaN. For floats it waits, and fails if some result
    has none to choose from.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nanargmin(x, axis, keepdims, options)


def nanargmax(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """`argmax` among the values that are not NaN. For floats it waits, and fails if some result
    has none to choose from.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nanargmax(x, axis, keepdims, options)


def nanmean(x: ArrayLike, /, axis: Axes = None, dtype: DTypeLike | None = None, *,
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """`mean` of the values that are not NaN, or NaN if there are none.

    x: The values.
    axis: The axes to reduce. None is all of them.
    dtype: The type to compute in.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nanmean(x, axis, keepdims, dtype, options)


def nancumsum(x: ArrayLike, /, axis: int | None = None, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """Running sums along an axis, in which NaN counts as 0.

    x: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    """
    x, axis = _arguments.along(x, axis, options)
    return _core.nancumsum(x, axis, dtype, options)


def nancumprod(x: ArrayLike, /, axis: int | None = None, dtype: DTypeLike | None = None,
    **options: Unpack[Options]) -> Array:
    """Running products along an axis, in which NaN counts as 1.

    x: The values.
    axis: The axis to run along. None takes all the elements as one row.
    dtype: The type to compute in.
    """
    x, axis = _arguments.along(x, axis, options)
    return _core.nancumprod(x, axis, dtype, options)


def median(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """The middle value, or the mean of the two. bool and integers give float64, and complex
    types are refused. A NaN among the values, or no value at all, gives NaN.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.median(x, axis, keepdims, options)


def nanmedian(x: ArrayLike, /, axis: Axes = None, *, keepdims: bool = False,
    **options: Unpack[Options]) -> Array:
    """`median` of the values that are not NaN, or NaN if there are none.

    x: The values.
    axis: The axes to reduce. None is all of them.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nanmedian(x, axis, keepdims, options)


def quantile(x: ArrayLike, /, q: ArrayLike, axis: Axes = None, *,
    method: Literal["linear", "midpoint", "averaged_inverted_cdf", "interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased", "lower", "higher", "nearest", "inverted_cdf", "closest_observation"] = "linear",
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """The value below which a share of the values lie, or NaN if any is. The result has the axes
    of `q` first, and the type that `x` and `q` promote to.

    x: The values.
    q: The shares, from 0 to 1. The call waits to check an array.
    axis: The axes to reduce. None is all of them.
    method: What a quantile that falls between two values is, by NumPy's names.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.quantile(x, q, axis, keepdims,
        chosen("method", method, _constants.QUANTILE_METHOD), options)


def nanquantile(x: ArrayLike, /, q: ArrayLike, axis: Axes = None, *,
    method: Literal["linear", "midpoint", "averaged_inverted_cdf", "interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased", "lower", "higher", "nearest", "inverted_cdf", "closest_observation"] = "linear",
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """`quantile` of the values that are not NaN, or NaN if there are none.

    x: The values.
    q: The shares, from 0 to 1. The call waits to check an array.
    axis: The axes to reduce. None is all of them.
    method: What a quantile that falls between two values is, by NumPy's names.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nanquantile(x, q, axis, keepdims,
        chosen("method", method, _constants.QUANTILE_METHOD), options)


def percentile(x: ArrayLike, /, q: ArrayLike, axis: Axes = None, *,
    method: Literal["linear", "midpoint", "averaged_inverted_cdf", "interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased", "lower", "higher", "nearest", "inverted_cdf", "closest_observation"] = "linear",
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """`quantile`, with the shares in percent.

    x: The values.
    q: The shares, from 0 to 100. The call waits to check an array.
    axis: The axes to reduce. None is all of them.
    method: What a quantile that falls between two values is, by NumPy's names.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.percentile(x, q, axis, keepdims,
        chosen("method", method, _constants.QUANTILE_METHOD), options)


def nanpercentile(x: ArrayLike, /, q: ArrayLike, axis: Axes = None, *,
    method: Literal["linear", "midpoint", "averaged_inverted_cdf", "interpolated_inverted_cdf", "hazen", "weibull", "median_unbiased", "normal_unbiased", "lower", "higher", "nearest", "inverted_cdf", "closest_observation"] = "linear",
    keepdims: bool = False, **options: Unpack[Options]) -> Array:
    """`percentile` of the values that are not NaN, or NaN if there are none.

    x: The values.
    q: The shares, from 0 to 100. The call waits to check an array.
    axis: The axes to reduce. None is all of them.
    method: What a quantile that falls between two values is, by NumPy's names.
    keepdims: Whether the result keeps those axes, with length 1.
    """
    return _core.nanpercentile(x, q, axis, keepdims,
        chosen("method", method, _constants.QUANTILE_METHOD), options)


def permute_dims(x: ArrayLike, /, axes: Axes = None) -> Array:
    """A view with the axes in another order.

    x: The array.
    axes: Each axis of `x`, in the result's order. If they are left out, the order is reversed.
        None is all of them.
    """
    return _core.permute_dims(x, axes, None)


def moveaxis(x: ArrayLike, source: Axes, destination: Axes, /) -> Array:
    """A view with some axes moved, and the others in their old order.

    x: The array.
    source: The axes to move.
    destination: Their places in the result.
    """
    return _core.moveaxis(x, source, destination, None)


def matrix_transpose(x: ArrayLike, /) -> Array:
    """A view with the last two axes swapped.

    x: The matrices.
    """
    return _core.matrix_transpose(x, None)


def broadcast_to(x: ArrayLike, /, shape: Shape) -> Array:
    """A view of a shape that `x` broadcasts to. It is read-only if it repeats elements.

    x: The array.
    shape: The result's shape.
    """
    return _core.broadcast_to(x, shape, None)


def squeeze(x: ArrayLike, /, axis: Axes = None) -> Array:
    """A view without axes of length 1.

    x: The array.
    axis: The axes to drop, each of length 1. If they are left out, every such axis goes. None is
        all of them.
    """
    return _core.squeeze(x, axis, None)


def expand_dims(x: ArrayLike, /, axis: Axes = 0) -> Array:
    """A view with new axes of length 1.

    x: The array.
    axis: The places of the new axes in the result.
    """
    return _core.expand_dims(x, axis, None)


def real(x: ArrayLike, /) -> Array:
    """A view of the real parts, which is all of an array that is not complex.

    x: The array.
    """
    return _core.real(x, None)


def imag(x: ArrayLike, /) -> Array:
    """A view of the imaginary parts, or read-only zeros for an array that is not complex.

    x: The array.
    """
    return _core.imag(x, None)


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


def ravel(x: ArrayLike, /, order: Literal["C", "F", "A", "K"] | None = "C",
    **options: Unpack[Options]) -> Array:
    """The elements along one axis: a view if they lie side by side in that order, else a copy.

    x: The array.
    order: The order is row-major (C), column-major (F), whichever of the two `x` lies in (A), or
        that of its strides (K).
    """
    return _core.ravel(x, chosen("order", order or "C", _constants.RAVEL_ORDER), options)


def swapaxes(x: ArrayLike, axis1: int, axis2: int, /) -> Array:
    """A view with two axes swapped.

    x: The array.
    axis1: One of the two axes.
    axis2: The other one.
    """
    return _core.swapaxes(x, axis1, axis2, None)


def flipud(x: ArrayLike, /) -> Array:
    """A view that runs backward along the first axis.

    x: The array.
    """
    return _core.flipud(x, None)


def fliplr(x: ArrayLike, /) -> Array:
    """A view that runs backward along the second axis.

    x: The array.
    """
    return _core.fliplr(x, None)


def rot90(x: ArrayLike, /, k: int = 1, axes: Axes = (0, 1)) -> Array:
    """A view that is turned by quarters, from the first of two axes toward the second.

    x: The array.
    k: The number of quarter turns. A negative one turns the other way.
    axes: The two axes. If they are left out, they are the first two.
    """
    return _core.rot90(x, k, axes, None)
