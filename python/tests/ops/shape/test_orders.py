"""NumPy's `order`, `casting` and flags, on new arrays and on copies."""

import copy

import numpy as np
import pytest

import rill
from support import assert_matches, sample

pytestmark = pytest.mark.many_kernels

X = sample((2, 3, 4), "float64")
MODELS = {
    "rows": lambda x: x,
    "columns": lambda x: x.T,
    "permuted": lambda x: x.transpose(1, 0, 2),
    "strided": lambda x: x.T[::2, ::-1],
}
COPIES = {
    "copy": lambda xp, x, order: xp.copy(x, order),
    "method": lambda xp, x, order: x.copy(order),
    "array": lambda xp, x, order: xp.array(x, order=order),
    "asarray": lambda xp, x, order: xp.asarray(x, order=order),
    "converted": lambda xp, x, order: xp.asarray(x, "float32", order),
    "astype": lambda xp, x, order: x.astype("int16", order),
    "zeros_like": lambda xp, x, order: xp.zeros_like(x, None, order),
    "reshaped_like": lambda xp, x, order: xp.ones_like(x, order=order, shape=(2, 5)),
    "full_like": lambda xp, x, order: xp.full_like(x, x[0], order=order),
    "ravel": lambda xp, x, order: xp.ravel(x, order),
    "flatten": lambda xp, x, order: x.flatten(order),
    "reshape": lambda xp, x, order: x.reshape(2, -1, order=order.replace("K", "f")),
}


def assert_same_layout(ours, theirs):
    assert_matches(ours, theirs)
    assert ours.strides == theirs.strides
    for flag in ("C", "F", "FNC", "WRITEABLE"):
        assert ours.flags[flag] == theirs.flags[flag]


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("name", COPIES)
def test_copies_have_numpys_layout(name, model):
    x, host = MODELS[model](rill.asarray(X)), MODELS[model](X)
    for order in "CFAK":
        ours, theirs = COPIES[name](rill, x, order), COPIES[name](np, host, order)
        assert_same_layout(ours, theirs)
        assert (ours is x) == (theirs is host)
        assert rill.shares_memory(ours, x) == np.shares_memory(theirs, host)


@pytest.mark.parametrize(
    "make",
    [
        lambda xp: xp.zeros((2, 3), int, "F"),
        lambda xp: xp.ones((2, 3, 4), order="F", like=None),
        lambda xp: xp.full((2, 3), [1, 2, 3], order="F"),
        lambda xp: xp.eye(N=2, M=4, k=1, order="F"),
        lambda xp: xp.array([[1, 2], [3, 4]], order="F"),
        lambda xp: xp.array(X.T),
        lambda xp: xp.asfortranarray(xp.array(X)),
        lambda xp: xp.require(xp.array(X), "float32", ["F", "W"]),
        lambda xp: xp.require(xp.array(X)[1:], None, "O"),
        lambda xp: xp.einsum("ij,jk", xp.eye(2), xp.ones((2, 3)), order="F"),
        lambda xp: copy.deepcopy(xp.array(X).T),
    ],
)
def test_new_arrays_have_numpys_layout_and_own_their_memory(make):
    ours, theirs = make(rill), make(np)
    assert_same_layout(ours, theirs)
    assert rill.isfortran(ours) == np.isfortran(theirs)
    assert ours.flags.owndata


def test_bytes_come_in_order():
    for order in "CFA":
        assert rill.asarray(X).T.tobytes(order) == X.T.tobytes(order)
    assert bytes(rill.asarray(X).data) == X.tobytes()


def test_casts():
    x = rill.asarray(X)
    with pytest.warns(np.exceptions.ComplexWarning):
        assert_matches((x + 1j).astype("float32"), X.astype("float32"))
    assert_matches(rill.vstack([x, x], dtype=int, casting="unsafe"), np.vstack([X, X]).astype(int))
    for casting in ("no", "equiv", "safe", "same_kind", "unsafe"):
        for pair in (("f8", "f4"), ("i2", "f4"), ("i1", "u8"), ("f4", "f4"), ("i4", "U3")):
            assert rill.can_cast(*pair, casting) == np.can_cast(*pair, casting)
    assert rill.can_cast(x, rill.bfloat16, "same_kind")
    assert not rill.can_cast(x, rill.bfloat16)
    assert rill.common_type(x.astype("f4"), rill.arange(2)) is np.float64
    assert rill.min_scalar_type(rill.asarray(-200)) == np.int16


@pytest.mark.parametrize(
    ("error", "call"),
    [
        (ValueError, lambda x: rill.zeros(3, order="K")),
        (ValueError, lambda x: x.reshape(-1, order="K")),
        (ValueError, lambda x: x.copy("Z")),
        (ValueError, lambda x: rill.asarray(x, order="F", copy=False)),
        (ValueError, lambda x: rill.array([[1]], ndmax=1)),
        (ValueError, lambda x: rill.asarray_chkfinite(x / 0)),
        (TypeError, lambda x: x.astype("float32", casting="safe")),
        (TypeError, lambda x: rill.concatenate([x, x > 0], casting="no")),
        (TypeError, lambda x: rill.copyto(x, x, where=x)),
    ],
)
def test_refusals(error, call):
    with pytest.raises(error):
        call(rill.asarray(X))
