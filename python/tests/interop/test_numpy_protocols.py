"""NumPy's functions on Rill arrays run in Rill, and give what they give on NumPy's."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import rill

HOST = np.array([[3, -1, 4, 1], [5, 9, -2, 6], [5, 3, 5, 8]], dtype=np.float32)
INDEX = np.array([2, 0, 1])

CALLS = {
    "ufunc": lambda x: np.arctan2(x, HOST[0]),
    "ufunc dtype": lambda x: np.add(x, 2, dtype="f8"),
    "reflected": lambda x: HOST - x,
    "scalar first": lambda x: np.float32(2) * x,
    "matmul": lambda x: HOST @ x.T,
    "reduce": lambda x: np.maximum.reduce(x),
    "reduce all": lambda x: np.add.reduce(x, axis=None, keepdims=True),
    "accumulate": lambda x: np.add.accumulate(x, 1),
    "outer": lambda x: np.subtract.outer(x[0], x[1:]),
    "sum": lambda x: np.sum(x, 1, None, None, True),
    "keywords": lambda x: np.mean(a=x, axis=0),
    "var": lambda x: np.var(x, ddof=1),
    "amax": lambda x: np.amax(x, 0),
    "clip": lambda x: np.clip(x, 0, a_max=4),
    "concatenate": lambda x: np.concatenate([HOST, x], 1),
    "hstack": lambda x: np.hstack([x[0], x[1]]),
    "vstack": lambda x: np.vstack([x[0], x]),
    "where": lambda x: np.where(x > 2, x, 0),
    "where alone": lambda x: np.where(x > 2)[1],
    "argsort": lambda x: np.argsort(x, kind="stable"),
    "reshape": lambda x: np.reshape(x, (2, -1), order="C"),
    "full_like": lambda x: np.full_like(x, 7, shape=(2,), dtype="i2"),
    "like": lambda x: np.array([1, 2], ndmin=2, like=x),
    "take": lambda x: np.take(x, INDEX, 1),
    "tensordot": lambda x: np.tensordot(x, x, ([0], [0])),
    "unique": lambda x: np.unique(x, return_counts=True)[1],
    "isclose": lambda x: np.isclose(x, [3.00001, np.inf, np.nan, 1.1]),
    "unravel": lambda x: np.ravel_multi_index(np.unravel_index(x.argmax(), (3, 4)), (5, 7)),
    "fft": lambda x: np.fft.rfft(x, None, 0),
}


@pytest.mark.many_kernels
@pytest.mark.parametrize("name", CALLS)
def test_a_call_stays_in_rill(name: str) -> None:
    got = CALLS[name](rill.asarray(HOST))
    assert isinstance(got, rill.Array)
    assert_allclose(rill.to_numpy(got), CALLS[name](HOST), rtol=1e-6, atol=1e-6, strict=True)


def test_questions_get_plain_answers() -> None:
    x = rill.asarray(HOST)
    assert (np.shape(x), np.ndim(x), np.size(x, 1), np.iscomplexobj(x)) == ((3, 4), 2, 4, False)
    assert np.result_type(x, 1.0, np.int8) is np.dtype("f4")
    assert np.array_equal(x, HOST) is True
    assert np.array_equal(x, HOST[0]) is False
    assert np.allclose(x, HOST + 1) is False


def test_a_scalar_leaves_numpys_arrays_on_the_host() -> None:
    top = rill.asarray(HOST).max()
    assert type(np.where(HOST > 0, HOST, top)) is type(np.linspace(0, top)) is np.ndarray
    assert type(np.round(top)) is rill.Scalar


def test_steps_still_fuse() -> None:
    x = rill.asarray(HOST)
    start = rill.stats()["kernels_launched"]
    assert float(np.sum(np.square(np.negative(x)))) == np.sum(HOST**2)
    assert rill.stats()["kernels_launched"] == start + 1


def test_out_may_be_of_either_library() -> None:
    x, host = rill.asarray(HOST), HOST.copy()
    assert np.multiply(HOST, 2, out=x) is x
    host += x
    assert_array_equal(host, HOST * 3, strict=True)


@pytest.mark.parametrize(
    "call",
    [
        np.is_busday,
        np.isnat,
        lambda x: np.add(x, np.ma.masked_less(HOST, 0)),
    ],
)
def test_what_rill_lacks_is_refused(call: Callable[[Any], Any]) -> None:
    with pytest.raises(TypeError):
        call(rill.asarray(HOST))


def test_asarray_copies_to_the_host(backend: str) -> None:
    x = rill.asarray(HOST)
    host = np.asarray(x.T, dtype="f8")
    assert_array_equal(host, HOST.T.astype("f8"), strict=True)
    np.asarray(x)[...] = 0
    assert_array_equal(rill.to_numpy(x), HOST)
    if backend == "cpu":
        np.asarray(x, copy=False)[0, 0] = 11
        assert float(x[0, 0]) == 11
    else:
        with pytest.raises(ValueError, match="copy"):
            np.asarray(x, copy=False)
