"""Element types, and questions about them."""

from __future__ import annotations

import builtins
import functools
import sys
from typing import TYPE_CHECKING, NamedTuple

from . import _core
from ._typing import Array, DTypeLike, Scalar

if TYPE_CHECKING:
    import numpy


class DType:
    """An element type. Each is one object, which equals and hashes as NumPy's of the same name."""

    __slots__ = ("_code", "_format", "_hash", "itemsize", "kind", "name")

    def __init__(self, name: str, kind: str, itemsize: int, struct_format: str) -> None:
        self.name = name
        self.kind = kind
        self.itemsize = itemsize
        self._format = struct_format  # of a real part
        self._code = len(DTYPES) + 1
        # What NumPy hashes of its equal type: kind, byte order, flags, size and alignment.
        order = b"|" if itemsize == 1 else b"<" if sys.byteorder == "little" else b">"
        self._hash = hash((kind.encode(), order, 0, itemsize, itemsize // (1 + (kind == "c"))))
        DTYPES[name] = self

    def __eq__(self, other: object) -> builtins.bool:
        if isinstance(other, DType):
            return self is other
        return _name_of(other) == self.name

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        return f"rill.{self.name}"

    def __str__(self) -> str:
        return self.name

    def __reduce__(self) -> str:
        return self.name

    @property
    def dtype(self) -> numpy.dtype[numpy.generic]:
        """NumPy's type of this name. NumPy looks here, so it takes this object as a dtype."""
        import numpy

        return numpy.dtype(self.name)

    @property
    def type(self) -> builtins.type[numpy.generic]:
        """NumPy's scalar type of this name, which code written for NumPy's types asks for."""
        return self.dtype.type


# In the order of the C API's constants.
DTYPES: dict[str, DType] = {}
bool = DType("bool", "b", 1, "?")
int8 = DType("int8", "i", 1, "b")
int16 = DType("int16", "i", 2, "h")
int32 = DType("int32", "i", 4, "i")
int64 = DType("int64", "i", 8, "q")
uint8 = DType("uint8", "u", 1, "B")
uint16 = DType("uint16", "u", 2, "H")
uint32 = DType("uint32", "u", 4, "I")
uint64 = DType("uint64", "u", 8, "Q")
float16 = DType("float16", "f", 2, "e")
bfloat16 = DType("bfloat16", "f", 2, "")
float32 = DType("float32", "f", 4, "f")
float64 = DType("float64", "f", 8, "d")
complex64 = DType("complex64", "c", 8, "f")
complex128 = DType("complex128", "c", 16, "d")

_BY_CODE = {dtype._code: dtype for dtype in DTYPES.values()}
PYTHON_TYPES = {builtins.bool: bool, int: int64, float: float64, complex: complex128}
_ALIASES = {
    **{f"{x.kind}{x.itemsize}": name for name, x in DTYPES.items() if x is not bfloat16},
    **{python_type.__name__: x.name for python_type, x in PYTHON_TYPES.items()},
    "longlong": "int64",
    "ulonglong": "uint64",
}
_KINDS = {
    "bool": "b",
    "signed integer": "i",
    "unsigned integer": "u",
    "integral": "iu",
    "real floating": "f",
    "complex floating": "c",
    "numeric": "iufc",
}


def _name_of(dtype: object) -> str | None:
    if isinstance(dtype, type):
        dtype = dtype.__name__
    if isinstance(dtype, str):
        return _ALIASES.get(dtype, dtype)
    return getattr(dtype, "name", None) if hasattr(dtype, "itemsize") else None


def as_dtype(dtype: DTypeLike) -> DType:
    """The type that a name, a Python type or a NumPy type stands for."""
    found = DTYPES.get(_name_of(dtype) or "")
    if found is None:
        shown = (
            "an array"
            if hasattr(dtype, "__array__") and not isinstance(dtype, type)
            else repr(dtype)
        )
        raise TypeError(f"{shown} is not one of Rill's types: {', '.join(DTYPES)}")
    return found


def _dtype_of(value: object) -> DType:
    if not isinstance(value, DType | type) and hasattr(value, "dtype"):
        value = value.dtype
    return as_dtype(value)


def promote_types(type1: DTypeLike, type2: DTypeLike, /) -> DType:
    """The type that arrays of the two types promote to."""
    return _BY_CODE[_core.promote_types(as_dtype(type1)._code, as_dtype(type2)._code)]


def result_type(*arrays_and_dtypes: Array | Scalar | DTypeLike) -> DType:
    """The type that these promote to. Python numbers are weak, as in NumPy 2."""
    if not arrays_and_dtypes:
        raise ValueError("result_type needs at least one array or type")
    weak = [PYTHON_TYPES[type(x)] for x in arrays_and_dtypes if type(x) in PYTHON_TYPES]
    strong = [_dtype_of(x) for x in arrays_and_dtypes if type(x) not in PYTHON_TYPES]
    # Inexact types first, since promotion is not associative.
    ordered = sorted(strong or weak, key=lambda dtype: dtype.kind not in "fc")
    dtype = functools.reduce(promote_types, ordered)
    for scalar in weak:
        if scalar.kind == "c" and dtype.kind == "f":
            dtype = promote_types(dtype, complex64)
        elif dtype.kind == "b" or (dtype.kind in "iu" and scalar.kind in "fc"):
            dtype = scalar
    return dtype


def can_cast(from_: Array | DTypeLike, to: DTypeLike, /) -> builtins.bool:
    """Whether promotion takes the one type to the other."""
    return promote_types(_dtype_of(from_), to) is as_dtype(to)


def isdtype(dtype: DType, kind: DType | str | tuple[DType | str, ...]) -> builtins.bool:
    """Whether the type is that type, or of that kind, or any of a tuple of those."""
    if isinstance(kind, tuple):
        return True in [isdtype(dtype, one) for one in kind]
    if not isinstance(kind, str):
        return as_dtype(dtype) is as_dtype(kind)
    if kind not in _KINDS:
        raise ValueError(f"kind is {kind!r}, not one of {', '.join(map(repr, _KINDS))}")
    return as_dtype(dtype).kind in _KINDS[kind]


class FloatInfo(NamedTuple):
    """The limits of a floating type, or of a complex type's parts."""

    bits: int
    eps: float
    max: float
    min: float
    smallest_normal: float
    dtype: DType


class IntegerInfo(NamedTuple):
    """The limits of an integer type."""

    bits: int
    max: int
    min: int
    dtype: DType


def finfo(type: Array | DTypeLike, /) -> FloatInfo:
    """The limits of a floating or complex type."""
    dtype = _dtype_of(type)
    dtype = {complex64: float32, complex128: float64}.get(dtype, dtype)
    if dtype.kind != "f":
        raise ValueError(f"{dtype} is not a floating type")
    bits = 8 * dtype.itemsize
    fraction_bits = {float16: 10, bfloat16: 7, float32: 23, float64: 52}[dtype]
    bias = 2 ** (bits - fraction_bits - 2) - 1
    eps = 2.0**-fraction_bits
    largest = (2 - eps) * 2.0**bias
    return FloatInfo(bits, eps, largest, -largest, 2.0 ** (1 - bias), dtype)


def iinfo(type: Array | DTypeLike, /) -> IntegerInfo:
    """The limits of an integer type."""
    dtype = _dtype_of(type)
    if dtype.kind not in "iu":
        raise ValueError(f"{dtype} is not an integer type")
    bits = 8 * dtype.itemsize
    lowest = -(2 ** (bits - 1)) if dtype.kind == "i" else 0
    return IntegerInfo(bits, lowest + 2**bits - 1, lowest, dtype)
