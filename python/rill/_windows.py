"""Windows by the names and parameters that `scipy.signal` gives them."""

from __future__ import annotations

import importlib
import math
import numbers
from typing import Any, TypeAlias, Unpack

from . import _core
from ._constants import TAPER
from ._conversion import convert
from ._devices import device_value
from ._options import checked_device, placement
from ._typing import Array, DeviceLike, Options

WindowName: TypeAlias = str | float | tuple[Any, ...]

_SYNONYMS = {
    "barthann": "brthan,bth",
    "bartlett": "bart,brt",
    "blackman": "black,blk",
    "blackmanharris": "blackharr,bkh",
    "bohman": "bman,bmn",
    "boxcar": "box,ones,rect,rectangular",
    "chebwin": "cheb",
    "cosine": "halfcosine",
    "exponential": "poisson",
    "flattop": "flat,flt",
    "gaussian": "gauss,gss",
    "general_cosine": "general cosine",
    "general_gaussian": "general gaussian,general gauss,general_gauss,ggs",
    "general_hamming": "general hamming",
    "hamming": "hamm,ham",
    "hann": "han",
    "kaiser": "ksr",
    "kaiser_bessel_derived": "kaiser bessel derived,kbd",
    "lanczos": "sinc",
    "nuttall": "nutl,nut",
    "parzen": "parz,par",
    "taylor": "taylorwin",
    "triang": "triangle,tri",
    "tukey": "tuk",
}
_NAMES = {word: name for name, words in _SYNONYMS.items() for word in [name, *words.split(",")]}
_DEFAULTS: dict[str, list[Any]] = {
    "exponential": [None, 1.0],
    "taylor": [4, 30, True],
    "tukey": [0.5],
}


def named_window(
    window: WindowName, length: int, is_periodic: bool, device: int, options: Options
) -> Array:
    if not isinstance(window, str | tuple):
        try:
            window = ("kaiser", float(window))
        except (TypeError, ValueError):
            raise ValueError(f"window is {window!r}, not a name, a tuple or a number") from None
    word, *given = (window,) if isinstance(window, str) else window
    if not isinstance(word, str):
        raise ValueError(f"window is {window!r}, which does not start with a name")
    stem, _, suffix = word.rpartition("_")
    if suffix in ("periodic", "symmetric"):
        word, is_periodic = stem, suffix == "periodic"
    if word == "dpss":  # an eigenvector, which is a matter of design
        designed = importlib.import_module("scipy.signal").get_window(window, length, is_periodic)
        return convert(designed, checked_device(device, placement(options)), None, None, options)
    if word not in _NAMES:
        raise ValueError(f"no window is named {word!r}; there are dpss, {', '.join(_SYNONYMS)}")
    name = _NAMES[word]
    if name == "general_cosine":
        if len(given) != 1:
            raise ValueError("the window general_cosine takes one list of weights")
        given = list(given[0])
    given += _DEFAULTS.get(name, [])[len(given) :]
    if name == "exponential" and given[0] is None:
        given[0] = math.nan
    return _core.get_window(TAPER[name], length, [*map(float, given)], is_periodic, device, options)


def get_window(
    window: WindowName,
    Nx: int,
    fftbins: bool = True,
    *,
    device: DeviceLike = None,
    **options: Unpack[Options],
) -> Array:
    """A window, as float64. Only "dpss" needs SciPy, which designs it on the host.

    window: One of SciPy's names, which may end in "_periodic" or "_symmetric"; a tuple of a name
        and its parameters; or the beta of a Kaiser window.
    Nx: Its count of samples.
    fftbins: Whether it is periodic, as for an FFT, unless the name says. If not, it is symmetric.
    device: Where the result is made. None is the current device.
    """
    if not isinstance(Nx, numbers.Integral | Array) or not isinstance(fftbins, bool):
        raise ValueError(f"Nx is {Nx!r} and fftbins is {fftbins!r}, not an integer and a bool")
    return named_window(window, Nx, fftbins, device_value(device), options)
