from typing import Any

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as shapes

import rill
from support import assert_matches, compare, sample

MASK = sample((4, 5), "bool")
KEYS = [
    np.s_[1:, ::-2],
    np.s_[None, ..., -1],
    np.s_[[0, -1, 0]],
    np.s_[[0, 2], :, [[1], [3]]],
    np.s_[MASK],
    np.s_[np.int8(1), np.array([True, False, True, False, True])],
]
EMPTY_MASK = np.zeros(0, bool)
MORE_KEYS = [
    EMPTY_MASK,
    (),
    [],
    True,
    np.False_,
    (1, 2, 3),
    (slice(None), range(2)),
    slice(-(2**70), 2**70),
]


def check_key(x: np.ndarray, key: Any) -> None:
    def steps(xp: Any, x: Any) -> Any:
        read = xp.asarray(x[key]).copy()
        x[key] = read * 2 + 1
        return read

    compare(steps, x)


@pytest.mark.parametrize("key", KEYS, ids=range(len(KEYS)))
def test_reading_and_writing(key: Any) -> None:
    check_key(sample((4, 5, 6), "int32"), key)


@pytest.mark.cpu_only
@pytest.mark.parametrize("key", MORE_KEYS, ids=repr)
def test_unusual_keys(key: Any) -> None:
    check_key(sample((4, 5, 6), "int32"), key)


@pytest.mark.many_kernels
@given(st.data(), shapes.array_shapes(min_dims=0, max_dims=4, min_side=0))
def test_basic_keys(data: st.DataObject, shape: tuple[int, ...]) -> None:
    check_key(sample(shape, "int64"), data.draw(shapes.basic_indices(shape, allow_newaxis=True)))


@pytest.mark.many_kernels
@given(st.data(), shapes.array_shapes(max_dims=4))
def test_mixed_keys(data: st.DataObject, shape: tuple[int, ...]) -> None:
    arrays = data.draw(shapes.integer_array_indices(shape))
    key = tuple(
        data.draw(st.one_of(st.just(indices), st.slices(length), st.just(-1)))
        for indices, length in zip(arrays, shape, strict=True)
    )
    check_key(sample(shape, "int64"), key)


def test_masks_and_indices_on_the_device() -> None:
    def steps(xp: Any, x: Any) -> Any:
        x[x < 0] = 0
        x[xp.argmax(x)] += 10
        return x[x > 3], x[xp.argsort(x, stable=True)]

    compare(steps, sample(300, "int32"))


@pytest.mark.cpu_only
def test_one_element_is_a_value_and_a_slice_is_a_view() -> None:
    def steps(xp: Any, x: Any) -> Any:
        x[0], x[1] = x[1], x[0]
        x[2, ...][...] = 7
        x[3:][:1] = [8]
        return x

    compare(steps, np.arange(5))


@pytest.mark.cpu_only
def test_a_list_is_assigned_exactly() -> None:
    x = rill.zeros(2, rill.uint64)
    x[:] = [2**64 - 1, 2**53 + 1]
    assert x.tolist() == [2**64 - 1, 2**53 + 1]
    with pytest.raises(OverflowError):
        x[:] = [1, -1]


def test_an_index_out_of_range() -> None:
    x = rill.arange(4)
    with pytest.raises(IndexError):
        x[[1, 4]].tolist()
    with pytest.raises(IndexError):
        x[[1, 4]] = 9
    assert_matches(x, np.arange(4))


@pytest.mark.cpu_only
def test_iteration() -> None:
    x = rill.arange(6).reshape(3, 2)
    assert [row.tolist() for row in x] == [[0, 1], [2, 3], [4, 5]]
    assert [int(value) for value in reversed(x[0])] == [1, 0]
    assert (len(x), 5 in x, 6 in x) == (3, True, False)


@pytest.mark.cpu_only
def test_an_unsigned_position_never_counts_from_the_end() -> None:
    x, huge = rill.arange(4), np.uint64([2**64 - 1, 0])
    for positions in (huge, huge[:1], rill.asarray(huge)[0]):
        with pytest.raises(IndexError):
            rill.delete(x, positions)
        with pytest.raises(IndexError):
            rill.insert(x, positions, 9)
