"""Reads the key `python` of a row, which says how Python spells the operation."""

import ast
from dataclasses import dataclass

from hand_written import definition
from spec import Argument, Described, Function, chosen_results

_LITERALS = {"all": "None", "none": "None", "default": "None", "true": "True", "false": "False"}
# The Python parameters that go into the options.
OPTION_PARAMETERS = {
    "dtype": ("DTypeLike | None", "The type to compute in."),
    "device": ("DeviceLike", "Where the result goes. The default is the current device."),
    "out": ("Array | None", "An array that receives the result."),
}
# NumPy's parameters that change nothing in Rill. A spelling need only name them.
_IDLE_PARAMETERS = {
    name: Described(name, declared, f"{doc} It changes nothing.")
    for name, declared, doc in [
        ("like", "ArrayLike", "NumPy's way to choose a library."),
        ("subok", "bool", "NumPy's way to keep a subclass."),
        ("overwrite_input", "bool", "NumPy's leave to spoil the input."),
    ]
}


@dataclass
class Parameter:
    name: str
    argument: Argument | None
    """None for one of OPTION_PARAMETERS, or for one that only Python has."""
    own: Described | None
    """Its entry among the row's `parameters`."""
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
    named_tuple: str
    results: dict[str, Described]
    """Those that it gives, by their names in Python."""
    adapter: tuple[str, ast.FunctionDef] | None
    """With the name of its module."""
    condition: str = ""
    """When the adapter is needed, if not always."""

    @property
    def names_out(self) -> bool:
        """`out` is a parameter of its own, so that it has NumPy's place among them."""
        return any(x.name == "out" for x in self.named)

    @property
    def named(self) -> list[Parameter]:
        return [x for x in self.parameters if isinstance(x, Parameter)]


def literal(argument: Argument) -> str | None:
    if argument.constants and argument.default in argument.constants.values:
        values = argument.constants.values
        return f'"{argument.default}"' if argument.constants.cpp else str(values[argument.default])
    return _LITERALS.get(argument.default or "", argument.default)


def _usual_spelling(function: Function) -> str:
    required = [x.name for x in function.arguments if x.default is None]
    rest = [f"{x.name}={literal(x)}" for x in function.arguments if x.default is not None]
    keywords = ["dtype=None"] * function.takes("dtype") + ["device=None"] * function.creates
    listed = [*required, *["/"] * bool(required), *rest, *["*"] * bool(keywords), *keywords]
    return f"({', '.join(listed)})"


def _parameter(function: Function, node: ast.arg, default: ast.expr | None) -> Parameter:
    """`axis: axes` is Python's `axis` for the argument `axes`, and `axis: axis | None` may be None.
    `M: given_or(columns, N)` passes `given_or(M, N)` for `columns`."""
    named, reader, own = node.annotation, "", (_IDLE_PARAMETERS | function.parameters).get(node.arg)
    if isinstance(named, ast.Subscript):  # the Literal of an overload
        own, named = Described(node.arg, ast.unparse(named), ""), None
    if isinstance(named, ast.Call):
        others = map(ast.unparse, named.args[1:])
        reader = f"{ast.unparse(named.func)}({', '.join([node.arg, *others])})"
        named = named.args[0]
    annotation = ast.unparse(named) if named else node.arg
    source_name = annotation.removesuffix(" | None")
    is_unlisted = all(x.name != source_name for x in function.arguments)
    has_no_argument = is_unlisted and (own or source_name in OPTION_PARAMETERS)
    argument = None if has_no_argument else function.argument(source_name)
    text = None if default is None else ast.unparse(default).replace("'", '"')
    takes_none = text == "None" or "|" in annotation
    return Parameter(node.arg, argument, own, text, takes_none=takes_none, reader=reader)


def _spelling(function: Function, text: str) -> Spelling:
    path, parenthesis, listed = text.partition("(")
    listed += " else None" * (" if " in listed)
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
    usual = function.name.removeprefix(f"{module}_")
    adapter, returned, condition = None, node.returns, ""
    if isinstance(returned, ast.IfExp):
        condition, returned = ast.unparse(returned.test).replace("'", '"'), returned.body
    if isinstance(returned, ast.Attribute):
        home = ast.unparse(returned.value)
        adapter, returned = (home, definition(home, returned.attr)), None
    named_tuple, results = chosen_results(function, returned)
    name = name.format(usual) or usual
    return Spelling(module, name, parameters, named_tuple, results, adapter, condition)


def spellings(function: Function) -> list[Spelling]:
    given = function.python
    if given is False or function.table or (function.by_hand and given is True):
        return []
    texts = [""] if given is True else [given] if isinstance(given, str) else given
    return [_spelling(function, text) for text in texts]


def public_names(function: Function) -> list[str]:
    """The whole paths of its generated Python functions and named tuples."""
    if function.table:
        return [f"rill.{function.name}"]
    found = [(x.module, name) for x in spellings(function) for name in (x.name, x.named_tuple)]
    return list({".".join(filter(None, ("rill", *path))): None for path in found if path[1]})
