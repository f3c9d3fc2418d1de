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
SYNONYMS = ("a_min", "a_max", "bit_generator")  # keywords for what has another name by position
EXCUSED = {
    "einsum_path": ["einsum_call"],  # private to NumPy's einsum
    "fix": ["x"],  # it is the ufunc trunc
    "show_config": ["mode"],  # it tells of devices, not of NumPy's build
}


def parameters(function):
    """None if it is no function, or if its signature is untrue or tells nothing."""
    try:
        listed = list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError):
        return None
    is_blank = [x.name for x in listed if x.name != "self"] == ["args", "kwargs"]
    return None if is_blank or function is np.ndarray.choose else listed  # which takes *choices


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
            namesake = named.get(wanted.name)
            is_synonym = namesake is not None and namesake.kind is Parameter.KEYWORD_ONLY
            has_name = (
                wanted.kind not in BY_NAME
                or namesake is found
                or (is_synonym and wanted.name in SYNONYMS)
            )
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
    assert {name: x for name, x in found.items() if x != EXCUSED.get(name, [])} == {}


def test_out_goes_by_position():
    rng, again = (rill.random.Generator(bit_generator=np.random.PCG64(1)) for _ in range(2))
    out = rill.zeros((2, 3))
    rng.random(None, None, out)
    assert out.tolist() == again.random((2, 3)).tolist()
    rng.standard_gamma(2.0, None, None, out)
    assert out.tolist() == again.standard_gamma(2.0, (2, 3)).tolist()
    assert rill.outer([1, 2], [1, 2, 3], out) is out
    assert out.tolist() == [[1, 2, 3], [2, 4, 6]]
