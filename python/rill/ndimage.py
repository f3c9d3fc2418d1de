"""Filters, erosion, dilation and linear sampling, as in `scipy.ndimage`.

`mode` says what lies beyond the ends of a b c d: "reflect" (b a | a b c d | d c), "mirror"
(c b | a b c d | c b), "nearest", "wrap", or "constant" for `cval`. Element length // 2 + origin of
a window lies on the result's own place. `output` is an array or a type for the result, which is by
default the input's: so pass a floating type to keep the fractions of an integer image.

Weighted sums are taken in double precision, and take the result's type after each axis. `dtype`
names another type to sum in, such as float32 for speed.
"""

from ._generated_ndimage import generate_binary_structure
from ._morphology import (
    binary_dilation,
    binary_erosion,
    grey_dilation,
    grey_erosion,
    maximum_filter,
    maximum_filter1d,
    median_filter,
    minimum_filter,
    minimum_filter1d,
    rank_filter,
)
from ._smoothing import (
    convolve,
    convolve1d,
    correlate,
    correlate1d,
    gaussian_filter,
    gaussian_filter1d,
    map_coordinates,
    separable_filter,
    uniform_filter,
    uniform_filter1d,
)

__all__ = [
    "binary_dilation",
    "binary_erosion",
    "convolve",
    "convolve1d",
    "correlate",
    "correlate1d",
    "gaussian_filter",
    "gaussian_filter1d",
    "generate_binary_structure",
    "grey_dilation",
    "grey_erosion",
    "map_coordinates",
    "maximum_filter",
    "maximum_filter1d",
    "median_filter",
    "minimum_filter",
    "minimum_filter1d",
    "rank_filter",
    "separable_filter",
    "uniform_filter",
    "uniform_filter1d",
]
