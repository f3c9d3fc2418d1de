"""The objects that the elementwise functions are. The extension calls them."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, Unpack, overload

import numpy

from . import _core, _ufunc_calls, _ufunc_methods
from ._arguments import as_arrays
from ._extending import extends
from ._typing import Array, ArrayLike, Axes, DTypeLike, Placement

_KEYWORDS = {
    "where": True,
    "casting": "same_kind",
    "order": "K",
    "dtype": None,
    "subok": True,
    "signature": None,
    "stream": None,
    "allocator": None,
}
_TYPE_LETTERS = set("?bBhHiIlLqQefdFD->")


@extends(_core.UfuncBase)
class ufunc:
    """An elementwise function, such as `add`. Its operands broadcast and promote as in NumPy.

    It takes NumPy's keywords. `out` is an array, or a tuple with one for each result. Where the
    mask `where` is false, `out` keeps its values and a new result is zero.
    """

    __name__: str
    __qualname__: str
    _operands: tuple[str, ...]
    _result_count: int
    _composition: Callable[..., Any] | None

    # The extension leaves to this the calls that it does not read itself.
    _call = _ufunc_calls.call

    if TYPE_CHECKING:

        def __call__(self, *operands: ArrayLike | None, **keywords: Any) -> Array: ...

    @property
    def _twin(self) -> Any:
        """NumPy's ufunc of this name, which knows the types to compute in; or None."""
        twin = vars(numpy).get(self.__name__)
        return twin if isinstance(twin, numpy.ufunc) else None

    @property
    def nin(self) -> int:
        """The number of operands."""
        return len(self._operands)

    @property
    def nout(self) -> int:
        """The number of results."""
        return self._result_count

    @property
    def nargs(self) -> int:
        """The number of operands and results."""
        return self.nin + self.nout

    @property
    def identity(self) -> Any:
        """The result of reducing no values, or None."""
        return self._twin and self._twin.identity

    @property
    def signature(self) -> str | None:
        """The axes that a product such as `matmul` works on. None for an elementwise function."""
        return self._twin and self._twin.signature  # type: ignore[no-any-return]

    @property
    def types(self) -> list[str]:
        """The types that NumPy's function of this name computes in, as far as Rill has them."""
        return [x for x in self._twin.types if set(x) <= _TYPE_LETTERS] if self._twin else []

    @property
    def ntypes(self) -> int:
        """The length of `types`."""
        return len(self.types)

    def resolve_dtypes(self, dtypes: tuple[Any, ...], /, **rules: Any) -> tuple[Any, ...]:
        """The types that a call computes in and gives, for those of its operands and results."""
        if self._twin is None:
            raise TypeError(f"{self.__name__} is not NumPy's, and cannot tell its types")
        return self._twin.resolve_dtypes(dtypes, **rules)  # type: ignore[no-any-return]

    def outer(self, a: ArrayLike, b: ArrayLike, /, **keywords: Any) -> Array:
        """The function of each element of `a` with each of `b`, with a's axes and then b's."""
        if self.signature:
            raise TypeError(f"outer needs an elementwise function, which {self!r} is not")
        if self.nin != 2:
            raise ValueError(f"outer needs a function of two operands, which {self!r} is not")
        a, b = as_arrays(a, b)
        return self(a[(..., *[None] * b.ndim)], b, **keywords)

    def reduce(
        self,
        array: ArrayLike,
        axis: Axes = 0,
        dtype: DTypeLike | None = None,
        out: Any = None,
        keepdims: bool = False,
        initial: ArrayLike | None = None,
        where: ArrayLike = True,
        **options: Unpack[Placement],
    ) -> Array:
        """The total that the function makes of the values along some axes.

        axis: The axes to reduce, or None for all. It is one axis if the values' order matters.
        dtype: The type of the total.
        keepdims: Whether the result keeps those axes, with length 1.
        initial: A number that the values are combined with, and the result where there are none.
        where: A mask of the values that count, which broadcasts to them.
        """
        totals = _ufunc_methods.Totals(self, array, dtype, out, options)
        return totals.reduce(axis, keepdims, initial, where)

    def accumulate(
        self,
        array: ArrayLike,
        axis: Axes = 0,
        dtype: DTypeLike | None = None,
        out: Any = None,
        **options: Unpack[Placement],
    ) -> Array:
        """The running totals along an axis."""
        return _ufunc_methods.Totals(self, array, dtype, out, options).accumulate(axis)

    def reduceat(
        self,
        array: ArrayLike,
        indices: ArrayLike,
        axis: Axes = 0,
        dtype: DTypeLike | None = None,
        out: Any = None,
        **options: Unpack[Placement],
    ) -> Array:
        """The total from each of the indices up to the next one, and from the last to the end.

        Where the next index is no greater, it is the element at the index. The call waits.
        """
        return _ufunc_methods.Totals(self, array, dtype, out, options).reduceat(indices, axis)

    def at(
        self, a: Array, indices: Any, b: ArrayLike | None = None, /, **options: Unpack[Placement]
    ) -> None:
        """Applies the function to `a[indices]` in place, once for each time that an index comes.

        b: The second operands, which broadcast to `a[indices]`.
        """
        _ufunc_methods.at(self, a, indices, b, options)

    def __repr__(self) -> str:
        return f"<rill.ufunc {self.__name__!r}>"

    def __reduce__(self) -> str:
        return self.__name__


if TYPE_CHECKING:

    class PairUfunc(ufunc):
        def __call__(  # type: ignore[override]
            self, *operands: ArrayLike | None, **keywords: Any
        ) -> tuple[Array, Array]: ...


def _described(function: Any, name: str, operands: tuple[str, ...], doc: str | None) -> Any:
    """The function, with what `help` shows."""
    parameter = inspect.Parameter
    function.__name__ = function.__qualname__ = name
    function.__module__, function.__doc__, function._operands = "rill", doc, operands
    keywords = _KEYWORDS
    if function.signature:
        keywords = {"axes": None} | ({"axis": -1, "keepdims": False} if name == "vecdot" else {})
        keywords |= {key: x for key, x in _KEYWORDS.items() if key != "where"}
    function.__signature__ = inspect.Signature(
        [
            *(parameter(x, parameter.POSITIONAL_ONLY) for x in operands),
            parameter("out", parameter.POSITIONAL_OR_KEYWORD, default=None),
            *(parameter(key, parameter.KEYWORD_ONLY, default=x) for key, x in keywords.items()),
        ]
    )
    return function


def describe(name: str, operands: tuple[str, ...], doc: str) -> ufunc:
    """The extension's function for that row of operations.def."""
    function = _core.ufuncs[name]
    function._result_count, function._composition = 1, None
    return _described(function, name, operands, doc)  # type: ignore[no-any-return]


@overload
def composed(result_count: Literal[1]) -> Callable[[Callable[..., Any]], ufunc]: ...
@overload
def composed(result_count: Literal[2]) -> Callable[[Callable[..., Any]], PairUfunc]: ...
def composed(result_count: int) -> Callable[[Callable[..., Any]], ufunc]:
    """Makes a ufunc of a generated function, whose operands are its positional parameters."""

    def make(composition: Callable[..., Any]) -> ufunc:
        operands = composition.__code__.co_varnames[: composition.__code__.co_posonlyargcount]
        function = _core.composed_ufunc(composition, len(operands))
        function._result_count, function._composition = result_count, composition
        _described(function, composition.__name__, operands, composition.__doc__)
        return function  # type: ignore[no-any-return]

    return make
