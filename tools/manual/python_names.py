"""The public names of the package, by topic."""

import inspect
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import hand_written
import rill
import rill.dask
import spec
from python_spelling import public_names

SPEC = spec.load()
ROWS = {row.name: row for row in SPEC.functions}
HAND_WRITTEN = hand_written.python_names(SPEC)
GENERATED = {path: row for row in SPEC.functions for path in public_names(row)}
# The topic of a name whose module calls no function of spec/, such as the type of an array.
BASIC_TOPIC = "array"
PUBLIC = {name: getattr(rill, name) for name in dir(rill) if not name.startswith("_")}


def is_numpys(value: Any) -> bool:
    return getattr(value, "__module__", type(value).__module__).startswith("numpy")


def is_function(value: Any) -> bool:
    return inspect.isroutine(value) or isinstance(value, rill.ufunc)


def aliases() -> dict[str, str]:
    """The name that each further one stands for."""
    own = {name: value.__name__ for name, value in PUBLIC.items() if is_function(value)}
    return {name: x for name, x in own.items() if x != name and PUBLIC.get(x) is PUBLIC[name]}


def topic_of(name: str) -> str:
    path = f"rill.{name}"
    known = GENERATED.get(path) or ROWS.get(name) or HAND_WRITTEN.get(path)
    return (known and known.topic) or BASIC_TOPIC


def names_in(module: ModuleType) -> Iterator[tuple[str, Any]]:
    """With those of its submodules."""
    for name in sorted(module.__all__):
        if inspect.ismodule(value := getattr(module, name)):
            yield from names_in(value)
        else:
            yield f"{module.__name__}.{name}", value


def by_topic() -> dict[str, dict[str, Any]]:
    """A topic is a file of spec/ or a public module. The names are whole paths."""
    topics: dict[str, dict[str, Any]] = {}
    modules = {}
    further = aliases()
    for name, value in PUBLIC.items():
        if inspect.ismodule(value):
            modules[f"rill.{name}"] = dict(names_in(value))
        elif not (
            name in further or isinstance(value, float | rill.DType | None) or is_numpys(value)
        ):
            topics.setdefault(topic_of(name), {})[f"rill.{name}"] = value
    return dict(sorted(topics.items())) | modules
