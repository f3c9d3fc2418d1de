"""The exception for each status of the C API."""

from __future__ import annotations

import itertools
import os
from collections.abc import Mapping
from types import SimpleNamespace
from typing import TypeVar

from numpy.exceptions import AxisError
from numpy.linalg import LinAlgError

from ._constants import ERROR_KIND, STATUS

_Choice = TypeVar("_Choice")


class UnavailableError(RuntimeError):
    """There is no such backend or device here. The message says why."""


_STATUSES = {code: name.removeprefix("error_") for name, code in STATUS.items()}
_KINDS = {code: name for name, code in ERROR_KIND.items() if code}
_EXCEPTIONS: dict[str | None, type[Exception]] = {
    "argument": ValueError,
    "type": TypeError,
    "shape": ValueError,
    "axis": AxisError,
    "index": IndexError,
    "overflow": OverflowError,
    "handle": TypeError,
    "device_mismatch": ValueError,
    "out_of_memory": MemoryError,
    "unavailable": UnavailableError,
    "unsupported": NotImplementedError,
    "io": OSError,
    "format": ValueError,
    "linalg": LinAlgError,
}

# What the functions of tasks have raised since a failure was last reported, by what they returned.
_task_failures: dict[int, BaseException] = {}
_task_numbers = itertools.count()
_MOST_TASK_FAILURES = 64  # a device reports only its first
_FIRST_TASK_CODE = 1 << 30  # above what tasks in other languages return


def note_task_failure(error: BaseException) -> int:
    """The code for a task to return, by which its failure will find this cause."""
    code = _FIRST_TASK_CODE + next(_task_numbers) % _FIRST_TASK_CODE
    if len(_task_failures) < _MOST_TASK_FAILURES:
        _task_failures[code] = error
    return code


def axis_error(axis: int, ndim: int, function: str | None = None) -> AxisError:
    """For an axis out of range. Like every other error, it has its message as its argument."""
    error = AxisError(axis, ndim, function)
    error.args = (str(error),)
    return error


def _exception(details: SimpleNamespace) -> Exception:
    # The message is only shown, with Python's names for those of the C API. Further lines
    # quote a source.
    text, newline, quoted = details.message.removeprefix("rill_").partition("\n")
    text = text.replace("options->", "").replace(" rill_", " rill.") + newline + quoted
    if details.kind == "axis_out_of_range":
        return axis_error(details.value, details.limit, details.operation)
    if details.kind == "not_factorisable":
        return LinAlgError(text)
    if details.system_error:
        error = OSError(details.system_error, os.strerror(details.system_error), details.path)
        error.add_note(text)
        return error
    return _EXCEPTIONS.get(details.status, RuntimeError)(text)


def as_error(
    status: int,
    kind: int,
    message: bytes,
    operation: str,
    path: bytes,
    task: bytes,
    value: int,
    limit: int,
    batch_index: int,
    system_error: int,
) -> Exception:
    """The exception for the fields of a `rill_error_info`, which it keeps as `details`."""
    details = SimpleNamespace(
        status=_STATUSES.get(status),
        kind=_KINDS.get(kind),
        message=message.decode(errors="replace"),
        operation=operation.removeprefix("rill_"),
        path=os.fsdecode(path) or None,
        task=task.decode(errors="replace") or None,
        value=value,
        limit=limit,
        batch_index=batch_index if batch_index >= 0 else None,
        system_error=system_error,
    )
    error = _exception(details)
    vars(error)["details"] = details
    if details.kind == "task_failed":
        error.__cause__ = _task_failures.get(value)
        _task_failures.clear()
    return error


def chosen(name: str, value: _Choice, choices: Mapping[_Choice, int]) -> int:
    """The C constant for an argument that is one of a few words."""
    if value not in choices:
        raise ValueError(f"{name} is {value!r}, not one of {', '.join(map(repr, choices))}")
    return choices[value]
