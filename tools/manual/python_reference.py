"""The Python reference, from the package's signatures and docstrings."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from typing import Any

import python_names
from markdown_text import contents, names, paragraph, prose, table

import rill
import rill.dask

ELEMENTWISE_TAIL = ", /, out=None, *, dtype=None, stream=None, allocator=None)"

Row = tuple[str, str]


def parameters(function: Any, is_method: bool = False) -> str:
    listed = list(inspect.signature(function).parameters.values())[is_method:]
    text = str(inspect.Signature([each.replace(annotation=each.empty) for each in listed]))
    return re.sub(r"<class '(\w+)'>", r"\1", text).replace(ELEMENTWISE_TAIL, ", ...)")


def description(thing: Any) -> str:
    text = inspect.getdoc(thing) or ""
    is_elementwise = inspect.isbuiltin(thing)  # the rest of their docstrings is the same
    return prose(text.split("\n\n")[0] if is_elementwise else text)


def class_rows(name: str, kind: type) -> Iterator[Row]:
    is_made_by_users = "__init__" in vars(kind) and kind not in (
        rill.TaskArray,
        rill.Graph,
    )
    yield (
        f"`{name}{parameters(kind.__init__, True) if is_made_by_users else ''}`",
        description(kind),
    )
    shared = []
    for member in sorted(vars(kind)):
        value = getattr(kind, member)
        if member.startswith("_"):
            continue
        if value is getattr(rill, member, None):
            shared.append(member)
        elif callable(value):
            yield (
                f"`{name}.{member}{parameters(value, inspect.isfunction(value))}`",
                description(value),
            )
        elif inspect.isgetsetdescriptor(value) or isinstance(value, property):
            yield f"`{name}.{member}`", description(value)
    if fields := [each for each in inspect.get_annotations(kind) if not each.startswith("_")]:
        yield f"Fields of `{name}`", names(fields)
    if shared:
        yield f"Further methods of `{name}`", f"As the functions {names(shared)}."


def topic_rows(things: dict[str, Any], is_submodule: bool) -> Iterator[Row]:
    if types := [name for name, thing in things.items() if isinstance(thing, rill.DType)]:
        yield names(types), "The element types, which are NumPy's. `bfloat16` is from `ml_dtypes`."
    for name, thing in things.items():
        if name in types:
            continue
        if getattr(thing, "__module__", "").startswith("numpy"):
            yield f"`{name}`", f"`{thing.__module__}.{name}` itself."
        elif inspect.isclass(thing):
            yield from class_rows(name, thing)
        elif is_submodule and thing is getattr(rill, name, None) and name != "cross":
            yield f"`{name}`", f"As `rill.{name}`."
        else:
            yield f"`{name}{parameters(thing) if callable(thing) else '[...]'}`", description(thing)


def alias_rows() -> Iterator[Row]:
    for node in ast.parse(inspect.getsource(rill)).body:
        if isinstance(node, ast.Assign) and (name := ast.unparse(node.targets[0]))[0] != "_":
            yield name, ast.unparse(node.value).removeprefix("_elementwise.")


def numpys() -> list[str]:
    nodes = ast.parse(inspect.getsource(rill)).body
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    return [alias.name for node in imports if node.module == "numpy" for alias in node.names]


def page() -> Iterator[str]:
    topics = python_names.by_topic()
    topics["rill.dask"] = {name: getattr(rill.dask, name) for name in rill.dask.__all__}
    yield paragraph(
        "Every public name of the package `rill`; [Python](python.md) has the conventions. "
        "`**options` stands for `out=`, `stream=` and `allocator=`, and `...` for those and "
        "`dtype=`. A function that shows neither uses the current stream and its inputs' allocator."
    )
    yield contents([*topics, "Constants and other names"])
    for title, things in topics.items():
        yield f"## {title}"
        if module := sys.modules.get(title):
            yield paragraph(description(module))
        yield table(("Name", "Meaning"), topic_rows(things, module is not None))
    yield "## Constants and other names"
    yield paragraph(
        f"`e`, `inf`, `nan` and `pi` are Python floats. {names(numpys())} are NumPy's own."
    )
    yield "These are NumPy's names for the functions above:"
    yield paragraph(", ".join(f"`{name}` for `{meaning}`" for name, meaning in alias_rows()) + ".")
