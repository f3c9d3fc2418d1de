"""The C++ functions over the C API."""

import ast
from collections.abc import Callable, Iterator

from spec import Argument, Function, Spec, Type
from text import NOTICE, call, camel, cpp_comment, source

_DEFAULTS = {"all": "{}", "none": "{}", "default": "kDefaultType"}


def with_defaults(
    arguments: list[Argument], spell: Callable[[Argument], str], default: Callable[[Argument], str]
) -> list[str]:
    """C++ parameters, of which only the last ones can have defaults."""
    required = max((i + 1 for i, x in enumerate(arguments) if x.default is None), default=0)
    return [
        f"{spell(x)} {x.name}" + f" = {default(x)}" * (i >= required)
        for i, x in enumerate(arguments)
    ]


def result_structs(functions: list[Function]) -> list[str]:
    fields = {x.struct: "".join(f"  Array {y.name};\n" for y in x.results) for x in functions}
    return [f"struct {name} {{\n{members}}};" for name, members in fields.items() if name]


def _default(argument: Argument) -> str:
    given, constants = argument.default or "", argument.constants
    if constants and given in constants.values:
        return f"{constants.cpp}::k{camel(given)}" if constants.cpp else constants.c_constant(given)
    return _DEFAULTS.get(given, given)


def _spelling(function: Function) -> tuple[str, list[Argument]]:
    if not isinstance(function.cpp, str):
        return function.name, function.arguments
    node = ast.parse(function.cpp, mode="eval").body
    assert isinstance(node, ast.Call)
    return ast.unparse(node.func), [function.argument(ast.unparse(x)) for x in node.args]


def _count(function: Function, owner: Argument) -> str:
    sharers = [x for x in function.arguments if x.counted_by == owner.name]
    if len(sharers) == 1:
        return (
            f"{owner.name}.count()"
            if owner.kind_name == "axes"
            else f"detail::given_count({owner.name})"
        )
    rules = ["optional" if x.is_optional and x.kind_name != "axes" else "given" for x in sharers]
    counts = [
        f'{{"{x.name}", detail::{rule}_count({x.name})}}'
        for x, rule in zip(sharers, rules, strict=True)
    ]
    return f'detail::shared_count("{function.name}", {{{", ".join(counts)}}})'


def _c_arguments(function: Function) -> Iterator[str]:
    for argument in function.arguments:
        own = [argument.kind.to_c.format(name=argument.name)]
        if function.broadcasts and argument.kind_name == "operand":
            own = [f"Operand(std::move({argument.name})).handle()"]
        if argument.counted_by == argument.name:
            count = [_count(function, argument)]
            own = count + own if argument.kind_name == "shape" else own + count
        yield from own


def _body(function: Function) -> str:
    passed = [f"rill_{function.name}", "options" if function.options else "{}"]
    if function.gives_list:
        lists = [f"{x.name}.size() + 1" for x in function.arguments if x.kind.cpp.endswith(">&")]
        room = f"detail::room_for({function.room or (lists or ['0'])[0]})"
        passed = [
            room,
            *passed,
            *[f"static_cast<{function.capacity}>({room})"] * bool(function.capacity),
        ]
        head = "  return detail::produce_list("
    elif len(function.results) > 1:
        head = f"  return detail::produce_several<{function.struct}, {len(function.results)}>("
    else:
        head = "  return detail::produce(" if function.results else "  detail::perform("
    return call(head, [*passed, *_c_arguments(function)], ");")


def signature(function: Function, before: str, after: str) -> str:
    def spell(argument: Argument) -> str:
        # By value, a temporary ends with this call and not with the user's whole expression.
        is_value = function.broadcasts and argument.kind_name == "operand"
        return "Operand" if is_value else argument.kind.cpp

    name, arguments = _spelling(function)
    returned = ("Picked" if function.picked else "Array") if function.results else "void"
    if len(function.results) > 1 or function.gives_list:
        returned = function.struct or "std::vector<Array>"
    listed = with_defaults(arguments, spell, _default)
    listed += ["const Options& options = {}"] * bool(function.options)
    return call(f"{before}{returned} {name}(", listed, f"){after}")


def _function(function: Function) -> str:
    comment = cpp_comment(function.doc, ((x.name, x.doc) for x in _spelling(function)[1]))
    return f"{comment}\n{signature(function, 'inline ', ' {')}\n{_body(function)}\n}}"


def _enumeration(kind: Type) -> str:
    members = "".join(f"  k{camel(name)} = {kind.c_constant(name)},\n" for name in kind.values)
    return f"{cpp_comment(kind.doc)}\nenum class {kind.cpp} : rill_{kind.name} {{\n{members}}};"


def files(spec: Spec) -> Iterator[tuple[str, str]]:
    functions = [function for function in spec.operations if function.cpp]
    start = (
        f"// {NOTICE}\n#pragma once\n\n#include <rill/rill.h>\n#include <rill/cpp/calls.hpp>\n\n"
        "namespace rill {\ninline namespace v1 {"
    )
    enumerations = [_enumeration(kind) for kind in spec.types if kind.cpp]
    blocks = [*enumerations, *result_structs(functions), *map(_function, functions)]
    end = "}  // namespace v1\n}  // namespace rill"
    yield "include/rill/cpp/operations.hpp", source(start, *blocks, end)
