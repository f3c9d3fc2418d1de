"""Each GPU kernel that is not generated, and each form that is, at sizes a simulator can run.

oclgrind.sh runs these. The sizes leave partial groups and tiles, where stray accesses hide.
"""

import numpy as np
import pytest
import scipy.linalg
import scipy.ndimage
import scipy.signal
from numpy.testing import assert_allclose, assert_array_equal

import rill

pytestmark = pytest.mark.many_kernels


def numbers(shape, dtype="float32"):
    return (np.random.default_rng(1).random(shape) * 100).astype(dtype)


@pytest.mark.parametrize("dtype", ["uint8", "float32", "int64"])
@pytest.mark.parametrize("shape", [(3, 37), (4201,)], ids=["in groups", "radix"])
def test_sorts(shape, dtype):
    x = numbers(shape, dtype)
    assert_array_equal(rill.to_numpy(rill.argsort(rill.asarray(x))), np.argsort(x, stable=True))
    if dtype == "float32":
        assert_array_equal(rill.to_numpy(rill.sort(rill.asarray(x))), np.sort(x))


@pytest.mark.parametrize("shape", [(70, 301), (5, 19, 67)])
def test_label(shape):
    mask = numbers(shape) < 45
    labels, count = rill.label(rill.asarray(mask), connectivity=len(shape))
    expected, regions = scipy.ndimage.label(mask, np.ones((3,) * len(shape)))
    assert int(count) == regions
    assert_array_equal(rill.to_numpy(labels), expected)


def test_label_with_any_neighbours():
    mask, structure = numbers((19, 31)) < 60, [[1, 1, 0], [0, 1, 0], [0, 1, 1]]
    expected = scipy.ndimage.label(mask, structure)[0]
    assert_array_equal(rill.to_numpy(rill.ndimage.label(mask, structure)[0]), expected)


def test_splines():
    x = numbers((53, 5), "float64")
    turned = rill.ndimage.rotate(x, 20, mode="mirror")
    assert_allclose(rill.to_numpy(turned), scipy.ndimage.rotate(x, 20, mode="mirror"), atol=1e-11)


def test_distances():
    mask = numbers((35, 3, 37)) > 1
    expected = scipy.ndimage.distance_transform_edt(mask)
    assert_array_equal(rill.to_numpy(rill.ndimage.distance_transform_edt(mask)), expected)
    found = rill.ndimage.distance_transform_cdt(mask[:5, 0], return_indices=True)[1]
    expected = scipy.ndimage.distance_transform_cdt(mask[:5, 0], return_indices=True)[1]
    assert_array_equal(rill.to_numpy(found), expected)


@pytest.mark.parametrize("count", [3, 20])
def test_choose(count):
    choices = numbers((count, 7, 151))
    index = numbers((7, 151), "int32") % count
    result = rill.choose(rill.asarray(index), [rill.asarray(choice) for choice in choices])
    assert_array_equal(rill.to_numpy(result), np.take_along_axis(choices, index[None], 0)[0])


@pytest.mark.parametrize(("shape", "order"), [((2, 4200), 3), ((3, 21), 33)])
def test_recursive_and_polyphase_filters(shape, order):
    x, a = numbers(shape, "float64"), [1, *[0] * (order - 1), 0.5]
    x[0, shape[1] // 2] = np.nan
    assert_allclose(rill.signal.lfilter([1], a, x), scipy.signal.lfilter([1], a, x), atol=1e-12)
    assert_allclose(
        rill.signal.upfirdn(a, x[1, :21], 3, 2), scipy.signal.upfirdn(a, x[1, :21], 3, 2)
    )


def test_real_transforms_through_complex_ones():
    x = numbers((2, 17))
    spectrum = rill.fft.rfft(rill.asarray(x))
    assert_allclose(rill.to_numpy(spectrum), np.fft.rfft(x), rtol=1e-4, atol=1e-3)
    assert_allclose(rill.to_numpy(rill.fft.irfft(spectrum, n=17)), x, rtol=1e-4, atol=1e-3)


FORMS = {
    "resident group": lambda xp, x: (x[:5, :9] * x[0, :9]).sum(axis=1) + x[1, x[0, :5] % 7],
    "map": lambda xp, x: x[1:, 1:] * 2 + x[:-1, :-1],
    "tiled map": lambda xp, x: x[:, :67] + x[:, :67].T,
    "whole reduction": lambda xp, x: xp.sum(x),
    "row reduction": lambda xp, x: xp.argmax(x, axis=1),
    "column reduction": lambda xp, x: xp.sum(x, axis=0),
    "row program": lambda xp, x: x - xp.max(x, axis=1, keepdims=True),
    "whole scan": lambda xp, x: xp.cumsum(xp.reshape(x, (-1,))),
    "column scan": lambda xp, x: xp.cumsum(x, axis=0),
    "folded map": lambda xp, x: (y := xp.reshape(x[:, :130], (26, 335)))[1:, 1:] - y[:-1, :-1],
    "bit scatter": lambda xp, x: xp.intersect1d(x[0], x[1]),
    "gather": lambda xp, x: xp.take(x, x[0] % 67, axis=0),
    "scatter": lambda xp, x: xp.bincount(xp.reshape(x, (-1,))),
}


@pytest.mark.parametrize("form", FORMS)
def test_generated_kernels(form):
    x = numbers((67, 131), "int32")
    assert_array_equal(rill.to_numpy(FORMS[form](rill, rill.asarray(x))), FORMS[form](np, x))


def test_pairwise_distances():
    x = numbers((131, 19), "float64")
    expected = np.sqrt(np.square(x[:, None] - x).sum(-1))
    assert_allclose(rill.to_numpy(rill.spatial.distance.cdist(x[:9], x)), expected[:9])
    found = rill.to_numpy(rill.spatial.distance.pdist(x[:70]))
    assert_allclose(found, expected[np.triu_indices(70, 1)])


@pytest.mark.parametrize("diagonals", [1, 12], ids=["by items", "by groups"])
def test_banded_systems(diagonals):
    ab, b = numbers((2, 2 * diagonals + 1, 15), "float64"), numbers((15, 2), "float64")
    found = rill.to_numpy(rill.linalg.solve_banded((diagonals, diagonals), ab, b))
    assert_allclose(found[1], scipy.linalg.solve_banded((diagonals, diagonals), ab[1], b))


def skewed_rows():
    indptr = np.cumsum([0, 3, 0, 2500, 40, *[1] * 300, 0], dtype="int32")
    indices = numbers(indptr[-1], "int32")
    return rill.sparse.csr_array((np.ones(indices.size, "float32"), indices, indptr))


@pytest.mark.parametrize("width", [(), (3,)])
def test_sparse_product(width):
    a, x = skewed_rows(), numbers((100, *width)).round()
    assert_array_equal(rill.to_numpy(a @ x), a.to_scipy() @ x)


@pytest.mark.parametrize("width", [(), (3,)])
def test_malformed_sparse_product(width):
    a = skewed_rows()
    wild = np.random.default_rng(0).integers(-4000, 4000, (2, a.nnz + 1), "int32")
    # The host cannot vouch for views, so the kernels meet them.
    a.indices, a.indptr = rill.asarray(wild)[0, 1:], rill.asarray(wild)[1, : a.indptr.size]
    with pytest.raises((IndexError, ValueError)):
        rill.to_numpy(a @ numbers((100, *width)))
