"""The objects that the elementwise functions are. The extension calls them."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from . import _core
from ._arguments import as_arrays
from ._extending import extends
from ._typing import Array, ArrayLike, DTypeLike, Options

_KEYWORDS = ("dtype", "stream", "allocator")


def outer_of(function: Callable[..., Array], a: ArrayLike, b: ArrayLike, **keywords: Any) -> Array:
    a, b = as_arrays(a, b)
    return function(a[(..., *[None] * b.ndim)], b, **keywords)


@extends(_core.UfuncBase)
class ufunc:
    """An elementwise function, such as `add`. Its operands broadcast and promote as in NumPy."""

    __name__: str
    __qualname__: str
    _operands: tuple[str, ...]

    if TYPE_CHECKING:

        def __call__(
            self, *operands: ArrayLike, dtype: DTypeLike | None = None, **options: Unpack[Options]
        ) -> Array: ...

    def _call(self, *operands: Any, **keywords: Any) -> Any:
        """The extension leaves to this the calls that it does not read itself."""
        raise TypeError(f"{self.__name__}() cannot take these of {', '.join(keywords)}")

    @property
    def nin(self) -> int:
        """The number of operands."""
        return len(self._operands)

    def outer(
        self,
        a: ArrayLike,
        b: ArrayLike,
        /,
        *,
        dtype: DTypeLike | None = None,
        **options: Unpack[Options],
    ) -> Array:
        """The function of each element of `a` with each of `b`, with a's axes and then b's."""
        if self.nin != 2:
            raise ValueError(f"outer needs a function of two operands, which {self!r} is not")
        return outer_of(self, a, b, dtype=dtype, **options)

    def __repr__(self) -> str:
        return f"<rill.ufunc {self.__name__!r}>"

    def __reduce__(self) -> str:
        return self.__name__


def describe(name: str, operands: tuple[str, ...], doc: str) -> ufunc:
    """The extension's function of that name, with what `help` shows."""
    function, parameter = _core.ufuncs[name], inspect.Parameter
    function.__name__ = function.__qualname__ = name
    function.__module__, function.__doc__, function._operands = "rill", doc, operands
    function.__signature__ = inspect.Signature(
        [
            *(parameter(x, parameter.POSITIONAL_ONLY) for x in operands),
            parameter("out", parameter.POSITIONAL_OR_KEYWORD, default=None),
            *(parameter(x, parameter.KEYWORD_ONLY, default=None) for x in _KEYWORDS),
        ]
    )
    return function  # type: ignore[no-any-return]
