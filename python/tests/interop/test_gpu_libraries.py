"""Sharing with PyTorch, CuPy and JAX. Each test is skipped where its library is missing."""

import os
from collections.abc import Callable, Iterator
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import rill

# Otherwise JAX takes most of the GPU's memory.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

HOST = np.arange(12, dtype=np.float32).reshape(3, 4)
# So many steps on so many elements outlast the host's part of an exchange by far, so a consumer
# that did not wait would read a lower count.
COUNT, STEPS = 1 << 26, 200


@pytest.fixture
def cuda(backend: str) -> None:
    if backend != "cuda":
        pytest.skip("needs the CUDA backend")


@pytest.fixture
def torch(backend: str) -> ModuleType:
    if backend == "opencl":
        pytest.skip("PyTorch has no OpenCL memory")
    module = pytest.importorskip("torch")
    if backend == "cuda" and not module.cuda.is_available():
        pytest.skip("this PyTorch has no CUDA")
    return module


@pytest.fixture
def cupy(cuda: None) -> ModuleType:
    return pytest.importorskip("cupy")


@pytest.fixture
def jax(backend: str) -> Iterator[ModuleType]:
    if backend == "opencl":
        pytest.skip("JAX has no OpenCL memory")
    module = pytest.importorskip("jax")
    if backend == "cuda" and module.default_backend() != "gpu":
        pytest.skip("this JAX has no CUDA")
    with module.default_device(module.devices("gpu" if backend == "cuda" else "cpu")[0]):
        yield module


class Interface:
    """Offers an array through the CUDA array interface alone."""

    def __init__(self, array: Any) -> None:
        self.array = array

    @property
    def __cuda_array_interface__(self) -> Any:
        return self.array.__cuda_array_interface__


def counted(x: Any) -> Any:
    """Queues the steps on an array of any of the libraries."""
    for _ in range(STEPS):
        x += 1
    return x


def counted_by_rill() -> rill.Array:
    x = rill.zeros(COUNT, dtype=rill.int32)
    rill.eval(x)
    return counted(x)


def twice(check: Callable[[], Any]) -> None:
    """The first round compiles and allocates, which may wait for the device and hide a race."""
    for _ in range(2):
        assert int(check()) == STEPS


@pytest.mark.parametrize("name", ["bool", "int16", "float16", "bfloat16", "float32", "complex64"])
def test_torch_shares_both_ways(torch: ModuleType, backend: str, name: str) -> None:
    tensor = torch.tensor(HOST, device=backend).to(getattr(torch, name))
    x = rill.from_dlpack(tensor[1:, ::2])
    assert x.dtype == getattr(rill, name)
    assert x.device == rill.zeros(1).device
    back = torch.from_dlpack(x)
    assert back.data_ptr() == tensor[1:].data_ptr()
    assert back.dtype == tensor.dtype
    assert back.stride() == (4, 2)
    x[0, 0] = False
    rill.synchronize()
    assert not tensor[1, 0].item()


def test_torch_reads_a_pending_result_and_asarray_copies(torch: ModuleType, backend: str) -> None:
    tensor = torch.from_dlpack((rill.asarray(HOST) * 2).T)
    assert_array_equal(tensor.cpu().numpy(), HOST.T * 2)
    copied = rill.asarray(tensor)
    tensor.zero_()
    assert_array_equal(rill.to_numpy(copied), HOST.T * 2)


@pytest.mark.parametrize("is_default", [True, False])
def test_torch_streams_are_ordered(cuda: None, torch: ModuleType, is_default: bool) -> None:
    stream = torch.cuda.default_stream() if is_default else torch.cuda.Stream()
    with torch.cuda.stream(stream):
        twice(lambda: torch.from_dlpack(counted_by_rill()).min())
        zeros = lambda: torch.zeros(COUNT, dtype=torch.int32, device="cuda")  # noqa: E731
        twice(lambda: rill.from_dlpack(counted(zeros())).min())


def test_memory_is_not_reused_while_torch_reads_it(cuda: None, torch: ModuleType) -> None:
    def check() -> Any:
        ones = torch.from_dlpack(rill.ones(COUNT, dtype=rill.int32))
        total = torch.zeros_like(ones)
        for _ in range(STEPS):
            total += ones
        del ones
        rill.eval(rill.zeros(COUNT, dtype=rill.int32))
        return total.min()

    twice(check)


def test_a_wrapped_torch_stream_keeps_one_order(cuda: None, torch: ModuleType) -> None:
    stream = torch.cuda.Stream()
    with torch.cuda.stream(stream), rill.Stream.wrap(stream.cuda_stream):
        tensor = torch.zeros(COUNT, dtype=torch.int32, device="cuda")
        x = rill.from_dlpack(tensor)
        for _ in range(STEPS):
            x += 1
            tensor *= -1
        assert tensor.abs().max().item() == 0


def test_torch_reads_the_cuda_array_interface(cuda: None, torch: ModuleType) -> None:
    twice(lambda: torch.as_tensor(Interface(counted_by_rill()), device="cuda").min())


@pytest.mark.parametrize("through_interface", [False, True])
def test_cupy_shares_both_ways(cupy: ModuleType, through_interface: bool) -> None:
    offer = Interface if through_interface else lambda array: array
    to_cupy = cupy.asarray if through_interface else cupy.from_dlpack
    theirs = cupy.asarray(HOST)
    rows = slice(None, None, -1) if through_interface else slice(2, None)
    x = rill.asarray(offer(theirs[rows, 1::2]), copy=False)
    assert_array_equal(rill.to_numpy(x), HOST[rows, 1::2])
    back = to_cupy(offer(x))
    assert back.data.ptr == theirs[2:, 1:].data.ptr
    assert_array_equal(back.get(), HOST[rows, 1::2])
    x[0, 0] = -1
    rill.asarray(offer(theirs))[0, 0] = -1
    rill.synchronize()
    assert (theirs[2, 1].item(), theirs[0, 0].item()) == (-1, 0)
    assert rill.asarray(offer(cupy.zeros((0, 2))), copy=False).shape == (0, 2)


@pytest.mark.parametrize("is_default", [True, False])
def test_cupy_streams_are_ordered(cupy: ModuleType, is_default: bool) -> None:
    with cupy.cuda.Stream.null if is_default else cupy.cuda.Stream(non_blocking=True):
        twice(lambda: cupy.from_dlpack(counted_by_rill()).min())
        twice(lambda: cupy.asarray(Interface(counted_by_rill())).min())
        twice(lambda: rill.from_dlpack(counted(cupy.zeros(COUNT, "i4"))).min())
        twice(lambda: rill.asarray(Interface(counted(cupy.zeros(COUNT, "i4"))), copy=False).min())


def test_a_task_runs_cupy_code_with_cupys_memory(cupy: ModuleType) -> None:
    blocks = {}

    def allocate(size: int, stream: int) -> int:
        with cupy.cuda.Stream.from_external(SimpleNamespace(__cuda_stream__=lambda: (0, stream))):
            block = cupy.cuda.alloc(size)
        blocks[block.ptr] = block
        return block.ptr

    def square(frame: rill.TaskFrame) -> None:
        with cupy.cuda.Stream.from_external(frame):
            cupy.square(cupy.asarray(frame.reads[0]), out=cupy.asarray(frame.writes[0]))

    allocator = rill.Allocator(allocate, lambda address, size, stream: blocks.pop(address))
    result = rill.empty((4, 3), dtype=rill.float32, allocator=allocator)
    rill.submit_task(square, reads=[(rill.asarray(HOST) + 1).T], writes=[result])
    assert_array_equal(rill.to_numpy(result), (HOST.T + 1) ** 2)
    assert len(blocks) == 1
    del result
    rill.synchronize()
    assert not blocks


def test_jax_shares_both_ways(jax: ModuleType) -> None:
    theirs = jax.numpy.asarray(HOST)
    x = rill.from_dlpack(theirs)
    assert x.device == rill.zeros(1).device
    assert_array_equal(rill.to_numpy(x), HOST)
    assert rill.borrow_buffer(x) == (theirs.unsafe_buffer_pointer(), 0)
    doubled = x * 2
    back = jax.numpy.from_dlpack(doubled)
    assert_array_equal(np.asarray(back), HOST * 2)
    assert rill.borrow_buffer(doubled) == (back.unsafe_buffer_pointer(), 0)


@pytest.mark.parametrize("share", [rill.from_dlpack, lambda x: rill.asarray(x, copy=False)])
def test_a_jax_array_cannot_be_changed(jax: ModuleType, share: Callable[[Any], Any]) -> None:
    theirs = jax.numpy.asarray(HOST)
    x = share(theirs)
    with pytest.raises(ValueError, match="read-only"):
        x += 1
    assert_array_equal(np.asarray(theirs), HOST)


def test_jax_streams_are_ordered(cuda: None, jax: ModuleType) -> None:
    twice(lambda: jax.numpy.from_dlpack(counted_by_rill()).min())
    twice(lambda: rill.from_dlpack(counted(jax.numpy.zeros(COUNT, "int32"))).min())
