"""Makes one call on SciPy and on Rill, and compares types, shapes and values."""

import importlib
from typing import Any

import numpy as np

import rill


def noise(*shape: int, dtype: Any = np.float64) -> Any:
    parts = np.random.default_rng(shape).standard_normal((2, *shape))
    return (parts[0] + 1j * parts[1] if np.dtype(dtype).kind == "c" else parts[0]).astype(dtype)


def assert_same(ours: Any, theirs: Any) -> None:
    """Floats may differ by the rounding of the largest of their array."""
    if isinstance(theirs, dict):
        assert list(ours) == list(theirs)
        ours, theirs = tuple(ours.values()), tuple(theirs.values())
    if isinstance(theirs, tuple):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
        return
    assert isinstance(ours, rill.Array)
    tolerance = 0.0
    if theirs.dtype.kind in "fc":
        tolerance = 1e-11 if np.finfo(theirs.dtype).bits == 64 else 1e-5
        tolerance *= abs(theirs[np.isfinite(theirs)]).max(initial=0)
    np.testing.assert_allclose(rill.to_numpy(ours), theirs, 0, tolerance, strict=True)


def check(path: str, *arguments: Any, **named: Any) -> None:
    module, name = path.split(".")
    theirs = getattr(importlib.import_module(f"scipy.{module}"), name)(*arguments, **named)
    moved = [rill.asarray(x) if isinstance(x, np.ndarray) else x for x in arguments]
    assert_same(getattr(getattr(rill, module), name)(*moved, **named), theirs)
