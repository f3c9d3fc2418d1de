"""Work for which GPUs have kernels or paths of their own, at sizes that reach them."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import rill
from support import compare, sample


@pytest.mark.slow_on_pocl
def test_large_copies_from_odd_addresses_on_several_threads():
    source = np.arange(9_000_001, dtype="uint32").view("uint8")
    device = rill.current_device()

    def goes_and_returns(start):
        part = source[start : source.size - 3 * start]
        x = rill.asarray(part, device=device)
        return np.array_equal(rill.to_numpy(x[start:]), part[start:])

    assert goes_and_returns(1)
    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(goes_and_returns, [0, 4099, 2**21]))


@pytest.mark.slow_on_pocl
@pytest.mark.parametrize(
    ("dtype", "side", "columns"), [("float64", 3, 1), ("float64", 2, 7), ("complex128", 8, 2)]
)
def test_tiny_matrices_that_end_within_a_group(dtype, side, columns):
    rng = np.random.default_rng(side)
    a = rng.random((301, side, side)) + rng.permuted(np.full(side, 9.0)) * np.eye(side)[::-1]
    a = (a + 1j * a.mT if dtype == "complex128" else a).astype(dtype)
    b = rng.random((301, side, columns))
    x = rill.asarray(a)
    np.testing.assert_allclose(rill.linalg.det(x), np.linalg.det(a), rtol=1e-12)
    np.testing.assert_allclose(rill.linalg.solve(x, b), np.linalg.solve(a, b), atol=1e-13)


def test_many_pieces_take_few_launches():
    pieces = [np.arange(3 * width, dtype="int16").reshape(3, width) for width in range(1, 131)]
    on_device = [rill.asarray(piece) for piece in pieces]
    before = rill.stats()["kernels_launched"]
    joined = rill.to_numpy(rill.hstack(on_device))
    assert rill.stats()["kernels_launched"] - before <= 10
    np.testing.assert_array_equal(joined, np.hstack(pieces))


@pytest.mark.slow_on_pocl
def test_joins_by_wide_accesses_and_of_large_narrow_pieces():
    def steps(xp, x):
        rows = x[: 9 * 64].reshape(9, 2, 32)
        return [
            xp.concat(list(rows), 1),
            xp.concat(list(rows[:, :, 2:]), 1),
            xp.stack([x, x[::-1], x], 1),
        ]

    compare(steps, sample(1_100_000, "float32"))
