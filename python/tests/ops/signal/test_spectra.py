"""Windows, and spectra over segments, against SciPy."""

from typing import Any

import numpy as np
import pytest
import scipy.signal as sp

import rill
from like_scipy import check, noise

pytestmark = pytest.mark.slow_on_pocl

PLAIN = """barthann bartlett blackman blackmanharris bohman boxcar cosine exponential flattop
    hamming hann lanczos nuttall parzen taylor triang tukey"""
WINDOWS = [
    *PLAIN.split(),
    8.6,
    ("chebwin", 60),
    ("dpss", 2),
    ("gaussian", 2),
    ("general_cosine", [1, 0.5, 0.2]),
    ("general_gaussian", 1.5, 3),
    ("general_hamming", 0.7),
    ("taylor", 6, 50, False),
    ("tukey", 0.3),
    ("tukey", 2),
]
SETTINGS: list[dict[str, Any]] = [
    {"nperseg": 32},
    {"nperseg": 15, "noverlap": 11, "nfft": 21, "detrend": "linear", "fs": 8.0},
    {"nperseg": 16, "noverlap": -3, "return_onesided": False, "scaling": "spectrum"},
    {"nperseg": 9, "window": np.arange(1.0, 10), "detrend": False},
    {"nperseg": 16, "detrend": lambda segments: segments - 1},
]


@pytest.mark.parametrize("window", WINDOWS, ids=str)
def test_windows(window: Any) -> None:
    for length in (1, 10, 11):
        check("signal.get_window", window, length)
        check("signal.get_window", window, length, False)


def test_windows_of_one_kind_only() -> None:
    check("signal.get_window", ("kbd", 4), 10, False)
    check("signal.get_window", ("exponential", 2, 3), 10)
    for window in (("kbd", 4), "kaiser", ("hann", 1), "none", None):
        with pytest.raises(ValueError, match="window"):
            rill.signal.get_window(window, 10)


@pytest.mark.parametrize("settings", SETTINGS)
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_spectra(settings: dict[str, Any], dtype: type) -> None:
    x = noise(100, 3, dtype=dtype)
    for name in ("welch", "spectrogram", "stft"):
        check(f"signal.{name}", x, axis=0, **settings)
    check("signal.csd", x, noise(100, 1, dtype=dtype), axis=0, average="median", **settings)


def test_complex_and_short_signals() -> None:
    check("signal.csd", noise(70), noise(100), nperseg=16)
    check("signal.welch", noise(100, dtype=complex), nperseg=16, average="median")
    check("signal.periodogram", noise(2, 21, dtype=np.complex64), nfft=16)
    check("signal.periodogram", (9 * noise(21)).astype(np.int16), nfft=30)
    with pytest.warns(UserWarning, match="nperseg"):
        check("signal.welch", noise(20))


@pytest.mark.parametrize("mode", ["complex", "magnitude", "angle", "phase"])
def test_spectrogram_modes(mode: str) -> None:
    x = noise(100, dtype=complex)
    check("signal.spectrogram", x, nperseg=16, return_onesided=False, mode=mode)


@pytest.mark.parametrize("boundary", ["zeros", "constant", "even", "odd", None])
@pytest.mark.parametrize("noverlap", [0, 8, 13])
def test_stft_and_its_inverse(boundary: Any, noverlap: int) -> None:
    x = noise(2, 101)
    shared = {"window": "hamming", "nperseg": 16, "noverlap": noverlap, "scaling": "psd"}
    check("signal.stft", x, boundary=boundary, **shared)
    terms = sp.stft(x, boundary=boundary, **shared)[2].T
    check("signal.istft", terms, boundary=bool(boundary), time_axis=0, freq_axis=1, **shared)


def test_istft_warns_of_lost_samples() -> None:
    with pytest.warns(UserWarning, match="NOLA"):
        rill.signal.istft(noise(9, 4, dtype=complex), noverlap=0)
