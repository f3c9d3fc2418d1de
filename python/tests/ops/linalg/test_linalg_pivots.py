"""Eliminations whose pivots are near the ends of the type's range."""

import numpy as np
import pytest

import rill
from own_precision import linalg
from support import assert_matches, sample

pytestmark = [
    pytest.mark.many_kernels,
    pytest.mark.parametrize("dtype", ["float32", "float64", "complex64", "complex128"]),
]
# Libraries change their method with the size, and between one matrix and many.
SHAPES = [(3, 3), (70, 70), (300, 300), (40, 3, 3), (40, 16, 16), (40, 40, 40), (2, 200, 200)]


def scaled(x: np.ndarray, exponents: np.ndarray | int) -> np.ndarray:
    """Exact, also where 2^exponent is out of range, unless the result is subnormal."""
    x = x.astype(np.result_type(x, np.float64))
    return x * np.exp2(exponents // 2) * np.exp2(exponents - exponents // 2)


def extreme_exponents(dtype: str) -> list[int]:
    """Where a number is subnormal, where its square is, and where its square overflows."""
    least = np.finfo(dtype).minexp
    return [least - 5, least + 8, least * 3 // 4, least // 2 - 8, -least * 3 // 4, -least - 8]


def regular(shape: tuple[int, ...], dtype: str) -> np.ndarray:
    """Well conditioned with pivots near 1, but only with rows exchanged."""
    x = sample(shape, dtype) / (6 * np.sqrt(shape[-1])) + np.eye(*shape[-2:])
    return np.roll(x, 1, -2)


def every_other(shape: tuple[int, ...], exponent: int) -> np.ndarray:
    """An exponent for each matrix, so that ordinary ones lie among the extreme."""
    return np.resize([exponent, 0], (*shape[:-2], 1, 1))


def tolerance(dtype: str, n: int) -> float:
    """Subnormal numbers of 2^-5 times the least normal one have lost five bits."""
    return 2**5 * 4 * n * float(np.finfo(dtype).eps)


def test_solutions_do_not_depend_on_the_scale(dtype: str) -> None:
    for shape in SHAPES:
        n = shape[-1]
        square, x = regular(shape, dtype), sample((*shape[:-1], 2), dtype, 1) / 8
        upper, lower = np.triu(np.roll(square, -1, -2)), np.tril(np.roll(square, -1, -2))
        for exponent in extreme_exponents(dtype):
            for matrix, solve in (
                (square, linalg.solve),
                (square * np.roll(np.eye(n), 1, -2), linalg.solve),
                (square, lambda a, b: linalg.lu_solve(linalg.lu_factor(a), b)),
                (upper, linalg.solve_triangular),
                (lower, lambda a, b: linalg.solve_triangular(a, b, lower=True)),
            ):
                exponents = every_other(shape, exponent)
                a, b = (scaled(each, exponents).astype(dtype) for each in (matrix, matrix @ x))
                error = np.abs(rill.to_numpy(solve(a, b)) - x).max()
                assert error < tolerance(dtype, n), (shape, exponent, solve)


def test_factors_of_a_matrix_with_one_extreme_column(dtype: str) -> None:
    for shape in [*SHAPES, (9, 4), (40, 4, 9)]:
        plain, n = regular(shape, dtype), max(shape[-2:])
        for exponent in extreme_exponents(dtype):
            exponents = every_other(shape, exponent) * (np.arange(shape[-1]) == 1)
            a = scaled(plain, exponents).astype(dtype)
            p, lower, upper = map(rill.to_numpy, linalg.lu(a))
            error = np.abs(p @ lower @ scaled(upper, -exponents) - plain).max()
            assert error < tolerance(dtype, n), (shape, exponent)
            assert np.abs(lower).max() < 1.5, (shape, exponent)
            if shape[-1] != shape[-2]:
                continue
            sign, log = map(rill.to_numpy, linalg.slogdet(a.mT))
            expected = np.linalg.slogdet(plain)
            log = log - np.log(2) * exponents.sum((-2, -1))
            assert np.abs(sign - expected.sign).max() < tolerance(dtype, n), (shape, exponent)
            assert np.abs(log - expected.logabsdet).max() < tolerance(dtype, n + abs(exponent))


def test_a_singular_matrix_that_fades_into_underflow(dtype: str) -> None:
    k = np.arange(100)
    fading = np.exp(-(k[:, None] ** 2 + k**2) / 8).astype(dtype)
    for a in (fading[None], np.stack([np.eye(100, dtype=dtype)] * 20 + [fading])):
        assert_matches(linalg.det(a)[-1], np.zeros((), dtype))
        assert bool(rill.isfinite(linalg.lu_factor(a)[0]).all())
        with pytest.raises(linalg.LinAlgError, match=rf"matrix \({len(a) - 1},\) of a is singular"):
            linalg.solve(a, fading[0])
