"""Streams, devices, threads, signals and the process as a whole."""

import ast
import inspect
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import rill
from support import assert_matches, run_python


def test_work_is_ordered_across_streams() -> None:
    first, second = rill.Stream(), rill.Stream()
    start = first.record()
    with first:
        x = rill.arange(1000) * 2
        with second:
            x += 1
        assert rill.current_stream().native == first.native
    second.wait(first.record())
    total = rill.sum(x, stream=second)
    end = second.record()
    assert int(total) == 1000**2
    assert end.milliseconds_since(start) >= 0
    second.synchronize()
    assert (end.done(), second.done(), second.device) == (True, True, rill.current_device())


def test_a_device_block_moves_only_this_threads_arrays(backend: str) -> None:
    with rill.Device("cpu"), ThreadPoolExecutor(1) as pool:
        assert rill.empty(1).device.backend == "cpu"
        assert pool.submit(rill.empty, 1).result().device.backend == backend
    assert rill.empty(1).device.backend == backend


def test_mixing_devices_names_both(backend: str) -> None:
    if backend == "cpu":
        pytest.skip("needs a second backend")
    with pytest.raises(ValueError, match=f"{backend}:0.*cpu:0"):
        rill.ones(2) + rill.ones(2, device="cpu")
    with pytest.raises(ValueError, match="another device"):
        rill.ones(2, device="cpu", stream=rill.Stream())


def test_memory_is_given_back_and_limited() -> None:
    rill.synchronize()
    before = rill.stats()["bytes_in_use"]
    x = rill.empty(2**20, rill.uint8)
    assert rill.stats()["bytes_in_use"] == before + 2**20
    del x
    assert rill.stats()["bytes_in_use"] == before
    rill.trim_pool()
    rill.set_pool_limit(2**20)
    try:
        with pytest.raises(MemoryError):
            rill.empty(2**26)
    finally:
        rill.set_pool_limit(0)


def test_pinned_copies_are_ordered_on_a_stream() -> None:
    source, target = rill.HostBuffer((2, 3), "int32"), rill.HostBuffer((2, 3), "int32")
    source.numpy()[...] = np.arange(6).reshape(2, 3)
    with rill.Stream() as stream:
        target.download(source.upload() + 1)
    values = target.numpy()
    with pytest.raises(ValueError, match="shape"):
        target.download(rill.ones(2))
    del source, target
    stream.synchronize()
    assert values.tolist() == [[1, 2, 3], [4, 5, 6]]


def test_threads_share_an_array() -> None:
    total = rill.zeros(5000, rill.int32)

    def work(_: int) -> None:
        for _step in range(50):
            rill.add(total, 1, out=total)
            assert len(set(total.tolist())) == 1

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert_matches(total, np.full(5000, 200, np.int32))


# Queues a task that ends when `gate` is opened. It goes through ctypes, so it needs the GIL.
GATED_STREAM = """
    import ctypes, os, signal, sys, threading
    import rill

    class Task(ctypes.Structure):
        Run = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p)
        _fields_ = [("size", ctypes.c_uint64), ("name", ctypes.c_char_p),
                    ("unused", ctypes.c_uint64), ("count", ctypes.c_int32),
                    ("flags", ctypes.c_int32), ("workspace", ctypes.c_int64), ("run", Run),
                    ("rest", ctypes.c_void_p * 2)]

    gate, stream = threading.Event(), rill.Stream()
    task = Task(ctypes.sizeof(Task), b"gate", flags=1, run=Task.Run(lambda *_: not gate.wait()))
    options = (ctypes.c_uint64 * 5)(40, 0, stream._handle.value)
    x = rill.asarray([1, 2], stream=stream)
    rill.eval(rill.add(x, 1, out=x, stream=stream))
    assert ctypes.CDLL(rill._core.__file__).rill_task_submit(ctypes.byref(task), options) == 0
    rill.add(x, 1, out=x, stream=stream)
"""


@pytest.mark.cpu_only
def test_ctrl_c_interrupts_waits_and_the_work_goes_on(backend: str) -> None:
    # The timer's thread runs only if the wait has let go of the GIL.
    program = """
    sys.setswitchinterval(1000)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for wait in (stream.synchronize, rill.synchronize, stream.record().synchronize, x.tolist):
        try:
            threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
            wait()
        except KeyboardInterrupt:
            print("interrupted")
    gate.set()
    print(x.tolist())
    """
    run = run_python(GATED_STREAM + program, backend)
    assert run.stdout == "interrupted\n" * 4 + "[3, 4]\n", run.stderr


def test_exit_with_live_arrays_and_a_busy_daemon_thread(backend: str) -> None:
    program = """
    import threading, rill
    kept, started = rill.asarray(bytearray(8), copy=False, device="cpu"), threading.Event()
    def work():
        x = rill.asarray([1, 2])
        while x.tolist():
            started.set()
    threading.Thread(target=work, daemon=True).start()
    started.wait()
    """
    run = run_python(program, backend)
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.cpu_only
def test_the_module_prints_what_rill_info_prints() -> None:
    tool = Path(rill.__file__).parents[2] / "bin" / "rill-info"
    if not os.access(tool, os.X_OK):
        pytest.skip("rill-info is not in this build")
    ours = subprocess.check_output([sys.executable, "-m", "rill"], text=True)
    assert ours == subprocess.check_output([tool], text=True)


def test_inspection(backend: str) -> None:
    xp = rill.empty(1).__array_namespace__(api_version="2025.12")
    info = xp.__array_namespace_info__()
    assert backend in rill.backends()
    assert info.default_device() in info.devices()
    assert list(info.dtypes(kind="signed integer")) == ["int8", "int16", "int32", "int64"]


@pytest.mark.cpu_only
def test_public_names_are_documented() -> None:
    for owner in (rill, rill.fft, rill.random.Generator, rill.Array, rill.Stream):
        for name in dir(owner):
            if callable(value := getattr(owner, name)) and not name.startswith("_"):
                assert " " in (inspect.getdoc(value) or ""), name
    assert list(inspect.signature(rill.add).parameters)[:3] == ["x1", "x2", "out"]


@pytest.mark.cpu_only
def test_stubs_name_what_the_extension_has() -> None:
    folder = Path(rill.__file__).parent
    stub = ast.parse("".join((folder / x).read_text() for x in ("_core.pyi", "_operations.pyi")))
    declared = {node.target.id for node in stub.body if isinstance(node, ast.AnnAssign)}
    declared |= {
        node.name for node in stub.body if isinstance(node, ast.FunctionDef | ast.ClassDef)
    }
    defined = {name for name in vars(rill._core) if not name.startswith("_")}
    assert {name for name in declared if not name.startswith("_")} == defined
