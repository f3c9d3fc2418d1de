"""Reading the arguments that many functions share."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from . import _core
from ._conversion import convert, default_device
from ._dtypes import PYTHON_TYPES, result_type
from ._errors import AxisError, axis_error
from ._typing import Array, ArrayLike, Axes, Options


class Call:
    """What an adapter gets: the extension's `function`, and its arguments under their names in
    spec/. The adapter may change any of them, and calls this to run it."""

    if TYPE_CHECKING:

        def __call__(self) -> Array: ...
        def __getattr__(self, name: str) -> Any: ...
        def __setattr__(self, name: str, value: Any) -> None: ...


def as_list(values: Any) -> list[int]:
    """One integer or several, as a list."""
    is_one = getattr(values, "ndim", None) == 0 or not hasattr(values, "__iter__")
    return [operator.index(value) for value in ([values] if is_one else values)]


def as_arrays(*objects: ArrayLike, options: Options | None = None) -> list[Array]:
    """Arrays of these, on the device of the first that is one already, else where `options` say."""
    device = next((x._device for x in objects if isinstance(x, Array)), 0)
    if options and not device:
        device = default_device(options)
    return [x if isinstance(x, Array) else convert(x, device) for x in objects]


def weakly_typed(objects: Sequence[ArrayLike], options: Options) -> list[Array]:
    """`as_arrays`, but a Python number takes the type that all of them promote to."""
    pairs = list(zip(objects, as_arrays(*objects, options=options), strict=True))
    kinds: list[Any] = [given if type(given) in PYTHON_TYPES else x for given, x in pairs]
    return [
        x if kind is x else convert(kind, x._device, result_type(*kinds))
        for kind, (_, x) in zip(kinds, pairs, strict=True)
    ]


def checked_axis(x: Array, axis: int) -> int:
    """The axis counted from the first."""
    if not -x.ndim <= operator.index(axis) < x.ndim:
        raise axis_error(operator.index(axis), x.ndim)
    return axis % x.ndim


def checked_axes(x: Array, axes: Axes) -> list[int]:
    """Distinct axes counted from the first, or for None all of them."""
    found = list(range(x.ndim)) if axes is None else [checked_axis(x, n) for n in as_list(axes)]
    if len(set(found)) < len(found):
        raise AxisError(f"axes {axes} has an axis twice")
    return found


def along(x: ArrayLike, axis: int | None, options: Options) -> tuple[ArrayLike, int]:
    """x and the axis to work along. For None, as in NumPy, that is x's elements in one row."""
    if axis is not None:
        return x, axis
    return _core.reshape(x, -1, 0, {**options, "out": None}), 0


def along_each(
    arrays: Sequence[ArrayLike], axis: int | None, options: Options
) -> tuple[Sequence[ArrayLike], int]:
    """`along` for arrays that are to be joined."""
    if axis is not None:
        return arrays, axis
    return [along(x, None, options)[0] for x in weakly_typed(arrays, options)], 0
