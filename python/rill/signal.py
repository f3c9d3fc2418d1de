"""Convolution and correlation along up to three axes, as in `scipy.signal`.

`mode` chooses the results: "full" wherever the inputs overlap, "same" the middle ones in the shape
of the first, and "valid" those where one lies wholly within the other.

The "auto" method takes the FFT for large inputs, and then sums directly each result that the FFT
may have spoiled. Integers are exact by every method.
"""

from ._generated_signal import *
