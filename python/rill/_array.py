"""The methods of Array and ndarray. Attributes, operators and subscripts are the extension's."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from types import GenericAlias, ModuleType
from typing import TYPE_CHECKING, Any, Unpack

from . import (
    _conversion,
    _core,
    _elementwise,
    _generated_rill,
    _host_files,
    _manipulation,
    _pickling,
    _printing,
    _sharing,
    _to_host,
)
from ._devices import Device, device_for
from ._extending import extends
from ._typing import ArrayLike, DTypeLike, Options, Shape, SortKind

API_VERSIONS = ("2021.12", "2022.12", "2023.12", "2024.12", "2025.12")

# The extension's type is final, so only type checkers see a subclass.
if TYPE_CHECKING:
    from ._core import ArrayBase
else:
    ArrayBase = object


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
    argsort = _generated_rill.argsort
    astype = _conversion.astype
    choose = _generated_rill.choose
    clip = _generated_rill.clip
    copy = _generated_rill.copy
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
    put = _generated_rill.put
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

    def conj(self, **options: Unpack[Options]) -> Array:
        """The complex conjugate. As in NumPy, that of a real array is the array itself."""
        if self.dtype.kind != "c" and not options:
            return self
        if self.dtype.kind == "b":  # which the function makes int8, as in NumPy
            return self.copy(**options)
        return _elementwise.conj(self, **options)

    conjugate = conj

    def reshape(self, *shape: Shape, copy: bool | None = None, **options: Unpack[Options]) -> Array:
        """The same elements in another shape, given as one tuple or as several integers."""
        lengths: Any = shape[0] if len(shape) == 1 else shape
        return _generated_rill.reshape(self, lengths, copy=copy, **options)

    def transpose(self, *axes: Any) -> Array:
        """A view with the axes in that order, or reversed."""
        return _core.permute_dims(self, axes[0] if len(axes) == 1 else axes or None, None)

    def flatten(self, **options: Unpack[Options]) -> Array:
        """A copy with one axis."""
        return _generated_rill.reshape(self, -1, copy=True, **options)

    def fill(self, value: ArrayLike) -> None:
        """Sets every element."""
        self[...] = value

    def sort(
        self,
        axis: int = -1,
        *,
        descending: bool = False,
        stable: bool = True,
        kind: SortKind = None,
    ) -> None:
        """Sorts in place."""
        _generated_rill.sort(self, axis, descending=descending, kind=kind, out=self)

    def item(self, *index: int) -> Any:
        """The only element as a Python number, or that at a row-major position or at indices."""
        if len(index) == 1:
            return _core.item(self.reshape(-1)[index[0], ...])
        x = self[(*index, ...)] if index else self
        if x.size != 1:
            raise ValueError(f"an array of shape {x.shape} is not one number")
        return _core.item(x)

    def tobytes(self) -> bytes:
        """The elements, row-major."""
        return _to_host.to_numpy(self).tobytes()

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
        return self.copy()

    def __deepcopy__(self, memo: object) -> Array:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[..., Array], tuple[object, ...]]:
        return _pickling.unpickle_array, _pickling.state_of(self)

    def _run_numpy_ufunc(self, ufunc: Any, method: str, *inputs: Any, **keywords: Any) -> Any:
        from . import _numpy  # which imports the whole package

        return _numpy.run_ufunc(self, ufunc, method, inputs, keywords)

    def __array_function__(self, function: Any, types: Any, args: Any, keywords: Any) -> Any:
        from . import _numpy

        return _numpy.run_function(self, function, types, args, keywords)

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
    def _create(shape: Shape, dtype: DTypeLike = float) -> Array:
        """`ndarray(shape, dtype)`, which is `empty`."""
        return _generated_rill.empty(shape, dtype)

    def _same_elements_as(self, shape: Shape) -> Array:
        """The view that this array becomes when `shape` is assigned to."""
        reshaped = _generated_rill.reshape(self, shape)
        if self.size > 0 and not _manipulation.may_share_memory(self, reshaped):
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
