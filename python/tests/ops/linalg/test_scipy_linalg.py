"""The functions of `scipy.linalg` that NumPy lacks."""

import numpy as np
import pytest
import scipy.linalg
from mpmath import mp

import rill
from support import assert_matches, sample

TYPES = ["float32", "float64", "complex64", "complex128"]
slow_on_pocl = pytest.mark.slow_on_pocl


def assert_solves_banded(lower: int, upper: int, ab: np.ndarray, b: np.ndarray) -> None:
    """By the residual, since a random band is ill conditioned."""
    x = rill.to_numpy(rill.linalg.solve_banded((lower, upper), ab, b))
    assert x.dtype == ab.dtype
    row, column = np.indices((ab.shape[-1],) * 2)
    place = upper + row - column
    a = np.where(place == place.clip(0, lower + upper), ab[..., place % ab.shape[-2], column], 0)
    x, b = (x[..., None], b[:, None]) if b.ndim == 1 else (x, b)
    scale = (abs(a) @ abs(x)).max((-2, -1), keepdims=True)
    assert (abs(a @ x - b) <= 32 * np.finfo(x.dtype).eps * scale).all()


@pytest.mark.parametrize("diagonals", [1, 6])
def test_narrow_and_wide_bands(diagonals: int) -> None:
    ab = sample((3, 2 * diagonals + 1, 20), "float64")
    assert_solves_banded(diagonals, diagonals, ab, sample((3, 20, 2), "float64"))


@slow_on_pocl
@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize(("lower", "upper"), [(0, 0), (0, 2), (2, 1), (40, 3), (70, 70)])
def test_solve_banded(lower: int, upper: int, dtype: str) -> None:
    ab = sample((40, lower + upper + 1, 60 if upper != 2 else 9), dtype)
    n = ab.shape[-1]
    assert_solves_banded(lower, upper, ab, sample(n, dtype))
    assert_solves_banded(lower, upper, ab[0], sample((2, n, 35), dtype))


@slow_on_pocl
def test_solve_banded_at_its_edges() -> None:
    exchanged = [[np.nan, 1], [0, 0], [1, np.nan]]
    found = rill.linalg.solve_banded((1, 1), exchanged, [2, 3], check_finite=False)
    assert found.tolist() == [3, 2]
    with pytest.raises(ValueError, match="check_finite"):
        rill.linalg.solve_banded((1, 1), exchanged, [2, 3])
    with pytest.raises(rill.linalg.LinAlgError, match="singular"):
        rill.linalg.solve_banded((1, 1), np.ones((3, 2)), [2, 3])
    with pytest.raises(ValueError, match="needs a row for each of 2 lower"):
        rill.linalg.solve_banded((2, 1), np.ones((3, 2)), [2, 3])
    assert rill.linalg.solve_banded((0, 0), np.ones((1, 0)), np.ones((0, 2))).shape == (0, 2)


@slow_on_pocl
@pytest.mark.parametrize("dtype", [*TYPES, "int32"])
def test_expm_of_a_batch_with_many_sizes(dtype: str) -> None:
    scales = np.array([0, 1e-6, 0.3, 1, 2.5])[:, None, None]
    x = (sample((5, 6, 6), dtype) * scales).astype(dtype)
    found = rill.to_numpy(rill.linalg.expm(x))
    assert found.dtype == scipy.linalg.expm(x).dtype
    expected = scipy.linalg.expm(x.astype(complex))
    tolerance = max(1e-12, np.finfo(found.dtype).eps)
    assert (abs(found - expected) <= tolerance * abs(expected).max((1, 2), keepdims=True)).all()


@slow_on_pocl
@pytest.mark.parametrize(
    "matrix",
    [
        [[1, 1e17], [0, -1]],
        [[-1e4, 0, 0], [1e4, -1e-3, 0], [0, 1e-3, -50]],
        [[-49, 24], [-64, 31]],
        [[1, 1e9], [1e-9, -1]],
        [[-1e100, 1], [0, 1]],
        [[0, 30], [-30, 0]],
    ],
)
def test_expm_of_hard_matrices(matrix: list[list[float]]) -> None:
    with mp.workdps(150):
        exact = np.array(mp.expm(mp.matrix(matrix)).tolist(), float)
    np.testing.assert_allclose(rill.to_numpy(rill.linalg.expm(matrix)), exact, 2e-13)


@slow_on_pocl
def test_expm_at_its_edges() -> None:
    for x in (np.diag([-np.inf, 0]), np.array(2.0), np.zeros((0, 3, 3)), np.ones((2, 1, 1))):
        assert_matches(rill.linalg.expm(x), scipy.linalg.expm(x), 4)
    assert rill.isnan(rill.linalg.expm([[1, np.nan], [1, 1]])).all()
    with pytest.raises(rill.linalg.LinAlgError, match="not square"):
        rill.linalg.expm(np.ones((2, 3)))


@slow_on_pocl
@pytest.mark.parametrize("dtype", ["float32", "complex128"])
@pytest.mark.parametrize("lower", [False, True])
def test_cholesky_factors_solve(dtype: str, lower: bool) -> None:
    root, b = sample((3, 5, 5), dtype), sample((5, 2), dtype)
    a = root @ root.conj().mT + 9 * np.eye(5, dtype=dtype)
    factor, triangle = rill.linalg.cho_factor(a[0], lower)
    assert triangle is lower
    kept = np.tril if lower else np.triu
    assert_matches(
        rill.asarray(kept(rill.to_numpy(factor))), scipy.linalg.cholesky(a[0], lower), 16
    )
    assert_matches(
        rill.linalg.cho_solve((factor, lower), b[:, 0]), np.linalg.solve(a[0], b[:, 0]), 16
    )
    assert_matches(
        rill.linalg.cho_solve(rill.linalg.cho_factor(a, lower), b), np.linalg.solve(a, b), 16
    )
    with pytest.raises(rill.linalg.LinAlgError):
        rill.linalg.cho_factor(-a, lower)


@slow_on_pocl
@pytest.mark.parametrize("dtype", ["bool", "int16", "complex64"])
def test_structured_matrices(dtype: str) -> None:
    c, r = sample((2, 4), dtype), sample(3, "float32")
    for name, arguments in [
        ("toeplitz", (c[0], r)),
        ("toeplitz", (c[0], c[1, :0])),
        ("toeplitz", (c, c[0])),
        ("circulant", (c,)),
        ("circulant", (c[0, :1],)),
        ("block_diag", (c, c[0], c[:, :0], c[0, 0])),
        ("block_diag", (c[:, None], r)),
        ("block_diag", ()),
    ]:
        expected = getattr(scipy.linalg, name)(*arguments)
        assert_matches(getattr(rill.linalg, name)(*arguments), expected)
    if dtype != "bool":
        assert_matches(rill.linalg.toeplitz(c[0]), scipy.linalg.toeplitz(c[0]))
