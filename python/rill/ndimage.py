"""Filters, geometric transforms, morphology and measurements of images, as in `scipy.ndimage`.

`mode` says what lies beyond the ends of a b c d: "reflect" (b a | a b c d | d c), "mirror"
(c b | a b c d | c b), "nearest", "wrap", or "constant" for `cval`. Element length // 2 + origin of
a window lies on the result's own place. `output` is an array or a type for the result, which is by
default the input's: so pass a floating type to keep the fractions of an integer image.

Weighted sums are taken in double precision, and take the result's type after each axis. `dtype`
names another type to sum in, such as float32 for speed.
"""

from ._generated_ndimage import *
from ._measurements import find_objects
