"""The exception for each status of the C API."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Mapping
from typing import TypeVar

from numpy.exceptions import AxisError
from numpy.linalg import LinAlgError

_Choice = TypeVar("_Choice")


class UnavailableError(RuntimeError):
    """There is no such backend or device here. The message says why."""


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
