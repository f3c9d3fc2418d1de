"""The calls of a ufunc that have more of NumPy's keywords than the library's options."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from . import _core
from ._arguments import as_arrays, as_list
from ._conversion import convert, default_device, is_row_major
from ._devices import device_for
from ._dtypes import as_dtype, result_type
from ._typing import Array, DTypeLike, Placement
from ._ufunc_results import as_mask, as_outs, cast, check_cast, deliver

if TYPE_CHECKING:
    from ._ufuncs import ufunc

_WEAK_TYPES = (int, float, complex)
_PLACEMENT = ("stream", "allocator")
# How many last axes of each operand a product works on. A vector given to matmul has just one.
_CORE_RANKS = {"matmul": (2, 2), "matvec": (2, 1), "vecmat": (1, 2), "vecdot": (1, 1)}


def _loop_types(
    function: ufunc, operands: Sequence[Any], dtype: DTypeLike | None, signature: Any
) -> Sequence[Any]:
    """The type that each operand is computed in."""
    if dtype is not None and signature is not None:
        raise TypeError("give dtype or signature, not both")
    if function._twin is None and signature is None:
        return [x.dtype if dtype is None else dtype for x in as_arrays(*operands)]
    if dtype is not None:
        signature = (None,) * function.nin + (as_dtype(dtype),) * function.nout
    given = (*(getattr(x, "dtype", type(x)) for x in operands), *[None] * function.nout)
    rules = {} if signature is None else {"signature": signature}
    # With a stricter rule and a Python number, NumPy 2.4 can crash here.
    return function.resolve_dtypes(given, casting="unsafe", **rules)[: function.nin]


def _in_types(
    operands: Sequence[Any], types: Sequence[Any], casting: str, device: int, placement: Placement
) -> list[Any]:
    """An integer that meets an array of integers stays weak, so that it compares exactly."""
    has_array = any(isinstance(x, Array) for x in operands)

    def converted(x: Any, dtype: Any) -> Any:
        if isinstance(x, Array):
            check_cast(x.dtype, dtype, casting, "an operand")
            return cast(x, dtype, placement)
        own = result_type(x) if casting == "equiv" else result_type(x, dtype)
        check_cast(own, dtype, casting, "an operand")
        return (
            x if has_array and type(x) is int and dtype.kind in "iu" else convert(x, device, dtype)
        )

    return [converted(x, as_dtype(dtype)) for x, dtype in zip(operands, types, strict=True)]


def _product(
    function: Any, operands: Sequence[Any], placement: Placement, keywords: dict[str, Any]
) -> Array:
    """A product along the axes that `axes` or `axis` names."""
    arrays = as_arrays(*operands)
    ranks = _CORE_RANKS[function.__name__]
    if function.__name__ == "matmul":
        ranks = min(2, arrays[0].ndim), min(2, arrays[1].ndim)
    if ("axis" in keywords or "keepdims" in keywords) and function.__name__ != "vecdot":
        raise TypeError(f"{function.__name__} takes axes, and neither axis nor keepdims")
    keepdims, axes = keywords.get("keepdims", False), keywords.get("axes")
    if not isinstance(keepdims, bool):
        raise TypeError(f"keepdims is {keepdims!r}, not True or False")
    counts = [*ranks, sum(ranks) - 2 + keepdims]
    lasts = [list(range(-count, 0)) for count in counts]
    if "axis" in keywords:
        if axes is not None:
            raise TypeError("give axis or axes, not both")
        axes = [[keywords["axis"]] * count for count in counts]
    if not isinstance(axes, list | None):
        raise TypeError(f"axes is a {type(axes).__name__}, not a list")
    places = lasts if axes is None else [as_list(x) for x in axes]
    if len(places) == 2 and sum(ranks) == 2:
        places.append(lasts[2])
    if list(map(len, places)) != counts:
        raise ValueError(f"axes is {axes}, and the operands and the result have {counts} of those")
    moved = [
        _core.moveaxis(x, *pair, None) for x, *pair in zip(arrays, places, lasts, strict=False)
    ]
    result = function._composition(*moved, **placement)
    return _core.moveaxis(result[..., None] if keepdims else result, lasts[2], places[2], None)


def _is_by_columns(order: str | None, operands: Sequence[Any]) -> bool:
    letter = "K" if order is None else str.upper(order)
    if letter not in ("C", "F", "A", "K"):
        raise ValueError(f"order is {order!r}, not one of 'C', 'F', 'A', 'K'")
    if letter == "A":
        return all(is_row_major(x.T) for x in operands if isinstance(x, Array))
    return letter == "F"


def _call_in_full(
    function: ufunc,
    operands: Sequence[Any],
    out: Any = None,
    where: Any = True,
    casting: str = "same_kind",
    order: str | None = "K",
    dtype: DTypeLike | None = None,
    subok: bool = True,
    signature: Any = None,
    **others: Any,
) -> Any:
    signature = others.pop("sig", signature) if signature is None else signature
    placement: Any = {name: others.pop(name) for name in _PLACEMENT if name in others}
    is_product = function.signature is not None
    for name in others:
        if not is_product or name not in ("axes", "axis", "keepdims"):
            raise TypeError(f"{function.__name__}() got an unexpected keyword argument {name!r}")
    if is_product and where is not True:
        raise TypeError(f"{function.__name__} is not elementwise, and takes no where")
    outs = as_outs(out, function.nout)
    placed = (x._device for x in (*operands, *outs, where) if isinstance(x, Array))
    device = next(placed, 0) or default_device(placement)
    if function.nin == 2:
        from ._foreign import check_labels  # which needs the ufuncs

        check_labels(*operands)
    operands = [
        x if type(x) in _WEAK_TYPES or isinstance(x, Array) else convert(x, device)
        for x in operands
    ]
    by_columns, mask = _is_by_columns(order, operands), as_mask(where, device)
    if dtype is not None or signature is not None or casting not in ("same_kind", "unsafe"):
        types = _loop_types(function, operands, dtype, signature)
        operands = _in_types(operands, types, casting, device, placement)
    if mask is not None and function.__name__ == "pow" and isinstance(operands[1], Array):
        # A negative integer exponent is an error only where it is used.
        operands[1] = _core.ufuncs["where"](mask, operands[1], False, **placement)
    with device_for(device):
        if is_product:
            results: Any = _product(function, operands, placement, others)
        else:
            results = function(*operands, **placement)
    return deliver(
        results if function.nout > 1 else [results],
        outs,
        placement,
        mask=mask,
        casting=casting,
        broadcasts=not is_product,
        by_columns=by_columns,
    )


def call(function: ufunc, *arguments: Any, **keywords: Any) -> Any:
    operands, outs = arguments[: function.nin], arguments[function.nin :]
    if len(operands) < function.nin or len(outs) > function.nout:
        count = len(arguments)
        raise TypeError(
            f"{function.__name__}() takes {function.nin} operands, and {count} were given"
        )
    if outs and "out" in keywords:
        raise TypeError(f"{function.__name__}() got out both by position and by keyword")
    if outs:
        keywords["out"] = outs + (None,) * (function.nout - len(outs))
    own = {"out", *_PLACEMENT}
    if function.signature is not None:
        own |= {"dtype", "axis"} if function.__name__ == "vecdot" else {"dtype"}
    is_plain = own.issuperset(keywords) and not isinstance(keywords.get("out"), tuple | type(...))
    if is_plain and function._composition is not None:
        return function._composition(*operands, **keywords)
    return _call_in_full(function, operands, **keywords)
