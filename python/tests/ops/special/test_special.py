"""The special functions beside SciPy's: edges, types, sums, and SciPy's own ufuncs."""

import itertools
import math
import pickle
from typing import Any

import numpy as np
import pytest
import scipy.special
from scipy.special import _ufuncs

import rill
from support import assert_matches, sample

NAN, INF = np.nan, np.inf
UFUNCS = [x for x in rill.special.__all__ if isinstance(getattr(rill.special, x), rill.ufunc)]
UNARY = [x for x in UFUNCS if getattr(rill.special, x).nin == 1]
EDGES = np.array([-INF, -200.5, -171.5, -2, -1, -0.5, -0.0, 0, 0.5, 1, 2, 3, 200, 800, INF, NAN])
PAIRED = np.array([-2.5, -2, -1, -0.5, 0, 0.5, 1, 2, 3])
slow_on_pocl = pytest.mark.slow_on_pocl


def assert_as_in_scipy(name: str, *arguments: Any, rtol: float = 1e-12, **keywords: Any) -> None:
    moved = [rill.asarray(x) if isinstance(x, np.ndarray) else x for x in arguments]
    ours = getattr(rill.special, name)(*moved, **keywords)
    with np.errstate(all="ignore"):
        theirs = getattr(scipy.special, name)(*arguments, **keywords)
    pairs = zip(ours, theirs, strict=True) if isinstance(theirs, tuple) else [(ours, theirs)]
    for found, expected in pairs:
        np.testing.assert_allclose(rill.to_numpy(found), expected, rtol, 1e-300, strict=True)


def test_one_kernel_takes_functions_with_the_steps_around_them() -> None:
    values = np.linspace(0.1, 30, 50)
    x = rill.asarray(values)
    before = rill.stats()["kernels_launched"]
    found = rill.to_numpy(rill.special.j0(2 * x) + rill.special.gammainc(3, x) * x)
    assert rill.stats()["kernels_launched"] == before + 1
    expected = scipy.special.j0(2 * values) + scipy.special.gammainc(3, values) * values
    np.testing.assert_allclose(found, expected, 1e-13)


@slow_on_pocl
@pytest.mark.parametrize("name", [*UNARY, "zeta"])
def test_poles_infinities_and_nan(name: str) -> None:
    assert_as_in_scipy(name, EDGES)


@slow_on_pocl
@pytest.mark.parametrize("name", [*(x for x in UFUNCS if x not in (*UNARY, "betainc")), "zeta"])
def test_edges_of_two_arguments(name: str) -> None:
    values = np.array([*PAIRED, NAN, *([] if name in ("jv", "iv") else [INF, -INF])])
    assert_as_in_scipy(name, values[:, None], values)


@slow_on_pocl
def test_edges_of_the_others() -> None:
    shapes = np.array([-1, 0, 0.5, 2, INF, NAN])
    assert_as_in_scipy(
        "betainc", shapes[:, None, None], shapes[:, None], np.array([-1, 0, 0.3, 1, 2])
    )
    assert_as_in_scipy("polygamma", np.arange(4)[:, None], np.array([-2.25, -1, 0, 0.5, INF, NAN]))
    z = np.array([0, INF, -INF, NAN, -0.2, complex(-0.2, -0.0), complex(-2, -0.0), -2, 1e-300])
    assert_as_in_scipy("lambertw", z, np.arange(-2, 3)[:, None])
    for name in ("jv", "iv"):
        assert_as_in_scipy(name, PAIRED[:, None], np.array([INF, -INF]))
    cuts = np.array([-3 + 0j, complex(-3, -0.0), 3 + 0j, complex(3, -0.0), 3j, -3j])
    assert_as_in_scipy("exp1", cuts)
    assert_as_in_scipy("expi", cuts)


@slow_on_pocl
def test_whole_results_are_exact() -> None:
    n = np.arange(1, 24)
    assert rill.special.gamma(n).tolist() == [math.factorial(x - 1) for x in n]
    pascal = rill.special.binom(np.arange(51)[:, None], np.arange(51))
    assert pascal.tolist() == [[math.comb(n, k) for k in range(51)] for n in range(51)]


@slow_on_pocl
def test_huge_parameters_take_no_longer() -> None:
    a = np.array([1e9, 1e15, 1e100, 1e300])
    half = rill.special.gammainc(a, a)
    assert_matches(half, 0.5 + 1 / (3 * np.sqrt(2 * np.pi * a)) * (1 + 1 / (180 * a)), 8)
    assert_matches(rill.special.betainc(a, a, 0.5), np.full(4, 0.5), 8)
    turning = rill.special.jv(a[1:], a[1:]) * np.cbrt(a[1:])  # DLMF 10.19.8
    assert_matches(turning, np.full(3, np.cbrt(2 / 9) / math.gamma(2 / 3)), 16)
    assert_matches(rill.special.zeta(2, -1e15 - 0.5), np.pi**2 - 1e-15, 8)


@pytest.mark.cpu_only
@pytest.mark.parametrize("name", [*UFUNCS, "polygamma", "zeta", "lambertw"])
def test_any_arguments_end_with_a_result(name: str) -> None:
    sizes = [5e-324, 1e-300, 1e-8, 1.5, 600.5, 1e16, 1.7e308]
    values = [0, NAN, *sizes, *(-x for x in sizes)]
    function = getattr(rill.special, name)
    columns = np.array(list(itertools.product(values, repeat=getattr(function, "nin", 2)))).T
    results = function(*columns)
    assert np.isfinite(rill.to_numpy(results[0] if name == "sici" else results)).any()


@pytest.mark.cpu_only
@pytest.mark.parametrize("name", UFUNCS)
def test_scipys_ufuncs_run_on_the_device(name: str) -> None:
    ufunc = getattr(_ufuncs, "psi" if name == "digamma" else name)
    operands = [np.array([0.25, 0.75])] * ufunc.nin
    assert_matches(ufunc(*map(rill.asarray, operands)), ufunc(*operands), 64)
    assert pickle.loads(pickle.dumps(getattr(rill.special, name))) is getattr(rill.special, name)


@pytest.mark.cpu_only
def test_scipys_wrappers_run_on_the_device() -> None:
    values = np.array([1.5, 4])
    for function in (_ufuncs._riemann_zeta, lambda x: _ufuncs._zeta(x, 2), scipy.special.lambertw):
        assert_matches(function(rill.asarray(values)), function(values), 8)


@slow_on_pocl
def test_types_are_scipys() -> None:
    single = np.array([0.25, 0.75], np.float32)
    for name in ("gamma", "erf", "logit", "ndtri", "sici"):
        assert_as_in_scipy(name, single, rtol=1e-6)
        assert_as_in_scipy(name, np.arange(3))
    assert_as_in_scipy("jv", 2, single, rtol=1e-6)
    assert_as_in_scipy("erfcx", single * np.complex64(1 + 2j), rtol=1e-6)
    assert_as_in_scipy("xlogy", single * (1 + 0j), np.array([2j, -1]))
    with pytest.raises(TypeError, match="x is complex128"):
        rill.special.j0(1j)


@slow_on_pocl
@pytest.mark.parametrize("dtype", ["float32", "float64", "complex128"])
def test_sums_of_exponentials(dtype: str) -> None:
    x, weights = sample((4, 5), dtype) * 3 + 800, sample(5, dtype, seed=1)
    rtol = 1e-5 if dtype == "float32" else 1e-12
    for name in ("softmax", "log_softmax", "logsumexp"):
        assert_as_in_scipy(name, x, rtol=rtol)
        assert_as_in_scipy(name, x, 0, rtol=rtol)
    assert_as_in_scipy("logsumexp", x, 1, weights, True, True, rtol=rtol)


@slow_on_pocl
def test_logsumexp_at_its_edges() -> None:
    rows = np.array([[0, -40], [INF, 1], [-INF, -INF], [NAN, 1], [INF, INF], [2, 2]])
    assert_as_in_scipy("logsumexp", rows, 1)
    weights = np.array([[1, 0], [1, -1], [-1, -1.0]])
    assert_as_in_scipy("logsumexp", np.array([[1, INF], [2, 2], [1, 2]]), 1, weights)
    assert_as_in_scipy("logsumexp", np.zeros((2, 0)), 1)
