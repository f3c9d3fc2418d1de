"""The pickled form of an array. Stored pickles name `rill.unpickle_array`."""

from __future__ import annotations

import sys

from . import _core
from ._conversion import swapped, to_bytes
from ._dtypes import as_dtype
from ._typing import Array

VERSION = 1


def state_of(x: Array) -> tuple[int, str, tuple[int, ...], bytes]:
    """The version, the type's name, the shape, and the elements: row-major and little-endian."""
    data = to_bytes(x)
    little = bytes(data) if sys.byteorder == "little" else swapped(data, x.dtype)
    return VERSION, x.dtype.name, x.shape, little


def unpickle_array(version: int, /, *state: object) -> Array:
    """What a pickled array calls. It makes the array on the current device, since its own may not
    exist in this process."""
    match version, state:
        case 1, (str(name), tuple(shape), bytes(data)):
            dtype = as_dtype(name)
            native = data if sys.byteorder == "little" else swapped(data, dtype)
            return _core.from_host(native, dtype, shape, None, 0, None)
    raise ValueError(f"cannot read this pickled array, of version {version}; Rill writes {VERSION}")
