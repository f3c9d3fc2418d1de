"""The exception for each status of the C API."""

from __future__ import annotations

import errno
import functools
import importlib
import os
import sys
from collections.abc import Callable, Mapping
from typing import Any, Self, TypeVar

_Choice = TypeVar("_Choice")


class _AlsoNumpys(ValueError):
    """Once NumPy is imported, an instance is of NumPy's class of the same name too."""

    def __new__(cls, *arguments: object, **_: object) -> Self:
        kind: Any = cls
        is_shared = kind in _NUMPY_MODULES and sys.modules.get("numpy")
        return super().__new__(_also_numpys(kind) if is_shared else cls, *arguments)

    def __reduce__(self) -> tuple[object, ...]:
        return vars(type(self)).get("_public", type(self)), self.args, vars(self)


class AxisError(_AlsoNumpys, IndexError):
    """An axis is out of range or given twice.

    Once NumPy is imported, what Rill raises is a numpy.exceptions.AxisError too.
    """


class UnavailableError(RuntimeError):
    """There is no such backend or device here. The message says why."""


class LinAlgError(_AlsoNumpys):
    """A matrix is singular, indefinite, not finite or not square, or an iteration did not converge.

    Once NumPy is imported, what Rill raises is a numpy.linalg.LinAlgError too.
    """


_NUMPY_MODULES: dict[type, str] = {AxisError: "numpy.exceptions", LinAlgError: "numpy.linalg"}


@functools.cache
def _also_numpys(public: type) -> Any:
    try:
        numpys = getattr(importlib.import_module(_NUMPY_MODULES[public]), public.__name__)
    except ImportError:  # before NumPy 1.25
        return public
    # NumPy's AxisError would word a message of its own from an axis and a rank.
    plain = {"__init__": ValueError.__init__, "__str__": ValueError.__str__}
    unknown = dict.fromkeys(("axis", "ndim") if public is AxisError else ())
    names = {"__module__": public.__module__, "_public": public}
    return type(public.__name__, (public, numpys), plain | unknown | names)


_NO_FACTORS = ("tril:", "triu:", "trace:", "matrix_norm:", "matrix_transpose:")


def _shape_error(message: str) -> ValueError:
    """As in NumPy, what cannot be factorised for its shape is a LinAlgError."""
    is_of_factors = not message.startswith(_NO_FACTORS)
    is_no_matrix = is_of_factors and message.endswith(("are not square", "a matrix has two axes"))
    return (LinAlgError if is_no_matrix or message.startswith("lstsq: b ") else ValueError)(message)


def _os_error(message: str) -> OSError:
    """The C API gives errno as its text, and the number chooses FileNotFoundError and the like."""
    codes = [code for code in errno.errorcode if message.endswith(f": {os.strerror(code)}")]
    return OSError(codes[0], message) if codes else OSError(message)


_EXCEPTIONS: dict[str, Callable[[str], Exception]] = {
    "ARGUMENT": ValueError,
    "TYPE": TypeError,
    "SHAPE": _shape_error,
    "AXIS": AxisError,
    "INDEX": IndexError,
    "OVERFLOW": OverflowError,
    "HANDLE": TypeError,
    "DEVICE_MISMATCH": ValueError,
    "OUT_OF_MEMORY": MemoryError,
    "UNAVAILABLE": UnavailableError,
    "UNSUPPORTED": NotImplementedError,
    "IO": _os_error,
    "FORMAT": ValueError,
    "LINALG": LinAlgError,
}

# What the functions of tasks have raised since a failure was last reported, by the tasks' names.
task_failures: dict[str, BaseException] = {}


def as_error(status: str, message: str) -> Exception:
    """The exception for a status, with the C API's names changed to Python's."""
    message = message.removeprefix("rill_").replace("options->", "").replace(" rill_", " rill.")
    error = _EXCEPTIONS.get(status.removeprefix("RILL_ERROR_"), RuntimeError)(message)
    if status == "RILL_ERROR_CALLBACK":
        failures = list(task_failures.items())
        error.__cause__ = next((cause for name, cause in failures if name in message), None)
        task_failures.clear()
    return error


def chosen(name: str, value: _Choice, choices: Mapping[_Choice, int]) -> int:
    """The C constant for an argument that is one of a few words."""
    if value not in choices:
        raise ValueError(f"{name} is {value!r}, not one of {', '.join(map(repr, choices))}")
    return choices[value]
