"""NumPy's settings for floating-point errors. Rill's arithmetic reports none, so it refuses a
setting that a program could rely on. The others go to NumPy, for its own arrays and scalars."""

from __future__ import annotations

from typing import Any

import numpy

_RELIED_ON = ("raise", "call", "log", "print")


def _check(settings: dict[str, Any]) -> None:
    for kind, action in settings.items():
        if isinstance(action, str) and action in _RELIED_ON:
            raise NotImplementedError(
                f"{kind}={action!r} cannot be honoured, since Rill's kernels report no "
                "floating-point errors; remove it, and test the results with isfinite"
            )


def seterr(
    all: str | None = None,
    divide: str | None = None,
    over: str | None = None,
    under: str | None = None,
    invalid: str | None = None,
) -> Any:
    """Sets NumPy's handling of floating-point errors, and gives the settings that it had.

    Each setting is "ignore", "warn" or None. Rill's own arithmetic never warns, and a setting
    such as "raise" is refused with NotImplementedError.
    """
    settings: Any = {"all": all, "divide": divide, "over": over, "under": under, "invalid": invalid}
    _check(settings)
    return numpy.seterr(**settings)


class errstate(numpy.errstate):
    """`seterr` for a `with` block, or for a function that it decorates."""

    def __init__(self, **settings: Any) -> None:
        _check(settings)
        super().__init__(**settings)
