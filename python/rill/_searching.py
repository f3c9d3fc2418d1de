"""The adapters of arrays as sets."""

from __future__ import annotations

from typing import Any

from . import _core
from ._arguments import Call, as_arrays, checked_axis, weakly_typed
from ._constants import ASSUMPTIONS
from ._dtypes import PYTHON_TYPES
from ._options import delivered, placement
from ._typing import Array


def unique(
    call: Call,
    return_index: bool,
    return_inverse: bool,
    return_counts: bool,
    axis: int | None,
    equal_nan: bool,
) -> Array | tuple[Array, ...]:
    """As in NumPy, the result is the values alone, or a tuple with what else is asked for."""
    call.assumptions = ASSUMPTIONS["equal_nan"] if equal_nan else 0
    call.wanted = True, return_index, return_inverse, return_counts
    if axis is not None:
        (call.x,) = as_arrays(call.x, options=call.options)
        axis = checked_axis(call.x, axis)
    if axis is None or call.x.ndim == 1:
        found: Any = call()
    else:
        found = _core.unique_slices(call.x, axis, call.wanted, call.options)
    asked = tuple(result for result in found if result is not None)
    return asked if len(asked) > 1 else asked[0]


def intersection(call: Call) -> Any:
    options = call.options
    both = call.x1, call.x2 = as_arrays(call.x1, call.x2, options=options)
    call.options = where = placement(options)
    shared, positions = call(), []
    for x in both:
        values, firsts = _core.unique(x, 0, (True, True, False, False), where)[:2]
        positions.append(_core.extract(_core.isin(values, shared, False, where), firsts, where))
    return delivered(shared, options), *positions


def union(call: Call) -> Array:
    if type(call.x1) in PYTHON_TYPES or type(call.x2) in PYTHON_TYPES:
        call.x1, call.x2 = weakly_typed([call.x1, call.x2], call.options)
    return call()
