"""The exception for each status of the C API."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Mapping
from typing import TypeVar

_Choice = TypeVar("_Choice")


class AxisError(ValueError, IndexError):
    """An axis is out of range or given twice."""


class UnavailableError(RuntimeError):
    """There is no such backend or device here. The message says why."""


class LinAlgError(ValueError):
    """A matrix is singular, indefinite or not finite, or an iteration did not converge.

    Once NumPy is imported, what Rill raises is a numpy.linalg.LinAlgError too.
    """

    def __reduce__(self) -> tuple[object, ...]:
        return _linalg_error, self.args


@functools.cache
def _also_numpys() -> type[LinAlgError]:
    import numpy.linalg

    return type("LinAlgError", (LinAlgError, numpy.linalg.LinAlgError), {"__module__": __name__})


def _linalg_error(*arguments: object) -> LinAlgError:
    return (_also_numpys() if sys.modules.get("numpy") else LinAlgError)(*arguments)


_EXCEPTIONS: dict[str, Callable[[str], Exception]] = {
    "ARGUMENT": ValueError,
    "TYPE": TypeError,
    "SHAPE": ValueError,
    "AXIS": AxisError,
    "INDEX": IndexError,
    "OVERFLOW": OverflowError,
    "HANDLE": TypeError,
    "DEVICE_MISMATCH": ValueError,
    "OUT_OF_MEMORY": MemoryError,
    "UNAVAILABLE": UnavailableError,
    "UNSUPPORTED": NotImplementedError,
    "IO": OSError,
    "FORMAT": ValueError,
    "LINALG": _linalg_error,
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
