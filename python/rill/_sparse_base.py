"""What every sparse format has: its attributes, conversions and changes of shape."""

from __future__ import annotations

import importlib
import math
from collections.abc import Callable
from types import GenericAlias
from typing import Any, ClassVar, NoReturn, Self

import numpy

import rill

from . import _core
from ._constants import SPARSE_DUPLICATES
from ._devices import Device
from ._sparse_arguments import (
    Compressed,
    Sides,
    Triplets,
    beside,
    entry_type,
    index_type,
    is_scipys,
    shape_of,
)
from ._typing import Array, DTypeLike

SUM, KEEP, LAST = (SPARSE_DUPLICATES[name] for name in ("sum", "keep", "last"))
_TITLES = {"csr": "Compressed Sparse Row", "csc": "Compressed Sparse Column", "coo": "COOrdinate"}
_LACKING = ("bsr", "dia", "dok", "lil")
_CLASSES: dict[tuple[str, bool], Any] = {}


class sparray:
    """The base of the sparse arrays, whose `*` is elementwise."""

    __class_getitem__: Any = classmethod(GenericAlias)


def class_of(format: str, is_array: bool) -> Any:
    if format in _LACKING:
        raise NotImplementedError(f"Rill lacks the format {format}; use csr, csc or coo")
    if format not in _TITLES:
        raise ValueError(f"Format {format} is unknown.")
    return _CLASSES[format, is_array]


def issparse(x: object) -> bool:
    """Whether `x` is one of Rill's sparse arrays or matrices.

    x: Any object.
    """
    return isinstance(x, SparseBase)


def as_sparse(x: Any, neighbour: Array | None = None) -> Any:
    """One of SciPy's sparse arrays as Rill's, on the neighbour's device. Anything else stays."""
    if not is_scipys(x):
        return x
    x = x if x.format in _TITLES else x.tocsr()
    kind = class_of(x.format, not type(x).__name__.endswith("matrix"))
    data = rill.asarray(x.data) if neighbour is None else beside(x.data, neighbour)
    return kind((data, x.coords) if x.format == "coo" else (data, x.indices, x.indptr), x.shape)


def from_triplets(is_array: bool, triplets: Triplets, shape: Sides | None = None) -> Any:
    """A shape of one axis is for triplets of one row."""
    data, row, col, *sides = triplets
    shape = tuple(sides) if shape is None else shape
    return class_of("coo", is_array)._made(shape, data, *(row, col)[-len(shape) :])


class SparseBase:
    """A format gives its index arrays, and itself as triplets and as compressed rows or columns."""

    __array_priority__ = 101.0
    __hash__: ClassVar[Any] = None
    format: ClassVar[str]
    _ranks: ClassVar[Sides] = (2,)
    maxprint = 50
    data: Array
    _shape: Sides

    def __init_subclass__(cls) -> None:
        if cls.__name__.endswith(("_array", "_matrix")) and cls.__module__.startswith("rill."):
            _CLASSES[cls.format, issubclass(cls, sparray)] = cls

    def __init__(
        self,
        arg1: Any,
        shape: Any = None,
        dtype: DTypeLike | None = None,
        copy: bool = False,
        *,
        maxprint: int | None = None,
    ) -> None:
        if maxprint is not None:
            self.maxprint = maxprint
        dtype = None if dtype is None else entry_type(dtype)
        shape = None if shape is None else shape_of(shape, self._ranks)
        source = as_sparse(arg1)
        if isinstance(source, tuple):
            source = self._from_tuple(source, shape, dtype)
        elif not issparse(source):
            source = self._from_dense(source)
        shape_of(source.shape, self._ranks)
        if shape not in (None, source.shape):
            raise ValueError(f"inconsistent shapes: {shape} != {source.shape}")
        source = source.asformat(self.format, copy=copy)
        data = source.data.astype(entry_type(source.dtype if dtype is None else dtype), copy=False)
        self._set(source.shape, data, *source._index_arrays())

    def _from_tuple(self, given: tuple[Any, ...], shape: Sides | None, dtype: Any) -> Any:
        raise NotImplementedError

    def _from_dense(self, given: Any) -> Any:
        dense = rill.asarray(given)
        dense = dense if self._is_array else rill.atleast_2d(dense)
        shape = shape_of(dense.shape, (1, 2))
        matrix = rill.atleast_2d(dense)
        return self._of_triplets((*_core.sparse_from_dense(matrix, None), *matrix.shape), shape)

    def _set(self, shape: Sides, data: Array, *index_arrays: Array) -> None:
        raise NotImplementedError

    def _index_arrays(self) -> tuple[Array, ...]:
        raise NotImplementedError

    def _triplets(self) -> Triplets:
        """One axis counts as one row, here and in `_compressed`."""
        raise NotImplementedError

    def _compressed(self, format: str) -> Compressed:
        raise NotImplementedError

    def sum_duplicates(self) -> None:
        """Adds up the entries in each place, and sorts them, in place."""
        raise NotImplementedError

    @classmethod
    def _made(cls, shape: Sides, data: Array, *index_arrays: Array) -> Self:
        made = object.__new__(cls)
        made._set(shape, data, *index_arrays)
        return made

    def _become(self, other: SparseBase) -> None:
        other = other.asformat(self.format)
        self._set(other.shape, other.data, *other._index_arrays())

    def _of_triplets(self, triplets: Any, shape: Sides | None = None) -> Any:
        return from_triplets(self._is_array, triplets, shape)

    def _of_compressed(self, format: str, arrays: Any, shape: Sides) -> Any:
        return class_of(format, self._is_array)._made(shape, *arrays[:3])

    def _with_data(self, data: Array) -> Self:
        entry_type(data.dtype)
        return self._made(self._shape, data, *(x.copy() for x in self._index_arrays()))

    def _mapped(self, function: Callable[[Array], Array]) -> Self:
        self.sum_duplicates()
        return self._with_data(function(self.data))

    @property
    def _is_array(self) -> bool:
        return isinstance(self, sparray)

    @property
    def _sides(self) -> Sides:
        return (1, *self._shape)[-2:]

    @property
    def _compressed_format(self) -> str:
        return "csc" if self.format == "csc" else "csr"

    @property
    def shape(self) -> Sides:
        """The length of each axis."""
        return self._shape

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return len(self._shape)

    @property
    def dtype(self) -> numpy.dtype[Any]:
        """The type of the values."""
        return self.data.dtype

    @property
    def device(self) -> Device:
        """Where the arrays are."""
        return self.data.device

    @property
    def nnz(self) -> int:
        """The number of entries, with any zeros and duplicates among them."""
        return self.data.size

    size = nnz

    @property
    def T(self) -> Any:
        """The transpose, which shares the arrays."""
        return self.transpose()

    def transpose(self, axes: Any = None, copy: bool = False) -> Any:
        """The transpose. That of compressed rows is compressed columns."""
        usual = tuple(range(self.ndim))[::-1]
        if axes is not None and tuple(axes) != usual:
            if self.format != "coo" or not self._is_array or tuple(axes) != usual[::-1]:
                raise ValueError("the only 'axes' of a sparse transpose are those that swap them")
            return self.copy() if copy else self
        source = self.copy() if copy else self
        if self.ndim == 1:
            return source
        arrays = source._index_arrays()
        kind = class_of({"csr": "csc", "csc": "csr"}.get(self.format, "coo"), self._is_array)
        return kind._made(
            self._shape[::-1], source.data, *(arrays[::-1] if self.format == "coo" else arrays)
        )

    def copy(self) -> Self:
        """A copy that shares no array."""
        return self._with_data(self.data.copy())

    def astype(self, dtype: DTypeLike, casting: Any = "unsafe", copy: bool = True) -> Self:
        """The values in another type."""
        if entry_type(dtype) == self.dtype:
            return self.copy() if copy else self
        result = self._with_data(self.data.astype(dtype, casting=casting))
        result.sum_duplicates()
        return result

    def asformat(self, format: str | None, copy: bool = False) -> Any:
        """The same matrix in the format "csr", "csc" or "coo". None keeps the format."""
        if format is None or format == self.format:
            return self.copy() if copy else self
        if format in ("array", "dense"):
            return self.toarray()
        kind = class_of(format, self._is_array)
        if self.ndim not in kind._ranks:
            raise ValueError(f"Cannot convert. The format {format} must be 2D. Got {self.ndim}D")
        if format != "coo":
            return self._of_compressed(format, self._compressed(format), self._shape)
        result = self._of_triplets(self._triplets(), self._shape)
        return result.copy() if copy else result

    def tocsr(self, copy: bool = False) -> Any:
        """As compressed rows. Triplets in one place are added."""
        return self.asformat("csr", copy)

    def tocsc(self, copy: bool = False) -> Any:
        """As compressed columns. Triplets in one place are added."""
        return self.asformat("csc", copy)

    def tocoo(self, copy: bool | None = None) -> Any:
        """As triplets. By default a compressed matrix is copied."""
        return self.asformat("coo", self.format != "coo" if copy is None else copy)

    def toarray(self, order: Any = None, out: Any = None) -> Array:
        """The dense array."""
        dense = _core.sparse_to_dense(*self._triplets(), None).reshape(self._shape)
        if out is None:
            return rill.asarray(dense, order=order)
        if order is not None:
            raise ValueError("order cannot be specified if out is not None")
        if out.shape != self._shape or out.dtype != self.dtype:
            raise ValueError("out array must be same dtype and shape as sparse array")
        out[...] = dense
        return out  # type: ignore[no-any-return]

    todense = toarray

    def to_scipy(self) -> Any:
        """Waits, and copies it to SciPy's class of the same name."""
        name = f"{self.format}_{'array' if self._is_array else 'matrix'}"
        data, *arrays = map(rill.to_numpy, (self.data, *self._index_arrays()))
        given = (data, tuple(arrays)) if self.format == "coo" else (data, *arrays)
        return getattr(importlib.import_module("scipy.sparse"), name)(given, shape=self._shape)

    def to_device(self, device: Device | str, /) -> Self:
        """The same matrix on a device."""
        arrays = (self.data, *self._index_arrays())
        return self._made(self._shape, *(rill.asarray(x, device=device) for x in arrays))

    def nonzero(self) -> tuple[Array, ...]:
        """The coordinates of the entries that are not zero."""
        data, row, col, _, _ = (self.tocsr() if self.format == "csc" else self)._triplets()
        is_kept = data != 0
        return tuple(x[is_kept] for x in (row, col)[-self.ndim :])

    def reshape(self, *shape: Any, order: str = "C", copy: bool = False) -> Any:
        """The same elements in another shape, as triplets."""
        ranks = (1, 2) if self._is_array else (2,)
        wanted = shape_of(shape[0] if len(shape) == 1 else shape, ranks, math.prod(self._shape))
        if order not in ("C", "F"):
            raise ValueError("'order' must be 'C' or 'F'")
        if wanted == self._shape:
            return self.copy() if copy else self
        if math.prod(wanted) >= 2**63:
            raise NotImplementedError("a sparse array of 2^63 elements or more cannot be reshaped")
        data, row, col, rows, columns = self._triplets()
        height, width = (1, *wanted)[-2:]
        if order == "C":
            coords = divmod(row.astype("int64") * columns + col, max(width, 1))
        else:
            coords = divmod(col.astype("int64") * rows + row, max(height, 1))[::-1]
        narrowed = (x.astype(index_type(max(wanted), col)) for x in coords)
        return self._of_triplets((data.copy() if copy else data, *narrowed, height, width), wanted)

    def resize(self, *shape: Any) -> None:
        """Changes the lengths in place, and drops the entries beyond them."""
        wanted = shape_of(shape[0] if len(shape) == 1 else shape, (self.ndim,))
        data, row, col, _, _ = self._triplets()
        height, width = (1, *wanted)[-2:]
        is_kept = (row < height) & (col < width)
        coords = (x[is_kept].astype(index_type(max(wanted), col)) for x in (row, col))
        self._become(self._of_triplets((data[is_kept], *coords, height, width), wanted))

    def __repr__(self) -> str:
        kind = "array" if self._is_array else "matrix"
        return (
            f"<{_TITLES[self.format]} sparse {kind} of dtype '{self.dtype}'\n"
            f"\twith {self.nnz} stored elements and shape {self._shape}>"
        )

    def __str__(self) -> str:
        data, row, col, _, _ = self._triplets()

        def lines(part: slice) -> list[str]:
            places = zip(*(x[part].tolist() for x in (row, col)[-self.ndim :]), strict=True)
            return [f"  {a}\t{b}" for a, b in zip(places, rill.to_numpy(data[part]), strict=True)]

        if self.nnz <= self.maxprint:
            shown = lines(slice(None))
        else:
            half = self.maxprint // 2
            shown = [*lines(slice(half)), "  :\t:", *lines(slice(half - self.maxprint, None))]
        return "\n".join([repr(self), *["  Coords\tValues"] * bool(shown), *shown])

    def __bool__(self) -> bool:
        if self._shape != (1, 1):
            raise ValueError("The truth value of an array with more than one element is ambiguous.")
        return self.nnz != 0

    def __len__(self) -> NoReturn:
        raise TypeError("sparse array length is ambiguous; use nnz or shape[0]")
