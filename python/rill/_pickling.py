"""The pickled form of an array. Stored pickles name `rill.unpickle_array`."""

from __future__ import annotations

import os
import pickle
from typing import IO

import numpy

from . import _core
from ._conversion import convert
from ._dtypes import as_dtype
from ._to_host import to_numpy
from ._typing import Array

VERSION = 1


def state_of(x: Array) -> tuple[int, str, tuple[int, ...], bytes]:
    """The version, the type's name, the shape, and the elements: row-major and little-endian."""
    little = to_numpy(x).astype(x.dtype.newbyteorder("<"), copy=False).tobytes()
    return VERSION, x.dtype.name, x.shape, little


def unpickle_array(version: int, /, *state: object) -> Array:
    """What a pickled array calls. It makes the array on the current device, since its own may not
    exist in this process.

    version: The version of the pickle's format.
    state: The type's name, the shape and the bytes.
    """
    match version, state:
        case 1, (str(name), tuple(shape), bytes(data)):
            elements = numpy.frombuffer(data, as_dtype(name).newbyteorder("<"))
            return convert(elements.reshape(shape), 0)
    raise ValueError(f"cannot read this pickled array, of version {version}; Rill writes {VERSION}")


def dumps(x: Array, /) -> bytes:
    """The array's pickle, which `pickle.loads` reads."""
    return pickle.dumps(x)


def dump(x: Array, /, file: str | os.PathLike[str] | IO[bytes]) -> None:
    """Writes the array's pickle to a path or an open file. A failure leaves the old file."""

    def fill(descriptor: int) -> None:
        with open(descriptor, "wb", closefd=False) as target:
            pickle.dump(x, target)

    if isinstance(file, str | bytes | os.PathLike):
        _core.replace_file(os.fsencode(file), fill)
    else:
        pickle.dump(x, file)
