"""A part of `numpy.polynomial`, whose coefficients rise from the constant term."""

from . import polynomial, polyutils
