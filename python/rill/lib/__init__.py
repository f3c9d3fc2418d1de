"""The part of `numpy.lib` that has no name at the top level."""

from . import stride_tricks

__all__ = ["stride_tricks"]
