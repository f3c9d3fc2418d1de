"""Convolution, recursive filters, resampling, spectra and peaks, as in `scipy.signal`. The design
of filters is left to SciPy, whose results these functions take.

A convolution works along up to three axes. Its `mode` chooses the results: "full" wherever the
inputs overlap, "same" the middle ones in the shape of the first, and "valid" those where one lies
wholly within the other.

The "auto" method takes the FFT for large inputs, and then sums directly each result that the FFT
may have spoiled. Integers are exact by every method.
"""

from ._generated_signal import *
from ._peaks import find_peaks
from ._spectra import *
from ._time_series import *
from ._windows import get_window
