"""The kernels of the sparse product, on every backend."""

import numpy as np
import pytest
import scipy.sparse

import rill
from rill import sparse
from support import assert_matches

COLUMNS = 70_000
LENGTHS = {
    "short": lambda rng: rng.integers(0, 8, 5000),
    "skewed": lambda rng: np.minimum(rng.zipf(1.6, 400), 9000),
    "mostly empty": lambda rng: (rng.random(20_000) < 0.01) * 40,
    "longer than a group of tiles": lambda rng: np.array([3, 0, 270_000, 1, 40_000, 0]),
    "on the tiles' borders": lambda rng: np.array([1023, 1024, 1022, 0, 127, 128, 16383 - 3330, 1]),
    "one entry": lambda rng: np.array([1]),
}


def whole_numbers(lengths, dtype="float64"):
    """Their sums are exact in any order."""
    rng = np.random.default_rng(0)
    indptr = np.append(0, np.cumsum(lengths)).astype("int32")
    indices = rng.integers(0, COLUMNS, indptr[-1]).astype("int32")
    data = rng.integers(-3, 4, indptr[-1]).astype(dtype)
    return scipy.sparse.csr_array((data, indices, indptr), (len(lengths), COLUMNS))


@pytest.mark.parametrize("width", [(), (9,)])
@pytest.mark.parametrize("rows", LENGTHS)
def test_products_are_exact_for_any_lengths_of_rows(rows, width):
    rng = np.random.default_rng(1)
    a = whole_numbers(LENGTHS[rows](rng))
    x = rng.integers(-3, 4, (COLUMNS, *width)).astype(float)
    assert_matches(sparse.csr_array(a) @ x, a @ x)


def as_view(x):
    """The host cannot remember a check of part of an array, so the kernels make their own."""
    return rill.asarray(np.append(x[:1], x))[1:]


@pytest.mark.parametrize("width", [(), (3,)])
@pytest.mark.parametrize(
    ("name", "place", "value", "error"),
    [
        ("indices", 0, -1, IndexError),
        ("indices", 17_000, COLUMNS, IndexError),
        ("indices", -1, -(2**31), IndexError),
        ("indptr", 0, 1, ValueError),
        ("indptr", -1, 2**31 - 1, ValueError),
        ("indptr", 2500, 2**31 - 1, ValueError),
        ("indptr", 2500, -(2**31), ValueError),
        ("indptr", 77, 76 * 4 - 1, ValueError),
        ("indptr", slice(1, -1), np.arange(4999)[::-1] * 4, ValueError),
    ],
)
def test_the_kernels_report_malformed_index_arrays(name, place, value, error, width):
    host = whole_numbers(np.full(5000, 4))
    a = sparse.csr_array(host)
    x = rill.asarray(np.ones((COLUMNS, *width)))
    expected = host @ rill.to_numpy(x)
    setattr(a, name, as_view(getattr(host, name)))
    assert_matches(a @ x, expected)
    getattr(host, name)[place] = value
    setattr(a, name, as_view(getattr(host, name)))
    with pytest.raises(error, match="out of range" if name == "indices" else "indptr"):
        rill.to_numpy(a @ x)


@pytest.mark.slow_on_pocl
@pytest.mark.parametrize("index_type", ["int32", "int64"])
@pytest.mark.parametrize("dtype", ["bool", "int8", "uint64", "float32", "complex64", "complex128"])
def test_products_in_every_type(dtype, index_type):
    rng = np.random.default_rng(2)
    a = whole_numbers(LENGTHS["skewed"](rng), "int64").astype(dtype)
    a.indices, a.indptr = a.indices.astype(index_type), a.indptr.astype(index_type)
    x = rng.integers(-3, 4, (COLUMNS, 10)).astype(dtype)
    if x.dtype.kind == "c":
        a.data *= 1 + 2j
        x += 1j * x[::-1]
    assert_matches(sparse.csr_array(a) @ x, a @ x)
    assert_matches(sparse.csr_array(a) @ rill.asarray(x)[:, 3], a @ x[:, 3])


@pytest.mark.slow_on_pocl
def test_a_product_repeats_its_bits_and_keeps_a_nan_to_its_rows():
    rng = np.random.default_rng(3)
    host = whole_numbers(LENGTHS["skewed"](rng))
    host.data = rng.standard_normal(host.nnz)
    x = rng.standard_normal(COLUMNS)
    x[[0, 5]] = np.nan, np.inf
    a = sparse.csr_array(host)
    first = rill.to_numpy(a @ x)
    np.testing.assert_allclose(first, host @ x, atol=1e-11)
    assert all(rill.to_numpy(a @ x).tobytes() == first.tobytes() for _ in range(3))


@pytest.mark.slow_on_pocl
def test_a_replay_follows_its_inputs_and_checks_them():
    host = whole_numbers(np.full(600, 5))
    a, x = sparse.csr_array(host), rill.zeros(COLUMNS)
    graph = rill.capture(lambda x: a @ (x + 1) * 2, x)
    x[...] = 2
    assert_matches(graph.replay()[0], host @ np.full(COLUMNS, 6.0))
    a.indices[7] = COLUMNS
    with pytest.raises(IndexError, match=str(COLUMNS)):
        rill.to_numpy(graph.replay()[0])


@pytest.mark.slow_on_pocl
def test_a_loop_of_products_is_replayed_on_cuda(backend):
    a, x = sparse.eye_array(5000) * 0.5, rill.ones(5000)
    before = rill.stats()["kernels_replayed"]
    for _ in range(200):
        x[...] = a @ x + 1
    assert_matches(x, np.full(5000, 2.0))
    if backend == "cuda":
        assert rill.stats()["kernels_replayed"] - before > 400
