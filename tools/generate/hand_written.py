"""Finds the rows that the package's hand-written names spell, from its source and with no build."""

import ast
import functools
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from spec import ROOT, Argument, Function, Spec, SpecError
from text import NOTICE

PACKAGE = ROOT / "python" / "rill"
# These modules leave their work to others, so what they call does not tell their topic.
TOPICS = {"_host_files": "io", "_printing": "io", "_configuration": "devices"}
Rows = dict[str, Function]


@dataclass
class Name:
    """A public function, class, method or value."""

    topic: str | None
    row: Function | None = None
    arguments: dict[str, Argument] = field(default_factory=dict)
    """What its parameters stand for, where that is plain to see."""


@functools.cache
def _module(name: str) -> ast.Module:
    """A generated one counts as empty: spec/ says what it has."""
    path = PACKAGE / f"{name}.py"
    text = path.read_text() if path.exists() else ""
    return ast.parse("" if NOTICE in text[:200] else text)


@functools.cache
def _namespace(module: str) -> dict[str, tuple[str, ast.stmt]]:
    """The module and the statement that define each name."""
    found: dict[str, tuple[str, ast.stmt]] = {}
    for node in _module(module).body:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(name)])
            ):
                found[name] = module, node
            case ast.ImportFrom(module=str(source), level=1, names=aliases):
                theirs = _namespace(source)
                for alias in aliases:
                    if alias.name == "*":
                        found |= theirs
                    elif alias.name in theirs:
                        found[alias.asname or alias.name] = theirs[alias.name]
    return found


def definition(module: str, name: str) -> ast.FunctionDef:
    _, node = _namespace(module).get(name, (module, None))
    if not isinstance(node, ast.FunctionDef):
        raise SpecError(f"python/rill/{module}.py has no function {name}")
    return node


def _public_definitions() -> Iterator[tuple[str, str, ast.stmt]]:
    for module in ["__init__", *sorted(path.stem for path in PACKAGE.glob("[a-z]*.py"))]:
        namespace = _namespace(module)
        prefix = "rill" if module == "__init__" else f"rill.{module}"
        public = [name for name in namespace if not name.startswith("_")]
        if "__all__" in namespace and module != "__init__":
            public = [str(getattr(x, "value", "")) for x in ast.walk(namespace["__all__"][1])]
        yield from ((f"{prefix}.{x}", *namespace[x]) for x in namespace if x in public)


def _extension_name(node: ast.AST) -> str | None:
    match node:
        case ast.Attribute(value=ast.Name("_core"), attr=name):
            return name
    return None


@functools.cache
def _extension_names(node: ast.AST) -> list[str]:
    return list(filter(None, map(_extension_name, ast.walk(node))))


def _commonest(topics: Iterable[str | None]) -> str | None:
    counts = Counter(filter(None, topics))
    return max(counts, key=counts.__getitem__, default=None)


def _arguments(node: ast.FunctionDef, row: Function) -> dict[str, Argument]:
    """A parameter stands for the argument that it is passed as, or else for its namesake."""
    found = {argument.name: argument for argument in row.arguments}
    found |= {"axis": found["axes"]} if "axes" in found and "axis" not in found else {}
    own = {x.arg for x in ast.walk(node.args) if isinstance(x, ast.arg)} - {"self", "options"}
    for call in ast.walk(node):
        if isinstance(call, ast.Call) and _extension_name(call.func) == row.name:
            for value, argument in zip(call.args, row.arguments, strict=False):
                if isinstance(value, ast.Starred):
                    break
                read = {x.id for x in ast.walk(value) if isinstance(x, ast.Name)} & own
                if len(read) == 1 and (isinstance(value, ast.Name) or read.isdisjoint(found)):
                    found[read.pop()] = argument
    return found


def _function(path: str, node: ast.FunctionDef, rows: Rows) -> Name:
    """It spells the row of its own name, or the only row that it uses, if it ends with that."""
    used = {name for name in _extension_names(node) if name in rows}
    # rill.ndimage.convolve is not the row convolve, but rill.zeros_like is its row.
    if node.name in (rows if path.count(".") == 1 else used):
        row = rows[node.name]
    elif len(used) == 1 and used <= set(_extension_names(node.body[-1])):
        row = rows[used.pop()]
    else:
        return Name(None)
    return Name(row.topic, row, {} if row.by_hand else _arguments(node, row))


def python_names(spec: Spec) -> dict[str, Name]:
    """By their whole paths. One that spells no row has the commonest topic of its module."""
    rows = {function.name: function for function in spec.functions}
    found: dict[str, Name] = {}
    modules: dict[str, list[Name]] = {}
    for path, module, node in _public_definitions():
        if isinstance(node, ast.FunctionDef) and module not in TOPICS:
            found[path] = _function(path, node, rows)
        else:
            found[path] = Name(TOPICS.get(module))
        modules.setdefault(module, []).append(found[path])
        for method in node.body if isinstance(node, ast.ClassDef) else []:
            if isinstance(method, ast.FunctionDef) and not method.name.startswith("_"):
                found[f"{path}.{method.name}"] = _function(f"{path}.{method.name}", method, rows)
    for module, names in modules.items():
        used = (rows[name] for name in _extension_names(_module(module)) if name in rows)
        topic = _commonest(x.topic for x in names) or _commonest(x.topic for x in used if x.by_hand)
        for name in names:
            name.topic = name.topic or topic
    return found
