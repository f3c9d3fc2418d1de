"""What Rill has of `scipy.spatial`."""

from .. import _names
from . import distance

__all__ = ["distance"]
_names.publish(__name__)
