"""`Generator`, whose draws are counter-based and fuse into what uses them."""

from __future__ import annotations

import builtins
import operator
import os
from typing import Any, Literal, SupportsIndex, TypeAlias, Unpack

import numpy
from numpy.lib.array_utils import normalize_axis_index
from numpy.random import BitGenerator, SeedSequence

from . import _core
from ._conversion import convert
from ._devices import device_value
from ._distributions import Distributions, Placed, drawn_shape, shape_of, with_out
from ._dtypes import kind_of
from ._errors import chosen
from ._generated_rill import take
from ._options import delivered, placement
from ._to_host import HostArray, to_numpy
from ._typing import Array, ArrayLike, DeviceLike, DTypeLike, HasHandle, Options, Placement, Shape

Seed: TypeAlias = (
    "ArrayLike | SeedSequence | BitGenerator | Generator | numpy.random.Generator | None"
)


def holds_no_numbers(host: HostArray) -> bool:
    return host.dtype.kind in "OSUTMm" or host.dtype.names is not None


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


def _seed_of(seed: Seed) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8))
    if isinstance(seed, Generator | numpy.random.Generator | numpy.random.RandomState):
        return int.from_bytes(seed.bytes(8))
    if isinstance(seed, BitGenerator):
        return _seed_of(numpy.random.Generator(seed))
    entropy: Any = seed.tolist() if isinstance(seed, Array | numpy.ndarray) else seed
    if isinstance(entropy, SupportsIndex) and operator.index(entropy) < 2**64:
        return _word("seed", operator.index(entropy))
    sequence = entropy if isinstance(entropy, SeedSequence) else SeedSequence(entropy)
    return int(sequence.generate_state(1, numpy.uint64)[0])


class Generator(Distributions):
    """A seed, and a counter that each draw raises by one. It belongs to no device.

    It also has each distribution of this module that is drawn on the device, such as `poisson`.

    seed: An integer from 0 up, a sequence of them, a `SeedSequence`, a generator or bit generator
        to draw one from, or None for one from the system.
    bit_generator: NumPy's name for `seed`.
    """

    _children = 0

    def __init__(self, seed: Seed = None, *, bit_generator: Seed = None) -> None:
        if seed is not None and bit_generator is not None:
            raise TypeError("give seed or bit_generator, not both")
        self._handle = _core.generator_create(_seed_of(bit_generator if seed is None else seed))

    def _source(self) -> HasHandle:
        return self

    @property
    def bit_generator(self) -> Generator:
        """The generator itself, since it holds its own `state`."""
        return self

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

    def __reduce__(self) -> tuple[type, tuple[int], tuple[None, dict[str, object]]]:
        return Generator, (0,), (None, {"state": self.state, "_children": self._children})

    def spawn(self, n_children: int) -> list[Generator]:
        """Independent generators, whose seeds follow from this one's. Each call gives new ones."""
        parent = SeedSequence(self.state[0], n_children_spawned=self._children)
        children = [Generator(sequence) for sequence in parent.spawn(n_children)]
        self._children += len(children)
        return children

    def random(
        self,
        size: Shape | None = None,
        dtype: DTypeLike | None = None,
        out: Array | None = None,
        *,
        device: DeviceLike = None,
        **where: Unpack[Placement],
    ) -> Any:
        """Uniform values from 0 up to but not including 1; float64 by default."""
        options = with_out(where, out)
        dtype = _uniform_type(dtype, options)
        values = _core.random_uniform(
            self, None, None, dtype, drawn_shape(size, options), device_value(device), options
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
        shape, dtype = drawn_shape(size, options, low, high), _uniform_type(dtype, options)
        values = _core.random_uniform(self, low, high, dtype, shape, device_value(device), options)
        return _drawn(values, size, device, options)

    def standard_normal(
        self,
        size: Shape | None = None,
        dtype: DTypeLike | None = None,
        out: Array | None = None,
        *,
        device: DeviceLike = None,
        **where: Unpack[Placement],
    ) -> Any:
        """Normal values with mean 0 and variance 1, real or complex; float64 by default."""
        options = with_out(where, out)
        values = _core.random_normal(
            self, None, None, dtype, drawn_shape(size, options), device_value(device), options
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
        shape = drawn_shape(size, options, loc, scale)
        values = _core.random_normal(self, loc, scale, dtype, shape, device_value(device), options)
        return _drawn(values, size, device, options)

    def integers(
        self,
        low: ArrayLike,
        high: ArrayLike | None = None,
        size: Shape | None = None,
        dtype: DTypeLike | None = None,
        endpoint: bool = False,
        *,
        device: DeviceLike = None,
        **options: Unpack[Options],
    ) -> Array:
        """Integers from low up to high, which only `endpoint` includes; from 0 if one is given."""
        given: tuple[Any, Any] = (0, low) if high is None else (low, high)
        bounds = [x if not isinstance(x, int) and shape_of(x) else int(x) for x in given]
        if isinstance(bounds[1], int) and bounds[1] == 2**64 and not endpoint:
            bounds[1], endpoint = 2**64 - 1, True  # since no scalar of the C API holds 2**64
        shape = drawn_shape(size, options, *bounds)
        return _core.random_integers(
            self, *bounds, endpoint, dtype, shape, device_value(device), options
        )

    def bytes(self, length: int) -> builtins.bytes:
        """That many random bytes, on the host."""
        if length < 0:
            raise ValueError(f"length is {length}, which is negative")
        return to_numpy(self.integers(2**64, size=-(-length // 8), dtype="uint64")).tobytes()[
            :length
        ]

    def choice(
        self,
        a: Any,
        size: Shape | None = None,
        replace: bool = True,
        p: ArrayLike | None = None,
        axis: int = 0,
        shuffle: bool = True,
        *,
        device: DeviceLike = None,
        **options: Unpack[Options],
    ) -> Any:
        """Random slices of an array along an axis, or random integers below a number.

        a: The array or the number. A choice among strings or objects is NumPy's array of them.
        replace: Whether one may be chosen again.
        p: The probability of each. By default they are equal.
        shuffle: It changes nothing, since the result is always in a random order.
        """
        a = a if isinstance(a, Array) else numpy.asanyarray(a)
        place = a._device if isinstance(a, Array) and device is None else device_value(device)
        is_single = size is None and device is None and not options
        shape = () if size is None else size
        if a.ndim == 0:
            if a.dtype.kind not in "biu":
                raise ValueError(f"a is {a!r}, which is neither a sequence nor an integer")
            positions = _core.random_choice(self, int(a), p, replace, shape, place, options)
            return positions.item() if is_single else positions
        count = a.shape[normalize_axis_index(axis, a.ndim)]
        positions = _core.random_choice(self, count, p, replace, shape, place, placement(options))
        if not isinstance(a, Array) and (holds_no_numbers(a) or (is_single and a.ndim == 1)):
            host = to_numpy(positions)
            return a[host, ...] if a.ndim == 1 and size is not None else a.take(host, axis)
        return take(convert(a, positions._device), positions, axis=axis, **options)

    def permutation(
        self,
        x: int | ArrayLike,
        axis: int = 0,
        *,
        device: DeviceLike = None,
        **options: Unpack[Options],
    ) -> Any:
        """0 to x - 1 in a random order or, for an array, its slices along the axis."""
        if isinstance(x, int) or getattr(x, "ndim", None) == 0:
            return _core.random_permutation(self, x, device_value(device), options)
        if not isinstance(x, Array) and holds_no_numbers(host := numpy.asarray(x)):
            return host.take(self._order(host.shape[axis]), axis)
        return _core.random_shuffled(self, convert(x, device_value(device)), axis, options)

    def _order(self, count: int) -> HostArray:
        return to_numpy(self.permutation(count))

    def shuffle(self, x: Any, axis: int = 0) -> None:
        """Puts the slices of an array, or the items of a list, in a random order, in place."""
        if isinstance(x, Array):
            _core.random_shuffled(self, x, axis, {"out": x})
        elif isinstance(x, numpy.ndarray):
            x[...] = x.take(self._order(x.shape[normalize_axis_index(axis, x.ndim)]), axis)
        elif axis != 0:
            raise NotImplementedError(f"axis is {axis}, and only an array has more axes than one")
        else:
            items = [x[place] for place in self._order(len(x)).tolist()]
            for place, item in enumerate(items):
                x[place] = item

    def permuted(
        self, x: ArrayLike, *, axis: int | None = None, **options: Unpack[Options]
    ) -> Array:
        """x with each line along the axis in a random order of its own, or all its elements."""
        if axis is not None:
            return _core.random_permuted(self, x, axis, options)
        whole = convert(x, 0)
        flat = _core.random_permuted(self, whole.reshape(-1), 0, placement(options))
        return delivered(flat.reshape(whole.shape), options)

    def multivariate_hypergeometric(
        self,
        colors: ArrayLike,
        nsample: int,
        size: Shape | None = None,
        method: Literal["marginals", "count"] = "marginals",
        **options: Unpack[Placed],
    ) -> Array:
        """How many items of each color are among `nsample` that are drawn without replacement."""
        chosen("method", method, {"marginals": 0, "count": 0})
        arguments = [colors, nsample, () if size is None else size]
        return self._call(_core.random_multivariate_hypergeometric, arguments, options)


def default_rng(seed: Seed = None) -> Generator:
    """A generator with that seed, or with one from the system. A generator is returned as it is.

    seed: What `Generator` takes.
    """
    return seed if isinstance(seed, Generator) else Generator(seed)
