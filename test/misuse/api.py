"""The C API in the terms of ctypes, from spec/."""

import ctypes
from dataclasses import dataclass, replace
from typing import Any

import spec
from c_api import parameters

NUMBERS = {
    "bool": ctypes.c_bool,
    "char": ctypes.c_char,
    "double": ctypes.c_double,
    **{
        f"{sign}int{bits}_t": getattr(ctypes, f"c_{sign}int{bits}")
        for sign in ("", "u")
        for bits in (8, 16, 32, 64)
    },
}


@dataclass(frozen=True)
class Slot:
    """A parameter or a field. A pointer to a function has the type "function"."""

    name: str
    type: str
    stars: int = 0
    is_const: bool = False
    kind: str = ""  # as in spec/README.md, or "count" for that of a list
    is_optional: bool = False

    def pointee(self) -> "Slot":
        return replace(self, stars=self.stars - 1)


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[Slot, ...]
    row: spec.Function


def slot_of(c_type: str, name: str) -> Slot:
    if "(*)" in c_type:
        return Slot(name, "function")
    plain = c_type.removeprefix("const ")
    return Slot(name, plain.rstrip("*"), c_type.count("*"), plain != c_type)


def function_of(row: spec.Function) -> Function:
    arguments = {argument.name: argument for argument in row.arguments}
    counts = {x.count for x in row.arguments if x.counted_by and x.kind_name != "shape"}
    slots = []
    for c_type, name in parameters(row):
        slot = slot_of(c_type, name)
        if name in counts or (row.by_hand and name == "count"):
            slot = replace(slot, kind="count")
        elif argument := arguments.get(name):
            slot = replace(slot, kind=argument.kind_name, is_optional=argument.is_optional)
        elif slot.type == "rill_array":  # a result, of which one among several may be left out
            slot = replace(slot, is_optional=len(row.results) > 1)
        slots.append(slot)
    return Function(f"rill_{row.name}", tuple(slots), row)


class Api:
    def __init__(self) -> None:
        declared = spec.load()
        types = {f"rill_{kind.name}": kind for kind in declared.types}
        self.constants = {
            kind.c_constant(name): value
            for kind in declared.types
            for name, value in kind.values.items()
        }
        self.handles = {"rill_handle", *(n for n, x in types.items() if x.typedef == "rill_handle")}
        self.enums = {name: x for name, x in types.items() if x.constants and x.typedef}
        self.callbacks = {"function", *(name for name, x in types.items() if "(*)" in x.typedef)}
        self.structs = {
            name: [slot_of(field.declared, field.name) for field in kind.fields]
            for name, kind in types.items()
            if kind.fields
        }
        self.functions = [function_of(x) for x in declared.functions if x.returns == "rill_status"]
        self._classes: dict[str, Any] = {}

    def c_type(self, slot: Slot) -> Any:
        if slot.stars or slot.type in self.callbacks:
            return ctypes.c_void_p
        if slot.type in self.handles:
            return ctypes.c_uint64
        if slot.type in self.enums:
            return ctypes.c_int32
        return self.struct(slot.type) if slot.type in self.structs else NUMBERS[slot.type]

    def struct(self, name: str) -> Any:
        if name not in self._classes:
            fields = [(field.name, self.c_type(field)) for field in self.structs[name]]
            self._classes[name] = type(name, (ctypes.Structure,), {"_fields_": fields})
        return self._classes[name]

    def is_sized(self, name: str) -> bool:
        return name in self.structs and self.structs[name][0] == Slot("size", "uint64_t")

    def is_output(self, slot: Slot) -> bool:
        """For a parameter. A struct without a size is not Rill's to fill."""
        if slot.stars != 1:
            return slot.stars > 1
        is_given = slot.name in ("context", "native") or slot.type in self.structs
        return not slot.is_const and (self.is_sized(slot.type) or not is_given)
