"""What NumPy has and Rill lacks is an error that says why, and imports work as NumPy's do."""

import datetime

import numpy as np
import pytest

import rill
from support import run_python

pytestmark = pytest.mark.cpu_only

REFUSED = {
    "hold no strings": [
        lambda: rill.array(["a", "b"]),
        lambda: rill.asarray("a"),
        lambda: rill.zeros(2, str),
        lambda: rill.full(2, "a"),
        lambda: rill.ones(2).astype("S4"),
        lambda: rill.unique(["a", "b"]),
        lambda: rill.loadtxt(["a b"], str),
    ],
    "hold no dates": [
        lambda: rill.asarray(np.array(["2020-01-01"], "M8[D]")),
        lambda: rill.arange(3, dtype="m8[s]"),
    ],
    "hold no Python objects": [
        lambda: rill.array([None, 1]),
        lambda: rill.array([datetime.date.min]),
        lambda: rill.empty(2, object),
    ],
    "hold no records": [
        lambda: rill.zeros(2, [("x", "f4"), ("y", "i4")]),
        lambda: rill.genfromtxt(["x y", "1 2"], names=True),
    ],
    "no masked arrays": [
        lambda: rill.sum(np.ma.masked_less([1, 2], 2)),
        lambda: rill.genfromtxt(["1 2"], usemask=True),
    ],
    "no matrix class": [lambda: rill.exp(np.eye(2).view(np.matrix))],
    "no extended precision": [lambda: rill.ones(2, np.longdouble)],
    "byte order": [lambda: rill.ones(2, ">f4")],
    "lacks numpy.is_busday.*hold no dates": [lambda: np.is_busday(rill.ones(2, int))],
}


@pytest.mark.parametrize("reason", REFUSED)
def test_values_that_rill_cannot_hold(reason):
    for call in REFUSED[reason]:
        with pytest.raises(TypeError, match=reason):
            call()


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("char", "hold no strings"),
        ("datetime64", "hold no dates"),
        ("object_", "hold no Python objects"),
        ("recarray", "hold no records"),
        ("ma", "no masked arrays"),
        ("nested_iters", "lacks numpy.nested_iters.*rill.to_numpy"),
        ("float_", "NumPy 2 removed.*float64"),
        ("int", "Python's own int"),
    ],
)
def test_a_name_that_rill_lacks(name, reason):
    assert not hasattr(rill, name) and name not in dir(rill)
    with pytest.raises(AttributeError, match=reason):
        getattr(rill, name)
    for statement in (f"from rill import {name}", f"import rill.{name}"):
        with pytest.raises(ImportError, match=reason):
            exec(statement)


def test_names_of_submodules_and_arrays():
    with pytest.raises(AttributeError, match=r"lacks numpy\.linalg\.test"):
        _ = rill.linalg.test
    with pytest.raises(AttributeError, match=r"'ctypes'.*rill\.to_numpy"):
        _ = rill.ones(2).ctypes
    assert not hasattr(rill.ones(2), "ctypes") and not hasattr(rill.ndarray, "ctypes")


@pytest.mark.parametrize("owner", [rill, rill.fft, rill.ndimage, rill.testing, rill.ndarray])
def test_a_misspelling_is_not_blamed_on_rill(owner):
    with pytest.raises(AttributeError, match=r"has no attribute 'nonsense'$"):
        _ = owner.nonsense


def test_imports_are_spelled_as_numpys(backend):
    program = """
        import sys
        import rill.random, rill.linalg as la, rill.fft, rill.exceptions
        assert "unittest" not in sys.modules
        from rill.testing import assert_allclose
        from rill.typing import NDArray
        from rill.linalg import *
        stats = signal = "mine"
        from rill import *
        def total(x: NDArray[float64] | None) -> ndarray[tuple]: return sum(x, axis=0)
        assert_allclose(total(inv(2 * eye(2))), 0.5)
        print(eval("stats, signal"), random is rill.random, testing is rill.testing)
    """
    run = run_python(program, backend)
    assert (run.stdout, run.stderr) == ("('mine', 'mine') True True\n", "")
