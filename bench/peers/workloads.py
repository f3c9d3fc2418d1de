"""The 25 workloads, each written once as plain array steps over a library's `Functions`."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = Any
Functions = Any
Inputs = tuple[NDArray[Any], ...]


def nearest_smooth(length: float) -> int:
    """A transform's time depends on its length's factors as much as on its size."""
    smooth = (2**a * 3**b * 5**c for a in range(20) for b in range(8) for c in range(6))
    return int(min(smooth, key=lambda candidate: abs(candidate - length)))


@dataclass(frozen=True)
class Sizes:
    side: int
    side4d: int
    sorted_count: int
    image_side: int
    row: int
    vector: int

    @property
    def count(self) -> int:
        return self.side**2

    @staticmethod
    def for_device(is_gpu: bool, is_odd: bool) -> "Sizes":
        side, side4d = (8192, 96) if is_gpu else (4096, 64)
        if is_odd:
            side, side4d = side - 93, side4d - 3
        shrink = 1 if is_gpu else 2
        row, vector = (1000, 65003) if is_odd else (1024, 65536)
        return Sizes(side, side4d, side**2 // shrink**2, side // shrink, row, vector)

    def scaled(self, factor: float) -> "Sizes":
        """Gives sizes with about `factor` times as many elements."""
        if factor == 1:
            return self
        return Sizes(
            round(self.side * factor**0.5),
            round(self.side4d * factor**0.25),
            round(self.sorted_count * factor),
            nearest_smooth(self.image_side * factor**0.5),
            self.row,
            round(self.vector * factor),
        )


@dataclass(frozen=True)
class Workload:
    name: str
    run: Callable[..., Array]
    make_inputs: Callable[[], Inputs]
    # Of the largest difference from Rill's result, over the largest value. 0 is exact.
    tolerance: float = 1e-5
    is_replayed: bool = False
    # A function that some libraries lack.
    needs: str = ""


def black_scholes(f: Functions, spot: Array, strike: Array, years: Array) -> Array:
    rate, volatility = 0.02, 0.3
    spread = volatility * f.sqrt(years)
    d1 = (f.log(spot / strike) + (rate + volatility**2 / 2) * years) / spread
    d2 = d1 - spread

    def normal(d: Array) -> Array:
        return 0.5 * (1 + f.erf(d * 0.5**0.5))

    return spot * normal(d1) - strike * f.exp(-rate * years) * normal(d2)


def stencil(_: Functions, a: Array) -> Array:
    return (a[:-2, 1:-1] + a[2:, 1:-1] + a[1:-1, :-2] + a[1:-1, 2:]) * 0.25


def softmax(f: Functions, x: Array) -> Array:
    weights = f.exp(x - f.max(x, axis=1, keepdims=True))
    return weights / f.sum(weights, axis=1, keepdims=True)


def conjugate_gradient(f: Functions, diagonal: Array, b: Array) -> Array:
    x, residual, direction = 0 * b, b, b
    norm = f.sum(residual * residual)
    for _ in range(10):
        image = diagonal * direction
        step = norm / f.sum(direction * image)
        x = x + step * direction
        residual = residual - step * image
        previous, norm = norm, f.sum(residual * residual)
        direction = residual + norm / previous * direction
    return x


def random_floats(rng: np.random.Generator, shape: tuple[int, ...], low: float) -> NDArray[Any]:
    """Fills pieces on all cores, since making the data would take longer than using it."""
    values = np.empty(shape, np.float32)
    pieces = np.array_split(values.reshape(-1), 1 + values.size // 2**21)

    def fill(piece: NDArray[Any], piece_rng: np.random.Generator) -> None:
        piece_rng.random(dtype=np.float32, out=piece)
        piece += np.float32(low)

    with ThreadPoolExecutor() as pool:
        list(pool.map(fill, pieces, rng.spawn(len(pieces))))
    return values


def all_workloads(sizes: Sizes) -> list[Workload]:
    rng = np.random.default_rng(0)
    n, m, row = sizes.count, sizes.sorted_count, sizes.row
    square, image = (sizes.side,) * 2, (sizes.image_side,) * 2

    def floats(count: int, *shape: int, low: float = 0) -> Callable[[], Inputs]:
        return lambda: tuple(random_floats(rng, shape, low) for _ in range(count))

    def integers(count: int, below: int) -> NDArray[np.int32]:
        return rng.integers(0, below, count, np.int32)

    def complex_image() -> Inputs:
        return (floats(1, *image, 2, low=-0.5)()[0].view(np.complex64)[..., 0],)

    return [
        Workload("mul_add", lambda _, x, y: 2 * x + 3 * y, floats(2, n)),
        Workload("black_scholes", black_scholes, floats(3, n, low=0.5)),
        Workload("stencil", stencil, floats(1, *square)),
        Workload("add_transposed", lambda f, a, b: f.dense(a + b.T), floats(2, *square)),
        Workload(
            "permute4d",
            lambda f, a: f.dense(f.permute(a, (3, 2, 1, 0))),
            floats(1, *(sizes.side4d,) * 4),
            0,
        ),
        Workload(
            "fill_strided",
            lambda f, a: f.fill(a, (slice(None, None, 2), slice(1, -1)), 1.5),
            floats(1, *square),
            0,
        ),
        Workload("sum", lambda f, x: f.sum(x), floats(1, n)),
        Workload("sum_axis0", lambda f, a: f.sum(a, axis=0), floats(1, *square)),
        Workload("sum_short_rows", lambda f, a: f.sum(a, axis=1), floats(1, n // 3, 3)),
        Workload("sq_distance", lambda f, x, y: f.sum((x - y) ** 2), floats(2, n)),
        Workload("softmax", softmax, floats(1, n // row, row)),
        Workload(
            "subset_sum",
            lambda f, subset, a: a[subset].sum(),
            lambda: (np.sort(integers(n // 2, n)), *floats(1, n)()),
        ),
        Workload(
            "choose",
            lambda f, index, *choices: f.choose(index, choices),
            lambda: (integers(n // 4, 4), *floats(4, n // 4)()),
            0,
        ),
        # Centred values, since some peers' running float32 sums stall on positive ones.
        Workload("cumsum", lambda f, x: f.cumsum(x, 0), floats(1, n, low=-0.5), 1e-3),
        Workload("cumsum_axis0", lambda f, a: f.cumsum(a, 0), floats(1, *square)),
        Workload("sort", lambda f, x: f.sort(x), floats(1, m), 0),
        Workload("argsort", lambda f, x: f.argsort(x), floats(1, m), 0),
        Workload("sort_rows", lambda f, a: f.sort(a), floats(1, m // row, row), 0),
        Workload(
            "unique", lambda f, x: f.unique(x), lambda: (integers(m, m // 8),), 0, needs="unique"
        ),
        Workload(
            "intersect",
            lambda f, a, b: f.intersect(a, b),
            lambda: (integers(m // 4, m), integers(m // 4, m)),
            0,
            needs="intersect",
        ),
        Workload(
            "label",
            lambda f, mask: f.label(mask),
            lambda: (random_floats(rng, image, 0) < 0.55,),
            0,
            needs="label",
        ),
        Workload("matmul", lambda _, a, b: a @ b, floats(2, *(sizes.side // 2,) * 2)),
        Workload("fft2", lambda f, z: f.fft2(z), complex_image),
        Workload("tiny_chain", lambda f, x, y: f.sqrt(x * x + y * y) * 0.5 + x, floats(2, 1000)),
        Workload("cg_10_steps", conjugate_gradient, floats(2, sizes.vector, low=0.5), 1e-4, True),
    ]
