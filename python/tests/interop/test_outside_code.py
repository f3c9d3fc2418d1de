"""scikit-learn and SciPy compute on Rill arrays through the Array API, and get NumPy's answers."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pytest
from scipy import fft, special, stats

import rill
from support import sample

pytestmark = pytest.mark.many_kernels


@contextlib.contextmanager
def exports() -> Iterator[list[tuple[int, ...]]]:
    """The shapes of the arrays whose values leave Rill, by any way but as a single number."""
    shapes: list[tuple[int, ...]] = []

    def watched(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(x: rill.Array, *arguments: Any, **keywords: Any) -> Any:
            shapes.append(x.shape)
            return method(x, *arguments, **keywords)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ["__array__", "__dlpack__", "tolist", "tobytes"]:
            patch.setattr(rill.Array, name, watched(getattr(rill.Array, name)))
        yield shapes


def check(steps: Callable[..., list[Any]], *inputs: np.ndarray, tolerance: float) -> None:
    arrays = [rill.asarray(x) for x in inputs]
    with exports() as exported:
        results = steps(*arrays)
    assert exported == []
    for got, wanted in zip(results, steps(*inputs), strict=True):
        assert isinstance(got, rill.Array) and got.device == arrays[0].device
        margin = tolerance * np.abs(wanted).max()
        np.testing.assert_allclose(rill.to_numpy(got), wanted, rtol=0, atol=margin, strict=True)


def test_a_fall_back_to_numpy_would_be_seen() -> None:
    with exports() as exported:
        fft.dct(rill.ones(4))
    assert exported == [(4,)]


@pytest.fixture
def digits() -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Handwritten digits, by E. Alpaydin and C. Kaynak (UCI), which come with scikit-learn."""
    sklearn = pytest.importorskip("sklearn")
    from sklearn.datasets import load_digits

    with sklearn.config_context(array_api_dispatch=True):
        yield load_digits(return_X_y=True)


@pytest.mark.parametrize("solver", ["full", "covariance_eigh", "randomized"])
def test_pca(digits: tuple[np.ndarray, np.ndarray], solver: str) -> None:
    from sklearn.decomposition import PCA

    def steps(x: Any) -> list[Any]:
        pca = PCA(10, svd_solver=solver, power_iteration_normalizer="QR", random_state=0)
        reduced = pca.fit_transform(x)
        restored = pca.inverse_transform(pca.transform(x))
        fitted = [pca.components_, pca.explained_variance_ratio_, pca.get_precision()]
        return [reduced, restored, pca.score_samples(x), *fitted]

    check(steps, digits[0], tolerance=1e-10)


def test_ridge(digits: tuple[np.ndarray, np.ndarray]) -> None:
    from sklearn.linear_model import Ridge

    def steps(x: Any, y: Any) -> list[Any]:
        ridge = Ridge(solver="svd").fit(x, y)
        return [ridge.coef_, ridge.intercept_, ridge.predict(x)]

    check(steps, digits[0], digits[1].astype("float64"), tolerance=1e-10)


def test_linear_discriminant_analysis(digits: tuple[np.ndarray, np.ndarray]) -> None:
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

    def steps(x: Any, y: Any) -> list[Any]:
        model = LinearDiscriminantAnalysis().fit(x, y)
        # The sign of a singular vector is the solver's choice.
        return [model.coef_, model.predict(x), model.predict_proba(x), abs(model.transform(x))]

    check(steps, *digits, tolerance=1e-10)


SCIPY: dict[str, Callable[[Any], list[Any]]] = {
    "fft": lambda x: [
        fft.fft(x),
        fft.irfft(fft.rfft(x, axis=0, norm="ortho"), axis=0),
        fft.fftshift(fft.ifftn(x)),
        fft.rfftn(x, (16, 24)),
    ],
    "logsumexp": lambda x: [
        special.logsumexp(x * 500),
        special.logsumexp(x, axis=1, keepdims=True),
        *special.logsumexp(x, axis=0, b=x + 1, return_sign=True),
    ],
    "zscore": lambda x: [stats.zscore(x), stats.zscore(x, axis=1, ddof=1), stats.zscore(x, None)],
}


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("name", SCIPY)
def test_scipy(name: str, dtype: str) -> None:
    check(SCIPY[name], sample((12, 20), dtype), tolerance=16 * np.finfo(dtype).eps)
