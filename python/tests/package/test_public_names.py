"""What the package shows a user, and the options that all of its functions share."""

import pickle
from collections.abc import Callable
from types import ModuleType
from typing import Any

import ml_dtypes
import numpy as np
import pytest

import rill

SUBMODULES = [
    value for name, value in vars(rill).items() if isinstance(value, ModuleType) and name[0] != "_"
]


@pytest.mark.cpu_only
@pytest.mark.parametrize("module", [rill, *SUBMODULES], ids=lambda module: module.__name__)
def test_public_names_are_documented_and_show_no_private_module(module: ModuleType) -> None:
    values = {name: getattr(module, name) for name in dir(module) if not name.startswith("_")}
    assert values
    for name, value in values.items():
        if isinstance(value, ModuleType):
            assert value.__name__ == f"{module.__name__}.{name}"
        elif getattr(value, "__module__", "").startswith(("numpy", "ml_dtypes")):
            homes = (np, np.linalg, np.exceptions, np.testing, ml_dtypes)
            assert any(getattr(home, name, None) is value for home in homes), name
        elif callable(value):
            assert value.__doc__, name
            assert value.__module__.startswith("rill"), name
            assert "._" not in value.__module__, name
            assert pickle.loads(pickle.dumps(value)) is value
        else:
            assert isinstance(value, float | np.bool | type(rill.mgrid) | type(rill.r_) | None), (
                name
            )


SEVERAL_RESULTS: dict[str, Callable[..., Any]] = {
    "histogram": lambda x, **options: rill.histogram(x, 3, **options),
    "label": lambda x, **options: rill.label(x > 1, **options),
    "measure_regions": lambda x, **options: rill.measure_regions(x, 3, **options),
    "reduce_by_key": lambda x, **options: rill.reduce_by_key(x, x, **options),
    "sort_by_key": lambda x, **options: rill.sort_by_key(x, x * 2, **options),
    "top_k": lambda x, **options: rill.top_k(x, 6, **options),
    "unique_all": rill.unique_all,
}


@pytest.mark.many_kernels
@pytest.mark.parametrize("name", SEVERAL_RESULTS)
def test_out_takes_the_first_result_and_may_be_part_of_the_input(name: str) -> None:
    x = rill.asarray([3, 1, 1, 2, 3, 3])
    wanted = [rill.to_numpy(result) for result in SEVERAL_RESULTS[name](x)]
    out = x[: len(wanted[0])]
    results = SEVERAL_RESULTS[name](x, out=out)
    assert results[0] is out
    for result, values in zip(results, wanted, strict=True):
        np.testing.assert_array_equal(rill.to_numpy(result), values)


@pytest.mark.many_kernels
def test_clip_and_bincount_take_a_dtype() -> None:
    x = rill.asarray([3, 1, 1, 0])
    clipped = rill.clip(x, 0.5, rill.asarray([2.0]), dtype=rill.float32)
    assert (clipped.dtype, clipped.tolist()) == (rill.float32, [2, 1, 1, 0.5])
    with pytest.raises(TypeError, match="int8, which cannot take a float64"):
        rill.clip(x, 0.5, dtype=rill.int8)
    counts = rill.bincount(x, dtype=rill.int32)
    assert (counts.dtype, counts.tolist()) == (rill.int32, [1, 2, 0, 1])
