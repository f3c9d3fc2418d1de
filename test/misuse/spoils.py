"""The ways to spoil an argument of a valid call, by its kind and type, and what must come of it."""

import enum
import functools
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from api import Api, Function, Slot
from values import Handle, Made, Returns, array, handles_in, scalar

from spec import OPTIONS


class Outcome(enum.Enum):
    EITHER = "success or a refusal"
    SUCCESS = "success"
    REFUSAL = "a refusal"
    ARGUMENT = "RILL_ERROR_ARGUMENT"
    HANDLE = "RILL_ERROR_HANDLE"
    MISMATCH = "RILL_ERROR_DEVICE_MISMATCH"


# The way to the spoiled part, its new value, the whole argument with it, and the outcome.
Spoil = tuple[str, Any, Any, Outcome]
Changes = Iterator[tuple[Any, Outcome]]

# No kind says that a number is a size, and hand-written functions have no kinds.
SIZE = re.compile(r"rank|ndim|count|capacity|(\w+_)?(bytes|length)|rows|columns|bins|shape")
AXIS = re.compile(r"ax[ie]s\d?")
# As in NumPy, these take any number, and give nothing for a negative one.
TAKE_ANY_SIZE = ("bartlett", "blackman", "diag_indices", "hamming", "hanning", "kaiser")
PLACELESS = ("rill_device", "rill_generator", "rill_kernel", "rill_scope")
ODD_SHAPES = [
    array("float32"),
    array("int64", 0),
    array("float32", 2, 2),
    array("uint8", 0, 2**61),
    array("uint8", 2**61, 0),
    array("float32", *[1] * 32),
    array("int64", *[1] * 32),
]


@functools.cache
def odd_arrays(usual: Handle) -> list[Handle]:
    """Most keep the valid shape or type, so as to get past the checks of those."""
    shape = usual.shape or (2, 2)
    types = ("bool", "uint64", "bfloat16", "complex128")
    return [
        *ODD_SHAPES,
        *(replace(usual, dtype=dtype, shape=shape) for dtype in types),
        *(array("float32", *empty) for empty in ((0, *shape[1:]), (*shape[:-1], 0))),
    ]


class Spoiler:
    def __init__(self, api: Api, function: Function, valid: list[Any], has_other: bool) -> None:
        self.api, self.function, self.valid, self.has_other = api, function, valid, has_other
        self.places = {slot.name: place for place, slot in enumerate(function.parameters)}
        types = [slot.type for slot in function.parameters]
        self.placed = sum(handle.has_device for handle in handles_in(valid))
        # Questions may be asked about arrays of any devices, and one operation moves them.
        may_mix = "rill_options" not in types or "rill_device" in types
        self.mixing = Outcome.EITHER if may_mix else Outcome.MISMATCH

    def calls(self, slot: Slot) -> Iterator[tuple[str, list[Any], Outcome]]:
        """What is spoiled, all the arguments, and the outcome."""
        place, others = self.places[slot.name], list(self.valid)
        for argument in self.function.row.arguments:
            # Only the caller can know that a footprint is smaller than the other arguments say.
            is_footprint = argument.kind_name == "bytes" and not argument.counted_by
            if is_footprint and argument.name != slot.name:
                others[self.places[argument.name]] = None
        for path, part, value, outcome in self.of_parameter(slot, self.valid[place]):
            values = [*others[:place], value, *others[place + 1 :]]
            if isinstance(value, list) and (count := self.place_of_count(slot)) is not None:
                values[count] = values[count] or 1
            yield f"{path} = {part!r:.120}", values, outcome

    def place_of_count(self, slot: Slot) -> int | None:
        lists = (x for x in self.function.row.arguments if x.name == slot.name and x.counted_by)
        return next((self.places[x.count] for x in lists), None)

    def of_parameter(self, slot: Slot, valid: Any) -> Iterator[Spoil]:
        if not self.api.is_output(slot):
            yield from self.within(slot, valid, slot.name)
            return
        yield slot.name, None, None, Outcome.SUCCESS if slot.is_optional else Outcome.REFUSAL
        if self.api.is_sized(slot.type):
            for size in (0, 12, 2**63):
                yield f"{slot.name}.size", size, {"size": size}, Outcome.REFUSAL

    def within(self, slot: Slot, valid: Any, path: str) -> Iterator[Spoil]:
        for value, outcome in self.whole(slot, valid, is_part=path != slot.name):
            if value != valid:
                yield path, value, value, outcome
        is_left_out = not valid and slot.stars and slot.kind not in ("", "bytes")
        if is_left_out and not self.function.row.by_hand:
            valid = [0, 0]  # so that a list which the sample leaves out is spoiled too
        if isinstance(valid, list):
            for way, value, item, outcome in self.within(slot.pointee(), valid[0], f"{path}[0]"):
                yield way, value, [item, *valid[1:]], outcome
        elif isinstance(valid, dict):
            for field in self.api.structs[slot.type]:
                for way, value, item, outcome in self.of_field(slot, field, valid, path):
                    yield way, value, valid | {field.name: item}, outcome

    def of_field(self, slot: Slot, field: Slot, valid: Any, path: str) -> Iterator[Spoil]:
        way = f"{path}.{field.name}"
        is_option = slot.type == "rill_options" and field.name in OPTIONS
        if is_option and not self.function.row.takes(field.name):
            is_handle = field.type in self.api.handles
            sound = Handle(field.type) if is_handle else self.api.constants["RILL_FLOAT32"]
            yield from ((way, value, value, Outcome.ARGUMENT) for value in (sound, 2**20))
        else:
            yield from self.within(field, valid.get(field.name), way)

    def whole(self, slot: Slot, valid: Any, is_part: bool) -> Changes:
        if slot.stars or slot.type in self.api.callbacks:
            yield from self.of_pointer(slot, valid, is_part)
        elif slot.type in self.api.handles:
            yield from self.of_handle(slot, valid, is_part)
        elif constants := self.api.enums.get(slot.type):
            values = constants.values.values()
            # Those with no C++ enumeration may be flags, which can be joined.
            beyond = (max if constants.cpp else sum)(values) + 1
            yield from ((value, Outcome.REFUSAL) for value in (-1, beyond, 2**20, -(2**31)))
            yield from ((value, Outcome.EITHER) for value in values)
        elif slot.type == "bool":
            yield not valid, Outcome.EITHER
        elif slot.type == "double":
            yield from ((value, Outcome.EITHER) for value in (math.nan, math.inf, -1, 0, 1e300))
        elif slot == Slot("size", "uint64_t"):
            yield from ((size, Outcome.REFUSAL) for size in (0, 12, 2**63))
        elif bits := re.fullmatch(r"u?int(\d+)_t", slot.type):
            yield from self.of_integer(slot, int(bits[1]))

    def of_pointer(self, slot: Slot, valid: Any, is_part: bool) -> Changes:
        if slot.type == "rill_options":
            yield None, Outcome.SUCCESS
            yield {"size": 8, "out": 1, "stream": 1, "dtype": -1}, Outcome.SUCCESS
            yield {"size": 256}, Outcome.SUCCESS
        elif valid in (Made.READ, Made.WRITE):
            yield None, Outcome.REFUSAL
            yield from ((Returns(n), Outcome.REFUSAL) for n in (0, -5, 2**40, -(2**63)))
        else:
            yield None, Outcome.EITHER if is_part or slot.is_optional else Outcome.REFUSAL
        if slot.type in self.api.callbacks - {"function"}:  # these return a status
            yield Returns(self.api.constants["RILL_ERROR_CALLBACK"]), Outcome.REFUSAL
        if slot.type == "char":
            yield from ((text, Outcome.EITHER) for text in (b"", b"/%s%n\xff" * 1000))
        if slot.type == "int64_t":
            yield [2**62] * 2, Outcome.REFUSAL if slot.name == "shape" else Outcome.EITHER
            yield [2**25] * 2, Outcome.EITHER

    def of_handle(self, slot: Slot, valid: Any, is_part: bool) -> Changes:
        kind = "rill_array" if slot.type == "rill_handle" else slot.type
        usual = valid if isinstance(valid, Handle) else Handle(kind)
        yield from ((value, Outcome.HANDLE) for value in (1, 2**64 - 1))
        is_field = is_part and not slot.kind
        yield 0, Outcome.EITHER if is_field or slot.is_optional else Outcome.HANDLE
        if kind != "rill_device":
            yield replace(usual, is_released=True), Outcome.HANDLE
        others = sorted(self.api.handles - {"rill_handle", kind})
        for other in others[:1] if is_part else others:
            yield Handle(other), Outcome.SUCCESS if slot.type == "rill_handle" else Outcome.HANDLE
        has_company = self.placed > (isinstance(valid, Handle) and valid.has_device)
        if self.has_other and has_company and kind not in PLACELESS:
            stored = usual if usual.has_device else array("float32")
            yield replace(stored, is_foreign=True), self.mixing
        if kind == "rill_array" and slot.name != "out":
            weak = Outcome.REFUSAL if slot.kind in ("viewed", "target") else Outcome.EITHER
            yield from ((scalar(value), weak) for value in (True, 1.0))
            yield from ((odd, Outcome.EITHER) for odd in odd_arrays(usual))

    def of_integer(self, slot: Slot, bits: int) -> Changes:
        highest = 2 ** (bits - 1) - 1
        values = [-highest - 1, -3, -1, 0, 33, highest] + ([2**50, 2**62] if bits == 64 else [])
        if slot.kind == "count" or (slot.name, bits) == ("count", 32):
            values.remove(highest)  # only the caller can know that its list is shorter
        is_order = (slot.name, bits) == ("rank", 64)  # among sorted values, not of a shape
        name = "" if is_order or self.function.row.name in TAKE_ANY_SIZE else slot.name
        is_axis = slot.kind in ("axis", "axes") or AXIS.fullmatch(name)
        for value in values:
            is_wrong = (
                (SIZE.fullmatch(name) and value < -1)
                or (slot.kind == "count" and value < 0)
                or (is_axis and not -33 < value < 33)
                or (name in ("rank", "ndim") and not 0 <= value <= 32)
                or (name == "reserved" and value != 0)
            )
            yield value, Outcome.REFUSAL if is_wrong else Outcome.EITHER
