"""Ufuncs as objects: their keywords, their attributes and their methods, against NumPy."""

import numpy as np
import pytest

import rill
from support import assert_matches, compare, sample
from tables import cases

UFUNCS = sorted({x.__name__ for x in vars(np).values() if isinstance(x, np.ufunc)} - {"isnat"})
BINARY = [x for x in UFUNCS if (f := getattr(np, x)).nin == 2 and f.nout == 1 and not f.signature]
REPEATING = np.array([3, 0, 3, 6, -1, 3, 1, 3, 0])


def agree(steps, *inputs, ulps=16):
    """The two give the same results, or the same class of error."""
    try:
        with np.errstate(all="ignore"):
            steps(np, *(x.copy() for x in inputs))
    except (TypeError, ValueError) as error:
        with pytest.raises(TypeError if isinstance(error, TypeError) else ValueError):
            rill.to_numpy(steps(rill, *map(rill.asarray, inputs)))
    else:
        compare(steps, *inputs, ulps=ulps)


@pytest.mark.cpu_only
def test_each_of_numpys_ufuncs_is_one():
    for name in UFUNCS:
        ours, theirs = getattr(rill, name), getattr(np, name)
        assert isinstance(ours, rill.ufunc), name
        for attribute in ("nin", "nout", "nargs", "identity", "signature"):
            assert getattr(ours, attribute) == getattr(theirs, attribute), (name, attribute)
    assert rill.sin.types[0] == "e->e" and "g->g" not in rill.sin.types


@pytest.mark.many_kernels
@pytest.mark.parametrize("name", sorted({*BINARY} - {"ldexp"}))
@pytest.mark.parametrize("dtype", ["bool", "uint8", "int64", "float32", "complex128"])
def test_the_methods_of_each_function(name, dtype):
    x = sample((7, 3), dtype)
    if "power" in name or name == "divide":  # whose results must stay in range
        x = (1 + abs(x) % 2 / (1 if dtype.endswith(("int8", "int64")) else 9)).astype(dtype)
    kept = sample((7, 1), "bool")
    agree(lambda xp, x: getattr(xp, name).reduce(x), x)
    agree(lambda xp, x: getattr(xp, name).reduce(x[:1], keepdims=True), x)
    agree(lambda xp, x: getattr(xp, name).reduce(x, None), x)
    agree(lambda xp, x: getattr(xp, name).reduce(x[:0]), x)
    agree(lambda xp, x, kept: getattr(xp, name).reduce(x, initial=1, where=kept), x, kept)
    agree(lambda xp, x: getattr(xp, name).accumulate(x), x)
    agree(lambda xp, x: getattr(xp, name).accumulate(x.T, -1), x)
    if name not in ("arctan2", "power"):  # NumPy's AVX-512 loops get these wrong
        agree(lambda xp, x: getattr(xp, name).reduceat(x, [1, 2, 5]), x)
        agree(lambda xp, x: getattr(xp, name).reduceat(x.T, [4, 0, 0, 6, 2], 1), x)
    agree(lambda xp, x: getattr(xp, name).at(x, REPEATING, x[REPEATING - 1]) or x, x)


def masked(xp, function, *operands, **keywords):
    out = xp.full((4, 5), 7.0)
    assert function(*operands, out=out, **keywords) is out
    return out


def after_at(function, x, *arguments):
    function.at(x, *arguments)
    return x


@cases(
    everywhere={
        "where": lambda xp, x: masked(xp, xp.divide, 1, x, where=x > 0),
        "reduce": lambda xp, x: xp.logaddexp.reduce(x, 1),
        "accumulate": lambda xp, x: xp.fmax.accumulate(x),
        "reduceat": lambda xp, x: xp.add.reduceat(x, [0, 3, 1], 1),
        "at": lambda xp, x: after_at(xp.maximum, x, ([0, 0, 2], [1, 1, 4]), [5.0, 9.0, -7.0]),
        "at in order": lambda xp, x: after_at(xp.divide, x[0], [1, 1, 4], 2),
    },
    more={
        "a list as a mask": lambda xp, x: masked(xp, xp.fmod, x, 0.5, where=[1, 0, 0, 1, 1]),
        "out broadcasts": lambda xp, x: masked(xp, xp.add, x[0], 1, where=x[:, :1] > 0),
        "unused exponents": lambda xp, x: masked(xp, xp.power, 2, x.astype(int), where=x > 0),
        "in place": lambda xp, x: xp.negative(x[::-1], x, where=x < 0),
        "unsafe": lambda xp, x: [
            xp.multiply(x, 9, out=xp.zeros((4, 5), int), casting="unsafe"),
            xp.add(x, 1.5, dtype="int8", casting="unsafe"),
            xp.clip(x, -1, 1.5, out=xp.zeros((4, 5), int), casting="unsafe"),
        ],
        "dtype": lambda xp, x: [
            xp.less(x, 0, dtype=bool),
            xp.abs(x * 1j, dtype="float64"),
            xp.fmax(x, 0, dtype="float32"),
            xp.add(x, x, signature="ff->f"),
            xp.add(x, x, casting="no", subok=False, order="C"),
        ],
        "two outs": lambda xp, x: [*xp.modf(x * 3, out=(x, None)), *xp.divmod(x, 0.25, None, x)],
        "outer": lambda xp, x: [xp.fmin.outer(x[0], x), xp.gcd.outer([4, 6], [8, 9], dtype="i8")],
        "products": lambda xp, x: [
            xp.vecdot(x, x, axis=0, keepdims=True),
            xp.matmul(x, x, axes=[(1, 0), (0, 1), (1, 0)]),
            xp.matmul(x, x.T, xp.zeros((4, 4))),
        ],
        "totals in out": lambda xp, x: [
            xp.add.reduce(x, out=xp.zeros(5, int)),
            xp.add.accumulate(x > 0, out=xp.zeros((4, 5))),
            xp.multiply.reduceat(x, [0, 2], dtype="float32"),
            xp.add.reduce(x[0, 0]),
            xp.add.reduceat(x, xp.zeros(0, int)),
        ],
        "at any subscript": lambda xp, x: [
            after_at(xp.add, x.copy(), (slice(None), [0, 0, 3]), x[:, :3]),
            after_at(xp.negative, x.copy(), x > 0),
            after_at(xp.multiply, x.copy().T[::2], ([0, 0], ...), 2),
            after_at(xp.subtract, x.copy(), 2, 1),
            after_at(xp.sqrt, abs(x), [1, 1]),
            after_at(xp.add, x.copy(), [], 1),
            after_at(xp.add, xp.zeros(()), (), 1),
        ],
        "at casts each result": lambda xp, x: [
            after_at(xp.add, xp.arange(3), [0, 0, 2], 0.75),
            after_at(xp.add, xp.arange(3, dtype="uint8"), [0, 0, 2], -1),
            after_at(xp.minimum, xp.arange(3, dtype="int32"), [1, 1, 2], [-4, -9, 5]),
        ],
    },
)
def test_against_numpy(steps):
    compare(steps, sample((4, 5), "float64"), ulps=16)


@pytest.mark.many_kernels
@pytest.mark.parametrize("name", ["add", "subtract", "bitwise_xor", "maximum", "floor_divide"])
def test_long_and_overlapping_ranges(name):
    x = sample(3001, "int64") | 1
    indices = np.random.default_rng(0).integers(0, len(x), 300)
    compare(lambda xp, x, i: getattr(xp, name).reduceat(x, i), x, indices)
    compare(lambda xp, x: [getattr(xp, name).reduce(x), getattr(xp, name).accumulate(x)], x)
    compare(lambda xp, x, i: after_at(getattr(xp, name), x, i % 7, x[:300].copy()), x, indices)


@pytest.mark.cpu_only
def test_the_kind_and_the_layout_of_a_new_result():
    x = rill.ones((2, 3))
    assert rill.add(x, 1, order="F").strides == (8, 16)
    assert type(rill.add(1, 2, out=...)) is rill.ndarray
    assert type(rill.add(1, 2, subok=True)) is rill.Scalar
    assert rill.add(x[0], 1, where=[[True], [False]]).tolist() == [[2, 2, 2], [0, 0, 0]]


@pytest.mark.cpu_only
def test_numpys_own_ufuncs_reach_these():
    host = sample((4, 5), "float64")

    def steps(x, counts, out):
        np.add.at(counts, (x[0] > 0).astype(int), x[1])
        np.maximum.at(x, ([0, 0], slice(2)), 0.5)
        assert np.sqrt(x, out=out, where=x > 0) is out
        totals = np.maximum.accumulate(x), np.add.reduceat(x, [0, 2]), *np.frexp(x)
        return *totals, np.minimum.reduce(x, 1, initial=0, where=x > -1)

    written, wanted = [np.zeros(2), np.ones((4, 5))], [np.zeros(2), np.ones((4, 5))]
    assert_matches(steps(rill.asarray(host), *written), steps(host, *wanted), ulps=4)
    for ours, theirs in zip(written, wanted, strict=True):
        np.testing.assert_allclose(ours, theirs)


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    ("error", "call"),
    [
        (TypeError, lambda xp, x: xp.add(x, 0.5, out=x, where=x > 0)),
        (TypeError, lambda xp, x: xp.add(x, x, out=x, where=x)),
        (TypeError, lambda xp, x: xp.add(x, xp.ones(3), casting="no")),
        (TypeError, lambda xp, x: xp.add(x, x, x, out=x)),
        (TypeError, lambda xp, x: xp.fmod(x, x, wher=True)),
        (TypeError, lambda xp, x: xp.modf(x, out=(xp.ones(3), x))),
        (ValueError, lambda xp, x: xp.divmod(x, 2, out=(x, xp.ones(2, int)))),
        (ValueError, lambda xp, x: xp.add(x, x, out=x, where=[[True], [False]])),
        (ValueError, lambda xp, x: xp.add(x, x, casting="any")),
        (ValueError, lambda xp, x: xp.add(x, x, order="X")),
        (ValueError, lambda xp, x: xp.sin.reduce(x)),
        (ValueError, lambda xp, x: xp.maximum.reduce(x, where=x > 0)),
        (ValueError, lambda xp, x: xp.add.at(x, [0, 1])),
        (ValueError, lambda xp, x: xp.add.at(x, [0, 1], [1, 2, 3])),
        (IndexError, lambda xp, x: xp.add.at(x, [0, 3], 1)),
        (IndexError, lambda xp, x: xp.maximum.at(x, x + 1, 9)),
        (IndexError, lambda xp, x: xp.multiply.at(x, x + 1, 9)),
        (IndexError, lambda xp, x: xp.negative.at(x, x + 1)),
        (IndexError, lambda xp, x: xp.add.reduceat(x, [-1])),
        (IndexError, lambda xp, x: xp.add.reduceat(x, [3])),
    ],
)
def test_what_numpy_refuses_changes_nothing(error, call):
    with pytest.raises(error):
        call(np, np.arange(3))
    x = rill.arange(3)
    with pytest.raises(error):
        call(rill, x)
    assert x.tolist() == [0, 1, 2]


@pytest.mark.cpu_only
def test_settings_for_float_errors():
    before = rill.geterr()
    with rill.errstate(divide="ignore"):
        assert rill.geterr() == before | {"divide": "ignore"}
        assert rill.seterr(over="ignore")["over"] == before["over"]
    for setter in (rill.errstate, rill.seterr):
        with pytest.raises(NotImplementedError, match="invalid='raise'"):
            setter(divide="ignore", invalid="raise")
    assert rill.geterr() == before
