"""The user's own code inside Rill: allocators, tasks, reductions and captured functions."""

import gc
import subprocess
import sys
import threading
import weakref
from typing import Any

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import rill
from support import run_python


class HostMemory:
    def __init__(self) -> None:
        self.blocks = {}

    def allocate(self, size: int, stream: int) -> int:
        block = np.empty(size + 16, np.uint8)
        address = block.ctypes.data + -block.ctypes.data % 16
        self.blocks[address] = block
        return address

    def deallocate(self, address: int, size: int, stream: int) -> None:
        assert self.blocks.pop(address).size == size + 16


def test_an_allocator_gives_and_gets_back_memory(backend: str) -> None:
    if backend != "cpu":
        pytest.skip("the allocator has host memory")
    memory = HostMemory()
    allocator = rill.Allocator(memory.allocate, memory.deallocate)
    doubled = rill.arange(5, allocator=allocator) * 2
    assert doubled.tolist() == [0, 2, 4, 6, 8]
    assert rill.borrow_buffer(doubled)[0] in memory.blocks
    rill.set_allocator(allocator)
    try:
        ones, pooled = rill.ones(3), rill.ones(3, allocator=rill.pool_allocator())
    finally:
        rill.set_allocator(None)
    assert rill.borrow_buffer(ones)[0] in memory.blocks
    assert rill.borrow_buffer(pooled)[0] not in memory.blocks
    blocks, watch = memory.blocks, weakref.ref(memory)
    del doubled, ones, allocator, memory
    rill.synchronize()
    assert not blocks
    assert watch() is None


def test_outer_flattens_in_the_allocator_given(backend: str) -> None:
    if backend != "cpu":
        pytest.skip("the allocator has host memory")
    memory, sizes = HostMemory(), []

    def allocate(size: int, stream: int) -> int:
        sizes.append(size)
        return memory.allocate(size, stream)

    x = rill.asarray([[1, 2], [3, 4]], allocator=rill.Allocator(allocate, memory.deallocate))
    product = rill.outer(x.T, [2], allocator=rill.pool_allocator())
    assert product.tolist() == [[2], [6], [4], [8]]
    assert len(sizes) == 1


def test_host_inputs_go_to_the_device_of_the_stream(backend: str) -> None:
    if backend == "cpu":
        pytest.skip("it takes a second device")
    stream, x = rill.Stream(), np.eye(3)
    calls = [
        (rill.dot, x, x),
        (rill.outer, x, x),
        (rill.vstack, [x, x]),
        (rill.convolve, x[0], x[1]),
        (rill.cov, x),
        (rill.linalg.matrix_norm, x),
        (rill.ndimage.minimum_filter, x, 2),
    ]
    with rill.Device("cpu"):
        for function, *arguments in calls:
            assert function(*arguments, stream=stream).device == stream.device
            with pytest.raises(TypeError, match="stream"):
                function(*arguments, stream=1)


def test_a_refusing_allocator_is_a_memory_error() -> None:
    def refuse(size: int, stream: int) -> int:
        raise MemoryError

    with pytest.raises(MemoryError, match="refused"):
        rill.asarray([1, 2], allocator=rill.Allocator(refuse, print))


def test_host_tasks_run_in_the_order_of_their_arrays() -> None:
    x = rill.reshape(rill.arange(6, dtype=rill.int32), (2, 3))
    y = rill.empty((3, 2), dtype=rill.int32)
    threads, kept = [], []

    def square(frame: rill.TaskFrame) -> None:
        threads.append(threading.get_ident())
        kept.append(frame.reads[0])
        np.square(np.asarray(frame.reads[0]), out=np.asarray(frame.writes[0]))

    def negate(frame: rill.TaskFrame) -> None:
        np.asarray(frame.updates[0])[...] *= -1

    rill.clear_task_graph()
    rill.submit_task(square, reads=[(x + 1).T], writes=[y], host=True)
    rill.submit_task(negate, updates=[y[::-2]], host=True, name="flip signs")
    assert (y + 1).tolist() == [[0, -15], [5, 26], [-8, -35]]
    assert threads != [threading.get_ident()]
    assert all(word in rill.task_graph_dot() for word in ("square", "flip signs", "->"))
    with pytest.raises(ValueError, match="returned"):
        np.asarray(kept[0])


@pytest.mark.parametrize("host", [False, True])
def test_a_tasks_exception_is_the_cause_of_the_failure(host: bool) -> None:
    def broken(frame: rill.TaskFrame) -> None:
        raise KeyError("mine")

    x = rill.zeros(2, dtype=rill.int32)
    with pytest.raises(RuntimeError, match="broken") as caught:
        rill.submit_task(broken, updates=[x], host=host)
        rill.synchronize()
    assert isinstance(caught.value.__cause__, KeyError)
    assert (rill.ones(2, dtype=rill.int32) + 1).tolist() == [2, 2]


@pytest.mark.cpu_only
def test_a_tasks_failure_stops_an_export() -> None:
    x = rill.ones(3)
    with pytest.raises(RuntimeError, match="divides"):
        rill.submit_task(lambda frame: 1 / 0, writes=[x], name="divides")
        np.from_dlpack(x + 1)


def test_a_task_never_sees_what_a_bad_index_gathered() -> None:
    frames = []
    with pytest.raises(IndexError, match="9"):
        rill.submit_task(frames.append, reads=[rill.arange(4)[rill.asarray([9]) + 0]])
    rill.synchronize()
    assert not frames


@pytest.mark.cpu_only
def test_a_fork_lets_queued_tasks_finish() -> None:
    program = (
        "import os, time, rill; rill.set_backend('cpu');"
        "rill.submit_task(lambda frame: time.sleep(0.2), reads=[rill.ones(3)]);"
        "os.wait() if os.fork() else os._exit(0)"
    )
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0


@pytest.mark.cpu_only
@pytest.mark.parametrize("step", ["queue(x)", "graph.replay()"])
def test_fork_and_exit_while_another_thread_submits_tasks(step: str) -> None:
    program = f"""
        import atexit, os, threading, time, warnings
        atexit.register(lambda: rill.submit_task(lambda frame: time.sleep(0.1) or print("last")))
        import rill
        warnings.simplefilter("ignore")
        started = threading.Event()

        def queue(x):
            rill.submit_task(lambda frame: started.set(), updates=[x])

        def submit():
            x = rill.ones(3)
            graph = rill.capture(queue, x)
            try:
                while True:
                    {step}
                    time.sleep(0)
            except RuntimeError as error:
                assert "exiting" in str(error)

        threading.Thread(target=submit, daemon=True).start()
        for _ in range(20):
            started.clear()
            started.wait()
            if os.fork() == 0:
                rill.submit_task(id, reads=[rill.ones(3)])
                os._exit(0)
            assert os.wait()[1] == 0
    """
    run = run_python(program, "cpu")
    assert (run.returncode, run.stdout, run.stderr) == (0, "last\n", "")


@pytest.mark.cpu_only
def test_tasks_finish_before_other_modules_prepare_for_fork_or_exit() -> None:
    program = """
        import atexit, os, threading, time, warnings
        os.register_at_fork(before=lambda: rill.submit_task(lambda frame: print("hook")))
        import rill
        warnings.simplefilter("ignore")
        lock = threading.Lock()
        os.register_at_fork(before=lock.acquire, after_in_parent=lock.release)
        atexit.register(print, "exit")

        def task(frame):
            time.sleep(0.1)
            with lock:
                print("task")

        rill.submit_task(task)
        os.wait() if os.fork() else os._exit(0)
        rill.submit_task(task)
    """
    run = run_python(program, "cpu")
    assert (run.stdout.split(), run.stderr) == (["task", "hook", "task", "exit"], "")


def test_a_task_gets_its_stream_and_is_released(backend: str) -> None:
    frames = []

    def task(frame: rill.TaskFrame) -> None:
        frames.append(frame)

    stream, watch = rill.Stream(), weakref.ref(task)
    rill.submit_task(task, reads=[rill.ones(2)], workspace_bytes=64, stream=stream)
    del task
    rill.synchronize()
    gc.collect()
    assert watch() is None
    assert frames[0].stream == stream.native
    assert frames[0].workspace != 0
    with pytest.raises(TypeError, match="lists"):
        rill.submit_task(print, reads=rill.ones(2))


def test_tasks_end_before_the_interpreter(backend: str) -> None:
    program = f"""import time, rill
rill.set_backend({backend!r})
rill.submit_task(lambda frame: (time.sleep(0.1), print("ran")), reads=[rill.ones(1)], host=True)"""
    assert subprocess.check_output([sys.executable, "-c", program], timeout=60) == b"ran\n"


def test_transform_reduce() -> None:
    a, b = np.arange(5000, dtype=np.int32) % 71, np.arange(5000, dtype=np.int32) % 13
    x, y = rill.asarray(a), rill.asarray(b)
    largest = rill.transform_reduce(lambda p, q: abs(p - 3 * q), rill.maximum, x, y)
    assert int(largest) == np.abs(a - 3 * b).max()
    last_nonzero = rill.transform_reduce(None, lambda p, q: rill.where(q != 0, q, p), y[:4993])
    assert int(last_nonzero) == 12
    assert int(rill.transform_reduce(None, rill.add, x[:0], initial=7)) == 7


def test_a_traced_functions_exception_passes_through() -> None:
    x = rill.ones(3, dtype=rill.int32)
    with pytest.raises(ZeroDivisionError):
        rill.transform_reduce(lambda p: 1 // 0, rill.add, x)
    with pytest.raises(TypeError, match="None"):
        rill.transform_reduce(lambda p: None, rill.add, x)
    with pytest.raises((ValueError, RuntimeError), match="symbolic"):
        rill.transform_reduce(None, lambda p, q: p if p > q else q, x)


def test_a_graph_replays_on_current_contents() -> None:
    x, calls = rill.zeros(4, dtype=rill.int32), rill.zeros((), dtype=rill.int32)

    def step(x: Any) -> Any:
        calls[...] += 1
        return x * 2, (x * x).sum()

    graph = rill.capture(step, x)
    assert int(calls) == 0
    for values in ([1, 2, 3, 4], [5, 0, 0, -1]):
        x[...] = values
        graph.replay()
        doubled, total = graph.outputs
        assert_array_equal(rill.to_numpy(doubled), np.multiply(values, 2))
        assert int(total) == np.dot(values, values)
    assert int(calls) == 2
    single = rill.capture(rill.negative, x)
    assert single.replay(stream=rill.Stream())[0].tolist() == [-5, 0, 0, 1]


def test_a_failed_capture_ends() -> None:
    x = rill.ones(2, dtype=rill.int32)
    with pytest.raises(RuntimeError, match="captur"):
        rill.capture(lambda x: x * int(x.sum()), x)
    with pytest.raises(TypeError, match="str"):
        rill.capture(lambda x: "text", x)
    with pytest.raises(TypeError, match="ndarray"):
        rill.capture(lambda x, host: x + host, x, np.ones(2))
    assert (x + 1).tolist() == [2, 2]
