"""The errors for what NumPy has and Rill lacks. Each says why, and what to do instead."""

from __future__ import annotations

import importlib
import sys
from typing import Any, NoReturn

import numpy

_STRINGS = "Rill's arrays hold no strings; keep those in a list or a NumPy array"
_DATES = "Rill's arrays hold no dates or durations; keep those in NumPy, or count them in int64"
_OBJECTS = "Rill's arrays hold no Python objects; keep those in a list or a NumPy array"
_RECORDS = "Rill's arrays hold no records; use an array for each field"
_MASKED = "Rill has no masked arrays; use NaN and the nan functions, or a separate bool array"
_EXTENDED = "Rill has no extended precision; use float64 or complex128"
_MATRICES = "Rill has no matrix class; use arrays of two axes, and @ for their product"
_ADDRESSES = "a Rill array need not be in the host's memory; rill.to_numpy(x) is a copy that is"
_ON_HOST = "call NumPy's on rill.to_numpy(x), and rill.asarray on the result"

_NAMES = {
    _STRINGS: "bytes_ char character str_ strings",
    _DATES: """busday_count busday_offset busdaycalendar datetime64 datetime_as_string
        datetime_data is_busday isnat timedelta64""",
    _OBJECTS: "object_",
    _RECORDS: "flexible fromregex rec recarray record void",
    _MASKED: "ma",
    _EXTENDED: "clongdouble complex256 float128 longdouble",
    _MATRICES: "asmatrix bmat matlib matrix",
    _ADDRESSES: "ctypes ctypeslib",
    "Rill cannot map a file; give rill.asarray the part of a numpy.memmap that you need": "memmap",
}
REASONS = {name: reason for reason, names in _NAMES.items() for name in names.split()}
_KINDS = {"STU": _STRINGS, "Mm": _DATES, "O": _OBJECTS, "V": _RECORDS, "fc": _EXTENDED}


def type_error(dtype: numpy.dtype[Any]) -> TypeError:
    """For one of NumPy's types that Rill lacks."""
    reason = next((x for kinds, x in _KINDS.items() if dtype.kind in kinds), _ON_HOST)
    if dtype.kind in "iufc" and not dtype.isnative:
        reason = "Rill's arrays are in the machine's byte order; name the type without one"
    return TypeError(f"Rill has no type for {dtype!r}: {reason}")


def subclass_error(obj: object) -> TypeError:
    """For an array whose class gives it a further meaning."""
    known = {numpy.matrix: _MATRICES, numpy.ma.MaskedArray: _MASKED}
    reason = next((f". {x}" for kind, x in known.items() if isinstance(obj, kind)), "")
    return TypeError(
        f"a {type(obj).__name__} means more than its elements, which are all that Rill would see; "
        f"rill.asarray takes just those{reason}"
    )


def function_error(name: str) -> TypeError:
    """For one of NumPy's functions that is given a Rill array."""
    reason = REASONS.get(name.removeprefix("numpy."), _ON_HOST)
    return TypeError(f"Rill lacks {name}, and computes nothing on the host unasked: {reason}")


def _explanation(module: str, name: str) -> str | None:
    """None unless NumPy has the name, or once had it."""
    twin = "numpy" + module.removeprefix("rill")
    if name.startswith("_"):
        return None
    try:
        theirs = importlib.import_module(twin)
    except ModuleNotFoundError:  # one of Rill's own modules, or of SciPy's
        return None
    if name in dir(theirs) or (theirs is numpy and name in REASONS):
        return f"Rill lacks {twin}.{name}: {REASONS.get(name, _ON_HOST)}"
    if advice := vars(theirs).get("__expired_attributes__", {}).get(name):
        return f"NumPy 2 removed {twin}.{name}, and Rill follows it. {advice}"
    if name in vars(theirs).get("__former_attrs__", ()):
        return f"NumPy removed {twin}.{name}, and Rill follows it. Use Python's own {name}"
    return None


def refuse_name(module: str, name: str) -> NoReturn:
    """A module's `__getattr__`."""
    message = f"module {module!r} has no attribute {name!r}"
    if explanation := _explanation(module, name):
        raise AttributeError(f"{message}. {explanation}")
    raise AttributeError(message)


class _ImportExplainer:
    """The last of the finders. `from rill import x` would drop an AttributeError's message."""

    def find_spec(self, fullname: str, path: object, target: object = None) -> None:
        module, _, name = fullname.rpartition(".")
        is_ours = module.partition(".")[0] == "rill"
        if is_ours and (explanation := _explanation(module, name)):
            raise ModuleNotFoundError(f"cannot import {name!r} from {module!r}. {explanation}")


class _Lacking:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, array: object, kind: type | None = None) -> NoReturn:
        reason = REASONS.get(self._name, _ON_HOST)
        raise AttributeError(f"Rill's arrays have no attribute {self._name!r}: {reason}")


def explain_the_rest(array_type: type) -> None:
    """Adds the errors for imports and for arrays. A `__getattr__` would slow all their reads."""
    sys.meta_path.append(_ImportExplainer())
    for name in dir(numpy.ndarray):
        if not name.startswith("_") and not hasattr(array_type, name):
            setattr(array_type, name, _Lacking(name))
