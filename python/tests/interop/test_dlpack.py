"""DLPack with NumPy and with Rill itself, and the CUDA array interface's absence elsewhere."""

import gc
import weakref
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import rill

TYPES = ["bool", "int8", "uint16", "int32", "uint64", "float16", "float32", "float64", "complex64"]
VIEWS = [
    lambda a: a,
    lambda a: a.T,
    lambda a: a[::-1, 1::2],
    lambda a: a[1:, ::-3],
    lambda a: a[1, 2, ...],
    lambda a: a[:0],
]


class Foreign:
    """Hides an array's type, so that it can only be reached through the protocol."""

    def __init__(self, array: Any) -> None:
        self.array, self.asked = array, None

    def __dlpack_device__(self) -> tuple[int, int]:
        return self.array.__dlpack_device__()

    def __dlpack__(self, **asked: Any) -> Any:
        self.asked = asked
        return self.array.__dlpack__(**asked)


class Legacy(Foreign):
    def __dlpack__(self, stream: Any = None) -> Any:
        return self.array.__dlpack__(stream=stream)


@pytest.fixture
def on_cpu(backend: str) -> None:
    if backend != "cpu":
        pytest.skip("NumPy shares host memory only")


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("dtype", TYPES)
def test_numpy_shares_both_ways(on_cpu: None, dtype: str, view: Callable[[Any], Any]) -> None:
    host = (np.arange(12).reshape(3, 4) % 5).astype(dtype)
    imported = rill.from_dlpack(view(host))
    assert_array_equal(rill.to_numpy(imported), view(host), strict=True)
    imported[...] = True
    assert view(host).all()

    x = rill.asarray(host)
    exported = np.from_dlpack(view(x))
    assert_array_equal(exported, view(host), strict=True)
    exported[...] = 0
    view(host)[...] = 0
    assert_array_equal(rill.to_numpy(x), host)


@pytest.mark.parametrize("producer", [Foreign, Legacy])
def test_round_trip_shares_and_keeps_earlier_results(producer: Callable[[Any], Any]) -> None:
    x = rill.arange(6, dtype=rill.int32)
    before = x + 1
    shared = rill.from_dlpack(producer(x[::-2]))
    assert shared.device == x.device
    x[5] = 50
    assert rill.to_numpy(shared).tolist() == [50, 3, 1]
    assert rill.to_numpy(x).tolist() == [0, 1, 2, 3, 4, 50]
    assert rill.to_numpy(before).tolist() == [1, 2, 3, 4, 5, 6]


def test_bfloat16_round_trip() -> None:
    shared = rill.from_dlpack(Foreign(rill.asarray([1.5, -2.0], dtype=rill.bfloat16)))
    assert shared.dtype == rill.bfloat16
    assert float(shared[0]) == 1.5


def test_a_result_is_fixed_before_numpy_writes(on_cpu: None) -> None:
    host = np.ones(1000)
    doubled = rill.from_dlpack(host) * 2
    host[:] = 7
    assert float(doubled.sum()) == 2000


def test_the_producer_lives_as_long_as_a_view() -> None:
    host = np.arange(4.0)
    watch = weakref.ref(host)
    tail = rill.from_dlpack(host)[2:]
    del host
    assert watch() is not None
    assert rill.to_numpy(tail).tolist() == [2, 3]
    del tail
    assert watch() is None


@pytest.mark.parametrize("version", [None, (1, 0)])
def test_an_unused_capsule_frees_its_memory(version: tuple[int, int] | None) -> None:
    gc.collect()
    rill.synchronize()
    start = rill.stats()["bytes_in_use"]
    capsule = rill.ones(1000, dtype=rill.int32).__dlpack__(max_version=version)
    assert ("versioned" in repr(capsule)) == (version is not None)
    assert rill.stats()["bytes_in_use"] >= start + 4000
    del capsule
    rill.synchronize()
    assert rill.stats()["bytes_in_use"] == start


def test_read_only_memory_stays_so(on_cpu: None) -> None:
    host = np.arange(3.0)
    host.flags.writeable = False
    x = rill.from_dlpack(host)
    with pytest.raises(ValueError, match="read-only"):
        x[0] = 1
    assert not np.from_dlpack(x).flags.writeable
    # The old capsule has no such flag, so it gets a copy.
    copied = rill.from_dlpack(Legacy(x))
    host.flags.writeable = True
    host[0] = 5
    assert copied.tolist() == [0, 1, 2]
    with pytest.raises(BufferError, match="read-only"):
        x.__dlpack__(copy=False)


@pytest.mark.parametrize("share", [rill.from_dlpack, lambda x: rill.asarray(x, copy=False)])
def test_an_unversioned_capsule_is_read_only(share: Callable[[Any], rill.Array]) -> None:
    x = rill.zeros(2, dtype=rill.int32)
    shared = share(Legacy(x))
    with pytest.raises(ValueError, match="read-only"):
        shared += 1
    rill.from_dlpack(Legacy(x), copy=True)[0] = 1
    rill.asarray(Legacy(x))[0] = 1
    x[1] = 2
    assert shared.tolist() == [0, 2]


def test_a_read_only_interface_is_read_only(on_cpu: None) -> None:
    host = np.broadcast_to(np.arange(3), (3,))
    x = rill._sharing.view_interface(host.__array_interface__, host, rill.current_stream())
    with pytest.raises(ValueError, match="read-only"):
        x += 1


def test_a_conjugated_view_is_copied() -> None:
    view = rill.conj_view(rill.asarray([1 + 2j], dtype=rill.complex64))
    assert complex(rill.from_dlpack(Foreign(view))[0]) == 1 - 2j
    with pytest.raises(BufferError, match="conjugated"):
        view.__dlpack__(max_version=(1, 0), copy=False)


@pytest.mark.parametrize("producer", [Foreign, lambda x: x])
def test_copy_argument(producer: Callable[[Any], Any]) -> None:
    x = rill.zeros(2, dtype=rill.int32)
    rill.from_dlpack(producer(x), copy=True)[0] = 1
    rill.from_dlpack(producer(x), copy=False)[1] = 2
    assert rill.to_numpy(x).tolist() == [0, 2]


def test_asarray_copies_unless_told_not_to() -> None:
    x = rill.zeros(2, dtype=rill.int32)
    rill.asarray(Foreign(x))[0] = 1
    rill.asarray(Foreign(x), copy=False)[1] = 2
    assert rill.to_numpy(x).tolist() == [0, 2]
    assert rill.asarray(Foreign(x), dtype=rill.float32).dtype == rill.float32
    with pytest.raises(ValueError, match="copy"):
        rill.asarray(Foreign(x), dtype=rill.float32, copy=False)


def test_device_argument(backend: str) -> None:
    x = rill.arange(3, dtype=rill.int32)
    assert x.__dlpack_device__() == ({"cpu": 1, "cuda": 2, "opencl": 4}[backend], 0)
    assert np.from_dlpack(x, device="cpu").tolist() == [0, 1, 2]
    assert rill.from_dlpack(np.arange(3)).__dlpack_device__() == (1, 0)
    moved = rill.from_dlpack(np.arange(3), device=x.device)
    assert moved.device == x.device
    assert rill.to_numpy(moved).tolist() == [0, 1, 2]
    with pytest.raises(BufferError, match="type 8"):
        x.__dlpack__(dl_device=(8, 0))
    if backend != "cpu":
        with pytest.raises(BufferError, match="copy"):
            x.__dlpack__(dl_device=(1, 0), copy=False)
        with pytest.raises(ValueError, match="copy"):
            rill.from_dlpack(np.arange(3), device=x.device, copy=False)


def test_the_consumers_stream_waits_for_the_producers(backend: str) -> None:
    producer, consumer = rill.Stream(), rill.Stream()
    x = rill.zeros(1 << 20, dtype=rill.int32)
    for _ in range(20):
        rill.add(x, 1, out=x, stream=producer)
    with consumer:
        assert int(rill.from_dlpack(Foreign(x)).min()) == 20
    if backend == "cpu":
        with pytest.raises(ValueError, match="stream"):
            x.__dlpack__(stream=1)


def test_what_cannot_be_imported() -> None:
    with pytest.raises(AttributeError, match="__dlpack"):
        rill.from_dlpack([1, 2])
    misaligned = np.zeros(9, np.uint8)[1:].view(np.int32)
    with pytest.raises(BufferError, match="aligned"):
        rill.from_dlpack(misaligned, copy=False)
    assert rill.to_numpy(rill.from_dlpack(misaligned)).tolist() == [0, 0]


def test_cuda_array_interface_is_for_cuda_alone(backend: str) -> None:
    assert hasattr(rill.ones(1), "__cuda_array_interface__") == (backend == "cuda")


@pytest.mark.parametrize("view", VIEWS)
def test_an_array_interface_is_read_as_described(on_cpu: None, view: Callable[[Any], Any]) -> None:
    """NumPy's interface has the entries of CUDA's, so this needs no GPU."""
    host = view(np.arange(12, dtype=np.int16).reshape(3, 4))
    x = rill._sharing.view_interface(host.__array_interface__, host, rill.current_stream())
    assert_array_equal(rill.to_numpy(x), host, strict=True)


def test_a_native_stream_of_the_consumer_waits(backend: str) -> None:
    if backend == "cpu":
        pytest.skip("the CPU has no native streams")
    consumer = rill.Stream()
    x = rill.zeros(1 << 20, dtype=rill.int32)
    for _ in range(20):
        x += 1
    capsule = x.__dlpack__(stream=consumer.native, max_version=(1, 0))
    seen, _ = rill._core.from_dlpack(capsule, consumer)
    assert int(rill.min(seen, stream=consumer)) == 20


def test_a_named_queue_stays_ordered_with_later_work(backend: str) -> None:
    if backend != "opencl":
        pytest.skip("only a queue can be kept alive by its address")
    consumer = rill.Stream()
    x = rill.zeros(1 << 20, dtype=rill.int32)
    capsule = x.__dlpack__(stream=consumer.native, max_version=(1, 0))
    seen, _ = rill._core.from_dlpack(capsule, consumer)
    for turn in range(1, 3):  # the first compiles
        for _ in range(20):
            x += 1
        assert int(rill.min(seen, stream=consumer)) == 20 * turn


def test_memory_of_an_unknown_device_comes_through_the_host_if_asked() -> None:
    class Elsewhere(Foreign):
        def __dlpack_device__(self) -> tuple[int, int]:
            return 8, 0

    foreign = Elsewhere(np.arange(3))
    with pytest.raises(BufferError, match="type 8"):
        rill.from_dlpack(foreign)
    assert rill.from_dlpack(foreign, device=rill.current_device()).tolist() == [0, 1, 2]
    assert foreign.asked["dl_device"] == (1, 0)
