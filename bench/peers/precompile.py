"""Fills the disk caches of the peers that compile, in several processes at once."""

import functools
import importlib.util
import multiprocessing
import os
import sys
import time

import numpy as np
from libraries import Library, peer_makers
from workloads import Sizes, Workload, all_workloads

# What is not done by then is compiled when it is timed.
LIMIT_SECONDS = float(os.environ.get("PRECOMPILE_SECONDS", "600"))


@functools.cache
def library_named(is_gpu: bool, peer: str) -> Library:
    return peer_makers(is_gpu)[peer]()


def run_once(library: Library, workload: Workload) -> None:
    if library.supports(workload):
        inputs = [library.to_device(array) for array in workload.make_inputs()]
        library.wait(library.prepare(workload, inputs)())


def compile_one(is_gpu: bool, sizes: Sizes, job: tuple[str, str]) -> str:
    peer, name = job
    workload = next(each for each in all_workloads(sizes) if each.name == name)
    run_once(library_named(is_gpu, peer), workload)
    return f"{name} for {peer}"


def compile_all(is_gpu: bool, sizes: Sizes, jobs: list[tuple[str, str]], processes: int) -> None:
    # The processes already fill the cores.
    os.environ.update(TORCHINDUCTOR_COMPILE_THREADS="1", OMP_WAIT_POLICY="PASSIVE")
    begin = time.monotonic()

    def report(what: str) -> None:
        print(f"[{time.monotonic() - begin:.0f} s] {what}", file=sys.stderr, flush=True)

    if not is_gpu:
        # PyTorch first probes the processor and compiles a header, under locks. Forks inherit both.
        trivial = Workload("", lambda _, x: x + 1, lambda: (np.zeros(64, np.float32),))
        run_once(library_named(is_gpu, "torch.compile"), trivial)
        report("probed the processor")
    with multiprocessing.get_context("spawn" if is_gpu else "fork").Pool(processes) as pool:
        finished = pool.imap_unordered(functools.partial(compile_one, is_gpu, sizes), jobs)
        try:
            for _ in jobs:
                report(
                    f"compiled {finished.next(max(0, begin + LIMIT_SECONDS - time.monotonic()))}"
                )
        except multiprocessing.TimeoutError:
            report("out of time")


def precompile(
    is_gpu: bool, sizes: Sizes, names: list[str], peers: list[str] | None, processes: int
) -> None:
    """`peers` of None is all. JAX compiles quickly for the CPU, and is left out there."""
    packages = {"torch.compile": "torch"} | ({"jax.jit": "jax"} if is_gpu else {})
    jobs = [
        (peer, name)
        for peer, package in packages.items()
        if importlib.util.find_spec(package) and (peers is None or peer in peers)
        for name in names
    ]
    if not jobs:
        return
    # A process of its own keeps its settings away from the timings.
    leader = multiprocessing.get_context("spawn").Process(
        target=compile_all, args=(is_gpu, sizes, jobs, processes)
    )
    leader.start()
    leader.join()
    if leader.exitcode != 0:
        sys.exit("compiling the peers' code failed")
