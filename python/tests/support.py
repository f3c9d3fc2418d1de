"""What the tests share."""

import os
import subprocess
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import rill

INTEGERS = ["int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"]
DTYPES = ["bool", *INTEGERS, "float16", "float32", "float64", "complex64", "complex128"]


def sample(shape: int | tuple[int, ...], dtype: str = "float32", seed: int = 0) -> np.ndarray:
    """Small seeded values, of both signs where the type has them."""
    rng = np.random.default_rng(seed)
    kind = np.dtype(dtype).kind
    if kind in "biu":
        return rng.integers(-9 if kind == "i" else 0, 2 if kind == "b" else 10, shape).astype(dtype)
    values = rng.uniform(-2, 2, shape)
    return (values + 1j * rng.uniform(-2, 2, shape) if kind == "c" else values).astype(dtype)


def assert_matches(actual: Any, expected: Any, ulps: int = 0) -> None:
    """Type, shape and values. `ulps` counts in units of the last place of 1 or of the value."""
    if isinstance(expected, tuple | list):
        for one, other in zip(actual, expected, strict=True):
            assert_matches(one, other, ulps)
        return
    assert isinstance(actual, rill.Array)
    values, expected = rill.to_numpy(actual), np.asarray(expected)
    assert (values.dtype, values.shape) == (expected.dtype, expected.shape)
    if ulps and expected.dtype.kind in "fc":
        tolerance = ulps * float(np.finfo(expected.dtype).eps)
        np.testing.assert_allclose(values, expected, rtol=tolerance, atol=tolerance)
    else:
        np.testing.assert_array_equal(values, expected)


def compare(steps: Callable[..., Any], *inputs: np.ndarray, ulps: int = 0) -> None:
    """Runs steps(xp, *inputs) with NumPy and with Rill, and compares results and inputs."""
    arrays = [rill.asarray(values) for values in inputs]
    copies = [values.copy() for values in inputs]
    with np.errstate(all="ignore"):
        expected = steps(np, *copies)
    assert_matches(steps(rill, *arrays), expected, ulps)
    assert_matches(arrays, copies, ulps)


def loaded_library(name: str) -> str:
    """The path of a shared library in this process."""
    mapped = Path("/proc/self/maps").read_text().splitlines()
    return next(line[line.index("/") :] for line in mapped if f"/{name}.so" in line)


def run_python(source: str, backend: str, **environment: str) -> subprocess.CompletedProcess[str]:
    """Runs a program in a process of its own. One that hangs fails."""
    return subprocess.run(
        [sys.executable, "-c", textwrap.dedent(source)],
        env={**os.environ, "RILL_BACKEND": backend, **environment},
        capture_output=True,
        text=True,
        timeout=120,
    )
