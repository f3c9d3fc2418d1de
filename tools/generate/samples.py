"""The audit's cases, from each operation's sample calls."""

import ast
from collections.abc import Iterator

from spec import Argument, Function, Spec, SpecError
from text import NOTICE, call, source

_NAMES = {"LONG": "kLong", "nan": "kNan", "inf": "kInf"}
_ABSENT = ("all", "none", "default")


def bound(function: Function, sample: str) -> list[tuple[Argument, ast.expr]]:
    """Each argument with what the sample, which reads as a Python call, gives for it."""
    node = ast.parse(f"f({sample})", mode="eval").body
    assert isinstance(node, ast.Call)
    if len(node.args) > len(function.arguments):
        raise SpecError(f"{function.name}: the sample has too many arguments: {sample}")
    given = {x.name: value for x, value in zip(function.arguments, node.args, strict=False)}
    given |= {function.argument(str(word.arg)).name: word.value for word in node.keywords}
    for argument in function.arguments:
        if argument.name in given:
            continue
        if argument.default is None:
            raise SpecError(f"{function.name}: the sample lacks {argument.name}: {sample}")
        is_word = argument.constants and argument.default in argument.constants.values
        text = repr(argument.default) if is_word else argument.default.title()
        literal = "None" if argument.default in _ABSENT else text
        given[argument.name] = ast.parse(literal, mode="eval").body
    return [(argument, given[argument.name]) for argument in function.arguments]


def _cpp(node: ast.expr) -> str:
    match node:
        case ast.Call(func=ast.Name(maker), args=arguments):
            return f"{maker}({', '.join(['t', *map(_cpp, arguments)])})"
        case ast.List(items):
            return f"{{{', '.join(map(_cpp, items))}}}"
        case ast.Name(name):
            return _NAMES.get(name, f"k{name.title()}")
        case ast.Constant(bool(value)):
            return str(value).lower()
        case ast.BinOp(left, ast.FloorDiv(), right):
            return f"{_cpp(left)} / {_cpp(right)}"
    return ast.unparse(node).replace("'", '"')


def _value(argument: Argument, node: ast.expr) -> str:
    """For a lone argument, or an element of a list."""
    if isinstance(node, ast.Constant) and node.value is None:
        return "0"
    if argument.constants and isinstance(node, ast.Constant) and isinstance(node.value, str):
        return argument.constants.c_constant(node.value)
    if argument.kind_name == "dtype":
        return f"RILL_{ast.unparse(node).upper()}"
    if argument.kind.c == "rill_array" and not isinstance(node, ast.Call):
        return f"t.hold(scalar({_cpp(node)}))"
    return _cpp(node)


def _case(function: Function, sample: str, reach: str) -> str:
    passed = [f"t.result({index})" for index in range(len(function.results))]
    if function.name in ("empty", "empty_like"):
        passed = ["t.unset_result()"]
    passed += ["Trial::kMaxResults"] * bool(function.capacity)
    values = bound(function, sample)
    for argument, node in values:
        if not argument.kind.is_list:
            passed.append(_value(argument, node))
            continue
        own = ["nullptr"]
        if isinstance(node, ast.List):
            items = ", ".join(_value(argument, item) for item in node.elts)
            own = [f"t.list<{argument.kind.c}>({{{items}}})"]
        shared = [x for other, x in values if other.counted_by == argument.name]
        lengths = [len(x.elts) for x in shared if isinstance(x, ast.List)] or [0]
        count = [str(lengths[0])] * (argument.counted_by == argument.name)
        passed += count + own if argument.kind_name == "shape" else own + count
    return call("    CASE_WITH_REACH(", [f"Case::{reach}", f"rill_{function.name}", *passed], "),")


def _cases(function: Function) -> Iterator[str]:
    for sample in function.key_samples:
        yield _case(function, sample, "kEverywhere")
    for sample in function.samples:
        # The table's rows share one path, for which their key samples stand on a GPU.
        yield _case(function, sample, "kCpu" if function.table else "kCuda")


def files(spec: Spec) -> Iterator[tuple[str, str]]:
    names = sorted(f'"rill_{x.name}",' for x in spec.functions if x.options is not None)
    yield "test/audit/declared_operations.inc", source("\n".join([f"// {NOTICE}", *names]))
    cases = [case for function in spec.operations for case in _cases(function)]
    yield (
        "test/audit/generated_cases.cpp",
        source(
            f'// {NOTICE}\n#include "audit/case.hpp"\n#include "audit/samples.hpp"',
            "namespace rill::test {\nnamespace {",
            "\n".join(["constexpr Case kCases[] = {", *cases, "};"]),
            "}  // namespace",
            "std::span<const Case> generated_cases() { return kCases; }",
            "}  // namespace rill::test",
        ),
    )
