"""Tiny programs, which a GPU backend interprets in lists, against NumPy's bits."""

import itertools

import numpy as np
import pytest

import rill
from support import INTEGERS, assert_matches, compare, run_python, sample

# uint64 and halves have kernels of their own.
TYPES = ["bool", *INTEGERS[:-1], "float32", "float64"]
OF_ANY = "add multiply maximum minimum equal not_equal less less_equal greater greater_equal"
OF_INTEGERS = "bitwise_and bitwise_or bitwise_xor left_shift right_shift floor_divide remainder"


@pytest.fixture(autouse=True)
def compiles_no_kernel_but_the_groups():
    before = rill.stats()["kernels_compiled"]
    yield
    assert rill.stats()["kernels_compiled"] - before <= 2


def edges(dtype):
    if dtype == "bool":
        return np.array([False, True])
    if dtype.startswith("float"):
        info = np.finfo(dtype)
        values = [0, -1.5, 0.3, 7, info.max, info.smallest_subnormal, -np.inf, np.inf, np.nan]
        return np.array(values, dtype)
    info = np.iinfo(dtype)
    values = [info.min, -3, -1, 0, 1, 7, info.bits - 1, info.bits, 100, info.max]
    return np.array([x for x in values if x >= info.min], dtype)


@pytest.mark.parametrize("dtype", TYPES)
def test_operations_at_the_edges_of_each_type(dtype):
    kind = np.dtype(dtype).kind
    binary = OF_ANY.split() + {"b": ["logical_and", "logical_or", "logical_xor"]}.get(
        kind, ["subtract", *(["divide"] if kind == "f" else OF_INTEGERS.split())]
    )
    unary = {"b": "logical_not", "f": "negative abs square sign sqrt floor isnan isfinite"}.get(
        kind, "negative abs square sign invert"
    )

    def steps(xp, x):
        a, b = x[:, None], x[None, :]
        results = [getattr(xp, name)(a, b) for name in binary]
        return [*results, *(getattr(xp, name)(x) for name in unary.split()), xp.where(a < b, a, b)]

    compare(steps, edges(dtype))


@pytest.mark.parametrize("dtype", TYPES)
def test_conversions(dtype):
    is_float = dtype.startswith("float")
    compare(lambda _, x: [x.astype(to) for to in ["bool", "float32", "float64"]], edges(dtype))
    values = np.array([-7.9, -0.5, 0.9, 2e9], dtype) if is_float else edges(dtype)
    wanted = ["int32", "int64"] if is_float else INTEGERS
    compare(lambda _, x: [x.astype(to) for to in wanted], values)


@pytest.mark.parametrize("shape", [(2,), (17,), (128,), (3, 41), (16, 2), (5, 3, 2, 4)], ids=str)
@pytest.mark.parametrize("dtype", ["int8", "uint32", "float32", "float64"])
def test_reductions_over_leading_and_trailing_axes(shape, dtype):
    def steps(_, x):
        axes = [None, tuple(range(1, x.ndim)) or 0, *([0] if x.size <= 16 * len(x) else [])]
        names = ["min", "max"] + ["sum"] * (x.dtype.kind != "f")
        return [getattr(x, name)(axis=axis) for name in names for axis in axes]

    compare(steps, np.round(4 * sample(shape, dtype)).astype(dtype))


def test_a_reduction_keeps_nan():
    x = np.array([1, np.nan, -2, 5, 3])
    compare(lambda _, x: [x.min(), x.max(), x[2:].min()], x)


def test_indices_are_checked_and_wrapped():
    x, at = sample(9), np.array([0, -9, 8, -1, 3])
    compare(lambda _, x, at: [x[at], x[at * 1], x[abs(at) % 9]], x, at)
    compare(lambda xp, x, at: [xp.take(x, 5 * at, mode=mode) for mode in ("wrap", "clip")], x, at)
    with pytest.raises(IndexError, match="index 9 "):
        rill.to_numpy(rill.asarray(x)[rill.asarray(at) + 1])


def test_programs_that_fill_many_lists_run_in_order(backend):
    def factorise(_, a):
        for i in range(len(a)):
            for j in range(i):
                a[i, j] -= a[i, :j] @ a[:j, j]
                a[i, j] %= 1 + abs(a[j, j])
            for j in range(i, len(a)):
                a[i, j] -= a[i, :i] @ a[:i, j]
        return a

    before = rill.stats()["kernels_interpreted"]
    compare(factorise, sample((20, 20), "int64"))
    assert (rill.stats()["kernels_interpreted"] - before > 500) == (backend != "cpu")


def test_more_arrays_than_a_list_can_name():
    def steps(_, *rows):
        for turn in range(3):
            for earlier, row in itertools.pairwise(rows):
                row[turn:] += earlier[turn:]
        return rows[-1]

    compare(steps, *(sample(5, "int32", seed) for seed in range(40)))


def test_the_group_can_be_switched_off(backend):
    source = """
        import rill
        x = rill.asarray([1.0, 2.0])
        print(float((x * x).sum()), float(x[1]))
    """
    assert run_python(source, backend, RILL_RESIDENT_GROUP="0").stdout == "5.0 2.0\n"


def test_a_replay_reads_the_present_contents():
    x = rill.asarray([1, 2, 3])

    def add_up():
        for _ in range(100):
            x[0] += x[1:].sum()

    graph = rill.capture(add_up)
    x[2] = 4
    graph.replay()
    assert_matches(x, np.array([601, 2, 4]))
