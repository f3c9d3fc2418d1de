"""Counter-based random numbers (Philox4x32-10), which fuse into what uses them.

One seed gives the same uniform values, integers and permutations on every backend. They are not
the values that NumPy's generators give. With no `size`, a draw has the shape of `out`, and
with no `dtype`, uniform values have its type. One float64 value is a Python float, for which the
host waits; `size=()` leaves it on the device.
"""

from __future__ import annotations

import operator
import os
from typing import Any, Unpack

from . import _core
from ._conversion import convert
from ._devices import device_value
from ._dtypes import kind_of
from ._manipulation import broadcast_shapes
from ._typing import Array, ArrayLike, DeviceLike, DTypeLike, Number, Options, Shape

__all__ = ["Generator", "default_rng"]


def _shape(size: Shape | None, options: Options, *parameters: ArrayLike) -> Any:
    if size is not None:
        return size
    if isinstance(out := options.get("out"), Array):
        return out.shape
    return broadcast_shapes(*(convert(x, 0).shape for x in parameters if not isinstance(x, Number)))


def _uniform_type(dtype: DTypeLike | None, options: Options) -> DTypeLike | None:
    """Drawn as float64 and rounded to a narrower `out`, a value could reach the upper bound."""
    out = options.get("out")
    return (
        out.dtype
        if dtype is None and isinstance(out, Array) and kind_of(out.dtype) == "f"
        else dtype
    )


def _drawn(values: Array, size: Shape | None, device: DeviceLike, options: Options) -> Any:
    """As in NumPy, one draw is a Python float, which does not widen the arrays that it meets."""
    is_plain = size is None and device is None and not options
    return values.item() if is_plain and values.ndim == 0 and values.dtype == float else values


def _word(name: str, value: int) -> int:
    if not 0 <= operator.index(value) < 2**64:
        raise ValueError(f"{name} is {value}, which is not from 0 to 2**64 - 1")
    return operator.index(value)


class Generator:
    """A seed, and a counter that each draw raises by one. It belongs to no device.

    seed: An integer from 0 to 2**64 - 1, or None for one from the system.
    """

    def __init__(self, seed: int | None = None) -> None:
        seed = int.from_bytes(os.urandom(8)) if seed is None else _word("seed", seed)
        self._handle = _core.generator_create(seed)

    @property
    def state(self) -> tuple[int, int]:
        """The seed and the counter. Setting it replays the draws from there."""
        return _core.generator_get_state(self._handle.value)

    @state.setter
    def state(self, state: tuple[int, int]) -> None:
        seed, counter = state
        _core.generator_set_state(
            self._handle.value, _word("seed", seed), _word("counter", counter)
        )

    def __reduce__(self) -> tuple[type, tuple[int], tuple[None, dict[str, tuple[int, int]]]]:
        return Generator, (0,), (None, {"state": self.state})

    def random(
        self,
        size: Shape | None = None,
        dtype: DTypeLike | None = None,
        *,
        device: DeviceLike = None,
        **options: Unpack[Options],
    ) -> Any:
        """Uniform values from 0 up to but not including 1; float64 by default."""
        dtype = _uniform_type(dtype, options)
        values = _core.random_uniform(
            self, None, None, dtype, _shape(size, options), device_value(device), options
        )
        return _drawn(values, size, device, options)

    def uniform(
        self,
        low: ArrayLike = 0.0,
        high: ArrayLike = 1.0,
        size: Shape | None = None,
        *,
        dtype: DTypeLike | None = None,
        device: DeviceLike = None,
        **options: Unpack[Options],
    ) -> Any:
        """low + (high - low) * random()."""
        shape, dtype = _shape(size, options, low, high), _uniform_type(dtype, options)
        values = _core.random_uniform(self, low, high, dtype, shape, device_value(device), options)
        return _drawn(values, size, device, options)

    def standard_normal(
        self,
        size: Shape | None = None,
        dtype: DTypeLike | None = None,
        *,
        device: DeviceLike = None,
        **options: Unpack[Options],
    ) -> Any:
        """Normal values with mean 0 and variance 1, real or complex; float64 by default."""
        values = _core.random_normal(
            self, None, None, dtype, _shape(size, options), device_value(device), options
        )
        return _drawn(values, size, device, options)

    def normal(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Shape | None = None,
        *,
        dtype: DTypeLike | None = None,
        device: DeviceLike = None,
        **options: Unpack[Options],
    ) -> Any:
        """loc + scale * standard_normal()."""
        shape = _shape(size, options, loc, scale)
        values = _core.random_normal(self, loc, scale, dtype, shape, device_value(device), options)
        return _drawn(values, size, device, options)

    def integers(
        self,
        low: int,
        high: int | None = None,
        size: Shape | None = None,
        dtype: DTypeLike | None = None,
        endpoint: bool = False,
        *,
        device: DeviceLike = None,
        **options: Unpack[Options],
    ) -> Array:
        """Integers from low up to high, which only `endpoint` includes; from 0 if one is given."""
        bounds = list(map(operator.index, (0, low) if high is None else (low, high)))
        if bounds[1] == 2**64 and not endpoint:  # which no scalar of the C API holds
            bounds[1], endpoint = 2**64 - 1, True
        return _core.random_integers(
            self, *bounds, endpoint, dtype, _shape(size, options), device_value(device), options
        )

    def permutation(
        self,
        x: int | ArrayLike,
        axis: int = 0,
        *,
        device: DeviceLike = None,
        **options: Unpack[Options],
    ) -> Array:
        """0 to x - 1 in a random order or, for an array, its slices along the axis."""
        if isinstance(x, int) or getattr(x, "ndim", None) == 0:
            return _core.random_permutation(self, x, device_value(device), options)
        return _core.random_shuffled(self, convert(x, device_value(device)), axis, options)


def default_rng(seed: int | Generator | None = None) -> Generator:
    """A generator with that seed, or with one from the system. A generator is returned as it is.

    seed: An integer from 0 to 2**64 - 1, a generator, or None.
    """
    return seed if isinstance(seed, Generator) else Generator(seed)
