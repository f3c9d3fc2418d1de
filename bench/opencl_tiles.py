"""Times float64 products on the first OpenCL device with several of CLBlast's tilings.

Each has a process of its own, so that they compile together. They are then timed in turn.
"""

import argparse
import ctypes
import multiprocessing
import time
from typing import Any

import numpy as np

NAMES = "GEMMK KREG KWG KWI MDIMA MDIMC MWG NDIMB NDIMC NWG SA SB STRM STRN VWM VWN"
TILINGS = {
    "Rill's": "",
    "CLBlast's for the A100": "0 1 32 2 32 32 64 8 8 32 1 1 0 0 2 2",
    "CLBlast's for the V100": "0 1 32 2 8 8 32 8 8 64 0 0 0 0 2 4",
    "128 x 128 by 256 items": "0 1 16 2 32 16 128 32 16 128 1 1 1 1 2 2",
    "128 x 64 by 128, deep": "0 1 32 2 32 16 128 32 8 64 1 1 1 1 2 2",
    "128 x 64 by 128, unrolled": "0 1 16 8 32 16 128 32 8 64 1 1 1 1 2 2",
    "128 x 64 by 256": "0 1 16 8 32 16 128 32 16 64 1 1 1 1 2 2",
    "64 x 64 by 64": "0 1 16 2 32 8 64 32 8 64 1 1 1 1 2 2",
    "64 x 64 by 64, shallow": "0 1 8 8 32 8 64 32 8 64 1 1 1 1 2 2",
    "64 x 64 by 128": "0 1 16 8 32 8 64 32 16 64 1 1 1 1 2 2",
    "64 x 64 by 64, no shared memory": "0 1 32 2 8 8 64 8 8 64 0 0 1 1 2 2",
    "128 x 64 by 128, no shared memory": "0 1 32 4 16 16 128 8 8 64 0 0 1 1 2 2",
}
CL_DEVICE_TYPE_ALL = 0xFFFFFFFF


def set_tiling(values: str) -> None:
    """For every device, since Rill does not say which is its own."""
    opencl, clblast = ctypes.CDLL("libOpenCL.so.1"), ctypes.CDLL("libclblast.so.1")

    def listed(function: Any, *arguments: Any) -> list[ctypes.c_void_p]:
        handles, count = (ctypes.c_void_p * 64)(), ctypes.c_uint()
        function(*arguments, len(handles), handles, ctypes.byref(count))
        return [ctypes.c_void_p(handle) for handle in handles[: count.value]]

    names = (ctypes.c_char_p * 16)(*NAMES.encode().split())
    numbers = (ctypes.c_size_t * 16)(*map(int, values.split()))
    for platform in listed(opencl.clGetPlatformIDs):
        for device in listed(opencl.clGetDeviceIDs, platform, ctypes.c_uint64(CL_DEVICE_TYPE_ALL)):
            count = ctypes.c_size_t(len(names))
            if clblast.CLBlastOverrideParameters(device, b"Xgemm", 64, count, names, numbers):
                raise RuntimeError(f"CLBlast refused {values}")


def try_tiling(name: str, sides: list[int], all_compiled: Any, turn: Any) -> None:
    import rill

    try:
        rill.set_backend("opencl")
        hosts = [np.random.default_rng(0).integers(-9, 9, (n, n)).astype(float) for n in sides]
        matrices = [rill.asarray(host) for host in hosts]
        # Rill sets its own tiling in the first product.
        rill.eval(matrices[0] @ matrices[0])
        if TILINGS[name]:
            set_tiling(TILINGS[name])
        is_right = all(
            np.array_equal(rill.to_numpy((x @ x)[-1]), host[-1] @ host)
            for x, host in zip(matrices, hosts, strict=True)
        )
    finally:
        all_compiled.wait()

    def seconds(x: Any) -> float:
        begin = time.perf_counter()
        rill.eval(x @ x)
        rill.synchronize()
        return time.perf_counter() - begin

    with turn:
        rates = [2e-12 * len(x) ** 3 / min(seconds(x) for _ in range(4)) for x in matrices]
        figures = "".join(f"{rate:8.3g}" for rate in rates)
        print(f"{name:36}{figures}  {TILINGS[name]}{'' if is_right else '  WRONG'}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sides", nargs="+", type=int, default=[2000, 4096])
    parser.add_argument("--only", nargs="+", choices=TILINGS, default=list(TILINGS))
    options = parser.parse_args()
    context = multiprocessing.get_context("spawn")
    shared = (options.sides, context.Barrier(len(options.only)), context.Lock())
    print(
        f"{'TFLOPS at a side of':36}{''.join(f'{n:8}' for n in options.sides)}  {NAMES}", flush=True
    )
    processes = [context.Process(target=try_tiling, args=(name, *shared)) for name in options.only]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    return int(any(process.exitcode for process in processes))


if __name__ == "__main__":
    raise SystemExit(main())
