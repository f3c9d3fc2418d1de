"""The reference for C and C++: a page for each header, and one that lists every name."""

import re
from collections.abc import Iterator

import c_api
import cpp_layer
from hand_written import python_names
from markdown_text import bullets, code, link, names, paragraph, paragraphs
from python_spelling import public_names
from spec import ROOT, Function, Header, Spec, Type
from text import NOTICE, camel, source

_INTRODUCTION = """Each header that `rill/rill.h` includes has a page, which gives every \
function's signatures in C and C++, its name in Python, and what its arguments mean. \
[The C API](c-api.md) has the conventions that all calls share."""


def _title(kind: Type) -> str:
    is_named = kind.typedef or kind.fields
    return f"rill_{kind.name}" if is_named else ", ".join(map(kind.c_constant, kind.values))


def _type(kind: Type) -> Iterator[str]:
    yield f"## {_title(kind)}"
    if kind.typedef:
        yield code(f"typedef {c_api.declare(kind.typedef, _title(kind))};")
    yield from paragraphs(kind.doc)
    yield bullets((f"`{c_api.declare(x.declared, x.name)}`", x.doc) for x in kind.fields)
    yield bullets((f"`{kind.c_constant(x.name)} = {x.declared}`", x.doc) for x in kind.constants)
    if kind.cpp:
        members = names(f"k{camel(name)}" for name in kind.values)
        yield paragraph(f"In C++ this is `rill::{kind.cpp}`, with the members {members}.")


def _function(function: Function, in_cpp: list[str], in_python: list[str]) -> Iterator[str]:
    yield f"## rill_{function.name}"
    signatures = [c_api.signature(function, "", ";")]
    if spellings := cpp_layer.spellings(function):
        signatures += ["// C++", *(cpp_layer.signature(x, "", ";") for x in spellings)]
    yield code("\n".join(signatures))
    yield from paragraphs(function.doc)
    result = f"Receives a handle to {'each' if function.gives_list else 'the'} result."
    yield bullets((f"`{name}`", doc or result) for name, doc in c_api.meanings(function))
    headers = ", ".join(f"[{name}](../../../include/rill/cpp/{name})" for name in in_cpp)
    notes = [f"C++ calls it in {headers}."] * bool(in_cpp)
    yield paragraph(" ".join(notes + [f"Python: {names(in_python)}."] * bool(in_python)))


def _cpp_callers() -> dict[str, list[str]]:
    """The hand-written C++ headers that name each C function."""
    found: dict[str, list[str]] = {}
    for path in sorted((ROOT / "include/rill/cpp").glob("*.hpp")):
        if NOTICE not in (text := path.read_text()):
            for name in set(re.findall(r"\brill_(\w+)", text)):
                found.setdefault(name, []).append(path.name)
    return found


def _listing(header: Header) -> Iterator[str]:
    page = f"reference/c/{header.name}.md"
    titles = [*map(_title, header.types), *sorted(f"rill_{x.name}" for x in header.functions)]
    yield f"## [{header.name}.h]({page})"
    yield from paragraphs(header.doc)[:1]
    yield ",\n".join(link(title, page, title) for title in titles)


def files(spec: Spec) -> Iterator[tuple[str, str]]:
    in_cpp = _cpp_callers()
    in_python = {function.name: public_names(function) for function in spec.functions}
    for path, name in python_names(spec).items():
        if name.row and path not in in_python[name.row.name]:
            in_python[name.row.name].append(path)
    notice = f"<!-- {NOTICE} -->"
    for header in spec.headers:
        blocks = [f"# rill/{header.name}.h", "[All headers](../../c-reference.md)"]
        blocks += [*paragraphs(header.doc), header.text and code(header.text)]
        blocks += [block for kind in header.types for block in _type(kind)]
        for function in sorted(header.functions, key=lambda function: function.name):
            blocks += _function(function, in_cpp.get(function.name, []), in_python[function.name])
        yield f"docs/reference/c/{header.name}.md", source(notice, *blocks)
    listings = [block for header in spec.headers for block in _listing(header)]
    yield (
        "docs/c-reference.md",
        source(notice, "# C and C++ reference", paragraph(_INTRODUCTION), *listings),
    )
