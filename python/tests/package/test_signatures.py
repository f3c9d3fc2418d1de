"""Every function and method that has one of NumPy's names takes NumPy's arguments."""

import importlib
import inspect
from inspect import Parameter

import numpy as np
import pytest

import rill

pytestmark = pytest.mark.cpu_only

BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
BY_NAME = (Parameter.KEYWORD_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
PATHS = ("", ".fft", ".linalg", ".random", ".lib.stride_tricks")
OWNERS = [[importlib.import_module(top + path) for top in ("rill", "numpy")] for path in PATHS]
OWNERS += [[rill.ndarray, np.ndarray], [rill.random.Generator, np.random.Generator]]


def parameters(function):
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):  # it is no function, or one in C that tells nothing
        return None


def shortcomings(ours, theirs):
    """The parameters of NumPy's that a call could not pass as it does to NumPy."""
    positional = [x for x in ours if x.kind in BY_POSITION]
    named = {x.name: x for x in ours if x.kind in BY_NAME}
    if any(x.kind is Parameter.VAR_KEYWORD and "Unpack[Options]" in str(x) for x in ours):
        named["out"] = Parameter("out", Parameter.KEYWORD_ONLY, default=None)
    takes_any = {x.kind for x in ours if "Unpack" not in str(x)}
    for place, wanted in enumerate(theirs):
        found = positional[place] if place < len(positional) else None
        if wanted.kind is Parameter.KEYWORD_ONLY:
            found = named.get(wanted.name)
        if wanted.kind is Parameter.VAR_POSITIONAL:
            fits = wanted.kind in takes_any
        elif found is None:
            is_gathered = wanted.kind is Parameter.POSITIONAL_ONLY
            gatherer = Parameter.VAR_POSITIONAL if is_gathered else Parameter.VAR_KEYWORD
            fits = wanted.kind is Parameter.VAR_KEYWORD or gatherer in takes_any
        else:
            has_name = wanted.kind not in BY_NAME or named.get(wanted.name) is found
            is_optional = wanted.default is Parameter.empty or found.default is not Parameter.empty
            fits = wanted.kind is Parameter.VAR_KEYWORD or (has_name and is_optional)
        if not fits:
            yield wanted.name


@pytest.mark.parametrize(("own", "numpys"), OWNERS, ids=lambda owner: owner.__name__)
def test_arguments_have_numpys_names_and_places(own, numpys):
    found = {}
    for name in dir(numpys):
        if name.startswith("_") or not hasattr(own, name):
            continue
        ours, theirs = parameters(getattr(own, name)), parameters(getattr(numpys, name))
        is_ufunc = isinstance(getattr(numpys, name), np.ufunc)  # whose tests lie with the math
        if ours is not None and theirs is not None and not is_ufunc:
            found[name] = list(shortcomings(ours, theirs))
    assert found
    assert {name: lacking for name, lacking in found.items() if lacking} == {}
