"""Runs NumPy's functions on Rill arrays as Rill's own. What Rill lacks is a TypeError, so nothing
is computed on the host unasked."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy

import rill

from ._scalar import on_host
from ._typing import Array
from ._ufuncs import outer_of

# NumPy's positional parameters. Rill takes those before the bar by position and the rest by name.
_PARAMETERS = {
    "sum prod mean nansum nanprod nanmean": "a | axis dtype out keepdims",
    "min max amin amax all any ptp nanmin nanmax": "a | axis out keepdims",
    "argmin argmax nanargmin nanargmax": "a | axis out",
    "var std nanvar nanstd": "a | axis dtype out ddof keepdims",
    "cumsum cumprod nancumsum nancumprod": "a | axis dtype out",
    "median nanmedian": "a | axis out overwrite_input keepdims",
    "quantile nanquantile": "a q | axis out overwrite_input method keepdims",
    "percentile nanpercentile": "a q | axis out overwrite_input method keepdims",
    "average": "a | axis weights returned",
    "cov": "m | y rowvar bias ddof fweights aweights",
    "corrcoef": "x | y rowvar",
    "cumulative_sum cumulative_prod unstack matrix_transpose": "x |",
    "unique_all unique_counts unique_inverse unique_values": "x |",
    "count_nonzero squeeze expand_dims": "a | axis",
    "sort argsort": "a | axis kind",
    "copy ravel": "a | order",
    "nonzero flatnonzero argwhere shape ndim": "a |",
    "size": "a | axis",
    "real imag": "val |",
    "iscomplexobj isrealobj iscomplex isreal isposinf isneginf sinc fix": "x |",
    "astype": "x dtype |",
    "reshape": "a shape | order",
    "transpose": "a | axes",
    "moveaxis": "a source destination |",
    "swapaxes": "a axis1 axis2 |",
    "flip": "m | axis",
    "tril triu": "m | k",
    "diagonal": "a | offset axis1 axis2",
    "broadcast_to": "array shape | subok",
    "concatenate stack": "arrays | axis out",
    "hstack vstack dstack column_stack": "tup |",
    "split array_split": "ary indices_or_sections | axis",
    "hsplit vsplit": "ary indices_or_sections |",
    "append": "arr values | axis",
    "insert": "arr obj values | axis",
    "delete": "arr obj | axis",
    "flipud fliplr": "m |",
    "rot90": "m | k axes",
    "diag": "v | k",
    "fill_diagonal": "a val |",
    "angle": "z | deg",
    "nan_to_num": "x | copy nan posinf neginf",
    "select": "condlist choicelist | default",
    "trapezoid": "y | x dx axis",
    "unwrap": "p | discont axis",
    "polyval": "p x |",
    "polyfit": "x y deg |",
    "polyder": "p | m",
    "vander": "x | N increasing",
    "digitize": "x bins | right",
    "compress": "condition a | axis",
    "extract": "condition arr |",
    "lexsort": "keys | axis",
    "partition argpartition": "a kth | axis",
    "inner vdot kron": "a b |",
    "tile": "A reps |",
    "repeat": "a repeats | axis",
    "roll": "a shift | axis",
    "pad": "array pad_width | mode",
    "diff": "a | n axis prepend append",
    "empty_like": "prototype | dtype order subok shape",
    "zeros_like ones_like": "a | dtype order subok shape",
    "full_like": "a fill_value | dtype order subok shape",
    "empty zeros ones": "shape | dtype order",
    "full": "shape fill_value | dtype order",
    "array": "object | dtype",
    "asarray asanyarray": "a | dtype order",
    "clip": "a | a_min a_max out",
    "round around": "a | decimals out",
    "take": "a indices | axis out mode",
    "take_along_axis": "arr indices | axis",
    "put": "a ind v | mode",
    "put_along_axis": "arr indices values axis |",
    "choose": "a choices | out mode",
    "searchsorted": "a v | side sorter",
    "isin": "element test_elements | assume_unique invert",
    "convolve correlate": "a v | mode",
    "interp": "x xp fp | left right period",
    "bincount": "x | weights minlength",
    "histogram": "a | bins range density weights",
    "unique": "ar | return_index return_inverse return_counts",
    "union1d intersect1d setdiff1d": "ar1 ar2 | assume_unique",
    "dot outer": "a b | out",
    "tensordot": "a b | axes",
    "isclose allclose": "a b | rtol atol equal_nan",
    "array_equal": "a1 a2 | equal_nan",
    "may_share_memory": "a b |",
    "unravel_index": "indices shape | order",
    "ravel_multi_index": "multi_index dims | mode order",
    "fft.fft fft.ifft fft.rfft fft.irfft fft.hfft fft.ihfft": "a | n axis norm out",
    "fft.fftn fft.ifftn fft.rfftn fft.irfftn": "a | s axes norm out",
    "fft.fft2 fft.ifft2 fft.rfft2 fft.irfft2": "a | s axes norm out",
    "fft.fftshift fft.ifftshift": "x | axes",
    "trace": "a | offset axis1 axis2 dtype out",
    "cross linalg.solve": "a b |",
    "linalg.cholesky linalg.det linalg.slogdet linalg.inv linalg.eig linalg.eigvals": "a |",
    "linalg.eigh linalg.eigvalsh": "a | UPLO",
    "linalg.qr": "a | mode",
    "linalg.svd": "a | full_matrices compute_uv hermitian",
    "linalg.pinv": "a | rcond hermitian",
    "linalg.lstsq": "a b | rcond",
    "linalg.matrix_power": "a n |",
    "linalg.matrix_rank": "A | tol hermitian",
    "linalg.norm": "x | ord axis keepdims",
    "linalg.vector_norm linalg.matrix_norm linalg.svdvals linalg.matrix_transpose": "x |",
    "linalg.diagonal linalg.trace": "x |",
    "linalg.cross linalg.outer linalg.matmul linalg.tensordot linalg.vecdot": "x1 x2 |",
    "where broadcast_arrays meshgrid result_type": "* |",
    "einsum gradient ix_ atleast_1d atleast_2d atleast_3d": "* |",
}
_SIGNATURES = {name: text for names, text in _PARAMETERS.items() for name in names.split()}
_RENAMED = {"a_min": "min", "a_max": "max"}
# Values that ask for nothing but what Rill does anyway.
_NEUTRAL: dict[str, tuple[object, ...]] = {
    "out": (None,),
    "norm": (None,),
    "hermitian": (False,),
    "order": (None, "C", "K"),
    "overwrite_input": (True, False),
    "subok": (True, False),
    "where": (True,),
    "casting": ("same_kind",),
    "kind": (None, "quicksort", "mergesort", "heapsort", "stable"),
}
_REDUCTIONS = {
    "add": "sum",
    "multiply": "prod",
    "minimum": "min",
    "maximum": "max",
    "logical_and": "all",
    "logical_or": "any",
}
_ELEMENTWISE = ("clip", "round", "around", "fix", "isposinf", "isneginf")
# The modules whose ufuncs of these names, or of any name, mean what Rill's functions do.
_UFUNC_HOMES = {
    "numpy._core.umath": None,
    "scipy.special._ufuncs": ("cbrt", "erf", "erfc", "exp2", "expm1", "log1p", "round"),
}
_OPERANDS = (Array, numpy.ndarray, numpy.generic, int, float, complex, list, tuple)
_EIG_IS_ALWAYS_COMPLEX = numpy.lib.NumpyVersion(numpy.__version__) >= "2.5.0.dev0"


def _real_if_possible(a: Array, *results: Array) -> list[Array]:
    """Before NumPy 2.5, eigenvalues and vectors of a real `a` are real if all the values are."""
    if _EIG_IS_ALWAYS_COMPLEX or a.dtype.kind == "c" or results[0].imag.any():
        return list(results)
    return [x.real.copy() for x in results]


# The rest have the same name in Rill.
_ADAPTED: dict[str, Callable[..., Any]] = {
    "isin": lambda a, b, assume_unique=False, invert=False: rill.isin(a, b, invert=invert),
    "linalg.eig": lambda a: rill.linalg.EigResult(*_real_if_possible(a, *rill.linalg.eig(a))),
    "linalg.eigvals": lambda a: _real_if_possible(a, rill.linalg.eigvals(a))[0],
}


def _is_neutral(name: str, value: object) -> bool:
    return isinstance(value, str | bool | None) and value in _NEUTRAL.get(name, ())


def _filled(out: Any, result: Array, may_broadcast: bool) -> Any:
    """`out`, of either library, with the result's values; or the result, if that is None."""
    if out is None:
        return result
    if out.shape != result.shape and not may_broadcast:
        raise ValueError(f"out has shape {out.shape}, and the result has {result.shape}")
    if isinstance(out, Array):
        return rill.copy(rill.broadcast_to(result, out.shape), out=out)
    numpy.copyto(out, rill.to_numpy(result))
    return out


def _call(
    x: Array,
    function: Any,
    operands: Iterable[Any],
    keywords: Mapping[str, Any],
    may_broadcast: bool = False,
) -> Any:
    """Calls it with new arrays going to x's device. A NumPy `out` gets a copy of the result."""
    given = {
        _RENAMED.get(k, k): value for k, value in keywords.items() if not _is_neutral(k, value)
    }
    host = given.pop("out") if isinstance(given.get("out"), numpy.ndarray) else None
    with x.device:
        result = function(*operands, **given)
    return _filled(host, result, may_broadcast)


def _with_host_scalars(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """A call that Rill lacks. A scalar is a number to it, as it is to `math`; an array is not."""
    kinds = set()

    def as_number(value: Any) -> Any:
        if type(value) in (list, tuple):
            return type(value)(map(as_number, value))
        kinds.add(type(value))
        return on_host(value) if type(value) is rill.Scalar else value

    numbers, keywords = as_number(args), {name: as_number(x) for name, x in kwargs.items()}
    if rill.ndarray in kinds or rill.Scalar not in kinds:
        return NotImplemented
    return function(*numbers, **keywords)


def run_function(
    x: Array, function: Any, types: Iterable[type], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Any:
    """`__array_function__`."""
    name = f"{function.__module__}.{function.__name__}".removeprefix("numpy.")
    is_known = all(issubclass(kind, Array) or kind is numpy.ndarray for kind in types)
    if name not in _SIGNATURES or not is_known:
        return _with_host_scalars(function, args, kwargs)
    own = _ADAPTED.get(name) or functools.reduce(getattr, name.split("."), rill)
    leading, named = (part.split() for part in _SIGNATURES[name].split("|"))
    if leading == ["*"]:
        return _call(x, own, args, kwargs)
    if len(args) > len(leading) + len(named):
        raise TypeError(f"Rill's {name} takes only {', '.join(leading + named)}")
    keywords = dict(zip(leading + named, args, strict=False)) | kwargs
    operands = [keywords.pop(parameter) for parameter in leading]
    if name == "ravel":  # whose every order means something
        operands.append(keywords.pop("order", "C"))
    return _call(x, own, operands, keywords, name in _ELEMENTWISE)


def _is_standard(ufunc: numpy.ufunc) -> bool:
    """Anyone's ufunc can have any name."""
    name = ufunc.__name__
    return any(
        getattr(sys.modules.get(module), name, None) is ufunc and (names is None or name in names)
        for module, names in _UFUNC_HOMES.items()
    )


def _ufunc_method(ufunc: numpy.ufunc, method: str) -> Any:
    """Rill's function for that method of the ufunc, or None."""
    name = ufunc.__name__
    function = getattr(rill, name, None) if _is_standard(ufunc) else None
    if function is None or method == "__call__":
        return function
    if method == "outer":
        return functools.partial(outer_of, function)
    combiner: Any = _REDUCTIONS.get(name)
    if method == "reduce" and combiner is not None:
        return functools.partial(getattr(rill, combiner), axis=0)
    if method == "accumulate" and combiner in ("sum", "prod", "min", "max"):
        return functools.partial(rill.scan, combiner=combiner, axis=0)
    return None


def run_ufunc(
    x: Array, ufunc: numpy.ufunc, method: str, inputs: tuple[Any, ...], kwargs: dict[str, Any]
) -> Any:
    """`__array_ufunc__`."""
    outs = kwargs.get("out", ())
    function = _ufunc_method(ufunc, method)
    # A masked array or a matrix would lose its meaning.
    is_known = all(
        isinstance(operand, _OPERANDS)
        and (type(operand) is numpy.ndarray or not isinstance(operand, numpy.ndarray))
        for operand in (*inputs, *(out for out in outs if out is not None))
    )
    if function is None or not is_known:
        return _with_host_scalars(getattr(ufunc, method), inputs, kwargs)
    keywords = {
        name: value for name, value in kwargs.items() if value is not None or name == "axis"
    }
    is_elementwise = method == "__call__" and ufunc.signature is None
    if len(outs) > 1:
        results = _call(x, function, inputs, keywords | {"out": None})
        return tuple(_filled(*pair, is_elementwise) for pair in zip(outs, results, strict=True))
    return _call(x, function, inputs, keywords | {"out": outs[0] if outs else None}, is_elementwise)
