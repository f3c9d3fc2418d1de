"""Order on memory shared with PyTorch and CuPy, and their graph captures.

Each case is a process of its own, since a spoiled capture or a crash would take the others along.
"""

import importlib.util
import textwrap

import pytest

from support import run_python

COMMON = """
import contextlib, gc, threading, numpy, rill

COUNT = 1 << 20

class Interface:
    def __init__(self, array):
        self.array = array
    @property
    def __cuda_array_interface__(self):
        return self.array.__cuda_array_interface__

def imported():
    theirs = zeros()
    return rill.from_dlpack(theirs), theirs

def imported_by_interface():
    theirs = zeros()
    return rill.asarray(Interface(theirs), copy=False), theirs

def exported():
    x = rill.zeros(COUNT, dtype=rill.int32)
    return x, library.from_dlpack(x)

def exported_by_interface():
    x = rill.zeros(COUNT, dtype=rill.int32)
    return x, view(Interface(x))

def delay_rill():
    # About 0.1 s on Rill's current stream, in a kernel that leaves the GPU room for others.
    with on_stream_of_rill(rill.current_stream()):
        delay()
"""

# `delay` holds the library's current stream up for about 0.1 s.
LIBRARIES = {
    "torch": """
import torch as library
zeros = lambda: library.zeros(COUNT, dtype=library.int32, device="cuda")
view = lambda offer: library.as_tensor(offer, device="cuda")
delay = lambda: library.cuda._sleep(200_000_000)
side_stream = lambda: library.cuda.stream(library.cuda.Stream())
on_stream_of_rill = lambda stream: library.cuda.stream(library.cuda.ExternalStream(stream.native))

@contextlib.contextmanager
def capture(mode, replays):
    graph = library.cuda.CUDAGraph()
    with library.cuda.graph(graph, capture_error_mode=mode):
        yield
    replays.append(graph.replay)
""",
    "cupy": """
import cupy as library
zeros = lambda: library.zeros(COUNT, "i4")
view = library.asarray
spin = library.RawKernel(
    'extern "C" __global__ void spin() {'
    ' for (long long start = clock64(); clock64() - start < 200000000;); }', "spin")
delay = lambda: spin((1,), (1,), ())
side_stream = lambda: library.cuda.Stream(non_blocking=True)
on_stream_of_rill = library.cuda.Stream.from_external

@contextlib.contextmanager
def capture(mode, replays):
    library.cuda.Device().synchronize()
    with library.cuda.Stream(non_blocking=not mode.endswith("blocking")) as stream:
        stream.begin_capture(["global", "thread_local", "relaxed"].index(mode.split()[0]))
        yield
        replays.append(stream.end_capture().launch)
""",
}
EXCHANGES = ["imported", "imported_by_interface", "exported", "exported_by_interface"]


@pytest.fixture(params=LIBRARIES)
def library(request: pytest.FixtureRequest, backend: str) -> str:
    name: str = request.param
    if backend != "cuda":
        pytest.skip("needs the CUDA backend")
    if importlib.util.find_spec(name) is None:
        pytest.skip(f"needs {name}")
    return name


def run(library: str, source: str) -> None:
    ended = run_python(COMMON + LIBRARIES[library] + textwrap.dedent(source), "cuda")
    assert ended.returncode == 0, ended.stdout + ended.stderr


ORDERS = """
def rill_writes(exchange):
    x, theirs = exchange()
    delay_rill()
    x += 1
    return int(theirs.min()) == 1

def they_write(exchange):
    x, theirs = exchange()
    delay()
    theirs += 1
    return int(x.min()) == 1

def they_write_and_the_host_reads(exchange):
    x, theirs = exchange()
    delay()
    theirs += 1
    return rill.to_numpy(x).min() == 1

def rill_reads_first(exchange):
    x, theirs = exchange()
    delay_rill()
    before = x.max()
    theirs += 1
    return int(before) == 0

def they_read_first(exchange):
    x, theirs = exchange()
    delay()
    before = theirs.max()
    x += 1
    return int(before) == 0

def turns_on_another_stream(exchange):
    x, theirs = exchange()
    with rill.Stream():
        delay()
        theirs += 1
        x *= 3
        delay_rill()
        x += 1
        theirs *= 2
    return int(theirs.min()) == 8

def a_replay_takes_its_turn(exchange):
    x, theirs = exchange()
    graph = rill.capture(lambda x: x.__imul__(3), x)
    delay()
    theirs += 1
    graph.replay()
    delay_rill()
    graph.replay()
    return int(theirs.min()) == 9

def memory_outlasts_both_handles(exchange):
    x, theirs = exchange()
    delay()
    seen = theirs.max()
    del x, theirs
    others = [rill.full(COUNT, 7, dtype=rill.int32) for _ in range(16)]
    rill.eval(*others)
    rill.trim_pool()
    return int(seen) == 0

CASES = [rill_writes, they_write, they_write_and_the_host_reads, rill_reads_first, they_read_first,
         turns_on_another_stream, a_replay_takes_its_turn, memory_outlasts_both_handles]
"""


@pytest.mark.parametrize("place", ["contextlib.nullcontext", "side_stream"])
@pytest.mark.parametrize("exchange", EXCHANGES)
def test_work_on_shared_memory_keeps_program_order(library: str, exchange: str, place: str) -> None:
    rounds = f"""
        failures = []
        for case in CASES * 2:  # the first round compiles and allocates, which can hide a race
            with {place}():
                if not case({exchange}):
                    failures.append(case.__name__)
        assert not failures, failures
    """
    run(library, ORDERS + textwrap.dedent(rounds))


def test_memory_stays_ordered_after_its_stream_is_dropped(library: str) -> None:
    run(
        library,
        f"""
        for exchange in [{", ".join(EXCHANGES)}] * 2:
            with side_stream():
                x, theirs = exchange()
                delay()
                theirs += 1
            for _ in range(3):
                with side_stream():
                    exchange()
            gc.collect()
            x *= 3
            delay()
            theirs += 1
            assert int(x.min()) == 4, exchange
        """,
    )


def test_memory_is_ordered_with_each_of_several_streams(library: str) -> None:
    run(
        library,
        """
        for _ in range(2):
            x = rill.zeros((2, COUNT), dtype=rill.int32)
            places = [side_stream(), side_stream()]
            rows = []
            for i, place in enumerate(places):
                with place:
                    rows.append(library.from_dlpack(x[i]))
            for row, place in zip(rows, places):
                with place:
                    delay()
                    row += 1
            assert int(x.min()) == 1
        """,
    )


# Each is done for the first time within the capture.
ACTIONS = {
    "memory": """
        assert int((rill.arange(5) * 2).sum()) == 20
        rill.eval(rill.ones(1 << 26))
        rill.Stream().synchronize()
        rill.HostBuffer(1 << 20, rill.uint8)
        rill.trim_pool()
        assert rill.sort(-rill.arange(1 << 20))[0] == 1 - (1 << 20)
    """,
    "sharing": """
        for x, _ in pairs:
            x += 1
            assert int(x.min()) == 1
        del x, _
        pairs.clear()
        gc.collect()
        rill.eval(rill.ones(COUNT, dtype=rill.int32))
        rill.synchronize()
        rill.trim_pool()
    """,
    "libraries": """
        a = rill.eye(64) * 2
        assert float((a @ a).sum()) == 256
        assert abs(float(rill.linalg.inv(a).sum()) - 32) < 1e-3
        assert abs(float(rill.linalg.eigvalsh(a).sum()) - 128) < 1e-3
    """,
    "fft": """
        for n in 1024, 1000, 1 << 20:
            assert abs(complex(rill.fft.fft(rill.ones(n))[0]) - n) < 1e-3 * n
        rill.clear_plans()
    """,
    "prime fft": """
        assert abs(complex(rill.fft.fft(rill.ones(10007))[0]) - 10007) < 1
    """,
}


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.parametrize("mode", ["global", "global blocking"])
def test_a_capture_stays_whole(library: str, mode: str, action: str) -> None:
    if library == "torch" and mode.endswith("blocking"):
        pytest.skip("PyTorch has no blocking streams")
    check_capture(library, mode, action, on_thread=True)


@pytest.mark.parametrize("mode", ["global", "thread_local", "relaxed"])
def test_a_capture_stays_whole_on_its_own_thread(library: str, mode: str) -> None:
    check_capture(library, mode, "sharing", "memory", on_thread=False)


def check_capture(library: str, mode: str, *actions: str, on_thread: bool) -> None:
    body = "".join(textwrap.indent(textwrap.dedent(ACTIONS[name]), "    ") for name in actions)
    run(
        library,
        f"def act():{body}"
        + textwrap.dedent(f"""
            from concurrent.futures import ThreadPoolExecutor
            pairs = [exchange() for exchange in [{", ".join(EXCHANGES)}]]
            counter, replays = zeros(), []
            counter += 1
            with capture({mode!r}, replays):
                counter += 1
                ThreadPoolExecutor().submit(act).result() if {on_thread} else act()
                counter += 1
            replays[0]()
            assert int(counter.min()) == 3
        """),
    )


def test_an_exchange_within_a_capture(library: str) -> None:
    run(
        library,
        """
        x, counter, replays = rill.full(COUNT, 2, dtype=rill.int32), zeros(), []
        counter += zeros()
        with capture("global", replays):
            seen = rill.from_dlpack(counter)
            counter += library.from_dlpack(x)
            assert int(seen.max()) == 0
            delay_rill()
            x += 1
        replays[0]()
        assert int(seen.min()) == 3
        """,
    )
