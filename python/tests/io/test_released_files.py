"""Files that released versions stored must always open. They are never written again."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import rill
from support import DTYPES, assert_matches

RELEASED = Path(__file__).parent / "released"
VALUES = [[0, 3], [1, 4], [2, 5]]


@pytest.fixture
def stored(backend: str) -> dict:
    return pickle.loads((RELEASED / "0.1.0.pickle").read_bytes())


def test_pickled_arrays_and_types(stored: dict, backend: str) -> None:
    assert set(stored["arrays"]) == set(stored["types"]) == {*DTYPES, "bfloat16"}
    for name, x in stored["arrays"].items():
        assert x.dtype == stored["types"][name] == getattr(rill, name)
        assert x.device.backend == backend
        assert x.tolist() == (np.array(VALUES, bool).tolist() if name == "bool" else VALUES)
    assert (stored["total"].shape, float(stored["total"])) == ((), 15)
    assert stored["empty"].shape == (0, 4)


def test_other_pickled_objects(stored: dict) -> None:
    assert stored["device"] == rill.Device("cpu")
    assert stored["generator"].integers(0, 1000, 4).tolist() == [327, 938, 224, 586]
    assert stored["counts"].values.tolist() == stored["counts"].counts.tolist() == [1, 2]
    assert isinstance(stored["error"], rill.linalg.LinAlgError)


def test_npy_and_npz() -> None:
    expected = np.load(RELEASED / "0.1.0.npy")
    assert expected.tolist() == VALUES
    assert_matches(rill.load(RELEASED / "0.1.0.npy"), expected)
    with rill.load(RELEASED / "0.1.0.npz") as archive:
        assert archive.files == ["x"]
        assert archive["x"].tolist() == VALUES
