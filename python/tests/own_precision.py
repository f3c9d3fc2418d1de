"""rill.linalg, asked to compute in its inputs' precision.

By default no backend's single-precision routines would be tested.
"""

import inspect
from collections.abc import Callable
from typing import Any

import rill


def _keeping_precision(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any, **keywords: Any) -> Any:
        dtype = rill.result_type(*(x.dtype for x in arguments if hasattr(x, "dtype")))
        is_single = dtype in (rill.float32, rill.complex64)
        return function(*arguments, dtype=dtype if is_single else None, **keywords)

    return call


class _Linalg:
    def __getattr__(self, name: str) -> Any:
        found = getattr(rill.linalg, name)
        takes_dtype = inspect.isfunction(found) and "dtype" in inspect.signature(found).parameters
        return _keeping_precision(found) if takes_dtype else found


linalg = _Linalg()
