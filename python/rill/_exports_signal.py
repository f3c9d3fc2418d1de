# TRANSITION: the lead folds this into __init__.py.
# ruff: noqa: F401
from ._convolution import convolve, correlate, interp
