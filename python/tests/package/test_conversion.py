import array
import copy
import gc
import pickle
import weakref
from typing import Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as shapes

import rill
from support import DTYPES, assert_matches, sample

ANY_ARRAY = shapes.arrays(st.sampled_from(DTYPES), shapes.array_shapes(min_dims=0, min_side=0))


@given(ANY_ARRAY)
def test_round_trips(values: np.ndarray) -> None:
    x = rill.asarray(values)
    assert_matches(x, values)
    assert x.tobytes() == values.tobytes()
    assert repr(x.tolist()) == repr(values.tolist())
    assert_matches(pickle.loads(pickle.dumps(x)), values)
    assert (x.ndim, x.size, x.nbytes) == (values.ndim, values.size, values.nbytes)


@pytest.mark.cpu_only
@given(ANY_ARRAY)
def test_any_layout_and_byte_order(values: np.ndarray) -> None:
    assert_matches(rill.asarray(np.flip(values.T)), np.flip(values.T))
    assert_matches(rill.asarray(values.astype(values.dtype.newbyteorder())), values)
    if values.size > 0:
        assert_matches(rill.asarray(values.tolist(), values.dtype), values)


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    "source",
    [
        *(True, 3, 2**63, 1.5, 2j, [], [[], []], [True, 2], [1, 2.5], [[1], [2j]], range(3)),
        *([2**63], [2**63, -1], np.float32(2), np.True_, [np.int8(1), np.float32(2)]),
        *([np.True_, np.False_], [np.arange(2), [3, 4]], [[np.zeros(2)], [np.ones(2)]]),
        *(array.array("h", [1, 2]), bytearray(b"ab")),
    ],
    ids=repr,
)
def test_what_asarray_takes(source: Any) -> None:
    assert_matches(rill.asarray(source), np.asarray(source))


@pytest.mark.cpu_only
def test_a_range_beyond_memory_is_refused_before_it_fills_it() -> None:
    with pytest.raises(MemoryError):
        rill.asarray(range(2**56))


@pytest.mark.cpu_only
def test_asarray_copies_only_when_it_must() -> None:
    host = np.arange(3.0)
    x = rill.asarray(host)
    host[0] = 9
    assert x.tolist() == [0, 1, 2]
    assert rill.asarray(x) is x
    assert x.astype(float, copy=False) is x
    for other in [rill.array(x), x.astype("f8"), copy.copy(x), copy.deepcopy(x)]:
        assert not rill.may_share_memory(x, other)
        assert other.tolist() == [0, 1, 2]
    assert rill.asarray([x[1], x[2]]).tolist() == [1, 2]


def test_copy_false_shares_a_buffer_on_the_cpu_alone(backend: str) -> None:
    host = np.arange(12.0).reshape(3, 4)
    if backend != "cpu":
        with pytest.raises(ValueError, match="on the host"):
            rill.asarray(host, copy=False)
        return
    x = rill.asarray(host[::-1, 1::2], copy=False)
    before = x + 0
    x[0, 0] = -1
    host[0, 1] = -2
    assert (host[2, 1], x[2, 0].item(), before[2, 0].item()) == (-1, -2, 1)
    assert not rill.asarray(np.broadcast_to(1.0, 1), copy=False).writable


@pytest.mark.cpu_only
def test_a_shared_buffer_lives_as_long_as_its_array() -> None:
    host = np.ones(4)
    alive = weakref.ref(host)
    view = rill.asarray(host, copy=False)[1:]
    del host
    gc.collect()
    assert alive() is not None
    del view
    rill.synchronize()
    assert alive() is None


def test_moving_between_devices() -> None:
    x = rill.asarray([1, 2], device="cpu").to_device(rill.current_device())
    assert x.device == rill.current_device() == rill.zeros_like(x).device
    assert rill.asarray(x, device="cpu").tolist() == [1, 2]


@pytest.mark.cpu_only
def test_numbers() -> None:
    for dtype in DTYPES:
        value = sample(1, dtype)[0]
        item = rill.asarray(value).item()
        assert (item, type(item)) == (value.item(), type(value.item()))
    x = rill.asarray([[1.5, 2.0]], rill.bfloat16)
    assert (int(x[0, 0]), float(x[0, 0]), complex(x[0, 0]), x.item(1)) == (1, 1.5, 1.5, 2)
    assert (f"{x[0, 0]:.2f}", "abc"[rill.asarray(1)], bool(x[:, :1])) == ("1.50", "b", True)
    assert (round(x[0, 0]), round(x[0, 0] / 4, 1)) == (2, 0.4)
    assert_matches(x, np.array([[1.5, 2]], rill.bfloat16))


def test_a_pickle_of_version_1_still_loads() -> None:
    stored = (
        b"\x80\x03crill\nunpickle_array\n(K\x01X\x05\x00\x00\x00int16K\x02\x85"
        b"C\x04\x01\x00\xfe\xfftR."
    )
    assert_matches(pickle.loads(stored), np.int16([1, -2]))
    with pytest.raises(ValueError, match="version 2"):
        pickle.loads(stored.replace(b"(K\x01", b"(K\x02"))
    with pytest.raises(ValueError, match="size 1 into shape"):
        pickle.loads(stored.replace(b"int16", b"int32"))


@pytest.mark.cpu_only
def test_other_objects_pickle() -> None:
    rng = rill.random.default_rng(3)
    rng.random(2)
    dtype, device, twin = pickle.loads(pickle.dumps((rill.int8, rill.Device("cpu"), rng)))
    assert (dtype is rill.int8, device is rill.Device("cpu:0")) == (True, True)
    assert twin.random(4).tolist() == rng.random(4).tolist()


@pytest.mark.cpu_only
def test_type_facts_match_numpy() -> None:
    for name in DTYPES:
        dtype = getattr(rill, name)
        assert dtype == np.dtype(name) == np.dtype(dtype)
        assert [rill.can_cast(dtype, to) for to in DTYPES] == [
            np.can_cast(name, to) for to in DTYPES
        ]
        if name != "bool":
            info = "iinfo" if np.dtype(dtype).kind in "iu" else "finfo"
            for field, value in getattr(rill, info)(dtype)._asdict().items():
                assert value == getattr(getattr(np, info)(name), field)


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    "values",
    [
        np.arange(-5, 60),
        np.arange(24).reshape(2, 3, 4),
        np.arange(2000).reshape(40, 50),
        np.array([True, False]),
        np.float32([0.1, 25.0, np.nan, -np.inf]),
        np.array([1e-9, 1.5, 1 / 3]),
        np.array([1e100, 1.0]),
        np.array([1.5 + 2j, -3 - 0.25j]),
        np.zeros((0, 3)),
        np.float32(0.1),
    ],
    ids=lambda values: f"{values.dtype}{values.shape}",
)
def test_str_matches_numpy(values: np.ndarray) -> None:
    assert str(rill.asarray(values)) == str(values)


def test_repr(backend: str) -> None:
    x = rill.asarray([[1.5, 2], [3, 4]], rill.float32)
    assert (
        repr(x) == f"Array([[1.5, 2. ],\n       [3. , 4. ]], dtype=float32, device='{backend}:0')"
    )


@pytest.mark.parametrize(
    "listed",
    [
        lambda f, i: [1, 2**63 - 1, -(2**63)],
        lambda f, i: ([1, 2**53 + 1], (0.5, -0.0)),
        lambda f, i: [[f, -f], [0, 1]],
        lambda f, i: [i, 7, i * 2],
        lambda f, i: [[[i, 0.25]]],
        lambda f, i: [f, i, True],
        lambda f, i: [f.astype("float32"), 0.1],
        lambda f, i: [i.astype("int8"), 300],
        lambda f, i: [2**63, 1],
        lambda f, i: [f] * 300,
    ],
)
def test_a_short_list_of_numbers_and_scalars_has_numpys_type(listed):
    def build(xp):
        made = xp.array(listed(xp.arange(3.0)[2], xp.arange(5)[3]))
        made += made
        return made

    assert_matches(build(rill), build(np))


@pytest.mark.parametrize("ragged", [[[1, 2], [3]], [[1, 2], 3], [1, [2]], [[1], []]])
def test_a_short_ragged_list_is_refused(ragged):
    with pytest.raises(ValueError, match=r"lengths|inhomogeneous"):
        rill.array(ragged)
