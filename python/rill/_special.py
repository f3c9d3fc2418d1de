"""The adapters of `rill.special`."""

from __future__ import annotations

from typing import Any

import numpy

from . import _core
from ._arguments import Call, as_arrays
from ._typing import Array, ArrayLike


def logsumexp(call: Call, return_sign: bool) -> Any:
    if return_sign:
        call.function = _core.special_signed_logsumexp
    return call()


def lambertw(call: Call, tol: ArrayLike) -> Array:
    z, k, tolerances = as_arrays(call.z, call.k, tol, options=call.options)
    call.z = _core.broadcast_to(z, numpy.broadcast_shapes(z.shape, tolerances.shape), None)
    call.k = k
    return call()
