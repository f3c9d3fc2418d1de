"""Arguments as plain values, and likely valid ones for a parameter of any type and name.

A list is a C array, a dict a struct, and None is NULL. The classes below stand for what is made
anew for each call.
"""

import enum
from dataclasses import dataclass
from typing import Any

from declarations import Api, Slot


class Made(enum.Enum):
    OUTPUT = enum.auto()  # room for results
    MEMORY = enum.auto()  # zeroed host memory
    PATH = enum.auto()  # of a .npy file
    BACKEND = enum.auto()  # the name of the one in use
    FRAME = enum.auto()  # of a task, in which the call is then made
    NATIVE_STREAM = enum.auto()
    CALLBACK = enum.auto()  # returns 0
    TRACED_FUNCTION = enum.auto()  # returns its first argument


@dataclass(frozen=True)
class Handle:
    kind: str
    dtype: str = "FLOAT32"
    shape: tuple[int, ...] | None = (2, 2)  # None for a weak scalar
    is_released: bool = False
    is_foreign: bool = False  # on the other device

    def __repr__(self) -> str:
        state = "released " * self.is_released + "foreign " * self.is_foreign
        return state + (f"{self.dtype} {self.shape}" if self.kind == "rill_array" else self.kind)

    @property
    def has_device(self) -> bool:
        return self.shape is not None and self.kind != "rill_generator"


def array(dtype: str, *shape: int) -> Handle:
    return Handle("rill_array", dtype, shape)


def scalar(dtype: str) -> Handle:
    return Handle("rill_array", dtype, None)


ARRAYS = [
    array("FLOAT32", 2, 2),
    array("INT64", 2),
    scalar("INT64"),
    array("INT64", 2, 2),
    array("FLOAT32", 2),
    array("FLOAT32", 3),
    array("FLOAT32"),
    array("BOOL", 2, 2),
    array("FLOAT32", 1, 2, 2),
]
MADE_BY_TYPE = {
    "function": Made.CALLBACK,
    "rill_traced_function": Made.TRACED_FUNCTION,
    "rill_task_frame": Made.FRAME,
}
# Where the type says too little.
BY_NAME = {
    "rank": [2, 0],
    "ndim": [2],
    "count": [2, 1],
    "capacity": [4096],
    "shape": [[2, 2], [1, 1], [4, 1]],
    "strides": [[2, 1]],
    "footprint": [None],  # spoiled sizes would promise more of it than there is
    "reserved": [0],
    "offset": [0],
    "byte_offset": [0],
    "flags": [0],
    "path": [Made.PATH],
    "subscripts": [b"ij,jk"],
    "native": [Made.NATIVE_STREAM],
    "context": [None],
    "manager_ctx": [None],
    "device_id": [0],
    "code": [2],
    "bits": [32],
}


def is_output(api: Api, slot: Slot) -> bool:
    """For a parameter. A struct without a size is not Rill's to fill."""
    if slot.stars != 1:
        return slot.stars > 1
    is_given = slot.name in ("context", "native") or slot.type in api.structs
    return not slot.is_const and (api.is_sized(slot.type) or not is_given)


def candidates(api: Api, slot: Slot) -> list[Any]:
    """The likeliest comes first."""
    if slot.type in MADE_BY_TYPE:
        return [MADE_BY_TYPE[slot.type]]
    if slot.type == "rill_options":
        return [{}]
    if slot.type in api.structs:
        return struct_candidates(api, slot)
    if slot.type in api.handles:
        handles = ARRAYS if slot.type in ("rill_array", "rill_handle") else [Handle(slot.type)]
        return [[each, each] for each in handles] if slot.stars else [*handles, 0]
    if slot.type == "rill_dtype":
        return [api.constants["RILL_FLOAT32"], api.constants["RILL_INT64"]]
    if slot.type in api.enums:
        return api.enums[slot.type]
    named = BY_NAME.get(slot.name, [])
    if named and isinstance(named[0], int) == (slot.stars == 0):
        return named
    if slot.stars == 0:
        return [0, 1] if slot.type.lower().endswith("bool") else [1, 0, 2]
    if slot.type in ("char", "void"):
        return [Made.BACKEND if slot.type == "char" else Made.MEMORY]
    return [[0, 1], [1, 1], [1, 0], [2, 2]]


def struct_candidates(api: Api, slot: Slot) -> list[Any]:
    fields = api.structs[slot.type][api.is_sized(slot.type) :]
    choices = {field.name: candidates(api, field) for field in fields}
    if slot.type == "rill_index_item":
        choices["kind"] = [api.constants["RILL_ITEM_ARRAY"]]  # no other reads the handle
    usual = {name: values[0] for name, values in choices.items()}
    others = [usual | {name: value} for name, values in choices.items() for value in values[1:]]
    is_list = slot.stars and slot.is_const and not api.is_sized(slot.type)
    return [[each, each] if is_list else each for each in (usual, *others)]


def handles_in(value: Any) -> list[Handle]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [handle for each in value for handle in handles_in(each)]
    return [value] if isinstance(value, Handle) else []
