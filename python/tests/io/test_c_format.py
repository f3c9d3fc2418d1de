"""rill_format, the text that C and the other languages print, beside NumPy's."""

import ctypes

import numpy as np
import pytest

import rill

pytestmark = pytest.mark.slow_on_pocl

TYPES = [*"?bhilBHILe", "bfloat16", *"fdFD"]  # in the order of their constants
SHAPES = [(), (0,), (2, 0), (1,), (5,), (40,), (3, 30), (2, 1, 3)]
SHAPES += [(1001,), (7, 2, 1, 80), (200, 6)]  # these are cut short
ODD = [0.0, -0.0, np.nan, np.inf, -np.inf, 1e-101, 2**-14, 1e-4, 0.001, 1, 999, 1e3, 1e6, 1e8, 1e16]


def formatted(x):
    rill.current_device()  # the package has loaded the library
    library = ctypes.CDLL("librill.so.0")
    handle, text = ctypes.c_uint64(), ctypes.c_char_p()
    dtype = TYPES.index(x.dtype.char) + 1
    shape = (ctypes.c_int64 * x.ndim)(*x.shape)
    assert not library.rill_from_host(ctypes.byref(handle), x.tobytes(), dtype, x.ndim, shape, None)
    assert not library.rill_format(ctypes.byref(text), handle, None)
    library.rill_release(handle)
    return text.value.decode()


def reals(rng, shape):
    spread = 10.0 ** (rng.integers(-5, 9) + rng.random(shape) * rng.choice([0, 2, 4]))
    values = np.round(rng.normal(size=shape), rng.choice([0, 2, 12])) * spread
    return np.where(rng.random(shape) < rng.choice([0, 0.3, 1]), rng.choice(ODD, shape), values)


@pytest.mark.parametrize("dtype", [x for x in TYPES if x != "bfloat16"])
def test_the_text_is_numpys(dtype):
    rng, kind = np.random.default_rng(0), np.dtype(dtype).kind
    for shape in SHAPES * (12 if kind in "fc" else 1):
        x = np.empty(shape, dtype)
        with np.errstate(all="ignore"):
            if kind in "fc":
                x.real = reals(rng, shape)
                if kind == "c":
                    x.imag = reals(rng, shape)
            else:
                wide = rng.integers(-(2**63), 2**63, shape) >> rng.integers(0, 64, shape)
                x[...] = wide.astype(dtype)
            assert formatted(x) == str(x)


def test_halves_have_their_shortest_digits():
    every = np.arange(2**15, dtype=np.uint16)
    for x in np.concatenate([every[::37], every[::1024], every[1023::1024]]).view(np.float16):
        assert formatted(x) == str(x)
