"""Sparse arrays from diagonals, blocks and random numbers, and their triangles."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy

import rill

from . import _core
from ._sparse_arguments import entry_type, index_type, is_number, shape_of
from ._sparse_base import as_sparse, from_triplets, issparse, sparray
from ._sparse_formats import coo_array
from ._typing import Array, DTypeLike

_FLOATING: Any = "floating"


def _operands(*given: Any) -> tuple[list[Any], bool]:
    """As sparse ones, and whether any was a sparse array. None stays."""
    known = [as_sparse(x) for x in given]
    operands = [x if x is None or issparse(x) else coo_array(rill.asarray(x)) for x in known]
    return operands, any(isinstance(x, sparray) for x in known)


def diags_array(
    diagonals: Any,
    /,
    *,
    offsets: Any = 0,
    shape: Any = None,
    format: str | None = None,
    dtype: DTypeLike | None = _FLOATING,
) -> Any:
    """A sparse array with the given diagonals.

    diagonals: A vector or a number for each offset. With one offset, just the vector.
    offsets: Which diagonals they are. A positive one is above the main diagonal.
    shape: The shape. By default it is the square that the first diagonal fills.
    format: "csr", "csc" or "coo". None is "csr", where SciPy gives its diagonal format.
    dtype: The type. By default integers become float64, and None keeps the diagonals' type.
    """
    if is_number(offsets):
        if len(diagonals) and not is_number(diagonals[0]):
            raise ValueError("Different number of diagonals and offsets.")
        diagonals, offsets = [diagonals], [offsets]
    vectors = [rill.atleast_1d(x) for x in diagonals]
    offsets = [operator.index(x) for x in offsets]
    if len(vectors) != len(offsets) or not vectors:
        raise ValueError("Different number of diagonals and offsets.")
    sides = (len(vectors[0]) + abs(offsets[0]),) * 2 if shape is None else shape_of(shape, (2,))
    if isinstance(dtype, str) and dtype == _FLOATING:
        dtype = rill.common_type(*vectors)
    dtype = entry_type(rill.result_type(*vectors) if dtype is None else dtype)
    typed = [x.astype(dtype, copy=False) for x in vectors]
    triplets: Any = (*_core.sparse_from_diagonals(typed, offsets, *sides, None), *sides)
    return from_triplets(True, triplets).asformat(format or "csr")


def eye_array(
    m: int, n: int | None = None, *, k: int = 0, dtype: DTypeLike = float, format: str | None = None
) -> Any:
    """A sparse array with ones on a diagonal.

    m: The number of rows.
    n: The number of columns, which by default is the same.
    k: The diagonal. A positive one is above the main diagonal.
    dtype: The type.
    format: "csr", "csc" or "coo". None is "csr", where SciPy gives its diagonal format.
    """
    shape = (int(m), int(m if n is None else n))
    return diags_array([1], offsets=k, shape=shape, format=format, dtype=dtype)


def _random_values(rng: Any, dtype: numpy.dtype[Any], size: int) -> Any:
    if dtype.kind in "iu":
        draw = rng.integers if hasattr(rng, "integers") else rng.randint
        return draw(numpy.iinfo(dtype).min, numpy.iinfo(dtype).max, size, dtype=dtype)
    values = rng.uniform(size=size)
    return values + rng.uniform(size=size) * 1j if dtype.kind == "c" else values


def random_array(
    shape: Any,
    *,
    density: float = 0.01,
    format: str = "coo",
    dtype: DTypeLike | None = None,
    rng: Any = None,
    data_sampler: Callable[..., Any] | None = None,
    random_state: Any = None,
) -> Any:
    """A sparse array with entries in random places.

    shape: The shape.
    density: The share of the places that have an entry.
    format: "csr", "csc" or "coo".
    dtype: The type. Floats are from 0 up to 1, and integers take their whole range.
    rng: A seed or a generator of Rill's. One of NumPy's draws on the host, as SciPy would with it.
    data_sampler: Gives the values, when called with `size=`.
    random_state: SciPy's older name for `rng`.
    """
    if not 0 <= density <= 1:
        raise ValueError("density expected to be 0 <= density <= 1")
    if rng is not None and random_state is not None:
        raise TypeError("random_array() got multiple values for rng")
    rng = random_state if rng is None else rng
    rng = rng if hasattr(rng, "choice") else rill.random.default_rng(rng)
    sides = shape_of(shape, (1, 2))
    if (total := math.prod(sides)) >= 2**63:
        raise NotImplementedError("random_array takes shapes of fewer than 2^63 elements")
    dtype, size = entry_type(dtype), round(density * total)
    places = rill.asarray(rng.choice(total, size=size, replace=False))
    coords = divmod(places, max(sides[0], 1))[::-1][: len(sides)]
    values = data_sampler(size=size) if data_sampler else _random_values(rng, dtype, size)
    narrowed = tuple(x.astype(index_type(max(sides))) for x in coords)
    return coo_array((values, narrowed), shape=sides, dtype=dtype).asformat(format)


def kron(A: Any, B: Any, format: str | None = None) -> Any:
    """The Kronecker product. It is a sparse array if either is one, and else a sparse matrix.

    A: The outer factor, sparse or dense.
    B: The inner factor.
    format: "csr", "csc" or "coo". None is "coo".
    """
    (a, b), is_array = _operands(A, B)
    sides = tuple(map(operator.mul, a._sides, b._sides))
    triplets: Any = (*_core.sparse_kron(*a._triplets(), *b._triplets(), None), *sides)
    shape = sides[-max(a.ndim, b.ndim) :] if is_array else sides
    product = from_triplets(is_array, triplets, shape)
    # SciPy's has the default type if it has no entries.
    return (product if product.nnz else product.astype(float)).asformat(format)


def _block_starts(lines: Any, axis: int) -> list[int]:
    """Where each row of blocks, or each column, starts; and then the end."""
    lengths = []
    for number, line in enumerate(lines):
        found = {x._sides[axis] for x in line if x is not None}
        if len(found) > 1:
            place = f"[:,{number}]" if axis else f"[{number},:]"
            kind = "column" if axis else "row"
            raise ValueError(f"blocks{place} has incompatible {kind} dimensions {sorted(found)}")
        lengths.append(sum(found))
    return [0, *itertools.accumulate(lengths)]


def _joined(blocks: Any, format: str | None, dtype: DTypeLike | None, is_array: bool) -> Any:
    is_grid = len(blocks) and all(isinstance(x, Sequence | numpy.ndarray) for x in blocks)
    if not is_grid or len({len(line) for line in blocks}) > 1:
        raise ValueError("blocks must be 2-D")
    lines, have_arrays = zip(*(_operands(*line) for line in blocks), strict=True)
    tops, lefts = _block_starts(lines, 0), _block_starts(zip(*lines, strict=True), 1)
    placed = [
        (x._triplets(), top, left)
        for line, top in zip(lines, tops, strict=False)
        for x, left in zip(line, lefts, strict=False)
        if x is not None
    ] or [(coo_array((0, 0))._triplets(), 0, 0)]
    kind = index_type(max(tops[-1], lefts[-1]), *(x[2] for x, _, _ in placed))
    data = rill.concat([x[0] if dtype is None else x[0].astype(dtype) for x, _, _ in placed])
    row = rill.concat([x[1].astype(kind) + top for x, top, _ in placed])
    col = rill.concat([x[2].astype(kind) + left for x, _, left in placed])
    formats = {getattr(x, "format", "coo") for line in lines for x in line}
    format = format or (formats.pop() if len(formats) == 1 else "coo")
    triplets = (data, row, col, tops[-1], lefts[-1])
    return from_triplets(is_array or any(have_arrays), triplets).asformat(format)


def block_array(blocks: Any, *, format: str | None = None, dtype: DTypeLike | None = None) -> Any:
    """A sparse array from a grid of blocks.

    blocks: Rows of sparse or dense arrays, with None for a block of zeros.
    format: "csr", "csc" or "coo". By default it is the one that all the blocks have, or else "coo".
    dtype: The type. By default the blocks' types promote.
    """
    return _joined(blocks, format, dtype, True)


def hstack(blocks: Any, format: str | None = None, dtype: DTypeLike | None = None) -> Any:
    """Sparse arrays side by side. The result is a sparse matrix unless one is a sparse array.

    blocks: The arrays, which have equally many rows.
    format: "csr", "csc" or "coo". By default it is the one that all the blocks have, or else "coo".
    dtype: The type. By default the blocks' types promote.
    """
    return _joined([list(blocks)], format, dtype, False)


def vstack(blocks: Any, format: str | None = None, dtype: DTypeLike | None = None) -> Any:
    """Sparse arrays one below another. The result is a sparse matrix unless one is a sparse array.

    blocks: The arrays, which have equally many columns.
    format: "csr", "csc" or "coo". By default it is the one that all the blocks have, or else "coo".
    dtype: The type. By default the blocks' types promote.
    """
    return _joined([[x] for x in blocks], format, dtype, False)


def _triangle(A: Any, keeps: Callable[[Array], Array], format: str | None) -> Any:
    (a,), is_array = _operands(A)
    data, row, col, rows, columns = triplets = a._triplets()
    _core.sparse_check_triplets(*triplets, None)
    is_kept = keeps(col - row)
    kept = (data[is_kept], row[is_kept], col[is_kept], rows, columns)
    return from_triplets(is_array, kept).asformat(format)


def tril(A: Any, k: int = 0, format: str | None = None) -> Any:
    """The entries on and below a diagonal.

    A: A sparse or dense matrix.
    k: The diagonal. A positive one is above the main diagonal.
    format: "csr", "csc" or "coo". None is "coo".
    """
    return _triangle(A, lambda offsets: offsets <= k, format)


def triu(A: Any, k: int = 0, format: str | None = None) -> Any:
    """The entries on and above a diagonal.

    A: A sparse or dense matrix.
    k: The diagonal. A positive one is above the main diagonal.
    format: "csr", "csc" or "coo". None is "coo".
    """
    return _triangle(A, lambda offsets: offsets >= k, format)
