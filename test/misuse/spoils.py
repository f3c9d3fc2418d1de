"""The ways to spoil an argument of a valid call, by its type and name, and what must come of it."""

import enum
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from declarations import Api, Function, Slot
from values import Handle, array, handles_in, is_output, scalar


class Outcome(enum.Enum):
    EITHER = "success or a refusal"
    SUCCESS = "success"
    REFUSAL = "a refusal"
    HANDLE = "RILL_ERROR_HANDLE"
    MISMATCH = "RILL_ERROR_DEVICE_MISMATCH"


# The way to the spoiled part, its new value, the whole argument with it, and the outcome.
Spoil = tuple[str, Any, Any, Outcome]
Changes = Iterator[tuple[Any, Outcome]]

SIZE = re.compile(r"rank|ndim|count|capacity|(\w+_)?(bytes|length)|rows|columns|bins|shape")
AXIS = re.compile(r"ax[ie]s\d?")
ODD_ARRAYS = [
    scalar("BOOL"),
    scalar("FLOAT64"),
    array("FLOAT32"),
    array("INT64", 0),
    array("FLOAT32", 0, 2),
    array("FLOAT32", 2, 0),
    array("UINT8", 0, 2**61),
    array("UINT8", 2**61, 0),
    array("FLOAT32", *[1] * 32),
    array("INT64", *[1] * 32),
    array("BOOL", 2, 2),
    array("UINT64", 2, 2),
    array("BFLOAT16", 2, 2),
    array("COMPLEX128", 2, 2),
]


class Spoiler:
    def __init__(self, api: Api, function: Function, valid: list[Any], has_other: bool) -> None:
        self.api, self.function, self.has_other = api, function, has_other
        types = [slot.type for slot in function.parameters]
        self.placed = sum(handle.has_device for handle in handles_in(valid))
        # Questions may be asked about arrays of any devices, and one operation moves them.
        may_mix = "rill_options" not in types or "rill_device" in types
        self.mixing = Outcome.EITHER if may_mix else Outcome.MISMATCH

    def of_parameter(self, slot: Slot, valid: Any) -> Iterator[Spoil]:
        if not is_output(self.api, slot):
            yield from self.within(slot, valid, slot.name)
            return
        # Only a function with several results may be asked to leave one out.
        has_several = sum(is_output(self.api, each) for each in self.function.parameters) > 1
        yield slot.name, None, None, Outcome.EITHER if has_several else Outcome.REFUSAL
        if self.api.is_sized(slot.type):
            for size in (0, 12, 2**63):
                yield f"{slot.name}.size", size, {"size": size}, Outcome.REFUSAL

    def within(self, slot: Slot, valid: Any, path: str) -> Iterator[Spoil]:
        for value, outcome in self.whole(slot, valid, is_part=path != slot.name):
            if value != valid:
                yield path, value, value, outcome
        if isinstance(valid, list):
            for way, value, item, outcome in self.within(slot.pointee(), valid[0], f"{path}[0]"):
                yield way, value, [item, *valid[1:]], outcome
        elif isinstance(valid, dict):
            for field in self.api.structs[slot.type]:
                given = valid.get(field.name)
                for way, value, item, outcome in self.within(field, given, f"{path}.{field.name}"):
                    yield way, value, valid | {field.name: item}, outcome

    def whole(self, slot: Slot, valid: Any, is_part: bool) -> Changes:
        if slot.stars or slot.type in self.api.callbacks:
            yield from self.of_pointer(slot, valid, is_part)
        elif slot.type in self.api.handles:
            yield from self.of_handle(slot, valid, is_part)
        elif slot.type in self.api.enums:
            yield from ((value, Outcome.REFUSAL) for value in (-1, 2**20, -(2**31)))
            yield from ((value, Outcome.EITHER) for value in self.api.enums[slot.type])
        elif slot.type == "double":
            yield from ((value, Outcome.EITHER) for value in (math.nan, math.inf, -1, 0, 1e300))
        elif slot == Slot("size", "uint64_t"):
            yield from ((size, Outcome.REFUSAL) for size in (0, 12, 2**63))
        elif bits := re.fullmatch(r"u?int(\d+)_t", slot.type):
            is_order = slot == Slot("rank", "int64_t")  # among sorted values, not of a shape
            yield from self.of_integer("order" if is_order else slot.name, int(bits[1]))

    def unless_documented(self, word: str) -> Outcome:
        is_documented = re.search(rf"(?<![\w.-]){word}(?![\w-])", self.function.comments)
        return Outcome.EITHER if is_documented else Outcome.REFUSAL

    def of_pointer(self, slot: Slot, valid: Any, is_part: bool) -> Changes:
        if slot.type == "rill_options":
            yield None, Outcome.SUCCESS
            yield {"size": 8, "out": 1, "stream": 1, "dtype": -1}, Outcome.SUCCESS
            yield {"size": 256}, Outcome.SUCCESS
        elif is_part or slot.name == "hooks":
            yield None, Outcome.EITHER
        else:
            yield None, self.unless_documented("NULL")
        if slot.type == "char":
            yield from ((text, Outcome.EITHER) for text in (b"", b"/%s%n\xff" * 1000))
        if slot.type == "int64_t" and valid is not None:
            yield [2**62] * 2, Outcome.REFUSAL if slot.name == "shape" else Outcome.EITHER
            yield [2**25] * 2, Outcome.EITHER

    def of_handle(self, slot: Slot, valid: Any, is_part: bool) -> Changes:
        kind = "rill_array" if slot.type == "rill_handle" else slot.type
        usual = valid if isinstance(valid, Handle) else Handle(kind)
        yield from ((value, Outcome.HANDLE) for value in (1, 2**64 - 1))
        yield 0, Outcome.EITHER if is_part or kind == "rill_device" else self.unless_documented("0")
        if kind != "rill_device":
            yield replace(usual, is_released=True), Outcome.HANDLE
        others = sorted(self.api.handles - {"rill_handle", kind})
        for other in others[:1] if is_part else others:
            yield Handle(other), Outcome.SUCCESS if slot.type == "rill_handle" else Outcome.HANDLE
        has_company = self.placed > (isinstance(valid, Handle) and valid.has_device)
        if self.has_other and has_company and usual.has_device and kind != "rill_device":
            yield replace(usual, is_foreign=True), self.mixing
        if kind == "rill_array" and slot.name != "out":
            yield from ((odd, Outcome.EITHER) for odd in ODD_ARRAYS)

    def of_integer(self, name: str, bits: int) -> Changes:
        highest = 2 ** (bits - 1) - 1
        values = [-highest - 1, -3, -1, 0, 33, highest] + ([2**50, 2**62] if bits == 64 else [])
        if name == "count" and bits == 32:
            values.remove(highest)  # only the caller can know that its list is shorter
        for value in values:
            is_wrong = (
                (SIZE.fullmatch(name) and value < -1)
                or (AXIS.fullmatch(name) and not -33 < value < 33)
                or (name in ("rank", "ndim") and not 0 <= value <= 32)
                or (name == "reserved" and value != 0)
            )
            yield value, Outcome.REFUSAL if is_wrong else Outcome.EITHER
