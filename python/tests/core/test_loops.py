"""Loops of small work, which run without kernels on the CPU and in batches on CUDA."""

import itertools
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import rill
from support import assert_matches

UFUNCS = {x.__name__: x for x in vars(rill).values() if isinstance(x, rill.ufunc)}
ELEMENTWISE = sorted(name for name, function in UFUNCS.items() if function.signature is None)
VALUES = [0.0, -0.0, 1.0, -2.5, 0.3, 7.0, 100.0, 1e-310, np.inf, np.nan]


def kernels():
    return rill.stats()["kernels_launched"]


def stored(values, dtype):
    x = rill.asarray(values).astype(dtype)
    rill.eval(x)
    return x


@pytest.mark.cpu_only
@pytest.mark.parametrize("name", ELEMENTWISE)
def test_scalars_get_the_bits_that_arrays_do(name):
    function, compared = UFUNCS[name], 0

    def results(*operands):
        given = function(*operands)
        return list(map(rill.to_numpy, given if function.nout > 1 else [given]))

    columns = list(zip(*itertools.product(VALUES, repeat=function.nin), strict=True))
    for dtype in ["bool", "int8", "uint16", "int64", "float16", "float32", "float64", "complex128"]:
        operands = [stored(column, dtype) for column in columns]
        try:
            wholes = results(*operands)
        except (TypeError, ValueError):
            continue
        singles = [results(*values) for values in zip(*operands, strict=True)]
        for whole, alone in zip(wholes, map(np.array, zip(*singles, strict=True)), strict=True):
            is_nan = whole != whole  # which NaN comes of two is not promised
            assert alone.dtype == whole.dtype
            assert (alone != alone).tolist() == is_nan.tolist()
            assert alone[~is_nan].tobytes() == whole[~is_nan].tobytes(), dtype
        compared += 1
    assert compared > 0


@pytest.mark.cpu_only
def test_a_loop_over_elements_takes_no_kernel():
    table, order = stored(np.arange(12).reshape(3, 4), "int32"), stored([2, 0, 1], "uint8")
    before = kernels()
    for i in range(3):
        table[order[i], 0] = max(table[i, 1] + 1, table[order[i], -1] // 2)
    assert kernels() == before
    assert table[:, 0].tolist() == [6, 10, 5]


def test_writing_an_element_leaves_earlier_results_alone():
    x = stored([1, 2, 3], "float64")
    doubled, first = x * 2, x[0]
    scaled = x * first
    x[0] = x[1] + x[2]
    assert (doubled.tolist(), scaled.tolist(), first, x[0]) == ([2, 4, 6], [1, 2, 3], 1, 5)


def test_an_element_is_read_after_another_streams_work():
    x = rill.zeros(1 << 22)
    rill.eval(x)
    for turn in range(1, 4):
        with rill.Stream():
            x += 1
        assert x[-1] == turn
        with rill.Stream():
            total = x.sum()
        x[0] = turn - 1
        x[0] += 1
        assert total == turn << 22


def solve_lower(xp, matrix, b):
    x = xp.zeros_like(b)
    for i in range(len(b)):
        x[i] = (b[i] - matrix[i, :i] @ x[:i]) / matrix[i, i]
        matrix[i, : i + 1] *= 0.5
    return x, matrix


def test_slices_may_change_their_length_with_each_turn():
    rng = np.random.default_rng(1)
    matrix, b = rng.random((900, 900)) + 900 * np.eye(900), rng.random(900)
    results = solve_lower(rill, rill.asarray(matrix), rill.asarray(b))
    for result, expected in zip(results, solve_lower(np, matrix, b), strict=True):
        np.testing.assert_allclose(rill.to_numpy(result), expected, rtol=1e-11, atol=1e-15)


def mix(xp, period, seed):
    """Each step needs the one before. The body has `period` of them, with scalars that change."""
    x = xp.asarray(np.arange(40, dtype=np.uint32) + seed)
    y = x.copy()
    for step in range(700):
        at, kind = step % 7, step % period
        if kind % 3 == 0:
            y[at : at + 30] += x[1:31] * step
        elif kind % 5 == 0:
            x[at : at + 30] ^= y[:30] >> 3
        else:
            x[:33] += y[at : at + 33] + kind
        if step % 300 == 299:
            x[0] = int(y[5]) % 11
    return x, y


@pytest.mark.parametrize("period", [2, 11, 73])
def test_a_long_loop_keeps_its_order_and_its_arguments(period):
    for seed in range(3):
        assert_matches(mix(rill, period, seed), mix(np, period, seed))


def test_threads_loop_on_one_stream():
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda seed: mix(rill, 11, seed), range(3)))
    for seed, result in enumerate(results):
        assert_matches(result, mix(np, 11, seed))


@pytest.mark.cpu_only
@pytest.mark.parametrize("dtype", ["uint8", "int32", "float16", "float64", "complex128"])
@pytest.mark.parametrize("shape", [(3, 10), (41, 23), (150, 131), (7, 19, 30), (4, 2, 600)])
def test_a_stencil_over_short_lines_leaves_the_border_alone(shape, dtype):
    def relax(xp):
        u = xp.asarray(np.random.default_rng(0).integers(0, 9, shape).astype(dtype))
        v, row = u * 0 + 7, u[..., :1, 1:-1].copy()
        v[..., 1:-1] = u[..., 2:] + u[..., :-2] * 2 + u[..., 1:-1] * row
        v[..., 1:-1] += xp.where(u[..., 2:] == u[..., :-2], u[..., 1:-1], u[..., :1])
        return v, u[..., 2:] + u[..., :-2] + v[..., 1:-1]

    assert_matches(relax(rill), relax(np))


def test_eliminating_by_a_row_and_a_column_needs_no_second_matrix():
    def eliminate(xp, a):
        for k in range(3):
            a -= a[:, k, None] * a[k]
            a[:] = xp.minimum(a, xp.add.outer(a[:, k], a[k]))
            a -= a[:, :1]
        return a

    start = np.random.default_rng(0).integers(-9, 9, (300, 300))
    a = stored(start, "int64")
    rill.reset_peak_bytes()
    held = rill.stats()["bytes_in_use"]
    eliminate(rill, a)
    assert rill.stats()["peak_bytes_in_use"] - held < start.nbytes / 10
    assert_matches(a, eliminate(np, start))


def test_a_mask_may_change_between_its_uses():
    def escape(xp):
        z = xp.arange(500) / 128 - 2.5
        c, counts, inside = z.copy(), xp.zeros(500, int), xp.ones(500, bool)
        for turn in range(6):
            xp.less(abs(z), 2, out=inside)
            counts[inside] += 1
            z[inside] = z[inside] ** 2 + c[inside]
            earlier = c[inside]
            inside[turn::7] = False
            counts[inside] += (counts * 2)[inside]
        return z, counts, earlier

    assert_matches(escape(rill), escape(np))


@pytest.mark.cpu_only
@pytest.mark.parametrize("width", [7, 8, 100, 700, 5000])
def test_a_batch_picks_whole_rows(width):
    def batches(xp):
        table = xp.arange(2 * 30 * width, dtype="f4").reshape(2, 30, width)
        rows = xp.asarray([29, 0, -1, 7, 7] * 9)
        picked = [table[1][rows], table[:, rows] * 2, table[0, ::-1, 1:][rows[0]], table[..., ::-1]]
        return [*picked, picked[3][0, rows], table[0][rows[:, None], xp.arange(width) // 2]]

    assert_matches(batches(rill), batches(np))
