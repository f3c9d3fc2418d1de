"""NumPy's shorthands for making arrays: diagonals, grids, scales and windows."""

from __future__ import annotations

import cmath
import math
import operator
from collections.abc import Sequence
from typing import Any, Unpack

from . import _core, _dtypes
from ._arguments import as_arrays, as_list
from ._comparing import promoted
from ._conversion import convert
from ._creation import arange, eye, linspace, meshgrid, ones, tril, weak, zeros
from ._elementwise import cos, where
from ._indexing import copyto
from ._manipulation import diagonal, stack
from ._options import placement, shorthand
from ._typing import Array, ArrayLike, DeviceLike, DTypeLike, Options


def identity(
    n: int, dtype: DTypeLike | None = None, *, device: DeviceLike = None, **options: Unpack[Options]
) -> Array:
    """The identity matrix."""
    return eye(n, dtype=dtype, device=device, **options)


def tri(
    N: int,
    M: int | None = None,
    k: int = 0,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """A matrix with ones on and below diagonal k."""
    return tril(
        ones((N, N if M is None else M), dtype, device=device, **placement(options)), k, **options
    )


@shorthand
def diag(x: ArrayLike, /, k: int = 0, **options: Unpack[Options]) -> Array:
    """A read-only view of a matrix's diagonal k, or a matrix with a vector there."""
    x = convert(x, 0)
    if x.ndim == 2:
        return diagonal(x, k)
    if x.ndim != 1:
        raise ValueError(f"x has shape {x.shape}, and is neither a vector nor a matrix")
    matrix = zeros((len(x) + abs(operator.index(k)),) * 2, x.dtype, device=x.device, **options)
    _core.diagonal(matrix, k, 0, 1, None)[...] = x
    return matrix


def fill_diagonal(x: Array, /, val: ArrayLike, **options: Unpack[Options]) -> None:
    """Sets the elements whose indices are all equal. The values repeat if they are too few."""
    if not isinstance(x, Array):
        raise TypeError(f"x is a {type(x).__name__}, not a rill.Array")
    if x.ndim < 2 or (x.ndim > 2 and len(set(x.shape)) > 1):
        raise ValueError(f"x has shape {x.shape}, and is neither a matrix nor a cube")
    line = x
    while line.ndim > 1:
        line = _core.diagonal(line, 0, 0, 1, None)
    values = convert(val, x._device, x.dtype).reshape(-1)
    steps_at = placement(options)
    repeated = values.take(arange(len(line), device=x.device, **steps_at), mode="wrap", **steps_at)
    copyto(line, repeated, **options)


@shorthand
def indices(
    dimensions: Sequence[int],
    dtype: DTypeLike = int,
    sparse: bool = False,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Any:
    """Each position's coordinates, stacked; with `sparse` a tuple of arrays that broadcast."""
    lengths = as_list(dimensions)
    if min(lengths, default=0) < 0:
        raise ValueError(f"dimensions is {tuple(lengths)}, which has a negative length")
    ranges = [arange(length, dtype=dtype, device=device, **options) for length in lengths]
    return _open_grid(ranges) if sparse else stack(meshgrid(*ranges, indexing="ij"))


def _open_grid(vectors: Sequence[Array]) -> tuple[Array, ...]:
    after = len(vectors) - 1
    return tuple(x[(*[None] * i, ..., *[None] * (after - i))] for i, x in enumerate(vectors))


def ix_(*vectors: ArrayLike) -> tuple[Array, ...]:
    """Indices that pick every combination of the vectors' positions, or of their true ones."""
    arrays = as_arrays(*vectors)
    for x in arrays:
        if x.ndim != 1:
            raise ValueError(f"an index has shape {x.shape}, and is not a vector")
    # An empty list has no type of its own.
    arrays = [
        x if x.size or hasattr(given, "dtype") else x.astype(_dtypes.int64)
        for given, x in zip(vectors, arrays, strict=True)
    ]
    return _open_grid([x.nonzero()[0] if x.dtype.kind == "b" else x for x in arrays])


class Grid:
    """The coordinates that slices stand for: `mgrid[0:3, 0:1:5j]` stacked, `ogrid[...]` as a tuple
    of arrays that broadcast. An imaginary step is a number of points, and includes the stop."""

    def __init__(self, is_open: bool) -> None:
        self._is_open = is_open
        self.__module__ = "rill"  # where a pickle looks for the name

    def __reduce__(self) -> str:
        return "ogrid" if self._is_open else "mgrid"

    def __getitem__(self, key: slice | tuple[slice, ...]) -> Any:
        if not isinstance(key, tuple):
            return _range_of(key)
        ranges = promoted(*map(_range_of, key))
        return _open_grid(ranges) if self._is_open else stack(meshgrid(*ranges, indexing="ij"))


def _range_of(bounds: object) -> Array:
    if not isinstance(bounds, slice) or bounds.stop is None:
        raise TypeError(f"a grid takes slices that have a stop, not {bounds!r}")
    start = 0 if bounds.start is None else bounds.start
    if isinstance(bounds.step, complex):
        return linspace(start, bounds.stop, int(abs(bounds.step)))
    return arange(start, bounds.stop, 1 if bounds.step is None else bounds.step)


mgrid = Grid(is_open=False)
ogrid = Grid(is_open=True)


@shorthand
def logspace(
    start: complex,
    stop: complex,
    /,
    num: int = 50,
    endpoint: bool = True,
    base: float = 10.0,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """`base` to the powers that `linspace` gives."""
    values = base ** linspace(start, stop, num, endpoint=endpoint, device=device, **options)
    return values if dtype is None else values.astype(dtype)


@shorthand
def geomspace(
    start: complex,
    stop: complex,
    /,
    num: int = 50,
    endpoint: bool = True,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """`num` values from start to stop, each the same multiple of the last."""
    start, stop, num = weak(start), weak(stop), operator.index(num)
    if start == 0 or stop == 0:
        raise ValueError(f"start is {start} and stop is {stop}; no such series includes zero")
    is_complex = _dtypes.result_type(start, stop, float if dtype is None else dtype).kind == "c"
    sign = (complex(start) if is_complex else start) / abs(start)
    ends: list[Any] = [abs(start), stop / sign]
    if not is_complex and ends[1] < 0:
        raise ValueError(f"start is {start} and stop is {stop}; no real series passes zero")
    first, last = map(cmath.log10 if is_complex else math.log10, ends)
    sizes = logspace(first, last, num, endpoint, device=device, **options)
    place = arange(num, device=device, **options)
    values = where((place == num - 1) & endpoint, stop, sizes * sign)
    values = where(place == 0, start, values)
    return values if dtype is None else values.astype(dtype)


def _window_places(length: int, device: DeviceLike, options: Options) -> Array:
    """From -1 to 1, or 0 alone."""
    length = weak(length)
    steps = arange(1 - length, length, 2, _dtypes.float64, device=device, **options)
    return steps / max(length - 1, 1)


@shorthand
def hanning(M: int, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The Hann window of that length."""
    return 0.5 + 0.5 * cos(math.pi * _window_places(M, device, options))


@shorthand
def hamming(M: int, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The Hamming window of that length."""
    return 0.54 + 0.46 * cos(math.pi * _window_places(M, device, options))


@shorthand
def blackman(M: int, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The Blackman window of that length."""
    turned = math.pi * _window_places(M, device, options)
    return 0.42 + 0.5 * cos(turned) + 0.08 * cos(2 * turned)


@shorthand
def bartlett(M: int, *, device: DeviceLike = None, **options: Unpack[Options]) -> Array:
    """The triangular window of that length."""
    return 1 - abs(_window_places(M, device, options))
