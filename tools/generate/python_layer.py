"""The Python functions with their docstrings, and the extension's table and stubs."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from spec import Argument, Function, Spec, SpecError
from text import NOTICE, call, source, with_meanings

_LITERALS = {"all": "None", "none": "None", "default": "None", "true": "True", "false": "False"}
# The Python parameters that go into the options.
OPTION_PARAMETERS = {
    "dtype": ("DTypeLike | None", "The type to compute in."),
    "device": ("DeviceLike", "Where the result goes. The default is the current device."),
}
_IMPORTS = """from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Unpack

from . import _arguments, _constants, _core, _readers
from ._devices import device_value
from ._errors import chosen
from ._typing import Array, ArrayLike, Axes, DeviceLike, DTypeLike, HasHandle, Options, Shape"""


@dataclass
class Parameter:
    name: str
    argument: Argument | None
    """None for one of OPTION_PARAMETERS."""
    default: str | None
    is_variadic: bool = False
    takes_none: bool = False
    reader: str = ""
    """A call of a function of _readers.py, which gives the value to pass."""

    @property
    def flattens(self) -> bool:
        """NumPy's axis=None, where the library takes one axis."""
        return self.argument is not None and self.argument.kind_name == "axis" and self.takes_none


@dataclass
class Spelling:
    module: str
    name: str
    parameters: list[Parameter | str]
    """With the markers / and *."""

    @property
    def named(self) -> list[Parameter]:
        return [x for x in self.parameters if isinstance(x, Parameter)]


def _literal(argument: Argument) -> str | None:
    if argument.constants and argument.default in argument.constants.values:
        values = argument.constants.values
        return f'"{argument.default}"' if argument.constants.cpp else str(values[argument.default])
    return _LITERALS.get(argument.default or "", argument.default)


def _usual_spelling(function: Function) -> str:
    required = [x.name for x in function.arguments if x.default is None]
    rest = [f"{x.name}={_literal(x)}" for x in function.arguments if x.default is not None]
    keywords = ["dtype=None"] * function.takes("dtype") + ["device=None"] * function.creates
    listed = [*required, *["/"] * bool(required), *rest, *["*"] * bool(keywords), *keywords]
    return f"({', '.join(listed)})"


def _parameter(function: Function, node: ast.arg, default: ast.expr | None) -> Parameter:
    """`axis: axes` is Python's `axis` for the argument `axes`, and `axis: axis | None` may be None.
    `M: given_or(columns, N)` passes `given_or(M, N)` for `columns`."""
    named, reader = node.annotation, ""
    if isinstance(named, ast.Call):
        others = map(ast.unparse, named.args[1:])
        reader = f"{ast.unparse(named.func)}({', '.join([node.arg, *others])})"
        named = named.args[0]
    annotation = ast.unparse(named) if named else node.arg
    source_name = annotation.removesuffix(" | None")
    is_option = source_name in OPTION_PARAMETERS and all(
        x.name != source_name for x in function.arguments
    )
    text = None if default is None else ast.unparse(default).replace("'", '"')
    argument = None if is_option else function.argument(source_name)
    takes_none = text == "None" or "|" in annotation
    return Parameter(node.arg, argument, text, takes_none=takes_none, reader=reader)


def _spelling(function: Function, text: str) -> Spelling:
    path, parenthesis, listed = text.partition("(")
    module, _, name = path.rpartition(".")
    node = ast.parse(f"def f{parenthesis + listed or _usual_spelling(function)}: ...").body[0]
    assert isinstance(node, ast.FunctionDef)
    given = node.args
    positional = given.posonlyargs + given.args
    defaults = [None] * (len(positional) - len(given.defaults)) + given.defaults
    parameters: list[Parameter | str] = [
        _parameter(function, *pair) for pair in zip(positional, defaults, strict=True)
    ]
    if given.posonlyargs:
        parameters.insert(len(given.posonlyargs), "/")
    if given.vararg:
        parameters.append(variadic := _parameter(function, given.vararg, None))
        variadic.is_variadic = True
    elif given.kwonlyargs:
        parameters.append("*")
    pairs = zip(given.kwonlyargs, given.kw_defaults, strict=True)
    parameters += [_parameter(function, *pair) for pair in pairs]
    return Spelling(module, name or function.name, parameters)


def spellings(function: Function) -> list[Spelling]:
    given = function.python
    if given is False or function.table:
        return []
    texts = [""] if given is True else [given] if isinstance(given, str) else given
    return [_spelling(function, text) for text in texts]


def public_names(function: Function) -> list[str]:
    """The whole paths of its generated Python functions."""
    if function.table or function.by_hand:
        return [f"rill.{function.name}"] * function.table
    return [".".join(filter(None, ("rill", x.module, x.name))) for x in spellings(function)]


def _declared(parameter: Parameter | str) -> str:
    if isinstance(parameter, str):
        return parameter
    argument = parameter.argument
    annotation = argument.kind.python if argument else OPTION_PARAMETERS[parameter.name][0]
    if parameter.is_variadic:
        return f"*{parameter.name}: ArrayLike"
    if parameter.takes_none and argument and not annotation.endswith(("None", "Axes")):
        annotation += " | None"
    return f"{parameter.name}: {annotation}" + f" = {parameter.default}" * bool(parameter.default)


def _passed(function: Function, argument: Argument, spelling: Spelling) -> str:
    parameter = next((x for x in spelling.named if x.argument is argument), None)
    constants = argument.constants
    if parameter is None and argument.default is None:
        raise SpecError(f"{function.name}: Python's {spelling.name} leaves out {argument.name}")
    if parameter is None:
        is_named = constants and argument.default in constants.values
        return str(
            constants.values[argument.default or ""]
            if constants and is_named
            else _literal(argument)
        )
    if not (constants and constants.cpp):
        return parameter.name
    value = f'{parameter.name} or "{argument.default}"' if parameter.takes_none else parameter.name
    return f'chosen("{parameter.name}", {value}, _constants.{constants.name.upper()})'


def meanings(spelling: Spelling) -> Iterator[tuple[str, str]]:
    for parameter in spelling.named:
        argument = parameter.argument
        doc = argument.doc if argument else OPTION_PARAMETERS[parameter.name][1]
        if parameter.flattens:
            doc += " None takes all the elements as one row."
        elif argument and argument.default == "all" and parameter.takes_none:
            doc += " None is all of them."
        yield parameter.name, doc


def _returned(function: Function) -> str:
    if function.gives_list or len(function.results) > 1:
        items = ["Array", "..."] if function.gives_list else ["Array"] * len(function.results)
        return f"tuple[{', '.join(items)}]"
    return "Array" if function.results else "None"


def _function(function: Function, spelling: Spelling) -> str:
    listed = list(map(_declared, spelling.parameters))
    listed += ["**options: Unpack[Options]"] * bool(function.options)
    described = [*meanings(spelling), *((f"Result {x.name}", x.doc) for x in function.results)]
    docstring = with_meanings(function.doc, described, '    """', "    ")
    lines = [call(f"def {spelling.name}(", listed, f") -> {_returned(function)}:")]
    lines.append(docstring + '\n    """')
    lines += [f"    {x.name} = _readers.{x.reader}" for x in spelling.named if x.reader]
    for axis in (x for x in spelling.named if x.flattens):
        array = next(x.name for x in spelling.named if x.argument is function.arguments[0])
        lines.append(f"    {array}, {axis.name} = _arguments.along({array}, {axis.name}, options)")
    passed = [_passed(function, argument, spelling) for argument in function.arguments]
    own = {x.name for x in spelling.named if x.argument is None}
    passed += ["dtype" if "dtype" in own else "None"] * function.takes("dtype")
    passed += ["device_value(device)" if "device" in own else "0"] * function.creates
    passed += ["None"] * _chooses_results(function)
    passed.append("options" if function.options else "None")
    start = "    return " if function.results else "    "
    return "\n".join([*lines, call(f"{start}_core.{function.name}(", passed, ")")])


def _chooses_results(function: Function) -> bool:
    return function.request and len(function.results) > 1


def _module(functions: list[tuple[Function, Spelling]]) -> str:
    names = call("__all__ = [", sorted(f'"{x.name}"' for _, x in functions), "]")
    bodies = "\n\n\n".join(_function(*pair) for pair in functions)
    return source(f'"""{NOTICE}"""', _IMPORTS, names, "\n" + bodies)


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
    for function in spec.operations:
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
    stubs = "\n".join(f"{x.name}: Callable[..., {_returned(x)}]" for x in bound)
    imports = "from collections.abc import Callable\n\nfrom ._array import Array"
    yield "python/rill/_operations.pyi", source(f'"""{NOTICE}"""', imports, stubs)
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
