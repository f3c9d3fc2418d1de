"""Lets pandas take Rill's arrays and scalars where it would insist on NumPy's classes.

pandas has no protocol for that, and its tests for an integer are compiled. So once it is imported,
a few of its functions are wrapped to get NumPy's copies of Rill's arguments. Other arguments pass
as they are.
"""

from __future__ import annotations

import contextlib
import functools
import operator
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

import numpy

from . import _core
from ._to_host import to_numpy

# A wrapper of `__setitem__` itself would upset pandas' count of references in a chained assignment.
_WRAPPED = {
    "core.common": "apply_if_callable",  # which sees the key of each subscript
    "DataFrame": "_align_for_op groupby set_index",
    "Series": "groupby",
    "Index": "__getitem__",
    "MultiIndex": "__getitem__",
    "RangeIndex": "__getitem__",
    "core.indexing._ScalarAccessIndexer": "__getitem__",
}
_ARRAYS = {_core.NdarrayBase, _core.ScalarBase}
_LOOKED_AT = {*_ARRAYS, list, slice, tuple}


def _as_numpy(value: Any) -> Any:
    kind = type(value)
    if kind not in _LOOKED_AT:
        return value
    if kind in _ARRAYS:
        return to_numpy(value) if value.ndim else to_numpy(value)[()]
    if kind is slice:
        return slice(_as_numpy(value.start), _as_numpy(value.stop), _as_numpy(value.step))
    if kind is list and _ARRAYS.isdisjoint(map(type, value)):
        return value
    return kind(map(_as_numpy, value))


def _taking_rill(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if kwargs:
            kwargs = {name: _as_numpy(value) for name, value in kwargs.items()}
        for value in args:
            if type(value) in _LOOKED_AT:
                return function(*map(_as_numpy, args), **kwargs)
        return function(*args, **kwargs)

    return wrapper


def _inferring_from_scalars(infer: Callable[..., Any]) -> Callable[..., Any]:
    """So that a list of scalars becomes a column of numbers, not of objects."""

    @functools.wraps(infer)
    def wrapper(objects: Any, *args: Any, **kwargs: Any) -> Any:
        may_be_numbers = len(objects) > 0 and type(objects[0]) is not str
        if may_be_numbers and _core.ScalarBase in map(type, objects):
            values = (_as_numpy(x) if type(x) is _core.ScalarBase else x for x in objects)
            objects = numpy.fromiter(values, object, len(objects))
        return infer(objects, *args, **kwargs)

    return wrapper


def _wrap(pandas: ModuleType, path: str, name: str, wrapping: Callable[[Any], Any]) -> None:
    with contextlib.suppress(AttributeError, KeyError):  # another version is left as it is
        owner = operator.attrgetter(path)(pandas)
        setattr(owner, name, wrapping(vars(owner)[name]))


def _wrap_functions(pandas: ModuleType) -> None:
    for path, names in _WRAPPED.items():
        for name in names.split():
            _wrap(pandas, path, name, _taking_rill)
    _wrap(pandas, "_libs.lib", "maybe_convert_objects", _inferring_from_scalars)


class _Watcher:
    """A finder that waits for pandas, which takes too long to import unasked."""

    def find_spec(self, fullname: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if fullname != "pandas":
            return None
        spec: Any = PathFinder.find_spec(fullname, path, target)
        if spec is None or not spec.has_location:
            return None
        run = spec.loader.exec_module

        def run_and_wrap(module: ModuleType) -> None:
            run(module)
            if module.__name__ == fullname:
                _wrap_functions(module)

        spec.loader.exec_module = run_and_wrap
        return spec  # type: ignore[no-any-return]


def prepare() -> None:
    if (pandas := sys.modules.get("pandas")) is not None:
        _wrap_functions(pandas)
    elif PathFinder in sys.meta_path:
        sys.meta_path.insert(sys.meta_path.index(PathFinder), _Watcher())
