"""Arguments as plain values.

A list is a C array, a dict a struct, and None is NULL. The classes below stand for what is made
anew for each call.
"""

import enum
import functools
import math
import struct
from dataclasses import dataclass
from typing import Any

FLOAT_FORMATS = {
    "float16": "e",
    "float32": "f",
    "float64": "d",
    "complex64": "f",
    "complex128": "d",
}


class Made(enum.Enum):
    OUTPUT = enum.auto()  # room for results
    MEMORY = enum.auto()  # zeroed host memory
    PATH = enum.auto()  # of a .npy file
    BACKEND = enum.auto()  # the name of the one in use
    FRAME = enum.auto()  # of a task, in which the call is then made
    NATIVE_STREAM = enum.auto()
    TRACED_FUNCTION = enum.auto()  # returns its first argument
    READ = enum.auto()  # a callback that gives a .npy file
    WRITE = enum.auto()  # a callback that takes every byte


@dataclass(frozen=True)
class Returns:
    """A callback that does nothing else."""

    value: int


@functools.cache
def packed(dtype: str, value: complex) -> bytes:
    if dtype == "bfloat16":
        return packed("float32", value)[2:]
    if dtype in FLOAT_FORMATS:
        parts = [value.real, value.imag] if dtype.startswith("complex") else [value.real]
        return struct.pack(FLOAT_FORMATS[dtype] * len(parts), *parts)
    if dtype == "bool":
        return bytes([value != 0])
    bits = int(dtype.lstrip("uint"))
    whole = int(value.real) if math.isfinite(value.real) else 0
    return (whole % 2**bits).to_bytes(bits // 8, "little")


@dataclass(frozen=True)
class Handle:
    kind: str
    dtype: str = "float32"
    shape: tuple[int, ...] | None = (2, 2)  # None for a weak scalar
    values: tuple[complex, ...] = (1, 0, 0, 1)  # which repeat if they are too few
    is_released: bool = False
    is_foreign: bool = False  # on the other device

    def __repr__(self) -> str:
        state = "released " * self.is_released + "foreign " * self.is_foreign
        return state + (f"{self.dtype} {self.shape}" if self.kind == "rill_array" else self.kind)

    @property
    def has_device(self) -> bool:
        placeless = "rill_generator", "rill_kernel", "rill_scope"
        return self.shape is not None and self.kind not in placeless

    @functools.cached_property
    def elements(self) -> bytes:
        size = math.prod(self.shape)
        once = b"".join([packed(self.dtype, value) for value in self.values[:size]])
        return once * (size // len(self.values) + 1)


def array(dtype: str, *shape: int) -> Handle:
    return Handle("rill_array", dtype, shape)


def scalar(value: complex) -> Handle:
    return Handle("rill_array", type(value).__name__, None, (value,))


def handles_in(value: Any) -> list[Handle]:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return [handle for each in value for handle in handles_in(each)]
    return [value] if isinstance(value, Handle) else []
