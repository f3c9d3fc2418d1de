"""Discrete Fourier transforms of any length. They keep the input's precision and never change it.

`norm` names the direction that is divided by the length; "ortho" divides both by its root.
"""

from ._generated_fft import *
