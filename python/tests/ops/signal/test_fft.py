"""Fourier transforms and their helpers, against NumPy."""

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
