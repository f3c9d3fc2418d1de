"""Makes the objects that a call's values stand for, calls, and cleans up."""

import ctypes
import io
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from api import Api, Function, Slot
from values import Handle, Made, Returns, handles_in

LIST_ROOM = 80  # a list repeats to this length, so that a count of 33 reads no further
UNTOUCHED = b"\xa5" * 4096
POOL_LIMIT = 1 << 28  # keeps a spoiled size from taking the machine's memory
POINTER = ctypes.c_void_p
HANDLES = ctypes.POINTER(ctypes.c_uint64)
TASK_CODE = ctypes.CFUNCTYPE(ctypes.c_int32, POINTER, POINTER)
TRACED = ctypes.CFUNCTYPE(ctypes.c_int32, HANDLES, HANDLES, ctypes.c_int32, POINTER)
TRANSFER = ctypes.CFUNCTYPE(ctypes.c_int64, POINTER, POINTER, ctypes.c_int64)
NPY_HEADER = b"{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2)}\n"
NPY = b"\x93NUMPY\1\0" + len(NPY_HEADER).to_bytes(2, "little") + NPY_HEADER + bytes(16)
CALLBACKS: list[Any] = []


class Result(NamedTuple):
    status: str
    message: str
    has_written: bool  # to its results


class Library:
    """librill's functions, without their prefix. One that fails raises."""

    def __init__(self, api: Api, path: str) -> None:
        self.raw = ctypes.CDLL(path)
        self.raw.rill_last_error.restype = self.raw.rill_status_name.restype = ctypes.c_char_p
        for function in api.functions:
            raw = getattr(self.raw, function.name)
            raw.argtypes = [api.c_type(slot) for slot in function.parameters]
            setattr(self, function.name.removeprefix("rill_"), self._checked(raw))

    def _checked(self, raw: Any) -> Any:
        def call(*arguments: Any) -> None:
            if raw(*arguments) != 0:
                raise RuntimeError(self.message())

        return call

    def message(self) -> str:
        return self.raw.rill_last_error().decode(errors="replace")

    def new(self, function: str, *arguments: Any) -> int:
        result = ctypes.c_uint64()
        getattr(self, function)(ctypes.byref(result), *arguments)
        return result.value


class Caller:
    def __init__(self, api: Api, rill: Any, backends: list[str], path: Path) -> None:
        """The second backend, if there is one, is for foreign handles."""
        self.api, self.rill, self.path = api, rill, path
        self.backend = backends[0].encode()
        self.devices = [rill.new("get_device", name.encode(), 0) for name in backends]
        self.undo = ExitStack()
        self.idle_code = self.callback(TASK_CODE, lambda *_: 0)
        self.reset()

    def reset(self) -> None:
        """Undoes what a call may have set."""
        self.rill.set_device(self.devices[0])
        self.rill.set_thread_device(0)
        self.rill.set_thread_blocking_hooks(None)
        self.rill.set_fork_blocking_hooks(None)
        for device in self.devices:
            self.rill.set_current_stream(0, device)
            self.rill.set_allocator(0, device)
            self.rill.set_pool_limit(POOL_LIMIT, device)
        self.rill.raw.rill_capture_abort(0)

    def bytes_in_use(self) -> int:
        stats = self.api.struct("rill_stats")(ctypes.sizeof(self.api.struct("rill_stats")))
        total = 0
        for device in self.devices:
            self.rill.synchronize(device)
            self.rill.get_stats(ctypes.byref(stats), device)
            total += stats.bytes_in_use
        return total

    def own(self, function: str, *arguments: Any) -> int:
        handle = self.rill.new(function, *arguments)
        self.undo.callback(self.rill.raw.rill_release, handle)
        return handle

    def keep(self, memory: Any) -> int:
        self.undo.callback(id, memory)
        return ctypes.addressof(memory)

    def callback(self, signature: Any, code: Any) -> int | None:
        """It lasts as long as the process, since Rill may call a deleter much later."""
        CALLBACKS.append(signature(code))
        return ctypes.cast(CALLBACKS[-1], POINTER).value

    def make_array(self, wanted: Handle, device: int) -> int:
        if wanted.shape is None:
            (value,) = wanted.values
            parts = (value.real, value.imag) if wanted.dtype == "complex" else (value,)
            return self.own(f"scalar_{wanted.dtype}", *parts)
        host, dtype = wanted.elements, self.api.constants[f"RILL_{wanted.dtype.upper()}"]
        shape = (ctypes.c_int64 * 32)(*wanted.shape)
        self.rill.set_thread_device(device)
        try:
            return self.own("from_host", host, dtype, len(wanted.shape), shape, None)
        finally:
            self.rill.set_thread_device(0)

    def make_graph(self, device: int) -> int:
        stream = self.own("stream_create", device)
        self.rill.capture_begin(stream)
        return self.own("capture_end", stream)

    def make_kernel(self) -> int:
        """It takes an input and an output, and does nothing."""
        parameters = [{"name": b"x", "role": 1}, {"name": b"y", "role": 2}]
        kernel = {"name": b"idle", "parameters": parameters, "count": 2, "source": b";"}
        slot = Slot("definition", "rill_kernel_definition", 1)
        return self.own("kernel_create", self.convert(slot, kernel | {"host": self.idle_code}))

    def make_handle(self, wanted: Handle) -> int:
        device = self.devices[wanted.is_foreign]
        handle = {
            "rill_array": lambda: self.make_array(wanted, device),
            "rill_device": lambda: device,
            "rill_stream": lambda: self.own("stream_create", device),
            "rill_event": lambda: self.own("event_record", self.own("current_stream", device)),
            "rill_allocator": lambda: self.own("pool_allocator", device),
            "rill_generator": lambda: self.own("generator_create", 1),
            "rill_host_buffer": lambda: self.own("host_buffer_create", device, 64),
            "rill_graph": lambda: self.make_graph(device),
            "rill_scope": lambda: self.own("scope_begin"),
            "rill_kernel": self.make_kernel,
        }[wanted.kind]()
        if wanted.is_released:
            self.rill.release(handle)
        return handle

    def make(self, wanted: Made) -> Any:
        if wanted is Made.NATIVE_STREAM:
            return self.rill.new("stream_native", self.make_handle(Handle("rill_stream")))
        if wanted is Made.MEMORY:
            return self.keep((ctypes.c_int64 * 512)())
        if wanted is Made.BACKEND:
            return self.convert(None, self.backend)
        if wanted is Made.PATH:
            self.path.write_bytes(NPY)
            return self.convert(None, bytes(self.path))
        if wanted is Made.READ:
            file = io.BytesIO(NPY)
            return self.callback(
                TRANSFER, lambda _, to, n: file.readinto((ctypes.c_char * n).from_address(to))
            )
        if wanted is Made.WRITE:
            return self.callback(TRANSFER, lambda _context, _bytes, n: n)
        return self.callback(TRACED, lambda result, x, *_: self.rill.raw.rill_retain(result, x[0]))

    def make_struct(self, name: str, value: dict[str, Any]) -> Any:
        """Zeros follow it, for a size from a later version."""
        kind = self.api.struct(name)
        made = kind.from_buffer(bytearray(512))
        if self.api.is_sized(name):
            made.size = ctypes.sizeof(kind)
        for field in self.api.structs[name]:
            if field.name in value:
                setattr(made, field.name, self.convert(field, value[field.name]))
        return made

    def convert(self, slot: Any, value: Any) -> Any:
        if isinstance(value, Handle):
            return self.make_handle(value)
        if isinstance(value, Made):
            return value if value is Made.FRAME else self.make(value)
        if isinstance(value, Returns):
            return self.callback(ctypes.CFUNCTYPE(ctypes.c_int64), lambda: value.value)
        if isinstance(value, bytes):
            return self.keep(ctypes.create_string_buffer(value))
        if isinstance(value, dict):
            made = self.make_struct(slot.type, value)
            return self.keep(made) if slot.stars else made
        if isinstance(value, list):
            items = [self.convert(slot.pointee(), item) for item in value]
            items += items[-1:] * (LIST_ROOM - len(items))
            return self.keep((self.api.c_type(slot.pointee()) * LIST_ROOM)(*items))
        return value

    def invoke(self, function: Function, arguments: list[Any]) -> tuple[int, str]:
        if Made.FRAME in arguments:
            return self.invoke_in_task(function, arguments)
        if function.name in ("rill_capture_end", "rill_capture_abort"):
            self.rill.raw.rill_capture_begin(arguments[-1])
        status = getattr(self.rill.raw, function.name)(*arguments)
        message = self.rill.message() if status else ""
        if function.name.startswith("rill_capture"):
            self.rill.raw.rill_capture_abort(arguments[-1])
        return status, message

    def invoke_in_task(self, function: Function, arguments: list[Any]) -> tuple[int, str]:
        results = []

        def run(_: int, frame: int) -> int:
            results.append(
                self.invoke(function, [frame if a is Made.FRAME else a for a in arguments])
            )
            return 0

        task = {"name": b"misuse", "run": self.callback(TASK_CODE, run)}
        self.rill.task_submit(self.convert(Slot("task", "rill_task", 1), task), None)
        self.rill.synchronize(0)
        return results[0]

    def use_results(self, slot: Slot, output: Any) -> tuple[int, str]:
        """Runs the work behind them, where a bad argument may yet do harm, and gives them back."""
        words = HANDLES.from_buffer(ctypes.pointer(output))
        failure = (0, "")
        if slot.type == "rill_dlpack":
            tensor = self.api.struct("rill_dlpack").from_address(words[0])
            ctypes.CFUNCTYPE(None, POINTER)(tensor.deleter)(words[0])
        for index in range(len(UNTOUCHED) // 8 if slot.type in self.api.handles else 0):
            if words[index].to_bytes(8, "little") == UNTOUCHED[:8]:
                break
            handle = ctypes.c_uint64(words[index])
            if slot.type == "rill_array" and self.is_on_host(handle):
                status = self.rill.raw.rill_eval(ctypes.byref(handle), 1)
                failure = (status, self.rill.message()) if status else failure
            self.rill.release(handle)
        return failure

    def is_on_host(self, handle: Any) -> bool:
        """Elsewhere each result would need a kernel of its own."""
        return self.backend == b"cpu" and self.rill.new("array_device", handle) == self.devices[0]

    def call(self, function: Function, values: list[Any]) -> Result:
        with self.undo:
            arguments, outputs = [], []
            for slot, value in zip(function.parameters, values, strict=True):
                if value is Made.OUTPUT and not self.api.is_sized(slot.type):
                    outputs.append((slot, ctypes.create_string_buffer(UNTOUCHED, len(UNTOUCHED))))
                    arguments.append(ctypes.addressof(outputs[-1][1]))
                else:
                    arguments.append(self.convert(slot, {} if value is Made.OUTPUT else value))
            status, message = self.invoke(function, arguments)
            has_written = any(
                # Text that does not fit still has its length reported.
                output.raw != UNTOUCHED and slot.name != "length"
                for slot, output in outputs
            )
            if status == 0:
                if function.parameters[-1].type != "rill_options":
                    self.reset()
                for slot, output in outputs:
                    late, text = self.use_results(slot, output)
                    if late == self.api.constants["RILL_ERROR_INTERNAL"]:
                        status, message = late, text
                # The host memory of this call is about to go.
                self.rill.raw.rill_synchronize(0)
                if any(handle.is_foreign for handle in handles_in(values)):
                    self.rill.raw.rill_synchronize(self.devices[-1])
        return Result(self.rill.raw.rill_status_name(status).decode(), message, has_written)
