"""Calls, types and errors that code written for NumPy counts on, and pickles that must last."""

import errno
import io
import math
import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import rill
from rill import linalg
from support import DTYPES, assert_matches, compare, sample

pytestmark = pytest.mark.cpu_only


@pytest.mark.parametrize("dtype", ["float32", "complex64"])
def test_a_tall_single_precision_fit_keeps_its_small_direction(dtype: str) -> None:
    a = (np.random.default_rng(0).standard_normal((20000, 2)) * [1, 1e-3]).astype(dtype)
    b = a @ np.float32([1, 1000]) + sample(20000) / 8
    x, residuals, rank, values = np.linalg.lstsq(a, b)
    assert rank == 2
    assert_matches(linalg.lstsq(a, b), [x, residuals, rank, values], ulps=2)
    assert_matches(np.linalg.pinv(rill.asarray(a)), np.linalg.pinv(a), ulps=8)
    standard = np.linalg.pinv(a, rtol=None)
    assert_matches(linalg.pinv(a, rtol=None), standard, ulps=8)
    assert_matches(np.linalg.pinv(rill.asarray(a), rtol=None), standard, ulps=8)


def test_numpys_cutoffs_apply_in_double_precision() -> None:
    a = np.outer([1, 2, 3, 5], [1, 3, 7]).astype("float32")
    x = rill.asarray(a)
    for cutoff in ({"rcond": 1e-15}, {"rtol": 1e-10}):
        assert_matches(np.linalg.pinv(x, **cutoff), np.linalg.pinv(a, **cutoff), ulps=8)
    assert np.linalg.matrix_rank(x, tol=1e-10) == np.linalg.matrix_rank(x) == 1
    assert np.linalg.matrix_rank(x / 7) == np.linalg.matrix_rank(a / 7) == 1


def test_transposing_a_vector_is_no_linalg_error() -> None:
    with pytest.raises(ValueError, match="two axes") as caught:
        rill.matrix_transpose(rill.ones(3))
    assert not isinstance(caught.value, rill.linalg.LinAlgError)


def test_a_bad_out_leaves_what_nan_to_num_would_change() -> None:
    x = rill.asarray([np.nan, 1.0])
    with pytest.raises(ValueError, match="out has shape"):
        rill.nan_to_num(x, False, out=rill.zeros(3))
    assert_matches(x, np.array([np.nan, 1.0]))


@pytest.mark.parametrize("dtype", DTYPES)
def test_rint(dtype: str) -> None:
    compare(lambda xp, x: xp.rint(x), sample(5, dtype))


def test_numpys_keywords() -> None:
    def steps(xp: Any, x: Any) -> list[Any]:
        ordered = x.copy()
        ordered.sort(kind="stable")
        sorts = [ordered, xp.sort(x, kind="quicksort"), x.argsort(kind="stable")]
        return [x.astype(dtype="int8"), xp.clip(x, a_min=0, a_max=1), xp.rint([1, 2]), *sorts]

    compare(steps, sample(9))
    rng = rill.random.default_rng(0)
    assert rill.random.default_rng(rng) is rng
    with pytest.raises(ValueError, match="kind is 'fast'"):
        rill.sort([1], kind="fast")
    with pytest.raises(TypeError, match="not both"):
        rill.clip([1], 0, a_min=0)
    with pytest.raises(ValueError, match="not both"):
        linalg.matrix_rank(rill.eye(2), tol=0.1, rtol=0.1)
    with pytest.raises(TypeError, match=r"^output is a ndarray, not a rill\.Array or a type$"):
        rill.ndimage.uniform_filter(rill.ones(3), 3, output=np.ones(3))
    with pytest.raises(TypeError, match=r"ndarray, not a rill\.Array"):
        rill.ndimage.uniform_filter(rill.ones(3), 3, out=np.ones(3))


def test_files(tmp_path: Path) -> None:
    x = sample(3)
    for save in (rill.savez, rill.savez_compressed):
        save(tmp_path / "a", x=x, allow_pickle=False)
        with rill.Archive(tmp_path / "a.npz", device="cpu") as archive:
            assert archive.files == ["x"]
            assert_matches(archive["x"], x)
        with pytest.raises(TypeError, match="cannot name an array"):
            save(tmp_path / "a", allow_pickle=x)
    rill.save(tmp_path / "a", x, allow_pickle=False)
    assert_matches(rill.load(tmp_path / "a.npy", allow_pickle=True), x)
    np.save(tmp_path / "objects", np.array([None]))
    with pytest.raises(ValueError, match="pickled"):
        rill.load(tmp_path / "objects.npy", allow_pickle=True)
    with pytest.raises(FileNotFoundError, match="missing") as caught:
        rill.save(tmp_path / "missing" / "a", x)
    assert caught.value.errno == errno.ENOENT


@pytest.mark.parametrize("shape", [(2, 3), (2,)])
def test_what_is_no_square_is_a_linalg_error(shape: tuple[int, ...]) -> None:
    x = rill.ones(shape)
    names = ["cholesky", "det", "eig", "eigh", "eigvals", "eigvalsh", "inv", "slogdet"]
    calls = [(name, x) for name in names] + [("solve", x, x), ("matrix_power", x, 2)]
    for name, *arguments in [*calls, ("lstsq", x, rill.ones(5)), ("svd", x.ravel())]:
        with pytest.raises(np.linalg.LinAlgError, match="has shape") as caught:
            getattr(linalg, name)(*arguments)
        assert isinstance(caught.value, linalg.LinAlgError)


def test_axis_errors_are_numpys_too() -> None:
    x = rill.ones((3, 3))
    for call in (
        lambda: x.sum(2),
        lambda: x.swapaxes(0, 2),
        lambda: rill.partition(x, 0, 2),
        lambda: rill.gradient(x, axis=(0, -2)),
        lambda: rill.ndimage.uniform_filter(x, 3, axes=(0, 0)),
        lambda: rill.random.default_rng(0).permutation(x, 2),
    ):
        with pytest.raises(np.exceptions.AxisError, match="axis") as caught:
            call()
        assert str(caught.value) == caught.value.args[0]


class PublicUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module.startswith("rill"):
            assert module in ("rill", "rill.linalg", "rill.random"), (module, name)
            home = getattr(rill, module.partition(".")[2], rill)
            assert name.partition(".")[0] in dir(home)
            assert name[0] != "_" or name == "__array_namespace_info__"
        return super().find_class(module, name)


def test_pickles_name_only_public_places() -> None:
    x, m = rill.asarray([1, 1, 2]), rill.eye(2)
    factors = [f(m) for f in (linalg.eig, linalg.eigh, linalg.qr, linalg.slogdet, linalg.svd)]
    assert type(factors[1]) is linalg.EighResult
    sets = [rill.unique_all(x), rill.unique_counts(x), rill.unique_inverse(x)]
    facts = [rill.finfo(m), rill.iinfo(x), rill.__array_namespace_info__(), x.device, x.dtype]
    errors = [rill.AxisError("a"), linalg.LinAlgError("a"), rill.UnavailableError("a")]
    methods = [
        rill.Array.reshape,
        rill.Array.tolist,
        rill.Stream.record,
        x.reshape,
        x.tolist,
        x.sum,
    ]
    others = [x, rill.measure_regions(x, 2), rill.mgrid, rill.ogrid, rill.random.default_rng(0)]
    for thing in (*factors, *sets, *facts, *errors, *methods, *others):
        assert type(PublicUnpickler(io.BytesIO(pickle.dumps(thing))).load()) is type(thing)


def test_calling_ndarray_makes_an_empty_array():
    x = rill.ndarray((2, 3), dtype=rill.int32)
    assert (type(x), x.shape, x.dtype) == (rill.ndarray, (2, 3), rill.int32)
    assert rill.ndarray(4).dtype == rill.float64


def test_assigning_to_shape_keeps_the_elements():
    whole = rill.arange(6)
    x = whole[:]
    x.shape = (2, -1)
    x[1, 0] = 9
    assert (x.shape, whole.tolist()) == ((2, 3), [0, 1, 2, 9, 4, 5])
    with pytest.raises(AttributeError, match="needs a copy"):
        x.T.shape = 6
    with pytest.raises(ValueError, match="4"):
        x.shape = 4
    with pytest.raises(AttributeError):
        x.sum().shape = 1
    assert x.shape == (2, 3)


def test_elementwise_functions_are_ufuncs():
    a, b = np.arange(6.0).reshape(2, 3), np.float32([4, 1])
    assert rill.subtract.outer(rill.asarray(a), b).tolist() == np.subtract.outer(a, b).tolist()
    assert isinstance(rill.sin, rill.ufunc)
    assert pickle.loads(pickle.dumps(rill.sin)) is rill.sin
    with pytest.raises(ValueError, match="two operands"):
        rill.sin.outer(a, b)


def assigned(x: Any, key: Any, values: Any) -> Any:
    x[key] = values
    return x


@pytest.mark.parametrize(
    "use",
    [
        lambda xp, z: float(z[0]),
        lambda xp, z: int(z[1]),
        lambda xp, z: math.sqrt(z[0]),
        lambda xp, z: assigned(xp.zeros(2), slice(None), z).tolist(),
        lambda xp, z: assigned(xp.zeros(2, "int8"), 0, z[1]).tolist(),
        lambda xp, z: assigned(xp.zeros(2), [1, 0], np.asarray(z)).tolist(),
        lambda xp, z: assigned(xp.zeros(2), 0, np.complex64(3 + 1j)).tolist(),
        lambda xp, z: xp.array([z[1], 1, z[0]], float).tolist(),
        lambda xp, z: xp.array(np.complex128(3 + 1j), "float32").tolist(),
    ],
)
def test_complex_values_become_real_with_a_warning(use: Any) -> None:
    def result(xp: Any) -> Any:
        with pytest.warns(np.exceptions.ComplexWarning):
            return use(xp, xp.asarray([2.25 + 1j, -3.5]))

    assert result(rill) == result(np)


def test_values_that_numpy_does_not_write() -> None:
    x = rill.ones(2, "int8")
    for value, error in [
        (1j, TypeError),
        (np.int64(300), OverflowError),
        (np.float32("nan"), ValueError),
    ]:
        with pytest.raises(error):
            x[0] = value
    x[1] = np.float64(3.7)
    assert x.tolist() == [1, 3]


def test_rare_spellings() -> None:
    def results(xp: Any, m: Any) -> list[Any]:
        z = m * 1j
        return [
            xp.fft.fftn(m, (4, None), (0, 1)),
            xp.fft.irfftn(z, (None, None), (1, 0)),
            z.conjugate(xp.zeros_like(z)),
            xp.random.default_rng(0).integers(0, 0, (2, 0)),
        ]

    m = np.arange(-3.0, 12).reshape(3, 5)
    with pytest.warns(DeprecationWarning, match="None"):
        expected = results(np, m)
    for actual, wanted in zip(results(rill, rill.asarray(m)), expected, strict=True):
        np.testing.assert_allclose(rill.to_numpy(actual), wanted, atol=1e-13, strict=True)
    assert rill.random.default_rng(0).choice([None], ()).shape == ()


def test_a_numpy_out_takes_numpys_keywords() -> None:
    x, out = rill.asarray([3.5, -1.0]), np.full(2, 7.0)
    assert np.clip(x, 0, 2, out=out, where=np.array([True, False])) is out
    assert out.tolist() == [2, 7]
    whole = np.zeros(4, int)
    np.concatenate([x, x], out=whole, casting="unsafe")
    assert whole.tolist() == [3, -1, 3, -1]
