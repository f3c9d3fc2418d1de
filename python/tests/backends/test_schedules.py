"""Shapes that are large enough, or odd enough, to take a GPU schedule of their own."""

from typing import Any

import numpy as np
import pytest
import scipy.ndimage
from numpy.testing import assert_array_equal
from numpy.typing import NDArray

import rill


def integers(
    shape: int | tuple[int, ...],
    low: int = -100,
    high: int = 100,
    dtype: str = "int32",
    seed: int = 0,
) -> NDArray[Any]:
    return np.random.default_rng(seed).integers(low, high, shape, dtype)


def skip_unless_gpu() -> None:
    if not rill.empty(0).device.is_gpu:
        pytest.skip("only a GPU takes this schedule")


STENCILS = {
    "five points": lambda a: a[:-2, 1:-1] + a[2:, 1:-1] * a[1:-1, :-2] - a[1:-1, 2:],
    "aligned": lambda a: a[:-1, 4:-4] - a[1:, 4:-4],
    "reversed": lambda a: a[:0:-1, 1:] - a[-2::-1, :-1],
}


@pytest.mark.parametrize("shape", [(10, 1040), (37, 1100), (100, 1291)])
@pytest.mark.parametrize("stencil", STENCILS)
def test_stencils_over_long_lines(stencil: str, shape: tuple[int, int]) -> None:
    x = integers(shape)
    assert_array_equal(rill.to_numpy(STENCILS[stencil](rill.asarray(x))), STENCILS[stencil](x))


def test_stencil_over_planes_into_a_view() -> None:
    x, into = integers((3, 12, 300)), np.zeros((3, 12, 300), "int32")
    a, out = rill.asarray(x), rill.asarray(into)
    out[:, 1:, 1:] = a[:, 1:, 1:] - a[:, :-1, :-1]
    into[:, 1:, 1:] = x[:, 1:, 1:] - x[:, :-1, :-1]
    assert_array_equal(rill.to_numpy(out), into)


@pytest.mark.parametrize("is_replayed", [False, True])
def test_each_kernel_of_a_chain_sees_the_one_before(is_replayed: bool) -> None:
    def chain(xp: Any, x: Any) -> Any:
        for _ in range(100):
            x = (x[::-1] + xp.sum(x, dtype=xp.int32)) % 1009
            if xp is rill:
                rill.eval(x)
        return x

    x = integers(70_000)
    if is_replayed:
        graph = rill.capture(lambda a: chain(rill, a), rill.asarray(x))
        for _ in range(3):
            graph.replay()
        result = graph.outputs[0]
    else:
        result = chain(rill, rill.asarray(x))
    assert_array_equal(rill.to_numpy(result), chain(np, x))


@pytest.mark.parametrize("width", [1, 31, 32, 33, 3000, 70_001, 1_000_000])
@pytest.mark.parametrize("dtype", ["int32", pytest.param("int64", marks=pytest.mark.many_kernels)])
def test_sets_from_full_and_sparse_bitmaps(dtype: str, width: int) -> None:
    lowest = np.iinfo(dtype).min
    x = integers(70_000, lowest, lowest + width, dtype)
    y = integers(90_000, lowest + width // 3, lowest + 2 * width, dtype, seed=1)
    a, b = rill.asarray(x), rill.asarray(y)
    for found, expected in zip(rill.unique_inverse(a), np.unique_inverse(x), strict=True):
        assert_array_equal(rill.to_numpy(found), expected)
    for name in ("intersect1d", "setdiff1d", "union1d"):
        assert_array_equal(rill.to_numpy(getattr(rill, name)(a, b)), getattr(np, name)(x, y))


@pytest.mark.parametrize(
    ("dtype", "lowest"), [("int32", -7), ("uint32", 2**32 - 2**29), ("int64", -(2**63))]
)
def test_sets_from_a_bitmap_that_is_filled_in_slices(dtype: str, lowest: int) -> None:
    skip_unless_gpu()
    ascending = (np.arange(0, 3 * 2**27 + 5, 13) + lowest).astype(dtype)
    x = rill.asarray(ascending)[::-1]
    assert_array_equal(rill.to_numpy(rill.unique_values(x)), ascending)
    shared = rill.intersect1d(x, rill.concat([x[::2], x[1::2] + 1]))
    assert_array_equal(rill.to_numpy(shared), ascending[::-2][::-1])


@pytest.mark.parametrize("shape", [(13001, 13001), (600_001, 301)])
def test_column_reductions_of_long_unaligned_strips(shape: tuple[int, int]) -> None:
    skip_unless_gpu()
    x = integers(shape, -9, 10, "int8")
    on_device = rill.asarray(x.astype("float32"))
    assert_array_equal(rill.to_numpy(on_device.sum(axis=0)), x.sum(axis=0))
    assert_array_equal(rill.to_numpy(on_device[::-1].argmax(axis=0)), x[::-1].argmax(axis=0))


@pytest.mark.parametrize("shape", [(700, 2), (300, 33), (257, 545), (9, 40, 65)])
def test_labels_serve_as_their_own_workspace(backend: str, shape: tuple[int, ...]) -> None:
    mask = integers(shape) < 15
    on_device = rill.asarray(mask)
    rill.reset_peak_bytes()
    before = rill.stats()["bytes_in_use"]
    labels, count = rill.label(on_device)
    expected, regions = scipy.ndimage.label(mask)
    assert int(count) == regions
    assert_array_equal(rill.to_numpy(labels), expected)
    if backend != "cpu" and shape[-1] > 500:
        assert rill.stats()["peak_bytes_in_use"] - before < 5.5 * mask.size
