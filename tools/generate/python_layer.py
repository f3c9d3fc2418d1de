"""The Python functions with their docstrings, and the extension's table and stubs."""

import ast
from collections.abc import Iterator

from python_spelling import OPTION_PARAMETERS, Parameter, Spelling, literal, spellings
from spec import Argument, Function, Spec, SpecError
from text import NOTICE, call, source, with_meanings

_IMPORTS = """from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from types import EllipsisType
from typing import Any, Literal, NamedTuple, Unpack, overload

from . import _arguments, _constants, _core, _readers, _ufuncs
from ._devices import device_value
from ._errors import chosen
from ._typing import *"""
_ARITHMETIC = "add sub mul truediv floordiv mod pow matmul and or xor lshift rshift"
_ORDERINGS = ("lt", "le", "gt", "ge")


def _declared(parameter: Parameter | str) -> str:
    if isinstance(parameter, str):
        return parameter
    if parameter.is_variadic:
        return f"*{parameter.name}: ArrayLike"
    argument = parameter.argument
    if parameter.own:
        annotation = parameter.own.declared
    else:
        annotation = argument.kind.python if argument else OPTION_PARAMETERS[parameter.name][0]
    if parameter.takes_none and not annotation.endswith(("None", "Axes", "DeviceLike")):
        annotation += " | None"
    return f"{parameter.name}: {annotation}" + f" = {parameter.default}" * bool(parameter.default)


def _passed(function: Function, argument: Argument, spelling: Spelling) -> str:
    parameter = next((x for x in spelling.named if x.argument is argument), None)
    constants = argument.constants
    if parameter is None:
        if argument.default is None and not spelling.adapter:
            raise SpecError(f"{function.name}: Python's {spelling.name} leaves out {argument.name}")
        values = constants.values if constants else {}
        return str(values.get(argument.default or "", literal(argument)))
    if argument.kind.c == "rill_device":
        return f"device_value({parameter.name})"
    if parameter.own or not (constants and constants.cpp):
        return parameter.name
    value = f'{parameter.name} or "{argument.default}"' if parameter.takes_none else parameter.name
    return f'chosen("{parameter.name}", {value}, _constants.{constants.name.upper()})'


def _meaning(parameter: Parameter) -> str:
    if parameter.own and parameter.own.doc:
        return parameter.own.doc
    if (argument := parameter.argument) is None:
        return OPTION_PARAMETERS[parameter.name][1]
    if parameter.flattens:
        return f"{argument.doc} None takes all the elements as one row."
    if argument.kind.c == "rill_device":
        return argument.doc.replace("0 is", "None is")
    is_all = argument.default == "all" and parameter.takes_none
    return argument.doc + " None is all of them." * is_all


def _docstring(function: Function, spelling: Spelling) -> str:
    """With Python's names for the arguments, and for the other functions of its module."""
    doc, meanings = function.doc, [(x.name, _meaning(x)) for x in spelling.named]
    if spelling.adapter:
        doc += "\n\n" + (ast.get_docstring(spelling.adapter[1]) or "")
    else:
        meanings += [(f"Result {name}", x.doc) for name, x in spelling.results.items()]
    text = with_meanings(doc, meanings, '    """', "    ") + '\n    """'
    for parameter in spelling.named:
        if parameter.argument:
            text = text.replace(f"`{parameter.argument.name}`", f"`{parameter.name}`")
    return text.replace(f"`{spelling.module}_", "`") if spelling.module else text


def _returned(function: Function, count: int) -> str:
    if function.gives_list or count > 1:
        return f"tuple[{', '.join(['Array', '...'] if function.gives_list else ['Array'] * count)}]"
    return "Array" if count else "None"


def _chooses_results(function: Function) -> bool:
    return function.request and len(function.results) > 1


def _arguments(function: Function, spelling: Spelling) -> dict[str, str]:
    """What the extension's function takes, in order."""
    passed = {x.name: _passed(function, x, spelling) for x in function.arguments}
    own = {x.name for x in spelling.named if x.argument is None}
    if function.takes("dtype"):
        passed["dtype"] = "dtype" if "dtype" in own else "None"
    if function.creates:
        passed["device"] = "device_value(device)" if "device" in own else "0"
    if _chooses_results(function):
        wanted = tuple(x in spelling.results.values() for x in function.results)
        passed["wanted"] = str(None if all(wanted) else wanted)
    if not function.by_hand:
        options = "with_out" if spelling.names_out else "options"
        passed["options"] = options if function.options else "None"
    return passed


def _body(function: Function, spelling: Spelling) -> Iterator[str]:
    yield from (f"    {x.name} = _readers.{x.reader}" for x in spelling.named if x.reader)
    operation, passed = f"_core.{function.name}", _arguments(function, spelling)
    start = "    return " if function.results else "    "
    if spelling.names_out:
        yield '    with_out: Any = options if out is None else {**options, "out": out}'
    if spelling.adapter:
        module, adapter = spelling.adapter
        indent = "    " * bool(spelling.condition)
        yield from [f"    if {spelling.condition}:"] * bool(spelling.condition)
        yield f"{indent}    call = _{spelling.name}_call()"
        held = {"function": operation} | passed
        yield from (f"{indent}    call.{k} = {x}" for k, x in held.items())
        taken = {x.arg for x in adapter.args.args}
        own = (f"{x.name}={x.name}" for x in spelling.named if x.name in taken)
        yield call(f"{indent}{start}{module}.{adapter.name}(", ["call", *own], ")")
        if not spelling.condition:
            return
        yield from ["        return"] * (not function.results)
    for axis in (x.name for x in spelling.named if x.flattens):
        first, options = function.arguments[0], passed["options"]
        array, along = passed[first.name], "along_each" if first.kind.is_list else "along"
        yield f"    {array}, {axis} = _arguments.{along}({array}, {axis}, {options})"
    if spelling.named_tuple or len(spelling.results) < len(function.results):
        yield call(f"    found = {operation}(", passed.values(), ")")
        picked = (f"found[{function.results.index(x)}]" for x in spelling.results.values())
        yield call(f"{start}{spelling.named_tuple}(", picked, ")")
    else:
        yield call(f"{start}{operation}(", passed.values(), ")")


def _definitions(function: Function, spelling: Spelling) -> Iterator[str]:
    returned = spelling.named_tuple or _returned(function, len(spelling.results))
    if spelling.adapter and (annotation := spelling.adapter[1].returns):
        returned = ast.unparse(annotation)
        # A class for each function, since one for all would take a microsecond longer.
        held = (f"self.{name}" for name in _arguments(function, spelling))
        start = f"class _{spelling.name}_call(_arguments.Call):\n    def __call__(self) -> Any:\n"
        yield start + call("        return self.function(", held, ")")
    if spelling.named_tuple:
        meanings = ((name, x.doc) for name, x in spelling.results.items())
        doc = with_meanings(f"The results of `{spelling.name}`.", meanings, '    """', "    ")
        fields = "".join(f"\n    {name}: Array" for name in spelling.results)
        yield f'class {returned}(NamedTuple):\n{doc}\n    """\n{fields}'
    listed = list(map(_declared, spelling.parameters))
    keywords = "Placement" if spelling.names_out else "Options"
    listed += [f"**options: Unpack[{keywords}]"] * bool(function.options)
    head = call(f"def {spelling.name}(", listed, f") -> {returned}:")
    namesakes = [x for x in spellings(function) if x.name == spelling.name]
    if [x for x in namesakes if x.module == spelling.module][-1] != spelling:
        yield f"@overload\n{head} ..."
    else:
        marks = [f"@_ufuncs.composed({len(function.results)})"] * function.ufunc
        yield "\n".join([*marks, head, _docstring(function, spelling), *_body(function, spelling)])


def _module(functions: list[tuple[Function, Spelling]]) -> str:
    homes = sorted({x.adapter[0] for _, x in functions if x.adapter})
    imports = "\n".join([_IMPORTS, *(f"from . import {home}" for home in homes)])
    names = sorted({f'"{name}"' for _, x in functions for name in (x.name, x.named_tuple) if name})
    texts = [text for pair in functions for text in _definitions(*pair)]
    # Classes come first, so that none stands between a function and its overloads.
    bodies = "\n\n\n".join(sorted(texts, key=lambda text: not text.startswith("class")))
    return source(f'"""{NOTICE}"""', imports, call("__all__ = [", names, "]"), "\n" + bodies)


def _stubs(functions: list[Function]) -> str:
    imports = """from collections.abc import Callable
from typing import Self

from ._array import Array
from ._typing import ArrayLike"""
    operators = [
        f"    def __{side}{name}__(self, other: ArrayLike, /) -> {returned}: ..."
        for name in _ARITHMETIC.split()
        for side, returned in (("", "Array"), ("r", "Array"), ("i", "Self"))
    ]
    operators += [f"    def __{x}__(self, other: ArrayLike, /) -> Array: ..." for x in _ORDERINGS]
    operators += [f"    def __{x}__(self) -> Array: ..." for x in ("neg", "pos", "abs", "invert")]
    stubs = "\n".join(f"{x.name}: Callable[..., {_returned(x, len(x.results))}]" for x in functions)
    return source(f'"""{NOTICE}"""', imports, "\n".join(["class _Operators:", *operators]), stubs)


def _ufuncs(functions: list[Function]) -> str:
    """The extension makes the functions of operations.def itself, for speed."""
    lines = []
    for function in functions:
        operands = tuple(x.name for x in function.arguments)
        doc = with_meanings(function.doc, ((x.name, x.doc) for x in function.arguments), "", "")
        lines.append(f'{function.name} = describe("{function.name}", {operands}, """{doc}""")')
    names = call("__all__ = [", (f'"{x.name}"' for x in functions if x.python), "]")
    return source(f'"""{NOTICE}"""', "from ._ufuncs import describe", names, *lines)


def _binding(function: Function) -> str:
    kinds = []
    passed = [f"r.pointer({index})" for index in range(len(function.results))]
    if function.capacity:
        passed.append(f"static_cast<{function.capacity}>(r.room())")
    places = {argument.name: index for index, argument in enumerate(function.arguments)}
    for index, argument in enumerate(function.arguments):
        kind = argument.kind
        owner = places.get(argument.counted_by or "", -1)
        optional = str(argument.is_optional or argument.kind_name == "axes").lower()
        kinds.append(f'{{"{argument.name}", k{kind.binding}, {optional}, {owner}}}')
        c_type = f"const {kind.c}*" if kind.is_list else kind.c
        own, count = [f"a[{index}].as<{c_type}>()"], [f"a[{index}].count"] * (owner == index)
        passed += count + own if argument.kind_name == "shape" else own + count
    traits = {
        "kTakesDtype": function.takes("dtype"),
        "kTakesDevice": function.creates,
        "kChoosesResults": _chooses_results(function),
        "kGivesList": function.gives_list,
        "kGivesArray": function.no_axes == "array" if function.no_axes else function.creates,
        "kPairsElements": function.broadcasts and len(function.arguments) > 1,
    }
    flags = " | ".join(name for name, holds in traits.items() if holds) or "0"
    room = places.get(function.room or "", -1)
    return "\n".join(
        [
            call(f'    {{"{function.name}", {{{{', kinds, "}},"),
            f"     {len(function.results)}, {flags}, {room},",
            "     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {",
            call(f"       return rill_{function.name}(", [*passed, "options"], ");"),
            "     }},",
        ]
    )


def files(spec: Spec) -> Iterator[tuple[str, str]]:
    modules: dict[str, list[tuple[Function, Spelling]]] = {}
    for function in spec.functions:
        for spelling in spellings(function):
            modules.setdefault(spelling.module or "rill", []).append((function, spelling))
    for module, functions in modules.items():
        yield f"python/rill/_generated_{module}.py", _module(functions)
    yield "python/rill/_elementwise.py", _ufuncs([x for x in spec.operations if x.table])

    constants = [
        call(f"{kind.name.upper()} = {{", (f'"{k}": {v}' for k, v in kind.values.items()), "}")
        for kind in spec.types
        if kind.constants and kind.typedef
    ]
    yield "python/rill/_constants.py", source(f'"""{NOTICE}"""', "\n".join(constants))

    bound = [function for function in spec.operations if not function.table]
    settings = [function for function in spec.functions if function.by_hand and spellings(function)]
    yield "python/rill/_operations.pyi", _stubs(bound + settings)
    yield (
        "python/src/generated.cpp",
        source(
            f'// {NOTICE}\n#include "operation.hpp"\n\nnamespace rill::python {{\nnamespace {{',
            "using enum Parameter::Kind;",
            "\n".join(["constexpr Operation kOperations[] = {", *map(_binding, bound), "};"]),
            "}  // namespace",
            "std::span<const Operation> operations() { return kOperations; }",
            "}  // namespace rill::python",
        ),
    )
