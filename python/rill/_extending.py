"""Giving the extension's types their methods."""

from collections.abc import Callable
from typing import Any, TypeVar

from . import _core

_Methods = TypeVar("_Methods", bound=type)


def extends(extension_type: Any) -> Callable[[_Methods], _Methods]:
    """Moves a class's attributes onto the extension's type, whose objects are quicker to make."""

    def move(methods: _Methods) -> _Methods:
        for name, value in vars(methods).items():
            if name == "__class__":  # setattr would set the type's own class
                _core.add_to_type(extension_type, name, value)
            elif name not in ("__dict__", "__weakref__", "__module__"):
                setattr(extension_type, name, value)
        return extension_type  # type: ignore[no-any-return]

    return move
