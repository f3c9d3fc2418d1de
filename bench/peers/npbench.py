"""The programs of an NPBench checkout: their inputs, their functions and their tolerances."""

import builtins
import json
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

GROUPS = BULK, STEPS, ELEMENTS = ("Bulk", "Loops of array steps", "Loops over rows and elements")
_MEMBERS = {
    BULK: "arc_distance atax azimint_hist bicg cholesky2 compute covariance2 doitgen gemm gemver "
    "gesummv hdiff k2mm k3mm mlp mvt softmax",
    ELEMENTS: "cholesky crc16 durbin go_fast gramschmidt lu ludcmp nussinov "
    "scattering_self_energies seidel_2d spmv symm syr2k syrk trisolv trmm",
}


def _run_file(path: Path, numpy: ModuleType) -> dict[str, Any]:
    """The file's names, where `import numpy` gives that module."""

    def import_module(name: str, *others: Any, **keywords: Any) -> ModuleType:
        return numpy if name == "numpy" else __import__(name, *others, **keywords)

    names = {"__name__": path.stem, "__builtins__": vars(builtins) | {"__import__": import_module}}
    exec(compile(path.read_bytes(), path, "exec"), names)
    return names


class Program:
    def __init__(self, description: Path) -> None:
        self.name = description.stem
        self.group = next((x for x, names in _MEMBERS.items() if self.name in names.split()), STEPS)
        self._info = json.loads(description.read_bytes())["benchmark"]
        self._folder = description.parents[1] / "npbench/benchmarks" / self._info["relative_path"]

    def _file(self, suffix: str) -> Path:
        return Path(self._folder, f"{self._info['module_name']}{suffix}.py")

    def function(self, version: str, numpy: ModuleType) -> Callable[..., Any]:
        """The version "numpy" or "jax", with that module in NumPy's place."""
        function: Callable[..., Any] = _run_file(self._file(f"_{version}"), numpy)[
            self._info["func_name"]
        ]
        return function

    def arguments(self, preset: str) -> dict[str, Any]:
        """The function's arguments in their order, on the host."""
        known = dict(self._info["parameters"][preset])
        if init := self._info.get("init"):
            initialize = _run_file(self._file(""), np)[init["func_name"]]
            made = initialize(*(known[name] for name in init["input_args"]))
            names = init["output_args"]
            known |= zip(names, made if len(names) > 1 else [made], strict=True)
        return {name: known[name] for name in self._info["input_args"]}

    @property
    def array_names(self) -> list[str]:
        return list(self._info["array_args"])

    @property
    def written_names(self) -> list[str]:
        return list(self._info["output_args"])

    def agrees(self, result: NDArray[Any], expected: NDArray[Any]) -> bool:
        """By NPBench's rule: element by element, or else in norm."""
        if result.shape != expected.shape:
            return False
        rtol, atol = self._info.get("rtol", 1e-5), self._info.get("atol", 1e-8)
        if np.allclose(expected, result, rtol, atol):
            return True
        allowed = self._info.get("norm_error", 1e-5) * np.linalg.norm(expected)
        return bool(np.linalg.norm(expected - result) < allowed)


def programs_in(checkout: Path) -> dict[str, Program]:
    return {path.stem: Program(path) for path in sorted(checkout.glob("bench_info/*.json"))}
