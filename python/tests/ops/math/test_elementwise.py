import operator
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
import scipy.special
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as shapes

import rill
from support import DTYPES, assert_matches, compare, sample

BEYOND_NUMPY: dict[str, Callable[..., Any]] = {
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "sigmoid": scipy.special.expit,
    "erf": scipy.special.erf,
    "erfc": scipy.special.erfc,
    "lgamma": scipy.special.gammaln,
    "complex": lambda x1, x2: x1 + x2 * np.complex64(1j),
}
ARITHMETIC = ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow"]
BITWISE = ["and", "or", "xor", "lshift", "rshift"]
COMPARISONS = ["lt", "le", "eq", "ne", "gt", "ge"]


@pytest.mark.many_kernels
@pytest.mark.parametrize("name", rill._elementwise.__all__)
def test_each_function_matches_numpy_or_scipy(name: str) -> None:
    function = getattr(rill, name)
    arity = getattr(rill._elementwise, name).nin
    reference = BEYOND_NUMPY.get(name) or getattr(np, name)
    for dtype in ["uint8", "int32"] if "bitwise" in name else ["float32", "float64"]:
        inputs = [sample(67, dtype, seed) for seed in range(arity)]
        compare(lambda xp, *x: (function if xp is rill else reference)(*x), *inputs, ulps=8)


@pytest.mark.parametrize("names", [ARITHMETIC, BITWISE, COMPARISONS])
def test_operators(names: list[str]) -> None:
    def steps(xp: Any, x: Any, y: Any) -> Any:
        operators = [getattr(operator, f"__{name}__") for name in names]
        results = [apply(*pair) for apply in operators for pair in [(x, y), (x, 3), (3, y)]]
        if xp is rill:
            rill.eval(*results)
        return results

    compare(steps, sample(40, "int32"), sample(40, "uint8", 1) + np.uint8(1), ulps=1)


@pytest.mark.cpu_only
@pytest.mark.parametrize("name", ARITHMETIC + BITWISE)
def test_in_place_operators_write_through_views(name: str) -> None:
    def steps(xp: Any, x: Any) -> Any:
        view = x[::2]
        assert getattr(operator, f"__i{name}__")(view, 3) is view
        return x

    compare(steps, sample(9, "float64" if name in ARITHMETIC else "int16"), ulps=2)


@pytest.mark.cpu_only
def test_unary_operators_and_divmod() -> None:
    compare(lambda xp, x: (-x, +x, abs(x), ~x, *divmod(x, 4), *divmod(7, x | 1)), sample(9, "int8"))


@pytest.mark.cpu_only
@pytest.mark.parametrize("first", DTYPES)
def test_promotion_matches_numpy(first: str) -> None:
    for other in [*map(np.dtype, DTYPES), True, 1, 1.5, 1j]:
        expected = np.result_type(first, other)
        operand = rill.ones(1, other) if isinstance(other, np.dtype) else other
        assert (rill.ones(1, first) * operand).dtype == expected
        assert rill.result_type(first, other) == expected


@pytest.mark.many_kernels
@given(shapes.mutually_broadcastable_shapes(num_shapes=3, min_side=0), st.sampled_from(DTYPES))
def test_broadcasting(broadcast: shapes.BroadcastableShapes, dtype: str) -> None:
    inputs = [sample(shape, dtype, seed) for seed, shape in enumerate(broadcast.input_shapes)]
    compare(lambda xp, a, b, c: xp.where(a == b, c, a + c), *inputs)
    assert rill.broadcast_shapes(*broadcast.input_shapes) == broadcast.result_shape


def test_lists_and_numpy_values_are_operands() -> None:
    host = np.array([1, 2, 3], np.float32)
    compare(
        lambda xp, x: (x + [1, 2, 3], x * np.float64(2), np.float32(2) * x, x - host, host - x),  # noqa: RUF005
        sample(3),
    )


def test_a_list_goes_to_the_other_operands_device(backend: str) -> None:
    x = rill.ones(2)
    with rill.Device("cpu"):
        assert rill.add([1.0, 2.0], x).device == x.device
        assert rill.concat([[1.0], x]).device == x.device


@pytest.mark.cpu_only
def test_integers_of_any_size() -> None:
    top = np.array([0, 2**64 - 1], np.uint64)
    compare(lambda xp, x: (x < 2**64, x == 2**64, x > -(2**70), x == 2**64 - 1, x > -1), top)
    compare(lambda xp, x: (x * 10**30, xp.full(2, 10**30, float)), sample(3))
    for too_large in [256, -1, 2**64]:
        with pytest.raises(OverflowError):
            rill.ones(1, rill.uint8) + too_large


@pytest.mark.cpu_only
def test_cached_scalars_keep_their_values() -> None:
    values = [0.0, -0.0, *(k / 7 for k in range(300))]
    pairs = [rill.where(rill.asarray([True, False]), a, -a) for a in values]
    assert [repr(pair.tolist()) for pair in pairs] == [repr([a, -a]) for a in values]


def test_out_and_dtype() -> None:
    x, out = rill.asarray([1, 2], rill.int8), rill.empty(2, rill.float32)
    assert rill.add(x, x, out=out) is out
    assert rill.add(out, x, out) is out
    assert_matches(out, np.float32([3, 6]))
    assert_matches(rill.multiply(x, 100, dtype="int32"), np.int32([100, 200]))


def test_a_chain_is_one_kernel() -> None:
    x, y = rill.asarray(sample(1000)), rill.asarray(sample(1000, seed=1))
    rill.synchronize()
    before = rill.stats()["kernels_launched"]
    result = rill.sqrt(x * x + y * y) * 0.5 + x
    assert rill.stats()["kernels_launched"] == before
    rill.eval(result)
    assert rill.stats()["kernels_launched"] == before + 1


def test_writes_do_not_change_earlier_steps() -> None:
    def steps(xp: Any, x: Any) -> Any:
        doubled = x * 2
        x += x.T
        x[1:] = x[:-1]
        return doubled, xp.clip(x, -3, 5), x.clip(max=0)

    compare(steps, sample((5, 5), "int32"))


@pytest.mark.cpu_only
def test_other_types_get_their_turn() -> None:
    class Other:
        def __radd__(self, left: object) -> str:
            return "other"

    assert rill.ones(1) + Other() == "other"
