"""Calls a user's Python function for each element. That is work for the host, so the arrays go
there once, and NumPy runs the loop."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection
from typing import Any

import numpy

from ._conversion import convert
from ._dtypes import DTYPES, is_bfloat16
from ._to_host import to_numpy
from ._typing import Array


def _downloaded(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_downloaded, value))
    return to_numpy(value) if isinstance(value, Array) else value


def _uploaded(value: Any, device: int) -> Any:
    """Strings and objects stay NumPy's, since Rill's arrays cannot hold them."""
    if isinstance(value, tuple):
        return tuple(_uploaded(each, device) for each in value)
    is_array = isinstance(value, numpy.ndarray)
    if is_array and (value.dtype.name in DTYPES or is_bfloat16(value.dtype)):
        return convert(value, device)
    return value


class vectorize:
    """Makes a function of numbers into one of arrays, which broadcast.

    The function is called on the host for each element, with Python's numbers, so this is no faster
    than NumPy's. Results that are no numbers come back in a NumPy array.

    pyfunc: The function. Without one, the object is a decorator.
    otypes: The type of each result. By default a first, further call shows them.
    doc: The docstring, in place of the function's own.
    excluded: The positions and the names of arguments that are passed as they are.
    cache: Whether that first call's result is used, in place of calling again.
    signature: The axes of the arrays that the function takes and gives, as in "(n),(n)->()".
    """

    def __init__(
        self,
        pyfunc: Callable[..., Any] | None = None,
        otypes: Any = None,
        doc: str | None = None,
        excluded: Collection[int | str] | None = None,
        cache: bool = False,
        signature: str | None = None,
    ) -> None:
        if pyfunc is not None and not callable(pyfunc):
            raise TypeError(f"pyfunc is a {type(pyfunc).__name__}, which cannot be called")
        self.otypes, self.cache, self.signature = otypes, cache, signature
        self.excluded = set(excluded or ())
        self._doc = doc
        self._adopt(pyfunc)
        self._looping(pyfunc or print)  # which checks the other arguments

    def _adopt(self, pyfunc: Callable[..., Any] | None) -> None:
        self.pyfunc = pyfunc
        if pyfunc is not None:
            functools.update_wrapper(self, pyfunc, updated=())
            self.__doc__ = self._doc or self.__doc__

    def _looping(self, function: Callable[..., Any]) -> Any:
        return numpy.vectorize(function, self.otypes, None, None, self.cache, self.signature)

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if (function := self.pyfunc) is None:
            (decorated,) = arguments
            self._adopt(decorated)
            return self
        given: dict[Any, Any] = {**dict(enumerate(arguments)), **keywords}
        device = next((x._device for x in given.values() if isinstance(x, Array)), 0)
        looped = [key for key in given if key not in self.excluded]
        if not looped:
            return function(*arguments, **keywords)
        count = len(arguments)

        def with_all(*elements: Any) -> Any:
            each = given | dict(zip(looped, elements, strict=True))
            return function(*[each.pop(place) for place in range(count)], **each)

        def with_arrays(*parts: Any) -> Any:
            return _downloaded(with_all(*_uploaded(parts, device)))

        if self.signature is not None:
            loop = self._looping(with_arrays)
        else:
            loop = self._looping(with_all if keywords or self.excluded else function)
        return _uploaded(loop(*(_downloaded(given[key]) for key in looped)), device)


class _HostUfunc:
    """One of NumPy's ufuncs, with its methods, that takes Rill's arrays."""

    def __init__(self, function: Any) -> None:
        self._function = function

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        out = keywords.get("out", arguments[getattr(self._function, "nin", 2) :])
        if any(isinstance(x, Array) for x in (out if isinstance(out, tuple) else [out])):
            raise TypeError("the results are objects, which an out of Rill's cannot hold")
        named = {name: _downloaded(value) for name, value in keywords.items()}
        return self._function(*_downloaded(arguments), **named)

    def __getattr__(self, name: str) -> Any:
        value = getattr(self._function, name)
        return _HostUfunc(value) if name in ("reduce", "accumulate", "reduceat", "outer") else value


def frompyfunc(func: Callable[..., Any], /, nin: int, nout: int, **keywords: Any) -> Any:
    """A ufunc that calls a Python function on the host for each element.

    As in NumPy its results are arrays of objects, so they are NumPy's arrays.

    func: The function.
    nin: The number of its arguments.
    nout: The number of its results.
    """
    return _HostUfunc(numpy.frompyfunc(func, nin, nout, **keywords))
