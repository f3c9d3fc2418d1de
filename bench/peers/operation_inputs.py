"""The inputs that the calls of operation_calls.py name, each made when it is first needed."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

TYPES = ("float32", "float64", "int64", "uint8")
SHAPES = ("long", "tall", "wide", "tiny")
SPREADS = ("uniform", "skewed")


@dataclass(frozen=True)
class Setting:
    dtype: str
    shape: str
    spread: str
    size: int

    @property
    def lengths(self) -> tuple[int, ...]:
        n = self.size
        by_name = {"tall": (n // 100, 100), "wide": (100, n // 100), "tiny": (n // 4, 4)}
        return by_name.get(self.shape, (n,))

    @property
    def axis(self) -> int:
        return 0 if self.shape == "tall" else len(self.lengths) - 1

    @property
    def matrices(self) -> tuple[int, ...]:
        """One matrix, whose cubic work grows as the size does, or many of 3 x 3."""
        side = round(3 * self.size ** (1 / 3))
        return (self.size // 100, 3, 3) if self.shape == "tiny" else (side, side)


class Inputs:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.made: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self.made:
            self.rng = np.random.default_rng(list(name.encode()))
            self.made[name] = MAKERS[name](self)
        return self.made[name]

    def shares(self, shape: tuple[int, ...]) -> NDArray[np.float64]:
        """From 0 up to 1. Half of skewed ones are 0, and most of the others are near it."""
        uniform = self.rng.random(shape)
        return uniform if self.setting.spread == "uniform" else np.maximum(2 * uniform - 1, 0) ** 4

    def values(self, shape: tuple[int, ...]) -> NDArray[Any]:
        dtype = self.setting.dtype
        low, span = {"int64": (1, 1e6), "uint8": (1, 255)}.get(dtype, (0.125, 0.75))
        return (low + span * self.shares(shape)).astype(dtype)

    def below(self, end: int, shape: tuple[int, ...]) -> NDArray[np.int64]:
        return (end * self.shares(shape)).astype(np.int64)

    def definite(self) -> NDArray[Any]:
        shape = self.setting.matrices
        noise = self.shares(shape)
        return (noise + noise.mT + 2 * shape[-1] * np.eye(shape[-1])).astype(self.setting.dtype)


def _shaped(given: Inputs) -> NDArray[Any]:
    return given.values(given.setting.lengths)


def _flat(given: Inputs) -> NDArray[Any]:
    return given.values((given.setting.size,))


MAKERS: dict[str, Callable[[Inputs], Any]] = {
    "n": lambda given: given.setting.size,
    "side": lambda given: math.isqrt(given.setting.size),
    "dtype": lambda given: given.setting.dtype,
    "axis": lambda given: given.setting.axis,
    "length": lambda given: given.setting.lengths[given.setting.axis],
    "x": _shaped,
    "y": _shaped,
    "ones": lambda given: np.ones(given.setting.lengths, given.setting.dtype),
    "mask": lambda given: given.shares(given.setting.lengths) > 0.5,
    "picks": lambda given: given.below(given["length"], (given["length"],)),
    "order": lambda given: given.below(given["length"], given.setting.lengths),
    "counts": lambda given: given.below(4, (given["length"],)),
    "u": _flat,
    "v": _flat,
    "keys": lambda given: given.below(100, (given.setting.size,)),
    "places": lambda given: given.below(given.setting.size, (given.setting.size,)),
    "starts": lambda given: np.unique(given["places"][::10]),
    "edges": lambda given: np.unique(given.values((1000,))),
    "taps": lambda given: given.values((5,)),
    "stencil": lambda given: given.values((3, 3)),
    "pieces": lambda given: list(given.values((given.setting.size // 200, 200))),
    "image": lambda given: given.values((given["side"],) * 2),
    "points": lambda given: (given["side"] - 1) * given.shares((2, given.setting.size)),
    "a": Inputs.definite,
    "b": lambda given: given.values(given.setting.matrices),
}
