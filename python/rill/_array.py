"""The methods of Array and ndarray. Attributes, operators and subscripts are the extension's."""

from __future__ import annotations

import functools
import importlib
import operator
import sys
from collections.abc import Callable, Iterator
from types import GenericAlias, ModuleType
from typing import TYPE_CHECKING, Any, Unpack

from . import (
    _conversion,
    _core,
    _elementwise,
    _flags,
    _generated_rill,
    _host_files,
    _layout,
    _manipulation,
    _pickling,
    _printing,
    _requiring,
    _sharing,
    _to_host,
)
from ._devices import Device, device_for
from ._dtypes import as_dtype
from ._extending import extends
from ._flat import flatiter
from ._typing import ArrayLike, DTypeLike, Options, Order, Placement, Shape, SortKind

API_VERSIONS = ("2021.12", "2022.12", "2023.12", "2024.12", "2025.12")

# The extension's type is final, so only type checkers see a subclass.
if TYPE_CHECKING:
    from ._core import ArrayBase
else:
    ArrayBase = object


@functools.cache
def _later(name: str) -> ModuleType:
    """A module that imports the whole package. An import statement would slow each call."""
    return importlib.import_module(f"rill.{name}")


@extends(_core.ArrayBase)
class Array(ArrayBase):
    """Elements of one type on one device: an `ndarray`, or a `Scalar`.

    Steps are recorded and run later as fused kernels, with the results of running them in order.
    """

    # Makes NumPy's operators leave the work to this side.
    __array_priority__ = 100.0

    # Matplotlib looks for this, and would otherwise take an array for a list of its rows.
    to_numpy = _to_host.to_numpy
    # pandas takes masks and numbers only of kinds that it knows. This kind it reads by `to_numpy`.
    _typ = "npy_extension"

    __array__ = _to_host.to_host_array
    __array_interface__ = property(_to_host.interface_for_pillow)
    __cuda_array_interface__ = property(_sharing.cuda_array_interface)
    __dlpack__ = _sharing.to_capsule
    __dlpack_device__ = _sharing.dlpack_device

    all = _generated_rill.all
    any = _generated_rill.any
    argmax = _generated_rill.argmax
    argmin = _generated_rill.argmin
    argpartition = _generated_rill.argpartition
    argsort = _generated_rill.argsort
    astype = _conversion.astype
    clip = _generated_rill.clip
    cumprod = _generated_rill.cumprod
    cumsum = _generated_rill.cumsum
    diagonal = _manipulation.diagonal
    dot = _generated_rill.dot
    dump = _pickling.dump
    dumps = _pickling.dumps
    max = _generated_rill.max
    mean = _generated_rill.mean
    min = _generated_rill.min
    nonzero = _generated_rill.nonzero
    prod = _generated_rill.prod
    ravel = _generated_rill.ravel
    repeat = _generated_rill.repeat
    round = _generated_rill.round
    searchsorted = _generated_rill.searchsorted
    squeeze = _generated_rill.squeeze
    std = _generated_rill.std
    sum = _generated_rill.sum
    swapaxes = _generated_rill.swapaxes
    take = _generated_rill.take
    to_device = _conversion.to_device
    tofile = _host_files.tofile
    tolist = _to_host.tolist
    trace = _generated_rill.trace
    var = _generated_rill.var

    @property
    def device(self) -> Device:
        """The device that holds the array, for life."""
        return device_for(self._device)

    @property
    def itemsize(self) -> int:
        """The bytes in one element."""
        return self.dtype.itemsize

    @property
    def nbytes(self) -> int:
        """The bytes in all the elements."""
        return self.size * self.dtype.itemsize

    @property
    def strides(self) -> tuple[int, ...]:
        """The bytes from one element to the next along each axis."""
        self._has_told_strides = True
        return tuple(stride * self.dtype.itemsize for stride in self._strides)

    @property
    def base(self) -> Array | None:
        """The array that this one is a view of, or None if it is no view."""
        return self._owner

    @property
    def flags(self) -> _flags.Flags:
        """NumPy's flags, such as `c_contiguous` and `owndata`. Only `writeable` can be set."""
        return _flags.Flags(self)

    @property
    def data(self) -> memoryview:
        """Waits, and gives a read-only buffer with a copy of the elements."""
        return _conversion.as_buffer(_to_host.to_numpy(self)).data.toreadonly()

    @property
    def flat(self) -> flatiter:
        """The elements by their row-major positions. Values that are assigned to it repeat."""
        return flatiter(self)

    @flat.setter
    def flat(self, values: ArrayLike) -> None:
        flatiter(self)[...] = values

    @property
    def T(self) -> Array:
        """A view with the axes reversed."""
        return _core.permute_dims(self, None, None)

    @property
    def mT(self) -> Array:
        """A view with the last two axes swapped."""
        return _core.matrix_transpose(self, None)

    @property
    def real(self) -> Array:
        """A view of the real parts."""
        return _core.real(self, None)

    @real.setter
    def real(self, values: ArrayLike) -> None:
        self.real[...] = values

    @property
    def imag(self) -> Array:
        """A view of the imaginary parts; read-only zeros if the array is not complex."""
        return _core.imag(self, None)

    @imag.setter
    def imag(self, values: ArrayLike) -> None:
        self.imag[...] = values

    def conj(self, out: Array | None = None, /, **options: Unpack[Options]) -> Array:
        """The complex conjugate. As in NumPy, that of a real array is the array itself."""
        if out is not None:
            options["out"] = out
        if self.dtype.kind != "c" and not options:
            return self
        if self.dtype.kind == "b":  # which the function makes int8, as in NumPy
            return self.copy(**options)
        return _elementwise.conj(self, **options)

    conjugate = conj

    def copy(self, order: Order = "C", **options: Unpack[Options]) -> Array:
        """A copy, which is row-major unless `order` is another of those that `array` takes."""
        if order == "C":
            return _core.copy(self, None, options)
        return _generated_rill.copy(self, order or "C", **options)

    def view(self, dtype: DTypeLike | None = None, type: type | None = None) -> Array:
        """The same bytes, as the same type or another. A type of another size changes the length
        of the last axis, whose elements must lie side by side."""
        if dtype is ndarray:
            dtype = None
        if type not in (None, ndarray):
            raise TypeError(f"type is {type!r}, and Rill's arrays have no subclasses")
        return _core.view_as(self, self.dtype if dtype is None else as_dtype(dtype), None)

    def getfield(self, dtype: DTypeLike, offset: int = 0) -> Array:
        """A view of those bytes of each element that start at `offset`, as a smaller type."""
        size = as_dtype(dtype).itemsize
        if not 0 <= offset <= self.itemsize - size:
            raise ValueError(f"{size} bytes from offset {offset} do not lie within a {self.dtype}")
        return self[..., None].view("uint8")[..., offset : offset + size].view(dtype)[..., 0]

    def setfield(self, val: ArrayLike, /, dtype: DTypeLike, offset: int = 0) -> None:
        """Writes what `getfield` views."""
        self.getfield(dtype, offset)[...] = val

    def byteswap(self, inplace: bool = False) -> Array:
        """The bytes of each number in the opposite order: in a copy, or in the array itself."""
        swapped = _core.byteswap(self, {"out": self} if inplace else None)
        return _conversion.as_kind_of(self, swapped, {})

    def setflags(
        self, write: bool | None = None, align: bool | None = None, uic: bool | None = None
    ) -> None:
        """Makes the array read-only, or writable again. The other two flags cannot change."""
        if uic or (align is not None and not align):
            raise ValueError("an array is always aligned, and never a copy that is written back")
        if write is not None:
            _flags.set_writable(self, bool(write))

    def reshape(
        self,
        *shape: Shape,
        order: Order = "C",
        copy: bool | None = None,
        **options: Unpack[Options],
    ) -> Array:
        """The same elements in another shape, given as one tuple or as several integers."""
        lengths: Any = shape[0] if len(shape) == 1 else shape
        return _generated_rill.reshape(self, lengths, order, copy=copy, **options)

    def resize(self, *shape: Shape | None, refcheck: bool = True) -> None:
        """Changes the shape in place. The memory is cut short, or goes on with zeros.

        Another size needs an array that is no view. Unless `refcheck` is False, nothing else may
        refer to it, since its views would keep the old elements.
        """
        is_shared = sys.getrefcount(self) > 3  # the caller's, `self`, and the argument here
        if shape not in ((), (None,)):
            _manipulation.resize_in_place(
                self, shape[0] if len(shape) == 1 else shape, bool(refcheck) and is_shared
            )

    def transpose(self, *axes: Any) -> Array:
        """A view with the axes in that order, or reversed."""
        return _core.permute_dims(self, axes[0] if len(axes) == 1 else axes or None, None)

    def flatten(self, order: Order = "C", **options: Unpack[Options]) -> Array:
        """A copy with one axis, in an order that `ravel` takes."""
        x = self if order == "C" else _generated_rill.ravel(self, order, **options)
        return _generated_rill.reshape(x, -1, copy=True, **options)

    def choose(self, *choices: Any, mode: Any = "raise", **options: Unpack[Options]) -> Array:
        """Each element from the choice that it names. The choices are one sequence, or several
        arguments."""
        listed = choices[0] if len(choices) == 1 else choices
        return _generated_rill.choose(self, listed, mode=mode, **options)

    def compress(
        self,
        condition: ArrayLike,
        axis: int | None = None,
        out: Array | None = None,
        **options: Unpack[Placement],
    ) -> Array:
        """The slices along an axis at which a vector is nonzero."""
        return _generated_rill.compress(condition, self, axis, out, **options)

    def put(
        self, indices: ArrayLike, values: ArrayLike, mode: Any = "raise", **options: Unpack[Options]
    ) -> None:
        """Writes values at some row-major positions."""
        _generated_rill.put(self, indices, values, mode, **options)

    def fill(self, value: ArrayLike) -> None:
        """Sets every element."""
        self[...] = value

    def sort(
        self,
        axis: int = -1,
        kind: SortKind = None,
        order: None = None,
        *,
        stable: bool | None = None,
        descending: bool = False,
    ) -> None:
        """Sorts in place."""
        axis = operator.index(axis)
        _generated_rill.sort(self, axis, kind, order, descending=descending, out=self)

    def partition(
        self, kth: Any, axis: int = -1, kind: Any = "introselect", order: None = None
    ) -> None:
        """Partitions in place."""
        _generated_rill.partition(self, kth, operator.index(axis), kind, order, out=self)

    def item(self, *index: int) -> Any:
        """The only element as a Python number, or that at a row-major position or at indices."""
        if len(index) == 1:
            return _core.item(self.reshape(-1)[index[0], ...])
        x = self[(*index, ...)] if index else self
        if x.size != 1:
            raise ValueError(f"an array of shape {x.shape} is not one number")
        return _core.item(x)

    def tobytes(self, order: Order = "C") -> bytes:
        """The elements, row-major (C), column-major (F), or as they lie of those two (A)."""
        is_by_columns = _layout.counts_by_columns(self, _layout.read_order(order, "C"))
        return _to_host.to_numpy(self.T if is_by_columns else self).tobytes()

    def __complex__(self) -> complex:
        return complex(_core.number_of(self))

    def __round__(self, ndigits: int | None = None) -> Any:
        return round(_core.number_of(self), ndigits)

    if TYPE_CHECKING:  # results are typed as Array, and most are ndarrays

        def __len__(self) -> int: ...
        def __iter__(self) -> Iterator[Array]: ...

    def __str__(self) -> str:
        return _printing.array_str(self)

    def __format__(self, spec: str) -> str:
        return format(_core.number_of(self), spec) if spec else str(self)

    def __copy__(self) -> Array:
        return self.copy("K")

    def __deepcopy__(self, memo: object) -> Array:
        return self.copy("K")

    def __reduce__(self) -> tuple[Callable[..., Array], tuple[object, ...]]:
        return _pickling.unpickle_array, _pickling.state_of(self)

    def _run_numpy_ufunc(self, ufunc: Any, method: str, *inputs: Any, **keywords: Any) -> Any:
        return _later("_numpy_ufuncs").run_ufunc(self, ufunc, method, inputs, keywords)

    def __array_function__(self, function: Any, types: Any, args: Any, keywords: Any) -> Any:
        return _later("_numpy").run_function(self, function, types, args, keywords)

    def __array_namespace__(self, /, *, api_version: str | None = None) -> ModuleType:
        if api_version is not None and api_version not in API_VERSIONS:
            raise ValueError(f"api_version is {api_version!r}, not one of {API_VERSIONS}")
        return sys.modules["rill"]


if TYPE_CHECKING:
    KindBase = Array
else:
    KindBase = object


@extends(_core.NdarrayBase)
class ndarray(KindBase):
    """An N-dimensional array, whose elements can be written. `asarray` and `zeros` make one."""

    __hash__ = None  # type: ignore[assignment]
    __class_getitem__: Any = classmethod(GenericAlias)  # for annotations

    @staticmethod
    def _create(
        shape: Shape,
        dtype: DTypeLike = float,
        buffer: object = None,
        offset: int = 0,
        strides: Shape | None = None,
        order: Order = None,
    ) -> Array:
        """`ndarray(shape, dtype)`, which is `empty`."""
        if buffer is not None or offset or strides is not None:
            raise TypeError("ndarray takes no buffer, offset or strides; use asarray or as_strided")
        return _generated_rill.empty(shape, dtype, order)

    def _same_elements_as(self, shape: Shape) -> Array:
        """The view that this array becomes when `shape` is assigned to."""
        reshaped = _generated_rill.reshape(self, shape)
        if self.size > 0 and not _requiring.may_share_memory(self, reshaped):
            raise AttributeError("that shape needs a copy of the elements; use reshape")
        return reshaped

    def __len__(self) -> int:
        if self.ndim == 0:
            raise TypeError("an array with no axes has no length")
        return self.shape[0]

    def __iter__(self) -> Iterator[Array]:
        return map(self.__getitem__, range(len(self)))

    def __reversed__(self) -> Iterator[Array]:
        return map(self.__getitem__, reversed(range(len(self))))

    def __contains__(self, value: ArrayLike) -> bool:
        return bool(_generated_rill.any(self == value))

    def __repr__(self) -> str:
        return _printing.with_facts(self)
