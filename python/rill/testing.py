"""The assertions of `numpy.testing`. They copy Rill's arrays to the host, in lists, tuples and
dictionaries too. Its other names, such as `assert_raises`, are NumPy's own."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy.testing
from numpy.testing import assert_, assert_no_warnings, assert_raises, assert_raises_regex

from . import _missing, _names
from ._to_host import call_on_host

__all__ = [
    "assert_",
    "assert_allclose",
    "assert_almost_equal",
    "assert_approx_equal",
    "assert_array_almost_equal",
    "assert_array_almost_equal_nulp",
    "assert_array_equal",
    "assert_array_less",
    "assert_array_max_ulp",
    "assert_equal",
    "assert_no_warnings",
    "assert_raises",
    "assert_raises_regex",
]


def _on_host(name: str, condition: str) -> Callable[..., Any]:
    def check(*args: Any, **kwargs: Any) -> Any:
        __tracebackhide__ = True
        return call_on_host(getattr(numpy.testing, name), *args, **kwargs)

    check.__name__ = check.__qualname__ = name
    check.__doc__ = f"Fails unless {condition}. It takes the arguments of `numpy.testing.{name}`."
    return check


assert_allclose = _on_host("assert_allclose", "two arrays agree within `rtol` and `atol`")
assert_almost_equal = _on_host("assert_almost_equal", "two values agree to `decimal` places")
assert_approx_equal = _on_host("assert_approx_equal", "two numbers agree to `significant` digits")
assert_array_almost_equal = _on_host(
    "assert_array_almost_equal", "two arrays agree to `decimal` places"
)
assert_array_almost_equal_nulp = _on_host(
    "assert_array_almost_equal_nulp", "two arrays agree within `nulp` spacings"
)
assert_array_equal = _on_host("assert_array_equal", "two arrays have the same elements")
assert_array_less = _on_host("assert_array_less", "each element is below the other array's")
assert_array_max_ulp = _on_host("assert_array_max_ulp", "two arrays are within `maxulp` floats")
assert_equal = _on_host("assert_equal", "two values or containers are equal")


def __getattr__(name: str) -> Any:
    if name not in numpy.testing.__all__:
        _missing.refuse_name(__name__, name)
    return getattr(numpy.testing, name)


_names.publish(__name__)
