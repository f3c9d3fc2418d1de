"""The Python reference, from the package's signatures and docstrings: a page for each topic."""

import inspect
import re
import sys
from collections.abc import Iterator
from typing import Any

import python_names
from python_names import GENERATED, HAND_WRITTEN, PUBLIC, SPEC

import rill
from markdown_text import bullets, code, link, names, paragraph, paragraphs
from python_spelling import OPTION_PARAMETERS
from text import call

HEADERS = {row.name: header.name for header in SPEC.headers for row in header.functions}
MEANING = re.compile(r"^(Result )?(\w+): (.*(?:\n .*)*)", re.MULTILINE)
INTRODUCTION = """These pages give every public name of the package `rill`, with what its \
arguments mean. [Python](python.md) has the conventions. `**options` stands for `out=`, `stream=` \
and `allocator=`, or for those of them that an entry names. A function without them uses the \
current stream and its inputs' allocator."""


def signature(path: str, function: Any, is_method: bool) -> str:
    listed = list(inspect.signature(function).parameters.values())[is_method:]
    plain = inspect.Signature([each.replace(annotation=each.empty) for each in listed])
    text = re.sub(r"<class '(\w+)'>", r"\1", str(plain))
    return code(call(f"{path}(", filter(None, text[1:-1].split(", ")), ")"))


def description(path: str, thing: Any) -> Iterator[str]:
    """Its docstring, with the meanings that spec/ has for the parameters which that leaves out."""
    meanings = {}
    for part in (inspect.getdoc(thing) or "").split("\n\n"):
        if MEANING.sub("", part).strip():
            yield from paragraphs(part)
        else:
            meanings |= {f"{lead}`{name}`": doc for lead, name, doc in MEANING.findall(part)}
    known = HAND_WRITTEN.get(path)
    row = GENERATED.get(path) or (known and known.row)
    listed = list(inspect.signature(thing).parameters) if python_names.is_function(thing) else []
    if known and known.arguments:
        docs = {name: doc for name, (_, doc) in OPTION_PARAMETERS.items() if name == "device"}
        docs |= {"dtype": OPTION_PARAMETERS["dtype"][1]} if row.takes("dtype") else {}
        docs |= {name: argument.doc for name, argument in known.arguments.items()}
        meanings = {f"`{name}`": docs[name] for name in listed if name in docs} | meanings
    if path in GENERATED and "options" in listed:
        meanings["`options`"] = f"Takes {names(x for x in row.options if x != 'dtype')}."
    yield bullets(meanings.items())
    if row:
        name = f"rill_{row.name}"
        yield f"In C and C++, see {link(name, f'../c/{HEADERS[row.name]}.md', name)}."


def members(path: str, kind: type) -> Iterator[str]:
    if fields := [each for each in inspect.get_annotations(kind) if not each.startswith("_")]:
        yield paragraph(f"Its fields are {names(fields)}.")
    # The sparse classes inherit all that they have, and one of them shows it.
    listed = dir(kind) if path == "rill.sparse.csr_array" else vars(kind)
    own = [name for name in sorted(listed) if name[0] != "_" and hasattr(kind, name)]
    public = {name: getattr(kind, name) for name in own}
    if shared := [name for name, value in public.items() if value is PUBLIC.get(name, ...)]:
        yield paragraph(f"The functions {names(shared)} are also its methods.")
    for name, value in public.items():
        is_attribute = inspect.isgetsetdescriptor(value) or isinstance(value, property)
        if name not in shared and (callable(value) or is_attribute):
            yield f"### {path}.{name}"
            if callable(value):
                yield signature(f"{kind.__name__}.{name}", value, inspect.isfunction(value))
            yield from description(f"{path}.{name}", value)


def heading(path: str, thing: Any) -> str:
    return f"class {path}" if inspect.isclass(thing) else path


def entry(path: str, thing: Any) -> Iterator[str]:
    yield f"## {heading(path, thing)}"
    name = path.rpartition(".")[2]
    if python_names.is_numpys(thing):
        yield f"This is `{thing.__module__.partition('._')[0]}.{name}` itself."
    elif path.count(".") > 1 and thing is PUBLIC.get(name):
        yield f"This is `rill.{name}` itself."
    elif inspect.isclass(thing):
        if "__init__" in vars(thing) and thing not in (rill.TaskArray, rill.Graph):
            yield signature(path, thing.__init__, True)
        yield from description(path, thing)
        yield from members(path, thing)
    else:
        yield signature(path, thing, False) if callable(thing) else code(f"{path}[...]")
        yield from description(path, thing)


def other_names() -> Iterator[str]:
    types = [name for name, value in PUBLIC.items() if isinstance(value, rill.DType)]
    floats = [name for name, value in PUBLIC.items() if isinstance(value, float)]
    numpys = [name for name, x in PUBLIC.items() if python_names.is_numpys(x) and name not in types]
    further = (f"`{name}` for `{own}`" for name, own in python_names.aliases().items())
    yield "## Constants and other names"
    yield paragraph(
        f"The element types are NumPy's, and `bfloat16` is from `ml_dtypes`: {names(types)}."
    )
    yield paragraph(f"{names(floats)} are Python floats, and `newaxis` is None.")
    yield paragraph(f"These are NumPy's own types and functions: {names(numpys)}.")
    yield paragraph(f"Some functions have a further name: {', '.join(further)}.")


def pages() -> Iterator[tuple[str, list[str]]]:
    index = ["# Python reference", paragraph(INTRODUCTION)]
    for topic, things in python_names.by_topic().items():
        page = f"reference/python/{topic}.md"
        blocks = [f"# Python: {topic}", "[All topics](../../python-reference.md)"]
        blocks += paragraphs(sys.modules[topic].__doc__) if topic.startswith("rill.") else []
        yield page, blocks + [block for pair in things.items() for block in entry(*pair)]
        links = (link(x.removeprefix("rill."), page, heading(x, things[x])) for x in things)
        index += [f"## [{topic}]({page})", ",\n".join(links)]
    yield "python-reference.md", [*index, *other_names()]
