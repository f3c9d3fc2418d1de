"""Sizes on both sides of each place where the CPU changes its method."""

import itertools

import numpy as np
import pytest
import scipy.linalg

import rill
from own_precision import linalg
from support import assert_matches, sample

pytestmark = pytest.mark.cpu_only
of_each_type = pytest.mark.parametrize("dtype", ["float32", "float64", "complex64", "complex128"])


def whole_numbers(shape: tuple[int, ...], dtype: str, seed: int = 0) -> np.ndarray:
    """Their products are exact in any order."""
    return np.round(sample(shape, dtype, seed) * 2)


def wide(x: np.ndarray | rill.Array) -> np.ndarray:
    return np.asarray(x).astype(np.result_type(x.dtype, np.float64))


def assert_product(a: np.ndarray | rill.Array, b: rill.Array, expected: np.ndarray) -> None:
    """Within the backward error of a stable method."""
    sizes = (np.abs(wide(a)) @ np.abs(wide(b))).max((-2, -1), keepdims=True)
    allowed = 8 * a.shape[-1] ** 0.5 * np.finfo(b.dtype).eps * sizes
    assert (np.abs(wide(a) @ wide(b) - expected) <= allowed).all(), expected.shape


def definite(shape: tuple[int, ...], dtype: str) -> np.ndarray:
    x = sample(shape, dtype)
    return x + x.conj().mT + 8 * shape[-1] * np.eye(shape[-1], dtype=dtype)


@of_each_type
def test_small_products_in_each_form(dtype: str) -> None:
    sides = itertools.product([1, 3, 4, 7, 64], [1, 3, 4, 7, 9, 17, 35, 65], [2, 13, 64])
    for (m, n, k), batch in itertools.product(sides, [(), (5,)]):
        a, b = whole_numbers((*batch, m, k), dtype), whole_numbers((*batch, k, n), dtype, 1)
        left, right = ([rill.asarray(x), rill.asarray(x.conj().mT.copy())] for x in (a, b))
        left[1], right[1] = rill.adjoint(left[1]), rill.adjoint(right[1])
        expected = np.full((*batch, m + 1, n + 1), 7, dtype)
        frame = rill.asarray(expected)
        expected[..., :m, :n] = a @ b
        for x, y in itertools.product(left, right):
            assert np.array_equal(rill.to_numpy(x @ y), a @ b), (m, n, k)
            rill.matmul(x, y, out=frame[..., :m, :n])
            assert np.array_equal(rill.to_numpy(frame), expected), (m, n, k)
        assert np.array_equal(rill.to_numpy(rill.gemm(2, x, y)), 2 * a @ b), (m, n, k)


@of_each_type
def test_products_that_threads_share(dtype: str) -> None:
    for shape in [(300, 301), (130, 2100), (5001, 17), (9001, 5, 4), (1001, 12, 12), (3, 90, 70)]:
        a = whole_numbers(shape, dtype)
        row, column = a[..., :1].mT.copy(), a[..., :1, :].mT.copy()
        x, u, v = map(rill.asarray, (a, row, column))
        assert_matches([x @ v, u @ x, x.mT @ u.mT], [a @ column, row @ a, a.mT @ row.mT])
        if shape[-1] < 1000:
            assert_matches(x.mT @ x, a.mT @ a)


@pytest.mark.parametrize("shape", [(9, 9), (40, 33), (201, 170), (3000, 20)])
def test_a_matrix_times_its_transpose_is_symmetric(shape: tuple[int, int]) -> None:
    x = rill.asarray(sample(shape, "float64"))
    for a in (x.T, x[:150]):
        product = rill.to_numpy(a @ a.T)
        assert np.array_equal(product, product.T)
        assert_product(a, a.T, product)


@of_each_type
def test_batches_of_small_systems(dtype: str) -> None:
    for n, count in itertools.product([1, 2, 3, 5, 8, 9, 16, 17], [3, 37]):
        a, b = sample((count, n, n), dtype), sample((count, n, 19), dtype, 1)
        assert_product(a, linalg.solve(a, b), b)
        p, lower, upper = linalg.lu(a)
        assert_product(p @ lower, upper, a)
        assert np.array_equal(rill.to_numpy(p), scipy.linalg.lu(a)[0])
        a = definite((count, n, n), dtype) / (8 * n)
        assert_product(a, linalg.inv(a[:, ::-1])[..., ::-1], np.eye(n))
        assert_matches(linalg.det(a[:, ::-1]), np.linalg.det(a[:, ::-1]), ulps=8 * n)
        lower = linalg.cholesky(np.tril(a))
        upper = linalg.cholesky(np.triu(a), upper=True)
        assert_product(lower, upper, a)
        assert_product(np.triu(a), linalg.solve_triangular(a, b), b)


@of_each_type
def test_a_bad_matrix_does_not_touch_its_neighbours(dtype: str) -> None:
    sound = definite((21, 3, 3), dtype)
    for place in (0, 6, 20):
        a, others = sound.copy(), np.arange(21) != place
        a[place, 1, 1] = np.nan
        for function in (linalg.inv, linalg.det):
            found = rill.to_numpy(function(a))
            assert np.isnan(found[place]).any()
            assert np.array_equal(found[others], rill.to_numpy(function(sound))[others])
        a[place] = [[4, 2, 0], [2, 1, 0], [0, 0, 1]]
        assert complex(linalg.det(a)[place]) == 0
        for function in (linalg.inv, linalg.cholesky):
            with pytest.raises(linalg.LinAlgError, match=rf"matrix \({place},\)"):
                function(a)


@of_each_type
def test_factorisations_that_threads_share(dtype: str) -> None:
    for shape in [(161, 161), (417, 417), (500, 129), (129, 500)]:
        a = sample(shape, dtype)
        p, lower, upper = linalg.lu(a)
        assert_product(p @ lower, upper, a)
    for n in (161, 417):
        a = definite((n, n), dtype)
        assert_product(linalg.cholesky(np.tril(a)), linalg.cholesky(np.triu(a), upper=True), a)
        assert_product(a[::-1], linalg.inv(a[::-1]), np.eye(n))
        for place in (0, 100, n - 1):
            spoiled = a * (np.arange(n) != place)
            for function in (linalg.inv, linalg.cholesky):
                with pytest.raises(linalg.LinAlgError):
                    function(spoiled)


@of_each_type
def test_one_small_matrix_gets_what_a_stack_gets(dtype: str) -> None:
    for n, scale in itertools.product([1, 2, 3, 6], [1, 1e-12, 1e12]):
        a = sample((n, n), dtype, n) * scale
        assert_matches(linalg.det(a), rill.to_numpy(linalg.det(a[None]))[0])
    uneven = np.diag([1e30, 1e30, 1e-30, 1e-30]).astype(dtype)
    assert complex(linalg.det(uneven)) == pytest.approx(1, rel=1e-4)
    with pytest.raises(linalg.LinAlgError):
        linalg.cholesky(np.diag([1, np.nan]).astype(dtype))


@of_each_type
def test_long_norms_keep_their_digits_and_their_range(dtype: str) -> None:
    limits = np.finfo(dtype)
    for length in (1000, 1_000_003):
        x = np.full(length, 0.1, dtype)[1:]
        for scale in (1.0, 2.0 ** (limits.minexp // 2 - 4), 2.0 ** (limits.maxexp // 2 + 4)):
            expected = float(x[0].real) * (length - 1) ** 0.5 * scale
            for given in (rill.asarray(x * scale), rill.asarray(x) * scale):
                assert abs(float(linalg.norm(given)) / expected - 1) < 4 * limits.eps
        x[5] = np.inf
        assert float(linalg.norm(x)) == np.inf
        x[7] = np.nan
        assert np.isnan(float(linalg.norm(x)))
