"""The names that annotations use."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, SupportsIndex, TypeAlias, TypedDict

if TYPE_CHECKING:
    from . import _core
    from ._array import Array
    from ._devices import Device
    from ._dtypes import DType
    from ._streams import Stream
else:
    from ._core import ArrayBase as Array


class _HasArray(Protocol):
    def __array__(self) -> Any: ...


class HasHandle(Protocol):
    _handle: _core.Handle


Number: TypeAlias = bool | int | float | complex
ArrayLike: TypeAlias = "Array | Number | Sequence[Any] | memoryview | _HasArray"
Shape: TypeAlias = "SupportsIndex | Sequence[SupportsIndex]"
Axes: TypeAlias = "int | Sequence[int] | None"
DTypeLike: TypeAlias = "DType | str | type | Any"
DeviceLike: TypeAlias = "Device | str | None"
Order: TypeAlias = Literal["C", "F", "A", "K", "c", "f", "a", "k", None]
Casting: TypeAlias = Literal["no", "equiv", "safe", "same_kind", "unsafe"]
SortKind: TypeAlias = Literal["stable", "quicksort", "mergesort", "heapsort", None]
Mode: TypeAlias = Literal[
    "reflect", "constant", "nearest", "mirror", "wrap", "grid-constant", "grid-mirror", "grid-wrap"
]
Modes: TypeAlias = Mode | Sequence[Mode]
Ints: TypeAlias = int | Sequence[int]


class Placement(TypedDict, total=False):
    """The options of a function that has `out` among its own parameters."""

    stream: Stream | None
    allocator: HasHandle | None


class Options(Placement, total=False):
    """The keywords that operations share. One that makes no sense for a call is refused."""

    out: Array | None
