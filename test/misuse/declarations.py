"""The C API, as its headers declare it."""

import ctypes
import re
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

INCLUDE = Path(__file__).resolve().parents[2] / "include"
NUMBERS = {
    "_Bool": ctypes.c_bool,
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

    def pointee(self) -> "Slot":
        return replace(self, stars=self.stars - 1)


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[Slot, ...]
    comments: str


def parse_slot(text: str) -> Slot:
    if callback := re.search(r"\(\*(\w+)\)", text):
        return Slot(callback[1], "function")
    parts = re.fullmatch(r"\s*(const )?(?:struct )?(\w+) ?(\**)(?: const\*)? ?(\w+)\s*", text)
    if not parts:
        raise ValueError(f"cannot parse the declaration '{text}'")
    return Slot(parts[4], parts[2], text.count("*"), bool(parts[1]))


def parse_fields(body: str) -> list[Slot]:
    fields = []
    for text in filter(str.strip, body.split(";")):
        first, *others = [text] if "(" in text else text.split(",")
        field = parse_slot(first)
        fields += [field, *(replace(field, name=other.strip()) for other in others)]
    return fields


def comments_on(name: str, headers: list[str]) -> str:
    """Those before it that are in its own paragraph, or in none of another declaration."""
    for header in headers:
        if found := re.search(rf"RILL_API \w+ {name}\(", header):
            *earlier, own = header[: found.start()].split("\n\n")
            text = "".join(each for each in earlier if not each.endswith(";")) + own
            return " ".join(re.findall(r"/\*.*?\*/", text, re.DOTALL))
    return ""


def preprocess(compiler: str) -> str:
    command = [compiler, "-E", "-P", f"-I{INCLUDE}", "-xc", str(INCLUDE / "rill" / "rill.h")]
    return " ".join(subprocess.check_output(command, text=True).split())


class Api:
    def __init__(self, text: str) -> None:
        headers = [path.read_text() for path in (INCLUDE / "rill").glob("*.h")]
        self.constants = {name: int(n) for name, n in re.findall(r"(RILL_\w+) = (\d+)", text)}
        self.handles = {"rill_handle", *re.findall(r"typedef rill_handle (\w+);", text)}
        self.enums = {
            name: [int(value) for value in re.findall(r"= (\d+)", body)]
            for name, body in re.findall(r"typedef int32_t (rill_\w+); enum \{(.*?)\}", text)
        }
        self.callbacks = {"function", *re.findall(r"typedef \w+ \(\*(rill_\w+)\)", text)}
        self.structs = {
            name: parse_fields(body)
            for name, body in re.findall(r"typedef struct (rill_\w+) \{(.*?)\}", text)
        }
        declared = re.findall(r'"default"\)\)\) ([^;(]*?) ?(rill_\w+)\((.*?)\);', text)
        if len(declared) != text.count('visibility("default")'):
            raise ValueError("a function's declaration was not understood")
        self.functions = [
            Function(name, tuple(map(parse_slot, slots.split(","))), comments_on(name, headers))
            for result, name, slots in declared
            if result == "rill_status"
        ]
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
