"""The precision in which rill.linalg computes, and its default cutoffs."""

from typing import Any

import numpy as np
import pytest
import scipy.linalg

import rill
from support import assert_matches, sample

pytestmark = pytest.mark.slow_on_pocl

SINGLE = ["float32", "complex64"]
# What each gives that no choice of signs or order changes.
INVARIANTS: dict[str, Any] = {
    "cholesky": lambda f, a, **k: f.cholesky(a, **k),
    "det": lambda f, a, **k: f.det(a, **k),
    "slogdet": lambda f, a, **k: f.slogdet(a, **k)[1],
    "inv": lambda f, a, **k: f.inv(a, **k),
    "solve": lambda f, a, **k: f.solve(a, a.imag[0] + 1, **k),
    "lstsq": lambda f, a, **k: f.lstsq(a, a.imag[0] + 1, **k)[0],
    "pinv": lambda f, a, **k: f.pinv(a, **k),
    "matrix_power": lambda f, a, **k: f.matrix_power(a, -1, **k),
    "qr": lambda f, a, **k: abs(f.qr(a, **k)[1][-1, -1]),
    "qr_r": lambda f, a, **k: abs(f.qr(a, "r", **k)[-1, -1]),
    "eigh": lambda f, a, **k: f.eigh(a, **k)[0],
    "eigvalsh": lambda f, a, **k: f.eigvalsh(a, **k),
    "eig": lambda f, a, **k: abs(f.eig(a, **k)[0]).min(),
    "eigvals": lambda f, a, **k: abs(f.eigvals(a, **k)).min(),
    "svd": lambda f, a, **k: f.svd(a, **k)[1],
    "svdvals": lambda f, a, **k: f.svdvals(a, **k),
    "norm": lambda f, a, **k: f.norm(a, -2, **k),
    "matrix_norm": lambda f, a, **k: f.matrix_norm(a, ord=-2, **k),
}


def ill_conditioned(dtype: str) -> np.ndarray:
    """Positive definite, with eigenvalues from 1 down to 1e-5."""
    basis = np.linalg.qr(sample((5, 5), dtype))[0]
    a = basis * np.logspace(0, -5, 5) @ basis.conj().T
    return ((a + a.conj().T) / 2).astype(dtype)


def relative_error(actual: rill.Array, expected: np.ndarray) -> float:
    values = rill.to_numpy(actual)
    assert (values.dtype, values.shape) == (expected.dtype, expected.shape)
    return float(np.max(abs(values - expected) / np.where(expected == 0, 1, abs(expected))))


@pytest.mark.parametrize(
    "dtype", ["float32", pytest.param("complex64", marks=pytest.mark.many_kernels)]
)
@pytest.mark.parametrize("name", INVARIANTS)
def test_single_precision_is_factorised_in_double(name: str, dtype: str) -> None:
    a, compute = ill_conditioned(dtype), INVARIANTS[name]
    expected = compute(np.linalg, a.astype(np.result_type(a, np.float64)))
    expected = expected.astype("complex64" if expected.dtype.kind == "c" else "float32")
    assert relative_error(compute(rill.linalg, rill.asarray(a)), expected) < 3e-7


@pytest.mark.cpu_only
@pytest.mark.parametrize("name", INVARIANTS)
def test_dtype_asks_for_less(name: str) -> None:
    a, compute = ill_conditioned("float32").astype(float), INVARIANTS[name]
    actual = compute(rill.linalg, rill.asarray(a), dtype=rill.float32)
    assert 1e-6 < relative_error(actual, compute(np.linalg, a).astype("float32")) < 0.1


def test_a_determinant_that_cancels() -> None:
    assert_matches(rill.linalg.det(np.float32([[1001, 1000], [1000, 999]])), np.float32(-1))


def test_default_cutoffs() -> None:
    years = np.arange(2000, 2020, dtype=np.float32)
    a, y = np.stack([np.ones_like(years), years], 1), 100 + 0.01 * years
    own = rill.asarray(a)
    for inverse in rill.linalg.pinv(own), rill.linalg.pinv(own, None), np.linalg.pinv(own):
        np.testing.assert_allclose(rill.to_numpy(inverse) @ y, [100, 0.01], rtol=1e-3)
    standard = np.linalg.pinv(a, rtol=None)
    assert abs(standard @ y)[0] < 1e-3
    for inverse in rill.linalg.pinv(own, rtol=None), rill.linalg.pinv(own, dtype="float32"):
        assert relative_error(inverse, standard) < 1e-5
    assert int(rill.linalg.matrix_rank(own)) == np.linalg.matrix_rank(a) == 1
    assert_matches(rill.linalg.lstsq(own, y)[2], np.linalg.lstsq(a, y)[2])
    graded = np.diag([1, *[2e-15] * 19])
    assert relative_error(rill.linalg.pinv(graded), np.linalg.pinv(graded)) < 1e-14
    assert int(rill.count_nonzero(rill.linalg.pinv(graded, rtol=None))) == 1


def test_the_rank_of_a_vector_has_no_tolerance() -> None:
    for x in [1e-3, 0], [0.0, 0], [np.nan], 3.0:
        assert_matches(rill.linalg.matrix_rank(x, 1), np.int64(np.linalg.matrix_rank(x, 1)))


@pytest.mark.many_kernels
@pytest.mark.parametrize("dtype", ["bool", "int8", "uint16", "int32", *SINGLE])
def test_scipys_functions_have_its_precision(dtype: str) -> None:
    a, b = np.array([[4, 0, 1], [1, 2, 0], [0, 1, 8]]).astype(dtype), np.ones(3, dtype)
    factors = scipy.linalg.lu_factor(a)
    assert_matches(rill.linalg.lu(a), scipy.linalg.lu(a), ulps=2)
    assert_matches(rill.linalg.lu_factor(a), factors, ulps=2)
    assert_matches(rill.linalg.lu_solve(factors, b), scipy.linalg.lu_solve(factors, b), ulps=2)
    assert_matches(rill.linalg.solve_triangular(a, b), scipy.linalg.solve_triangular(a, b), ulps=2)


def test_polyfit_warns_of_too_few_points() -> None:
    with pytest.warns(np.exceptions.RankWarning, match="degree 2") as caught:
        rill.polyfit([1.0, 1, 2], [1.0, 1, 3], 2)
    assert caught[0].filename == __file__


def test_numpys_eigenvalues_have_the_installed_numpys_type() -> None:
    for a in np.float32([[1, 2], [0, 3]]), np.float32([[0, -1], [1, 0]]):
        own, expected = rill.asarray(a), np.linalg.eig(a)
        assert_matches(np.linalg.eigvals(own), expected.eigenvalues, ulps=1)
        assert np.linalg.eig(own).eigenvectors.dtype == expected.eigenvectors.dtype
        assert rill.linalg.eigvals(own).dtype == rill.complex64


def test_real_transforms_of_float16_have_numpys_type() -> None:
    x = sample((4, 5), "float16")
    for name in "irfft", "hfft", "irfft2":
        assert_matches(getattr(rill.fft, name)(x), getattr(np.fft, name)(x), ulps=2)
