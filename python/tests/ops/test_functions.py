"""Each function beyond the elementwise table, once, against NumPy or SciPy."""

from typing import Any

import numpy as np
import pytest
import scipy.ndimage
from hypothesis import given
from hypothesis.extra import numpy as shapes

import rill
from support import assert_matches, compare, sample
from tables import Steps, cases


@cases(
    everywhere={},
    more={
        "frequencies": lambda xp: (xp.fft.fftfreq(8, 0.5), xp.fft.rfftfreq(8)),
    },
)
def test_creation(steps: Steps) -> None:
    compare(steps)


@cases(
    everywhere={
        "sort": lambda xp, x: (xp.sort(x), xp.argsort(x, axis=0, stable=True)),
        "unique": lambda xp, x: xp.unique(x, return_counts=True),
    },
    more={
        "repeating": lambda xp, x: (xp.tile(x, 2), x.repeat(2), xp.repeat(x, [1, 0, 2], axis=0)),
        "take": lambda xp, x: (
            x.take([1, -1]),
            x.take([]),
            xp.take(x, [7], axis=1, mode="wrap"),
            xp.take_along_axis(x, xp.argsort(x, axis=1), axis=1),
        ),
        "put": lambda xp, x: (
            x.put([0, 7], [50, 60]),
            xp.put_along_axis(x, x.argmax(1, keepdims=True), -1, 1),
            xp.copyto(x[0, 1], 3),
            x[2].sort(),
            x[1, 1].fill(9),
            x,
        )[-1],
        "searching": lambda xp, x: (
            *x.nonzero(),
            xp.searchsorted(xp.sort(x, axis=None), x, side="right"),
            xp.isin(x, [1, 2], invert=True),
            xp.bincount(abs(x).ravel(), minlength=12),
            *xp.histogram(x, 4, (-8, 8)),
            *xp.histogram(x, [-3, 0, 5]),
        ),
        "unique_all": lambda xp, x: (
            *xp.unique_all(x),
            *xp.unique_inverse(x),
            *xp.unique_counts(x),
        ),
        "sets": lambda xp, x: (
            xp.union1d(x[0], x[1]),
            xp.intersect1d(x[0], x[1]),
            xp.setdiff1d(x[0], x[1]),
        ),
        "choose": lambda xp, x: (
            xp.choose(x[0], [x[1], 5, x[2]], mode="clip"),
            (x[0] % 3).choose(x),
        ),
        "products": lambda xp, x: (
            *(x @ x.mT, xp.vecdot(x, x), xp.tensordot(x, x, axes=([0, 2], [0, 2]))),
            *(xp.tensordot(x, x.T, axes=1), x.dot(x.mT), xp.outer(x[0], x[1, 0])),
        ),
    },
)
def test_on_integers(steps: Steps) -> None:
    compare(steps, sample((3, 4, 5), "int32"))


@cases(
    everywhere={
        "fft2": lambda xp, x: xp.fft.fft2(x),
    },
    more={
        "matmul": lambda xp, x: (x @ x.T, xp.matmul(x, x[0])),
        "transforms": lambda xp, x: [
            getattr(xp.fft, name)(x, n=7, axis=0, norm="ortho")
            for name in ["fft", "ifft", "rfft", "irfft", "hfft", "ihfft"]
        ],
        "n_transforms": lambda xp, x: [
            getattr(xp.fft, name)(x, s=(4, 9), axes=(1, 0))
            for name in ["fftn", "ifftn", "rfftn", "irfftn", "ifft2", "rfft2", "irfft2"]
        ],
        "shifts": lambda xp, x: (xp.fft.fftshift(x), xp.fft.ifftshift(x, axes=1)),
    },
)
def test_on_floats(steps: Steps) -> None:
    compare(steps, sample((6, 8)), ulps=32)


@given(shapes.arrays("float32", 40))
def test_sorting_any_floats(values: np.ndarray) -> None:
    compare(lambda xp, x: (xp.sort(x), xp.argsort(x, stable=True)), values)


def test_mul_add_and_subsets() -> None:
    a, b, subset = sample(50, "int32"), sample(50, "int32", 1), np.int32([1, 4, 9, 30])
    x, y = rill.asarray(a), rill.asarray(b)
    assert_matches(rill.mul_add(2, x, 3, y), 2 * a + 3 * b)
    assert_matches(rill.subset_sum(subset, x), a[subset].sum())
    assert_matches(rill.subset_min(subset, x), a[subset].min())
    assert_matches(rill.subset_max(subset, x), a[subset].max())
    assert_matches(rill.subset_dot(subset, x, y), (a * b)[subset].sum())


@pytest.mark.many_kernels
def test_work_by_key() -> None:
    keys, values = rill.asarray([3, 3, 1, 2, 2]), rill.asarray([1, 2, 3, 4, 5])

    def lists(arrays: tuple[rill.Array, ...]) -> list[Any]:
        return [x.tolist() for x in arrays]

    assert lists(rill.sort_by_key(keys, values)) == [[1, 2, 2, 3, 3], [3, 4, 5, 1, 2]]
    assert lists(rill.reduce_by_key(keys, values)) == [[3, 1, 2], [3, 3, 9]]
    assert lists(rill.top_k(keys, 3)) == [[3, 3, 2], [0, 1, 3]]
    assert rill.scan_by_key(keys, values, exclusive=True).tolist() == [0, 1, 0, 0, 4]
    assert rill.scan(keys, "min").tolist() == [3, 3, 1, 1, 1]
    rill.scatter_add(values, keys, 10)
    assert values.tolist() == [1, 12, 23, 24, 5]


@pytest.mark.many_kernels
def test_gemm_and_conjugating_views() -> None:
    a, c = sample((3, 3), "complex128"), sample((3, 3), "complex128", 1)
    x, out = rill.asarray(a), rill.asarray(c)
    assert rill.gemm(2, rill.adjoint(x), rill.conj_view(x), 3, out, out=out) is out
    assert_matches(out, 2 * a.conj().T @ a.conj() + 3 * c, ulps=32)


def test_label_matches_scipy() -> None:
    mask = sample((20, 30), "bool")
    expected, count = scipy.ndimage.label(mask)
    assert_matches(rill.label(mask), (expected, np.int64(count)))


@pytest.mark.many_kernels
def test_region_measures_match_scipy() -> None:
    mask = sample((20, 30)) > 1
    expected, count = scipy.ndimage.label(mask, np.ones((3, 3)))
    regions = rill.measure_regions(*rill.label(mask, connectivity=2))
    assert_matches(regions.areas, np.bincount(expected.ravel())[1:])
    centres = scipy.ndimage.center_of_mass(mask, expected, range(1, count + 1))
    assert_matches(regions.centroids, np.array(centres), ulps=2)
