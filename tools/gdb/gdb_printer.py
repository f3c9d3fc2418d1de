"""Makes gdb show a rill::Array's type, shape and values. In gdb: source gdb_printer.py

The values are on a device, or not computed yet, so it asks the stopped program for them. Where it
cannot call the program, as in a core file, it shows the handle.
"""

import struct

import gdb
import gdb.types

MAX_RANK = 32


def call(function: str, *arguments: int) -> int:
    """Every argument of these functions fits a register, so they need no debugging information."""
    types = ", ".join(["unsigned long"] * len(arguments))
    values = ", ".join(f"{argument}UL" for argument in arguments)
    result = "unsigned long" if function == "calloc" else "int"
    return int(gdb.parse_and_eval(f"(({result} (*)({types})) {function})({values})"))


def ask(scratch: int, layout: str, function: str, *arguments: int) -> tuple[int, ...]:
    if call(function, scratch, *arguments) != 0:
        raise ValueError(gdb.parse_and_eval("((char* (*)(void)) rill_last_error)()").string())
    return struct.unpack(
        layout, gdb.selected_inferior().read_memory(scratch, struct.calcsize(layout))
    )


def text_at(address: int) -> str:
    return gdb.Value(address).cast(gdb.lookup_type("char").pointer()).string()


def is_inside_rill() -> bool:
    frame = gdb.newest_frame()
    while frame is not None and "/librill" not in (gdb.solib_name(frame.pc()) or ""):
        frame = frame.older()
    return frame is not None


def describe(handle: int) -> str:
    if is_inside_rill():
        raise ValueError("this thread is inside a call of Rill's")  # and may hold its lock
    scratch = call("calloc", MAX_RANK, 8)
    try:
        (dtype,) = ask(scratch, "i", "rill_array_dtype", handle)
        (rank,) = ask(scratch, "i", "rill_array_rank", handle)
        shape = ask(scratch, f"{rank}q", "rill_array_shape", MAX_RANK, handle)
        name = text_at(*ask(scratch, "P", "rill_dtype_name", dtype))
        values = text_at(*ask(scratch, "P", "rill_format", handle, 0))
    finally:
        call("free", scratch)
    return f"{name} {shape}" + ("\n" if "\n" in values else " ") + values


class ArrayPrinter:
    def __init__(self, value: gdb.Value) -> None:
        self.handle = int(value["handle_"])

    def to_string(self) -> str:
        if self.handle == 0:
            return "no array"
        try:
            return describe(self.handle)
        except (gdb.error, ValueError) as error:
            return f"array {self.handle:#x} ({error})"


def find_printer(value: gdb.Value) -> ArrayPrinter | None:
    name = gdb.types.get_basic_type(value.type).tag
    if name not in ("rill::v1::Array", "rill::v1::Picked"):
        return None
    is_reference = value.type.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
    return ArrayPrinter(value.referenced_value() if is_reference else value)


gdb.pretty_printers.append(find_printer)
