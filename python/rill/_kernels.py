"""The user's own kernels."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy

from . import _core
from ._allocators import Allocator
from ._constants import KERNEL_ROLE
from ._devices import Device, current_device
from ._dtypes import dtype_code
from ._streams import Stream
from ._task_gate import gate
from ._tasks import TaskArray, run_code
from ._typing import Array, DTypeLike

_Names: TypeAlias = "Sequence[str] | Mapping[str, DTypeLike | None]"


def _parameters(role: str, names: _Names) -> list[tuple[str, int, int]]:
    if isinstance(names, str):
        raise TypeError(f"{role}s is a string, not a list of names")
    types = names if isinstance(names, Mapping) else {}
    parameters = []
    for name in names:
        dtype = types.get(name)
        code = 0 if dtype is None else dtype_code(dtype)
        parameters.append((_text(f"a name of {role}s", name), KERNEL_ROLE[role], code))
    return parameters


def _text(what: str, text: object) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{what} is {text!r}, not a string")
    if "\0" in text:
        raise ValueError(f"{what} has a null character")
    return text


def _host_code(host: Callable[..., object], roles: list[int]) -> Callable[..., tuple[int, str]]:
    written = KERNEL_ROLE["update"], KERNEL_ROLE["output"]

    def run(_stream: int, memories: list[tuple[Any, ...]], _workspace: int) -> tuple[int, str]:
        arrays = [
            TaskArray(fields, role in written, "cpu")
            for fields, role in zip(memories, roles, strict=True)
        ]

        def call() -> None:
            views = zip(map(numpy.asarray, arrays), roles, strict=True)
            host(*(x[()] if role == KERNEL_ROLE["scalar"] else x for x, role in views))

        return run_code(call, arrays)

    return run


def _place(arguments: tuple[Any, ...], out: Any, stream: Stream | None) -> Device:
    for x in (*arguments, *out) if isinstance(out, (tuple, list)) else (*arguments, out):
        if isinstance(x, Array):
            return x.device
    return stream.device if isinstance(stream, Stream) else current_device()


class Kernel:
    """Your own kernel. You write its body, and Rill makes its signature, compiles it and orders it.

    Each group of parameters is a list of names, or a dict from names to the types that they must
    have. In the body an array `x` is a pointer, with `x_type`, `x_size`, `x_rank`, `x_shape` and
    `x_strides`, and `rill_index()` is the number of the item.

    name: An identifier, for messages.
    source: The body, in the dialect that CUDA and OpenCL share.
    inputs: The arrays that it only reads.
    scalars: The single values that it takes. A typed one is converted to its type.
    updates: The arrays of which it may read and write any element.
    outputs: The arrays of which it sets every element.
    header: Functions, types and macros that come before the kernel.
    cuda: A body in CUDA C++, which takes the place of `source` on CUDA.
    opencl: A body in OpenCL C, which takes the place of `source` on OpenCL.
    host: What the CPU backend runs, as a task. It gets the inputs, scalars, updates and outputs as
        NumPy's arrays and scalars, and must neither keep them nor call Rill.
    strided: Whether views come as they are. Otherwise every array is row-major.
    """

    def __init__(
        self,
        name: str,
        source: str = "",
        *,
        inputs: _Names = (),
        scalars: _Names = (),
        updates: _Names = (),
        outputs: _Names = (),
        header: str = "",
        cuda: str = "",
        opencl: str = "",
        host: Callable[..., object] | None = None,
        strided: bool = False,
    ) -> None:
        if host is not None and not callable(host):
            raise TypeError(f"host is {host!r}, which cannot be called")
        groups = {"input": inputs, "scalar": scalars, "update": updates, "output": outputs}
        parameters = [x for role, names in groups.items() for x in _parameters(role, names)]
        texts = {"name": name, "source": source, "cuda": cuda, "opencl": opencl, "header": header}
        run = host and _host_code(host, [role for _, role, _ in parameters])
        checked = tuple(_text(what, text) for what, text in texts.items())
        self._launcher = _core.kernel_create(checked, parameters, bool(strided), run)
        self._has_host_code = host is not None

    def __call__(
        self,
        *arguments: Any,
        out: Array | tuple[Array, ...] | None = None,
        shape: int | Sequence[int] | None = None,
        items: int | None = None,
        group_size: int = 0,
        stream: Stream | None = None,
        allocator: Allocator | None = None,
    ) -> Any:
        """Launches it, and returns its output, a tuple of several, or None.

        arguments: The inputs, the scalars and the updates, in that order.
        out: An array for each output. By default they are new, with the first array's type unless
            they have their own.
        shape: The shape of new outputs. The default is the first array's.
        items: How many times the body runs. By default all the arrays must have one shape, and it
            runs once for each element.
        group_size: How many items share memory and barriers. The body then runs for whole groups,
            also past `items`. With 0 Rill chooses, and the body may use neither.
        """
        call = self._launcher, arguments, out, shape, items, group_size, stream, allocator
        if self._has_host_code and (device := _place(arguments, out, stream)).backend == "cpu":
            with gate.submitting(device):
                return _core.kernel_launch(*call)
        return _core.kernel_launch(*call)
