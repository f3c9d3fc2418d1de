"""Fourier, cosine and sine transforms of any length. They keep the input's precision.

`norm` names the direction that is divided by the length; "ortho" divides both by its root.
"""

from ._generated_fft import *
from ._real_transforms import *
