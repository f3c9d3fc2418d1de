"""The measurements of `rill.ndimage` whose results SciPy gives as Python's own objects."""

from __future__ import annotations

import operator
from typing import Any, Unpack

import numpy

from . import _core
from ._arguments import Call, as_arrays
from ._filters import delivery, given_array, read_neighbours
from ._readers import weak
from ._typing import Array, ArrayLike, DTypeLike, Placement


def numbered(call: Call, output: Array | DTypeLike | None) -> Any:
    """It returns the labels and their number, which it waits for, or only the number if `output`
    is an array."""
    read_neighbours(call)
    call.output, call.options = delivery(output, call.options)
    labels, count = call()
    return int(count) if isinstance(output, Array) else (labels, int(count))


def flooded(call: Call, output: Array | DTypeLike | None) -> Array:
    call.x, call.markers = as_arrays(call.x, call.markers, options=call.options)
    read_neighbours(call)
    if isinstance(output, Array) and output.dtype.kind != "i":
        raise TypeError(f"output is {output.dtype}, not a signed integer type")
    call.options = given_array(output, call.options)
    return call()


def find_objects(
    input: ArrayLike, max_label: int = 0, **options: Unpack[Placement]
) -> list[tuple[slice, ...] | None]:
    """For each label from 1, the slices of the least box that holds its elements, or None if it has
    none. It waits for them, which `rill.measure_regions` does not.

    input: The labels, as integers or bools.
    max_label: The last label. Below 1 it is the greatest of `input`.
    """
    placed: Any = options
    (labels,) = as_arrays(input, options=placed)
    if labels.dtype.kind == "b":
        labels = labels.astype(numpy.uint8)
    count = operator.index(max_label)
    if count < 1:
        count = max(operator.index(labels.max()), 0)
    lifted = labels if labels.ndim else labels[None]
    boxes = _core.measure_regions(lifted, count, None, (False, False, True), placed)[2].tolist()
    return [
        tuple(map(slice, starts, stops))[: labels.ndim] if stops[0] else None
        for starts, stops in boxes
    ]


def _as_tuples(coordinates: Array) -> Any:
    """A tuple for one region, or a list of them."""
    rows = numpy.array(coordinates)
    return tuple(rows) if rows.ndim == 1 else list(map(tuple, rows.reshape(-1, rows.shape[-1])))


def centres(call: Call) -> Any:
    """It waits, and returns a tuple for one region, or a list of them."""
    return _as_tuples(call())


def extremes(call: Call) -> tuple[Array, Array, Any, Any]:
    """It waits, and returns the coordinates as a tuple for one region, or a list of them."""
    minima, maxima, least, greatest = call()
    return minima, maxima, _as_tuples(least), _as_tuples(greatest)


def least_places(call: Call) -> Any:
    """It returns only where the least are: a tuple for one region, or a list of them."""
    call.wanted = False, False, True, False
    return _as_tuples(call()[2])


def greatest_places(call: Call) -> Any:
    """It returns only where the greatest are: a tuple for one region, or a list of them."""
    call.wanted = False, False, False, True
    return _as_tuples(call()[3])


def binned(call: Call) -> Any:
    """With an index it waits, and gives None for an empty region. For several regions it returns a
    list, where SciPy's is an array of objects."""
    counts, areas = call()
    if call.index is None:
        return counts
    rows = zip(counts.reshape(-1, counts.shape[-1]), areas.ravel().tolist(), strict=True)
    found = [row if area else None for row, area in rows]
    return found if areas.ndim else found[0]


def grouped(call: Call) -> dict[Any, tuple[Array, ...]]:
    """It returns a dictionary from each value to its coordinates along each axis."""
    call.ignored = weak(call.ignored)
    values, starts, coordinates = call()
    edges = [*starts.tolist(), coordinates.shape[1]]
    rows = tuple(coordinates)
    return {
        value: tuple(row[start:stop] for row in rows)
        for value, start, stop in zip(numpy.array(values), edges, edges[1:], strict=False)
    }
