"""Keeps private modules out of what users see: completion, help, tracebacks and pickles."""

from __future__ import annotations

import functools
import sys
from types import FunctionType, MethodType, ModuleType

from ._missing import refuse_name


def _publish_methods(kind: type) -> None:
    for name, method in vars(kind).items():
        if isinstance(method, FunctionType) and method.__module__.startswith("rill._"):
            method.__module__, method.__qualname__ = kind.__module__, f"{kind.__name__}.{name}"


def publish(module_name: str) -> None:
    """Makes the module the home of its public functions and classes, and so for its submodules."""
    namespace = vars(sys.modules[module_name])
    names = namespace.get("__all__") or sorted(x for x in namespace if not x.startswith("_"))
    submodules = []
    for name in names:
        value = namespace[name]
        if isinstance(value, ModuleType):
            submodules.append(value.__name__)
        elif isinstance(value, MethodType):  # whose home is its class
            continue
        elif getattr(value, "__name__", None) == name and value.__module__.startswith("rill._"):
            value.__module__ = module_name
    for name in names:
        if isinstance(namespace[name], type):
            _publish_methods(namespace[name])
    if "." in module_name:
        namespace.update(__all__=names, __dir__=lambda: list(names))
        namespace.setdefault("__getattr__", functools.partial(refuse_name, module_name))
    for submodule in submodules:
        publish(submodule)
