"""Rill: N-dimensional arrays on CUDA, OpenCL or the CPU, whose plain steps run as fused kernels.

Names and meaning follow the Array API standard 2025.12, then NumPy 2, then SciPy. Operations also
take `out=` (an array for the result), `stream=` and `allocator=`.
"""

from math import e, inf, nan, pi

from numpy import (
    bool_,
    byte,
    cdouble,
    complexfloating,
    csingle,
    double,
    dtype,
    floating,
    generic,
    half,
    inexact,
    int_,
    intc,
    integer,
    intp,
    isscalar,
    issubdtype,
    long,
    longlong,
    number,
    short,
    signedinteger,
    single,
    ubyte,
    uint,
    uintc,
    uintp,
    ulong,
    ulonglong,
    unsignedinteger,
    ushort,
)

from . import (
    _conversion,
    _core,
    _dtypes,
    _elementwise,
    _errors,
    _foreign,
    _names,
    fft,
    linalg,
    ndimage,
    random,
    signal,
)
from ._allocators import Allocator, pool_allocator, set_allocator
from ._arithmetic import clip, get_allow_tf32, nan_to_num, outer, set_allow_tf32, tensordot
from ._array import Array, ndarray
from ._calculus import gradient, polyfit, unwrap
from ._comparing import allclose, array_equal, iscomplexobj, isrealobj, ndim, shape, size
from ._conversion import array, asanyarray, asarray, ascontiguousarray, astype, to_device
from ._creation import (
    arange,
    empty_like,
    full_like,
    indices,
    linspace,
    logspace,
    ones_like,
    zeros_like,
)
from ._devices import (
    Device,
    backends,
    clear_plans,
    current_device,
    devices,
    eval,
    reset_peak_bytes,
    set_backend,
    set_device,
    set_pool_limit,
    stats,
    synchronize,
    trim_pool,
)
from ._dtypes import (
    DType,
    FloatInfo,
    IntegerInfo,
    bfloat16,
    bool,
    can_cast,
    complex64,
    complex128,
    finfo,
    float16,
    float32,
    float64,
    iinfo,
    int8,
    int16,
    int32,
    int64,
    isdtype,
    promote_types,
    result_type,
    uint8,
    uint16,
    uint32,
    uint64,
)
from ._einsum import einsum
from ._elementwise import *
from ._errors import AxisError, UnavailableError
from ._files import Archive, load, save, savez, savez_compressed
from ._generated_rill import *
from ._grids import mgrid, ogrid
from ._host_buffer import HostBuffer
from ._indexing import choose, copyto, delete, insert
from ._info import __array_namespace_info__
from ._interp import interp
from ._manipulation import (
    broadcast_shapes,
    concat,
    diagonal,
    diff,
    flip,
    may_share_memory,
    pad,
    reshape,
    roll,
    unstack,
)
from ._moments import average, corrcoef, cov
from ._pickling import unpickle_array
from ._positions import ix_, where
from ._regions import Regions, measure_regions
from ._scalar import Scalar
from ._searching import histogram
from ._sharing import borrow_buffer, from_dlpack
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
from ._statistics import nanstd, nanvar, std, var
from ._streams import Event, Stream, current_stream
from ._tasks import TaskArray, TaskFrame, clear_task_graph, submit_task, task_graph_dot
from ._to_host import to_numpy
from ._tracing import Graph, capture, transform_reduce
from ._ufuncs import ufunc

_core.configure(
    tuple(_dtypes.DTYPES.values()),
    _dtypes.dtype_code,
    _conversion.convert,
    _foreign,
    _errors.as_error,
)

__version__ = ".".join(map(str, _core.version()))
__array_api_version__ = "2025.12"
newaxis = None

# NumPy's names for some of the standard's functions.
absolute = _elementwise.abs
amax = max
amin = min
arccos = _elementwise.acos
arccosh = _elementwise.acosh
arcsin = _elementwise.asin
arcsinh = _elementwise.asinh
arctan = _elementwise.atan
arctan2 = _elementwise.atan2
arctanh = _elementwise.atanh
around = round
bitwise_not = _elementwise.bitwise_invert
concatenate = concat
conjugate = _elementwise.conj
cross = linalg.cross
degrees = rad2deg
fix = _elementwise.trunc
invert = _elementwise.bitwise_invert
left_shift = _elementwise.bitwise_left_shift
mod = _elementwise.remainder
power = _elementwise.pow
radians = deg2rad
right_shift = _elementwise.bitwise_right_shift
transpose = permute_dims
true_divide = _elementwise.divide

_names.publish(__name__)
