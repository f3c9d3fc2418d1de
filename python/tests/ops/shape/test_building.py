"""Ranges between arrays, grids, blocks and borders, against NumPy."""

import numpy as np
import pytest

import rill
from support import compare, sample
from tables import cases, comparisons

WIDTHS = ((2, 1), (0, 3))


def fill_ends(line, widths, axis, keywords):
    line[: widths[0]] = keywords["first"] + axis
    line[len(line) - widths[1] :] = line[widths[0]]


@comparisons(
    of_any_type={
        "linspace": lambda xp, x: [
            xp.linspace(x[0], x[1:3], 4),
            xp.linspace(x[0], 3, 4, False, True, axis=-1),
        ],
        "constants": lambda xp, x: [
            xp.pad(x, WIDTHS, constant_values=(7, 8)),
            xp.pad(x, 1, constant_values=((1, 2), (3, 4))),
        ],
        "ramps": lambda xp, x: [
            xp.pad(x, (4, 2), "linear_ramp"),
            xp.pad(x, 2, "linear_ramp", end_values=(5, -3)),
        ],
        "means": lambda xp, x: [
            xp.pad(x, WIDTHS, "mean"),
            xp.pad(x, 2, "median", stat_length=((1, 2), (3, 9))),
        ],
        "odd": lambda xp, x: [
            xp.pad(x, WIDTHS, "reflect", reflect_type="odd"),
            xp.pad(x[0], (11, 19), "reflect", reflect_type="odd"),
            xp.pad(x[0], (12, 7), "symmetric", reflect_type="odd"),
        ],
        "diagonals": lambda xp, x: [xp.diagflat(x[:2], -1), xp.tril(x[0]), xp.triu(x[0], 1)],
        "resize": lambda xp, x: [xp.resize(x.T, (7, 7)), xp.resize(x, 3), xp.resize(x[:0], 2)],
        "block": lambda xp, x: [xp.block([[x, x[:, :1]], [x[0], 7]]), xp.block([1, x[0]])],
        "meshgrid": lambda xp, x: [
            xp.meshgrid(x[0], x[:2], 3, sparse=True),
            xp.meshgrid(x[0], x[:, 0], copy=False, indexing="ij"),
        ],
    },
    of_real_types={
        "extremes": lambda xp, x: [
            xp.pad(x, WIDTHS, "maximum"),
            xp.pad(x, 2, "minimum", stat_length=2),
        ],
        "function": lambda xp, x: xp.pad(x, WIDTHS, fill_ends, first=5),
        "scales": lambda xp, x: [
            xp.logspace(x[0] / 8, 1, 3, axis=1),
            xp.geomspace(abs(x[0]) + 1, 50, 4),
        ],
    },
    of_nothing={
        "steps": lambda xp: xp.linspace(start=0, stop=1, num=4, retstep=True),
        "bases": lambda xp: xp.logspace(0, 2, 3, base=[2, 3], axis=-1),
        "arange": lambda xp: [xp.arange(stop=3), xp.arange(2, dtype=bool)],
        "r_": lambda xp: [
            xp.r_[0:3, 7, [1, 2]],
            xp.r_[0:1:3j, xp.ones(2, "float32")],
            xp.r_[xp.ones(2, "int8"), 3],
            xp.r_["0,2", [1, 2], 3:5],
            xp.r_["1,3,0", [1, 2], [3, 4]],
        ],
        "c_": lambda xp: [xp.c_[[1, 2], 3:5], xp.c_[xp.eye(2), [5, 6]], xp.c_[1, 2]],
    },
)
def test_against_numpy(comparison):
    comparison()


@cases(
    everywhere={
        "borders": lambda xp, x: xp.pad(x, 2, "maximum"),
        "ramp": lambda xp, x: xp.pad(x[0], 2, "linear_ramp"),
        "resize": lambda xp, x: xp.resize(x, (7, 3)),
    },
    more={},
)
def test_on_every_backend(steps):
    compare(steps, sample((3, 4)), ulps=4)


@pytest.mark.cpu_only
@pytest.mark.parametrize(
    "call",
    [
        lambda xp: xp.pad(xp.ones(3), 1, "edge", constant_values=1),
        lambda xp: xp.pad(xp.ones(3), 1, "maximum", stat_length=0),
        lambda xp: xp.pad(xp.ones(3), 1, constant_values=(1, 2, 3)),
        lambda xp: xp.pad(xp.ones(0), 1, "mean"),
        lambda xp: xp.pad(xp.ones(3), 1, "nearest"),
        lambda xp: xp.geomspace([1, 0], 2),
        lambda xp: xp.linspace([1, 2], 3, axis=2),
        lambda xp: xp.block([[1], 2]),
        lambda xp: xp.resize(xp.ones(2), -1),
    ],
)
def test_what_numpy_refuses(call):
    for xp in (np, rill):
        with pytest.raises(ValueError):
            call(xp)
