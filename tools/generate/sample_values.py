"""The arguments of a sample call as Python values, for the misuse suite and the support table.

The functions that make arrays answer to those of test/audit/samples.hpp in type, shape and range.
"""

import ast
import math
import random
from dataclasses import dataclass
from typing import Any

from samples import bound
from spec import Function

# Values repeat after a prime number of them, so that no two rows of a matrix are alike.
_PERIOD = 251
_SHORTENED_LONG = 41


@dataclass(frozen=True)
class Sampled:
    """An array. Its values are in row-major order, and repeat if they are too few."""

    dtype: str
    shape: tuple[int, ...]
    values: tuple[complex, ...]


def _given(dtype: str, shape: list[int], values: Any) -> Sampled:
    return Sampled(dtype, tuple(shape), tuple(values))


def _drawn(dtype: str, shape: list[int], low: int, high: int, step: float = 1) -> Sampled:
    choices = [low + step * i for i in range(round((high - low) / step))]
    return _given(dtype, shape, random.Random(1).choices(choices, k=_PERIOD))


def _reals(shape: list[int]) -> Sampled:
    return _drawn("float32", shape, -8, 8, 1 / 64)


def _complexes(shape: list[int]) -> Sampled:
    parts = _reals(shape).values
    return _given("complex64", shape, map(complex, parts, reversed(parts)))


def _definite(shape: list[int], dtype: str = "float32") -> Sampled:
    n = shape[-1]
    values = (4 * n if i == j else (i + j) % 3 for i in range(n) for j in range(n))
    return _given(dtype, shape, values)


_NAMES: dict[str, Any] = {
    "LONG": _SHORTENED_LONG,
    "nan": math.nan,
    "inf": math.inf,
    "reals": _reals,
    "complexes": _complexes,
    "integers": lambda shape, end: _drawn("int32", shape, 0, end),
    "bytes": lambda shape: _drawn("uint8", shape, 0, 256),
    "mask": lambda shape: _drawn("bool", shape, 0, 2),
    "ascending": lambda length: _given("float32", [length], range(length)),
    "positions": lambda length: _given("int64", [length], range(length)),
    "terms": lambda shape: _drawn("float32", shape, -8, 9),
    "floats": lambda shape, values: _given("float32", shape, values),
    "with_nan": lambda: _given("float32", [2, 5], [3, math.nan, -1, 4, 2, 5, 1, -6, 2, math.nan]),
    "definite": _definite,
    "generator": lambda: "generator",
    # Only the audit needs these to overlap.
    "shared": _reals,
    "shared_flipped": _reals,
    "shared_element": lambda *_: _reals([]),
}


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Call(func=ast.Name(maker), args=arguments):
            if maker not in _NAMES:
                raise KeyError(f"{__file__} has no function {maker}")
            return _NAMES[maker](*map(_value, arguments))
        case ast.List(items):
            return list(map(_value, items))
        case ast.Name(name):
            return _NAMES.get(name, name)
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.BinOp(left, ast.FloorDiv(), right):
            return _value(left) // _value(right)
    return ast.literal_eval(node)


def sample_calls(function: Function) -> list[dict[str, Any]]:
    """Each argument's value, by its name. Types and constants are their names."""
    samples = function.key_samples + function.samples
    return [{x.name: _value(node) for x, node in bound(function, text)} for text in samples]
