"""The C headers."""

import re
from collections.abc import Iterator

from spec import Function, Header, Spec, Type
from text import NOTICE, c_comment, call, source


def declare(c_type: str, name: str) -> str:
    return c_type.replace("(*)", f"(*{name})", 1) if "(*)" in c_type else f"{c_type} {name}"


def result_names(function: Function) -> list[str]:
    taken = {argument.name for argument in function.arguments}
    return [x.name + "_result" * (x.name in taken) for x in function.results]


def parameters(function: Function) -> list[tuple[str, str]]:
    """The type and the name of each."""
    found = [("rill_array*", name) for name in result_names(function)]
    if function.capacity:
        found.append((function.capacity, "capacity"))
    for argument in function.arguments:
        kind = argument.kind
        own = [(f"const {kind.c}*" if kind.is_list else kind.c, argument.name)]
        count = [("int32_t", argument.count)] * (argument.counted_by == argument.name)
        found += count + own if argument.kind_name == "shape" else own + count
    return found + [("const rill_options*", "options")] * (function.options is not None)


def signature(function: Function, before: str, after: str) -> str:
    listed = [declare(*parameter) for parameter in parameters(function)] or ["void"]
    return call(f"{before}{function.returns} rill_{function.name}(", listed, f"){after}")


def meanings(function: Function) -> Iterator[tuple[str, str]]:
    """What each of the C parameters is for."""
    yield from zip(result_names(function), (x.doc for x in function.results), strict=True)
    if function.capacity:
        yield "capacity", "How many results there is room for. The call fails if it has more."
    for argument in function.arguments:
        notes = [argument.doc]
        if argument.counted_by is not None:
            notes.append(f"`{argument.count}` gives the number.")
        if argument.along:
            notes.append("It has an entry for each of the axes.")
        if argument.kind_name == "axes" and argument.default == "all":
            notes.append("NULL and 0 is all of them.")
        if argument.is_optional and not function.by_hand:
            notes.append(f"Pass {'NULL' if argument.kind.is_list else '0'} to leave it out.")
        yield argument.name, " ".join(notes)
    if function.options is not None:
        yield "options", f"Takes {', '.join(function.options) or 'none'}."


def _type(kind: Type) -> str:
    lines = [c_comment(kind.doc)]
    if kind.typedef:
        lines.append(f"typedef {declare(kind.typedef, f'rill_{kind.name}')};")
    if kind.constants:
        lines.append("enum {")
        for constant in kind.constants:
            lines += [c_comment(constant.doc, indent="  ")] if constant.doc else []
            lines.append(f"  {kind.c_constant(constant.name)} = {constant.declared},")
        lines[-1] = lines[-1].removesuffix(",") + "\n};"
    if kind.fields:
        lines.append(f"typedef struct rill_{kind.name} {{")
        for member in kind.fields:
            lines += [c_comment(member.doc, indent="  ")] if member.doc else []
            lines.append(f"  {declare(member.declared, member.name)};")
        lines.append(f"}} rill_{kind.name};")
    return "\n".join(lines)


def _includes(header: Header, spec: Spec) -> list[str]:
    used = [c_type for function in header.functions for c_type, _ in parameters(function)]
    used += [member.declared for kind in header.types for member in kind.fields]
    words = set(re.findall(r"rill_(\w+)", " ".join(used)))
    homes = {other.name for other in spec.headers for kind in other.types if kind.name in words}
    return sorted((homes | {"types"}) - {header.name})


def _guarded(name: str, doc: str, *blocks: str) -> str:
    guard = f"RILL_{name.upper()}_H"
    start = f"/* {NOTICE} */\n{c_comment(doc)}\n#ifndef {guard}\n#define {guard}"
    return source(start, *blocks, "#endif")


def _header(header: Header, spec: Spec) -> str:
    functions = [
        f"{c_comment(function.doc, meanings(function))}\n{signature(function, 'RILL_API ', ';')}"
        for function in header.functions
    ]
    includes = "\n".join(f"#include <rill/{name}.h>" for name in _includes(header, spec))
    types = map(_type, header.types)
    return _guarded(header.name, header.doc, includes, header.text.strip(), *types, *functions)


def _formula_steps(spec: Spec) -> Iterator[str]:
    for function in spec.operations:
        names = [x.name for x in function.arguments]
        takes_arrays = all(
            x.kind.c == "rill_array" and not x.kind.is_list and not x.is_optional
            for x in function.arguments
        )
        gives_one = len(function.results) == 1 and not function.gives_list
        if takes_arrays and gives_one and 1 <= len(names) <= 3:
            passed = ", ".join([f"rill_{function.name}", *(f"RILL_OPERAND({x})" for x in names)])
            yield f"#define rf_{function.name}({', '.join(names)}) rf_step{len(names)}({passed})"


def files(spec: Spec) -> Iterator[tuple[str, str]]:
    for header in spec.headers:
        yield f"include/rill/{header.name}.h", _header(header, spec)
    includes = "\n".join(f"#include <rill/{header.name}.h>" for header in spec.headers)
    doc = "The whole C API of Rill. docs/c-api.md explains the conventions that every call follows."
    yield "include/rill/rill.h", _guarded("rill", doc, includes)
    doc = """Formulas in C. Each function of one to three arrays is here a macro that also takes
    numbers, and returns its result. Use them in a scope. docs/c-api.md has an example."""
    exempt = "/* NOLINT{}(readability-identifier-naming) */"
    macros = [exempt.format("BEGIN"), *_formula_steps(spec), exempt.format("END")]
    blocks = "#include <rill/formula_parts.h>", "\n".join(macros)
    yield "include/rill/formula.h", _guarded("formula", doc, *blocks)
