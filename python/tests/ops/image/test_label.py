"""Connected regions and their measures, against SciPy."""

import numpy as np
import pytest
import scipy.ndimage

import rill
from support import assert_matches, sample


def test_label_matches_scipy() -> None:
    mask = sample((20, 30), "bool")
    expected, count = scipy.ndimage.label(mask)
    assert_matches(rill.label(mask), (expected, np.int64(count)))


@pytest.mark.many_kernels
def test_region_measures_match_scipy() -> None:
    mask = sample((20, 30)) > 1
    expected, count = scipy.ndimage.label(mask, np.ones((3, 3)))
    regions = rill.measure_regions(*rill.label(mask, connectivity=2))
    assert_matches(regions.areas, np.bincount(expected.ravel())[1:])
    centres = scipy.ndimage.center_of_mass(mask, expected, range(1, count + 1))
    assert_matches(regions.centroids, np.array(centres), ulps=2)
