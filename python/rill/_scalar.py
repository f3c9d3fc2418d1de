"""The values that elements and reductions are."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any, Unpack

from . import _conversion, _core, _generated_rill
from ._array import Array, KindBase
from ._extending import extends
from ._to_host import to_numpy
from ._typing import Options, Order


def on_host(x: Array) -> Any:
    """Waits for a scalar, and gives NumPy's."""
    return to_numpy(x)[()]


@extends(_core.ScalarBase)
class Scalar(KindBase):
    """A result with no axes, such as `x[0]` or `x.sum()`. It behaves as NumPy's scalar of its type.

    It never changes, so `+=` makes a new one, and it hashes. It stays on its device until the host
    needs its value.
    """

    # isinstance looks here too. A true subclass of float would need its value when it is made.
    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return self.dtype.type

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(self.dtype.type, name):
            raise AttributeError(f"a {self.dtype} scalar has no attribute {name!r}")
        return getattr(on_host(self), name)

    def __hash__(self) -> int:
        value = _core.item(self)
        return hash(value) if value == value else id(self)

    def __repr__(self) -> str:
        return repr(on_host(self))

    def __format__(self, spec: str) -> str:
        return format(on_host(self), spec)

    def __reduce__(self) -> tuple[Callable[..., Array], tuple[object, ...]]:
        return operator.getitem, (self[...], ())

    def __round__(self, ndigits: int | None = None) -> Any:
        return round(_core.item(self)) if ndigits is None else _generated_rill.round(self, ndigits)

    def _real(self) -> float:
        return _core.item(self)  # type: ignore[no-any-return]

    def __floor__(self) -> int:
        return math.floor(self._real())

    def __ceil__(self) -> int:
        return math.ceil(self._real())

    def __trunc__(self) -> int:
        return math.trunc(self._real())

    def __dlpack__(self, /, *, copy: bool | None = None, **wishes: Any) -> Any:
        # The consumer may write what it gets.
        exported = _core.read_only_view(self, None) if copy is False else self[...]
        return exported.__dlpack__(copy=copy, **wishes)

    def copy(self, order: Order = "C", **options: Unpack[Options]) -> Array:
        """The same value."""
        return _conversion.as_kind_of(self, _generated_rill.copy(self, **options), options)
