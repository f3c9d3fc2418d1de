"""Element types, which are NumPy's, and questions about them."""

from __future__ import annotations

import functools
import importlib
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy

from . import _core, _missing
from ._constants import DTYPE
from ._typing import Array, ArrayLike, Casting, DTypeLike, Number

if TYPE_CHECKING:
    DType: TypeAlias = numpy.dtype[Any]
else:

    class _EitherSpelling(type):
        def __instancecheck__(cls, value: object) -> bool:
            return isinstance(value, numpy.dtype | type) and (
                value in _CANONICAL or is_bfloat16(value)
            )

    class DType(metaclass=_EitherSpelling):
        """For annotations and `isinstance`: an array's `dtype`, which is a `numpy.dtype`, or the
        NumPy type that names it, such as `float32`."""


# All but bfloat16, since the library that has it takes longer to import than NumPy does.
DTYPES: dict[str, DType] = {
    x: numpy.dtype(x) for x in DTYPE if x not in ("dtype_default", "bfloat16")
}
_NAMES = {code: name for name, code in DTYPE.items() if code}
_CODES = {dtype: DTYPE[name] for name, dtype in DTYPES.items()}
_CANONICAL: dict[object, DType] = {key: x for x in _CODES for key in (x, x.type)}
PYTHON_TYPES: dict[type, DType] = {x: numpy.dtype(x) for x in (bool, int, float, complex)}
_KINDS = {
    "bool": "b",
    "signed integer": "i",
    "unsigned integer": "u",
    "integral": "iu",
    "real floating": "f",
    "complex floating": "c",
    "numeric": "iufc",
}


def is_bfloat16(spelling: object) -> bool:
    if isinstance(spelling, str):
        return spelling == "bfloat16"
    return getattr(getattr(spelling, "type", spelling), "__name__", None) == "bfloat16"


def _bfloat16() -> DType:
    dtype: DType = numpy.dtype(importlib.import_module("ml_dtypes").bfloat16)
    return dtype


def _limits(dtype: DType) -> Any:
    return importlib.import_module("ml_dtypes" if is_bfloat16(dtype) else "numpy").finfo(dtype)


def with_code(code: int) -> DType:
    """The type for a constant of the C API."""
    return as_dtype(_NAMES[code])


def as_dtype(dtype: DTypeLike) -> DType:
    """The type that any of NumPy's spellings stands for."""
    if isinstance(dtype, numpy.dtype | type) and dtype in _CANONICAL:
        return _CANONICAL[dtype]
    if is_bfloat16(dtype):
        return _bfloat16()
    if dtype is None or isinstance(dtype, Array):
        shown = "None" if dtype is None else "an array"
    else:
        try:
            return _CANONICAL[numpy.dtype(dtype)]
        except KeyError:
            raise _missing.type_error(numpy.dtype(dtype)) from None
        except TypeError:
            shown = repr(dtype)
    raise TypeError(f"{shown} is not one of Rill's types: {', '.join(_NAMES.values())}")


def native_type(dtype: DType) -> DType | None:
    """The type for the values of one of NumPy's, in either byte order, or None."""
    if dtype in _CANONICAL:  # since NumPy takes microseconds to spell a name
        return _CANONICAL[dtype]
    return dtype if is_bfloat16(dtype) else DTYPES.get(dtype.name)


def dtype_code(dtype: DTypeLike) -> int:
    """The C API's constant for the type."""
    return _CODES.get(as_dtype(dtype), DTYPE["bfloat16"])


def kind_of(dtype: DType) -> str:
    """`dtype.kind`, which NumPy does not know to be "f" for bfloat16."""
    return dtype.kind if dtype in _CODES or not is_bfloat16(dtype) else "f"


def _dtype_of(value: Any) -> DType:
    if isinstance(value, numpy.dtype | type | str):
        return as_dtype(value)
    return as_dtype(numpy.dtype(getattr(value, "dtype", type(value))).newbyteorder("="))


def promote_types(type1: DTypeLike, type2: DTypeLike, /) -> DType:
    """The type that arrays of the two types promote to.

    type1: One type.
    type2: The other.
    """
    try:
        return with_code(_core.promote_types(dtype_code(type1), dtype_code(type2)))
    except TypeError:  # one of the types that only NumPy has, or no type at all
        return numpy.promote_types(type1, type2)


def result_type(*arrays_and_dtypes: Array | Number | DTypeLike) -> DType:
    """The type that these promote to. Python numbers are weak, as in NumPy 2.

    arrays_and_dtypes: Arrays, types and Python numbers.
    """
    if not arrays_and_dtypes:
        raise ValueError("result_type needs at least one array or type")
    weak = [PYTHON_TYPES[type(x)] for x in arrays_and_dtypes if type(x) in PYTHON_TYPES]
    strong = [_dtype_of(x) for x in arrays_and_dtypes if type(x) not in PYTHON_TYPES]
    # Inexact types first, since promotion is not associative.
    ordered = sorted(strong or weak, key=lambda dtype: kind_of(dtype) not in "fc")
    dtype = functools.reduce(promote_types, ordered)
    for scalar in weak:
        if scalar.kind == "c" and kind_of(dtype) == "f":
            dtype = promote_types(dtype, numpy.complex64)
        elif dtype.kind == "b" or (dtype.kind in "iu" and scalar.kind in "fc"):
            dtype = scalar
    return dtype


def can_cast(from_: Array | DTypeLike, to: DTypeLike, casting: Casting = "safe") -> bool:
    """Whether one of NumPy's rules lets the one type become the other.

    from_: An array or a type.
    to: The type that it would become.
    casting: The rule. A cast is safe if promotion makes it, and same_kind also lets it narrow.
    """
    source = from_.dtype if isinstance(from_, Array) else from_
    if not (is_bfloat16(source) or is_bfloat16(to)):
        return numpy.can_cast(source, to, casting)
    source, to = _dtype_of(source), as_dtype(to)
    if casting in ("no", "equiv", "safe"):
        return bool(to == (promote_types(source, to) if casting == "safe" else source))
    source, to = (DTYPES["float16"] if is_bfloat16(x) else x for x in (source, to))
    return numpy.can_cast(source, to, casting)


def check_cast(source: DTypeLike, target: DTypeLike, casting: Casting) -> None:
    if not can_cast(source, target, casting):
        raise TypeError(
            f'{as_dtype(source)} does not cast to {as_dtype(target)} by the rule "{casting}"; '
            'casting="unsafe" allows any cast'
        )


def common_type(*arrays: Array) -> type:
    """The inexact scalar type that holds all of them. Integers count as float64.

    arrays: The arrays, none of which is bool.
    """
    types = [_dtype_of(x) for x in arrays]
    if any(dtype.kind == "b" for dtype in types):
        raise TypeError("a bool array has no inexact type")
    inexact = (numpy.float64 if dtype.kind in "iu" else dtype for dtype in types)
    kind: type = (result_type(*inexact) if arrays else DTYPES["float16"]).type
    return kind


def min_scalar_type(a: ArrayLike, /) -> DType:
    """The smallest type of its kind that holds a number. Of an array with axes, its own type.

    a: The number or the array.
    """
    if isinstance(a, Array):
        return a.dtype if a.ndim > 0 else numpy.min_scalar_type(numpy.asarray(a))
    return numpy.min_scalar_type(a)


def isdtype(dtype: DTypeLike, kind: DTypeLike | tuple[DTypeLike, ...]) -> bool:
    """Whether the type is that type, or of that kind, or any of a tuple of those.

    dtype: The type to ask about.
    kind: A type, a kind such as "real floating" or "integral", or a tuple of those.
    """
    if isinstance(kind, tuple):
        return True in [isdtype(dtype, one) for one in kind]
    if not isinstance(kind, str):
        return as_dtype(dtype) == as_dtype(kind)
    if kind not in _KINDS:
        raise ValueError(f"kind is {kind!r}, not one of {', '.join(map(repr, _KINDS))}")
    return kind_of(as_dtype(dtype)) in _KINDS[kind]


class FloatInfo(NamedTuple):
    """The limits of a floating type, or of a complex type's parts. The fields are Python numbers,
    as the Array API asks. NumPy's further attributes, such as `tiny`, are there too."""

    bits: int
    eps: float
    max: float
    min: float
    smallest_normal: float
    dtype: DType

    def __getattr__(self, name: str) -> Any:
        return getattr(_limits(self.dtype), name)


class IntegerInfo(NamedTuple):
    """The limits of an integer type."""

    bits: int
    max: int
    min: int
    dtype: DType


def finfo(dtype: Array | DTypeLike) -> FloatInfo:
    """The limits of a floating or complex type.

    dtype: A type, or an array of it.
    """
    dtype = _dtype_of(dtype)
    if kind_of(dtype) not in "fc":
        raise ValueError(f"{dtype} is not a floating type")
    info = _limits(dtype)
    eps, largest, smallest = map(float, (info.eps, info.max, info.smallest_normal))
    return FloatInfo(info.bits, eps, largest, -largest, smallest, info.dtype)


def iinfo(int_type: Array | DTypeLike) -> IntegerInfo:
    """The limits of an integer type.

    int_type: A type, or an array of it.
    """
    dtype = _dtype_of(int_type)
    if dtype.kind not in "iu":
        raise ValueError(f"{dtype} is not an integer type")
    info = numpy.iinfo(dtype)
    return IntegerInfo(info.bits, info.max, info.min, dtype)
