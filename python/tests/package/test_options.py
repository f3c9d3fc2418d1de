"""`out`, `stream` and `allocator` on the functions that are several steps."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import rill
from support import assert_matches, sample

pytestmark = pytest.mark.cpu_only

X, Y, M = sample(6), sample(6, seed=1), sample((3, 4))
WHOLE = np.array([3, 1, 0, 2])
UNARY = "angle deg2rad exp2 fabs iscomplex isneginf isposinf isreal nan_to_num rad2deg sinc"
BINARY = "divmod fmax fmin fmod heaviside isclose"
ELEMENTWISE = dict.fromkeys(UNARY.split(), (X,)) | dict.fromkeys(BINARY.split(), (X, Y))
ARGUMENTS: dict[str, tuple[Any, ...]] = {
    **ELEMENTWISE,
    **dict.fromkeys(
        ["argwhere", "diag", "diagflat", "sort_complex", "polyder", "unwrap", "vander"], (X,)
    ),
    **dict.fromkeys(["gradient", "lexsort", "trapezoid"], (M,)),
    **dict.fromkeys(["kron", "polyval"], (X, Y)),
    **dict.fromkeys(["compress", "extract"], (X > 0, Y)),
    **dict.fromkeys(["argpartition", "delete", "partition"], (X, 2)),
    **dict.fromkeys(["bartlett", "blackman", "diag_indices", "hamming", "hanning", "tri"], (4,)),
    **dict.fromkeys(["geomspace", "logspace"], (1, 2)),
    "digitize": (X, np.sort(Y)),
    "indices": ((2, 3),),
    "insert": (X, 2, 7.0),
    "polyfit": (X, Y, 2),
    "ravel_multi_index": ([WHOLE, WHOLE], (4, 4)),
    "resize": (X, 9),
    "cross": (M[:, :2], M[:, 1:]),
    "block": ([X, Y],),
    "setxor1d": (X, Y),
    "histogram_bin_edges": (X, "auto"),
    "histogram2d": (X, Y),
    "select": ([X > 0], [Y]),
    "unravel_index": (WHOLE, (2, 2)),
}


def on_device(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(on_device, value))
    return rill.asarray(value) if isinstance(value, np.ndarray) else value


def results_of(name: str, **options: Any) -> tuple[rill.Array, ...]:
    results = getattr(rill, name)(*map(on_device, ARGUMENTS[name]), **options)
    return results if isinstance(results, tuple) else (results,)


def values_of(name: str) -> list[np.ndarray]:
    return list(map(rill.to_numpy, results_of(name)))


@pytest.mark.parametrize("name", ARGUMENTS)
def test_out_and_stream(name: str) -> None:
    wanted = values_of(name)
    out = rill.ones(wanted[0].shape, wanted[0].dtype)
    results = results_of(name, out=out, stream=rill.Stream())
    assert results[0] is out
    assert_matches(results, wanted)
    wider = rill.ones((2, *out.shape), out.dtype)
    if name in (*ELEMENTWISE, "select"):
        assert_matches(results_of(name, out=wider)[0], np.stack([wanted[0]] * 2))
    else:
        with pytest.raises(ValueError, match="out has shape"):
            results_of(name, out=wider)
    for bad in ({"stream": 3}, {"allocator": 3}, {"out": 3}, {"steam": None}):
        with pytest.raises(TypeError, match=next(iter(bad))):
            results_of(name, **bad)


@pytest.mark.parametrize("name", ARGUMENTS)
def test_the_result_and_its_workspace_come_from_the_allocator(name: str) -> None:
    def recording(blocks: list[np.ndarray]) -> rill.Allocator:
        def allocate(size: int, _: int) -> int:
            blocks.append(np.empty(size // 16 + 1, "complex128"))
            return int(blocks[-1].ctypes.data)

        return rill.Allocator(allocate, lambda *_: None)

    wanted, given = values_of(name), list[np.ndarray]()
    inputs = list(map(on_device, ARGUMENTS[name]))
    before = rill.stats()["allocations"]
    results = getattr(rill, name)(*inputs, allocator=recording(given))
    results = results if isinstance(results, tuple) else (results,)
    rill.eval(*results)
    rill.synchronize()
    assert rill.stats()["allocations"] - before == len(given) > 0
    assert_matches(results, wanted)


def test_only_views_and_settings_lack_the_options() -> None:
    topics = "_einsum _generated_rill _grids _positions _stacking"
    lacking = {
        name
        for topic in topics.split()
        for name, function in vars(getattr(rill, topic)).items()
        if inspect.isfunction(function)
        and function is getattr(rill, name, None)
        and inspect.unwrap(function).__globals__["__name__"] == f"rill.{topic}"
        and "options" not in inspect.signature(function).parameters
    }
    views = (
        "adjoint array_split atleast_1d atleast_2d atleast_3d broadcast_arrays broadcast_to "
        "conj_view dsplit einsum_path expand_dims fliplr flipud hsplit imag ix_ "
        "matrix_transpose moveaxis permute_dims real rot90 split squeeze swapaxes vsplit"
    )
    settings = (
        "clear_plans clear_task_graph reset_peak_bytes set_allow_tf32 set_backend set_device "
        "set_pool_limit synchronize trim_pool"
    )
    assert lacking == {*views.split(), *settings.split()}


@pytest.mark.parametrize(
    "call",
    [
        rill.asarray,
        lambda x, **options: rill.array(x, copy=None, **options),
        lambda x, **options: rill.asarray(np.ones(2), copy=False, **options),
        lambda x, **options: rill.astype(x, x.dtype, copy=False, **options),
        lambda x, **options: rill.nan_to_num(x, copy=False, **options),
        lambda x, **options: x.to_device(x.device, **options),
        rill.ascontiguousarray,
        rill.ravel,
    ],
)
def test_a_call_with_nothing_to_do_checks_its_options(call: Callable[..., Any]) -> None:
    x = rill.arange(3)
    for bad in ({"dtpye": rill.float32}, {"foo": None}, {"stream": 3}):
        with pytest.raises(TypeError, match=next(iter(bad))):
            call(x, **bad)
    call(x, stream=rill.Stream(), out=None)


def test_later_results_do_not_read_what_out_overwrote() -> None:
    values = np.abs(M) + 1
    a = rill.asarray(values)
    wanted = np.average(values, 0, values, True)
    assert_matches(rill.average(a, 0, a, True, out=a[0]), wanted, ulps=4)
    edges = rill.asarray([-2.0, 0.0, 2.0])
    assert rill.histogram(X, edges, out=edges[:2])[1].tolist() == [-2, 0, 2]
    x = rill.asarray(X)
    assert_matches(rill.divmod(x, Y, out=x), np.divmod(X, Y))
    a = rill.asarray(M)
    assert_matches(rill.gradient(a, out=a), np.gradient(M), ulps=4)


def test_a_numpy_out_broadcasts_only_for_elementwise_calls() -> None:
    m = rill.asarray(M)
    for call in (np.sum, np.add.reduce, np.cumsum, lambda m, out: np.matmul(m[0], m[0], out=out)):
        out = np.zeros((2, 1, 4))
        with pytest.raises(ValueError, match=r"out has shape \(2, 1, 4\)"):
            call(m, out=out)
        assert not out.any()
    wide = np.zeros((2, 3, 4), "float32")
    np.testing.assert_array_equal(np.negative(m, out=wide), [-M, -M])
    np.testing.assert_array_equal(np.clip(m, 0, 1, out=wide), [M.clip(0, 1)] * 2)
    outs = np.zeros_like(M), rill.zeros_like(m)
    assert all(a is b for a, b in zip(np.divmod(m, 0.5, out=outs), outs, strict=True))
    np.testing.assert_array_equal([outs[0], rill.to_numpy(outs[1])], np.divmod(M, 0.5))
    assert_matches(np.divmod(m, 0.25, out=(outs[1], None)), np.divmod(M, 0.25))
