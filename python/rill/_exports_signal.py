# TRANSITION: the lead folds this into __init__.py.
# ruff: noqa: F401
from ._interp import interp
from ._regions import Regions, measure_regions
