import operator
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import rill

pytestmark = pytest.mark.cpu_only

AS_IN_NUMPY: dict[type[Exception], list[Callable[[Any, Any], Any]]] = {
    TypeError: [
        lambda xp, x: x + "text",
        lambda xp, x: x & 1.5,
        lambda xp, x: operator.iadd(x, 0.5),
        lambda xp, x: xp.add(x),
        lambda xp, x: xp.add(x, x, out=[0]),
        lambda xp, x: xp.add(x, x, colour=1),
        lambda xp, x: xp.sum(x, colour=1),
        lambda xp, x: xp.sum(x, axis=1.5),
        lambda xp, x: xp.zeros(2.5),
        lambda xp, x: xp.zeros(None),
        lambda xp, x: xp.zeros(2, dtype="colour"),
        lambda xp, x: float(x),
        lambda xp, x: len(x.sum()),
        lambda xp, x: hash(x),
        lambda xp, x: x[1.5:],
        lambda xp, x: xp.asarray([1j], dtype=xp.float32),
    ],
    ValueError: [
        lambda xp, x: x + x.T,
        lambda xp, x: x @ x,
        lambda xp, x: x**-1,
        lambda xp, x: bool(x),
        lambda xp, x: x.item(),
        lambda xp, x: x.reshape(4),
        lambda xp, x: x.sum(axis=2),
        lambda xp, x: x[:0].max(),
        lambda xp, x: x[::0],
        lambda xp, x: operator.setitem(x, 0, [1, 2]),
        lambda xp, x: operator.delitem(x, 0),
        lambda xp, x: xp.broadcast_to(x, (2, 2, 3)).fill(0),
        lambda xp, x: xp.asarray([[1], [2, 3]]),
        lambda xp, x: xp.asarray([1, [2]]),
        lambda xp, x: xp.asarray([1], copy=False),
        lambda xp, x: xp.zeros(-1),
        lambda xp, x: xp.concat([]),
        lambda xp, x: xp.cumulative_sum(x),
        lambda xp, x: xp.take(x, [0], mode="colour"),
        lambda xp, x: xp.fft.fft(x, n=-1),
        lambda xp, x: xp.broadcast_shapes((2,), (3,)),
    ],
    IndexError: [
        lambda xp, x: x[2],
        lambda xp, x: x[2**70],
        lambda xp, x: x[0, 0, 0],
        lambda xp, x: x[..., ...],
        lambda xp, x: x[1.0],
        lambda xp, x: x["text"],
        lambda xp, x: x[x * 1.0],
        lambda xp, x: x[[True, False, True]],
        lambda xp, x: x[[0, 1], [0, 1, 2]],
        lambda xp, x: x[[5]].tolist(),
        lambda xp, x: x.sum(axis=2),
    ],
    OverflowError: [
        lambda xp, x: x + 2**63,
        lambda xp, x: xp.asarray([300], dtype=xp.int8),
        lambda xp, x: xp.asarray(-1, dtype=xp.uint8),
    ],
    MemoryError: [lambda xp, x: xp.empty(2**58)],
}


@pytest.mark.parametrize(
    ("exception", "steps"),
    [(exception, steps) for exception, cases in AS_IN_NUMPY.items() for steps in cases],
)
def test_exceptions_are_numpys(exception: type[Exception], steps: Callable[..., Any]) -> None:
    for xp in (np, rill):
        x = xp.arange(6).reshape(2, 3)
        with pytest.raises(exception):
            steps(xp, x)
        assert x.tolist() == [[0, 1, 2], [3, 4, 5]]


@pytest.mark.parametrize(
    "source", ["text", b"text", None, [None], {1}, np.array(["a"]), np.datetime64(1, "s")], ids=repr
)
def test_what_asarray_refuses(source: Any) -> None:
    with pytest.raises(TypeError):
        rill.asarray(source)


def test_a_list_that_holds_itself() -> None:
    endless: list[Any] = []
    endless.append(endless)
    with pytest.raises(ValueError, match="nested"):
        rill.asarray(endless)


def test_messages_use_pythons_names() -> None:
    with pytest.raises(ValueError, match=r"^add: out has shape \(3,\)"):
        rill.add(rill.ones(2), 1, out=rill.ones(3))
    with pytest.raises(TypeError, match="stream is a int"):
        rill.sum([1], stream=1)
    with pytest.raises(rill.UnavailableError, match="colour"):
        rill.set_backend("colour")
