"""The adapters of derivatives and polynomials."""

from __future__ import annotations

from typing import Any

from ._arguments import Call, as_arrays
from ._dtypes import result_type
from ._readers import weak
from ._typing import Array


def gradient(call: Call) -> Any:
    """The result is a tuple if there are several."""
    results = call()
    return results[0] if len(results) == 1 else results


def unwrap(call: Call) -> Array:
    (call.p,) = as_arrays(call.p, options=call.options)
    call.dtype, call.period = result_type(call.p, call.period), weak(call.period)
    return call()
