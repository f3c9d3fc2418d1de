"""The peak of this process's resident memory, which counts every library's use alike."""

import ctypes
import gc
import re
from collections.abc import Callable
from pathlib import Path


def high_water_mark() -> int:
    found = re.search(r"VmHWM:\s*(\d+) kB", Path("/proc/self/status").read_text())
    if found is None:
        raise OSError("the system does not report peak resident memory")
    return 1024 * int(found[1])


def resident_growth(call: Callable[[], object]) -> int:
    """Gives the most bytes that `call` adds. Raises OSError where the system cannot tell."""
    gc.collect()
    # Memory that malloc has kept could be used again without being counted.
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")  # restarts the high-water mark
    before = high_water_mark()
    call()
    return max(0, high_water_mark() - before)
