"""Functions that Rill calls once and records: graphs, and the user's own reductions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Unpack

from . import _core
from ._devices import Device
from ._streams import Stream, current_stream
from ._task_gate import gate
from ._typing import Array, ArrayLike, DTypeLike, Options


class Graph:
    """Recorded work, from `capture`. Each replay overwrites `outputs`, which have no values before
    the first."""

    def __init__(self, handle: _core.Handle, outputs: tuple[Array, ...]) -> None:
        self._handle = handle
        self._task_device: Device | None = None  # if it may have recorded a task
        self.outputs = outputs

    def replay(self, *, stream: Stream | None = None) -> tuple[Array, ...]:
        """Queues the work on its inputs' current contents, and returns `outputs`."""
        if self._task_device is None:
            _core.graph_replay(self._handle.value, stream)
        else:
            with gate.submitting(self._task_device):
                _core.graph_replay(self._handle.value, stream)
        return self.outputs


def _as_outputs(result: Any) -> tuple[Array, ...]:
    outputs = () if result is None else result if isinstance(result, tuple | list) else (result,)
    if not all(isinstance(output, Array) for output in outputs):
        kinds = ", ".join(type(output).__name__ for output in outputs)
        raise TypeError(f"the function returned {kinds}, not arrays or None")
    return tuple(outputs)


def capture(function: Callable[..., Any], /, *arrays: Array) -> Graph:
    """Records the work of `function(*arrays)` without running it.

    The function returns an array, several or None, and may write to existing arrays. To give a
    replay new input, assign to the arrays. Reading a value on the host cannot be recorded.

    function: The steps to record.
    arrays: Its arguments.
    """
    for array in arrays:
        if not isinstance(array, Array):
            kind = type(array).__name__
            raise TypeError(f"a replay could not follow a {kind}; pass rill.asarray of it")
    stream = current_stream(arrays[0].device if arrays else None)
    submissions = gate.submissions
    graph = Graph(*_core.capture(stream._handle.value, lambda: _as_outputs(function(*arrays))))
    if gate.submissions != submissions:
        graph._task_device = stream.device
    return graph


def transform_reduce(
    transform: Callable[..., ArrayLike] | None,
    combine: Callable[[Array, Array], ArrayLike],
    /,
    *arrays: ArrayLike,
    initial: ArrayLike | None = None,
    dtype: DTypeLike | None = None,
    **options: Unpack[Options],
) -> Array:
    """Combines `transform(*elements)` over the broadcast arrays, in row-major order, in one pass.

    Both functions are called once, on symbolic 0-d arrays, and use elementwise operations alone.
    `combine` must be associative, and need not be commutative. `transform` may be None for one
    array, and `initial` is needed if there are no elements.

    arrays: The inputs, which broadcast together.
    """
    return _core.transform_reduce(arrays, transform, combine, initial, dtype, options)
