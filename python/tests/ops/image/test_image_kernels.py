"""One small call for each GPU kernel of the splines and the distances, on every backend."""

import numpy as np
from scipy_twin import check, speckled

from support import sample


def test_reaches_each_kernel() -> None:
    check("zoom", sample((150, 7), "float64"), 1.3, mode="mirror", ulps=64)
    check("distance_transform_edt", speckled((40, 3, 70), 0.002))
    heights, markers = sample((9, 11), "uint8"), np.diff(speckled((9, 12), 0.1).astype(np.int64))
    check("watershed_ift", heights, markers)
