"""lfilter, sosfilt and their kin, against SciPy in double and in extended precision."""

from typing import Any

import numpy as np
import pytest
import scipy.signal as sp

import rill
from like_scipy import assert_same, check, noise

pytestmark = pytest.mark.slow_on_pocl

LONG = 150_001
LOW_PASS = sp.butter(8, 0.1, output="sos")
SHARP = {
    "elliptic": sp.ellip(16, 0.1, 100, 1e-3, output="sos"),
    "narrow band": sp.ellip(8, 0.1, 90, [0.1, 0.101], "band", output="sos"),
    "low pass": sp.butter(8, 1e-4, output="sos"),
    "high pass": sp.butter(8, 1e-4, "high", output="sos"),
    "order 32": sp.cheby1(32, 0.5, 0.02, output="sos"),
}


def assert_as_accurate(name: str, *arguments: Any) -> None:
    exact = getattr(sp, name)(*(x.astype(np.longdouble) for x in arguments))
    ours = rill.to_numpy(getattr(rill.signal, name)(*arguments))
    assert abs(ours - exact).max() <= 4 * abs(getattr(sp, name)(*arguments) - exact).max()


@pytest.mark.skipif(np.finfo(np.longdouble).eps > 1e-18, reason="no extended precision")
class TestAccuracy:
    @pytest.mark.parametrize("name", SHARP)
    def test_sharp_sections(self, name: str) -> None:
        assert_as_accurate("sosfilt", SHARP[name], noise(LONG) + 1)

    @pytest.mark.parametrize("cutoff", [0.2, 0.05, 0.04, 0.01])
    def test_ill_conditioned_polynomials(self, cutoff: float) -> None:
        assert_as_accurate("lfilter", *sp.butter(8, cutoff), noise(LONG) + 1)

    def test_single_precision(self) -> None:
        sos = sp.butter(8, 0.01, output="sos").astype(np.float32)
        assert_as_accurate("sosfilt", sos, noise(LONG, dtype=np.float32))


@pytest.mark.parametrize(
    ("shape", "axis"), [((LONG,), 0), ((8192,), 0), ((3, 20_000), 1), ((70, 37), 0), ((2, 1, 3), 1)]
)
@pytest.mark.parametrize("dtype", [np.float64, np.complex128])
def test_sections_with_states(shape: tuple[int, ...], axis: int, dtype: type) -> None:
    zi = noise(4, *shape[:axis], 2, *shape[axis + 1 :], dtype=dtype)
    check("signal.sosfilt", LOW_PASS, noise(*shape, dtype=dtype), axis, zi)


def test_more_sections_than_one_pass_takes() -> None:
    check("signal.sosfilt", np.tile(sp.butter(2, 0.4, output="sos"), (19, 1)), noise(3, 500), 1)
    sos = np.tile([1j, 0.5, 0, 1, 0.3 + 0.2j, 0.1], (9, 1))
    check("signal.sosfilt", sos, noise(2, 500), 1, noise(9, 2, 2))


@pytest.mark.parametrize(
    ("b", "a"),
    [
        ([1.0], [1, -0.999]),
        ([1.0], [1, -1]),
        ([1, 2, 3, 4, 5.0], [2, -1, 0.5]),
        ([1, 1j], [1, -0.99 * np.exp(0.3j), 0.001]),
        (np.arange(40.0), [1, -0.5]),
        ([1j], [1, *[0] * 19, 0.5]),
        ([1, 2, 3.0], [2]),
        ([3.0], [2]),
    ],
)
def test_lfilter_with_states(b: Any, a: Any) -> None:
    order = max(len(a), len(b)) - 1
    check("signal.lfilter", b, a, noise(2, 5000 if order < 9 else 300), -1, noise(1, order))
    check("signal.lfilter", b, a, noise(3, 5), 0, noise(order, 5))


@pytest.mark.parametrize("value", [np.nan, np.inf])
@pytest.mark.parametrize("place", [0, 7001, 19_999])
def test_a_value_that_is_not_finite_spoils_only_what_follows(value: float, place: int) -> None:
    x = noise(2, 20_000)
    x[0, place] = value
    check("signal.sosfilt", LOW_PASS, x, -1, np.zeros((4, 2, 2)))
    check("signal.lfilter", [1, 1.0], [1, -0.5], x, -1, np.zeros((2, 1)))


@pytest.mark.parametrize("pole", [1.0001, 1.06, -3.0])
def test_unstable_filters_overflow_as_in_scipy(pole: float) -> None:
    x = np.zeros(40_000)
    x[20_000:] = 1
    ours = rill.to_numpy(rill.signal.lfilter([1.0], [1, -pole], x))
    np.testing.assert_allclose(ours, sp.lfilter([1.0], [1, -pole], x), 1e-11, 1e-13)


def test_the_same_bits_each_time() -> None:
    x = rill.asarray(noise(LONG))
    assert len({rill.signal.sosfilt(LOW_PASS, x).tobytes() for _ in range(3)}) == 1


@pytest.mark.parametrize("padtype", ["odd", "even", "constant", None])
def test_both_ways(padtype: str | None) -> None:
    x = noise(200, 3)
    check("signal.sosfiltfilt", sp.butter(5, 0.2, output="sos"), x, 0, padtype)
    check("signal.filtfilt", *sp.butter(3, 0.2), x, 0, padtype, 20)
    check("signal.filtfilt", sp.firwin(9, 0.3), 1, x, 0, padtype)


@pytest.mark.parametrize("irlen", [None, 40])
def test_gustafsson(irlen: int | None) -> None:
    check("signal.filtfilt", *sp.butter(3, 0.3), noise(200, 2), 0, method="gust", irlen=irlen)


def test_steady_states() -> None:
    check("signal.lfilter_zi", *sp.butter(4, 0.3))
    check("signal.lfilter_zi", [1, 2], [2, 1, 0.5])


def test_no_samples() -> None:
    zi = noise(4, 2)
    assert_same(rill.signal.sosfilt(LOW_PASS, np.zeros(0), zi=zi), (np.zeros(0), zi))


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        ("lfilter", ([1.0], [0, 1], noise(9)), ValueError),
        ("lfilter", ([], [1, 1], noise(9)), ValueError),
        ("lfilter", ([1], [1, 1], [1, 2]), TypeError),
        ("lfilter", ([1.0], [1, 1], noise(9), 0, noise(2)), ValueError),
        ("lfilter_zi", ([1.0], [1, -1]), np.linalg.LinAlgError),
        ("sosfilt", (2 * LOW_PASS, noise(9)), ValueError),
        ("sosfilt", (LOW_PASS[:, :5], noise(9)), ValueError),
        ("sosfilt", (LOW_PASS, noise(9), 0, noise(2, 4)), ValueError),
        ("sosfiltfilt", (LOW_PASS, noise(27)), ValueError),
    ],
)
def test_refusals(name: str, arguments: tuple[Any, ...], error: type[Exception]) -> None:
    with pytest.raises(error):
        getattr(rill.signal, name)(*arguments)
