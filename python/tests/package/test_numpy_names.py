"""Rill has each of NumPy's names that CuPy has."""

import functools
import tomllib
from pathlib import Path

import pytest

import rill

LISTED = tomllib.loads((Path(__file__).parents[3] / "tools/manual/numpy_names.toml").read_text())


@pytest.mark.cpu_only
@pytest.mark.parametrize("path", LISTED)
def test_none_of_cupys_names_is_missing(path):
    owner = functools.reduce(getattr, path.split(".")[1:], rill)
    assert [name for name in LISTED[path]["cupy"].split() if not hasattr(owner, name)] == []
