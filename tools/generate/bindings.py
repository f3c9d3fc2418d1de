"""What the generators of the Rust, Fortran and Julia packages share."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from spec import Argument, Function, Spec, SpecError, Type

_NUMBERS = {"bool", "char", "float", "double", "void"}
_NUMBERS |= {f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)}
_FORMS = {
    "int32_t": "integer",
    "int64_t": "integer",
    "double": "real",
    "bool": "flag",
    "const char*": "text",
    "rill_dtype": "dtype",
    "rill_generator": "generator",
}
# How long each list is that is declared as `uncounted`, by its name. See `required_length`.
_UNCOUNTED = {
    "range": ("2",),
    "axes1": ("", "count"),
    "axes2": ("", "count"),
    "footprint": ("product", "sizes"),
}


@dataclass(frozen=True)
class CType:
    """With no typedef left in it. A pointer to a function is one to void."""

    base: str
    stars: int
    is_const: bool

    @property
    def is_struct(self) -> bool:
        return self.base not in _NUMBERS


def c_type(text: str, spec: Spec) -> CType:
    if "(*)" in text:
        return CType("void", 1, False)
    name = text.removeprefix("const ").rstrip("*")
    found = CType(name, 0, False)
    if name not in _NUMBERS:
        kind = next((x for x in spec.types if f"rill_{x.name}" == name), None)
        if kind is None:
            raise SpecError(f"tools/generate/bindings.py does not know the C type {text}")
        found = found if kind.fields else c_type(kind.typedef, spec)
    return CType(found.base, found.stars + text.count("*"), text.startswith("const "))


def structs(spec: Spec) -> list[Type]:
    """Each comes after those that it holds."""

    def depth(kind: Type) -> int:
        held = (c_type(x.declared, spec) for x in kind.fields)
        inner = (spec.type(x.base[len("rill_") :]) for x in held if x.is_struct and not x.stars)
        return 1 + max(map(depth, inner), default=0)

    return sorted((kind for kind in spec.types if kind.fields), key=depth)


def constants(spec: Spec) -> Iterator[tuple[str, int]]:
    return ((kind.c_constant(name), x) for kind in spec.types for name, x in kind.values.items())


def form(argument: Argument) -> str:
    """What a binding must tell apart of an argument, or of each element if it is a list."""
    kind = argument.kind
    if kind.c == "rill_array":
        return "operand" if "Operand" in kind.cpp else "array"
    if argument.constants:
        return "constant"
    if kind.c == "uint8_t" and kind.is_list:
        return "flag"
    if kind.c not in _FORMS or (kind.is_list and _FORMS[kind.c] not in ("integer", "real")):
        raise SpecError(f"tools/generate/bindings.py does not know the kind {argument.kind_name}")
    return _FORMS[kind.c]


def may_be_absent(argument: Argument) -> bool:
    return argument.is_optional or argument.default in ("none", "all")


def lists(function: Function) -> list[Argument]:
    return [x for x in function.arguments if x.kind.is_list]


def required_length(function: Function, argument: Argument) -> tuple[str, ...] | None:
    """What a list must be checked against, since the C function cannot know how long it is.

    That is a number, or the name of one of each binding's helpers and the arguments that it takes.
    """
    if argument.along:
        return "axis_count", argument.along, "axes"
    if argument.counted_by is None:
        if argument.name not in _UNCOUNTED:
            raise SpecError(f"tools/generate/bindings.py lacks the length of {argument.name}")
        return _UNCOUNTED[argument.name]
    sharers = [x.name for x in function.arguments if x.counted_by == argument.counted_by]
    return ("longest", *sharers) if len(sharers) > 1 else None


def c_arguments(
    function: Function, value: Callable[[Argument], str], count: Callable[[list[Argument]], str]
) -> Iterator[str]:
    """Those between the results and the options. `count` gets the lists that share one."""
    for argument in function.arguments:
        sharers = [x for x in function.arguments if x.counted_by == argument.name]
        own, counts = [value(argument)], [count(sharers)] if sharers else []
        yield from counts + own if argument.kind_name == "shape" else own + counts


def meanings(function: Function) -> list[tuple[str, str]]:
    results = [(f"Result {x.name}", x.doc) for x in function.results]
    return [(x.name, x.doc) for x in function.arguments] + results


def is_elementwise(function: Function) -> bool:
    """Such a function can run on column-major arrays as they lie, with their axes in reverse."""
    return function.broadcasts and not any(
        x.kind_name in ("axis", "axes") for x in function.arguments
    )
