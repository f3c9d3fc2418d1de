"""Solves the 2-D Navier-Stokes equations by FFT, and draws two shear layers as they roll up.

python examples/shear_layers.py [PICTURE.png] [--size N] [--time T]
"""

from __future__ import annotations

import argparse
import math
from pathlib import Path

from pictures import png, save

import rill


def shear_layers(size: int, thickness: float) -> rill.Array:
    """The vorticity of a jet in a periodic square of side 2 pi, with a small wave across it."""
    x = rill.arange(size) * (2 * math.pi / size)
    y = x[:, None]

    def layer(height: float) -> rill.Array:
        return 1 / (thickness * rill.cosh((y - height) / thickness) ** 2)

    return layer(1.5 * math.pi) - layer(0.5 * math.pi) + 0.05 * rill.cos(x)


def advance(vorticity: rill.Array, viscosity: float, duration: float) -> rill.Array:
    """The vorticity that much later, by the classical Runge-Kutta method on its spectrum."""
    size = len(vorticity)
    kx = rill.fft.rfftfreq(size) * size
    ky = (rill.fft.fftfreq(size) * size)[:, None]
    k_squared = kx**2 + ky**2
    to_stream_function = 1 / rill.maximum(k_squared, 1)
    # A product of two waves from beyond two thirds of the spectrum would alias.
    is_resolved = (kx < size / 3) & (abs(ky) < size / 3)

    def derivative(spectrum: rill.Array, k: rill.Array) -> rill.Array:
        return rill.fft.irfft2(1j * k * spectrum, (size, size))

    def rate(spectrum: rill.Array) -> rill.Array:
        stream = spectrum * to_stream_function
        u, v = derivative(stream, ky), -derivative(stream, kx)
        carried = u * derivative(spectrum, kx) + v * derivative(spectrum, ky)
        return -rill.fft.rfft2(carried) * is_resolved - viscosity * k_squared * spectrum

    # Short enough for speeds up to 2, and for the viscous decay of the shortest wave.
    steps = math.ceil(duration * max(size / 3, viscosity * size**2 / 4))
    step = duration / max(steps, 1)
    spectrum = rill.fft.rfft2(vorticity) * is_resolved
    for _ in range(steps):
        k1 = rate(spectrum)
        k2 = rate(spectrum + step / 2 * k1)
        k3 = rate(spectrum + step / 2 * k2)
        k4 = rate(spectrum + step * k3)
        spectrum = spectrum + step / 6 * (k1 + 2 * (k2 + k3) + k4)
    return rill.fft.irfft2(spectrum, (size, size))


def colors(field: rill.Array) -> rill.Array:
    """Red, green and blue bytes: blue below zero, white at it and red above, with y upward."""
    level = rill.flipud(field / abs(field).max())[:, :, None]
    hue = rill.where(level > 0, rill.asarray([165, 15, 40]), rill.asarray([20, 70, 160]))
    return rill.round(255 + abs(level) * (hue - 255)).astype(rill.uint8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("picture", nargs="?", type=Path, default="shear_layers.png")
    parser.add_argument("--size", type=int, default=256, help="grid points along each side")
    parser.add_argument("--time", type=float, default=8.0)
    given = parser.parse_args()
    if given.size < 8 or not 0 <= given.time < math.inf:
        parser.error("--size must be 8 or more, and --time finite and not negative")
    if not given.picture.parent.is_dir():
        parser.error(f"{given.picture.parent} is not a directory")

    start = shear_layers(given.size, thickness=math.pi / 15)
    # As little viscosity as the grid can resolve.
    end = advance(start, viscosity=20 / given.size**2, duration=given.time)
    save(given.picture, png(colors(end)))
    before, after = (float((field**2).mean()) / 2 for field in (start, end))
    print(f"enstrophy went from {before:.6f} to {after:.6f} on {end.device}; see {given.picture}")


if __name__ == "__main__":
    main()
