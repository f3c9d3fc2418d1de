"""A program that fits under NumPy fits under Rill."""

import contextlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pytest
from scipy import ndimage

import rill
from support import assert_matches

pytestmark = pytest.mark.slow_on_pocl

MIB = 1 << 20
ROWS, COLUMNS = 1024, 1024
FRAME = ROWS * COLUMNS * 4


class Meter:
    """Bytes beyond those in use when it was made."""

    def __init__(self) -> None:
        rill.synchronize()
        rill.reset_peak_bytes()
        self.before = rill.stats()

    def now(self) -> int:
        return rill.stats()["bytes_in_use"] - self.before["bytes_in_use"]

    def peak(self) -> int:
        return rill.stats()["peak_bytes_in_use"] - self.before["bytes_in_use"]

    def kernels(self) -> int:
        return rill.stats()["kernels_launched"] - self.before["kernels_launched"]


@contextlib.contextmanager
def room_for(size: float) -> Iterator[None]:
    rill.synchronize()
    rill.trim_pool()
    rill.set_pool_limit(rill.stats()["bytes_reserved"] + int(size))
    try:
        yield
    finally:
        rill.set_pool_limit(0)


def frame(xp: Any, number: int, rows: int = ROWS, **options: Any) -> Any:
    return xp.asarray(np.full((rows, COLUMNS), number, np.float32), **options)


SMALL_RESULTS = {
    "row means": lambda x: x.mean(axis=1),
    "element": lambda x: x[0, 0],
    "element of a step": lambda x: (x * 2 + 1)[3, 4],
    "copied slice": lambda x: x[:2, :3].copy(),
    "gather": lambda x: x[[5, 1]],
    "slice of a step": lambda x: (x + 1)[:2] * 2,
    "chain": lambda x: (x - x.max(axis=1, keepdims=True) + x).min(axis=1) + 1,
    "two results": lambda x: [x.min(axis=1), x.max(axis=1)],
}


@pytest.mark.parametrize("name", SMALL_RESULTS)
def test_small_results_do_not_keep_their_frames(name: str) -> None:
    meter = Meter()
    kept = [SMALL_RESULTS[name](frame(rill, number)) for number in range(8)]
    assert meter.peak() < 1.1 * FRAME
    assert_matches(kept, [SMALL_RESULTS[name](frame(np, number)) for number in range(8)])


def test_masks_do_not_keep_their_frames() -> None:
    meter = Meter()
    masks = [frame(rill, number) > 1 for number in range(4)]
    assert meter.peak() <= 2 * FRAME
    assert [bool(mask.all()) for mask in masks] == [False, False, True, True]


def test_a_running_total_does_not_keep_its_frames() -> None:
    meter, total = Meter(), rill.zeros(ROWS, rill.float32)
    for number in range(8):
        total = total + frame(rill, number).max(axis=1)
    assert meter.peak() < 1.1 * FRAME
    assert total.tolist() == [28] * ROWS


@pytest.mark.large
def test_a_large_frame_goes_at_the_next_call() -> None:
    meter = Meter()
    step = frame(rill, 3, 16 * ROWS) + 1
    largest = step.max(axis=1)
    del step
    rill.zeros(1)
    assert meter.now() == largest.nbytes
    assert largest.tolist() == [4] * 16 * ROWS


@pytest.mark.large
def test_softmax_of_a_released_frame_is_still_one_kernel() -> None:
    x = frame(rill, 3, 16 * ROWS)
    meter = Meter()
    x = x - x.max(axis=1, keepdims=True)
    x = rill.exp(x)
    x = x / x.sum(axis=1, keepdims=True)
    rill.eval(x)
    assert meter.kernels() == 1
    assert float(x[5, 5]) == 1 / COLUMNS


def test_trimming_runs_what_frees_memory() -> None:
    meter = Meter()
    total = frame(rill, 1) + frame(rill, 2)
    assert meter.now() == 2 * FRAME
    rill.trim_pool()
    assert meter.now() == FRAME
    assert float(total.min()) == 3


def sum_then_two_more(make: Callable[[int], Any]) -> list[Any]:
    return [make(1) + make(2), make(3), make(4)]


def sum_of_scans(make: Callable[[int], Any]) -> list[Any]:
    x = make(1)
    return [sum((x + number).cumsum(axis=0) for number in range(12))]


def writes_beside_a_reader(make: Callable[[int], Any]) -> list[Any]:
    x = make(1)
    reader = x[:8] + make(2)[:8]
    x[8:] = make(3)[8:].cumsum(axis=0) + make(4)[8:].cumsum(axis=1)
    return [x, reader]


@pytest.mark.parametrize(
    ("program", "frames"), [(sum_then_two_more, 3), (sum_of_scans, 5), (writes_beside_a_reader, 5)]
)
def test_what_fits_step_by_step_fits_under_a_limit(program: Callable, frames: int) -> None:
    with room_for((frames + 0.25) * FRAME):
        results = program(lambda number: frame(rill, number))
        rill.eval(*results)
    assert_matches(results, program(lambda number: frame(np, number)))


def test_small_arrays_are_freed_before_memory_is_refused() -> None:
    with room_for(200_000):
        kept = [frame(rill, number, 16)[0] + 1 for number in range(20)]
    assert [float(row[0]) for row in kept] == list(range(1, 21))


def test_memory_is_freed_before_workspace_is_refused() -> None:
    values = np.random.default_rng(0).random(50_000, np.float32)
    x, out = rill.asarray(values), rill.asarray(values)
    meter = Meter()
    rill.sort(x, out=out)
    workspace = meter.peak()
    assert workspace > 60_000
    with room_for(1.25 * workspace + 1000):
        kept = rill.asarray(np.ones(workspace, np.uint8))[:2] + 1
        out[:] = 0
        rill.sort(x, out=out)
    assert_matches(out, np.sort(values))
    assert kept.tolist() == [2, 2]


@pytest.mark.cpu_only
@pytest.mark.parametrize("rows", [16, ROWS])
def test_an_allocator_gets_memory_back_before_its_refusal_counts(rows: int) -> None:
    blocks: dict[int, np.ndarray] = {}

    def allocate(size: int, stream: int) -> int:
        if size + sum(block.size for block in blocks.values()) > 1.5 * rows * COLUMNS * 4:
            return 0
        block = np.empty(size, np.uint8)
        blocks[block.ctypes.data] = block
        return block.ctypes.data

    allocator = rill.Allocator(allocate, lambda address, size, stream: blocks.pop(address), "cpu")
    with rill.Stream():
        kept = [frame(rill, number, rows, allocator=allocator).max(axis=1) for number in range(8)]
    assert [float(row[0]) for row in kept] == list(range(8))


def test_rounding_leaves_room_under_a_limit() -> None:
    with room_for(64 * MIB):
        kept = [rill.empty(MIB + 1, rill.uint8) for _ in range(58)]
    assert sum(x.nbytes for x in kept) > 58 * MIB


EDITS = {
    "insert one": (lambda xp, x: xp.insert(x, 5, 1), 1),
    "insert a row": (lambda xp, x: xp.insert(x.reshape(-1, COLUMNS), -5, 1, 0), 1),
    "insert several": (lambda xp, x: xp.insert(x, [9, 5, 9, -1], [1, 2, 3, 4]), 2),
    "delete one": (lambda xp, x: xp.delete(x, 5), 1),
    "delete a range": (lambda xp, x: xp.delete(x, slice(50, 5, -1)), 1),
    "delete several": (lambda xp, x: xp.delete(x, [9, 5]), 2),
    "append": (lambda xp, x: xp.append(x, x[:3]), 1),
}


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_takes_as_many_copies_as_in_numpy(name: str) -> None:
    edit, copies = EDITS[name]
    values = np.arange(MIB).astype(np.uint8)
    x, meter = rill.asarray(values), Meter()
    assert_matches(edit(rill, x), edit(np, values))
    assert meter.peak() < (copies + 0.1) * MIB


# With the images that each holds at once: its result, and that of the axis before.
FILTERS = {
    "gaussian": (lambda module, x: module.gaussian_filter(x, 2), 2),
    "uniform": (lambda module, x: module.uniform_filter(x, 4), 2),
    "convolve": (lambda module, x: module.convolve(x, np.full((4, 4), 1 / 16)), 1),
    "whole weights": (lambda module, x: module.convolve(x, [[1, 2], [0, 1]]), 1),
}


@pytest.mark.large
@pytest.mark.parametrize("name", FILTERS)
def test_a_filter_never_holds_a_large_image_in_a_wider_type(name: str) -> None:
    smooth, images = FILTERS[name]
    side = 8192 if rill.current_device().is_gpu else 2048  # a GPU's slabs are larger
    values = np.random.default_rng(0).integers(0, 256, (side, side), np.uint8)
    x, meter = rill.asarray(values), Meter()
    assert_matches(smooth(rill.ndimage, x), smooth(ndimage, values))
    assert meter.peak() < (images + 0.75) * values.nbytes


@pytest.mark.parametrize("axis", [None, 0, 1])
def test_every_way_to_name_positions(axis: int | None) -> None:
    values = np.arange(12).reshape(3, 4)
    mask = np.arange(12 if axis is None else values.shape[axis]) % 2 == 0
    ranges = [slice(None), slice(1, 1), slice(2, 0, -1), slice(None, None, 2), slice(-1, None)]
    for obj in (0, -1, -3, [2], [-1, 0, 2, 0], np.int64([2, 1]), [], mask, *ranges):
        assert_matches(rill.delete(values, obj, axis), np.delete(values, obj, axis))
        assert_matches(rill.insert(values, obj, 77, axis), np.insert(values, obj, 77, axis))
    assert_matches(rill.insert(values[:0], [0, 0], 5, 0), np.insert(values[:0], [0, 0], 5, 0))
    for obj in (13, -13, [13], [0, 13]):
        with pytest.raises(IndexError):
            rill.delete(values, obj, axis)
        with pytest.raises(IndexError):
            rill.insert(values, obj, 77, axis)


def test_threads_that_free_each_others_frames() -> None:
    shared = frame(rill, 0, 128)

    def work(seed: int) -> list[float]:
        kept = []
        for number in range(25):
            x = frame(rill, seed + number, 128)
            kept.append((x + 0 * shared).max(axis=1))
            del x
            rill.add(shared, frame(rill, 1, 128), out=shared)
        return [float(row[0]) for row in kept]

    with room_for(FRAME * 2), ThreadPoolExecutor(3) as pool:
        results = list(pool.map(work, range(3)))
    assert results == [list(range(seed, seed + 25)) for seed in range(3)]
    assert float(shared.min()) == float(shared.max()) == 75


@pytest.mark.cpu_only
def test_very_many_idle_blocks_make_room_for_a_large_one() -> None:
    with room_for(200 * MIB):
        for length in (256, 170):
            arrays = [rill.asarray(np.zeros(length, np.float32)) for _ in range(100_000)]
            del arrays
        large = rill.ones(190 * MIB, rill.uint8)
        rill.eval(large)
        assert large[-1] == 1


@pytest.mark.cpu_only
@pytest.mark.parametrize("pick", [lambda row, m: row[m], lambda row, m: rill.compress(m, row)])
def test_picking_from_a_row_of_a_pending_matrix_stores_no_matrix(pick):
    a = rill.arange(2e6)
    assert pick((a[:, None] * a)[2], a < 3).tolist() == [0, 2, 4]
