"""No error is lost, a bad index writes nothing, and any nonzero byte is True."""

import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any

import numpy as np
import pytest

import rill

READS: list[Callable[[Any, Any], Any]] = [
    lambda x, i: x[i],
    lambda x, i: x[None, i],
    rill.take,
    rill.take_along_axis,
    lambda x, i: rill.choose(i, x),
    lambda x, i: rill.choose(i, [1, 2, 3]),
    lambda x, i: rill.subset_sum(i, x),
]


def computed(values: list[int]) -> Any:
    """Integers that only the device knows."""
    return rill.asarray(values) + 0


@pytest.mark.parametrize("count", [1, 20_000])
def test_indices_from_the_host_are_checked_by_the_call(count: int) -> None:
    x = rill.arange(3)
    for read in READS:
        for indices in ([7] * count, np.arange(count, 0, -1) // count * 7):
            with pytest.raises(IndexError, match="index 7"):
                read(x, indices)
    assert x[np.full(count, -1)].tolist() == [2] * count
    graph = rill.capture(lambda x: x[np.ones(count, np.int64)], x)
    assert graph.replay()[0].tolist() == [1] * count


def test_an_error_that_nobody_reads_comes_from_synchronize_once() -> None:
    x = rill.arange(3)
    for read in READS:
        read(x, computed([7]))
        with pytest.raises(IndexError, match=r"index 7 .* in an earlier call of"):
            rill.synchronize()
        rill.synchronize()


@pytest.mark.many_kernels
@pytest.mark.parametrize("shape", [(1,), (1, 1), (2, 2)])
def test_no_function_of_one_array_drops_its_fault(shape: tuple[int, ...]) -> None:
    names = """argmax argmin argsort sort cumsum cumprod sum prod mean var std median all any ptp
        count_nonzero nanargmax nanargmin nansum nanmean nanmedian diff unique flip isfinite isnan
        isinf signbit round floor real conj tril triu trace diag nonzero gradient fft.fft fft.rfft
        fft.fftshift linalg.det linalg.inv linalg.norm linalg.qr linalg.svdvals linalg.eigvalsh
        linalg.matrix_rank linalg.cholesky label"""
    tried = 0
    for name in names.split():
        function: Any = rill
        for part in name.split("."):
            function = getattr(function, part)
        for dtype in ["int64", "float32"]:
            x = rill.arange(1, 4, dtype=dtype)
            try:
                function(x[np.eye(shape[0], dtype=int).reshape(shape)])
            except ValueError:
                continue
            tried += 1
            with pytest.raises(IndexError, match="index 7"):
                result = function(x[computed([7] * int(np.prod(shape))).reshape(shape)])
                (result[-1] if isinstance(result, tuple) else result).tolist()
                pytest.fail(f"{name} of {dtype} dropped the fault")
    assert tried > 60


def test_a_bad_index_in_a_replay_writes_nothing() -> None:
    x, i = rill.arange(3), rill.asarray([1])
    graph = rill.capture(lambda x, i: x.__setitem__(i, 9), x, i)
    i[0] = 77
    graph.replay()
    with pytest.raises(IndexError, match="77"):
        x.tolist()
    assert x.tolist() == [0, 1, 2]
    i[0] = 2
    graph.replay()
    assert x.tolist() == [0, 1, 9]


def test_nor_does_it_reach_the_out_of_a_library_call() -> None:
    rows, i = rill.ones((2, 64), dtype="float32"), rill.zeros(64, dtype="int64")
    product, spectrum = rill.zeros((64, 64), dtype="float32"), rill.zeros((64, 64), "complex64")

    def step(rows: Any, i: Any) -> None:
        rill.matmul(rows[i], rows[i], out=product)
        rill.fft.fft(rows[i], out=spectrum)

    graph = rill.capture(step, rows, i)
    i[5] = 2
    graph.replay()
    with pytest.raises(IndexError, match="index 2"):
        rill.synchronize()
    assert not product.any() and not spectrum.any()


def test_a_failed_matrix_in_a_replay_leaves_out_as_it_was(backend: str) -> None:
    if backend == "opencl":
        pytest.skip("OpenCL records no factorisation")
    a, inverse = rill.zeros((2, 2)), rill.ones((2, 2))
    rill.capture(lambda a: rill.linalg.inv(a, out=inverse), a).replay()
    with pytest.raises(np.linalg.LinAlgError, match="singular"):
        rill.synchronize()
    assert inverse.tolist() == [[1, 1], [1, 1]]


def test_a_failed_tasks_output_keeps_the_error() -> None:
    x = rill.zeros(3)
    rill.submit_task(lambda frame: 1 / 0, writes=[x], name="divides", host=True)
    with pytest.raises(RuntimeError, match="divides"):
        rill.synchronize()
    for read in (x.tolist, (x + 1).sum().item, lambda: np.asarray(x), lambda: pickle.dumps(x)):
        with pytest.raises(RuntimeError, match="divides"):
            read()
    x[...] = 1
    assert x.tolist() == [1, 1, 1]


def test_integers_have_no_negative_powers() -> None:
    with pytest.raises(ValueError, match="negative powers"):
        10 ** rill.arange(-2, 2)
    with pytest.raises(ValueError, match="negative powers"):
        rill.arange(2) ** [1, -1]
    late = 10 ** computed([1, -2])
    with pytest.raises(ValueError, match=r"negative powers.* -2"):
        late.tolist()
    assert (10 ** computed([0, 2])).tolist() == [1, 100]


BOOL_USES: list[Callable[[Any, Any], Any]] = [
    lambda xp, m: xp.arange(4)[m],
    lambda xp, m: xp.where(m, 1, 2),
    lambda xp, m: xp.sum(m),
    lambda xp, m: xp.count_nonzero(m),
    lambda xp, m: xp.cumsum(m),
    lambda xp, m: xp.sort(m).astype("uint8"),
    lambda xp, m: xp.argsort(m, stable=True),
    lambda xp, m: xp.argmax(m),
    lambda xp, m: xp.unique(m),
    lambda xp, m: m == m[::-1],
    lambda xp, m: m & m[::-1],
    lambda xp, m: ~m,
    lambda xp, m: m.astype("float32"),
    lambda xp, m: m[[3, 0]].astype("int8"),
    lambda xp, m: xp.repeat(xp.arange(4), m.astype("int64")),
    lambda xp, m: xp.bincount(m),
    lambda xp, m: xp.choose(m, [5, 6]),
    lambda xp, m: m @ m[::-1],
]


@pytest.mark.cpu_only
@pytest.mark.parametrize("source", ["dlpack", "later write", "upload", "file", "pickle"])
def test_any_nonzero_byte_is_true(source: str, tmp_path: Path) -> None:
    raw = np.uint8([2, 0, 255, 1])
    np.save(tmp_path / "mask.npy", raw.view(bool))
    shared = rill.from_dlpack(raw.view(bool))
    mask = {
        "dlpack": lambda: shared,
        "later write": lambda: rill.zeros(4, bool),
        "upload": lambda: rill.array(raw.view(bool)),
        "file": lambda: rill.load(tmp_path / "mask.npy"),
        "pickle": lambda: pickle.loads(pickle.dumps(shared)),
    }[source]()
    if source == "later write":
        np.from_dlpack(mask).view(np.uint8)[:] = raw
    for use in BOOL_USES:
        assert use(rill, mask).tolist() == use(np, raw != 0).tolist()


@pytest.mark.cpu_only
def test_a_graph_over_very_many_arrays() -> None:
    arrays = [rill.zeros(1) for _ in range(100_000)]

    def step() -> None:
        for x in arrays:
            x += 1

    graph = rill.capture(step)
    graph.replay()
    before = [x * 2 for x in arrays]
    graph.replay()
    assert (before[0].item(), before[-1].item(), arrays[-1].item()) == (2, 2, 2)


@pytest.mark.cpu_only
def test_ctrl_c_at_any_point_of_a_capture_leaves_the_stream_usable() -> None:
    x = rill.ones(2)
    left = 0

    def interrupt(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal left
        frame.f_trace_opcodes = True
        left -= 1
        if left == 0:
            raise KeyboardInterrupt
        return interrupt

    interruptions = 0
    while left <= 0:
        left = interruptions + 1
        sys.settrace(interrupt)
        try:
            rill.capture(rill.negative, x)
        except KeyboardInterrupt:
            interruptions += 1
        finally:
            sys.settrace(None)
        assert (x + 1).tolist() == [2, 2]
    assert interruptions > 20
