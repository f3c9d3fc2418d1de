"""The assertions of rill.testing and numpy.testing pass and fail on Rill's arrays as on NumPy's."""

import numpy as np
import pytest

import rill

SHARED = """assert_allclose assert_almost_equal assert_array_almost_equal assert_array_equal
    assert_array_max_ulp assert_equal"""
ASSERTIONS = [getattr(xp.testing, name) for name in SHARED.split() for xp in (np, rill)]
ASSERTIONS += [rill.testing.assert_array_almost_equal_nulp]


@pytest.mark.many_kernels
@pytest.mark.parametrize("check", ASSERTIONS, ids=lambda x: f"{x.__module__}.{x.__name__}")
def test_an_assertion_of_equality(check):
    host = np.array([[1.0, 2], [3, 4]])
    x = rill.asarray(host)
    for a, b in [(x, x + 0), (x, host), (host, x), (x.sum(), host.sum())]:
        check(a, b)
        with pytest.raises(AssertionError):
            check(a, b + 0.5)


@pytest.mark.cpu_only
def test_the_other_assertions():
    x = rill.asarray([1.0, rill.nan])
    rill.testing.assert_equal({"x": [x, x[0]]}, {"x": [x.copy(), 1]})
    np.testing.assert_equal({"x": [x, x[0]]}, {"x": [x.copy(), 1]})
    assert not isinstance(x, np.ndarray)
    rill.testing.assert_array_less(x, x + 1)
    rill.testing.assert_approx_equal(x[0], 1.001, significant=3)
    with rill.testing.assert_raises_regex(AssertionError, "dtypes float32, float64 mismatch"):
        rill.testing.assert_array_equal(x.astype("f4"), x, strict=True)
    with pytest.raises(AssertionError):
        rill.testing.assert_array_less(x, x)
    assert rill.testing.TestCase is np.testing.TestCase
