"""Children of a process that has tasks queued, or that is being traced."""

import json
from pathlib import Path

import pytest

from support import run_python


def spans(path: Path) -> list[str]:
    """The names of a trace's library calls. Each must lie on a named device and stream."""
    events = json.loads(path.read_text())["traceEvents"]
    devices = {event["pid"] for event in events if event["name"] == "process_name"}
    streams = {(event["pid"], event["tid"]) for event in events if event["name"] == "thread_name"}
    calls = [event for event in events if event.get("cat") == "library"]
    assert all(call["pid"] in devices and (call["pid"], call["tid"]) in streams for call in calls)
    return [call["name"] for call in calls]


CHILD = "import rill; rill.fft.fft(rill.ones(64, device='cpu')).tolist()"
STARTS = {
    "exec": f"subprocess.run([sys.executable, '-c', {CHILD!r}], check=True)",
    "fork": f"in_process('fork', exec, {CHILD!r})",
    "spawn": f"in_process('spawn', exec, {CHILD!r})",
}


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("sorts_before", [0, 300])
def test_a_child_traces_to_a_file_of_its_own(
    start: str, sorts_before: int, backend: str, tmp_path: Path
) -> None:
    program = f"""
        import multiprocessing, os, subprocess, sys, rill

        def sort(times):
            for _ in range(times):
                rill.sort(rill.asarray([3, 1, 2])).tolist()

        def in_process(method, target, *arguments):
            child = multiprocessing.get_context(method).Process(target=target, args=arguments)
            child.start()
            child.join()
            assert child.exitcode == 0

        sort({sorts_before})
        {STARTS[start]}
        in_process("fork", os.getpid)
        subprocess.run([sys.executable, "-c", "import rill"], check=True)
        sort(2)
    """
    trace = tmp_path / "trace.json"
    trace.write_text("an older and longer trace" * 10000)
    run = run_python(program, backend, RILL_TRACE=str(trace))
    assert run.returncode == 0, run.stderr
    assert spans(trace) == ["sort"] * (sorts_before + 2)
    [childs] = tmp_path.glob("trace.*.json")
    assert spans(childs) == ["fft"]


@pytest.mark.parametrize("option", ["group=os.getgid()", "user=os.getuid()", "preexec_fn=int"])
def test_a_program_starts_while_a_python_task_is_queued(option: str, backend: str) -> None:
    program = f"""
        import os, subprocess, threading, time, rill

        def start():
            subprocess.run(["true"], check=True, {option})

        def queue_tasks():
            for _ in range(3):
                rill.submit_task(lambda frame: time.sleep(0.05), updates=[x], host=True)

        x = rill.eye(64)
        queue_tasks()
        start()
        # Loading OpenBLAS or another backend puts further fork handlers first.
        queue_tasks()
        with rill.Stream():
            square = x @ x
            rill.eval(square)
        rill.backends()
        queue_tasks()
        thread = threading.Thread(target=start)
        thread.start()
        while thread.is_alive():
            x + 1
        print(int(square.sum()))
    """
    run = run_python(program, backend)
    assert (run.returncode, run.stdout) == (0, "64\n"), run.stderr


@pytest.mark.cpu_only
@pytest.mark.parametrize("option", ["group=os.getgid()", "preexec_fn=int"])
def test_a_task_starts_a_program(option: str) -> None:
    program = f"""
        import os, subprocess, rill

        rill.submit_task(lambda frame: subprocess.run(["echo", "ran"], check=True, {option}))
        rill.synchronize()
    """
    run = run_python(program, "cpu")
    assert (run.returncode, run.stdout, run.stderr) == (0, "ran\n", "")
