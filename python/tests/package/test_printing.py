"""Arrays and numbers become the text that NumPy makes of them."""

import numpy as np
import pytest

import rill
from support import sample

VALUES = sample((9, 130), "float64") * 1e-3
TEXTS = {
    "array2string": lambda xp, x: xp.array2string(x),
    "by position": lambda xp, x: xp.array2string(x[0, :9], 40, 2, True, "; "),
    "edges": lambda xp, x: xp.array2string(x[:, :7], threshold=5, edgeitems=1, sign="+"),
    "whole": lambda xp, x: xp.array2string(x, threshold=x.size),
    "formatter": lambda xp, x: xp.array2string(x, formatter={"float": "<{:.1e}>".format}),
    "array_str": lambda xp, x: [xp.array_str(x, precision=3), xp.array_str(x[0, 0, ...])],
    "array_repr": lambda xp, x: [xp.array_repr(x, 60), xp.array_repr(xp.zeros((0, 2), "i1"))],
    "numpy's own": lambda xp, x: [np.array2string(x), np.array_str(x), np.array_repr(x)],
    "integers": lambda xp, x: [xp.base_repr(xp.asarray([35])[0], 36), xp.binary_repr(-3, width=5)],
    "positional": lambda xp, x: xp.format_float_positional(xp.asarray([0.1], "f4")[0]),
    "scientific": lambda xp, x: xp.format_float_scientific(x[0, 0], 3, exp_digits=4),
}


@pytest.mark.parametrize("name", TEXTS)
def test_text(name):
    assert TEXTS[name](rill, rill.asarray(VALUES)) == TEXTS[name](np, VALUES)


def test_the_print_options_are_shared_with_numpy():
    x = rill.asarray([1 / 3, 1e-9])
    with rill.printoptions():
        rill.set_printoptions(precision=2, suppress=True)
        assert (str(x), np.get_printoptions()["precision"]) == ("[0.33 0.  ]", 2)
    assert rill.get_printoptions()["precision"] == 8


def test_only_what_shows_is_read():
    vast = rill.broadcast_to(rill.asarray(7), (10**6, 10**6))
    assert rill.array2string(vast, edgeitems=1) == "[[7 ... 7]\n ...\n [7 ... 7]]"


def test_show_config_names_the_version_and_the_device(capsys):
    rill.show_config()
    shown = capsys.readouterr().out
    assert f"Rill {rill.__version__}" in shown and rill.current_device().name in shown
