"""Fourier transforms and their helpers, against NumPy."""

import numpy as np
import pytest

import rill
from support import compare, sample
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
        "fft2": lambda xp, x: xp.fft.fft2(x),
    },
    more={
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


def test_no_axes_give_the_input_itself() -> None:
    x = rill.asarray(sample((3, 4)))
    for transform in rill.fft.fftn, rill.fft.ifftn, rill.fft.fft2:
        assert transform(x, axes=()) is x
        with pytest.raises(ValueError, match="norm"):
            transform(x, axes=(), norm="both")
    with pytest.raises(ValueError, match="lengths has 1 values"):
        rill.fft.fftn(x, s=(3,), axes=())
    compare(lambda xp, x: (xp.fft.fftn(x, (), ()), xp.fft.ifftn(x[0, ...])), sample(3))


@pytest.mark.many_kernels
@pytest.mark.parametrize("name", ["fftn", "ifftn", "rfftn", "irfftn"])
@pytest.mark.parametrize("lengths", [None, (4, -1, 7)])
def test_an_axis_may_repeat(name, lengths):
    x = sample((3, 6), "float64")
    compare(lambda xp, x: getattr(xp.fft, name)(x, lengths, (1, 0, -1), "ortho"), x, ulps=64)


def test_an_ignored_imaginary_part_may_be_nan():
    terms = np.array([complex(1, np.nan), 2, complex(3, np.inf)])
    np.testing.assert_allclose(rill.to_numpy(rill.fft.irfft(terms)), [2, -0.5, 0, -0.5], atol=1e-15)
